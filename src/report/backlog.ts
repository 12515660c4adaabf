import type { Writable } from 'node:stream'

const MOST_WAITING_BYTES = 1024 * 1024

/** If the stream's reader has fallen behind, a promise of the moment when it has caught up, or left. */
export function backlogOf(stream: Writable): Promise<void> | undefined {
  if (stream.writableLength <= MOST_WAITING_BYTES) return undefined
  return new Promise((resolve) => stream.write('', () => resolve()))
}
