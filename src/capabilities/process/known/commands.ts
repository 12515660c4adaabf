import { curlFiles } from './curl.js'
import { gitPush } from './git-push.js'
import type { Knowledge } from './knowledge.js'
import { publishMayMakeRefs } from './package-scripts.js'
import { ghProbe, npmProbe, pnpmProbe, twineProbe, yarnNpmProbe, yarnProbe } from './probes.js'

/** `undefined` if the arguments are not those of a known command. `cwd` is absolute. */
type Recognise = (args: string[], cwd: string) => Knowledge | undefined

const skipsIf = (skips: boolean): Knowledge => (skips ? { repeat: 'skips-existing' } : {})

/** Options of npm and pnpm whose value may stand before the command. */
const takesValue =
  /^(?:-[wCF]|--(?:workspace|prefix|dir|filter|registry|tag|access|loglevel|userconfig|cwd))$/

function commandIn(args: string[]): string | undefined {
  return args.find((word, i) => !word.startsWith('-') && !takesValue.test(args[i - 1] ?? ''))
}

function packagePublish(cwd: string): Knowledge {
  return { alsoNames: ['**/package.json'], makesRefs: publishMayMakeRefs(cwd), usesOidc: true }
}

function pythonPublish(command: RegExp): Recognise {
  return (args) =>
    command.test(args[0] ?? '')
      ? { makesRefs: false, ...skipsIf(args.includes('--skip-existing')) }
      : undefined
}

/** The commands of gh that use the API alone. Others, such as `pr create`, push or check out. */
const ghApiCommands =
  /^(?:api|release|workflow|run|secret|variable|label|gist|cache|issue (?!develop)|pr (?:comment|edit|review|ready) )/

export const knownCommands: Partial<Record<string, Recognise>> = {
  curl(args) {
    return { readsOnly: curlFiles(args), makesRefs: false }
  },

  gh(args) {
    if (!ghApiCommands.test(args.join(' '))) return undefined
    // A file stands by itself, as `FILE#LABEL`, as `--notes-file=FILE` or as `-F key=@FILE`.
    const files = args.flatMap((word) => [
      word,
      word.replace(/#.*/s, ''),
      word.replace(/^.*?=@|^-[\w-]+=|^-\w/s, ''),
    ])
    return {
      ...ghProbe(args),
      readsOnly: files,
      makesRefs: false,
      ...(args.includes('--notes-from-tag') && { readsRefsOf: '.' }),
    }
  },

  git: gitPush,

  docker(args) {
    const [, image] =
      /^(?:image )?push (?:(?:-q|--quiet) )?([^\s-]\S*)(?: -q| --quiet)?$/.exec(args.join(' ')) ?? []
    return image === undefined ? undefined : { readsOnly: [], images: [image], makesRefs: false }
  },

  npm(args, cwd) {
    return commandIn(args) === 'publish' ? { ...packagePublish(cwd), ...npmProbe(args) } : undefined
  },

  pnpm(args, cwd) {
    // Here `-w` takes no value: it means the workspace's root.
    if (commandIn(args.filter((word) => word !== '-w')) !== 'publish') return undefined
    const isRecursive = args.includes('-r') || args.includes('--recursive')
    return {
      ...packagePublish(cwd),
      ...pnpmProbe(args),
      ...skipsIf(isRecursive && !args.some((word) => /^(?:-f$|--force)/.test(word))),
    }
  },

  yarn(args, cwd) {
    // Yarn 1 also commits and tags the version that it is given, and takes a bare 400, 401 or 404 for success.
    if (commandIn(args) === 'publish')
      return { ...packagePublish(cwd), ...yarnProbe(args), makesRefs: true, mayFailSilently: true }
    if (!/^(?:workspace \S+ |workspaces foreach (?:-\S+ )*)?npm publish(?: |$)/.test(args.join(' ')))
      return undefined
    return {
      ...packagePublish(cwd),
      ...yarnNpmProbe(args),
      ...skipsIf(args.includes('--tolerate-republish')),
    }
  },

  changeset(args) {
    // A staged version is not in the registry yet, so a repeat would not leave it out.
    if (args[0] !== 'publish' || args.some((word) => word.startsWith('--stage'))) return undefined
    const tags = !/ --(?:no-git-?tag|git-?tag[= ]false)/i.test(args.join(' '))
    // It tags only what it has just uploaded. Version 3 calls `tag` `git-tag`, and takes both.
    return {
      alsoNames: ['**/package.json'],
      usesOidc: true,
      repeat: 'skips-existing',
      ...(tags && { afterRepeat: ['tag'] }),
    }
  },

  twine(args, cwd) {
    const upload = pythonPublish(/^upload$/)(args, cwd)
    return upload && { ...upload, ...twineProbe(args), usesOidc: true, readsOnly: args.slice(1) }
  },

  poetry: pythonPublish(/^publish$/),

  maturin(args, cwd) {
    const upload = pythonPublish(/^(?:publish|upload)$/)(args, cwd)
    return upload && { ...upload, usesOidc: true }
  },
}
