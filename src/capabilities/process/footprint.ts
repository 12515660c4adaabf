import type { Environment } from '../../kernel/capability.js'
import type { Effect } from '../../kernel/effect.js'
import { imageEntry, isRefEntry, type Reads } from '../../kernel/workspace.js'
import { knownCommands } from './known/commands.js'
import { isDryRun } from './known/dry-run.js'
import type { Knowledge } from './known/knowledge.js'
import { isOutward } from './known/outward.js'
import { type SimpleCommand, simpleCommandOf } from './known/simple-command.js'
import { entriesOf, type Folders, pathMatcher, pathsInWords } from './named-paths.js'
import { scriptsSay } from './named-scripts.js'

/** As a shell, a Makefile or a list of arguments spells it. */
const gitPush = /\bgit["',.\s[)}]{1,80}(?:-[^\n;&|]{0,200}[\s"'])?push\b/
const releaseTool = /\b(?:semantic-release|release-it|lerna\S{0,20} (?:version|publish(?! from-)))(?![\w.-])/
const pushInScript = new RegExp(`${gitPush.source}|${releaseTool.source}`, 'i')

export interface Invocation extends Folders {
  words: string[]
  env: Environment
}

/** How a process is tied to the working directory, and what a repeat of it does. */
export interface Footprint {
  effect: Pick<Effect, 'reads' | 'makesRefs' | 'skipsExisting'>
  isSafeToRepeat: boolean
  /** The command that must follow a repeat. */
  afterRepeat?: string[]
  probe?: { load: NonNullable<Knowledge['probe']>; command: SimpleCommand }
  mayFailSilently: boolean
  usesOidc: boolean
  /** It usually publishes or deploys. */
  isOutward: boolean
}

export function footprintOf(invocation: Invocation): Footprint {
  const command = simpleCommandOf(invocation.words, invocation.env)
  const recognise = command && Object.hasOwn(knownCommands, command.program) && knownCommands[command.program]
  const known = (recognise && recognise(command.args, invocation.cwd)) || {}
  return {
    effect: {
      reads: readsOf(invocation, known),
      makesRefs: known.makesRefs ?? true,
      ...(known.repeat === 'skips-existing' && { skipsExisting: true }),
    },
    isSafeToRepeat: known.repeat !== undefined,
    afterRepeat: known.afterRepeat && command?.withArgs(known.afterRepeat),
    probe:
      command && known.probe && !isDryRun(command, invocation.env)
        ? { load: known.probe, command }
        : undefined,
    mayFailSilently: known.mayFailSilently === true,
    usesOidc: known.usesOidc === true,
    isOutward: command !== undefined && isOutward(command, invocation.env),
  }
}

/** Without `known`, what a process reads of which only the words are known. */
export function readsOf(invocation: Invocation, known: Knowledge = {}): Reads {
  const { words, env } = invocation
  const { readsOnly, readsRefsOf, alsoNames = [], images } = known
  if (readsOnly) {
    const namesFile = pathMatcher(() => readsOnly, invocation)
    const namesRef = readsRefsOf === undefined ? undefined : refMatcher(readsRefsOf, invocation)
    return {
      names: (entry) =>
        namesFile(entry) || !!namesRef?.(entry) || !!images?.some((image) => imageEntry(image) === entry),
      ...(images && { images }),
    }
  }
  const namesPath = pathMatcher(() => [...pathsInWords(words, env), ...alsoNames], invocation, {
    withFolders: true,
  })
  const pushes = () => /\bgit\b[^\n;&|]*\bpush\b/.test(words.join(' ').replaceAll('\\\n', ' '))
  let doScriptsPush: boolean | undefined
  return {
    everything: true,
    names: (entry) => (/(?:^|\/)\.git\//.test(entry) ? pushes() : namesPath(entry)),
    scriptsPush: () => (doScriptsPush ??= scriptsSay(pushInScript, words, env, invocation)),
  }
}

/** The refs of the checkout, and those of a submodule or a clone inside it that holds `folder`. */
function refMatcher(folder: string, folders: Folders): (entry: string) => boolean {
  return (entry) => {
    if (isRefEntry(entry)) return true
    const inner = /^(.*\/)\.git\//.exec(entry)?.[1]
    return inner !== undefined && entriesOf(folder, folders).some((path) => `${path}/`.startsWith(inner))
  }
}
