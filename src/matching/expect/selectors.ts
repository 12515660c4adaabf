import { messageOf } from '../../kernel/errors.js'
import type { Json } from '../../kernel/json.js'
import type { KeyPath } from '../../kernel/source.js'
import type { Language } from './language.js'
import { having, type Matcher, type Mismatch, nameOf, type Show, typed, unmet } from './mismatch.js'
import type { Subject } from './subject.js'

export type LanguageName = 'xpath' | 'css'

export async function languageOf(name: LanguageName): Promise<Language> {
  return name === 'xpath' ? (await import('./xpath.js')).xpath : (await import('./css.js')).css
}

export function selecting(language: Language, selectors: [string, Matcher][], at: KeyPath): Matcher {
  const isDocument = () => `be ${language.format}`
  return {
    wish: (show, subject) =>
      selectors.map(([selector, inner]) => having(selector, inner.wish(show, subject))).join(' and '),
    test(subject) {
      if (typeof subject.value !== 'string') return [unmet(at, subject, isDocument, { isMisfit: true })]
      let select
      try {
        select = language.open(subject.value)
      } catch (error) {
        return [unmet(at, subject, isDocument, { isMisfit: true, note: ` (${messageOf(error)})` })]
      }
      return selectors.flatMap(([selector, inner]) =>
        judged(subject, selector, select, inner, [...at, selector]),
      )
    },
  }
}

function judged(
  subject: Subject,
  selector: string,
  select: (selector: string) => Json[],
  inner: Matcher,
  at: KeyPath,
): Mismatch[] {
  const misfit = (problem: string) => {
    const message = (show: Show) =>
      `${selector} ${problem}, and ${nameOf(subject)} is ${typed(show.actual(subject), subject.value)}`
    return [{ at, subject, isMisfit: true, message }]
  }
  let found
  try {
    found = select(selector)
  } catch (error) {
    return misfit(`cannot be evaluated (${messageOf(error)})`)
  }
  if (found.length === 0) return inner.wantsAbsence ? [] : misfit('finds nothing')
  return found.flatMap((value, index) => {
    const which = found.length > 1 ? ` (${index + 1} of ${found.length})` : ''
    return inner.test({
      ...subject,
      value,
      name: `${selector}${which} in ${nameOf(subject)}`,
      isDerived: true,
    })
  })
}
