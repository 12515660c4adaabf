import { defuse } from './untrusted.js'

/** Lines that a task's process printed, each marked with the task. There is no final line feed. */
export function taskOutput(taskId: string, text: string): string {
  const lines = defuse(text).replace(/\n$/, '').split('\n')
  return lines.map((line) => `${taskId} │ ${line}`).join('\n')
}
