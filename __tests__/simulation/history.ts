import { CiJob } from './ci-job.js'
import { specOf } from './document.js'
import { Maintainer } from './maintainer.js'
import { isMutation } from './model.js'
import { scenarioOf } from './scenario.js'
import { Terminal } from './terminal.js'
import { WorkflowFile } from './workflow-file.js'
import { World } from './world.js'

export type History = Awaited<ReturnType<typeof playHistory>>

/** Takes one random workflow through a storm and then a calm, until it is green or rightly left red. */
export async function playHistory(seed: number, folder: string, withoutNewKeys?: boolean) {
  const scenario = scenarioOf(seed)
  const { tasks, switches, ...setting } = scenario
  const world = new World(seed, scenario)
  const { weather, circumstances, story, faults, effects } = world
  const spec = specOf(scenario, circumstances.lists)
  story.push(JSON.stringify({ ...setting, switches }))
  for (const [
    index,
    { file, writes, isReproducible, readsEverything, makes, pushes, target },
  ] of tasks.entries()) {
    const unwritten = {
      file,
      writes,
      isReproducible,
      readsEverything: readsEverything || undefined,
      makes,
      pushes,
      target,
    }
    story.push(JSON.stringify({ ...spec.tasks[index], ...unwritten }))
  }
  const file = new WorkflowFile(world, folder, withoutNewKeys)
  const maintainer = new Maintainer(world, file)
  const player = new (setting.store === 'local' ? Terminal : CiJob)(world, file, maintainer)
  const mutationCount = tasks.filter(isMutation).reduce((sum, { list }) => sum + (list ? 5 : 1), 0)
  const mostAttempts = setting.stormyAttempts + 6 * mutationCount + 4

  let attempts = 0
  let ending: 'green' | 'left red' | 'broken' | undefined
  while (!ending) {
    weather.begin(++attempts)
    story.push(`-- attempt ${attempts}`)
    if (attempts > 1) circumstances.drift((list) => !(player instanceof Terminal) || player.mayEdit(list))
    const isGreen = await player.goOn(attempts).catch((error) => world.fault('the engine threw', error.stack))
    // People re-run green jobs too.
    if (isGreen && (setting.store === 'local' || !weather.mishap(40))) ending = 'green'
    else if (maintainer.hasGivenUp) ending = 'left red'
    else if (attempts >= mostAttempts)
      world.fault('truthful answers reached no end', `after ${attempts} attempts`)
    if (faults.length > 0) ending = 'broken'
  }
  return { seed, ...setting, attempts, ending, faults, effects, questions: maintainer.asked, story }
}
