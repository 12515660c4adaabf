/**
 * For a command, which lives for one call. Flags hold for the whole process, so the library leaves them to its host.
 * While any differs from its default, Node's own modules load without their code cache, three times as slowly.
 */
export function setV8Flags(flags: readonly string[]): void {
  for (const flag of flags) process.getBuiltinModule('node:v8').setFlagsFromString(flag)
}
