/** What the input `command` may be. */
export const commands = ['run', 'check', 'plan', 'preview', 'repair', 'compensate'] as const

/** Such a command only compiles the workflow, and needs no ledger, cache or artifact. */
export function onlyCompiles(command: string): boolean {
  return command === 'check' || command === 'plan'
}
