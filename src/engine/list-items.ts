// Reads and checks the items of a computed list.
import { resolve } from 'node:path'
import type { RunContext } from '../kernel/capability.js'
import { messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { type Json, jsonType, valueAt } from '../kernel/json.js'
import type { ListTask } from '../kernel/lists.js'
import type { Run } from '../kernel/run.js'
import { isMasked } from '../kernel/secrets.js'
import type { Origin } from '../kernel/source.js'
import type { Lookup } from '../kernel/template.js'
import type { Entry } from '../recovery/lists.js'
import { at } from '../workflow/faults.js'
import { render } from '../workflow/render.js'
import { MAX_CHILDREN } from '../workflow/schema/tasks.js'
import { itemIdsOf } from '../workflow/tasks/children.js'
import { type Child, childrenIn } from '../workflow/tasks/computed-children.js'
import { keysOfItems, segmentsOf } from '../workflow/tasks/item-keys.js'
import { unforeseeable } from './look-ahead.js'
import type { Values } from './values.js'

export function listFault(
  { origin, work }: ListTask,
  message: string,
  hint?: string,
  field?: string,
): TaskError {
  const place = at(origin, 'foreach', field ?? (work.isFile ? 'file' : 'items'))
  return new TaskError('error', message, { hint, findings: [{ message, origin: place }] })
}

export async function readItems(context: RunContext, list: ListTask, lookup: Lookup): Promise<Json[]> {
  const { source, isFile, key, maxItems } = list.work
  const value = render(source, lookup)
  const { items, placeOf } = isFile ? await fromFile(context, list, value) : fromValue(list, value)
  if (items.length > maxItems) {
    const limit = maxItems < MAX_CHILDREN ? `"maxItems" is ${maxItems}` : `the limit is ${MAX_CHILDREN}`
    throw listFault(list, `the list has ${items.length} items, and ${limit}`)
  }
  const invalid = ({ path }: Origin, message: string, help?: string) => {
    throw listFault(list, `${placeOf(Number(path[1]))}: ${message}`, help, 'key')
  }
  if (key !== undefined) keysOfItems(items, key, { file: '', path: [] }, { invalid })
  return items
}

function fromValue(list: ListTask, items: Json) {
  if (Array.isArray(items)) return { items, placeOf: (index: number) => `item ${index + 1} of the list` }
  const hint =
    typeof items === 'string' ? 'If a command prints the list as JSON, read its output.json.' : undefined
  throw listFault(list, `"items" must be a list, and its type is ${jsonType(items)}`, hint)
}

async function fromFile({ place }: RunContext, list: ListTask, name: Json) {
  if (typeof name !== 'string')
    throw listFault(list, `"file" must be text, and its type is ${jsonType(name)}`)
  const { readListFile } = await import('../workflow/list-file.js')
  const { items, lineOf } = await readListFile(resolve(place.workingDirectory, name), name).catch(
    (error: unknown) => {
      throw listFault(list, messageOf(error))
    },
  )
  return { items, placeOf: (index: number) => `${name}:${lineOf(index)}` }
}

/** Anyone may see what a child is known by, so that is made from the masked item. */
export function childrenOf({ secrets }: RunContext, { work }: ListTask, items: Json[]): (Child & Entry)[] {
  const { parent, as, key } = work
  const masked = secrets.redact(items)
  const shown = items.map((_, index) => valueAt(masked, [index]) ?? null)
  const itemIds = itemIdsOf(
    shown.map((item, index) => {
      const keyValue = key === undefined ? undefined : valueAt(item, segmentsOf(key))
      return { id: String(index), expansion: { parent, index, bindings: { [as]: item }, key: keyValue } }
    }),
  )
  return items.map((item, index) => ({ itemId: itemIds.get(String(index)) ?? '', item, shown: shown[index] }))
}

/** The children on record, if their items were not kept and can be read again. One whose item is gone stays without. */
export async function recalledChildren(
  context: RunContext,
  list: ListTask,
  { lists }: Run,
  values: Values,
): Promise<Child[] | undefined> {
  const record = lists.get(list.work.parent)
  if (!record || record.items) return undefined
  const items = await readItems(context, list, values.lookupFor(list)).catch(unforeseeable)
  if (!items || isMasked(items)) return undefined
  const found = new Map(childrenOf(context, list, items).map((child) => [child.itemId, child]))
  return childrenIn(record).map((child) => found.get(child.itemId) ?? child)
}
