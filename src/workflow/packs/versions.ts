import satisfies from 'semver/functions/satisfies.js'
import validRange from 'semver/ranges/valid.js'

/** The level of the workflow format that this program reads. A pack's `agentctl` range is tested against it. */
export const FORMAT_LEVEL = '0.3.0'

const comparator = /^(?<operator>[<>]=?|[=~^])?\s*(?<version>[\d*xX][\w.*+-]*)$/

/** Reads a requirement as Cargo does: commas mean "and", and a bare version means `^`. */
function rangeOf(requirement: string): string | null {
  const parts = requirement.split(',').map((part) => {
    const { operator, version } = comparator.exec(part.trim())?.groups ?? {}
    if (version === undefined) return 'unreadable'
    return (operator ?? (/(?:^|\.)[*xX](?:\.|$)/.test(version) ? '' : '^')) + version
  })
  return validRange(parts.join(' '))
}

/** Why `version` will not do, if it will not. `subject` has that version. */
export function mismatchOf(subject: string, version: string, requirement: string): string | undefined {
  const range = rangeOf(requirement)
  if (range === null) return `"${requirement}" is not a version requirement, such as "^1.2" or ">=1.2, <3"`
  return satisfies(version, range)
    ? undefined
    : `${subject} is ${version}, which does not meet "${requirement}"`
}
