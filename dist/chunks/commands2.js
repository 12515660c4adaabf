"use strict";

const require_kafka = require("./kafka.js");
const require_operations = require("./operations.js");

// src/cli/agctl/table/shared.ts
const rootFlags = {
	config: {
		type: "text",
		shown: "FILE",
		help: "the config, in place of the nearest agctl.yaml"
	},
	overlay: {
		type: "list",
		shown: "FILE",
		help: "a file to merge over the config"
	},
	"env-file": {
		type: "text",
		shown: "FILE",
		help: "variables, in place of the .env beside the config"
	},
	"no-template-vars": {
		type: "switch",
		help: "leave {{uuid}} and other generator tokens as they are"
	},
	help: {
		type: "switch",
		short: "h",
		help: "show help"
	},
	version: {
		type: "switch",
		help: "show the version"
	}
};

// src/cli/agctl/table/config.ts
const configCommands = [
	{
		name: "discover",
		help: "List what the config offers",
		flags: {
			category: {
				type: "text",
				shown: "NAME",
				help: "services, http-templates, kafka-patterns, db-templates, mock-http-stubs, log-sources, grpc-services or grpc-methods"
			},
			name: {
				type: "text",
				shown: "NAME",
				help: "one item of the category"
			},
			search: {
				type: "text",
				help: "find items by name or description"
			}
		},
		label: ({ category, name, search }) => {
			if (category === void 0) return search !== void 0 && name === void 0 ? "discover.search" : "discover.summary";
			if (search !== void 0) return "discover.summary";
			return name === void 0 ? "discover.category" : "discover.item";
		},
		load: async () => (await Promise.resolve().then(() => require("./discover.js"))).discover
	},
	{
		name: "config validate",
		help: "Check the config",
		flags: {},
		load: async () => (await Promise.resolve().then(() => require("./config2.js"))).validate
	},
	{
		name: "config show",
		help: "Print the config as it is used, with secrets masked",
		flags: { unmask: {
			type: "switch",
			help: "print secrets too"
		} },
		load: async () => (await Promise.resolve().then(() => require("./config2.js"))).show
	},
	{
		name: "config init",
		help: "Write a sample config",
		flags: {
			output: {
				type: "text",
				short: "o",
				shown: "FILE",
				help: "where to write it (default: agctl.yaml)"
			},
			force: {
				type: "switch",
				help: "replace a file that exists"
			}
		},
		load: async () => (await Promise.resolve().then(() => require("./config2.js"))).init
	},
	{
		name: "config migrate",
		help: "Rewrite the config as version 3, and keep a .bak",
		flags: { "dry-run": {
			type: "switch",
			help: "report the changes and write nothing"
		} },
		load: async () => (await Promise.resolve().then(() => require("./config2.js"))).migrate
	}
];

// src/cli/agctl/table/gen.ts
const genCommands = [
	{
		name: "gen uuid",
		help: "Print a random UUID",
		flags: {
			count: {
				type: "count",
				help: "print a list of this many"
			},
			upper: {
				type: "switch",
				help: "in upper case"
			}
		},
		load: async () => (await Promise.resolve().then(() => require("./gen.js"))).uuid
	},
	{
		name: "gen ts",
		help: "Print the time, in seconds since 1970",
		flags: {
			ms: {
				type: "switch",
				help: "in milliseconds"
			},
			iso: {
				type: "switch",
				help: "as ISO 8601"
			}
		},
		load: async () => (await Promise.resolve().then(() => require("./gen.js"))).timestamp
	},
	{
		name: "gen rand",
		help: "Print random hex digits",
		flags: { length: {
			type: "count",
			help: "how many (default: 16)"
		} },
		load: async () => (await Promise.resolve().then(() => require("./gen.js"))).random
	}
];

// src/cli/agctl/table/operations.ts
function commandOf(operation) {
	const { name, help, command: { operand, label, handlesSignals } = {} } = operation;
	const table = require_operations.argumentsFor("command", operation);
	const flagged = Object.entries(table).filter(([key]) => key !== operand);
	return {
		name,
		help,
		operands: operand ? [table[operand]?.required ? operand.toUpperCase() : `[${operand.toUpperCase()}]`] : [],
		operandKey: operand,
		flags: Object.fromEntries(flagged.map(([key, argument]) => flagOf(key, argument))),
		label,
		handlesSignals,
		load: () => Promise.resolve((args, invocation) => run(operation, args, invocation))
	};
}
function flagOf(key, argument) {
	const { type, description, shown, required } = argument;
	const { help = description.charAt(0).toLowerCase() + description.slice(1).replace(/\.$/, "") } = argument;
	return [require_kafka.flagNameOf(key, argument), {
		key,
		type,
		help,
		shown,
		required,
		braces: argument.braces
	}];
}
async function run(operation, args, invocation) {
	operation.command?.refuse?.(args);
	require_kafka.refuse(operation.check?.(args) ?? []);
	if (!("navigator" in globalThis)) Object.assign(globalThis, { navigator: { userAgent: "Node.js/20" } });
	try {
		if (!operation.task) return await (await operation.load())(args, invocation);
		return await (await (await operation.load())(args, invocation)).run();
	} finally {
		await invocation.close();
	}
}

// src/cli/agctl/table/commands.ts
const commands = [
	...require_operations.operations.map(commandOf),
	...configCommands,
	...genCommands
];
const notBuilt = ["kafka listen", "prime"];

Object.defineProperty(exports, "commands", {
  enumerable: true,
  get: function () {
    return commands;
  }
});
Object.defineProperty(exports, "notBuilt", {
  enumerable: true,
  get: function () {
    return notBuilt;
  }
});
Object.defineProperty(exports, "rootFlags", {
  enumerable: true,
  get: function () {
    return rootFlags;
  }
});