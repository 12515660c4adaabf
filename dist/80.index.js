export const id = 80;
export const ids = [80];
export const modules = {

/***/ 30080:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   completion: () => (/* binding */ completion)
/* harmony export */ });
/* harmony import */ var _syntax_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59641);
/* harmony import */ var _table_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2709);


/** Every command and group, with the words and flags that may follow it. The first is the top level. */
function positions(commands) {
    const prefixes = commands.flatMap(({ name }) => name.split(' ').map((_, i, all) => all.slice(0, i + 1).join(' ')));
    return [...new Set(['', ...prefixes])].map((name) => {
        const flags = { ...commands.find((command) => command.name === name)?.flags, ..._table_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .globalFlags */ .vP };
        return { name, words: (0,_syntax_command_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsAfter */ .aG)(commands, name), flags: Object.keys(flags).map((flag) => `--${flag}`) };
    });
}
function flagChoices(commands) {
    const flags = [_table_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .globalFlags */ .vP, ...commands.map((command) => command.flags ?? {})].flatMap((each) => Object.entries(each));
    return [
        ...new Map(flags.flatMap(([name, { choices }]) => (choices ? [[`--${name}`, choices.join(' ')]] : []))),
    ];
}
function bashScript(commands) {
    const all = positions(commands);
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
${flagChoices(commands)
        .map(([flag, choices]) => `    ${flag}) words='${choices}' ;;`)
        .join('\n')}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _agentctl agentctl`;
}
function fishScript(commands) {
    const lines = positions(commands).flatMap(({ name, words, flags }) => {
        const seen = name.split(' ').map((word) => `__fish_seen_subcommand_from ${word}`);
        const here = name === '' ? '__fish_use_subcommand' : seen.join('; and ');
        const unchosen = `${here}; and not __fish_seen_subcommand_from ${words.join(' ')}`;
        return [
            ...(words.length > 0 ? [`complete -c agentctl -f -n '${unchosen}' -a '${words.join(' ')}'`] : []),
            `complete -c agentctl -n '${here}' ${flags.map((flag) => `-l ${flag.slice(2)}`).join(' ')}`,
        ];
    });
    return lines.join('\n');
}
function powershellScript(commands) {
    const rows = positions(commands).map(({ name, words, flags }) => `    '${name}' = '${[...words, ...flags].join(' ')}'`);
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
}`;
}
const scripts = new Map([
    ['bash', bashScript],
    ['zsh', (commands) => `autoload -U +X bashcompinit && bashcompinit\n${bashScript(commands)}`],
    ['fish', fishScript],
    ['powershell', powershellScript],
]);
const completion = (invocation) => {
    const shell = invocation.operand('SHELL');
    const script = scripts.get(shell);
    if (script)
        return { text: script(invocation.line.commands), verbatim: true };
    return invocation.refuse(`there is no completion for "${shell}"; choose from: ${[...scripts.keys()].join(', ')}`);
};


/***/ })

};
