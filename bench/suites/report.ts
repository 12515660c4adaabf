import { statSync } from 'node:fs'
import { join } from 'node:path'
import { agentctl, folderWith, workflowText } from '../../__tests__/support/bundle.js'
import { type Bench, describe, type Output, program } from '../measure.js'

const FAILURES = 5000
const ROUNDS = 3

export async function suite(bench: Bench): Promise<void> {
  const tasks = Array.from({ length: FAILURES }, (_, index) => ({
    id: `check-${index}`,
    uses: 'builtin.assert',
    with: { that: false, message: `number ${index} is wrong` },
  }))
  const files = { 'w.yaml': workflowText({ tasks }) }
  const check = ({ stderr }: Output) => {
    if (!stderr.includes(`${FAILURES} assertions failed`)) throw new Error(stderr.slice(-2000))
  }
  const run = { args: program('agentctl', 'run', 'w.yaml'), cwd: () => folderWith(files), check }
  await bench.time('`run` with 5,000 failures, and their report', run, { rounds: ROUNDS })

  const cwd = folderWith(files)
  await agentctl(['run', 'w.yaml'], { cwd })
  const commands = ['markdown', 'junit', 'html'].map((format) => `report latest --format ${format}`)
  for (const command of [...commands, 'provenance latest']) {
    const args = program('agentctl', ...command.split(' '), '--write', 'out')
    const { figure } = await bench.measure({ figure: { args, cwd } }, ROUNDS)
    const kibibytes = Math.round(statSync(join(cwd, 'out')).size / 1024)
    const limit = command.endsWith('markdown') ? { target: '≤ 1,024 KiB', met: kibibytes <= 1024 } : {}
    bench.add({
      work: `\`${command}\` of those`,
      result: `${describe(figure)}; writes ${kibibytes} KiB`,
      ...limit,
    })
  }
  const args = program('agentctl', 'provenance', 'verify', 'out')
  await bench.time('`provenance verify` of that', { args, cwd }, { rounds: ROUNDS })
}
