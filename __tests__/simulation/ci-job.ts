import { runAttempt } from '../../src/checkpoint/attempt.js'
import { sealInterrupted } from '../../src/checkpoint/interrupted.js'
import type { Run } from '../../src/kernel/run.js'
import { inputsAmong, listInputsOf } from './document.js'
import type { Maintainer, Reply } from './maintainer.js'
import { judgeRun } from './judge.js'
import { Runner } from './runner.js'
import { ModelStore } from './store.js'
import type { WorkflowFile } from './workflow-file.js'
import type { World } from './world.js'

/** A CI job that is re-run, each time on a new runner, with a thread of comments that only grows. */
export class CiJob {
  private readonly store: ModelStore
  private readonly satOut: number[] = []
  private readonly comments: string[] = []
  /** The replies that no attempt has read yet. */
  private unread: Reply[] = []
  /** An attempt that overlaps another. It goes on if the first dies. */
  private second?: Promise<unknown>

  constructor(
    private readonly world: World,
    private readonly file: WorkflowFile,
    private readonly maintainer: Maintainer,
  ) {
    this.store = new ModelStore(world)
  }

  /** Says whether it ended green. */
  async goOn(attempt: number): Promise<boolean> {
    const { world, unread } = this
    this.store.evict()
    if (world.weather.trouble(10)) {
      this.satOut.push(attempt)
      world.story.push('the step did not start')
      return false
    }
    this.unread = []
    const run = await this.attempt(attempt, world.scenario.store === 'uncounted' && world.weather.trouble(50))
    await this.second
    if (!run) return false
    const { questions, warnings, end } = run.attempts.at(-1)
    for (const { verb, question } of end.verdict === 'cancelled' ? [] : unread) {
      const thingOf = ({ taskId = '' }) => this.file.thingOf(taskId)
      const isAccepted = run.answers.some(
        (answer) => answer.verb === verb && thingOf(answer) === thingOf(question),
      )
      // An answer about a computed child is taken once its list has been read.
      const [child] = /\w+--item-\w+$/.exec(question.taskId) ?? []
      const isWaiting = child && !run.workflow.tasks.some(({ id }) => id === child)
      if (!isAccepted && !isWaiting && this.file.stillHas(question.taskId))
        world.fault('a suggested answer was refused', `${verb} ${question.taskId}: ${warnings.join(' ')}`)
    }
    this.unread = this.maintainer.reply(questions)
    for (const { verb, question } of this.unread) {
      const label = run.workflow.tasks.find(({ id }) => id === question.taskId)?.label
      this.comments.push([verb, label ?? question.taskId, question.id].filter(Boolean).join(' '))
      world.story.push(`/agentctl ${this.comments.at(-1)}`)
    }
    return run.state === 'succeeded'
  }

  private async attempt(attempt: number, isOverlapped: boolean): Promise<Run | undefined> {
    const { world, file, store } = this
    const { weather, scenario, story } = world
    const runner = Runner.mortal(world)
    if (isOverlapped) runner.whileRequestIsSlow = () => this.overlap(runner, attempt)
    const hasJobsApi = !weather.trouble(30)
    const target = {
      identity: 'the job',
      attempt: scenario.store === 'uncounted' ? undefined : attempt,
      publiclyReadable: scenario.visibility !== 'private',
      encryptionKey: scenario.visibility === 'encrypted' ? 'k'.repeat(32) : undefined,
      place: file.place,
    }
    const { switches, lists } = world.circumstances
    const inputs = { ...inputsAmong(switches), ...listInputsOf(scenario, lists) }
    const running = runAttempt(runner.session, {
      ...{ ...target, store: store.for(runner), plan: await file.plan(), inputs, github: {}, command: 'run' },
      decisions: async () => this.comments.map((line) => ({ line, actor: 'maintainer', source: 'comment' })),
      satOut: async (attempts) => attempts.filter((number) => hasJobsApi && this.satOut.includes(number)),
    })
    try {
      let result = await runner.run(running)
      if (!result) story.push('died')
      if (!result && target.attempt !== undefined && weather.dice.chance(40)) {
        story.push('post step')
        const postStep = new Runner(world, runner.machine)
        result = await postStep.run(
          sealInterrupted(postStep.session, { ...target, store: store.for(postStep) }),
        )
      }
      world.mayHaveLostRecords ||= !result && scenario.store === 'cache'
      if (result) judgeRun(world, file, result.run)
      return result?.run
    } catch (error) {
      if (error.category !== 'storage' || !weather.isStormy) throw error
      story.push(`error: ${error.message}`)
      return undefined
    }
  }

  private async overlap(first: Runner, attempt: number): Promise<void> {
    first.whileRequestIsSlow = undefined
    this.world.story.push('-- a second attempt starts')
    // A probe is trusted, so the request of a runner that has died arrives before its successor looks.
    await Promise.race([(this.second = this.attempt(attempt, false)), first.died])
    this.world.story.push('-- the first goes on')
  }
}
