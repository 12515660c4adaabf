import { defuse } from './untrusted.js'

const beyondAscii = /[^\t\n -~]/

/** Lines that a task's process printed, each marked with the task and ended, as the bytes to write. */
export function taskOutput(taskId: string, text: string): Buffer {
  const mark = `${taskId} │ `
  const isAscii = !beyondAscii.test(text)
  const safe = isAscii && !text.includes('::') && !text.includes('##') ? text : defuse(text)
  // With the mark spelt in bytes, ASCII stays at one byte a character, and is written several times as fast.
  const start = isAscii ? Buffer.from(mark).toString('latin1') : mark
  const lines = (safe.endsWith('\n') ? safe.slice(0, -1) : safe).split('\n')
  return Buffer.from(`${start}${lines.join(`\n${start}`)}\n`, isAscii ? 'latin1' : 'utf8')
}
