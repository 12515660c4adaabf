"use strict";

const require_default_database = require("./default-database.js");

// src/cli/agentctl/table/flags.ts
const text = (shown, help) => ({
	type: "text",
	shown,
	help
});
const list = (shown, help) => ({
	type: "list",
	shown,
	help
});
const required = (shown, help) => ({
	...text(shown, help),
	required: true
});
function choice(shown, choices, help) {
	return {
		...text(shown, help),
		choices,
		default: choices[0]
	};
}
const globalFlags = {
	output: choice("FORMAT", [
		"human",
		"json",
		"jsonl"
	], "How to print"),
	color: choice("WHEN", [
		"auto",
		"always",
		"never"
	], "Whether to use colour"),
	db: {
		type: "text",
		shown: "PATH",
		default: require_default_database.defaultDatabase,
		help: "The SQLite history"
	},
	verbose: {
		type: "switch",
		help: "Also print the data of the result"
	},
	offline: {
		type: "switch",
		help: "Take packs from the cache only"
	},
	locked: {
		type: "switch",
		help: "Require the pack lock file"
	},
	help: {
		type: "switch",
		short: "h",
		help: "Show help"
	}
};
const versionFlag = { version: {
	type: "switch",
	short: "V",
	help: "Show the version"
} };
const workspaceFlag = { workspace: text("DIR", "Where commands run and the policy's roots start") };
const sourceFlags = {
	...workspaceFlag,
	"vars-file": list("FILE", "Variables from a YAML or JSON file"),
	var: list("KEY=JSON", "One variable")
};
const inputFlags = {
	inputs: text("JSON", "A map of inputs"),
	"inputs-file": text("FILE", "A YAML or JSON file with a map of inputs"),
	input: list("KEY=VALUE", "One input: JSON if it parses, else text")
};
const executionFlags = {
	...workspaceFlag,
	"timeout-seconds": text("N", "Cancel the run after this long"),
	diff: {
		type: "switch",
		help: "Show what each written file changes"
	},
	interactive: {
		type: "switch",
		help: "Ask for approvals at the terminal"
	}
};
const suiteFlags = {
	only: list("TEXT", "Only the tasks with this in their name or id, and what they need"),
	tag: list("TAG", "Only the tasks with this tag, and what they need"),
	shard: text("I/N", "Only a share of the files, such as 2/4"),
	jobs: text("N", "How many files run side by side (default: 16)")
};
const statementFlags = {
	reason: required("TEXT", "Why, for the record"),
	actor: {
		type: "text",
		shown: "NAME",
		default: "cli-user",
		help: "Who decides"
	}
};

Object.defineProperty(exports, "choice", {
  enumerable: true,
  get: function () {
    return choice;
  }
});
Object.defineProperty(exports, "executionFlags", {
  enumerable: true,
  get: function () {
    return executionFlags;
  }
});
Object.defineProperty(exports, "globalFlags", {
  enumerable: true,
  get: function () {
    return globalFlags;
  }
});
Object.defineProperty(exports, "inputFlags", {
  enumerable: true,
  get: function () {
    return inputFlags;
  }
});
Object.defineProperty(exports, "list", {
  enumerable: true,
  get: function () {
    return list;
  }
});
Object.defineProperty(exports, "required", {
  enumerable: true,
  get: function () {
    return required;
  }
});
Object.defineProperty(exports, "sourceFlags", {
  enumerable: true,
  get: function () {
    return sourceFlags;
  }
});
Object.defineProperty(exports, "statementFlags", {
  enumerable: true,
  get: function () {
    return statementFlags;
  }
});
Object.defineProperty(exports, "suiteFlags", {
  enumerable: true,
  get: function () {
    return suiteFlags;
  }
});
Object.defineProperty(exports, "text", {
  enumerable: true,
  get: function () {
    return text;
  }
});
Object.defineProperty(exports, "versionFlag", {
  enumerable: true,
  get: function () {
    return versionFlag;
  }
});
Object.defineProperty(exports, "workspaceFlag", {
  enumerable: true,
  get: function () {
    return workspaceFlag;
  }
});