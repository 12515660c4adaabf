"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_kafka = require("./kafka.js");
const require_subset = require("./subset.js");
const require_plural = require("./plural.js");
const require_whole_lines = require("./whole-lines.js");
const require_program = require("./program2.js");
const require_window = require("./window2.js");

// src/operations/logs/stamps.ts
const months = "JanFebMarAprMayJunJulAugSepOctNovDec";
const dateTime = String.raw`(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d+))?(?: ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)\b)?`;
const accessTime = String.raw`(\d\d)/([A-Z][a-z]{2})/(\d{4}):(\d\d:\d\d:\d\d) ([+-]\d{4})`;
const wholeDateTime = new RegExp(`^${dateTime}`);
const wholeAccessTime = new RegExp(`^${accessTime}`);
const opensLine = new RegExp(String.raw`^(?:[\w.-]+ +\| )?(?:(?:\[?[A-Z]{4,8}\]?:? +)?(?:\[|(?:time|ts)="?)?(?<date>${dateTime})|\S+ \S+ \S+ \[(?<access>${accessTime}))`);
function timeIn(line) {
	const groups = opensLine.exec(line)?.groups;
	return groups?.date ?? groups?.access;
}
function stampOf(value) {
	if (require_json.isJsonNumber(value)) return ofEpoch(require_json.approximate(value));
	if (typeof value !== "string") return void 0;
	const date = wholeDateTime.exec(value);
	if (date) return ofParts(`${date[1]}-${date[2]}-${date[3]}T${date[4]}`, date[5], date[6]);
	const [, day, month, year, time, zone] = wholeAccessTime.exec(value) ?? [];
	if (month === void 0) return void 0;
	return ofParts(`${year}-${String(months.indexOf(month) / 3 + 1).padStart(2, "0")}-${day}T${time}`, void 0, zone);
}
function ofParts(wholeSeconds, fraction = "", zone) {
	const offset = zone && /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).slice(-2) || "00"}` : "Z";
	const secondMs = Date.parse(wholeSeconds + offset);
	if (Number.isNaN(secondMs)) return void 0;
	return {
		earliestMs: secondMs + Number(fraction.padEnd(3, "0").slice(0, 3)),
		latestMs: secondMs + Number(fraction.padEnd(3, "9").slice(0, 3)),
		localShiftMs: zone ? void 0 : Date.parse(wholeSeconds) - secondMs
	};
}
function ofEpoch(count) {
	const perSecond = [
		1,
		1e3,
		1e6,
		1e9
	].find((unit) => count / unit >= 1e9 && count / unit < 1e11);
	if (!perSecond) return void 0;
	const earliestMs = Math.floor(count * (1e3 / perSecond));
	return {
		earliestMs,
		latestMs: earliestMs + (perSecond === 1 && Number.isInteger(count) ? 999 : 0)
	};
}
function periodOf(stamp, writtenByMs) {
	const { earliestMs, latestMs, localShiftMs } = stamp;
	if (!localShiftMs) return stamp;
	const [back, forward] = [Math.min(0, localShiftMs), Math.max(0, localShiftMs)];
	return {
		earliestMs: earliestMs + back,
		latestMs: latestMs + (earliestMs + forward > writtenByMs ? back : forward)
	};
}

// src/operations/logs/entry.ts
const logstashKeys = new Set("@timestamp level logger_name message thread_name service stack_trace tags".split(" "));
const pinoLevels = {
	10: "TRACE",
	20: "DEBUG",
	30: "INFO",
	40: "WARN",
	50: "ERROR",
	60: "FATAL"
};
const levels = "TRACE|DEBUG|INFO|NOTICE|LOG|WARN|WARNING|ERR|ERROR|SEVERE|CRIT|CRITICAL|ALERT|EMERG|FATAL|PANIC";
const anyCase = `${levels}|${levels.toLowerCase()}`;
const levelWord = new RegExp(String.raw`(?<![\w/=.-])(${levels})(?![\w/=.-])|[[:](${anyCase})\]|\blevel"?[=:] ?"?(${anyCase})\b|^(${anyCase}|Warning):|^\w*(Error):`);
const LEVEL_WITHIN_CHARS = 120;
function entryOf(text) {
	const record = looksLikeJson(text) ? require_json.jsonOrText(text) : text;
	return require_json.isJsonObject(record) ? ofRecord(record) : ofPlainLine(text);
}
function cleaned(line) {
	return require_failure.plainText(line).trimEnd();
}
function looksLikeJson(text) {
	return /^\s*\{/.test(text);
}
function ofRecord(record) {
	const fields = {};
	for (const key in record) if (!logstashKeys.has(key)) require_json.setOwn(fields, key, record[key] ?? null);
	const level = require_params.asText(record.level ?? record.severity ?? record.levelname ?? record["log.level"] ?? "").trim();
	return {
		timestamp: record["@timestamp"] ?? record.timestamp ?? record.time ?? record.ts ?? null,
		level: pinoLevels[level.toUpperCase()] ?? level.toUpperCase(),
		logger: record.logger_name ?? record.logger ?? null,
		message: record.message ?? record.msg ?? null,
		thread: record.thread_name ?? null,
		service: record.service ?? null,
		stack_trace: record.stack_trace ?? null,
		tags: record.tags ?? null,
		fields
	};
}
function ofPlainLine(text) {
	const level = levelWord.exec(text.slice(0, LEVEL_WITHIN_CHARS))?.slice(1).find(Boolean);
	return ofRecord({
		"@timestamp": timeIn(text) ?? null,
		level: level ?? "",
		message: text
	});
}

// src/operations/logs/filter.ts
const entryRoot = {
	noun: "entry",
	fields: Object.keys(entryOf("")),
	content: "fields",
	isContentOnly: false
};
const synonyms = {
	WARNING: "WARN",
	ERR: "ERROR",
	CRIT: "CRITICAL"
};
async function filterOf(args, context) {
	const { level, logger, message } = args;
	const program = await programOf(args, context);
	const tests = [];
	if (message !== void 0) tests.push(messageTest(message));
	if (level !== void 0) tests.push(levelTest(level));
	if (logger !== void 0) tests.push(await loggerTest(logger));
	return async (lines) => {
		const verdicts = lines.map((line) => tests.reduce((all, test) => all && both(all, test(line)), true));
		if (!program) return verdicts;
		const left = lines.filter((_, index) => verdicts[index]).map(({ entry }) => entry);
		const answers = (await program.testEach(left)).reverse();
		return verdicts.map((verdict) => {
			const answer = verdict && (answers.pop() ?? false);
			return verdict && both(verdict, answer instanceof require_program.JqFault ? {
				at: "match",
				fault: answer
			} : answer);
		});
	};
}
function both(first, second) {
	return second && (first === true ? second : first);
}
async function programOf({ match, params, not }, { task, generators }) {
	require_params.refuseUnusedParams(params, task ? [] : require_params.paramNames(match), "--match");
	if (match === void 0) return void 0;
	const source = task ? match : require_kafka.fillJq(match, {
		params,
		generators
	});
	return require_program.JqProgram.compile(source, "match", {
		root: entryRoot,
		seeksNone: not
	});
}
function lacking(at) {
	return {
		at,
		fault: new require_program.JqFault(`no line gives a ${at}`, true)
	};
}
function messageTest(message) {
	const wanted = require_failure.plainText(message);
	return ({ entry, text }) => require_failure.plainText(require_params.asText(entry.message ?? text)).includes(wanted);
}
function levelTest(level) {
	const canonical = (name) => synonyms[name] ?? name;
	const [wanted, unknown] = [canonical(level.toUpperCase()), lacking("level")];
	return ({ entry }) => entry.level === "" ? unknown : canonical(entry.level) === wanted;
}
async function loggerTest(glob) {
	const { default: picomatch } = await Promise.resolve().then(() => require("./picomatch.js")).then((n) => /* @__PURE__ */ require_rolldown_runtime.__toESM(n.require_picomatch(), 1));
	const flat = (name) => name.replaceAll("/", "∕");
	const [matches, unknown] = [picomatch(flat(glob), { dot: true }), lacking("logger")];
	return ({ entry }) => entry.logger === null ? unknown : matches(flat(require_params.asText(entry.logger)));
}

// src/operations/logs/window.ts
const unitMs = {
	s: 1e3,
	m: 6e4,
	h: 36e5
};
const SKEW_MS = 1e3;
function windowOf(args, defaultSeconds, context) {
	const { task } = context;
	const span = require_window.spanOf(args, defaultSeconds, context);
	const nowMs = task ? Date.now() : Math.floor(performance.timeOrigin);
	const [since, untilMs] = ["since", "until"].map((key) => timeOf(args[key], key, nowMs));
	const sinceMs = since ?? (task && span.sinceMs);
	if (sinceMs !== void 0 && untilMs !== void 0 && untilMs < sinceMs) throw require_params.configError("the window closes before it opens", { at: "until" });
	const isOfTask = task && sinceMs !== void 0 && since === void 0 && args.lookback === void 0;
	const dependsOnAttempt = isOfTask === true || args.service !== void 0 || args.fromBeginning && task?.isOnNewRunner;
	return {
		sinceMs,
		untilMs,
		seconds: span.seconds,
		opensAt: isOfTask ? "task" : void 0,
		predatesAttempt: task?.call.isProbe ?? (dependsOnAttempt && task?.windowPredatesAttempt())
	};
}
function timeOf(value, at, nowMs) {
	if (value === void 0) return void 0;
	const [, count, unit] = /^(\d+)([smh])$/.exec(value) ?? [];
	const timeMs = unit ? nowMs - Number(count) * unitMs[unit] : require_subset.epochMsOf(value);
	if (timeMs !== void 0) return timeMs;
	const message = `${at} must be a time such as 30s, 5m, 2h or 2027-01-02T03:04:05Z, not "${value}"`;
	throw require_params.configError(message, {
		at,
		detail: { value }
	});
}
var Placer = class {
	window;
	origin = "";
	stamp;
	constructor(window) {
		this.window = window;
	}
	placingOf(entry, text, lines) {
		const { sinceMs = -1e400, untilMs = 1e400, opensAt } = this.window;
		if (opensAt === "end") return lines.areNew ? "inside" : "before";
		if (sinceMs === -1e400 && untilMs === 1e400) return "inside";
		if (lines.origin !== this.origin) this.stamp = void 0;
		this.origin = lines.origin;
		const own = stampOf(entry.timestamp);
		this.stamp = own ?? this.stamp;
		const { earliestMs, latestMs } = lines.areNew ? this.ofNew(own, lines) : this.ofOld(own, text, lines);
		if (latestMs < sinceMs) return "before";
		if (earliestMs > untilMs) return "after";
		return earliestMs >= sinceMs && latestMs <= untilMs ? "inside" : "unknown";
	}
	ofNew(own, lines) {
		const { sinceMs = -1e400, opensAt } = this.window;
		const earliestMs = opensAt === "task" ? Math.max(sinceMs, lines.earliestMs) : lines.earliestMs;
		const latestMs = Math.max(earliestMs, lines.latestMs);
		const isZoned = own && own.localShiftMs === void 0;
		if (isZoned && own.earliestMs >= earliestMs) return own;
		return {
			earliestMs: isZoned ? Math.min(earliestMs, own.latestMs + SKEW_MS) : earliestMs,
			latestMs
		};
	}
	ofOld(own, text, lines) {
		const latest = this.stamp && periodOf(this.stamp, lines.latestMs);
		if (!latest) return lines;
		if (own ?? /^\s/.test(text)) return latest;
		return {
			earliestMs: Math.max(latest.earliestMs, lines.earliestMs),
			latestMs: lines.latestMs
		};
	}
};

// src/operations/logs/scan.ts
const SHOWN_LENGTH = 500;
var Scan = class {
	source;
	window;
	filter;
	context;
	scanned = 0;
	undated = 0;
	last;
	log;
	placer;
	firstUndated;
	judged = 0;
	undecided;
	hasHalfRecord = false;
	hasOlderLine = false;
	openKey = "";
	constructor(source, window, filter, context) {
		this.source = source;
		this.window = window;
		this.filter = filter;
		this.context = context;
		this.log = source.open(window);
		this.placer = new Placer(window);
	}
	async *hits() {
		for await (const lines of this.log.read()) yield* this.hitsAmong(lines);
	}
	async *lastHits() {
		for (const lines of this.log.unfinished()) yield* this.hitsAmong(lines);
	}
	async *allHits() {
		yield* this.hits();
		yield* this.lastHits();
	}
	checkRead({ allowsUndated = false } = {}) {
		const { name, path = name } = this.source;
		if (this.log.isMissing) throw require_params.configError(`the log file ${path} does not exist`, {
			detail: {
				source: name,
				path
			},
			mayChange: true
		});
		if (this.undecided && this.judged === 0) throw faultOf(this.undecided);
		if (!this.firstUndated || allowsUndated) return;
		const opening = this.context.task ? "fromBeginning: true" : "--from-beginning";
		throw require_params.configError(`a line of ${name} matches, and nothing shows whether it was written inside the window`, {
			context: [this.readLine(), ["line", this.shown(this.firstUndated.entry)]],
			detail: {
				source: name,
				entry: this.firstUndated.entry
			},
			hint: `Have the service write times with a zone, or judge the whole file with ${opening}.`
		});
	}
	checkWhole() {
		if (this.undecided && !this.undecided.fault.lacksField) throw faultOf(this.undecided);
		const { name } = this.source;
		const incomplete = (why, hint) => require_params.configError(`not all of the window could be read: ${why}`, {
			detail: { source: name },
			hint
		});
		const anew = this.source.path && "If a step writes the file anew, judge all of it with fromBeginning.";
		if (this.log.gap) throw incomplete(this.log.gap, this.context.task && anew);
		if (this.hasHalfRecord) throw incomplete(`the last line of ${name} is half written`);
		if (this.window.predatesAttempt && !this.log.reachesBack && !this.hasOlderLine) throw incomplete(`it opened in an earlier attempt, and ${name} does not reach back that far`, "Let the step that opens the window run again, or start a new run.");
	}
	readLine() {
		const { scanned, source, window } = this;
		return ["read", `${entries(scanned)} of ${source.name}, from ${require_window.openingText(window.sinceMs)}`];
	}
	shown(entry) {
		const given = Object.entries(entry).filter(([, value]) => value !== null && value !== "");
		const isPlain = entry.logger === null && Object.keys(entry.fields).length === 0 && entry.message !== null;
		return require_kafka.preview(isPlain ? entry.message : Object.fromEntries(given), this.context.secrets, SHOWN_LENGTH);
	}
	async *hitsAmong(lines) {
		const candidates = [];
		for (const written of lines.texts) {
			const text = cleaned(written);
			if (text === "") continue;
			this.learnKey(text);
			const entry = entryOf(text);
			const placing = this.placer.placingOf(entry, text, lines);
			const isHalfRecord = lines.isUnfinished && entry.message === text && looksLikeJson(text);
			if (placing === "before") {
				while (candidates.at(-1)?.isInside === false) candidates.pop();
				this.forgetUndated(lines);
			} else if (isHalfRecord) this.hasHalfRecord = true;
			else if (placing !== "after") candidates.push({
				entry,
				text,
				isInside: placing === "inside"
			});
		}
		const verdicts = await this.filter(candidates);
		for (const [index, { entry: whole, text, isInside }] of candidates.entries()) {
			const verdict = verdicts[index] ?? false;
			const entry = lines.isUnfinished && whole.message === text ? entryOf(text.replace(/\S{9,}$/, "…")) : whole;
			if (typeof verdict !== "boolean") this.noteUndecided(verdict);
			else this.judged++;
			if (isInside) {
				this.scanned++;
				this.last = entry;
				if (verdict === true) yield entry;
			} else if (verdict === true) {
				this.undated++;
				this.firstUndated ??= {
					entry,
					origin: lines.origin
				};
			}
		}
	}
	learnKey(line) {
		if (this.openKey === "" && !line.includes("PRIVATE KEY")) return;
		const text = `${this.openKey}${line}\n`.slice(-require_whole_lines.LONGEST_KEY_CHARS);
		this.context.secrets.learn(text);
		this.openKey = text.slice(require_failure.startOfOpenKey(text));
	}
	forgetUndated({ origin }) {
		this.hasOlderLine = true;
		if (origin !== this.firstUndated?.origin) return;
		this.undated = 0;
		this.firstUndated = void 0;
	}
	noteUndecided(undecided) {
		if (this.undecided?.fault.lacksField !== false) this.undecided = undecided;
	}
};
function faultOf({ at, fault }) {
	const hint = at === "match" ? void 0 : "Look for a text with \"message\".";
	return require_params.configError(`${at} could not be evaluated: ${fault.message}`, {
		at,
		hint,
		mayChange: true
	});
}
function entries(count) {
	return require_plural.plural(count, "entry", "entries");
}

Object.defineProperty(exports, "Scan", {
  enumerable: true,
  get: function () {
    return Scan;
  }
});
Object.defineProperty(exports, "entries", {
  enumerable: true,
  get: function () {
    return entries;
  }
});
Object.defineProperty(exports, "filterOf", {
  enumerable: true,
  get: function () {
    return filterOf;
  }
});
Object.defineProperty(exports, "windowOf", {
  enumerable: true,
  get: function () {
    return windowOf;
  }
});