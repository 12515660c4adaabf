// What goes where no runner masks: check runs, comments, artifacts and report files.
import type { StoredEvent } from '../kernel/events.js'
import type { Finding } from '../kernel/failure.js'
import { labelOrId, type Run } from '../kernel/run.js'
import type { SourceSpan } from '../kernel/source.js'
import { type Given, StandIns } from '../secrets/stand-ins.js'
import { maskAroundAnswers } from './answer-lines.js'
import type { Report } from './model.js'
import type { Problem } from './problems.js'
import { type Exposure, publicLedger } from './public-ledger.js'
import type { OpenQuestion } from './questions.js'
import type { ReportedFinding } from './source-findings.js'

/** `ofAction` is set in the Action, which takes no `--var`, and knows the variables that its plan reads. */
export type Publisher = Given & { ofAction?: { reads: string[] } }

/** A report and a ledger in which the values that the job was given stand as their names. */
export class Publication {
  /** Empty without a run. */
  readonly ledger: StoredEvent[]
  private readonly standIns: StandIns
  /** By label. */
  private readonly taskIds = new Map<string, string>()

  constructor(publisher: Publisher, { run, events = [] }: { run?: Run; events?: StoredEvent[] }) {
    const { name = '', file = '', tasks = [] } = run?.workflow ?? {}
    for (const task of tasks) this.taskIds.set(labelOrId(task), task.id).set(task.id, task.id)
    const origins = run?.attempts.flatMap(({ ci = {} }) => Object.values(ci)) ?? []
    const published = [
      name,
      file,
      ...tasks.flatMap((task) => [task.id, task.file ?? file]),
      ...origins,
      ...(publisher.published ?? []),
    ]
    this.standIns = new StandIns({ ...publisher, published })
    this.ledger = publicLedger(events, this.standIns, this.exposureOf(publisher, run))
  }

  /** Every report must name the head of the manifest. The ledger's own would confirm a guess at what that withholds. */
  withHead(report: Report): Report {
    const head = this.ledger.at(-1)?.hash
    return report.run && head ? { ...report, run: { ...report.run, head } } : report
  }

  /** It comes before any format escapes or cuts a text. Ids, and the files that annotations point at, stay. */
  reportOf(report: Report): Report {
    const { text, optional } = this
    return {
      ...this.withHead(report),
      headline: text(report.headline),
      next: optional(report.next),
      problems: report.problems.map((problem) => this.inProblem(problem)),
      findings: report.findings.map((finding) => this.inSourceFinding(finding)),
      questions: report.questions.map((question) => this.inQuestion(question)),
      pending: report.pending.map(text),
      tasks: report.tasks.map((task) => ({
        ...task,
        name: text(task.name),
        title: text(task.title),
        reason: optional(task.reason),
        diagnosis: optional(task.diagnosis),
        diff: optional(task.diff),
      })),
      effects: report.effects.map((effect) => ({
        ...effect,
        taskName: text(effect.taskName),
        summary: optional(effect.summary),
      })),
      spend: report.spend.map((row) => ({ ...row, label: text(row.label) })),
      warnings: report.warnings.map(text),
      decisions: report.decisions.map((decision) => ({ ...decision, taskName: optional(decision.taskName) })),
    }
  }

  /** An answer line stays whole. If its task's label holds a value, the task's id takes the label's place. */
  readonly text = (text: string): string =>
    maskAroundAnswers(
      text,
      (part) => this.standIns.inText(part),
      (line, task) => {
        if (task === undefined) return line
        const id = this.taskIds.get(task)
        return id && (this.standIns.occurIn(task) ? line.replace(` ${task} `, ` ${id} `) : line)
      },
    )

  private readonly optional = (text: string | undefined) => text && this.text(text)

  inProblem(problem: Problem): Problem {
    const { message, hint, context, findings, span, task } = problem
    return {
      ...problem,
      message: this.text(message),
      hint: this.optional(hint),
      context: context.map(([label, text]) => [this.text(label), this.text(text)]),
      findings: findings.map((finding) => this.inFinding(finding)),
      span: this.inSpan(span),
      task: task && { ...task, name: this.text(task.name), title: this.text(task.title) },
    }
  }

  private inFinding({ message, expected, actual, isPart, clauses, span }: Finding): Finding {
    return {
      message: this.text(message),
      expected: expected && this.standIns.inValue(expected),
      actual: actual && this.standIns.inValue(actual),
      isPart,
      clauses: clauses?.map(({ source, reads }) => ({
        source: this.optional(source),
        reads: reads.map(({ path, value }) => ({
          path: this.text(path),
          value: value && this.standIns.inValue(value),
        })),
      })),
      span: this.inSpan(span),
    }
  }

  private inSourceFinding(finding: ReportedFinding): ReportedFinding {
    const { file, message, task, isAltered } = finding
    const suggestion = finding.suggestion && this.standIns.inText(finding.suggestion)
    return {
      ...finding,
      file: this.standIns.inText(file),
      message: this.standIns.inText(message),
      suggestion,
      task: { ...task, name: this.text(task.name) },
      isAltered: isAltered || suggestion !== finding.suggestion,
    }
  }

  private inQuestion(question: OpenQuestion): OpenQuestion {
    const { taskName, title, explanation, hint, answers, span } = question
    return {
      ...question,
      taskName: this.optional(taskName),
      title: this.text(title),
      explanation: this.optional(explanation),
      hint: this.optional(hint),
      answers: answers.map((answer) => ({ ...answer, line: this.text(answer.line) })),
      span: this.inSpan(span),
    }
  }

  private inSpan(span: SourceSpan | undefined): SourceSpan | undefined {
    return span && { ...span, lineText: this.text(span.lineText) }
  }

  /** No event holds a pure task's input, so the plan has to say what that may have read. */
  private exposureOf({ ofAction }: Publisher, run: Run | undefined): Exposure {
    const read = new Set(ofAction?.reads ?? run?.workflow.plan?.env?.reads)
    const isRead = [...this.standIns.names.values()].some(
      (name) => name.startsWith('inputs.') || read.has(name),
    )
    return { isRead, isWorkflowPlain: ofAction !== undefined }
  }
}
