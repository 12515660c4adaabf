// How a `shell: bash` command is laid out: these words, the script, and then the value of each placeholder.

/** As GitHub starts a `shell: bash` step. */
export const BASH_WORDS = ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c']

/** The variable in which a script finds the value of a placeholder. */
export function valueVariable(index: number): string {
  return `AGENTCTL_VALUE_${index + 1}`
}
