import { type Answer, type Call, jsonOf, type Route } from './route.js'

interface CheckAnnotation {
  path: string
  start_line: number
  end_line: number
  start_column?: number
  end_column?: number
  annotation_level: string
  title?: string
  message: string
}

export interface CheckRun {
  id: number
  name: string
  head_sha: string
  conclusion?: string
  output: { title: string; summary: string; text?: string }
  /** Of every request, since updates append. */
  annotations: CheckAnnotation[]
}

const conclusions = ['action_required', 'cancelled', 'failure', 'neutral', 'success', 'skipped', 'timed_out']

/** The Checks API, with the limits that GitHub enforces. */
export class Checks {
  readonly runs: CheckRun[] = []
  /** `down`: every request gets a 500. `no-updates`: only updates do. `hanging`: nothing is answered. */
  fault: 'down' | 'no-updates' | 'hanging' | undefined

  readonly routes: Route[] = [
    [/^POST \/repos\/[^/]+\/[^/]+\/check-runs$/, (call) => this.write(call)],
    [/^PATCH \/repos\/[^/]+\/[^/]+\/check-runs\/(\d+)$/, (call) => this.write(call, Number(call.params[0]))],
  ]

  private write(call: Call, id?: number): Answer | Promise<Answer> {
    if (this.fault === 'hanging') return new Promise(() => undefined)
    if (this.fault === 'down' || (this.fault && id)) return { status: 500, body: { message: 'Server Error' } }
    const request = jsonOf(call)
    const { annotations = [], ...output } = request.output ?? {}
    const earlier = id ? this.runs[id - 1] : { id: this.runs.length + 1, annotations: [] }
    const run = { ...earlier, ...request, output, annotations: [...earlier.annotations, ...annotations] }
    const problem = problemOf(run, annotations)
    if (problem) return { status: 422, body: { message: `Validation Failed: ${problem}` } }
    this.runs[run.id - 1] = run
    return { status: id ? 200 : 201, body: { id: run.id, html_url: `${call.url.origin}/runs/${run.id}` } }
  }
}

function problemOf({ name, head_sha, conclusion, output }: CheckRun, batch: CheckAnnotation[]) {
  if (!name || !/^[0-9a-f]{40}$/.test(head_sha)) return 'name and head_sha are required'
  if (conclusion && !conclusions.includes(conclusion)) return `${conclusion} is not a conclusion`
  if (!output.title || !output.summary) return 'output needs a title and a summary'
  if ([output.summary, output.text ?? ''].some((text) => Buffer.byteLength(text) > 65_535)) {
    return 'summary and text hold 65535 bytes'
  }
  if (batch.length > 50) return 'a request holds 50 annotations'
  return batch.map(annotationProblemOf).find(Boolean)
}

function annotationProblemOf(annotation: CheckAnnotation) {
  const { path, start_line, end_line, start_column, annotation_level, title = '', message } = annotation
  if (!path || !message || !(start_line >= 1 && end_line >= start_line)) return 'an annotation is incomplete'
  if (!['notice', 'warning', 'failure'].includes(annotation_level))
    return `${annotation_level} is not a level`
  if (start_column !== undefined && start_line !== end_line) return 'columns need a single line'
  if (title.length > 255) return 'a title holds 255 characters'
  return Buffer.byteLength(message) > 65_536 ? 'a message holds 64 KB' : undefined
}
