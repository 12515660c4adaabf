// Which log is meant, and where reading it starts.
import { resolve } from 'node:path'
import { type Config, named } from '../../config/config.js'
import { IN_LOKI, logDefaults, logSourceFault } from '../../config/shapes/logs.js'
import { configError } from '../../kernel/operation-error.js'
import { startedServices } from '../../kernel/services.js'
import { portOf } from '../../net/address.js'
import type { OperationContext, Task } from '../context.js'
import type { CallEffect } from '../operation.js'
import { observation } from '../traits.js'
import type { SourceArguments } from './arguments.js'
import { FileLog, type Start } from './file-log.js'
import { markOf } from './files.js'
import type { Log } from './log.js'
import { marksOf } from './marks.js'
import { ServiceOutput } from './service-output.js'
import type { Window } from './window.js'

export interface Source {
  /** As the call gives it. */
  name: string
  /** Absolute. A service's output has none. */
  path?: string
  defaults: Config['logs']['defaults']
  effect: () => CallEffect
  open(window: Window): Log
}

export async function sourceOf(args: SourceArguments, context: OperationContext): Promise<Source> {
  const { source, file = '', service } = args
  const { task, workingDirectory } = context
  if (task && service !== undefined) return ofService(service, task, context)
  if (source === undefined) {
    await task?.checkReadable(resolve(workingDirectory, file))
    return ofFile(file, file, logDefaults, context)
  }
  const config = await context.config()
  return ofFile(source, pathOfSource(config, source), config.logs.defaults, context)
}

export function pathOfSource({ logs }: Config, name: string): string {
  const source = named(logs.sources, name, { noun: 'log source', at: 'source', detail: { source: name } })
  const { type, path = '' } = source
  const fault = type === 'loki' ? IN_LOKI : logSourceFault(source)
  if (fault) throw configError(`the log source "${name}" ${fault}`, { at: 'source', detail: { type } })
  return path
}

function ofFile(name: string, file: string, defaults: Source['defaults'], context: OperationContext): Source {
  const path = resolve(context.workingDirectory, file)
  return {
    name,
    path,
    defaults,
    effect: () => ({ ...observation('external'), summary: `read the log ${name}`, input: { file } }),
    open: (window) => new FileLog(path, startOf(path, window, context.task), context.signal),
  }
}

function startOf(path: string, { sinceMs, lastLines, opensAt }: Window, task?: Task): Start {
  if (opensAt === 'end') return { mark: markOf(path), history: 'none' }
  if (lastLines) return { mark: markOf(path), history: { lines: lastLines } }
  // What a probe looks for may be older than any record.
  const causedAtMs = task?.call.isProbe ? undefined : task?.windowStartMs()
  if (sinceMs === undefined) return { mark: markOf(path), history: 'live', causedAtMs }
  const marks = task ? marksOf(task, path) : []
  const own = opensAt === 'task' ? marks.findLast(({ timeMs }) => timeMs <= sinceMs) : undefined
  if (own) return { mark: own, history: 'none' }
  return { mark: marks.find(({ timeMs }) => timeMs >= sinceMs) ?? markOf(path), history: { sinceMs } }
}

async function ofService(name: string, task: Task, context: OperationContext): Promise<Source> {
  const { serviceOf } = await import('../http/service.js')
  const { isStartedByRun, baseUrl } = await serviceOf(context, name, 'service')
  const notStarted = () =>
    configError(`the run does not start the service ${name}, so it does not have its output`, {
      at: 'service',
      hint: 'Give the service "run" and an address on this machine, or read its log with "file" or "source".',
    })
  if (!isStartedByRun) throw notStarted()
  return {
    name,
    defaults: logDefaults,
    effect: () => ({
      ...observation('runner'),
      summary: `read the output of ${name}`,
      input: { service: name },
    }),
    open({ sinceMs }) {
      const printed = startedServices(task).get(portOf(baseUrl))?.log
      if (!printed) throw notStarted()
      return new ServiceOutput(name, printed, sinceMs)
    },
  }
}
