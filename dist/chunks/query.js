"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_expected = require("./expected.js");
const require_within = require("./within.js");
const require_scan = require("./scan.js");
const require_source = require("./source2.js");

// src/operations/logs/query.ts
async function prepareQuery(args, context) {
	const source = await require_source.sourceOf(args, context);
	const filter = await require_scan.filterOf(args, context);
	const { task, secrets, signal } = context;
	const { limit = source.defaults.limit } = args;
	async function look(window) {
		const scan = new require_scan.Scan(source, window, filter, context);
		const entries = [];
		let matched = 0;
		for await (const entry of scan.allHits()) if (++matched <= limit) entries.push(entry);
		scan.checkRead({ allowsUndated: !task });
		if (task) scan.checkWhole();
		const { scanned, undated, log } = scan;
		const isPart = log.gap !== void 0 || window.lastLines !== void 0 && log.reachesBack;
		const truncated = matched > limit || isPart;
		const output = {
			source: source.name,
			matched,
			scanned,
			truncated,
			entries,
			...undated > 0 && { undated }
		};
		return task ? require_expected.asExpected(output, context, [scan.readLine()]) : secrets.redact(output);
	}
	return {
		effect: source.effect,
		run() {
			const window = require_scan.windowOf(args, 0, context);
			const lastLines = !task && !args.fromBeginning && args.since === void 0 && args.until === void 0 ? source.defaults.tail_lines : void 0;
			return require_within.within(args.within, signal, () => look({
				...window,
				lastLines
			}));
		}
	};
}

exports.prepareQuery = prepareQuery;