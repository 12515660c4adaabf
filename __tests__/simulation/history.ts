import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runAttempt } from '../../src/checkpoint/attempt.js'
import { sealInterrupted } from '../../src/checkpoint/interrupted.js'
import { Secrets } from '../../src/kernel/secrets.js'
import { loadWorkflow } from '../../src/workflow/load.js'
import { workflowText } from '../support/bundle.js'
import { Dice } from '../support/dice.js'
import { commentsOn } from './maintainer.js'
import { Runner } from './runner.js'
import { randomSpec } from './workflow.js'
import { World } from './world.js'

/** Re-runs one random workflow through a storm and then a calm, until it is green. Returns the broken promises. */
export async function playHistory(seed: number, folder: string) {
  const dice = new Dice(seed)
  const spec = randomSpec(dice)
  const world = new World(dice, spec.tasks, dice.pick(['cache', 'cache', 'cache', 'lossless', 'read-only']))
  writeFileSync(join(folder, 'workflow.yaml'), workflowText(spec))
  const { plan } = await loadWorkflow('workflow.yaml', { kinds: world.kinds(), workingDirectory: folder })
  const mutations = spec.tasks.filter(({ uses }) => uses === 'sim.change').map(({ id }) => id)
  const stormyAttempts = dice.between(1, 7)
  const satOut: number[] = []
  const comments: string[] = []

  const sessionOn = (runner: Runner, disk?: Runner) => ({
    history: runner.history(disk),
    host: { kinds: world.kinds(runner), env: {}, secrets: new Secrets() },
  })
  async function attemptOnce(attempt: number) {
    const runner = new Runner(world.trouble(50) ? dice.between(0, 16) : Infinity)
    const target = { identity: `history ${seed}`, attempt }
    const hasJobsApi = !world.trouble(30)
    const running = runAttempt(sessionOn(runner), {
      ...{ ...target, store: world.store(runner), plan, inputs: {}, github: {}, command: 'run' },
      place: { workingDirectory: folder, base: folder },
      decisions: async () => comments.map((line) => ({ line, actor: 'maintainer', source: 'comment' })),
      satOut: async (attempts) => attempts.filter((number) => hasJobsApi && satOut.includes(number)),
    })
    const result = await Promise.race([running, runner.died])
    if (result || dice.chance(60)) return result
    world.story.push('post step')
    const postStep = new Runner()
    return sealInterrupted(sessionOn(postStep, runner), { ...target, store: world.store(postStep) })
  }

  let attempt = 0
  for (let isGreen = false; !isGreen && world.faults.length === 0;) {
    world.isStormy = ++attempt <= stormyAttempts
    if (attempt > stormyAttempts + 4 * mutations.length + 4)
      world.faults.push('truthful answers reached no end')
    world.evict()
    if (world.trouble(12)) {
      satOut.push(attempt)
      continue
    }
    world.story.push(`-- attempt ${attempt}`)
    const { run } =
      (await attemptOnce(attempt).catch((error) => {
        if (error.category !== 'storage' || !world.isStormy) throw error
      })) ?? {}
    if (!run) continue
    const { questions, warnings } = run.attempts.at(-1)
    const states = [...run.tasks].map(([id, { state }]) => `${id}:${state}`)
    world.story.push(
      `${run.state} ${states.join(' ')}`,
      ...questions.map(({ reason, title }) => `? ${reason} ${title}`),
      ...warnings,
    )
    const missing = mutations.filter((id) => !world.done.has(id))
    if (run.state === 'succeeded' && missing.length > 0)
      world.faults.push(`green without ${missing.join(', ')}`)
    for (const { id } of run.state === 'failed' ? spec.tasks.filter(({ compensate }) => compensate) : []) {
      const undoing = run.tasks.get(`compensate--${id}`)?.state
      const isReported = undoing === 'failed' || undoing === 'blocked'
      if (world.done.has(id) && !isReported) world.faults.push(`${id} was silently left uncompensated`)
    }
    // People re-run green jobs too.
    isGreen = run.state === 'succeeded' && !world.trouble(50)
    const answers = commentsOn(run, world, dice, spec.tasks)
    comments.push(...answers)
    world.story.push(...answers.map((line) => `/agentctl ${line}`))
  }
  const { faults, story, storeKind } = world
  return {
    seed,
    attempts: attempt,
    faults,
    story: [
      storeKind,
      JSON.stringify(spec.runtime),
      ...spec.tasks.map((task) => JSON.stringify(task)),
      ...story,
    ],
  }
}
