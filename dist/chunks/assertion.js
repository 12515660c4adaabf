"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_config = require("./config.js");
const require_params = require("./params.js");
const require_kafka = require("./kafka.js");
const require_path = require("./path.js");
const require_program = require("./program2.js");
const require_elapsed = require("./elapsed.js");
const require_expected = require("./expected.js");
const require_operations = require("./operations.js");
const require_window = require("./window.js");
const require_task = require("./task.js");

// src/operations/kafka/assertion.ts
const SHOWN_MESSAGE_LENGTH = 1e3;
async function prepareAssert(args, context) {
	const pattern = await patternOf(args, context);
	const target = await require_task.resolveTarget(args, context, pattern);
	const criteria = await criteriaOf(args, pattern, context);
	const { topic } = target;
	const { absent = false } = args;
	if (criteria.length === 0 && !absent) throw require_params.configError(`the pattern "${String(args.pattern)}" has no match, so any message would pass`, {
		at: "pattern",
		hint: "Give it a match, or add contains. To wait for any message, use kafka consume with a count of 1."
	});
	const shown = (message) => `${require_task.placeOf(message)}: ${require_kafka.preview(message.value, context.secrets, SHOWN_MESSAGE_LENGTH)}`;
	return {
		effect: () => require_task.readingEffect(target, args.params ?? {}, context),
		async run() {
			const startMs = performance.now();
			const window = require_window.windowOf(args, target, context, absent);
			const search = new require_window.Search(criteria, context.secrets, require_params.stringsIn(args.params));
			const outputWith = (match) => ({
				topic,
				matched: match !== null,
				matching_message: match,
				messages_scanned: search.scanned,
				elapsed_ms: require_elapsed.msSince(startMs),
				decode_errors: search.undecodable
			});
			const expect = args.within === void 0 || absent ? void 0 : context.task?.expect;
			const found = {};
			const visit = await require_window.decoding(target, window, context, async (chunk) => {
				for (const { message } of await search.matchesIn(chunk, expect ? 1e400 : 1)) {
					found.last = message;
					if (!found.accepted && !expect?.judge(outputWith(message)).length) found.accepted = message;
				}
				return found.accepted !== void 0;
			});
			await new require_window.Reader(target, window, visit).read(context);
			const match = found.accepted ?? found.last ?? null;
			if (!match) search.checkJudged({ strictly: absent });
			const { scanned, unjudged, nearest } = search;
			if (match === null === absent) {
				const lines = match ? [["found", shown(match)]] : [];
				return require_expected.asExpected(outputWith(match), context, [require_window.readLine(target, window, scanned), ...lines]);
			}
			const failure = (finding, detail, lines) => new require_params.OperationError("AssertionError", finding.message, {
				findings: [finding],
				output: outputWith(match),
				detail: {
					topic,
					timeout: window.seconds,
					messages_scanned: scanned,
					modes: criteria.map(({ mode }) => mode),
					...detail
				},
				context: [
					...patternLine(pattern, args, context),
					require_window.readLine(target, window, scanned),
					...search.skippedLine(),
					...lines
				]
			});
			if (match) throw failure({
				message: `a message on ${topic} matches, and none should`,
				at: ["absent"]
			}, { matching_message: match }, [["found", shown(match)]]);
			const doubt = unjudged > 0 ? `, of which ${unjudged} could not be evaluated` : "";
			const contrast = await nearest?.criterion.contrast?.(nearest.message, context.secrets);
			throw failure({
				message: `no message on ${topic} matches after ${window.seconds} s (${require_window.messages(scanned)} read${doubt})`,
				at: [(nearest?.criterion ?? criteria[0])?.at ?? "pattern"],
				...contrast
			}, { nearest_miss: nearest?.message ?? null }, nearest ? [["nearest", shown(nearest.message)], ...differenceLine(contrast)] : []);
		}
	};
}
function differenceLine({ at = [], actual } = {}) {
	const field = require_path.pathText(at.slice(1));
	if (field === "") return [];
	return [["differs", actual === void 0 ? `it has no ${field}` : `in ${field}`]];
}
async function patternOf({ pattern }, context) {
	if (pattern === void 0) return void 0;
	return require_config.named((await context.config()).kafka.patterns, pattern, {
		noun: "Kafka pattern",
		at: "pattern",
		type: "TemplateNotFound",
		detail: { path: `kafka.patterns.${pattern}` }
	});
}
async function criteriaOf(args, pattern, context) {
	const { major } = await context.config();
	const bindings = {
		params: args.params,
		generators: context.generators
	};
	const filled = pattern?.match === void 0 ? void 0 : require_kafka.fillJq(pattern.match, bindings);
	const site = {
		...require_program.program_exports,
		major,
		seeksNone: args.absent === true
	};
	require_params.refuseUnusedParams(args.params, require_params.paramNames(pattern?.match), "a pattern", context.task?.call);
	const stated = await require_kafka.judgesOf(require_operations.criteria, args, site);
	return filled === void 0 ? stated : [...stated, await require_operations.predicateCriterion(filled, site, args.pattern)];
}
function patternLine(pattern, { params = {} }, context) {
	if (pattern?.match === void 0) return [];
	const values = require_kafka.paramPreviews(Object.entries(params), context.secrets);
	return [["pattern", [pattern.match.trim(), ...values].join(", ")]];
}

exports.prepareAssert = prepareAssert;