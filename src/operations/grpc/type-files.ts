// Types from the user's .proto files and descriptor sets.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Root } from 'protobufjs'
import { unlessAbsent } from '../../config/locate.js'
import { descriptorFault, type GrpcDescriptor } from '../../config/shapes/grpc.js'
import { readTextFile } from '../../config/text-file.js'
import { messageOf } from '../../kernel/errors.js'
import { TaskError } from '../../kernel/failure.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import type { OperationContext } from '../context.js'
import { filesOfDescriptorSet, typesFromDescriptors } from '../protobuf/descriptors.js'
import { typesFromText } from '../protobuf/types.js'

/** The types of the call's own file, else of each of the config's. Each is read only if it is reached. */
export async function* typesInFiles(
  proto: string | undefined,
  context: OperationContext,
): AsyncGenerator<Root> {
  if (proto !== undefined) {
    yield await typesIn({ proto, include_paths: ['.'] }, context, 'proto')
    return
  }
  const config = await context.config().catch(unlessAbsent)
  for (const entry of config?.grpc.descriptors ?? []) yield await typesIn(entry, context)
}

/** `at` is the argument that named the file, if the config did not. */
async function typesIn(entry: GrpcDescriptor, { workingDirectory, task }: OperationContext, at?: string) {
  const fault = descriptorFault(entry)
  if (fault) throw configError(`in grpc.descriptors, ${fault}`)
  const written = entry.proto || entry.descriptor_set || ''
  const path = resolve(workingDirectory, written)
  const folders = [dirname(path), ...(entry.include_paths ?? [])]
  async function read(name: string) {
    if (at) await task?.checkReadable(name)
    return { name, text: readTextFile(name, at) }
  }
  try {
    if (!entry.proto) return typesFromDescriptors(filesOfDescriptorSet(readFileSync(path)))
    const { root } = await typesFromText(await read(path), (imported) => {
      const found = folders.map((folder) => resolve(workingDirectory, folder, imported)).find(existsSync)
      return found === undefined ? undefined : read(found)
    })
    return root
  } catch (cause) {
    if (cause instanceof OperationError || cause instanceof TaskError) throw cause
    throw configError(`cannot read the types in ${written}: ${messageOf(cause)}`, {
      at,
      detail: { path },
      hint: entry.proto ? undefined : 'Write it with "protoc --include_imports --descriptor_set_out".',
      cause,
    })
  }
}
