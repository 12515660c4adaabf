import { folderWith } from '../../__tests__/support/bundle.js'
import { startMysql } from '../../__tests__/support/mysql.js'
import { timeCommand } from '../commands.js'
import type { Bench } from '../measure.js'

export async function suite(bench: Bench): Promise<void> {
  const server = await startMysql()
  try {
    await server.query(
      `create table orders (id int primary key, visits int); insert into orders values (1, 0)`,
    )
    const connections = { main: { ...server.entry, writable: true } }
    const cwd = folderWith({ 'agctl.yaml': JSON.stringify({ version: '3', database: { connections } }) })
    const time = (verb: string, args: string[], holds: (result) => boolean) =>
      timeCommand(bench, `\`db ${verb}\` on MySQL`, {
        args: ['db', verb, '--connection', 'main', ...args],
        cwd,
        holds,
      })
    const find = ['--sql', 'select * from orders where id = :id', '--param', 'id=1']
    const visit = ['--sql', 'update orders set visits = visits + 1', '--write']
    await time('query', find, ({ rows }) => rows[0].id === 1)
    await time('assert', [...find, '--expect-rows', '1'], ({ passed }) => passed)
    await time('execute', visit, ({ rows_affected }) => rows_affected === 1)
  } finally {
    await server.stop()
  }
}
