import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach } from '@jest/globals'
import { XMLParser } from 'fast-xml-parser'
import { runWorkflow, type WorkflowOptions } from '../capabilities/process-workflow.js'
import { agentctl, folderWith } from '../support/bundle.js'
import { type Handler, type HttpServer, startHttpServer } from '../support/http-server.js'
import { type Kafka, startKafka } from '../support/kafka/cluster.js'
import { type Postgres, startPostgres } from '../support/postgres.js'

export const onRunner = { ephemeralHosts: ['localhost'] }
export const outside = {
  approval: 'never',
  networkAllowlist: ['127.0.0.1', 'localhost'],
  network: { allowPrivate: true },
}
export const task = (id: string, uses: string, args: object, more = {}) => ({ id, uses, with: args, ...more })

/** An HTTP service, a PostgreSQL and a Kafka for the file that calls this. */
export function useBackends() {
  const backends = {
    service: undefined as unknown as HttpServer,
    postgres: undefined as unknown as Postgres,
    kafka: undefined as unknown as Kafka,
    /** How the service answers, by path. Any other path gets a 404. */
    routes: {} as Record<string, Handler>,

    /** A folder whose `agctl.yaml` has the service `api`, the cluster `main`, and the connections `main` and `rw`. */
    project({ templates = {}, patterns = {}, clusters = {}, connections = {}, files = {} } = {}) {
      const { service, postgres, kafka } = backends
      const config = {
        version: '3',
        services: { api: { base_url: service.url, health_path: '/health' } },
        templates,
        kafka: {
          default_cluster: 'main',
          clusters: { main: { brokers: kafka.brokers }, ...clusters },
          patterns,
        },
        database: {
          connections: {
            main: { ...postgres.entry, default: true },
            rw: { ...postgres.entry, writable: true },
            ...connections,
          },
        },
      }
      return folderWith({ 'agctl.yaml': JSON.stringify(config), ...files })
    },
  }
  beforeAll(async () => {
    ;[backends.service, backends.postgres, backends.kafka] = await Promise.all([
      startHttpServer((request, response) =>
        (backends.routes[request.url] ?? (() => ({ status: 404, body: {} })))(request, response),
      ),
      startPostgres(),
      startKafka(),
    ])
  })
  beforeEach(() => void (backends.service.requests.length = 0))
  afterAll(() => Promise.all([backends.service.close(), backends.postgres.stop(), backends.kafka.stop()]))
  return backends
}

/** Runs tasks that go on past each other's failures. `verdicts` says how the JUnit report judges each. */
export async function runTasks(
  tasks: object[],
  { policy = onRunner, inputs, ...options }: WorkflowOptions & { policy?: object; inputs?: object },
) {
  const run = await runWorkflow(
    { policy, inputs, tasks: tasks.map((task) => ({ failure: 'continue', ...task })) },
    options,
  )
  const { data } = await agentctl(['report', 'latest', '--format', 'junit'], { cwd: run.folder })
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    isArray: (name) => name === 'testcase',
  })
  const cases = parser.parse(data.content).testsuites.testsuite.testcase
  const verdictOf = (entry: object) =>
    ['failure', 'error', 'skipped'].find((name) => name in entry) ?? 'passed'
  return { ...run, verdicts: Object.fromEntries(cases.map((entry) => [entry.name, verdictOf(entry)])) }
}

/** Writes a workflow with the given YAML as its tasks. */
export function writeWorkflow(folder: string, tasks: string): string {
  const text = `apiVersion: agentctl.dev/v1\nkind: Workflow\nmetadata: { name: test }\nspec:\n  policy: ${JSON.stringify(onRunner)}\n  tasks:${tasks}`
  writeFileSync(join(folder, 'workflow.yaml'), text)
  return text
}
