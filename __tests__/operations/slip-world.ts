import { beforeAll } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { runTasks, task, useBackends } from './backends.js'

export type Family = 'http' | 'kafka' | 'db'
export type Args = Record<string, unknown>

const kinds = { http: 'http.request', kafka: 'kafka.assert', db: 'db.assert' }

/** Serves each list of `documents` as messages on a topic, and its first as a response and as a row. */
export function useDocuments(documents: Record<string, object[]>) {
  const backends = useBackends()
  const topics: Record<string, string> = {}
  beforeAll(async () => {
    for (const [name, list] of Object.entries(documents)) {
      backends.routes[`/${name}`] = (_, response) =>
        void response
          .writeHead(200, { 'Content-Type': 'application/json', 'X-Powered-By': name })
          .end(JSON.stringify(list[0]))
      topics[name] = await backends.kafka.topic()
      await backends.kafka.produce(topics[name], list)
    }
  })

  function source(family: Family, name: string): Args {
    if (family === 'http') return { service: 'api', path: `/${name}` }
    if (family === 'kafka') return { topic: topics[name], fromBeginning: true, timeout: 0.01 }
    const cells = Object.entries(documents[name][0]).map(
      ([column, value]) => `'${JSON.stringify(value)}'::jsonb as ${column}`,
    )
    return { sql: `select ${cells.join(', ')}` }
  }

  function project(version = '3') {
    const { service, kafka } = backends
    if (version === '3') return backends.project()
    const config = {
      version,
      services: { api: { base_url: service.url } },
      kafka: { brokers: kafka.brokers },
    }
    return backends.project({ files: { 'agctl.yaml': JSON.stringify(config) } })
  }

  type Check = [family: Family, document: string, args: Args]
  const tasksOf = (checks: Check[]) =>
    checks.map(([family, name, { expect, ...args }], index) => {
      const kind = expect && family === 'db' ? 'db.query' : kinds[family]
      return task(`t${index}`, kind, { ...source(family, name), ...args }, { expect })
    })

  return {
    tasksOf,
    /** The verdict and the message of each. */
    async asTasks(checks: Check[], version?: string) {
      const run = await runTasks(tasksOf(checks), { folder: project(version) })
      return checks.map((_, index) => [run.verdicts[`t${index}`], run.tasks[`t${index}`].error ?? ''])
    },
    async asCommand([family, name, args]: Check, version?: string) {
      const flags = Object.entries({ ...source(family, name), ...args }).flatMap(([key, value]) => {
        const flag = `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`
        if (['contains', 'equals'].includes(key)) return [flag, JSON.stringify(value)]
        return value === true ? [flag] : [flag, String(value)]
      })
      const { exitCode, error } = await agctl([...kinds[family].split('.'), ...flags], {
        cwd: project(version),
      })
      return [['passed', 'failure', 'error'][exitCode ?? 2], error?.message ?? '']
    },
  }
}
