"use strict";

let node_path = require("node:path");
const require_config = require("./config.js");
const require_logs = require("./logs.js");
const require_params = require("./params.js");
const require_services = require("./services.js");
const require_address = require("./address.js");
const require_operations = require("./operations.js");
let node_timers_promises = require("node:timers/promises");
let node_fs = require("node:fs");
const require_errors = require("./errors.js");
const require_disk = require("./disk.js");
let node_util = require("node:util");

// src/operations/logs/files.ts
const SAMPLE_BYTES = 4096;
const LINE_FEED = 10;
function markOf(path) {
	const timeMs = Date.now();
	const files = openFamily(path, []);
	try {
		return {
			timeMs,
			places: files.map((file) => placeIn(file, file.stats.size))
		};
	} finally {
		closeAll(files);
	}
}
function placeIn(file, offset) {
	return {
		inode: file.stats.ino,
		offset,
		modifiedMs: file.stats.mtimeMs,
		head: bytesOf(file, 0, Math.min(offset, SAMPLE_BYTES)),
		last: bytesOf(file, Math.max(0, offset - SAMPLE_BYTES), offset),
		wasLive: file.isLive
	};
}
function continues(file, place) {
	const { offset, last } = place;
	return startsAlike(file, place) && bytesOf(file, offset - last.length, offset).equals(last);
}
function isCopyOf(file, place) {
	if (file.isLive || place.offset === 0) return false;
	return file.stats.size < place.offset ? startsAlike(file, place) : continues(file, place);
}
function startsAlike(file, { head }) {
	const start = bytesOf(file, 0, head.length);
	return start.equals(head.subarray(0, start.length));
}
function bytesOf({ descriptor }, start, end) {
	const buffer = Buffer.allocUnsafe(end - start);
	return buffer.subarray(0, (0, node_fs.readSync)(descriptor, buffer, 0, buffer.length, start));
}
function openFamily(path, places) {
	const files = [];
	const isOpen = (inode) => files.some(({ stats }) => stats.ino === inode);
	const add = (each) => {
		const file = openFile(each, each === path);
		if (file && isOpen(file.stats.ino)) closeAll([file]);
		else if (file) files.push(file);
	};
	try {
		add(path);
		const folder = (0, node_path.dirname)(path);
		const others = readUnlessMissing(() => (0, node_fs.readdirSync)(folder), folder) ?? [];
		for (const name of others) if (isRotated(name, (0, node_path.basename)(path))) add((0, node_path.join)(folder, name));
		const moved = places.filter(({ inode }) => !isOpen(inode));
		for (const other of moved.length > 0 ? others.map((name) => (0, node_path.join)(folder, name)) : []) {
			const inode = (0, node_fs.lstatSync)(other, { throwIfNoEntry: false })?.ino;
			if (moved.some((place) => place.inode === inode)) add(other);
		}
		const strangers = files.filter((file) => !file.isLive && !isRotated((0, node_path.basename)(file.path), (0, node_path.basename)(path)) && !moved.some((place) => place.inode === file.stats.ino && place.offset > 0 && continues(file, place)));
		closeAll(strangers);
		return files.filter((file) => !strangers.includes(file)).sort((a, b) => Number(a.isLive) - Number(b.isLive) || a.stats.mtimeMs - b.stats.mtimeMs);
	} catch (error) {
		closeAll(files);
		throw error;
	}
}
function closeAll(files) {
	for (const { descriptor } of files) (0, node_fs.closeSync)(descriptor);
}
function isRotated(name, live) {
	if (name.startsWith(live)) return /^[.-](?:\d[\d._T-]*|old)(?:\.(?:gz|bz2|xz|zst|zip))?$/.test(name.slice(live.length));
	const stem = (0, node_path.basename)(live, (0, node_path.extname)(live));
	const date = /^[._-]\d{4}-?\d\d-?\d\d[\d._T-]*(?<!\.)/.exec(name.slice(stem.length))?.[0];
	return date !== void 0 && name.replace(/\.(?:gz|zip)$/, "") === stem + date + (0, node_path.extname)(live);
}
function openFile(path, isLive) {
	const flags = node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK | (isLive ? 0 : node_fs.constants.O_NOFOLLOW);
	const descriptor = readUnlessMissing(() => (0, node_fs.openSync)(path, flags), path);
	if (descriptor === void 0) return void 0;
	const stats = (0, node_fs.fstatSync)(descriptor);
	if (stats.isFile()) return {
		path,
		descriptor,
		stats,
		isLive
	};
	(0, node_fs.closeSync)(descriptor);
	if (isLive) throw require_params.configError(`the log ${path} is not a regular file`);
}
function readUnlessMissing(read, path) {
	try {
		return require_disk.unlessMissing(read);
	} catch (cause) {
		throw require_params.configError(`${path} cannot be read: ${require_errors.messageOf(cause)}`, { cause });
	}
}
function whyUnreadable(file) {
	const start = bytesOf(file, 0, 4).toString("hex");
	if (/^(?:fffe|feff)/.test(start)) return `${file.path} is in UTF-16, and only UTF-8 is read`;
	return /^(?:1f8b|28b52ffd|fd377a58|504b0304|425a683)/.test(start) ? `${file.path} is compressed, and only text is read` : void 0;
}
function startOfLines(file, count, offset) {
	let left = count;
	for (let end = offset; end > 0; end -= SAMPLE_BYTES) {
		const start = Math.max(0, end - SAMPLE_BYTES);
		const bytes = bytesOf(file, start, end);
		for (let index = bytes.length - 1; index >= 0; index--) if (bytes[index] === 10 && --left === 0) return start + index + 1;
	}
	return 0;
}

// src/operations/logs/marks.ts
const byPath = () => /* @__PURE__ */ new Map();
function marksOf(context, path) {
	return context.shared(byPath).get(path) ?? [];
}
function addMark(context, path) {
	const marks = marksOf(context, path);
	const mark = markOf(path);
	const earlier = marks.at(-1)?.places ?? [];
	mark.places = mark.places.map((place) => earlier.find((each) => (0, node_util.isDeepStrictEqual)(each, place)) ?? place);
	marks.push(mark);
	context.shared(byPath).set(path, marks);
}

// src/operations/logs/file-log.ts
const PIECE_BYTES = 65536;
const LONGEST_LINE_BYTES = 8388608;
const FILE_CLOCK_LAG_MS = 20;
const NOTHING = Buffer.alloc(0);
var FileLog = class {
	path;
	start;
	signal;
	isMissing = true;
	reachesBack = false;
	cursors;
	lost = [];
	passedOver;
	constructor(path, start, signal) {
		this.path = path;
		this.start = start;
		this.signal = signal;
		this.cursors = start.mark.places.map((place) => ({
			place,
			isAtMark: true,
			rest: NOTHING
		}));
	}
	get gap() {
		return this.lost.some(({ place }) => place.wasLive) ? `${this.path} was cut or replaced, and no copy of it is in its folder` : this.passedOver;
	}
	async *read() {
		const family = openFamily(this.path, this.cursors.map(({ place }) => place));
		try {
			for (const [file, cursor] of this.paired(family)) yield* this.readOn(file, cursor);
		} finally {
			closeAll(family);
		}
	}
	unfinished() {
		return this.cursors.flatMap(({ rest, aboutRest, dropsLine }) => aboutRest && rest.length > 0 && !dropsLine ? {
			...aboutRest,
			texts: [rest.toString()],
			isUnfinished: true
		} : []);
	}
	paired(family) {
		const own = family.map((file) => this.cursors.find(({ place }) => place.inode === file.stats.ino && continues(file, place)));
		this.lost = this.cursors.filter((cursor) => !own.includes(cursor));
		return family.flatMap((file, index) => {
			const cursor = own[index] ?? this.cursorOfNewcomer(file);
			return cursor ? [[file, cursor]] : [];
		});
	}
	cursorOfNewcomer(file) {
		const isOriginal = ({ place }) => isCopyOf(file, place);
		const inherited = this.lost.find(isOriginal);
		this.lost = this.lost.filter((cursor) => cursor !== inherited);
		if (inherited) return inherited;
		if (!file.isLive && (file.stats.size === 0 || this.cursors.some(isOriginal))) return void 0;
		const cursor = {
			place: placeIn(file, 0),
			isAtMark: false,
			rest: NOTHING
		};
		this.cursors.push(cursor);
		return cursor;
	}
	async *readOn(file, cursor) {
		const { size, mtimeMs, birthtimeMs } = file.stats;
		const { place, isAtMark } = cursor;
		const known = Math.min(place.offset, size);
		const isRewritten = file.isLive && place.offset === size && place.modifiedMs !== mtimeMs;
		const latestMs = mtimeMs + FILE_CLOCK_LAG_MS;
		const old = {
			origin: file.path,
			areNew: false,
			earliestMs: file.isLive ? birthtimeMs : 0,
			latestMs
		};
		const from = isRewritten ? 0 : isAtMark ? this.startOfHistory(file, place) : known;
		if (file.isLive || from < size) this.isMissing = false;
		cursor.place = placeIn(file, size);
		cursor.isAtMark = false;
		const fault = whyUnreadable(file);
		if (fault && file.isLive) throw require_params.configError(fault);
		if (fault) {
			if (from < size) this.passedOver = fault;
			return;
		}
		if (isRewritten) {
			Object.assign(cursor, {
				rest: NOTHING,
				dropsLine: false
			});
			yield* this.linesOf(file, cursor, [0, size], old);
			return;
		}
		const writtenByMs = Math.min(place.modifiedMs + FILE_CLOCK_LAG_MS, this.start.mark.timeMs - 1);
		const opened = isAtMark && from === known ? startOfLines(file, 1, known) : from;
		yield* this.linesOf(file, cursor, [opened, known], {
			...old,
			latestMs: writtenByMs
		});
		const fresh = {
			...old,
			areNew: true,
			earliestMs: this.start.mark.timeMs
		};
		yield* this.linesOf(file, cursor, [known, size], fresh);
	}
	startOfHistory(file, { offset, modifiedMs, wasLive }) {
		const { history, causedAtMs = 0 } = this.start;
		const end = Math.min(offset, file.stats.size);
		if (history === "none") return end;
		const { birthtimeMs } = file.stats;
		if (wasLive && birthtimeMs > 0 && birthtimeMs < causedAtMs) this.reachesBack = true;
		if (history === "live") return wasLive ? 0 : end;
		const isOlder = "sinceMs" in history && modifiedMs + FILE_CLOCK_LAG_MS < history.sinceMs;
		const start = "sinceMs" in history ? 0 : wasLive ? startOfLines(file, history.lines, end - 1) : end;
		if (isOlder || wasLive && start > 0) this.reachesBack = true;
		return isOlder ? end : Math.min(start, end);
	}
	async *linesOf(file, cursor, [from, to], about) {
		for (let position = from; position < to; position += PIECE_BYTES) {
			let piece = bytesOf(file, position, Math.min(position + PIECE_BYTES, to));
			if (piece[0] === 0) piece = Buffer.from(piece.filter(Boolean));
			const end = Math.max(piece.lastIndexOf(10), piece.lastIndexOf("\r")) + 1;
			if (end > 0) {
				const firstEnd = piece.indexOf(10) + 1 || end;
				const first = Buffer.concat([cursor.rest, piece.subarray(0, firstEnd)]);
				const aboutFirst = aboutLine(cursor, piece.subarray(0, firstEnd), about);
				if (!cursor.dropsLine) yield {
					...aboutFirst,
					texts: split(first)
				};
				Object.assign(cursor, {
					rest: NOTHING,
					dropsLine: false
				});
				yield {
					...about,
					texts: split(piece.subarray(firstEnd, end))
				};
			}
			this.hold(cursor, piece.subarray(end), about);
			await (0, node_timers_promises.setImmediate)(void 0, { signal: this.signal });
		}
	}
	hold(cursor, bytes, about) {
		cursor.aboutRest = aboutLine(cursor, bytes, about);
		cursor.rest = Buffer.concat([cursor.rest, bytes]);
		if (cursor.rest.length <= LONGEST_LINE_BYTES) return;
		this.passedOver = `${about.origin} has a line of more than 8 MiB`;
		Object.assign(cursor, {
			rest: NOTHING,
			dropsLine: true
		});
	}
};
function aboutLine({ rest, aboutRest }, more, about) {
	if (rest.length === 0 || !aboutRest) return about;
	return more.toString().trim() === "" ? aboutRest : {
		...aboutRest,
		latestMs: about.latestMs
	};
}
function split(bytes) {
	return bytes.toString().split(/[\r\n]+/);
}

// src/operations/logs/service-output.ts
var ServiceOutput = class {
	name;
	printed;
	sinceMs;
	isMissing = false;
	reachesBack = false;
	gap;
	lastRead;
	constructor(name, printed, sinceMs = 0) {
		this.name = name;
		this.printed = printed;
		this.sinceMs = sinceMs;
	}
	read() {
		const { entries, lastDropped, brokenAtMs } = this.printed;
		const next = this.lastRead ? entries.lastIndexOf(this.lastRead) + 1 : 0;
		if (brokenAtMs >= this.sinceMs) this.gap = `${this.name} printed a line of more than 128 KiB`;
		if (next === 0 && lastDropped && lastDropped !== this.lastRead && lastDropped.timeMs >= this.sinceMs) this.gap = `${this.name} printed more than the last megabyte that is kept`;
		this.lastRead = entries.at(-1) ?? lastDropped;
		return this.linesOf(entries.slice(next));
	}
	unfinished() {
		return this.linesOf(this.printed.openLines).map((lines) => ({
			...lines,
			isUnfinished: true
		}));
	}
	linesOf(parts) {
		return parts.filter(({ timeMs }) => timeMs >= this.sinceMs).map(({ timeMs, text }) => ({
			texts: text.split(/[\r\n]+/),
			origin: this.name,
			areNew: true,
			earliestMs: timeMs,
			latestMs: timeMs
		}));
	}
};

// src/operations/logs/source.ts
async function sourceOf(args, context) {
	const { source, file = "", service } = args;
	const { task, workingDirectory } = context;
	if (task && service !== void 0) return ofService(service, task, context);
	if (source === void 0) {
		await task?.checkReadable((0, node_path.resolve)(workingDirectory, file));
		return ofFile(file, file, require_logs.logDefaults, context);
	}
	const config = await context.config();
	return ofFile(source, pathOfSource(config, source), config.logs.defaults, context);
}
function pathOfSource({ logs }, name) {
	const source = require_config.named(logs.sources, name, {
		noun: "log source",
		at: "source",
		detail: { source: name }
	});
	const { type, path = "" } = source;
	const fault = type === "loki" ? require_logs.IN_LOKI : require_logs.logSourceFault(source);
	if (fault) throw require_params.configError(`the log source "${name}" ${fault}`, {
		at: "source",
		detail: { type }
	});
	return path;
}
function ofFile(name, file, defaults, context) {
	const path = (0, node_path.resolve)(context.workingDirectory, file);
	return {
		name,
		path,
		defaults,
		effect: () => ({
			...require_operations.observation("external"),
			summary: `read the log ${name}`,
			input: { file }
		}),
		open: (window) => new FileLog(path, startOf(path, window, context.task), context.signal)
	};
}
function startOf(path, { sinceMs, lastLines, opensAt }, task) {
	if (opensAt === "end") return {
		mark: markOf(path),
		history: "none"
	};
	if (lastLines) return {
		mark: markOf(path),
		history: { lines: lastLines }
	};
	const causedAtMs = task?.call.isProbe ? void 0 : task?.windowStartMs();
	if (sinceMs === void 0) return {
		mark: markOf(path),
		history: "live",
		causedAtMs
	};
	const marks = task ? marksOf(task, path) : [];
	const own = opensAt === "task" ? marks.findLast(({ timeMs }) => timeMs <= sinceMs) : void 0;
	if (own) return {
		mark: own,
		history: "none"
	};
	return {
		mark: marks.find(({ timeMs }) => timeMs >= sinceMs) ?? markOf(path),
		history: { sinceMs }
	};
}
async function ofService(name, task, context) {
	const { serviceOf } = await Promise.resolve().then(() => require("./service.js")).then((n) => n.service_exports);
	const { isStartedByRun, baseUrl } = await serviceOf(context, name, "service");
	const notStarted = () => require_params.configError(`the run does not start the service ${name}, so it does not have its output`, {
		at: "service",
		hint: "Give the service \"run\" and an address on this machine, or read its log with \"file\" or \"source\"."
	});
	if (!isStartedByRun) throw notStarted();
	return {
		name,
		defaults: require_logs.logDefaults,
		effect: () => ({
			...require_operations.observation("runner"),
			summary: `read the output of ${name}`,
			input: { service: name }
		}),
		open({ sinceMs }) {
			const printed = require_services.startedServices(task).get(require_address.portOf(baseUrl))?.log;
			if (!printed) throw notStarted();
			return new ServiceOutput(name, printed, sinceMs);
		}
	};
}

Object.defineProperty(exports, "addMark", {
  enumerable: true,
  get: function () {
    return addMark;
  }
});
Object.defineProperty(exports, "pathOfSource", {
  enumerable: true,
  get: function () {
    return pathOfSource;
  }
});
Object.defineProperty(exports, "sourceOf", {
  enumerable: true,
  get: function () {
    return sourceOf;
  }
});