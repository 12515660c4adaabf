import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { JobOptions, StepOptions } from '../support/github/runner.js'
import type { WorkflowRun } from '../support/github/workflow-run.js'
import { startCollector } from '../support/otlp-collector.js'

export type Sinks = Awaited<ReturnType<typeof attemptAndRead>>['sinks']
export type Sink = keyof Sinks

/** With these options, a run writes to every sink. */
export const everywhere = { event: 'pull_request' }

/** The sinks that leave the runner without passing its own masking. */
export function unmaskedSinks(visibility: string): Sink[] {
  const published: Sink[] = ['check run', 'comment', 'JUnit', 'HTML', 'manifest', 'artifact', 'trace']
  return visibility === 'public' ? [...published, 'checkpoint'] : published
}

/** Makes the run's next attempt, and gives all that the run has written so far, unpacked and as text. */
export async function attemptAndRead(run: WorkflowRun, options: JobOptions & StepOptions = {}) {
  const { cache, artifacts, checks, comments } = run.github
  const collector = await startCollector()
  try {
    const runner = run.nextAttempt().job({ ...options, inputs: { comment: 'true' } })
    const step = await runner.step({ ...options, env: { ...collector.env, ...options.env } })
    const history = textOfFolder(runner.temp)
    const junitPath = step.outputs['junit-path']
    const junit = junitPath ? readFileSync(junitPath, 'utf8') : ''
    const [post] = await runner.finish()
    const uploaded = Object.entries(artifacts.unpack())
    const inArtifact = (name: RegExp) =>
      textOf(uploaded.filter(([path]) => name.test(path)).map(([, bytes]) => bytes))
    const sinks = {
      log: `${step.log}\n${post.log}`,
      summary: step.summary + post.summary,
      annotation: JSON.stringify([step, post, ...checks.runs].map(({ annotations }) => annotations)),
      'check run': JSON.stringify(checks.runs),
      comment: comments.all.map(({ body }) => body).join('\n'),
      JUnit: junit,
      HTML: inArtifact(/\.html$/),
      manifest: inArtifact(/provenance.*\.json$/),
      artifact: inArtifact(/./),
      'step outputs': Object.values({ ...step.outputs, ...step.state }).join('\n'),
      checkpoint: textOf(Object.values(cache.unpack())),
      history,
      trace: collector.requests.map(({ body }) => body).join('\n'),
    }
    return { ...step, sinks }
  } finally {
    await collector.close()
  }
}

/** The names of the sinks that hold this text. */
export function holding(sinks: Partial<Sinks>, text: string): string[] {
  return Object.entries(sinks).flatMap(([name, content]) => (content.includes(text) ? [name] : []))
}

/** Every file under the folder but the reports, which are sinks of their own. */
export function textOfFolder(folder: string): string {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile() && !/\.(?:xml|html)$/.test(entry.name))
  return textOf(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name))))
}

function textOf(contents: Buffer[]): string {
  return contents.map((bytes) => bytes.toString()).join('\n')
}
