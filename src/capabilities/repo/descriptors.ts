import type { CapabilityDescriptor } from '../../kernel/capability.js'
import type { JsonSchema } from '../../kernel/schema.js'
import { fields } from '../builtins/descriptors.js'
import { readTraits } from '../builtins/traits.js'

const text = (description: string): JsonSchema => ({ type: 'string', maxLength: 4096, description })
const flag = (description: string): JsonSchema => ({ type: 'boolean', description })
const count = (minimum: number, maximum: number, description: string): JsonSchema => ({
  type: 'integer',
  minimum,
  maximum,
  description,
})
const position = (minimum: number, description: string) => count(minimum, 1e9, description)

const path = text('Only this folder or file, relative to the working directory.')
const glob = text('Only files that match, at any depth below path, such as *.ts. It knows *, **, ? and [].')

function repoKind(
  kind: string,
): Pick<CapabilityDescriptor, 'kind' | 'policyName' | 'traits' | 'predictability'> {
  return { kind, policyName: kind, traits: readTraits, predictability: 'requires_execution' }
}

export const repoDescriptors: CapabilityDescriptor[] = [
  {
    ...repoKind('repo.list'),
    description: 'Lists the files that git tracks.',
    output: { fields: ['files', 'total', 'folders', 'leftOut'] },
    inputSchema: fields([], {
      path,
      glob,
      offset: position(0, 'How many files to skip.'),
      limit: count(1, 2000, 'The most files to give. Default: 200.'),
    }),
    load: async () => (await import('./list.js')).list,
  },
  {
    ...repoKind('repo.search'),
    description: 'Finds the lines that match a pattern in the text files that git tracks.',
    output: { fields: ['matches', 'total', 'leftOut'] },
    inputSchema: fields(['pattern'], {
      pattern: {
        ...text('A POSIX extended regular expression, as for grep -E. Write [0-9] for a digit.'),
        minLength: 1,
      },
      literal: flag('Take the pattern as plain text.'),
      ignoreCase: flag('Let capital and small letters match each other.'),
      path,
      glob,
      limit: count(1, 500, 'The most lines to give. Default: 50.'),
    }),
    load: async () => (await import('./search.js')).search,
  },
  {
    ...repoKind('repo.read'),
    description: 'Reads lines of a text file that git tracks. Each line starts with its number and a colon.',
    output: { fields: ['file', 'text', 'startLine', 'endLine', 'totalLines', 'leftOut'] },
    inputSchema: fields(['path'], {
      path: { ...text('The file, relative to the working directory.'), minLength: 1 },
      startLine: position(1, 'The first line. Default: 1.'),
      endLine: position(1, 'The last line. Default: 400 lines in all.'),
    }),
    load: async () => (await import('./read.js')).read,
  },
  {
    ...repoKind('repo.diff'),
    description:
      'Shows what the pull request or branch changes. Added (+) and unchanged lines start with their number in the new file: cite that. Removed (-) lines have none.',
    output: { fields: ['base', 'head', 'files', 'total', 'text', 'leftOut'] },
    inputSchema: fields([], {
      base: text('The branch, tag or commit to compare with. Leave it out on a pull request.'),
      path,
      offset: position(0, 'To go on after a result that left something out: the number that it names.'),
      maxCharacters: count(4000, 200_000, 'The most text to give. Default: 60000.'),
    }),
    load: async () => (await import('./diff.js')).diff,
  },
]
