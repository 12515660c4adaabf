// The ways in which the tasks of a real release are tied together.
import type { Draft } from './draft.js'
import type { ListSource, ModelTask } from './model.js'

function plain(draft: Draft): void {
  draft.change()
  if (draft.dice.chance(50)) draft.change()
}

/** "Publish unless it is there", as an assertion or as a condition, and then the announcement. */
function guarded(draft: Draft): void {
  const { dice, setting } = draft
  const target = draft.nextId('change')
  const keys = draft.awkward(50) ? {} : { precondition: true as const }
  if (dice.chance(40)) {
    const publish = draft.change({ needs: [draft.add('guard', { target, keys }).id] })
    draft.change({ needs: [publish.id] })
    return
  }
  const { id } = draft.add('exists', { target, keys: { ...keys, ...draft.someScope() } })
  const when = { on: { source: 'exists', name: id }, is: false } as const
  const publish = draft.change({ when })
  // A public checkpoint keeps no value, so there a second reader has to ask.
  const readsItToo = setting.visibility === 'public' ? draft.awkward(40) : dice.chance(40)
  draft.change({ needs: [publish.id], ...(readsItToo && { when }) })
}

function conditional(draft: Draft): void {
  const on = draft.someSwitch()
  const first = draft.change({ when: { on, is: true } })
  const is = draft.dice.chance(60)
  draft.change({ when: { on, is }, needs: is && draft.dice.chance(50) ? [first.id] : [] })
}

function routed(draft: Draft): void {
  const select = draft.someSwitch()
  const { id: router } = draft.add('router', { select, needs: select.source === 'flag' ? [select.name] : [] })
  const first = draft.change({ needs: [router], route: { router, is: true } })
  if (draft.dice.chance(50)) draft.change({ needs: [first.id] })
  draft.change({ needs: [router], route: { router, is: false } })
}

function gated(draft: Draft): void {
  const gate = draft.add('gate', { needs: draft.someEarlier() })
  const notify = draft.change({ needs: [gate.id] })
  draft.change({ needs: draft.dice.pick([[gate.id, notify.id], [notify.id], [gate.id]]) })
}

/** Archives, and their checksums, which are taken before or after the first upload. */
function built(draft: Draft): void {
  const { dice } = draft
  const id = draft.nextId('build')
  const [archive, other, checksums] = ['app.tar', 'docs.tar', 'SUMS'].map((name) => `${id}/${name}`)
  const readers = dice.pick(['one', 'two archives', 'sums first', 'sums later'])
  const isReproducible = readers === 'one' ? dice.chance(30) : !draft.awkward(75)
  draft.add('build', { writes: [archive, other], isReproducible })
  // Nothing tells an engine that one build was not made from another, so it has to ask.
  const builds = draft.tasks.filter(({ role }) => role === 'build')
  if (draft.setting.isOrdinary && builds.length > 1) for (const build of builds) build.isReproducible = true
  const addSums = (needs: string[]) => draft.add('sums', { needs, file: archive, writes: [checksums] }).id
  const sumsFirst = readers === 'sums first' ? addSums([id]) : undefined
  const upload = draft.change({ needs: [sumsFirst ?? id], file: archive })
  if (readers === 'one') draft.change({ needs: [upload.id] })
  else if (readers === 'two archives') draft.change({ needs: [id], file: other })
  else draft.change({ needs: [sumsFirst ?? addSums([upload.id]), upload.id], file: checksums })
}

function tagged(draft: Draft): void {
  const { dice, setting } = draft
  const keepsCommits = setting.store !== 'cache' || setting.visibility === 'encrypted'
  const makes = (keepsCommits ? dice.chance(35) : draft.awkward(35)) ? 'commit' : 'tag'
  const { id } = draft.change({ makes, keys: { idempotency: undefined } })
  draft.change({ needs: [id], pushes: id, keys: dice.chance(60) ? { idempotency: 'idempotent' } : {} })
}

/** A password that two services must agree on, or a login whose token any other would replace. */
function generated(draft: Draft): void {
  const place = draft.awkward(55) ? 'body' : draft.dice.pick(['header', 'token'] as const)
  const isLogin = place === 'token' || (place === 'header' && draft.dice.chance(50))
  const keys: ModelTask['keys'] = isLogin ? { idempotency: 'idempotent', ...draft.someScope() } : {}
  const { id: from } = draft.add('secret', { keys })
  const first = draft.change({ needs: [from], secret: { from, place } })
  draft.change({ needs: draft.dice.chance(60) ? [from, first.id] : [from], secret: { from, place } })
}

function someItems({ dice }: Draft) {
  return Array.from({ length: dice.between(2, 3) }, (_, index) => ({ name: `item${index}`, amount: 1 }))
}

function listed(draft: Draft): void {
  const { dice, setting } = draft
  const items = someItems(draft)
  // Every attempt in the cache is of one commit, so the file cannot change there.
  const mayChange = !['cache', 'read-only'].includes(setting.store) && draft.awkward(80)
  draft.change({ list: { items, hasKey: dice.chance(50), mayChange } })
}

/** "Publish each package that is not there yet", and then tag each, and announce them all. */
export function addComputedList(draft: Draft): void {
  const { dice, setting } = draft
  const owner = draft.nextId('change')
  const kind = dice.pick(['input', 'file', 'find', 'unpublished', 'unpublished'] as const)
  const source: ListSource =
    kind === 'input' || kind === 'file'
      ? { from: kind, name: `list-of-${owner}`, owner }
      : { from: 'task', name: draft.add(kind, { target: owner, keys: draft.someScope() }).id, owner }
  // A local command takes inputs and outputs from the earlier run. Every attempt in the cache is of one commit.
  const isFixed = kind === 'file' ? ['cache', 'read-only'].includes(setting.store) : setting.store === 'local'
  const mayChange = !isFixed && draft.awkward(50)
  const list = { items: someItems(draft), hasKey: dice.chance(50), mayChange, source }
  const needs = source.from === 'task' ? [source.name] : []
  let last = draft.change({ list, needs })
  if (dice.chance(60)) last = draft.change({ list, needs: [...needs, last.id] })
  if (dice.chance(60)) draft.change({ needs: [last.id] })
}

const motifs = [plain, plain, guarded, guarded, conditional, routed, gated, built, tagged, generated, listed]

export function addMotif(draft: Draft): void {
  draft.dice.pick(motifs)(draft)
}
