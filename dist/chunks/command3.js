"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_layer = require("./layer.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_script = require("./script.js");
const require_service = require("./service.js");
const require_templates = require("./templates.js");
const require_input = require("./input.js");
const require_command = require("./command2.js");
const require_command$1 = require("./command.js");
const require_run_config = require("./run-config.js");

// src/capabilities/services/command.ts
async function commandOf({ name, origin }, context) {
	const own = origin && context.plan.services?.[name];
	const declaration = await (own?.run ? inWorkflow(own, own.run, context) : inConfig(name, context));
	const input = declaration.input;
	const asItsOwn = {
		...context,
		call: {
			...context.call,
			trusted: declaration.trusted
		}
	};
	const launch = require_command$1.launchOf(input, asItsOwn);
	context.secrets.learn(input);
	return {
		launch,
		shown: require_command$1.shownCommand(input),
		heldBack: require_command$1.heldBackFrom(input, asItsOwn),
		signature: require_json.canonicalJson([
			input.command.map(String),
			launch.cwd,
			{ ...launch.env }
		]),
		declaredAt: declaration.declaredAt
	};
}
function faultOf({ declaredAt }, key, message, details = {}) {
	const place = typeof declaredAt === "string" ? { context: [["declared at", declaredAt], ...details.context ?? []] } : { findings: [{
		message,
		origin: declaredAt,
		at: [key]
	}] };
	return new require_failure.TaskError("error", message, {
		...details,
		...place,
		outcome: "not_applied"
	});
}
async function inWorkflow(service, run, context) {
	const declaredAt = service.origin;
	let filled = require_service.onLineOf(service, () => context.render(require_templates.fieldsOf(run.input)));
	for (const { at, reference } of run.references) {
		const value = await context.resolveSecret(reference, { granted: run.trusted }).catch((error) => {
			const { message, details } = require_failure.TaskError.from(error);
			throw faultOf({ declaredAt }, "env", message, details);
		});
		filled = require_json.withValueAt(filled, at, value);
	}
	const kind = context.kinds.get(run.kind);
	const input = filled;
	return {
		input: kind ? require_service.onLineOf(service, () => require_input.checkInput(kind, input, run.input, {})) : input,
		trusted: run.trusted,
		declaredAt
	};
}
async function inConfig(name, context) {
	const { services, file } = await require_run_config.configOf(context);
	const { run = [], shell, cwd = ".", env = {} } = services[name] ?? {};
	const declaredAt = require_layer.readLayer(file).placeOf([
		"services",
		name,
		"run"
	]);
	try {
		if (shell && typeof run !== "string") throw new require_templates.TemplateFault("with \"shell\", the command is a script and not a list");
		return {
			input: {
				command: typeof run !== "string" ? run : shell ? [...require_script.BASH_WORDS, run] : require_command.splitWords(run),
				cwd,
				env,
				...shell && { shell }
			},
			trusted: true,
			declaredAt
		};
	} catch (error) {
		if (!(error instanceof require_templates.TemplateFault)) throw error;
		throw require_params.configError(`${declaredAt}: ${error.message}`, { hint: error.help });
	}
}

exports.commandOf = commandOf;
exports.faultOf = faultOf;