import {
  disagreeingWith,
  fittingSwitches,
  type Harm,
  harmOfProceeding,
  isMadeByNoFittingRun,
} from './harm.js'
import type { WorkflowFile } from './workflow-file.js'
import type { World } from './world.js'

export interface Question {
  id?: string
  taskId?: string
  reason: string
  verbs: string[]
  title?: string
  /** The effect that `effects reconcile` would settle it on. */
  effectId?: string
}

export interface Reply {
  verb: string
  question: Question
}

/** A truthful person, who can see the model world. What they ask to have done again, they first remove by hand. */
export class Maintainer {
  /** How many questions there were, by reason. Offers are none. */
  readonly asked: Record<string, number> = {}
  /** The disagreement is real, and the run stays red. */
  hasGivenUp = false

  constructor(
    private readonly world: World,
    private readonly file: WorkflowFile,
  ) {}

  /** In a storm they may also do nothing, or ask for more. */
  reply(questions: Question[]): Reply[] {
    const { weather, story } = this.world
    const open = questions.filter(({ reason }) => reason !== 'offer')
    for (const { reason, taskId, verbs, title } of questions)
      story.push(`? ${reason} ${taskId ?? ''} (${verbs}) ${title}`)
    for (const { reason, taskId } of open) {
      this.asked[reason] = (this.asked[reason] ?? 0) + 1
      if (this.world.scenario.isOrdinary)
        this.world.fault('an ordinary history got a question', `${reason} ${taskId}`)
    }
    if (weather.trouble(12)) return []
    const startOver = questions.find(({ verbs }) => verbs.includes('start-over'))
    if (startOver && weather.trouble(10)) return this.startOver(startOver)

    const harmful = open.filter((question) => this.harmOf(question) && !this.isRuledOut(question))
    const harms = harmful.map((question) => this.harmOf(question))
    const wayOut = harms.length > 0 ? this.wayOut(questions, harms) : []
    if (this.hasGivenUp || wayOut.some(({ verb }) => verb === 'start-over')) return wayOut
    const rest = open.filter(({ taskId }) => !wayOut.some(({ question }) => question.taskId === taskId))
    // A switch that they set back changes what every other `proceed` would mean.
    const mayProceed = (question: Question) =>
      !harmful.includes(question) && !harms.includes('a changed switch')
    return [...wayOut, ...rest.flatMap((question) => this.truthAbout(question, mayProceed(question)))]
  }

  private harmOf({ taskId, reason, verbs }: Question): Harm | undefined {
    return verbs.includes('proceed')
      ? harmOfProceeding(this.world, this.file.thingOf(taskId), reason)
      : undefined
  }

  private isRuledOut({ taskId, verbs }: Question): boolean {
    return verbs.includes('skip') && isMadeByNoFittingRun(this.world, this.file.thingOf(taskId))
  }

  private wayOut(questions: Question[], harms: Harm[]): Reply[] {
    const { world } = this
    const { weather, circumstances, scenario } = world
    world.story.push(`proceed would do harm: ${harms.join('; ')}`)
    // These pass, or are mended, before the calm.
    if (harms.every((harm) => harm === 'a red gate' || harm === 'a live dependent')) return []
    const [fitting] = fittingSwitches(world)
    if (harms.includes('a changed switch') && fitting && weather.dice.chance(70)) {
      for (const name of Object.keys(circumstances.switches))
        circumstances.setSwitch(name, fitting[name] === true)
      return []
    }
    const disagreeing = questions
      .filter(({ verbs }) => verbs.includes('proceed'))
      .flatMap(({ taskId, reason }) => disagreeingWith(world, this.file.thingOf(taskId), reason))
    const helps = ({ taskId }: Question) =>
      disagreeing.length === 0 || disagreeing.includes(this.file.thingOf(taskId))
    const reruns = questions
      .filter(({ reason, verbs }) => reason === 'offer' && verbs.includes('rerun'))
      .filter(helps)
    // Doing something again does not mend a changed switch.
    if (reruns.length > 0 && !harms.includes('a changed switch') && weather.dice.chance(80))
      return reruns.map((question) => this.rerun(question))
    if (scenario.store !== 'local' && weather.dice.chance(70))
      return this.startOver(questions.find(({ reason }) => reason !== 'approval'))
    this.hasGivenUp = true
    return []
  }

  private truthAbout(question: Question, mayProceed: boolean): Reply[] {
    const { world } = this
    const { taskId, reason, verbs } = question
    const thing = this.file.thingOf(taskId)
    if (reason === 'approval') {
      world.approved.add(thing)
      return [{ verb: 'approve', question }]
    }
    if (this.isRuledOut(question)) {
      if (!mayProceed) return []
      if (reason !== 'list') world.leftOut.add(thing)
      // Without a key, an edited item is a new one, and that is what they leave out.
      else for (const { name } of world.circumstances.lists.get(thing)) this.correctAmount(`${thing}/${name}`)
      return [{ verb: 'skip', question }]
    }
    if (verbs.includes('proceed')) {
      if (!mayProceed) return []
      if (reason === 'list' && !verbs.includes('skip')) this.finishByHand(thing)
      world.waived.add(`${reason === 'steering' ? 'condition' : reason} ${thing}`)
      world.circumstances.isSettled = true
      return [{ verb: 'proceed', question }]
    }
    if (reason === 'restart' && this.isTeardownPremature(thing)) return [this.rerun(question)]
    if (['input-changed', 'restart'].includes(reason) && this.hasPushedAnother(thing))
      return [this.rerun(question)]
    // A question about `change0[*]` is about any child. One that they have taken over need not count, and still exists.
    const mayCountTakenOver = reason === 'reprint' && verbs.includes('applied')
    const exists = [...world.things.keys()].some(
      (name) =>
        name === thing || (name.startsWith(`${thing}/`) && (mayCountTakenOver || !world.byHand.has(name))),
    )
    const happened = exists !== taskId.startsWith('compensate--')
    const truths = happened ? ['applied', 'reuse'] : ['not-applied', 'rerun']
    // A login leaves nothing that anyone could check.
    const verb = verbs.find((offered) => truths.includes(offered) || world.taskOf(thing).role === 'secret')
    if (verb) {
      // `reuse` also covers what the item becomes later.
      if (verb === 'reuse' && world.taskOf(thing).list?.source) world.circumstances.isSettled = true
      if (happened && reason !== 'doubt') this.correctAmount(thing)
      return [{ verb, question }]
    }
    if (reason === 'withheld') return [this.rerun(question)]
    world.fault('no true answer was offered', `${reason} ${taskId}: ${verbs.join(', ')}`)
    return []
  }

  /** The question says to do so for the items that the list has lost, which are those that have been published. */
  private finishByHand(taskId: string): void {
    const { things, circumstances, byHand } = this.world
    const { source } = this.world.taskOf(taskId).list
    if (this.world.taskOf(source.name)?.role !== 'unpublished') return
    for (const { id, list } of this.world.scenario.tasks) {
      if (list?.source !== source || isMadeByNoFittingRun(this.world, id)) continue
      for (const { name, amount } of circumstances.lists.get(id)) {
        if (!things.has(`${source.owner}/${name}`)) continue
        things.set(`${id}/${name}`, String(amount))
        byHand.add(`${id}/${name}`)
      }
    }
  }

  /** A retry asks before it starts, when what the teardown removes may be yet to come. */
  private isTeardownPremature(thing: string): boolean {
    const { role, target } = this.world.taskOf(thing)
    return role === 'teardown' && !this.world.things.has(target)
  }

  /** What it pushed has since been undone, or made anew. */
  private hasPushedAnother(thing: string): boolean {
    const { things } = this.world
    const { pushes } = this.world.taskOf(thing)
    return pushes !== undefined && things.get(thing)?.includes(things.get(pushes)) === false
  }

  /** To accept what was done for an item that has since been edited, they make up the difference by hand. */
  private correctAmount(thing: string): void {
    const [taskId, name] = thing.split('/')
    const item = this.world.circumstances.lists.get(taskId)?.find((listed) => listed.name === name)
    if (item && this.world.things.has(thing)) this.world.things.set(thing, String(item.amount))
  }

  private rerun(question: Question): Reply {
    const thing = this.file.thingOf(question.taskId)
    this.world.remove(thing)
    this.world.allowTeardownsAfter(thing)
    // They have asked for it, whatever its condition says now.
    this.world.waived.add(`condition ${thing}`)
    return { verb: 'rerun', question }
  }

  private startOver({ id }: Question): Reply[] {
    for (const thing of [...this.world.things.keys()]) this.world.remove(thing)
    this.world.leftOut.clear()
    return [{ verb: 'start-over', question: { id, reason: 'offer', verbs: ['start-over'] } }]
  }
}
