import { mapValues } from '../kernel/json.js'
import type { JqFault, JqProgram } from '../matching/jq/program.js'
import type { Argument, Arguments, Values } from './argument.js'

/** Handed to every evaluator, so that declaring an expectation does not load jq. */
export interface Jq {
  JqProgram: typeof JqProgram
  JqFault: typeof JqFault
}

/** Checks what is expected before anything is sent, and gives the judge of the outcome. */
type Evaluator<Given, Site, Judge> = (given: Given, site: Site & Jq) => Judge | Promise<Judge>

type Expectations<Site, Judge> = Record<string, Argument & { evaluator: Evaluator<object, Site, Judge> }>

type AtLeastOne<All> = { [Key in keyof All]-?: All & Required<Pick<All, Key>> }[keyof All]

/** How one family declares an expectation: the arguments that state it, and the evaluator that any of them calls for. */
export function expectationOf<Site, Judge>() {
  return <Group extends Arguments>(
    group: Group,
    evaluator: Evaluator<AtLeastOne<Values<Group>>, Site, Judge>,
  ) =>
    mapValues(group, (argument) => ({ ...argument, evaluator })) as {
      [Key in keyof Group]: Group[Key] & Expectations<Site, Judge>[string]
    }
}

/** One for each expectation that `given` states, in the table's order. */
export function evaluatorsOf<Site, Judge>(table: Expectations<Site, Judge>, given: object) {
  return [
    ...new Set(Object.entries(table).flatMap(([key, { evaluator }]) => (key in given ? evaluator : []))),
  ]
}

export async function judgesOf<Site, Judge>(
  table: Expectations<Site, Judge>,
  given: object,
  site: Site & Jq,
) {
  const judges: Judge[] = []
  for (const evaluator of evaluatorsOf(table, given)) judges.push(await evaluator(given, site))
  return judges
}
