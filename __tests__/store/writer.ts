// A process that uses the history: writer.ts DATABASE SCENARIO [ARGUMENT]. It prints one line of JSON.
import { writeSync } from 'node:fs'
import { History } from '../../src/store/history.js'
import { startRun, storeRun, warning } from './runs.js'
import { Masker } from '../../src/secrets/masker.js'

const [path, scenario, argument] = process.argv.slice(2)
const history = new History(path, { env: process.env })

const say = (value) => writeSync(1, `${JSON.stringify(value)}\n`)
const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000)
const faultOf = async (work) => {
  try {
    await work()
    return null
  } catch ({ category, message, hint }) {
    return { category, message, hint }
  }
}

const scenarios = {
  /** Takes the inbox once when `argument` says so, then stays busy until it is killed. */
  async hang() {
    const { runId, journal, ledger } = await startRun(history)
    ledger.record(warning('synced'))
    if (argument === 'take') {
      await history.send(runId, warning('taken'), new Masker())
      for (const message of journal.takeInbox()) ledger.record(message)
    }
    await journal.sync()
    ledger.record(warning('only buffered'))
    say({ runId })
    block()
  },

  holdLock: () => history.store.locked(() => say({}) && block()),

  /** Stores runs, and sends a message to the run `argument` after each. */
  async many() {
    const runIds = []
    for (let i = 0; i < 10; i++) {
      const { runId } = await storeRun(history, { events: [warning('own')] })
      await history.send(argument, warning(runId), new Masker())
      await history.readEvents(runId)
      runIds.push(runId)
    }
    say({ runIds })
  },

  /** Writes until the disk refuses, and then tries everything else. */
  async fill() {
    const { runId, journal, ledger } = await startRun(history)
    let synced = 0
    const write = await faultOf(async () => {
      for (; synced < 1000; synced++) {
        ledger.record(warning('x'.repeat(10_000)))
        await journal.sync()
      }
    })
    const later = [
      await faultOf(() => ledger.record(warning('late'))),
      await faultOf(() => journal.flush()),
      await faultOf(() => journal.sync()),
    ]
    const close = await faultOf(() => journal.close())
    const readable = (await history.readRun(runId)).attempts[0].warnings.length
    say({ runId, synced, write, later, close, readable })
  },
}

await scenarios[scenario]()
