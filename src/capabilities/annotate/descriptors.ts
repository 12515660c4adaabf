import type { CapabilityDescriptor } from '../../kernel/capability.js'
import { ANNOTATE, findingsSchema } from '../../kernel/source-findings.js'
import { fields } from '../builtins/descriptors.js'

export const annotateDescriptor: CapabilityDescriptor = {
  kind: ANNOTATE,
  description: 'Puts findings on source lines, and fails if one has the level error.',
  output: { fields: ['findings', 'errors', 'warnings', 'notices', 'comment'] },
  inputSchema: fields(['findings'], {
    findings: findingsSchema(['file', 'message']),
    comment: { type: 'boolean', description: 'The Action also posts them as a review of the pull request.' },
  }),
  predictability: 'fully_predictable',
  asserts: true,
  load: async () => (await import('./annotate.js')).annotate,
}
