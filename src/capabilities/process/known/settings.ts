// The inherited variables that change what a command does to the world.
import type { Environment } from '../../../kernel/capability.js'
import { sha256 } from '../../../kernel/digest.js'
import { isCredentialName } from '../../../secrets/names.js'

const dryRun = /dry[_-]?run/i
const toolSettings = [
  { tool: /\b(?:p?npm|p?npx|yarn|changeset|lerna)\b/, setting: /^NPM_CONFIG_/i },
  { tool: /\btwine\b/, setting: /^TWINE_/ },
  { tool: /\b(?:terraform|tofu|terragrunt)\b/, setting: /^TF_/ },
]
/** These describe the machine or the log, and may differ in each attempt. `npx` sets many of them by itself. */
const incidental = new RegExp(
  `^(?:${[
    'NPM_CONFIG_(?:(?:user|global)config|cache|(?:local_|global_)?prefix|store_dir|user_agent|npm_version|node_gyp)',
    'NPM_CONFIG_(?:init[_.]module|(?:no|https_)?proxy|cafile|yes|call|package|loglevel|color|progress|fund|audit)',
    'NPM_CONFIG_update_notifier|TWINE_(?:CERT|NON_INTERACTIVE)',
    'TF_(?:LOG.*|PLUGIN_CACHE_DIR|DATA_DIR|CLI_CONFIG_FILE|IN_AUTOMATION|INPUT|BUILD)',
  ].join('|')})$`,
  'i',
)
/** Terraform takes secrets under any name, so the record has only a digest of these. */
const mayBeSecret = /^TF_(?:VAR_|CLI_ARGS)/

/** A tool counts wherever the words name it, so also on one line of a longer script. */
export function settingsOf(words: string[], inherited: Environment): Record<string, string> {
  const text = words.join(' ')
  const patterns = [
    dryRun,
    ...toolSettings.filter(({ tool }) => tool.test(text)).map(({ setting }) => setting),
  ]
  const isSetting = (name: string) =>
    patterns.some((pattern) => pattern.test(name)) && !incidental.test(name) && !isCredentialName(name)
  return Object.fromEntries(
    Object.entries(inherited)
      .filter(([name]) => isSetting(name))
      .map(([name, value = '']) => [name, mayBeSecret.test(name) ? `sha256:${sha256(value)}` : value]),
  )
}
