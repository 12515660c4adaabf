import type { Handler } from '../command.js'
import { commands, wordsAfter } from '../table/commands.js'
import { globalFlags } from '../table/flags.js'

/** Every command and group, with the words and flags that may follow it. The first is the top level. */
function positions() {
  const prefixes = commands.flatMap(({ name }) =>
    name.split(' ').map((_, i, all) => all.slice(0, i + 1).join(' ')),
  )
  return [...new Set(['', ...prefixes])].map((name) => {
    const flags = { ...commands.find((command) => command.name === name)?.flags, ...globalFlags }
    return { name, words: wordsAfter(name), flags: Object.keys(flags).map((flag) => `--${flag}`) }
  })
}

function flagChoices(): [flag: string, choices: string][] {
  const flags = [globalFlags, ...commands.map((command) => command.flags ?? {})].flatMap((each) =>
    Object.entries(each),
  )
  return [
    ...new Map(flags.flatMap(([name, { choices }]) => (choices ? [[`--${name}`, choices.join(' ')]] : []))),
  ]
}

function bashScript(): string {
  const all = positions()
  return `_agentctl() {
  local name='' longer words flags i current="\${COMP_WORDS[COMP_CWORD]}"
  for ((i = 1; i < COMP_CWORD; i++)); do
    longer="\${name:+$name }\${COMP_WORDS[i]}"
    case "$longer" in ${all.map(({ name }) => `'${name}'`).join('|')}) name="$longer" ;; esac
  done
  case "$name" in
${all.map(({ name, words, flags }) => `    '${name}') words='${words.join(' ')}' flags='${flags.join(' ')}' ;;`).join('\n')}
  esac
  case "$current" in -*) words="$flags" ;; esac
  case "\${COMP_WORDS[COMP_CWORD-1]}" in
${flagChoices()
  .map(([flag, choices]) => `    ${flag}) words='${choices}' ;;`)
  .join('\n')}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _agentctl agentctl`
}

function fishScript(): string {
  const lines = positions().flatMap(({ name, words, flags }) => {
    const seen = name.split(' ').map((word) => `__fish_seen_subcommand_from ${word}`)
    const here = name === '' ? '__fish_use_subcommand' : seen.join('; and ')
    const unchosen = `${here}; and not __fish_seen_subcommand_from ${words.join(' ')}`
    return [
      ...(words.length > 0 ? [`complete -c agentctl -f -n '${unchosen}' -a '${words.join(' ')}'`] : []),
      `complete -c agentctl -n '${here}' ${flags.map((flag) => `-l ${flag.slice(2)}`).join(' ')}`,
    ]
  })
  return lines.join('\n')
}

function powershellScript(): string {
  const rows = positions().map(
    ({ name, words, flags }) => `    '${name}' = '${[...words, ...flags].join(' ')}'`,
  )
  return `Register-ArgumentCompleter -Native -CommandName agentctl -ScriptBlock {
  param($current, $line)
  $following = @{
${rows.join('\n')}
  }
  $name = ''
  foreach ($word in $line.CommandElements | Select-Object -Skip 1) {
    $longer = "$name $word".Trim()
    if ("$word" -ne $current -and $following.ContainsKey($longer)) { $name = $longer }
  }
  $following[$name].Split(' ') | Where-Object { $_.StartsWith($current) }
}`
}

const scripts = new Map([
  ['bash', bashScript],
  ['zsh', () => `autoload -U +X bashcompinit && bashcompinit\n${bashScript()}`],
  ['fish', fishScript],
  ['powershell', powershellScript],
])

export const completion: Handler = (invocation) => {
  const shell = invocation.operand('SHELL')
  const script = scripts.get(shell)
  if (script) return { text: script(), verbatim: true }
  return invocation.refuse(
    `there is no completion for "${shell}"; choose from: ${[...scripts.keys()].join(', ')}`,
  )
}
