// The two files that users write: a workflow and agctl.yaml.
import { configSchema } from '../../src/config/shape.js'
import { definitions, envelope, schemas, spec } from '../../src/workflow/document.schema.js'
import { fieldList, hasFields, type Schema } from './fields.js'
import { blocks, code, contents, sentence } from './markdown.js'

type Section = [title: string, schema: Schema]

/** A field that has fields of its own gets a section, and the others stay together. */
function sectionsOf(title: string, schema: Schema): Section[] {
  const fields = Object.entries(schema.properties ?? {})
  const plain = Object.fromEntries(fields.filter(([, field]) => !hasFields(field)))
  return [
    [title, { ...schema, properties: plain }],
    ...fields.filter(([, field]) => hasFields(field)).map(([name, field]): Section => [code(name), field]),
  ]
}

function pageOf(title: string, lead: string, sections: Section[]): string {
  return blocks(
    `# ${title}`,
    lead,
    contents(sections.map(([name]) => name)),
    ...sections.flatMap(([name, schema]) => [
      `## ${name}`,
      schema.description?.includes(' ') && sentence(schema.description),
      schema.items && 'Each item of the list has these fields:',
      schema.additionalProperties && 'You choose the names. Each entry has these fields:',
      fieldList(schema),
    ]),
  )
}

export function workflowPage(): string {
  const [top, ...rest] = sectionsOf('The top level', spec)
  const around = { ...envelope.properties, spec: { type: 'object', description: 'The top level, as above.' } }
  return pageOf(
    'Workflow fields',
    'Every field of a workflow file. [The language](../reference/language.md) explains how they work together, and ' +
      '[Kinds](kinds.md) lists what `uses` and `with` take. `agentctl schema` prints all this for an editor.',
    [
      top,
      ['A task', definitions.task],
      ['Retry settings', definitions.retry],
      ['A secret reference', schemas.secretReference],
      ...rest,
      ['`providerOptions` for OpenAI and Azure', schemas.openaiOptions],
      ['`providerOptions` for Anthropic', schemas.anthropicOptions],
      ['`providerOptions` for the fake provider', schemas.fakeOptions],
      ['The optional envelope', { ...envelope, properties: around }],
    ],
  )
}

export function configPage(): string {
  return pageOf(
    'Fields of agctl.yaml',
    'Every field of the config. [agctl](../reference/agctl.md) says how the file is found and merged.',
    sectionsOf('The top level', configSchema),
  )
}
