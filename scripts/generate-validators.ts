// Precompiles the `schemas` of every `NAME.schema.ts` into `NAME.validators.cjs` beside it.
// Compiling a schema at run time costs about ten times as much as loading this output.
import { writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Ajv } from 'ajv'
import standalone from 'ajv/dist/standalone/index.js'
import { globSync } from 'tinyglobby'

const source = join(import.meta.dirname, '..', 'src')
const requested = process.argv.slice(2)

const annotations = ['description', 'default', 'examples']
const mapsOfSchemas = ['properties', 'definitions']
const LARGEST_INLINED = 400

/**
 * The same rules, without the notes that ajv would copy into its output. Each large field gets a function of its
 * own, because V8 compiles only the functions that a file's keys lead to.
 */
function leanSchema(root: object): object {
  const hoisted = {}
  function hoist(field) {
    if (JSON.stringify(field).length <= LARGEST_INLINED) return field
    const name = `field${Object.keys(hoisted).length}`
    hoisted[name] = field
    return { $ref: `#/definitions/${name}` }
  }
  function lean(schema, keyword = '') {
    if (typeof schema !== 'object' || schema === null || ['enum', 'const'].includes(keyword)) return schema
    if (Array.isArray(schema)) return schema.map((item) => lean(item))
    const entries = Object.entries(schema)
    if (mapsOfSchemas.includes(keyword)) {
      return Object.fromEntries(
        entries.map(([name, field]) => [name, keyword === 'properties' ? hoist(lean(field)) : lean(field)]),
      )
    }
    return Object.fromEntries(
      entries.filter(([key]) => !annotations.includes(key)).map(([key, value]) => [key, lean(value, key)]),
    )
  }
  const schema = lean(root)
  return { ...schema, definitions: { ...schema.definitions, ...hoisted } }
}

for (const file of requested.length > 0
  ? requested
  : globSync('**/*.schema.ts', { cwd: source, absolute: true })) {
  const { schemas } = await import(pathToFileURL(file).href)
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    strictTypes: false,
    inlineRefs: false,
    messages: true,
    code: { source: true, lines: true },
  })
  const names = Object.keys(schemas)
  for (const name of names) ajv.addSchema(leanSchema(schemas[name]), name)

  const stem = file.replace(/\.schema\.ts$/, '')
  const kernelSchema = relative(dirname(file), join(source, 'kernel', 'schema.js')).replaceAll('\\', '/')
  writeFileSync(
    `${stem}.validators.cjs`,
    standalone(ajv, Object.fromEntries(names.map((name) => [name, name]))),
  )
  writeFileSync(
    `${stem}.validators.d.cts`,
    `import type { Validator } from '${kernelSchema}'
import type { schemas } from './${basename(stem)}.schema.js'
declare const validators: Record<keyof typeof schemas, Validator>
export = validators
`,
  )
}
