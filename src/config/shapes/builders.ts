import type { Json } from '../../kernel/json.js'

/** The part of JSON Schema that describes `agctl.yaml`. */
export type Shape = {
  description: string
  type?: 'string' | 'integer' | 'boolean' | 'array' | 'object' | ['string', 'array']
  properties?: Record<string, Shape>
  additionalProperties?: Shape | false
  required?: string[]
  items?: Shape
  enum?: string[]
  minimum?: number
  maximum?: number
  default?: Json
}

export const text = (description: string, more?: Partial<Shape>): Shape => ({
  description,
  type: 'string',
  ...more,
})
export const flag = (description: string): Shape => ({ description, type: 'boolean', default: false })
export const seconds = (description: string): Shape => ({
  description,
  type: 'integer',
  minimum: 1,
  maximum: 86_400,
})

export function fields(
  description: string,
  properties: Record<string, Shape>,
  required: string[] = [],
): Shape {
  return { description, type: 'object', properties, required, additionalProperties: false }
}

export function section(description: string, properties: Record<string, Shape>): Shape {
  return { ...fields(description, properties), default: {} }
}

export function mapOf(entry: Shape): Shape {
  return {
    description: `By name: ${entry.description}`,
    type: 'object',
    additionalProperties: entry,
    default: {},
  }
}

export const description = text('what it is for, as "agctl discover" shows it')

export const textsByName = (description: string, entry: string): Shape => ({
  description,
  type: 'object',
  additionalProperties: text(entry),
})

export function shapeOfKey({ properties, additionalProperties }: Shape, key: string): Shape | undefined {
  if (properties) return Object.hasOwn(properties, key) ? properties[key] : undefined
  return additionalProperties || undefined
}
