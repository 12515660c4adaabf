import type { OutputShape } from '../../kernel/expect.js'
import { EVERY_ITEM, isJsonObject, type Json, valueAt } from '../../kernel/json.js'
import type { KeyPath } from '../../kernel/source.js'
import { pathText } from '../path.js'

/** A value that a matcher judges. */
export interface Subject {
  value: Json
  /** Such as `body.lines[2].price`. Empty for the whole output. */
  name: string
  /** Where it stands in the output, or where that stands from which it was worked out. */
  path: KeyPath
  /** It is a length, or what a selector found. */
  isDerived?: true
}

/** Where a path ends early. */
export interface Gap {
  parent: Subject
  segment: string | number
  /** The parent is of the right type, and lacks only the path's last segment. */
  isAbsent: boolean
}

export function childOf(parent: Subject, key: string | number, value: Json, shownKey = key): Subject {
  return { value, name: pathText([shownKey], parent.name), path: [...parent.path, key] }
}

/** The first item of a list that fits. */
export function itemOf(list: Subject, fits: (item: Subject) => boolean): Subject | undefined {
  if (!Array.isArray(list.value)) return undefined
  return list.value.map((item, index) => childOf(list, index, item)).find(fits)
}

export function partOf(subject: Subject, path: KeyPath): Subject {
  const value = valueAt(subject.value, path) ?? null
  return { ...subject, value, name: pathText(path, subject.name), path: [...subject.path, ...path] }
}

/** Each value that the path leads to, and each place where it ends early. */
export function follow(from: Subject, path: KeyPath, shape: OutputShape): (Subject | Gap)[] {
  const [segment, ...rest] = path
  if (segment === undefined) return [from]
  const { value } = from
  const gap = (isRightType: boolean) => [
    { parent: from, segment, isAbsent: isRightType && rest.length === 0 },
  ]
  if (Array.isArray(value)) {
    if (segment === EVERY_ITEM && value.length > 0)
      return value.flatMap((item, index) => follow(childOf(from, index, item), rest, shape))
    if (!/^-?\d+$/.test(String(segment))) return gap(false)
    const index = Number(segment) < 0 ? value.length + Number(segment) : Number(segment)
    const item = value[index]
    return item === undefined ? gap(true) : follow(childOf(from, index, item), rest, shape)
  }
  if (!isJsonObject(value) || typeof segment === 'number' || segment === EVERY_ITEM) return gap(false)
  const key = keyIn(from, segment, shape)
  const child = valueAt(value, [key])
  return child === undefined ? gap(true) : follow(childOf(from, key, child, segment), rest, shape)
}

/** The key of a map that a name stands for. */
export function keyIn({ value, path }: Subject, name: string, shape: OutputShape): string {
  if (!isJsonObject(value) || Object.hasOwn(value, name)) return name
  if (path.length === 0) return fieldOf(name, shape)
  const place = pathText(path.map((key) => (typeof key === 'number' ? EVERY_ITEM : key)))
  if (!shape.headers?.includes(place)) return name
  return Object.keys(value).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name
}

/** The field of the output that a path's first segment stands for. */
export function fieldOf(name: string, { aliases = {} }: OutputShape): string {
  return (Object.hasOwn(aliases, name) ? aliases[name] : undefined) ?? name
}
