import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import initSqlJs from 'sql.js'
import { folderWith, workflowText } from '../../__tests__/support/bundle.js'
import { type Kind, startModelServer } from '../../__tests__/support/models/server.js'
import { assertSuccess, type Bench, describe, program } from '../measure.js'

const MOST_TURNS = 64
const MOST_MS_PER_TURN = 5

/** A model that calls a tool in each turn until its last. The prompt says how many turns to take. */
function startModel(kind: Kind) {
  return startModelServer(kind, ({ prompt, results }) =>
    results.length + 1 < Number(prompt)
      ? { text: 'Looking further.', calls: [{ name: 'builtin_assign', input: { note: 'x'.repeat(200) } }] }
      : { text: 'done' },
  )
}

function workOf({ provider, model, env }: Awaited<ReturnType<typeof startModel>>, turns: number) {
  const agent = { provider: 'llm', model, instructions: 'Be brief.', tools: ['builtin.assign'] }
  const workflow = workflowText({
    policy: { ephemeralHosts: ['localhost'] },
    providers: { llm: provider },
    agents: { helper: { ...agent, maxTurns: MOST_TURNS, maxToolCalls: MOST_TURNS } },
    tasks: [{ id: 'ask', uses: 'agent:helper', with: { prompt: String(turns) } }],
  })
  const work = {
    args: program('agentctl', 'run', 'w.yaml', '--output', 'json'),
    env,
    lastFolder: '',
    cwd: () => (work.lastFolder = folderWith({ 'w.yaml': workflow })),
    check(output) {
      assertSuccess(output)
      assert.equal(JSON.parse(output.stdout).data.output.ask.usage.outputTokens, 10 * turns)
    },
  }
  return work
}

async function ledgerBytes({ lastFolder }: { lastFolder: string }): Promise<number> {
  const { Database } = await initSqlJs()
  const database = new Database(readFileSync(join(lastFolder, '.agentctl', 'runtime.db')))
  const sql = 'select sum(length(facts) + ifnull(length("values"), 0)) from events'
  return Number(database.exec(sql)[0].values[0][0])
}

export async function suite(bench: Bench) {
  for (const kind of ['openai', 'anthropic', 'google', 'openai_chat'] as const) {
    const model = await startModel(kind)
    try {
      const works = { two: workOf(model, 2), half: workOf(model, 33), all: workOf(model, MOST_TURNS) }
      const { two, all } = await bench.measure(works)
      const msPerTurn = (all.ms - two.ms) / (MOST_TURNS - 2)
      bench.add({ work: `An agent with two turns, ${kind}`, result: describe(two) })
      bench.add({
        work: `Each further turn up to ${MOST_TURNS}, with its tool call and the local server's time, ${kind}`,
        result: `${msPerTurn.toFixed(1)} ms`,
        target: `< ${MOST_MS_PER_TURN} ms`,
        met: msPerTurn < MOST_MS_PER_TURN,
      })
      if (kind !== 'openai') continue
      const [small, middle, large] = await Promise.all(Object.values(works).map(ledgerBytes))
      const [early, late] = [(middle - small) / 31, (large - middle) / 31]
      bench.add({
        work: 'Ledger growth for each turn: turns 3 to 33, and 34 to 64',
        result: `${Math.round(early)} and ${Math.round(late)} bytes`,
        target: 'within 5%',
        met: early > 0 && late <= 1.05 * early,
      })
    } finally {
      await model.close()
    }
  }
}
