import type { Dice } from '../support/dice.js'

export interface Secret {
  value: string
  /** The random parts of the value. No sink may hold a piece of one. */
  cores: string[]
}

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789']
/** A piece this long is a leak, and does not turn up by chance. */
const PIECE_LENGTH = 8

export const base64 = (text: string) => Buffer.from(text).toString('base64')
const base64url = (data: object) => Buffer.from(JSON.stringify(data)).toString('base64url')

export function randomText(dice: Dice, length: number): string {
  return Array.from({ length }, () => dice.pick(ALPHABET)).join('')
}

/** Nothing about it says that it is a secret, and JSON and URLs both have to escape it. */
export function shapelessSecret(dice: Dice): Secret {
  const cores = [randomText(dice, 14), randomText(dice, 14)]
  return { value: cores.join(dice.pick(['"/+', '\\&=', '+"?'])), cores }
}

// Prefixes are joined here, so that no scanner takes this file for a leak.
const armour = (edge: string) => `-----${edge} ${['PRIVATE', 'KEY'].join(' ')}-----`
const shapes: [length: number, around: (core: string) => string][] = [
  [43, (core) => [base64url({ alg: 'HS256', typ: 'JWT' }), base64url({ sub: 'tester' }), core].join('.')],
  [36, (core) => ['ghp', core].join('_')],
  [36, (core) => ['npm', core].join('_')],
  [24, (core) => ['sk', 'live', core].join('_')],
  [24, (core) => ['https://hooks.slack.com', 'services', 'T0AAAAAAA', 'B0AAAAAAAAA', core].join('/')],
  [20, (core) => `postgres://app:${core}@db.invalid/shop`],
  [20, (core) => `Server=db.invalid;User Id=app;${'Password'}=${core};`],
  [128, (core) => [armour('BEGIN'), core.slice(0, 64), core.slice(64), armour('END')].join('\n')],
]

/** One that its shape gives away. Consecutive numbers give different shapes. */
export function shapedSecret(dice: Dice, number: number): Secret {
  const [length, around] = shapes[number % shapes.length]
  const core = randomText(dice, length)
  return { value: around(core), cores: [core] }
}

/** How a program may give a value back. `chunks` is split by whoever sends it. */
export const forms = {
  plain: (value: string) => value,
  json: (value: string) => JSON.stringify({ said: value }),
  url: (value: string) => `/next?said=${encodeURIComponent(value)}`,
  base64: (value: string) => base64(`${'user:'.slice(value.charCodeAt(value.length - 5) % 3)}${value}`),
  colours: (value: string) => value.replace(/(\w{5})(\w{2})(?=\w{5})/g, '$1\x1b[01;31m\x1b[K$2\x1b[m\x1b[K'),
  chunks: (value: string) => value,
  // Wherever a long text is shortened, the cut is likely to fall inside a copy.
  cut: (value: string) => `${value} `.repeat(value.includes('\n') ? 1 : 40),
}
export const inChunks = (text: string) => text.match(/.{1,17}/gs)!
export type Form = keyof typeof forms
export const formNames = Object.keys(forms) as Form[]

/** Gives a search for the names of the secrets of which a text holds a piece: plain, coloured or in Base64. */
export function searchFor(secrets: Record<string, Secret>): (text: string) => string[] {
  const owners = new Map<string, string>()
  for (const [name, { cores }] of Object.entries(secrets)) {
    const encoded = cores.flatMap((core) => [0, 1, 2].map((skip) => base64(core.slice(skip)).slice(0, -4)))
    for (const text of [...cores, ...encoded]) for (const piece of piecesOf(text)) owners.set(piece, name)
  }
  return (text) => {
    const plain = text.replace(/(?:\p{Cc}|\\+u001b|\\+x1b|␛|�)\[[\d;]*[mK]/gu, '')
    const words = new Set(plain.match(new RegExp(`[\\w+/]{${PIECE_LENGTH},}`, 'g')))
    return [...new Set([...words].flatMap(piecesOf).flatMap((piece) => owners.get(piece) ?? []))].sort()
  }
}

function piecesOf(text: string): string[] {
  return Array.from({ length: text.length - PIECE_LENGTH + 1 }, (_, at) => text.slice(at, at + PIECE_LENGTH))
}
