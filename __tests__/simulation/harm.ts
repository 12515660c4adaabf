// What a person who can see the model world knows about going on regardless.
import { comparisons } from './oracle.js'
import type { World } from './world.js'

export type Harm = 'a red gate' | 'a live dependent' | 'a second value' | 'a changed switch'

/** Why `proceed` on the task that makes `thing` could leave a world that no uninterrupted run does. */
export function harmOfProceeding(world: World, thing: string, reason: string): Harm | undefined {
  if (reason === 'gate')
    return world.gatesAbove(thing).some((id) => world.circumstances.redGates.has(id))
      ? 'a red gate'
      : undefined
  if (reason === 'order') return world.liveDependentsOf(thing).length > 0 ? 'a live dependent' : undefined
  if (reason === 'condition' || reason === 'steering') return harmOfSteering(world, thing, reason)
  return disagreeingWith(world, thing, reason).length > 0 ? 'a second value' : undefined
}

/** The things that hold a build, a secret or a tag which the next runner would draw anew for `thing`, or lack. */
export function disagreeingWith(world: World, thing: string, reason: string): string[] {
  const { file, secret, pushes } = world.taskOf(thing)
  if (reason === 'refs') return world.things.has(pushes) ? [pushes] : []
  const source = { files: file?.split('/')[0], secret: secret?.place === 'body' && secret.from }[reason]
  const holdsIt = (other: string) => other !== thing && world.things.get(other).includes(`<${source}#`)
  return [...world.things.keys()].filter(holdsIt)
}

/** The uninterrupted runs that explain the world so far, and that need nothing which a person has left out. */
function fittingRuns({ facts, leftOut }: World) {
  return comparisons(facts).filter(
    ({ extra, missing }) => extra.length === 0 && !missing.some((name) => leftOut.has(name)),
  )
}

/** Those that execute the task which makes `thing`. */
function fittingRunsThatMake(world: World, thing: string) {
  const isMade = (name: string) => world.taskOf(name).id === world.taskOf(thing).id
  return fittingRuns(world).filter(({ missing }) => missing.some(isMade) || world.things.has(thing))
}

export function isMadeByNoFittingRun(world: World, thing: string): boolean {
  return fittingRunsThatMake(world, thing).length === 0
}

function harmOfSteering(world: World, thing: string, reason: string): Harm | undefined {
  const makingIt = fittingRunsThatMake(world, thing)
  // With the old values on record, a run that goes on is the run that those values chose.
  const isPinned =
    reason === 'condition' && !world.mayHaveLostRecords && world.scenario.visibility !== 'public'
  return makingIt.some(({ choices }) => isPinned || areCurrent(world, choices))
    ? undefined
    : 'a changed switch'
}

/** The settings of the switches under which an uninterrupted run makes all that the world has so far. */
export function fittingSwitches(world: World) {
  return fittingRuns(world).map(({ choices }) => choices)
}

function areCurrent({ circumstances }: World, choices): boolean {
  return Object.entries(circumstances.switches).every(([name, value]) => choices[name] === value)
}
