import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, afterEach, beforeAll, beforeEach } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { folderWith, workflowText } from '../support/bundle.js'
import { type Kafka, startKafka } from '../support/kafka/cluster.js'
import { startModelServer } from '../support/models/server.js'
import type { Answer, Asked } from '../support/models/wire.js'
import { attemptAndRead, everywhere } from './sinks.js'

export type Stage = ReturnType<ReturnType<typeof useStage>>
export type Visibility = 'public' | 'private'

/** The name of every staged workflow, which each sink holds or leads to. */
export const WORKFLOW_NAME = 'marked-workflow'

/** Gives each test a checkout to fill, with a service, a database, a Kafka and a model for its tasks. */
export function useStage() {
  const world = useWorld()
  let kafka: Kafka
  let model: Awaited<ReturnType<typeof startModelServer>>
  let replies: Record<string, (asked: Asked) => Answer>
  beforeAll(async () => void (kafka = await startKafka()))
  afterAll(() => kafka.stop())
  beforeEach(async () => {
    replies = {}
    model = await startModelServer('anthropic', (asked) => replies[asked.instructions](asked))
  })
  afterEach(() => model.close())

  return () => {
    const stage = {
      world,
      tasks: [] as object[],
      env: {} as Record<string, string>,
      inputs: {} as Record<string, unknown>,
      vars: {} as Record<string, unknown>,
      files: {} as Record<string, string | Uint8Array>,
      templates: {} as Record<string, object>,
      connections: {} as Record<string, object>,
      agents: {} as Record<string, object>,
      url: (path: string) => `${world.service.url}/${path}`,

      /** Tasks go on past each other's failures, so that one run shows them all. */
      add: (id: string, task: object) => void stage.tasks.push({ id, failure: 'continue', ...task }),

      /** Gives the URL that answers with this body. */
      serve(path: string, body: unknown, headers?: Record<string, string>): string {
        world.routes[`/${path}`] = () => ({ body, headers })
        return stage.url(path)
      },

      /** Gives the URL that sends these parts a moment apart, so that a process prints them one by one. */
      trickle(path: string, parts: () => string[]): string {
        world.routes[`/${path}`] = async (_, response) => {
          for (const part of parts()) {
            response.write(part)
            await sleep(4)
          }
          response.end()
        }
        return stage.url(path)
      },

      /** Gives the arguments of a query for these rows. */
      table(name: string, rows: Record<string, string>[]) {
        const file = join(folderWith(), 'rows.db')
        const literal = (text: string) => `'${text.replaceAll("'", "''")}'`
        const values = rows.map((row) => `(${Object.values(row).map(literal)})`)
        const input = `CREATE TABLE rows ("${Object.keys(rows[0]).join('", "')}"); INSERT INTO rows VALUES ${values};`
        execFileSync('sqlite3', [file], { input })
        stage.files[`${name}.db`] = readFileSync(file)
        stage.connections[name] = { type: 'sqlite', url: `${name}.db` }
        return { connection: name, sql: 'SELECT * FROM rows' }
      },

      /** Gives the arguments that read this message. */
      async topic(message: object) {
        const topic = await kafka.topic()
        await kafka.produce(topic, [message], '-p', '0')
        return { topic, fromBeginning: true, expectCount: 1 }
      },

      /** Gives the `uses` of an agent that streams these replies. */
      agent(name: string, reply: (asked: Asked) => Answer, more: object = {}): string {
        replies[name] = reply
        stage.agents[name] = {
          provider: 'local',
          model: model.model,
          instructions: name,
          stream: true,
          ...more,
        }
        return `agent:${name}`
      },

      run(visibility: Visibility) {
        const { tasks, agents, templates, connections } = stage
        const config = {
          version: '3',
          services: { shop: { base_url: world.service.url } },
          templates,
          kafka: { clusters: { main: { brokers: kafka.brokers } } },
          database: { connections },
        }
        const spec = {
          policy: { approval: 'never', ephemeralHosts: ['localhost'], secretFileRoots: ['.'] },
          inputs: Object.fromEntries(Object.keys(stage.inputs).map((name) => [name, null])),
          varsFiles: ['vars.json'],
          providers: { local: model.provider },
          actions: {
            look: {
              kind: 'http.request',
              description: 'Reads a path.',
              with: { service: 'shop', method: 'GET' },
            },
          },
          agents,
          tasks,
        }
        const files = {
          ...stage.files,
          'vars.json': JSON.stringify(stage.vars),
          'agctl.yaml': JSON.stringify(config),
          'workflow.yaml': workflowText(spec, WORKFLOW_NAME),
        }
        return attemptAndRead(world.github.workflowRun({ ...everywhere, files, visibility }), {
          env: { ...model.env, ...stage.env },
          inputs: { inputs: JSON.stringify(stage.inputs) },
        })
      },
    }
    return stage
  }
}
