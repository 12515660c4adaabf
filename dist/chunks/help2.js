"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_parse = require("./parse.js");
const require_help = require("./help.js");
const require_commands = require("./commands2.js");

// src/cli/agctl/help.ts
function helpFor(command, group = "") {
	return require_help.page(`Usage: agctl ${command ? require_help.synopsis(command) : "COMMAND"} [FLAGS]`, command ? `${command.help}.` : "Calls and asserts on the HTTP services, Kafka topics and databases in agctl.yaml.\nIt prints one line of JSON, and exits 0, 1 if an assertion failed, or 2 on an error.", command ? require_help.flagSection("Flags", command.flags, { marksRequired: true }) : require_help.commandSection("Commands", require_parse.commandsIn(require_commands.commands, group), ({ name }) => name), require_help.flagSection("Flags for every command", require_commands.rootFlags));
}

exports.helpFor = helpFor;