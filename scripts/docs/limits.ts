// Fills limits.template.md with the numbers that the source uses.
//   {{net/redirect MOST_REDIRECTS}}    a constant or property of that file. The end of its name gives the unit.
//   {{net/redirect /size=(\d+)m/}}     a number that stands inside a text or a call.
//   {{runtime.maxConcurrency maximum}} a keyword of a field in the workflow's schema.
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import ts from 'typescript'
import { definitions, schemas, spec } from '../../src/workflow/document.schema.js'
import { grouped } from './markdown.js'

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8')
const sourceOf = (file: string) => read(`../../src/${file}.ts`)

function constantIn(file: string, name: string): number {
  const found: string[] = []
  const visit = (node: ts.Node): void => {
    const declares =
      ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node) || ts.isPropertyDeclaration(node)
    if (declares && node.initializer && node.name.getText() === name) found.push(node.initializer.getText())
    node.forEachChild(visit)
  }
  visit(ts.createSourceFile(file, sourceOf(file), ts.ScriptTarget.Latest, true))
  if (found.length !== 1) throw new Error(`src/${file}.ts sets ${name} ${found.length} times, and not once`)
  return runInNewContext(found[0].replace(/\b[A-Z][A-Z_]+\b/g, (other) => String(constantIn(file, other))))
}

function keywordOf(path: string, keyword: string): unknown {
  const root = { properties: { ...spec.properties, ...definitions, secret: schemas.secretReference } }
  const fieldOf = (schema, key: string) => (schema.properties ?? schema.additionalProperties.properties)[key]
  return path.split('.').reduce(fieldOf, root)[keyword]
}

function scaled(value: number, units: [size: number, one: string, many?: string][]): string {
  const [size, one, many = one] = units.find(([size]) => value % size === 0) ?? units.at(-1)
  return `${grouped(value / size)} ${value === size ? one : many}`
}

const bytes = (value: number) =>
  scaled(value, [
    [2 ** 30, 'GiB'],
    [2 ** 20, 'MiB'],
    [2 ** 10, 'KiB'],
    [1, 'bytes'],
  ])

function duration(ms: number): string {
  if (ms < 1000) return `${ms} ms`
  if (ms <= 120_000) return `${ms / 1000} s`
  return scaled(ms, [
    [86_400_000, 'day', 'days'],
    [3_600_000, 'hour', 'hours'],
    [60_000, 'minute', 'minutes'],
    [1000, 's'],
  ])
}

function withUnit(value: number, name: string): string {
  if (/(MEBIBYTES|_MIB)$/.test(name)) return bytes(value * 2 ** 20)
  if (/bytes$/i.test(name)) return bytes(value)
  if (/seconds$/i.test(name)) return duration(value * 1000)
  return /(_MS|Ms)$/.test(name) ? duration(value) : grouped(value)
}

function fill(placeholder: string, place: string, name: string): string {
  const isField = !place.includes('/')
  const value = isField
    ? keywordOf(place, name)
    : name.startsWith('/')
      ? Number(new RegExp(name.slice(1, -1)).exec(sourceOf(place))?.[1])
      : constantIn(place, name)
  if (typeof value !== 'number' || !Number.isFinite(value)) throw new Error(`${placeholder} gives no number`)
  return withUnit(value, isField ? place : name)
}

export const limitsPage = () => read('limits.template.md').replace(/\{\{(\S+) (.+?)\}\}/g, fill)
