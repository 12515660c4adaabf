"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_parse = require("./parse.js");
const require_help = require("./help.js");
const require_commands = require("./commands.js");
const require_flags = require("./flags.js");

// src/cli/agentctl/help.ts
function helpFor(name) {
	const command = require_commands.commands.find((each) => each.name === name);
	return require_help.page(command && commandHelp(command), name === "" ? overview() : require_help.commandSection("Commands", require_parse.commandsIn(require_commands.commands, name)), require_help.flagSection("Global flags, allowed anywhere", require_flags.globalFlags), command ? `Example:\n  agentctl ${command.example}` : "For flags and an example: agentctl COMMAND --help");
}
function overview() {
	return require_help.page("Runs YAML workflows of commands, assertions and agents, and makes re-runs safe.", "Usage: agentctl COMMAND [FLAGS], or agentctl --version", ...Object.entries(require_commands.sections).map(([title, section]) => require_help.commandSection(title, section)));
}
function commandHelp(command) {
	const required = Object.entries(command.flags ?? {}).filter(([, flag]) => flag.required).map(([name, flag]) => ` --${name} ${flag.shown ?? ""}`);
	return require_help.page(`${command.help}.`, `Usage: agentctl ${require_help.synopsis(command)}${required.join("")} [FLAGS]`, command.operands?.includes("FILE...") && "FILE is a file, a glob, or a folder with *.test.yaml files in or below it.", command.operands?.includes("RUN") && "RUN is a run id, a unique start of one, or \"latest\".", require_help.flagSection("Flags", command.flags));
}

exports.helpFor = helpFor;