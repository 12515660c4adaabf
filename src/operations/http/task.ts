import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { unreadableFile } from '../../config/text-file.js'
import { sha256 } from '../../kernel/digest.js'
import { codeOf } from '../../kernel/errors.js'
import type { Json, JsonObject } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { REDACTED } from '../../kernel/secrets.js'
import type { OperationContext, Task } from '../context.js'
import type { CallEffect } from '../operation.js'
import { mutation, observation } from '../traits.js'
import { type HttpArguments, onlyObserves } from './arguments.js'
import type { Parts } from './parts.js'
import { buildRequest, type Request } from './request.js'
import { learnSecretUrl, nameOfSecretUrl, shownUrl } from './secret-url.js'
import { isUnder, requestedUrl } from './url.js'

const UNREAD_URL = 'https://unread.invalid/'

export async function taskRequest(
  args: HttpArguments,
  context: OperationContext,
  task: Task,
): Promise<Request> {
  const name = nameOfSecretUrl(task.call)
  const url = isUnread(args, task) ? UNREAD_URL : undefined
  if (name !== undefined && !url) learnSecretUrl(args.url ?? '', name, context.secrets)
  const request = await buildRequest(url ? { ...args, url, params: undefined } : args, context)
  if (args.path !== undefined) checkStaysIn(request)
  const timeoutSeconds = request.timeoutSeconds ?? task.timeoutSeconds
  return { ...request, timeoutSeconds, shownUrl: shownUrl(request.target, args, task.call) }
}

/** Looking ahead starts no process for a secret, and so cannot tell where the request will go. */
function isUnread({ url }: HttpArguments, { call }: Task): boolean {
  return url === REDACTED && nameOfSecretUrl(call) !== undefined
}

/** A path may come from a response or a model, and the task's headers are meant for this service alone. */
function checkStaysIn({ service, url }: Request): void {
  if (!service || isUnder(service.baseUrl, url)) return
  throw configError(`the path leads outside the service "${service.name}"`, {
    at: 'path',
    hint: 'To ask for another address, give a url in place of service and path.',
  })
}

export async function effectOf(
  request: Request,
  args: HttpArguments,
  context: OperationContext,
  task: Task,
): Promise<CallEffect> {
  const { headers, body, text, bodyFile, form, files, followRedirects } = request
  const { query } = args
  const method = request.method.toUpperCase()
  const paths = [
    bodyFile,
    ...Object.values(files ?? {}).flatMap((parts) => parts.map(({ path }) => path)),
  ].filter((path) => path !== undefined)
  const scope = isUnread(args, task) ? 'external' : (await context.connector()).checkUrl(request.url)
  return {
    ...(onlyObserves(method) ? observation(scope) : mutation(scope)),
    summary: `${method} ${shownUrl(request.target, args, task.call)}`,
    ...((files ?? bodyFile) !== undefined && { reads: await task.readsOf(paths) }),
    // Expectations are left out: correcting one does not make the request another.
    input: {
      method,
      url: nameOfSecretUrl(task.call) ?? requestedUrl(request.target),
      ...(query && { query }),
      headers,
      ...(body !== null && { body }),
      ...(text !== undefined && { text }),
      ...(bodyFile !== undefined && { bodyFile: await describeFile(bodyFile, task, 'bodyFile') }),
      ...(form && { form }),
      ...(followRedirects && { followRedirects }),
      ...(files && { files: await describeFiles(files, task) }),
    },
  }
}

async function describeFiles(files: Parts, task: Task): Promise<JsonObject> {
  const entries = Object.entries(files).map(async ([field, parts]): Promise<[string, Json]> => {
    const described = await Promise.all(
      parts.map(async (part) => ({
        ...part,
        ...(part.path !== undefined && (await describeFile(part.path, task, 'files'))),
      })),
    )
    const [first, ...others] = described
    return [field, first && others.length === 0 ? first : described]
  })
  return Object.fromEntries(await Promise.all(entries))
}

async function describeFile(path: string, task: Task, at: string): Promise<JsonObject> {
  const absolute = resolve(task.place.workingDirectory, path)
  await task.checkReadable(absolute)
  try {
    // A task reads its file more than once, and would wait for ever for a second writer.
    if ((await stat(absolute)).isFIFO()) throw new Error('it is a pipe')
    return { path, sha256: sha256(await readFile(absolute)) }
  } catch (cause) {
    // Under `run --check`, the task that builds the file has not run.
    if (codeOf(cause) === 'ENOENT') return { path, sha256: null }
    throw unreadableFile(path, cause, at)
  }
}
