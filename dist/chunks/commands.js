"use strict";

const require_list = require("./list.js");
const require_flags = require("./flags.js");
const require_traits = require("./traits.js");

// src/cli/agentctl/table/authoring.ts
const authoringCommands = [
	{
		name: "init",
		operands: ["[FOLDER]"],
		help: "Write a first test file and a GitHub workflow. It overwrites nothing",
		flags: {
			action: {
				type: "text",
				shown: "USES",
				default: "OWNER/agentctl-action@v1",
				help: "Where GitHub finds this Action"
			},
			openapi: require_flags.text("FILE", "Write a test for each operation of this OpenAPI contract"),
			...Object.fromEntries(Object.entries(require_list.readyWorkflows).map(([name, { help }]) => [name, {
				type: "switch",
				help
			}])),
			provider: require_flags.text("KIND", "The kind of the agent's provider. By default anthropic"),
			model: require_flags.text("NAME", "The agent's model"),
			endpoint: require_flags.text("URL", "The provider's full URL, if it is not the vendor's")
		},
		example: "init",
		load: async () => (await Promise.resolve().then(() => require("./init.js"))).init
	},
	{
		name: "check",
		operands: ["FILE..."],
		help: "Report every fault in a workflow, without running it",
		flags: require_flags.sourceFlags,
		example: "check ci/orders.yaml",
		load: async () => (await Promise.resolve().then(() => require("./check.js"))).check
	},
	{
		name: "plan",
		operands: ["FILE"],
		help: "Show the tasks that a workflow compiles to",
		flags: require_flags.sourceFlags,
		example: "plan ci/orders.yaml",
		load: async () => (await Promise.resolve().then(() => require("./plan.js"))).plan
	},
	{
		name: "explain",
		operands: ["FILE"],
		help: "Show where each variable comes from",
		flags: require_flags.sourceFlags,
		example: "explain deploy.yaml --vars-file staging.yaml",
		load: async () => (await Promise.resolve().then(() => require("./explain.js"))).explain
	},
	{
		name: "doctor",
		operands: ["FILE"],
		help: "Check that this machine has the secrets and programs that a workflow needs",
		flags: require_flags.sourceFlags,
		example: "doctor release.yaml",
		load: async () => (await Promise.resolve().then(() => require("./doctor.js"))).doctor
	},
	{
		name: "providers inspect",
		operands: ["FILE"],
		help: "Show what a workflow's model providers can do",
		flags: require_flags.sourceFlags,
		example: "providers inspect review.yaml",
		load: async () => (await Promise.resolve().then(() => require("./providers.js"))).inspectProviders
	},
	{
		name: "auth check",
		operands: ["FILE"],
		help: "Show whether each provider's key is there, without sending it",
		flags: require_flags.sourceFlags,
		example: "auth check review.yaml",
		load: async () => (await Promise.resolve().then(() => require("./providers.js"))).checkAuth
	},
	{
		name: "schema",
		help: "Print the JSON Schema of workflow files, for editors",
		flags: {
			write: require_flags.text("PATH", "Write it to a file"),
			agctl: {
				type: "switch",
				help: "The schema of agctl.yaml instead"
			}
		},
		example: "schema --write workflow.schema.json",
		load: async () => (await Promise.resolve().then(() => require("./schema.js"))).schema
	},
	{
		name: "completion",
		operands: ["SHELL"],
		help: "Print a completion script for bash, zsh, fish or powershell",
		example: "completion bash > ~/.local/share/bash-completion/completions/agentctl",
		load: async () => (await Promise.resolve().then(() => require("./completion.js"))).completion
	},
	{
		name: "version",
		help: "Print the version",
		example: "version",
		load: async () => (await Promise.resolve().then(() => require("./version2.js"))).printVersion
	}
];

// src/cli/agentctl/table/evidence.ts
const evidenceCommands = [
	{
		name: "runs list",
		help: "List runs, newest first",
		flags: { limit: {
			type: "text",
			shown: "N",
			default: "20",
			help: "How many"
		} },
		example: "runs list --limit 5",
		load: async () => (await Promise.resolve().then(() => require("./runs.js"))).list
	},
	{
		name: "inspect",
		operands: ["RUN"],
		help: "Show the tasks, effects and spend of a run",
		example: "inspect latest",
		load: async () => (await Promise.resolve().then(() => require("./inspect.js"))).inspect
	},
	{
		name: "report",
		operands: ["RUN"],
		help: "Print the report of a run",
		flags: {
			format: require_flags.choice("FORMAT", [
				"text",
				"markdown",
				"junit",
				"html"
			], "Its form"),
			write: require_flags.text("PATH", "Write it to a file")
		},
		example: "report latest --format junit --write junit.xml",
		load: async () => (await Promise.resolve().then(() => require("./report.js"))).report
	},
	{
		name: "provenance",
		operands: ["RUN"],
		help: "Print the provenance manifest of a run",
		flags: { write: require_flags.text("PATH", "Write it to a file") },
		example: "provenance latest --write provenance.json",
		load: async () => (await Promise.resolve().then(() => require("./provenance2.js"))).provenance
	},
	{
		name: "provenance verify",
		operands: ["FILE"],
		help: "Check that no event of a manifest was edited, dropped or moved",
		flags: { head: require_flags.text("DIGEST", "The head digest that the run printed") },
		example: "provenance verify provenance.json",
		load: async () => (await Promise.resolve().then(() => require("./provenance2.js"))).verify
	}
];

// src/cli/agentctl/table/packs.ts
const handlers = () => Promise.resolve().then(() => require("./packs.js"));
const packCommands = [
	{
		name: "packs inspect",
		operands: ["MANIFEST"],
		help: "Check a pack manifest, and show what it holds",
		example: "packs inspect packs/release/agentctl.pack.yaml",
		load: async () => (await handlers()).inspect
	},
	{
		name: "packs verify",
		operands: ["MANIFEST"],
		help: "Compare a manifest with a digest",
		flags: { integrity: require_flags.required("DIGEST", "sha256: and 64 hex digits") },
		example: "packs verify agentctl.pack.yaml --integrity \"$DIGEST\"",
		load: async () => (await handlers()).verify
	},
	{
		name: "packs lock",
		operands: ["FILE"],
		help: "Pin a workflow's packs in agentctl.pack.lock",
		flags: require_flags.workspaceFlag,
		example: "packs lock release.yaml",
		load: async () => (await handlers()).lock
	},
	{
		name: "packs update",
		operands: ["FILE"],
		help: "Pin the packs again, as they are now",
		flags: {
			...require_flags.workspaceFlag,
			pack: require_flags.text("NAME", "A pack that must be among them")
		},
		example: "packs update release.yaml",
		load: async () => (await handlers()).update
	},
	{
		name: "packs verify-lock",
		operands: ["FILE"],
		help: "Check a workflow's packs against the lock file",
		flags: require_flags.workspaceFlag,
		example: "packs verify-lock release.yaml --offline",
		load: async () => (await handlers()).verifyLock
	}
];

// src/cli/agentctl/table/memory.ts
const load = () => Promise.resolve().then(() => require("./memory2.js"));
const memoryCommands = [
	{
		name: "memory get",
		operands: ["NAMESPACE", "KEY"],
		help: "Print a value of long-term memory",
		example: "memory get notes greeting",
		load: async () => (await load()).get
	},
	{
		name: "memory put",
		operands: [
			"NAMESPACE",
			"KEY",
			"JSON"
		],
		help: "Write one",
		flags: {
			text: require_flags.text("TEXT", "What searches look at, in place of the value"),
			metadata: require_flags.text("JSON", "Values that a search can filter by"),
			"retention-days": require_flags.text("N", "When it expires")
		},
		example: `memory put notes greeting '"hello"' --retention-days 30`,
		load: async () => (await load()).put
	},
	{
		name: "memory search",
		operands: ["NAMESPACE", "QUERY"],
		help: "Find entries, best first",
		flags: {
			mode: require_flags.choice("MODE", require_traits.searchModes, "How to score them"),
			limit: {
				type: "text",
				shown: "N",
				default: "10",
				help: "The most results"
			},
			filter: require_flags.list("KEY=JSON", "Metadata that an entry must have")
		},
		example: "memory search notes hello --mode hybrid",
		load: async () => (await load()).search
	},
	{
		name: "memory reindex",
		operands: ["NAMESPACE"],
		help: "Move a namespace to local_hash, and drop any model's vectors",
		example: "memory reindex notes",
		load: async () => (await load()).reindex
	}
];

// src/cli/agentctl/table/recovery.ts
const withheldFlags = {
	...require_flags.inputFlags,
	...require_flags.sourceFlags,
	...require_flags.executionFlags
};
const plan = { plan: {
	type: "switch",
	help: "Only say what would be done, and why"
} };
const from = require_flags.list("TASK", "Execute this task and all that depend on it");
const decision = require_flags.list("LINE", "An answer to a question, such as \"reuse publish\"");
const approved = {
	type: "switch",
	help: "Give the approval that the policy asks for this kind of effect"
};
const rerunFlags = {
	...plan,
	decision,
	"restart-successful": {
		type: "switch",
		help: "Allow --from to name a task that succeeded"
	},
	reason: require_flags.text("TEXT", "Why, for the record"),
	...withheldFlags
};
const recoveryCommands = [
	{
		name: "resume",
		operands: ["RUN"],
		help: "Go on with a run that paused, blocked or died",
		flags: {
			decision,
			...withheldFlags
		},
		example: "resume latest",
		load: async () => (await Promise.resolve().then(() => require("./resume.js"))).resume
	},
	{
		name: "retry",
		operands: ["FILE", "RUN"],
		help: "Run the same workflow again, reusing what succeeded",
		flags: {
			failed: {
				type: "switch",
				help: "Start from every task that failed"
			},
			from,
			...rerunFlags
		},
		example: "retry release.yaml latest --failed",
		load: async () => (await Promise.resolve().then(() => require("./rerun.js"))).retry
	},
	{
		name: "repair",
		operands: ["FILE", "RUN"],
		help: "Run a corrected workflow, reusing what the edit leaves valid",
		flags: {
			from: {
				...from,
				required: true
			},
			...rerunFlags
		},
		example: "repair release.yaml latest --from announce --plan",
		load: async () => (await Promise.resolve().then(() => require("./rerun.js"))).repair
	},
	{
		name: "compensate",
		operands: ["RUN"],
		help: "Undo a run's effects with its tasks' compensations",
		flags: {
			task: require_flags.list("TASK", "Only this task"),
			...plan,
			decision,
			...withheldFlags
		},
		example: "compensate latest --plan",
		load: async () => (await Promise.resolve().then(() => require("./compensate.js"))).compensate
	},
	{
		name: "fork",
		operands: ["RUN"],
		help: "Run a stored workflow afresh, repeating every effect",
		flags: withheldFlags,
		example: "fork latest",
		load: async () => (await Promise.resolve().then(() => require("./fork.js"))).fork
	},
	{
		name: "replay",
		operands: ["RUN"],
		help: "Copy the recorded results into a new run, executing nothing",
		example: "replay latest",
		load: async () => (await Promise.resolve().then(() => require("./replay2.js"))).replay
	},
	{
		name: "effects list",
		operands: ["RUN"],
		help: "List what a run did to the world",
		flags: { task: require_flags.text("TASK", "Only this task") },
		example: "effects list latest --task publish",
		load: async () => (await Promise.resolve().then(() => require("./effects.js"))).list
	},
	{
		name: "effects inspect",
		operands: ["ID"],
		help: "Show one effect",
		example: "effects inspect \"$EFFECT\"",
		load: async () => (await Promise.resolve().then(() => require("./effects.js"))).inspect
	},
	{
		name: "effects reconcile",
		operands: ["ID"],
		help: "Record whether an uncertain effect happened",
		flags: {
			status: {
				...require_flags.required("STATUS", "What you found"),
				choices: [
					"applied",
					"not-applied",
					"compensated"
				]
			},
			...require_flags.statementFlags,
			"result-file": require_flags.text("FILE", "JSON: the applied effect's result, for later tasks to read"),
			"result-schema-file": require_flags.text("FILE", "A JSON Schema that the result must match"),
			"evidence-file": require_flags.text("FILE", "JSON: what shows it"),
			"compensation-effect": require_flags.text("ID", "The effect that undid it"),
			approved
		},
		example: "effects reconcile \"$EFFECT\" --status not-applied --reason \"not in the registry\"",
		load: async () => (await Promise.resolve().then(() => require("./reconcile.js"))).reconcile
	},
	{
		name: "effects continue-remote",
		operands: ["ID"],
		help: "Wait for an uncertain A2A effect's remote task, without sending it again",
		flags: {
			...require_flags.statementFlags,
			approved,
			"timeout-seconds": require_flags.text("N", "Stop waiting after this long")
		},
		example: "effects continue-remote \"$EFFECT\" --reason \"the runner died\"",
		load: async () => (await Promise.resolve().then(() => require("./continue-remote.js"))).continueRemote
	}
];

// src/cli/agentctl/table/running.ts
const jobFlags = {
	"state-url": require_flags.required("URL", "A PostgreSQL URL or a folder that outlives the job"),
	"state-key": require_flags.required("KEY", "The same for every attempt of one job, and no other"),
	decision: require_flags.list("LINE", "An answer that an earlier attempt asked for"),
	"encryption-key-env": require_flags.text("NAME", "The variable that holds the key of the state")
};
const runningCommands = [
	{
		name: "run",
		operands: ["FILE..."],
		help: "Run a workflow, or many",
		flags: {
			...require_flags.inputFlags,
			...require_flags.sourceFlags,
			...require_flags.executionFlags,
			...require_flags.suiteFlags,
			check: {
				type: "switch",
				help: "Preview it: change nothing, and run no process"
			}
		},
		example: "run release.yaml --input version=1.4.0",
		load: async () => (await Promise.resolve().then(() => require("./run2.js"))).run
	},
	{
		name: "ci",
		operands: ["FILE..."],
		help: "Run one attempt of a CI job, going on from its remote state",
		flags: {
			...jobFlags,
			"resume-from": require_flags.text("STATE", "The state that another job printed"),
			command: require_flags.choice("NAME", [
				"run",
				"repair",
				"compensate"
			], "What to do"),
			...require_flags.inputFlags,
			...require_flags.sourceFlags,
			...require_flags.executionFlags,
			...require_flags.suiteFlags
		},
		example: "ci release.yaml --state-url \"$STATE_URL\" --state-key \"$CI_PIPELINE_ID-$CI_JOB_NAME\"",
		load: async () => (await Promise.resolve().then(() => require("./ci.js"))).ci
	},
	{
		name: "once",
		operands: ["COMMAND..."],
		help: "Run a command that a retry of its CI job must not repeat",
		flags: {
			...jobFlags,
			probe: require_flags.text("SCRIPT", "A bash script that succeeds if the command's work is there"),
			"not-applied": require_flags.text("TEXT", "What the probe prints when it fails because the work is not there")
		},
		example: "once --state-url \"$STATE_URL\" --state-key \"$CI_PIPELINE_ID-publish\" -- npm publish",
		load: async () => (await Promise.resolve().then(() => require("./once2.js"))).once
	},
	{
		name: "cancel",
		operands: ["RUN"],
		help: "Stop a run for good",
		example: "cancel latest",
		load: async () => (await Promise.resolve().then(() => require("./cancel.js"))).cancel
	},
	{
		name: "approvals list",
		operands: ["RUN"],
		help: "List the approvals that a run waits for",
		example: "approvals list latest",
		load: async () => (await Promise.resolve().then(() => require("./approvals.js"))).list
	},
	{
		name: "approvals approve",
		operands: ["ID"],
		help: "Allow a gated effect",
		flags: require_flags.statementFlags,
		example: "approvals approve approval-3f9a1c0e5b7d2a64 --reason reviewed",
		load: async () => (await Promise.resolve().then(() => require("./approvals.js"))).approve
	},
	{
		name: "approvals reject",
		operands: ["ID"],
		help: "Refuse a gated effect",
		flags: require_flags.statementFlags,
		example: "approvals reject approval-3f9a1c0e5b7d2a64 --reason \"wrong version\"",
		load: async () => (await Promise.resolve().then(() => require("./approvals.js"))).reject
	}
];

// src/cli/agentctl/table/storage.ts
const age = { "older-than-days": {
	type: "text",
	shown: "N",
	default: "30",
	help: "Keep what is newer"
} };
const dryRun = { "dry-run": {
	type: "switch",
	help: "Only say what would change"
} };
const keyFlags = {
	"key-id": require_flags.required("ID", "A name for the key"),
	"key-env": require_flags.required("NAME", "The variable that holds it: 32 bytes in base64"),
	...dryRun
};
const storageCommands = [
	{
		name: "artifacts list",
		help: "List the files that runs kept",
		flags: {
			run: require_flags.text("RUN", "Only this run"),
			task: require_flags.text("TASK", "Only this task of that run")
		},
		example: "artifacts list --run latest",
		load: async () => (await Promise.resolve().then(() => require("./artifacts.js"))).list
	},
	{
		name: "artifacts inspect",
		operands: ["DIGEST"],
		help: "Show a kept file and the runs that refer to it",
		example: "artifacts inspect \"$DIGEST\"",
		load: async () => (await Promise.resolve().then(() => require("./artifacts.js"))).inspect
	},
	{
		name: "artifacts verify",
		operands: ["[DIGEST]"],
		help: "Check kept files against their digests",
		flags: { all: {
			type: "switch",
			help: "Every file"
		} },
		example: "artifacts verify --all",
		load: async () => (await Promise.resolve().then(() => require("./artifacts.js"))).verify
	},
	{
		name: "artifacts export",
		operands: ["DIGEST", "DEST"],
		help: "Copy a kept file out",
		flags: { overwrite: {
			type: "switch",
			help: "Replace DEST if it exists"
		} },
		example: "artifacts export \"$DIGEST\" package.tgz",
		load: async () => (await Promise.resolve().then(() => require("./artifacts.js"))).exportArtifact
	},
	{
		name: "artifacts gc",
		help: "Delete old files that no run refers to",
		flags: {
			...age,
			...dryRun
		},
		example: "artifacts gc --dry-run",
		load: async () => (await Promise.resolve().then(() => require("./artifacts.js"))).gc
	},
	{
		name: "gc",
		help: "Delete old runs that have ended",
		flags: age,
		example: "gc --older-than-days 90",
		load: async () => (await Promise.resolve().then(() => require("./gc.js"))).gc
	},
	{
		name: "db stats",
		help: "Count what the history holds",
		example: "db stats",
		load: async () => (await Promise.resolve().then(() => require("./db.js"))).stats
	},
	{
		name: "db migrate",
		help: "Bring the history to the current schema",
		example: "db migrate",
		load: async () => (await Promise.resolve().then(() => require("./db.js"))).migrate
	},
	{
		name: "db encryption inventory",
		help: "Count encrypted and plain values",
		example: "db encryption inventory",
		load: async () => (await Promise.resolve().then(() => require("./db.js"))).inventory
	},
	{
		name: "db encryption enable",
		help: "Encrypt the values in the history",
		flags: keyFlags,
		example: "db encryption enable --key-id 2027-01 --key-env HISTORY_KEY",
		load: async () => (await Promise.resolve().then(() => require("./db.js"))).enable
	},
	{
		name: "db encryption rotate",
		help: "Encrypt them with a new key",
		flags: keyFlags,
		example: "db encryption rotate --key-id 2027-06 --key-env NEW_HISTORY_KEY",
		load: async () => (await Promise.resolve().then(() => require("./db.js"))).rotate
	}
];

// src/cli/agentctl/table/commands.ts
const sections = {
	Write: authoringCommands,
	Run: runningCommands,
	Recover: recoveryCommands,
	Read: evidenceCommands,
	Remember: memoryCommands,
	Store: storageCommands,
	Share: packCommands
};
const commands = Object.values(sections).flat();
const leftOut = {
	migrate: "Rewrite the playbook as an agentctl.dev/v1 workflow, then run: agentctl check FILE",
	update: "Update with the package manager that installed it.",
	"runs analyze": "Every run that this version stores can be retried as it is.",
	"runs upgrade": "Every run that this version stores can be retried as it is.",
	"providers smoke-openai": "Run a workflow with one agent task instead."
};

Object.defineProperty(exports, "commands", {
  enumerable: true,
  get: function () {
    return commands;
  }
});
Object.defineProperty(exports, "leftOut", {
  enumerable: true,
  get: function () {
    return leftOut;
  }
});
Object.defineProperty(exports, "sections", {
  enumerable: true,
  get: function () {
    return sections;
  }
});