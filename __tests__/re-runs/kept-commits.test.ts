import { join } from 'node:path'
import { afterEach, expect, test } from '@jest/globals'
import { Checkpointer } from '../../src/checkpoint/checkpointer.js'
import { RemoteState } from '../../src/checkpoint/remote-state.js'
import type { StateStore } from '../../src/checkpoint/state-store.js'
import { FolderStore } from '../../src/checkpoint/stores/folder.js'
import { Ledger } from '../../src/kernel/ledger.js'
import { History } from '../../src/store/history.js'
import { useWorld } from '../action/world.js'
import { folderWith } from '../support/bundle.js'
import { cacheStoreOf } from '../support/github/cache-store.js'
import { Masker } from '../../src/secrets/masker.js'

const world = useWorld()
let store: StateStore
afterEach(() => store.close?.())
const KEY = 'right-'.repeat(6)

const folder = () => new FolderStore(folderWith())
const cache = () => cacheStoreOf(world.github)
const keyed = { encryptionKey: KEY }

test.each([
  ['commits come back from a folder', folder, undefined, keyed, ['app', 'pack', 'twin']],
  ['commits come back from the cache when encrypted', cache, KEY, keyed, ['app', 'pack', 'twin']],
  ['commits do not come back from a plain cache entry, under any name', cache, undefined, {}, ['app']],
  ['a job with a key takes no file from a plain cache entry', cache, undefined, keyed, []],
  ['nor does a job of a public repository', cache, undefined, { publiclyReadable: true }, []],
])('%s', async (_, open, writersKey, reader, expected) => {
  const history = new History(join(folderWith(), 'runtime.db'), { env: {} })
  const [app, pack, twin] = await Promise.all(
    ['app', 'pack', 'twin'].map(async (path) => ({
      path,
      digest: await history.files.put(Buffer.from(path)),
      sizeBytes: path.length,
    })),
  )
  store = open()
  const target = { store, identity: 'job' }
  const ledger = new Ledger(new Masker())
  ledger.record({ kind: 'run.created', facts: { runId: 'run-1', traceId: 'trace-1', mode: 'execute' } })
  ledger.record({ kind: 'attempt.started', facts: { attempt: 1, newRunner: true, gaps: [], identity: 'id' } })
  ledger.record({
    kind: 'task.ended',
    task: 'build',
    facts: { state: 'succeeded', disposition: 'executed', files: [app, twin] },
  })
  ledger.record({
    kind: 'workspace.surveyed',
    task: 'version',
    facts: { point: 'after', changed: {}, files: [pack, twin] },
  })
  const state = new RemoteState({ ...target, encryptionKey: writersKey }, 'id')
  expect(await new Checkpointer(state, ledger, history).seal()).toBe(true)

  const { files } = await new RemoteState({ ...target, ...reader }, 'id').load()
  expect([...files.values()].map((content) => Buffer.from(content).toString()).sort()).toEqual(expected)
})
