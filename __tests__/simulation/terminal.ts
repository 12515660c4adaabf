import { isTerminal, type Run } from '../../src/kernel/run.js'
import * as commands from './commands.js'
import { inputsAmong } from './document.js'
import { judgeLeftovers, judgeRun } from './judge.js'
import type { Maintainer, Question } from './maintainer.js'
import type { ModelTask } from './model.js'
import { newMachine, Runner } from './runner.js'
import type { WorkflowFile } from './workflow-file.js'
import type { World } from './world.js'

/** A person at one machine, who types the command that the last one suggested. */
export class Terminal {
  private readonly machine = newMachine()
  /** The answers for the next command. */
  private decisions: string[] = []
  /** A command that stopped at questions is typed again. */
  private isCompensating = false

  constructor(
    private readonly world: World,
    private readonly file: WorkflowFile,
    private readonly maintainer: Maintainer,
  ) {}

  /** Nobody edits a list between reading a question and typing its answer, nor the file of a run that waits. */
  mayEdit({ source }: ModelTask['list']): boolean {
    const isWaiting = () => this.machine.disk.runs().some(({ state }) => !isTerminal(state))
    return this.decisions.length === 0 && !(source && isWaiting())
  }

  /** Says whether it ended green. */
  async goOn(): Promise<boolean> {
    const { world, file } = this
    const runner = Runner.mortal(world, this.machine)
    const answerCount = this.answerCount()
    const outcome = await runner.run(this.nextCommand(runner.session)).catch((error) => {
      if (error.category !== 'usage') throw error
      world.fault('a suggested answer was refused', error.message)
    })
    if (!outcome) {
      world.story.push('died')
      if (this.answerCount() > answerCount) this.decisions = []
      return false
    }
    const { run, deadEnd, questions = [] } = outcome
    // A command that was blocked is typed again, with the answers that it had.
    if (run || questions.length === 0) this.decisions = []
    const isGreen = run?.state === 'succeeded' && run.created.mode !== 'compensation'
    // A run that was resumed knows nothing of the file as it is now.
    const isOutdated = isGreen && run.workflow.workflowDigest !== (await file.plan()).workflowDigest
    if (run && !isOutdated) judgeRun(world, file, run)
    if (deadEnd && this.isCompensating) world.story.push(`blocked: ${deadEnd}`)
    else if (deadEnd) world.fault('truthful answers reached no end', deadEnd)
    const all = [...questions, ...(run?.attempts.at(-1).questions ?? [])]
    if (this.isCompensating && !deadEnd && all.length === 0 && (run?.state ?? 'succeeded') === 'succeeded')
      judgeLeftovers(world, [])
    this.isCompensating &&= questions.length > 0
    await this.answer(all, run)
    return isGreen && !isOutdated
  }

  private answerCount(): number {
    return this.machine.disk.runs().flatMap(({ answers }) => answers).length
  }

  private async nextCommand(session): Promise<commands.Outcome> {
    const { world, file, decisions } = this
    const { weather, story, scenario } = world
    const setup = { plan: await file.plan(), place: file.place, inputs: inputsAmong(scenario.switches) }
    const runs = this.machine.disk.runs()
    const open = runs.findLast(({ state }) => !isTerminal(state))
    const source = runs.findLast(({ created }) => created.mode !== 'compensation')
    const typed = (command: string) => story.push([`$ ${command}`, ...decisions].join(' --decision '))
    if (!source) return commands.start(session, setup)
    if (open && decisions.length === 0 && weather.trouble(15)) {
      typed('cancel')
      this.isCompensating = false
      await commands.cancel(session, open)
      return {}
    }
    if (open) {
      typed('resume')
      return commands.resume(session, open, decisions)
    }
    this.isCompensating ||= decisions.length === 0 && scenario.compensation !== 'none' && weather.trouble(40)
    if (this.isCompensating) {
      typed('compensate')
      return commands.compensate(session, source, setup, decisions)
    }
    const mode = setup.plan.workflowDigest === source.workflow.workflowDigest ? 'retry' : 'repair'
    typed(mode)
    return commands.rerun(session, mode, source, setup, decisions)
  }

  private async answer(questions: Question[], asker?: Run): Promise<void> {
    const { world, machine } = this
    for (const { verb, question } of this.maintainer.reply(questions)) {
      const { taskId, effectId, reason } = question
      const holder = machine.disk.runs().find(({ effects }) => effects.has(effectId))
      // A run that waits takes either form.
      if (
        reason !== 'doubt' ||
        !holder ||
        (asker && !isTerminal(asker.state) && world.weather.dice.chance(50))
      ) {
        this.decisions = [...new Set([...this.decisions, `${verb} ${taskId}`])]
        continue
      }
      world.story.push(`$ effects reconcile ${taskId} --status ${verb}`)
      await commands
        .reconcile(new Runner(world, machine).session, holder, effectId, verb.replace('-', '_'))
        .catch((error) => world.fault('a suggested answer was refused', error.message))
    }
  }
}
