"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_parse = require("./parse.js");
const require_flags = require("./flags.js");

// src/cli/agentctl/commands/completion.ts
function positions(commands) {
	const prefixes = commands.flatMap(({ name }) => name.split(" ").map((_, i, all) => all.slice(0, i + 1).join(" ")));
	return [.../* @__PURE__ */ new Set(["", ...prefixes])].map((name) => {
		const flags = {
			...commands.find((command) => command.name === name)?.flags,
			...require_flags.globalFlags
		};
		return {
			name,
			words: require_parse.wordsAfter(commands, name),
			flags: Object.keys(flags).map((flag) => `--${flag}`)
		};
	});
}
function flagChoices(commands) {
	const flags = [require_flags.globalFlags, ...commands.map((command) => command.flags ?? {})].flatMap((each) => Object.entries(each));
	return [...new Map(flags.flatMap(([name, { choices }]) => choices ? [[`--${name}`, choices.join(" ")]] : []))];
}
function bashScript(commands) {
	const all = positions(commands);
	return `_agentctl() {
  local name='' longer words flags i current="\${COMP_WORDS[COMP_CWORD]}"
  for ((i = 1; i < COMP_CWORD; i++)); do
    longer="\${name:+$name }\${COMP_WORDS[i]}"
    case "$longer" in ${all.map(({ name }) => `'${name}'`).join("|")}) name="$longer" ;; esac
  done
  case "$name" in
${all.map(({ name, words, flags }) => `    '${name}') words='${words.join(" ")}' flags='${flags.join(" ")}' ;;`).join("\n")}
  esac
  case "$current" in -*) words="$flags" ;; esac
  case "\${COMP_WORDS[COMP_CWORD-1]}" in
${flagChoices(commands).map(([flag, choices]) => `    ${flag}) words='${choices}' ;;`).join("\n")}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _agentctl agentctl`;
}
function fishScript(commands) {
	return positions(commands).flatMap(({ name, words, flags }) => {
		const seen = name.split(" ").map((word) => `__fish_seen_subcommand_from ${word}`);
		const here = name === "" ? "__fish_use_subcommand" : seen.join("; and ");
		const unchosen = `${here}; and not __fish_seen_subcommand_from ${words.join(" ")}`;
		return [...words.length > 0 ? [`complete -c agentctl -f -n '${unchosen}' -a '${words.join(" ")}'`] : [], `complete -c agentctl -n '${here}' ${flags.map((flag) => `-l ${flag.slice(2)}`).join(" ")}`];
	}).join("\n");
}
function powershellScript(commands) {
	return `Register-ArgumentCompleter -Native -CommandName agentctl -ScriptBlock {
  param($current, $line)
  $following = @{
${positions(commands).map(({ name, words, flags }) => `    '${name}' = '${[...words, ...flags].join(" ")}'`).join("\n")}
  }
  $name = ''
  foreach ($word in $line.CommandElements | Select-Object -Skip 1) {
    $longer = "$name $word".Trim()
    if ("$word" -ne $current -and $following.ContainsKey($longer)) { $name = $longer }
  }
  $following[$name].Split(' ') | Where-Object { $_.StartsWith($current) }
}`;
}
const scripts = /* @__PURE__ */ new Map([
	["bash", bashScript],
	["zsh", (commands) => `autoload -U +X bashcompinit && bashcompinit\n${bashScript(commands)}`],
	["fish", fishScript],
	["powershell", powershellScript]
]);
const completion = (invocation) => {
	const shell = invocation.operand("SHELL");
	const script = scripts.get(shell);
	if (script) return {
		text: script(invocation.line.commands),
		verbatim: true
	};
	return invocation.refuse(`there is no completion for "${shell}"; choose from: ${[...scripts.keys()].join(", ")}`);
};

exports.completion = completion;