// Which forms of the known commands have a probe. One with an option that is not listed here has none.
import type { Look } from '../probes/lookout.js'
import type { Knowledge } from './knowledge.js'
import { type Grammar, type Options, readOptions } from './options.js'

function probed(
  grammar: Grammar,
  fits: (operands: string[]) => boolean,
  load: () => Promise<(options: Options) => Look>,
): (args: string[]) => Pick<Knowledge, 'probe'> {
  return (args) => {
    const options = readOptions(args, grammar)
    return options && fits(options.operands) ? { probe: async () => (await load())(options) } : {}
  }
}

const oneTarget = (operands: string[]) => operands[0] === 'publish' && operands.length <= 2

export const npmProbe = probed(
  {
    withValue:
      /^(?:-w|--(?:workspace|tag|access|otp|loglevel|provenance-file|(?:@[^:]+:)?registry|scope|userconfig|globalconfig|\/\/.*))$/,
    flags:
      /^(?:-(?:ws|[sqdf])|--(?:ws|workspaces|include-workspace-root|(?:no-)?(?:provenance|ignore-scripts|foreground-scripts|git-checks|color)|json|silent|quiet|verbose|force|dry-run|no-dry-run))$/,
  },
  oneTarget,
  async () => (await import('../probes/npm.js')).npmPublish,
)

export const pnpmProbe = probed(
  {
    withValue: /^(?:-C|--(?:dir|tag|access|otp|registry|publish-branch|loglevel))$/,
    flags: /^--(?:(?:no-)?(?:git-checks|provenance)|ignore-scripts|json|force|silent|dry-run)$/,
  },
  oneTarget,
  async () => (await import('../probes/pnpm.js')).pnpmPublish,
)

/** Not with `--new-version`, `--patch` and their like, which also commit and tag. */
export const yarnProbe = probed(
  {
    withValue: /^--(?:tag|access|otp|registry)$/,
    flags: /^--(?:non-interactive|no-git-tag-version|ignore-scripts|verbose|silent|frozen-lockfile)$/,
  },
  oneTarget,
  async () => (await import('../probes/yarn.js')).yarnPublish,
)

export const yarnNpmProbe = probed(
  { withValue: /^--(?:tag|access|otp)$/, flags: /^--(?:provenance|json)$/ },
  (operands) => operands.join(' ') === 'npm publish',
  async () => (await import('../probes/yarn.js')).yarnNpmPublish,
)

export const twineProbe = probed(
  {
    withValue:
      /^(?:-[rupci]|--(?:repository(?:-url)?|username|password|comment|config-file|cert|client-cert|identity|sign-with))$/,
    flags: /^(?:-s|--(?:sign|attestations|non-interactive|verbose|disable-progress-bar))$/,
  },
  (operands) => operands.length > 1,
  async () => (await import('../probes/twine.js')).twineUpload,
)

/** Not with `--draft`: a draft looks the same whether or not gh had finished, and several can share a tag. */
export const ghProbe = probed(
  {
    withValue: /^(?:-[RtnF]|--(?:repo|title|notes(?:-file|-start-tag)?|target|discussion-category))$/,
    flags: /^(?:-p|--(?:prerelease|latest|generate-notes|notes-from-tag|verify-tag|fail-on-no-commits))$/,
  },
  ([group, verb, tag]) => group === 'release' && (verb === 'create' || verb === 'new') && tag !== undefined,
  async () => (await import('../probes/gh-release.js')).ghReleaseCreate,
)
