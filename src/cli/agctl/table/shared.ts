import type { Flag } from '../../syntax/command.js'

/** They may stand anywhere on the line. */
export const rootFlags: Record<string, Flag> = {
  config: { type: 'text', shown: 'FILE', help: 'the config, in place of the nearest agctl.yaml' },
  overlay: { type: 'list', shown: 'FILE', help: 'a file to merge over the config' },
  'env-file': { type: 'text', shown: 'FILE', help: 'variables, in place of the .env beside the config' },
  'no-template-vars': { type: 'switch', help: 'leave {{uuid}} and other generator tokens as they are' },
  help: { type: 'switch', short: 'h', help: 'show help' },
  version: { type: 'switch', help: 'show the version' },
}
