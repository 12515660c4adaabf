import { configError } from '../kernel/operation-error.js'

/** Arguments that do not go together. `at` is the one to point at. */
export interface ArgumentFault {
  message: string
  at?: string
}

export function faultIf(isFault: boolean, message: string, at?: string): ArgumentFault[] {
  return isFault ? [{ message, at }] : []
}

/** It points at the second of `keys` that is given. */
export function atMostOne(given: object, keys: string[], choice: string): ArgumentFault[] {
  const [, second] = keys.filter((key) => key in given)
  return faultIf(second !== undefined, `give either ${choice}`, second)
}

export const endingFaults = (given: object) =>
  atMostOne(given, ['duration', 'untilStopped'], '--duration or --until-stopped')
export const waitingFaults = (given: object) => atMostOne(given, ['timeout', 'within'], 'timeout or within')

export function refuse([fault]: ArgumentFault[]): void {
  if (fault) throw configError(fault.message, { at: fault.at })
}

/** The Python agctl's `--assertion` names a plug-in. `builtIn` matches the names of the command's own modes. */
export function refusePlugIn(mode: string | undefined, builtIn: RegExp, flags: string): void {
  if (mode === undefined) return
  const type = builtIn.test(mode) ? 'ConfigError' : 'TemplateNotFound'
  throw configError(`there is no plug-in assertion "${mode}": use ${flags}`, { type, detail: { mode } })
}
