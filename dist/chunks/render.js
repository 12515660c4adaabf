"use strict";

const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_suggest = require("./suggest.js");
const require_memo = require("./memo.js");
const require_path = require("./path.js");

// src/kernel/suite.ts
const filesOf = require_memo.perObject(({ files = [], tasks, sources }) => {
	const plans = /* @__PURE__ */ new Map();
	for (const { settings, sources: names, ...rest } of files) {
		const own = Object.fromEntries(names.map((name) => [name, sources[name] ?? ""]));
		plans.set(settings.file, {
			...rest,
			plan: {
				...settings,
				sources: own,
				tasks: []
			}
		});
	}
	if (plans.size > 0) for (const task of tasks) plans.get(task.file ?? "")?.plan.tasks.push(task);
	return plans;
});
function planOf(plan, task) {
	return task?.file === void 0 ? plan : filesOf(plan).get(task.file)?.plan ?? plan;
}
function plansIn(plan) {
	return plan.files ? [...filesOf(plan).values()].map((file) => file.plan) : [plan];
}
function fileNamesOf(role) {
	return [`${role}.yaml`, `${role}.yml`];
}
function isNamedAs(role, file) {
	return fileNamesOf(role).includes(file.slice(file.lastIndexOf("/") + 1));
}

// src/workflow/render.ts
function render(template, lookup, at = []) {
	if ("literal" in template) return template.literal;
	if ("expression" in template) return evaluate(template.expression, lookup, at);
	if ("list" in template) return template.list.map((item, i) => render(item, lookup, [...at, i]));
	if ("map" in template) return require_json.mapValues(template.map, (item, key) => render(item, lookup, [...at, key]));
	return template.text.map((part) => typeof part === "string" ? part : readText(part, lookup, at)).join("");
}
function renderArguments(input, lookup, splices = {}) {
	if (!("map" in input)) return render(input, lookup);
	return require_json.mapValues(input.map, (field, key) => {
		if (key === "command") refuseEmptyInputs(field, lookup, [key]);
		const splice = Object.hasOwn(splices, key) ? splices[key] : void 0;
		return splice && "text" in field ? spliced(field.text, splice, lookup, [key]) : render(field, lookup, [key]);
	});
}
function refuseEmptyInputs(command, lookup, at) {
	const empty = ("list" in command ? command.list : [command]).flatMap((word) => "text" in word ? pathsOf(word) : []).find((path) => path[0] === "inputs" && lookup(path) === null);
	if (!empty) return;
	throw fault(`${empty.join(".")} is empty (null), so it cannot be part of an argument`, at, "Give the input a value. For empty text, write \"\".");
}
function spliced(parts, splice, lookup, at) {
	const written = (some) => some.filter((part) => typeof part === "string").join("");
	return parts.map((part, i) => {
		if (typeof part === "string") return part;
		if (lookup(part) === null) throw fault(`${textOf(part)} is null`, at);
		const text = splice(readText(part, lookup, at), written(parts.slice(0, i)), written(parts.slice(i + 1)), part);
		if (typeof text === "string") return text;
		throw fault(`${textOf(part)} ${text.refusal}`, at);
	}).join("");
}
function holds(expression, lookup, at = []) {
	if ("path" in expression) return isTruthy(read(expression.path, lookup, at));
	if ("not" in expression) return !holds(expression.not, lookup, at);
	if ("and" in expression) return expression.and.every((operand) => holds(operand, lookup, at));
	if ("or" in expression) return expression.or.some((operand) => holds(operand, lookup, at));
	const { left, operator, right } = expression;
	const value = left[0] === "env" && right === null ? lookup(left) ?? null : read(left, lookup, at);
	if (operator === "==" || operator === "!=") return require_json.jsonEqual(value, right) === (operator === "==");
	if (require_json.isJsonNumber(value) && require_json.isJsonNumber(right)) return orderings[operator].includes(require_json.compareNumbers(value, right));
	throw fault(`${operator} compares numbers, and ${textOf(left)} is of type ${require_json.jsonType(value)}`, at);
}
function pathsOf(node) {
	if ("literal" in node) return [];
	if ("expression" in node) return pathsOf(node.expression);
	if ("text" in node) return node.text.filter((part) => typeof part !== "string");
	if ("list" in node) return node.list.flatMap(pathsOf);
	if ("map" in node) return Object.values(node.map).flatMap(pathsOf);
	if ("path" in node) return [node.path];
	if ("left" in node) return [node.left];
	if ("not" in node) return pathsOf(node.not);
	return ("and" in node ? node.and : node.or).flatMap(pathsOf);
}
function literalAt(template, path) {
	if (!template || "literal" in template) return require_json.valueAt(template?.literal, path);
	const [key, ...rest] = path;
	if ("list" in template) return literalAt(template.list[Number(key)], rest);
	if (!("map" in template)) return void 0;
	if (key !== void 0) return literalAt(template.map[key], rest);
	return Object.fromEntries(Object.entries(template.map).flatMap(([name, value]) => "literal" in value ? [[name, value.literal]] : []));
}
const orderings = {
	"<": [-1],
	"<=": [-1, 0],
	">": [1],
	">=": [0, 1]
};
function evaluate(expression, lookup, at) {
	return "path" in expression ? read(expression.path, lookup, at) : holds(expression, lookup, at);
}
function isTruthy(value) {
	if (typeof value === "string") return !/^(?:false|False|FALSE|)$/.test(value);
	if (require_json.isJsonNumber(value)) return require_json.compareNumbers(value, 0) !== 0;
	return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
function read(path, lookup, at) {
	const value = lookup(path);
	if (value !== void 0) return value;
	const [root, name = ""] = asWritten(path);
	if (root !== "env") throw fault(`${textOf(path)} is missing`, at, nearestHint(path, lookup));
	const hint = `Set ${name} in the environment: in a GitHub workflow, that is the step's env. To ask whether it is set, write env.${name} != null.`;
	throw fault(`the variable ${name} is not set`, at, hint);
}
function readText(path, lookup, at) {
	const value = read(path, lookup, at);
	if (!Array.isArray(value) && !require_json.isJsonObject(value)) return String(value);
	throw fault(`${textOf(path)} is an ${require_json.jsonType(value)}, which cannot stand inside text`, at, "Name one of its fields, or make the placeholder the whole value.");
}
function asWritten(path) {
	const [root = "", name = "", ...rest] = path;
	if (root === "files") return rest;
	if (root !== "tasks" || !name.includes(":")) return path;
	return name.includes("::") ? ["setup", ...rest.slice(1)] : [
		root,
		name.slice(name.indexOf(":") + 1),
		...rest
	];
}
function textOf(path) {
	return require_path.pathText(asWritten(path));
}
function nearestHint(path, lookup) {
	for (let length = path.length - 1; length >= (path[0] === "tasks" ? 3 : 1); length--) {
		const parent = lookup(path.slice(0, length));
		if (parent === void 0) continue;
		const name = textOf(path.slice(0, length));
		if (Array.isArray(parent)) return `${name} is a list of ${parent.length}.`;
		if (!require_json.isJsonObject(parent)) return `${name} is of type ${require_json.jsonType(parent)}.`;
		const keys = Object.keys(parent);
		const closest = require_suggest.didYouMean(path[length] ?? "", keys);
		if (closest !== void 0) return `Did you mean ${name}.${closest}?`;
		return keys.length > 0 ? `${name} has: ${keys.slice(0, 20).join(", ")}.` : `${name} is empty.`;
	}
}
function fault(message, at, hint) {
	return new require_failure.TaskError("error", message, {
		findings: [{
			message,
			at
		}],
		hint,
		outcome: "not_applied"
	});
}

Object.defineProperty(exports, "fileNamesOf", {
  enumerable: true,
  get: function () {
    return fileNamesOf;
  }
});
Object.defineProperty(exports, "filesOf", {
  enumerable: true,
  get: function () {
    return filesOf;
  }
});
Object.defineProperty(exports, "holds", {
  enumerable: true,
  get: function () {
    return holds;
  }
});
Object.defineProperty(exports, "isNamedAs", {
  enumerable: true,
  get: function () {
    return isNamedAs;
  }
});
Object.defineProperty(exports, "literalAt", {
  enumerable: true,
  get: function () {
    return literalAt;
  }
});
Object.defineProperty(exports, "pathsOf", {
  enumerable: true,
  get: function () {
    return pathsOf;
  }
});
Object.defineProperty(exports, "planOf", {
  enumerable: true,
  get: function () {
    return planOf;
  }
});
Object.defineProperty(exports, "plansIn", {
  enumerable: true,
  get: function () {
    return plansIn;
  }
});
Object.defineProperty(exports, "render", {
  enumerable: true,
  get: function () {
    return render;
  }
});
Object.defineProperty(exports, "renderArguments", {
  enumerable: true,
  get: function () {
    return renderArguments;
  }
});