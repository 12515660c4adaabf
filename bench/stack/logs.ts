import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith } from '../../__tests__/support/bundle.js'
import { type Command, compareMemory, timeCommand } from '../commands.js'
import type { Bench } from '../measure.js'

/** Each of 250 bytes, so 4,000 make a megabyte. */
function lines(count: number): string {
  const head = { '@timestamp': new Date().toISOString(), level: 'INFO', logger_name: 'shop.Orders' }
  return Array.from({ length: count }, (_, id) => {
    const record = { ...head, message: `placed ord-${id}`, note: '' }
    return `${JSON.stringify({ ...record, note: 'x'.repeat(249 - JSON.stringify(record).length) })}\n`
  }).join('')
}

export async function suite(bench: Bench): Promise<void> {
  const sources = Object.fromEntries(['app', 'tenth', 'whole'].map((name) => [name, { path: `${name}.log` }]))
  const cwd = folderWith({
    'agctl.yaml': JSON.stringify({ version: '3', logs: { sources } }),
    'app.log': lines(200),
  })
  const logs = (args: string, holds: Command['holds']) => ({
    args: `logs ${args} --since 1h`.split(' '),
    cwd,
    holds,
  })
  await timeCommand(
    bench,
    '`agctl logs query`',
    logs('query --source app --level info', ({ matched }) => matched === 200),
  )
  await timeCommand(
    bench,
    '`agctl logs assert`',
    logs('assert --source app --message ord-199', ({ matched }) => matched),
  )

  const megabyte = lines(4000)
  function scanOf(name: string, megabytes: number): Command {
    for (let count = 0; count < megabytes; count++) appendFileSync(join(cwd, `${name}.log`), megabyte)
    return logs(
      `assert --source ${name} --not --level error`,
      (result) => result.entries_scanned === 4000 * megabytes,
    )
  }
  await compareMemory(bench, '`agctl logs assert --not` over a log of 1 GB', {
    small: scanOf('tenth', 100),
    large: scanOf('whole', 1000),
  })
}
