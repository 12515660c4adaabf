// Protobuf types from .proto texts. Faults are plain errors: the caller knows whom to blame.
import protobuf, { type INamespace, type Root, type Type } from 'protobufjs'
import { messageOf } from '../../kernel/errors.js'

export interface ProtoFile {
  /** Files of one name are read once. */
  name: string
  text: string
}

/** Finds what an `import` statement names. */
type FindImport = (path: string) => ProtoFile | undefined | Promise<ProtoFile | undefined>

/** Beside those in `protobuf.common`. Custom options need the first. */
const suppliedImports: Record<string, () => Promise<{ default: object }>> = {
  'google/protobuf/descriptor.proto': () => import('protobufjs/google/protobuf/descriptor.json'),
  'google/protobuf/source_context.proto': () => import('protobufjs/google/protobuf/source_context.json'),
  'google/protobuf/type.proto': () => import('protobufjs/google/protobuf/type.json'),
  'google/protobuf/api.proto': () => import('protobufjs/google/protobuf/api.json'),
}

/** `messages` are the file's own top-level messages, in the order of its text. */
export async function typesFromText(
  main: ProtoFile,
  findImport: FindImport,
): Promise<{ root: Root; messages: Type[] }> {
  const root = new protobuf.Root()
  const seen = new Set<string>()
  const isNew = (name: string) => !seen.has(name) && !!seen.add(name)

  async function addImportsOf(importer: string, { imports = [], weakImports = [] }: protobuf.IParserResult) {
    for (const path of [...imports, ...weakImports]) {
      const supplied = protobuf.common.get(path) ?? (await suppliedImports[path]?.())?.default
      const file = supplied ? undefined : await findImport(path)
      if (supplied && isNew(path)) addMissing(root, supplied)
      else if (file && isNew(file.name)) await addImportsOf(file.name, parse(file, root))
      else if (!supplied && !file && imports.includes(path))
        throw new Error(`${importer} imports "${path}", which was not found`)
    }
  }

  seen.add(main.name)
  const parsed = parse(main, root)
  const messages = root.define(parsed.package ?? []).nestedArray.filter((one) => one instanceof protobuf.Type)
  await addImportsOf(main.name, parsed)
  root.resolveAll()
  return { root, messages }
}

function parse({ name, text }: ProtoFile, root: Root) {
  try {
    return protobuf.parse(text.replace(/^\uFEFF/, ''), root, { keepCase: true })
  } catch (cause) {
    throw new Error(`${name}: ${messageOf(cause)}`, { cause })
  }
}

/** The supplied files repeat each other's types. */
function addMissing(root: Root, file: INamespace): void {
  const { google } = file.nested as { google: { nested: { protobuf: Required<INamespace> } } }
  const namespace = root.define('google.protobuf')
  const types = Object.entries(google.nested.protobuf.nested).filter(([name]) => !namespace.get(name))
  namespace.addJSON(Object.fromEntries(types))
}

/** `lookup` would also find a name by its last parts. */
export function definitionOf(root: Root, fullName: string) {
  const found = fullName === '' ? null : root.lookup(`.${fullName}`)
  return found?.fullName === `.${fullName}` ? found : undefined
}

/** Such a type is not a map of its fields in JSON, and an `Any` holds it under `value`. */
export function hasOwnJsonForm({ fullName }: Type): boolean {
  return /^\.google\.protobuf\.(Any|Duration|Timestamp|FieldMask|Struct|(List|Double|Float|U?Int(32|64)|Bool|String|Bytes)?Value)$/.test(
    fullName,
  )
}
