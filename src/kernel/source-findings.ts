import type { JsonSchema } from './schema.js'

export const ANNOTATE = 'annotate'

/** What some task has to say about a source file, as `annotate` gives it out. */
export type SourceFinding = {
  /** Relative to the working directory. */
  file: string
  /** Absent if it is about the whole file. */
  line?: number
  /** Only if it is after `line`. */
  endLine?: number
  level: 'error' | 'warning' | 'notice'
  message: string
  /** What should replace the lines. */
  suggestion?: string
}

export function placeOfFinding({ file, line, endLine }: SourceFinding): string {
  return file + (line ? `:${line}` : '') + (endLine ? `-${endLine}` : '')
}

// It has no bounds, since some vendors' structured output refuses them.
const properties = {
  file: { type: 'string', description: 'The path of the file, from the working directory.' },
  line: {
    type: ['integer', 'null'],
    description: 'The line in the file as it is now, counted from 1. Null for the whole file.',
  },
  endLine: {
    type: ['integer', 'null'],
    description: 'The last line, if it is about several. Otherwise null.',
  },
  level: { type: 'string', enum: ['error', 'warning', 'notice'], description: 'An error fails the check.' },
  message: { type: 'string', description: 'What is wrong and why, in Markdown.' },
  suggestion: {
    type: ['string', 'null'],
    description: 'The exact code to replace those whole lines, with its indentation and no fence. Or null.',
  },
}

export function findingsSchema(required: string[]): JsonSchema {
  return {
    type: 'array',
    description: 'What was found. Empty if all is well.',
    items: { type: 'object', additionalProperties: false, required, properties },
  }
}

/** What `structuredOutput: findings` stands for. A strict mode wants every property to be required. */
export const findingsOutput: JsonSchema = {
  type: 'object',
  additionalProperties: false,
  required: ['findings'],
  properties: { findings: findingsSchema(Object.keys(properties)) },
}
