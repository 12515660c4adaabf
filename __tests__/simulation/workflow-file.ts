import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Plan } from '../../src/kernel/plan.js'
import { loadWorkflow } from '../../src/workflow/load.js'
import { workflowText } from '../support/bundle.js'
import * as commands from './commands.js'
import { specOf } from './document.js'
import { kindsOf } from './kinds.js'
import type { Item } from './model.js'
import type { World } from './world.js'

/** The workflow on disk, which is compiled again when one of its lists has changed. */
export class WorkflowFile {
  readonly place
  private compiled?: { text: string; plan: Plan }
  /** The children of every version of the file, by id. */
  private readonly children = new Map<string, { parent: string; item: Item }>()

  /** `withoutNewKeys` is for the compiler of 1.1.0. */
  constructor(
    private readonly world: World,
    folder: string,
    private readonly withoutNewKeys = false,
  ) {
    this.place = { workingDirectory: folder, base: folder }
  }

  async plan(): Promise<Plan> {
    const plan = await this.compile()
    for (const { id: parent, list } of this.world.scenario.tasks) {
      if (!list?.source) continue
      const items = this.world.circumstances.lists.get(parent)
      if (list.source.from === 'file')
        writeFileSync(join(this.place.base, `${list.source.name}.json`), JSON.stringify(items))
      for (const [index, id] of commands.childIdsOf(plan, parent, items).entries())
        this.children.set(id, { parent, item: items[index] })
    }
    return plan
  }

  private async compile(): Promise<Plan> {
    const { world, place } = this
    const spec = specOf(world.scenario, world.circumstances.lists)
    const text = workflowText(this.withoutNewKeys ? { ...spec, tasks: spec.tasks.map(withOldKeys) } : spec)
    if (this.compiled?.text === text) return this.compiled.plan
    writeFileSync(join(place.base, 'workflow.yaml'), text)
    const { plan } = await loadWorkflow('workflow.yaml', {
      kinds: kindsOf(world),
      workingDirectory: place.base,
    })
    for (const { id, expansion } of plan.tasks)
      if (expansion?.bindings.item)
        this.children.set(id, { parent: expansion.parent, item: expansion.bindings.item })
    this.compiled = { text, plan }
    return plan
  }

  /** The thing that a task makes, or that a compensation undoes. */
  thingOf(taskId: string): string {
    const id = taskId.replace(/^compensate--|(?:--list|\[\*\])$/g, '')
    const child = this.children.get(id)
    return child ? `${child.parent}/${child.item.name}` : id
  }

  /** False for a child whose item has been edited or removed. */
  stillHas(taskId = ''): boolean {
    const { parent, item } = this.children.get(taskId) ?? {}
    return (
      !item ||
      this.world.circumstances.lists.get(parent).some((listed) => isDeepStrictEqual(listed, { ...item }))
    )
  }
}

function withOldKeys(task) {
  const foreach = task.foreach && { items: task.foreach.items }
  return {
    ...task,
    foreach,
    always: task.always ?? task.teardown,
    teardown: undefined,
    precondition: undefined,
  }
}
