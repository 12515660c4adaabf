"use strict";

const require_errors = require("./errors.js");
const require_digest = require("./digest.js");
const require_inputs = require("./inputs.js");
const require_known_secrets = require("./known-secrets.js");
const require_host = require("./host.js");
const require_load = require("./load3.js");
const require_step = require("./step.js");

// src/github/request.ts
async function readRequest(step, { host }) {
	const { suite, workingDirectory, agctlConfig } = step.inputs;
	const given = await workflowInputs(require_step.workflowInputsText());
	step.request.inputs = given;
	const { plan, warnings, base, screen, fault } = await require_load.loadSuite(suite, {
		kinds: host.kinds,
		workingDirectory,
		fetchPack: require_host.packFetcherOf(host),
		secretsOf: (plan) => require_known_secrets.secretsKnownTo(host, plan)
	});
	step.request.reads = plan.env?.reads ?? [];
	const { inputs, slips } = screen(given);
	return {
		request: {
			plan,
			inputs,
			place: {
				workingDirectory,
				base,
				agctlConfig
			},
			github: step.trigger.context
		},
		warnings,
		slips,
		fault
	};
}
async function workflowInputs(text) {
	const where = "the input \"inputs\"";
	try {
		return await require_inputs.parseInputs(text, where);
	} catch (cause) {
		const [first] = cause instanceof require_errors.AgentctlError ? cause.diagnostics : [];
		if (!first) throw cause;
		throw new require_errors.AgentctlError("usage", `${where} is not YAML or JSON: line ${first.span?.line ?? 1}: ${first.message}`, {
			cause,
			hint: "Write one \"name: value\" a line. Pass a value that may hold any text as ${{ toJSON(…) }}."
		});
	}
}

// src/github/teardown-terms.ts
const perStep = /^(?:(?:GITHUB|ACTIONS|RUNNER|INPUT|STATE)_|(?:PATH|_)$)/i;
function termsOf({ tasks, planDigest }, env) {
	const taskIds = tasks.filter(({ teardown }) => teardown).map(({ id }) => id);
	if (taskIds.length === 0) return void 0;
	const variables = Object.entries(env).filter(([name]) => !perStep.test(name)).map(([name, value = ""]) => [name, require_digest.sha256(value)]);
	return {
		taskIds,
		planDigest,
		inputsDigest: require_digest.sha256(require_step.workflowInputsText()),
		variables: Object.fromEntries(variables)
	};
}
function environmentUnder({ variables }, env) {
	return Object.fromEntries(Object.entries(env).filter(([name]) => perStep.test(name) || Object.hasOwn(variables, name)));
}
function assertTermsHold(terms, plan, env) {
	if (plan.planDigest !== terms.planDigest) throw new Error("the workflow has changed since the step began");
	const changed = Object.keys(terms.variables).filter((name) => require_digest.sha256(env[name] ?? "") !== terms.variables[name]);
	if (require_digest.sha256(require_step.workflowInputsText()) !== terms.inputsDigest) changed.push("the input \"inputs\"");
	if (changed.length > 0) throw new Error(`the runner gave the post step another value than the step for ${changed.join(", ")}`);
}

Object.defineProperty(exports, "assertTermsHold", {
  enumerable: true,
  get: function () {
    return assertTermsHold;
  }
});
Object.defineProperty(exports, "environmentUnder", {
  enumerable: true,
  get: function () {
    return environmentUnder;
  }
});
Object.defineProperty(exports, "readRequest", {
  enumerable: true,
  get: function () {
    return readRequest;
  }
});
Object.defineProperty(exports, "termsOf", {
  enumerable: true,
  get: function () {
    return termsOf;
  }
});