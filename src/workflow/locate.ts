import type { KeyPath, Origin, SourceSpan } from '../kernel/source.js'
import type { YamlDocument } from '../yaml/document.js'

type Sources = Readonly<Record<string, string>>
type Documents = Map<string, YamlDocument>

const parsed = new WeakMap<Sources, Documents>()
const compiled = new WeakMap<Sources, WeakRef<Documents>>()

/** Spares the first failure a second parse, without keeping the trees for a run in which nothing fails. */
export function offerDocuments(sources: Sources, documents: Documents): void {
  compiled.set(sources, new WeakRef(documents))
}

/** The line of `at` inside `origin`, or of its nearest ancestor that is written. */
export async function locate(
  sources: Sources,
  { file, path }: Origin,
  at: KeyPath = [],
): Promise<SourceSpan | undefined> {
  const text = Object.hasOwn(sources, file) ? sources[file] : undefined
  if (text === undefined) return undefined
  const documents = parsed.get(sources) ?? compiled.get(sources)?.deref() ?? new Map<string, YamlDocument>()
  parsed.set(sources, documents)
  const document = documents.get(file) ?? (await import('../yaml/document.js')).parseYaml(text, file)
  documents.set(file, document)
  return document.locate([...path, ...at])
}
