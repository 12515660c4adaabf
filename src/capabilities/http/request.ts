import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { unreadableFile } from '../../config/text-file.js'
import type { TaskContext } from '../../kernel/capability.js'
import { sha256 } from '../../kernel/digest.js'
import type { Effect, Scope } from '../../kernel/effect.js'
import { codeOf } from '../../kernel/errors.js'
import type { Json, JsonObject } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import { REDACTED } from '../../kernel/secrets.js'
import { exportsTraces } from '../../kernel/trace.js'
import type { Reads } from '../../kernel/workspace.js'
import type { OperationContext } from '../../operations/context.js'
import { type HttpArguments, onlyObserves } from '../../operations/http/arguments.js'
import { callHttp } from '../../operations/http/call.js'
import { withDefaultHeaders } from '../../operations/http/payload.js'
import { buildRequest, type Request } from '../../operations/http/request.js'
import { serviceNamed } from '../../operations/http/service.js'
import { isUnder, requestedUrl } from '../../operations/http/url.js'
import { harnessCapability } from '../harness/capability.js'
import { mutation, observation } from '../harness/traits.js'
import { pathMatcher } from '../process/named-paths.js'
import { grantedPath } from '../workspace/paths.js'
import { learnSecretUrl, nameOfSecretUrl, shownUrl } from './secret-url.js'

const UNREAD_URL = 'https://unread.invalid/'

/** `http.request` and `http.call`. */
export const httpRequest = harnessCapability(async (args: HttpArguments, harness, context) => {
  const name = nameOfSecretUrl(context.call)
  // Looking ahead starts no process for a secret, and so cannot tell where the request will go.
  const isUnread = name !== undefined && args.url === REDACTED
  if (name !== undefined && !isUnread) learnSecretUrl(args.url ?? '', name, harness.secrets)
  const built = await buildRequest(isUnread ? { ...args, url: UNREAD_URL } : args, harness)
  const request = { ...built, shownUrl: shownUrl(built.target, args, context.call) }
  if (args.service !== undefined) await checkStaysIn(args.service, request.url, harness)
  const scope = isUnread ? 'external' : (await harness.connector()).checkUrl(request.url)
  return {
    effect: await effectOf(request, args, scope, context),
    execute({ idempotencyKey, traceparent }) {
      const headers = withDefaultHeaders(request.headers, { 'idempotency-key': idempotencyKey, traceparent })
      const timeoutSeconds = request.timeoutSeconds ?? context.timeoutSeconds
      return callHttp({ ...request, headers, timeoutSeconds }, args, harness, 'task').catch(
        (error: unknown) => {
          throw exportsTraces(context.env) ? withTrace(error, traceparent) : error
        },
      )
    },
  }
})

/** A path may come from a response or a model, and the task's headers are meant for this service alone. */
async function checkStaysIn(service: string, url: URL, harness: OperationContext): Promise<void> {
  if (isUnder(serviceNamed(await harness.config(), service).baseUrl, url)) return
  throw configError(`the path leads outside the service "${service}"`, {
    at: 'path',
    hint: 'To ask for another address, give a url in place of service and path.',
  })
}

/** The service's own spans are under the same id. */
function withTrace(error: unknown, traceparent: string): unknown {
  if (!(error instanceof OperationError)) return error
  const { type, message, details } = error
  const [, traceId = ''] = traceparent.split('-')
  return new OperationError(type, message, {
    ...details,
    context: [...(details.context ?? []), ['trace', traceId]],
  })
}

async function effectOf(
  request: Request & { shownUrl: string },
  { query }: HttpArguments,
  scope: Scope,
  context: TaskContext,
): Promise<Effect> {
  const { headers, body, form, files } = request
  const method = request.method.toUpperCase()
  return {
    operation: context.call.kind,
    ...(onlyObserves(method) ? observation(scope) : mutation(scope)),
    policyName: context.call.kind,
    summary: `${method} ${request.shownUrl}`,
    ...(files && { reads: readsOfUploads(Object.values(files), context) }),
    // Expectations are left out: correcting one does not make the request another.
    input: {
      method,
      url: nameOfSecretUrl(context.call) ?? requestedUrl(request.target),
      ...(query && { query }),
      headers,
      ...(body !== null && { body }),
      ...(form && { form }),
      ...(files && { files: await describeFiles(files, context) }),
    },
  }
}

function readsOfUploads(paths: string[], { place: { workingDirectory } }: TaskContext): Reads {
  return { names: pathMatcher(() => paths, { cwd: workingDirectory, workingDirectory }) }
}

async function describeFiles(files: Record<string, string>, context: TaskContext): Promise<JsonObject> {
  const entries = Object.entries(files).map(async ([field, path]): Promise<[string, Json]> => {
    const absolute = resolve(context.place.workingDirectory, path)
    // A pack or a model may upload only what the policy lets it read.
    if (!context.call.trusted) await grantedPath(absolute, 'workspaceRoot', context)
    const digest = await readFile(absolute).then(sha256, (cause: unknown) => {
      // Under `run --check`, the task that builds the file has not run.
      if (codeOf(cause) === 'ENOENT') return null
      throw unreadableFile(path, cause, 'files')
    })
    return [field, { path, sha256: digest }]
  })
  return Object.fromEntries(await Promise.all(entries))
}
