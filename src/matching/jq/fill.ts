import { jsonOrText, stringifyJson } from '../../kernel/json.js'
import type { Splice } from '../../kernel/template.js'
import { asText, type Bindings, paramValue, placeholder, wellFormed } from '../params.js'

const token = new RegExp(String.raw`${placeholder.source}|\\[^]|["()#\n]`, 'g')

/**
 * Fills the placeholders of a jq program so that no value can become code. Inside a string a value is that
 * string's text. Elsewhere it is one literal: the JSON value that it spells, else a string.
 */
export function fillJq(source: string, { params, generators }: Bindings): string {
  const open: string[] = []
  return source.replace(token, (text, name: string | undefined) => {
    const place = open.at(-1)
    if (!text.startsWith('{')) {
      follow(open, text)
      return text
    }
    if (place === '#') return text
    const value = name === undefined ? generators.valueOf(text) : asText(paramValue(name, params))
    return fitted(value, place)
  })
}

/** The same for a workflow's placeholder. */
export const spliceJq: Splice = (value, before) => {
  const open: string[] = []
  for (const [text] of before.matchAll(token)) follow(open, text)
  return fitted(value, open.at(-1))
}

function fitted(value: string, place: string | undefined): string {
  return place === '"' ? literal(value).slice(1, -1) : `(${stringifyJson(jsonOrText(wellFormed(value)))})`
}

/** Keeps `open` as the strings, brackets and comment that enclose what comes after `text`. */
function follow(open: string[], text: string): void {
  const place = open.at(-1)
  if (place === '#') {
    if (text === '\n') open.pop()
  } else if (place === '"') {
    if (text === '"') open.pop()
    else if (text === '\\(') open.push('(')
  } else if (text === ')') open.pop()
  else if (text === '"' || text === '(' || text === '#') open.push(text)
}

function literal(text: string): string {
  return JSON.stringify(wellFormed(text))
}
