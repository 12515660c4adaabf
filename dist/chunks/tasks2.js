"use strict";

// src/workflow/schema/fields.ts
const IDENTIFIER = "^[A-Za-z][A-Za-z0-9_-]*$";
const identifierRule = "It starts with a letter, and holds only letters, digits, _ and -.";
const identifierNames = {
	pattern: IDENTIFIER,
	description: `A name. ${identifierRule}`
};
const VARIABLE_NAME = "^[A-Za-z_][A-Za-z0-9_]*$";
const variableNames = {
	pattern: VARIABLE_NAME,
	description: "A variable name holds letters, digits and _, and does not start with a digit."
};
function shape(description, properties, required = []) {
	return {
		description,
		type: "object",
		additionalProperties: false,
		required,
		properties
	};
}
function text(description, more = {}) {
	return {
		description,
		type: "string",
		minLength: 1,
		...more
	};
}
function prose(description) {
	return {
		description,
		type: "string"
	};
}
function whole(description, minimum, maximum) {
	return {
		description,
		type: "integer",
		minimum,
		maximum: maximum ?? Number.MAX_SAFE_INTEGER
	};
}
function seconds(description) {
	return whole(description, 1, 86400);
}
function flag(description) {
	return {
		description,
		type: "boolean"
	};
}
function choice(description, values) {
	return {
		description,
		type: "string",
		enum: values
	};
}
function list(description, items, more = {}) {
	return {
		description,
		type: "array",
		items,
		...more
	};
}
function texts(description, more = {}) {
	return list(description, {
		type: "string",
		minLength: 1
	}, more);
}
function values(description) {
	return {
		description,
		type: "object"
	};
}
function named(description, entry, more = {}) {
	return {
		description,
		type: "object",
		additionalProperties: entry,
		...more
	};
}
function or(value, schema) {
	return {
		...schema,
		default: value
	};
}
function ref(name, description) {
	return {
		$ref: `#/definitions/${name}`,
		...description && { description }
	};
}
const idempotencies = [
	"pure",
	"idempotent",
	"keyed",
	"at_most_once",
	"unknown"
];
const secretHeaders = or({}, named("Headers to send. Each value is a secret reference.", ref("secret")));
const variableFields = {
	vars: values("Variables, read as vars.NAME. They go over varsFiles."),
	varsFiles: texts("YAML or JSON files of variables, relative to this file. The last one wins.")
};
function processVariables(description) {
	return named(description, {
		description: "Text, or a secret reference such as {env: NAME}.",
		type: ["string", "object"]
	}, { propertyNames: variableNames });
}

// src/workflow/schema/tasks.ts
const MAX_CHILDREN = 1e4;
const retry = shape("Tries again after a fault that may pass, where repeating is safe.", {
	maxAttempts: or(1, whole("How many tries in all.", 1, 20)),
	backoffMs: or(0, whole("The wait between tries.", 0, 6e4))
});
function command(description) {
	return {
		description,
		type: ["string", "array"],
		minItems: 1,
		items: { type: "string" }
	};
}
function within(description) {
	return {
		description,
		type: "number",
		minimum: 0,
		maximum: 86400
	};
}
const callFields = {
	uses: text("A kind such as http.call, or action:NAME, agent:NAME, workflow:NAME or router."),
	http: text("A request, such as \"POST /orders\": short for \"uses: http.request\". The target is a path or a URL."),
	with: values("The inputs of what \"uses\" names, or the rest of an \"http\" request."),
	run: command("A command whose effects stay on the runner: a list, or a string split into words."),
	shell: choice("Makes the command a script, which stops at the first line or pipe that fails.", ["bash"]),
	env: processVariables("Variables for the command."),
	cwd: text("The folder that the command starts in, relative to the working directory.")
};
const effectFields = {
	...callFields,
	once: command("A command that changes the outside world, and is never silently repeated."),
	retry: ref("retry", "Tries again after a fault that may pass, where repeating is safe."),
	timeoutSeconds: seconds("How long one try may take.")
};
const MOST_WRITTEN_ITEMS = 32;
const maxItems = or(32, whole("The most children that it may have.", 1, MAX_CHILDREN));
const DOTTED_PATH = "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$";
const foreach = shape("Makes one child task for each item.", {
	items: {
		...list("The items: a list, or one placeholder that gives a list.", {}),
		type: ["array", "string"]
	},
	file: text("A CSV, JSON or YAML file that holds the items. An earlier task may write it.", { pattern: "\\S" }),
	as: or("item", text(`The variable that holds the item. ${identifierRule}`, { pattern: IDENTIFIER })),
	key: text("A path inside each item, such as name or package.id. A re-run knows a child by the value there.", { pattern: DOTTED_PATH }),
	maxItems: whole(`The most children that it may have. Default: ${32} if they are written out, else ${MAX_CHILDREN}.`, 1, MAX_CHILDREN)
});
const matrix = shape("Makes one child task for each combination, read as vars.matrix.AXIS.", {
	axes: named("The values of each axis.", list("The values, written out as a list.", {}), {
		minProperties: 1,
		propertyNames: identifierNames
	}),
	maxItems
}, ["axes"]);
const loop = shape("Repeats the task while a condition holds.", {
	maxIterations: whole("The most iterations. The loop fails if it would need more.", 1, 64),
	while: text("The condition, tested before each iteration. loop.output is the previous output."),
	initial: or(null, { description: "What vars.loopPrevious holds in the first iteration." })
}, ["maxIterations", "while"]);
const routeCase = shape("The tasks that run for one value.", {
	equals: { description: "The value." },
	tasks: texts("The tasks that it selects.", { minItems: 1 })
}, ["equals", "tasks"]);
const route = shape("How a router chooses among the tasks that need it.", {
	select: text("One placeholder, whose value is compared with each case."),
	cases: list("The cases.", routeCase, { minItems: 1 }),
	default: or([], texts("The tasks that run when no case matches."))
}, ["select", "cases"]);
const reconcile = shape("A probe that tells whether the change happened, after a failure or a crash.", {
	...callFields,
	notApplied: {
		...values("Expectations that show that the change did not happen."),
		minProperties: 1
	},
	within: within("How many seconds the change may take to show.")
});
const outputPath = text("A path inside the output, such as body.token or items.0.key.", { pattern: DOTTED_PATH });
const task = shape("One task or step of the workflow.", {
	id: text(`What other tasks and re-runs know it by. ${identifierRule}`, { pattern: IDENTIFIER }),
	name: text("What reports call it. Under foreach or matrix, it may read the item.", { pattern: "\\S" }),
	tags: texts("Words that --tag picks it by."),
	needs: texts("The tasks that must succeed first."),
	...effectFields,
	within: within("Tries a \"run\" again until it succeeds, for this many seconds."),
	when: text("The task is skipped unless this condition holds."),
	...variableFields,
	failure: choice("What its failure does to the run. Default: stop.", [
		"stop",
		"continue",
		"warn"
	]),
	always: flag("Runs once its needs have ended, however they ended."),
	teardown: flag("Like \"always\", and it also runs after a cancel."),
	precondition: flag("It speaks of the time before the changes that follow it, which may make it false."),
	approval: choice("Asks for approval, whatever the policy's mode.", ["always"]),
	scope: choice("Whether its effect dies with the runner or outlasts it.", ["runner", "external"]),
	idempotency: choice("Declares that it is safe to repeat.", ["idempotent", "keyed"]),
	reads: texts("Globs of the files that its process reads. [] is none. Default: all."),
	produces: texts("Globs of the files that it makes. A re-run puts them back.", { minItems: 1 }),
	secrets: list("The parts of its output that are secrets.", outputPath),
	expect: { description: "Paths in its output, each with a matcher. It may be a list of such maps." },
	outputSchema: values("A JSON Schema that its output must fit."),
	memoryWrites: texts("The working-memory keys that it may write.", {
		uniqueItems: true,
		minItems: 1
	}),
	reconcile,
	compensate: shape("What undoes this task.", effectFields),
	foreach,
	matrix,
	loop,
	route
});
const tasks = list("The tasks. Among those that are ready, the first goes first.", {
	...ref("task"),
	type: "object",
	required: ["id"]
}, { minItems: 1 });
const steps = list("In place of \"tasks\": steps that run in order, and share a cookie jar.", ref("task"), { minItems: 1 });
const subworkflow = shape("A group of tasks, used as workflow:NAME.", {
	version: text("A semantic version, such as 1.0.0.", { pattern: "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$" }),
	inputSchema: values("The JSON Schema of its inputs."),
	outputSchema: values("The JSON Schema of its outputs."),
	inputs: or({}, values("Default inputs.")),
	outputs: or({}, values("Its output, with placeholders.")),
	tasks
}, [
	"version",
	"inputSchema",
	"outputSchema",
	"tasks"
]);

Object.defineProperty(exports, "MAX_CHILDREN", {
  enumerable: true,
  get: function () {
    return MAX_CHILDREN;
  }
});
Object.defineProperty(exports, "VARIABLE_NAME", {
  enumerable: true,
  get: function () {
    return VARIABLE_NAME;
  }
});
Object.defineProperty(exports, "choice", {
  enumerable: true,
  get: function () {
    return choice;
  }
});
Object.defineProperty(exports, "flag", {
  enumerable: true,
  get: function () {
    return flag;
  }
});
Object.defineProperty(exports, "idempotencies", {
  enumerable: true,
  get: function () {
    return idempotencies;
  }
});
Object.defineProperty(exports, "identifierNames", {
  enumerable: true,
  get: function () {
    return identifierNames;
  }
});
Object.defineProperty(exports, "list", {
  enumerable: true,
  get: function () {
    return list;
  }
});
Object.defineProperty(exports, "named", {
  enumerable: true,
  get: function () {
    return named;
  }
});
Object.defineProperty(exports, "or", {
  enumerable: true,
  get: function () {
    return or;
  }
});
Object.defineProperty(exports, "processVariables", {
  enumerable: true,
  get: function () {
    return processVariables;
  }
});
Object.defineProperty(exports, "prose", {
  enumerable: true,
  get: function () {
    return prose;
  }
});
Object.defineProperty(exports, "ref", {
  enumerable: true,
  get: function () {
    return ref;
  }
});
Object.defineProperty(exports, "retry", {
  enumerable: true,
  get: function () {
    return retry;
  }
});
Object.defineProperty(exports, "seconds", {
  enumerable: true,
  get: function () {
    return seconds;
  }
});
Object.defineProperty(exports, "secretHeaders", {
  enumerable: true,
  get: function () {
    return secretHeaders;
  }
});
Object.defineProperty(exports, "shape", {
  enumerable: true,
  get: function () {
    return shape;
  }
});
Object.defineProperty(exports, "steps", {
  enumerable: true,
  get: function () {
    return steps;
  }
});
Object.defineProperty(exports, "subworkflow", {
  enumerable: true,
  get: function () {
    return subworkflow;
  }
});
Object.defineProperty(exports, "task", {
  enumerable: true,
  get: function () {
    return task;
  }
});
Object.defineProperty(exports, "tasks", {
  enumerable: true,
  get: function () {
    return tasks;
  }
});
Object.defineProperty(exports, "text", {
  enumerable: true,
  get: function () {
    return text;
  }
});
Object.defineProperty(exports, "texts", {
  enumerable: true,
  get: function () {
    return texts;
  }
});
Object.defineProperty(exports, "values", {
  enumerable: true,
  get: function () {
    return values;
  }
});
Object.defineProperty(exports, "variableFields", {
  enumerable: true,
  get: function () {
    return variableFields;
  }
});
Object.defineProperty(exports, "variableNames", {
  enumerable: true,
  get: function () {
    return variableNames;
  }
});
Object.defineProperty(exports, "whole", {
  enumerable: true,
  get: function () {
    return whole;
  }
});