import { AgentctlError } from './errors.js'
import { readExactly, type YamlDocument } from './yaml-exact.js'
import { readQuickly } from './yaml-quick.js'

export type { YamlDocument }

const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024

/** Reads one YAML 1.2 document with merge keys. An empty one is `null`. */
export function parseYaml(source: string, file: string): YamlDocument {
  if (Buffer.byteLength(source) > MAX_DOCUMENT_BYTES) {
    const message = `${file} is larger than 4 MiB, the limit for one document`
    throw new AgentctlError('usage', message, {
      diagnostics: [{ code: 'yaml_syntax', severity: 'error', message }],
    })
  }
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  const value = readQuickly(text)
  if (value === undefined) return readExactly(text, file)
  let exact: YamlDocument | undefined
  return {
    value,
    locate: (path) => (exact ??= readExactly(text, file)).locate(path),
    textAt: () => undefined,
  }
}
