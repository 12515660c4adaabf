"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_params = require("./params.js");
const require_program = require("./program2.js");
const require_expected = require("./expected.js");
const require_operations = require("./operations.js");
const require_window = require("./window.js");
const require_task = require("./task.js");

// src/operations/kafka/consume.ts
const MOST_MESSAGES = 1e5;
const MOST_CHARACTERS = 0x8000000;
async function prepareConsume(args, context) {
	const { match = args.filterKey, expectCount: expected } = args;
	const target = await require_task.resolveTarget(args, context);
	const { topic } = target;
	const outputOf = (found, undecodable) => ({
		topic,
		messages: found,
		count: found.length,
		timed_out: false,
		decode_errors: undecodable
	});
	const passesOnNone = expected === void 0 ? context.task?.expect?.judge(outputOf([], 0)).length === 0 : expected === 0;
	const criteria = match === void 0 ? [] : [await require_operations.predicateCriterion(match, {
		...require_program.program_exports,
		major: (await context.config()).major,
		seeksNone: passesOnNone
	})];
	const wantsNone = expected === 0;
	const enough = wantsNone ? 1 : expected ?? 1e400;
	return {
		effect: () => require_task.readingEffect(target, {}, context),
		async run() {
			const window = require_window.windowOf(args, target, context, passesOnNone);
			const search = new require_window.Search(criteria, context.secrets);
			const found = [];
			let characters = 0;
			const visit = await require_window.decoding(target, window, context, async (chunk) => {
				for (const { message, text } of await search.matchesIn(chunk, enough - found.length)) {
					if (found.length < enough) found.push(message);
					characters += text.length;
				}
				if (found.length > MOST_MESSAGES || characters > MOST_CHARACTERS) throw tooMany(topic);
				return found.length >= enough;
			});
			await new require_window.Reader(target, window, visit).read(context);
			const actual = found.length;
			if (actual === 0) search.checkJudged({ strictly: passesOnNone });
			const output = outputOf(found, search.undecodable);
			const lines = [require_window.readLine(target, window, search.scanned), ...search.skippedLine()];
			if (expected === void 0 || actual === expected) {
				require_expected.asExpected(output, context, lines);
				if (expected === void 0 && overlooksUndecodable(output, context)) search.checkDecoded();
				return output;
			}
			const message = wantsNone ? `a message on ${topic} matches, and none should` : `${topic} has ${require_window.messages(actual)} that match after ${window.seconds} s, not ${expected}`;
			throw new require_params.OperationError("AssertionError", message, {
				detail: {
					expected,
					actual,
					topic
				},
				findings: [{
					message,
					at: ["expectCount"],
					expected,
					actual
				}, ...context.task?.expect?.judge(output) ?? []],
				output: {
					...output,
					timed_out: !wantsNone
				},
				context: lines
			});
		}
	};
}
function overlooksUndecodable(output, { task }) {
	return [0, Number.MAX_SAFE_INTEGER].every((count) => task?.expect?.judge({
		...output,
		decode_errors: count
	}).length === 0);
}
function tooMany(topic) {
	return require_params.configError(`more than ${MOST_MESSAGES} messages or 128 MiB of ${topic} match`, {
		detail: { topic },
		hint: "Narrow the match or the window, or give a count to stop at."
	});
}

exports.prepareConsume = prepareConsume;