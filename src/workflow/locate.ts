import type { KeyPath, Origin, SourceSpan } from '../kernel/source.js'
import type { YamlDocument } from '../kernel/yaml.js'

const parsed = new WeakMap<object, Map<string, YamlDocument>>()

/** The line of `at` inside `origin`, or of its nearest ancestor that is written. */
export async function locate(
  sources: Readonly<Record<string, string>>,
  { file, path }: Origin,
  at: KeyPath = [],
): Promise<SourceSpan | undefined> {
  const text = Object.hasOwn(sources, file) ? sources[file] : undefined
  if (text === undefined) return undefined
  const { parseYaml } = await import('../kernel/yaml.js')
  const documents = parsed.get(sources) ?? new Map<string, YamlDocument>()
  parsed.set(sources, documents)
  const document = documents.get(file) ?? parseYaml(text, file)
  documents.set(file, document)
  return document.locate([...path, ...at])
}
