import { isMap, isScalar, Pair, parseDocument, Scalar, YAMLMap } from 'yaml'
import { isJsonObject, type Json, jsonEqual, type JsonObject, valueAt, withValueAt } from '../kernel/json.js'
import { configError } from '../kernel/operation-error.js'
import { parseYaml } from '../yaml/document.js'
import { brokerSettings } from './shapes/kafka.js'

type Rewrite = { path: string; before: Json; after: Json }

/** A config of version 1 or 2 as version 3, with its comments and its `${VARIABLES}` kept. */
export function migrated(text: string, value: JsonObject, major: number, file: string) {
  // The failsafe schema reads every scalar as text, so numbers are written back digit for digit.
  const document = parseDocument(text, { schema: 'failsafe' })
  const rewritten: Rewrite[] = []
  let expected: Json = value
  const replaceText = (path: string[], after: string) => {
    expected = withValueAt(expected, path, after)
    const parent = document.getIn(path.slice(0, -1))
    if (isMap(parent)) parent.set(path.at(-1), after)
  }

  replaceText(['version'], '3')
  const version = document.get('version', true)
  if (isScalar(version)) version.type = Scalar.QUOTE_DOUBLE

  const kafka = isJsonObject(value.kafka) ? value.kafka : {}
  for (const { path, prefix } of major === 1 ? predicatesIn(value) : []) {
    const before = valueAt(value, path)
    if (typeof before !== 'string' || before.trim() === '') continue
    replaceText(path, prefix + before)
    rewritten.push({ path: path.join('.'), before, after: prefix + before })
  }

  const settings = Object.entries(kafka).filter(([key]) => Object.hasOwn(brokerSettings, key))
  if (settings.length > 0) {
    const others = Object.entries(valueAt(expected, ['kafka']) ?? {}).filter(
      ([key]) => !Object.hasOwn(brokerSettings, key),
    )
    const clusters = { default: Object.fromEntries(settings) }
    expected = withValueAt(expected, ['kafka'], {
      clusters,
      default_cluster: 'default',
      ...Object.fromEntries(others),
    })
    moveIntoCluster(document.get('kafka'))
    rewritten.push(
      ...settings.map(([key]) => ({
        path: `kafka.${key}`,
        before: `kafka.${key}`,
        after: `kafka.clusters.default.${key}`,
      })),
    )
  }

  // A value that comes through an anchor is not where the edits above expect it.
  const result = document.toString({ lineWidth: 0, verifyAliasOrder: false })
  if (!readsAs(result, expected)) {
    throw configError(`${file} shares settings through YAML anchors, so it has to be migrated by hand`, {
      detail: { path: file },
    })
  }
  return { text: text.includes('\r\n') ? result.replace(/\r?\n/g, '\r\n') : result, rewritten }
}

/** Where version 1 has jq that reads only the content, and what leads there from the whole. */
function predicatesIn(config: JsonObject) {
  const inEach = (section: string[], field: string[], prefix: string) => {
    const entries = valueAt(config, section)
    const names = isJsonObject(entries) ? Object.keys(entries) : []
    return names.map((name) => ({ path: [...section, name, ...field], prefix }))
  }
  return [
    ...inEach(['kafka', 'patterns'], ['match'], '.value | '),
    ...inEach(['mocks', 'http', 'stubs'], ['match', 'jq'], '.body | '),
    ...inEach(['mocks', 'kafka', 'reactors'], ['match'], '.value | '),
  ]
}

function moveIntoCluster(kafka: unknown): void {
  if (!isMap(kafka)) return
  const isSetting = ({ key }: Pair) => Object.hasOwn(brokerSettings, String(key))
  const cluster = new YAMLMap()
  cluster.items = kafka.items.filter(isSetting)
  const clusters = new YAMLMap()
  clusters.add(new Pair(new Scalar('default'), cluster))
  kafka.items = [
    new Pair(new Scalar('clusters'), clusters),
    new Pair(new Scalar('default_cluster'), new Scalar('default')),
    ...kafka.items.filter((pair) => !isSetting(pair)),
  ]
}

function readsAs(text: string, expected: Json): boolean {
  try {
    return jsonEqual(parseYaml(text, '').value, expected)
  } catch {
    return false
  }
}
