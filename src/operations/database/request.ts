import { resolve } from 'node:path'
import { named } from '../../config/config.js'
import { readTextFile } from '../../config/text-file.js'
import { sha256 } from '../../kernel/digest.js'
import { configError } from '../../kernel/operation-error.js'
import { refuseUnusedParams } from '../../matching/params.js'
import { cut } from '../../text/cut.js'
import type { OperationContext } from '../context.js'
import type { CallEffect } from '../operation.js'
import { paramPreviews } from '../preview.js'
import { mutation, observation } from '../traits.js'
import type { SqlArguments } from './arguments.js'
import { driverFor, reported } from './databases.js'
import type { Driver, Limits, Statement } from './driver.js'
import { readingStatement, writingStatements } from './statement.js'
import { dialects, resolveTarget, type Target } from './target.js'

const DEFAULT_TIMEOUT_SECONDS = 60
const DEFAULT_MAX_ROWS = 100_000
const SHOWN_SQL_LENGTH = 160

export function limitsOf({ timeout, maxRows }: SqlArguments, { signal, task }: OperationContext): Limits {
  return {
    timeoutMs: (timeout ?? task?.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    maxRows: maxRows ?? DEFAULT_MAX_ROWS,
    signal,
  }
}

/** Checks a call's arguments, and sends nothing. `sql` is as it was written, with `:name`. */
export async function resolveRequest(
  args: SqlArguments,
  mode: 'read' | 'write',
  context: OperationContext,
  { strictNames = false } = {},
) {
  const { at, sql, script, connection } = await sourceOf(args, mode, context)
  const target = await targetOf({ url: args.url, connection: args.connection ?? connection }, context)
  // agctl has always needed `%%` for `%`. A file is shared with psql and other tools, so it is taken as it is.
  const text = script ?? sql.replaceAll('%%', '%')
  const { sqlFile, params = {} } = args
  const query = strictNames ? target.dialect.withStrictNames(text) : text
  const readable = () => readingStatement(query, target.dialect, params)
  let statements: Statement[]
  try {
    statements = mode === 'read' ? [readable()] : writingStatements(text, target.dialect, params)
  } catch (error) {
    throw reported(error, target, { at })
  }
  refuseUnusedParams(
    params,
    statements.flatMap((statement) => [...statement.params.keys()]),
    'the SQL',
    context.task?.call,
  )
  const summary = summarise(args, target, statements, context)
  const limits = limitsOf(args, context)
  async function use<Result>(work: (driver: Driver) => Promise<Result>) {
    try {
      return await work(await driverFor(target, context))
    } catch (error) {
      throw reported(error, target, { at, summary })
    }
  }
  return {
    target,
    sql,
    summary,
    effect: async (): Promise<CallEffect> => ({
      ...(mode === 'read' ? observation : mutation)(await target.scope()),
      summary,
      // The SQL itself counts, not the name of its template or file. Expectations do not.
      input: {
        database: target.address ?? target.name,
        ...(sqlFile === undefined ? { sql } : { sqlFile, sha256: sha256(sql) }),
        params,
      },
    }),
    read: (own?: Partial<Limits>) => use((driver) => driver.read(readable(), { ...limits, ...own })),
    write: () => use((driver) => driver.write(statements, limits)),
  }
}

/** A server that a pack or a model names gets none of the runner's credentials, unless the policy lists them. */
async function targetOf(args: SqlArguments, context: OperationContext): Promise<Target> {
  const { task } = context
  if (args.url === undefined || !task || task.call.trusted) return resolveTarget(args, context)
  const credentials = dialects.flatMap(({ credentialVariables }) => credentialVariables)
  const isGranted = (name: string) =>
    !credentials.includes(name) || task.plan.policy.environmentAllowlist.includes(name)
  const env = Object.fromEntries(Object.entries(context.env).filter(([name]) => isGranted(name)))
  const target = await resolveTarget(args, { ...context, env })
  for (const path of target.withholdStoredCredentials()) await task.checkReadable(resolve(path))
  return target
}

async function sourceOf(
  { template, sql = '', sqlFile }: SqlArguments,
  mode: 'read' | 'write',
  context: OperationContext,
) {
  if (sqlFile !== undefined) {
    const path = resolve(context.workingDirectory, sqlFile)
    await context.task?.checkReadable(path)
    const saved = readTextFile(path, 'sqlFile')
    const sql = saved.replaceAll('\r\n', '\n')
    return { at: 'sqlFile', sql, script: withPlainLineEnds(saved) }
  }
  if (template === undefined) return { at: 'sql', sql }
  const entry = named((await context.config()).database.templates, template, {
    noun: 'database template',
    at: 'template',
    type: 'TemplateNotFound',
    detail: { path: `database.templates.${template}` },
  })
  if (entry.mode !== mode) {
    const remedy = mode === 'write' ? 'db execute needs "mode: write"' : 'only db execute runs it'
    throw configError(`the template "${template}" has mode ${entry.mode}: ${remedy}`, {
      at: 'template',
      detail: { template, mode: entry.mode },
    })
  }
  return { at: 'template', sql: context.generators.fill(entry.sql), connection: entry.connection }
}

/** The first line shows how lines end. Any other CR is part of a value, as pg_dump writes one. */
function withPlainLineEnds(text: string): string {
  const [ending = '\n'] = /\r?\n/.exec(text) ?? /\r/.exec(text) ?? []
  return text.replaceAll(ending, '\n')
}

/** `find-order on main-db, orderId = "ord-789"`. */
function summarise(
  args: SqlArguments,
  target: Target,
  statements: Statement[],
  { secrets }: OperationContext,
): string {
  const line = secrets
    .redactText(args.template ?? args.sqlFile ?? args.sql ?? '')
    .replace(/\s+/g, ' ')
    .trim()
  const used = new Map(statements.flatMap(({ params }) => [...params]))
  return [`${cut(line, SHOWN_SQL_LENGTH)} on ${target.name}`, ...paramPreviews(used, secrets)].join(', ')
}
