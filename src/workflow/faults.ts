import { AgentctlError, type Diagnostic, type DiagnosticCode } from '../kernel/errors.js'
import type { KeyPath, Origin } from '../kernel/source.js'
import { formatPath } from '../schema/violations.js'
import { suggestion } from '../text/suggest.js'
import type { YamlDocument } from '../yaml/document.js'

const MAX_ERRORS = 200

export function at({ file, path }: Origin, ...keys: KeyPath): Origin {
  return { file, path: [...path, ...keys] }
}

/** Collects what is wrong with a workflow, so that all of it is shown at once. */
export class Faults {
  /** Each parsed file, for positions. */
  readonly documents = new Map<string, YamlDocument>()
  /** It also counts an error that repeats an earlier one. */
  errorCount = 0
  private readonly found = new Map<string, Diagnostic>()
  private distinctErrors = 0
  private readonly lost = new Set<string>()
  private readonly aboveLost = new Set<string>()

  constructor(private readonly file: string) {}

  error(code: DiagnosticCode, origin: Origin, message: string, help?: string): void {
    this.add({ code, severity: 'error', message, help, ...this.placeOf(origin) })
  }

  warn(code: DiagnosticCode, origin: Origin, message: string, help?: string): void {
    this.add({ code, severity: 'warning', message, help, ...this.placeOf(origin) })
  }

  /** A key that is well-formed, and wrong where it stands. */
  invalid(origin: Origin, message: string, help?: string): void {
    this.error('schema_violation', origin, message, help)
  }

  /** Reports each of `keys` that is written in `syntax`. `reason` follows its name. */
  refuseKeys<Syntax>(origin: Origin, syntax: Syntax, keys: (keyof Syntax & string)[], reason: string): void {
    for (const key of keys) if (syntax[key] !== undefined) this.invalid(at(origin, key), `"${key}" ${reason}`)
  }

  unknown(noun: string, name: string, origin: Origin, known: Iterable<string>, otherwise?: string): void {
    this.error('missing_reference', origin, `unknown ${noun} "${name}"`, suggestion(name, known) ?? otherwise)
  }

  /** An error after which there is no point in going on. */
  fatal(code: DiagnosticCode, origin: Origin, message: string, help?: string): never {
    this.error(code, origin, message, help)
    throw this.toError()
  }

  throwIfAny(): void {
    if (this.errorCount > 0) throw this.toError()
  }

  add(diagnostic: Diagnostic): void {
    const { severity, span, path, message } = diagnostic
    if (severity === 'error') this.errorCount++
    const key = [span?.file, span?.line, span?.column, span ? '' : path, message].join('\0')
    if (this.found.has(key)) return
    this.found.set(key, diagnostic)
    if (severity === 'error' && ++this.distinctErrors >= MAX_ERRORS) throw this.toError()
  }

  /** Notes that a part was dropped for a fault, so that its absence is not reported as a second one. */
  lose({ file, path }: Origin): void {
    this.lost.add(keyOf(file, path))
    for (let length = 0; length < path.length; length++)
      this.aboveLost.add(keyOf(file, path.slice(0, length)))
  }

  /** Whether the part at `origin` was dropped, in whole or in part. */
  isLost({ file, path }: Origin): boolean {
    if (this.lost.size === 0) return false
    return (
      this.aboveLost.has(keyOf(file, path)) ||
      path.some((_, i) => this.lost.has(keyOf(file, path.slice(0, i + 1))))
    )
  }

  /** A scalar as it was typed. */
  textAt({ file, path }: Origin): string | undefined {
    return this.documents.get(file)?.textAt(path)
  }

  diagnostics(): Diagnostic[] {
    const files = [...this.documents.keys()]
    const rank = ({ span }: Diagnostic) => files.indexOf(span?.file ?? '')
    return [...this.found.values()].sort(
      (left, right) =>
        rank(left) - rank(right) ||
        (left.span?.line ?? 0) - (right.span?.line ?? 0) ||
        (left.span?.column ?? 0) - (right.span?.column ?? 0),
    )
  }

  toError(): AgentctlError {
    const count = this.distinctErrors
    const errors = count === 1 ? '1 error' : `${count >= MAX_ERRORS ? 'at least ' : ''}${count} errors`
    return new AgentctlError('usage', `${this.file} has ${errors}`, { diagnostics: this.diagnostics() })
  }

  private placeOf({ file, path }: Origin): Pick<Diagnostic, 'path' | 'span'> {
    const span = this.documents.get(file)?.locate(path)
    return { span, path: (span ? formatPath(path) : `${file} ${formatPath(path)}`.trim()) || undefined }
  }
}

function keyOf(file: string, path: KeyPath): string {
  return [file, ...path].join('\0')
}
