// The operators that hold other matchers.
import type { OutputShape } from '../../kernel/expect.js'
import { isJsonObject } from '../../kernel/json.js'
import type { KeyPath } from '../../kernel/source.js'
import { pathText } from '../path.js'
import { having, type Matcher, type Mismatch, missing, nameOf, type Show, typed, unmet } from './mismatch.js'
import { childOf, follow, itemOf, partOf } from './subject.js'

export function allOf(matchers: Matcher[]): Matcher {
  return {
    wish: (show, subject) => matchers.map((matcher) => matcher.wish(show, subject)).join(' and '),
    test: (subject) => matchers.flatMap((matcher) => matcher.test(subject)),
    witness: (subject) => matchers.map((matcher) => matcher.witness?.(subject)).find(Boolean),
    wantsAbsence: matchers.every(({ wantsAbsence }) => wantsAbsence),
  }
}

/** One entry of `expect` or of `where`. */
export function atPath(path: KeyPath, inner: Matcher, at: KeyPath, shape: OutputShape): Matcher {
  return {
    wish: (show, subject) => having(pathText(path), inner.wish(show, partOf(subject, path))),
    test: (subject) =>
      follow(subject, path, shape).flatMap((found) => {
        if ('value' in found) return inner.test(found)
        return found.isAbsent && inner.wantsAbsence ? [] : missing(at, found)
      }),
  }
}

export function not(inner: Matcher, at: KeyPath): Matcher {
  const wish: Matcher['wish'] = (show, subject) => `not ${inner.wish(show, subject)}`
  return {
    wish,
    test(subject) {
      const mismatches = inner.test(subject)
      if (mismatches.length === 0) {
        const message = (show: Show) => {
          const item = inner.witness?.(subject)
          const shown = typed(show.actual(item ?? subject), (item ?? subject).value)
          return `${nameOf(subject)} should ${wish(show, subject)}, but ${item ? `${item.name} ` : ''}is ${shown}`
        }
        return [{ at, subject, isMisfit: false, message }]
      }
      return mismatches
        .filter(({ isMisfit }) => isMisfit)
        .map((misfit) => ({
          ...misfit,
          expected: undefined,
          message: (show) =>
            `"not" cannot judge ${nameOf(subject)}, for a missing path or a wrong type: ${misfit.message(show)}`,
        }))
    },
  }
}

export function length(inner: Matcher, at: KeyPath): Matcher {
  return {
    wish: (show, subject) => having('its length', inner.wish(show, { ...subject, isDerived: true })),
    test(subject) {
      const { value, path } = subject
      const parts =
        typeof value === 'string' ? Array.from(value) : isJsonObject(value) ? Object.keys(value) : value
      if (!Array.isArray(parts))
        return [unmet(at, subject, () => 'be a list, a map or a text, to have a length', { isMisfit: true })]
      return inner.test({
        value: parts.length,
        name: `the length of ${nameOf(subject)}`,
        path,
        isDerived: true,
      })
    },
  }
}

export function some(inner: Matcher, at: KeyPath): Matcher {
  const wish: Matcher['wish'] = (show, subject) => `have an item that would ${inner.wish(show, subject)}`
  return {
    wish,
    witness: (subject) => itemOf(subject, (item) => inner.test(item).length === 0),
    test(subject) {
      const items = subject.value
      if (!Array.isArray(items))
        return [unmet(at, subject, () => 'be a list, for "some"', { isMisfit: true })]
      let nearest: Mismatch[] | undefined
      let misfit: Mismatch | undefined
      for (const [index, item] of items.entries()) {
        const mismatches = inner.test(childOf(subject, index, item))
        if (mismatches.length === 0) return []
        if (!nearest || mismatches.length < nearest.length) nearest = mismatches
        misfit ??= mismatches.find(({ isMisfit }) => isMisfit)
      }
      if (!nearest) return [unmet(at, subject, wish)]
      const reasons = [...new Set([...nearest, ...(misfit ? [misfit] : [])])]
      const message = (show: Show) =>
        `no item of ${nameOf(subject)} fits (it has ${items.length}). The nearest: ${reasons.map((one) => one.message(show)).join('; ')}`
      return [{ at, subject, isMisfit: misfit !== undefined, message }]
    },
  }
}
