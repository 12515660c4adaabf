"use strict";

const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_sqlite = require("./sqlite.js");
const require_digest = require("./digest.js");
const require_fold = require("./fold.js");
const require_effect = require("./effect.js");
const require_calls_of_task = require("./calls-of-task.js");
const require_registry = require("./registry.js");
const require_store = require("./store.js");
const require_memory = require("./memory.js");
const require_poll = require("./poll.js");
const require_render = require("./render.js");
const require_situation = require("./situation.js");
const require_template_text = require("./template-text.js");
const require_entry_series = require("./entry-series.js");
const require_public_facts = require("./public-facts.js");
const require_open = require("./open.js");
let node_crypto = require("node:crypto");
let node_zlib = require("node:zlib");
let node_timers_promises = require("node:timers/promises");

// src/checkpoint/kept-files.ts
function reusableFiles(run) {
	return [...[...run.tasks.values()].flatMap(writtenFiles), ...keptCommits(run)].filter(({ withheld }) => !withheld).map(({ digest }) => digest);
}
function keptCommits({ tasks }) {
	return [...tasks.values()].flatMap(({ surveys }) => surveys.flatMap(({ files = [] }) => files));
}
function writtenFiles({ results, effects }) {
	const success = results.findLast(({ state }) => state === "succeeded");
	return [success, ...effects.filter(({ seq }) => seq > (success?.seq ?? 0)).map(({ end }) => end)].flatMap((entry) => entry?.files ?? []);
}

// src/checkpoint/envelope.ts
const FORMAT$2 = "agentctl-encrypted-1";
const SALT_BYTES = 16;
const CHECK_BYTES = 8;
const SHORTEST_KEY = 32;
const LARGEST_DEFLATED_BYTES = 16 * 2 ** 20;
const SLICE_BYTES = 2 ** 20;
function assertStrongKey(encryptionKey) {
	if (encryptionKey === void 0 || encryptionKey.length >= SHORTEST_KEY) return;
	throw new require_errors.AgentctlError("usage", `the encryption key is too short: it needs ${SHORTEST_KEY} characters`, { hint: "Make one with: openssl rand -base64 32" });
}
function wrap(bytes, encryptionKey) {
	if (encryptionKey === void 0) return bytes;
	const salt = (0, node_crypto.randomBytes)(SALT_BYTES);
	const { key, check } = derive(encryptionKey, salt);
	return Buffer.concat([
		Buffer.from(FORMAT$2),
		salt,
		check,
		...require_store.encryptPieces(key, deflated(bytes), FORMAT$2)
	]);
}
function* deflated(bytes) {
	const level = bytes.length > LARGEST_DEFLATED_BYTES ? 0 : 1;
	let start = 0;
	for (; start + SLICE_BYTES < bytes.length; start += SLICE_BYTES) yield (0, node_zlib.deflateRawSync)(bytes.subarray(start, start + SLICE_BYTES), {
		level,
		finishFlush: node_zlib.constants.Z_SYNC_FLUSH
	});
	yield (0, node_zlib.deflateRawSync)(bytes.subarray(start), { level });
}
function isEncrypted(bytes) {
	return Buffer.from(FORMAT$2).equals(bytes.subarray(0, 20));
}
function unwrap(bytes, encryptionKey, what) {
	if (!isEncrypted(bytes)) return bytes;
	const hint = "Give every attempt, and every job that continues it, the same encryption-key.";
	if (encryptionKey === void 0) throw new require_errors.AgentctlError("storage", `${what} is encrypted, and no encryption key is set`, { hint });
	const rest = bytes.subarray(20);
	const { key, check } = derive(encryptionKey, rest.subarray(0, SALT_BYTES));
	if (!check.equals(rest.subarray(SALT_BYTES, 24))) throw new require_errors.AgentctlError("storage", `${what} was saved with another encryption key`, { hint });
	try {
		return (0, node_zlib.inflateRawSync)(require_store.decrypt(key, rest.subarray(24), FORMAT$2));
	} catch (cause) {
		throw new require_errors.AgentctlError("storage", `${what} is damaged: it does not decrypt`, { cause });
	}
}
function derive(encryptionKey, salt) {
	const material = Buffer.from((0, node_crypto.hkdfSync)("sha256", encryptionKey, salt, FORMAT$2, 32 + CHECK_BYTES));
	return {
		key: material.subarray(0, 32),
		check: material.subarray(32)
	};
}

// src/checkpoint/memory-copy.ts
const FORMAT$1 = "agentctl-memory-1";
var MemoryCopy = class {
	target;
	series;
	constructor(target, repository = "") {
		this.target = target;
		this.series = new require_entry_series.EntrySeries(target.store, `agentctl-${require_digest.sha256(repository).slice(0, 24)}-memory-`, {
			reading: "read long-term memory from",
			saving: "save long-term memory to"
		});
	}
	async load() {
		return this.memoriesIn(await this.series.newest());
	}
	add(written) {
		return this.series.append((newest) => wrap(encode(newestOf([...this.memoriesIn(newest), ...written])), this.target.encryptionKey));
	}
	memoriesIn(entry) {
		if (!entry) return [];
		const { store, encryptionKey } = this.target;
		const what = `the long-term memory ${entry.key} in ${store.name}`;
		try {
			return decode(unwrap(entry.bytes, encryptionKey, what), what);
		} catch (cause) {
			const hint = `Every workflow that uses long-term memory needs the same encryption-key. To start with none, delete all that starts with ${this.series.prefix}.`;
			throw new require_errors.AgentctlError("storage", require_errors.messageOf(cause), {
				cause,
				hint
			});
		}
	}
};
function newestOf(memories) {
	const newest = /* @__PURE__ */ new Map();
	for (const memory of memories) {
		const address = JSON.stringify([memory.namespace, memory.key]);
		if (memory.updatedAt >= (newest.get(address)?.updatedAt ?? "")) newest.set(address, memory);
	}
	const now = (/* @__PURE__ */ new Date()).toISOString();
	return [...newest.values()].filter(({ expiresAt }) => expiresAt === null || expiresAt > now);
}
function encode(memories) {
	const json = require_json.stringifyJson(memories);
	return Buffer.from(`${FORMAT$1} ${require_digest.sha256(json)}\n${json}`);
}
function decode(bytes, what) {
	const [header, json = ""] = Buffer.from(bytes).toString().split("\n");
	if (header !== `${FORMAT$1} ${require_digest.sha256(json)}`) throw new require_errors.AgentctlError("storage", `${what} is damaged, or a newer agentctl wrote it`);
	return require_json.parseJson(json);
}

// src/checkpoint/public-state.ts
const whyWithheld = "forks can read the cache of a public repository";
const keyRemedy = "Set the encryption-key input to a secret, made with: openssl rand -base64 32";
function assertNoOutputIsNeeded(plan, mutations) {
	const graph = new require_situation.TaskGraph(plan);
	const readByCompensations = new Map(require_situation.outputReadsIn(plan.tasks.flatMap(({ compensate }) => compensate?.call.input ?? [])));
	for (const [id, subject] of mutations) {
		const isRepeatable = subject?.effect ? require_effect.safeToRepeat(subject.effect) && !subject.effect.skipsExisting : graph.find(id)?.idempotency !== void 0;
		const [read] = graph.readsOf(id);
		if (isRepeatable || !(read ?? readByCompensations.has(id))) continue;
		const reader = read ? read.reader?.id ?? "spec.outputs" : "a compensation";
		throw new require_errors.AgentctlError("usage", `${reader} reads the output of ${id}, which cannot be repeated, and without encryption-key no checkpoint keeps it: ${whyWithheld}`, { hint: keyRemedy });
	}
}
function publicStateWarning({ tasks }, kinds) {
	const makers = [...new Set(tasks.filter(({ produces }) => produces).map(({ id, expansion }) => expansion?.parent ?? id))];
	const losses = [tasks.some((task) => require_template_text.runsAgent(kinds, task)) && "may pay for the agents again", makers.length > 0 && `cannot put back the files that ${makers.join(", ")} produces`].filter(Boolean);
	return losses.length > 0 ? `A re-run ${losses.join(", and ")}: ${whyWithheld}, so no answers or files are kept. ${keyRemedy}` : void 0;
}

// src/checkpoint/state-store.ts
function withholdsValues({ publiclyReadable, encryptionKey }) {
	return publiclyReadable === true && encryptionKey === void 0;
}
function keepsCommits({ store, encryptionKey }) {
	return store.lossless || encryptionKey !== void 0;
}

// src/checkpoint/memory.ts
const STARTS_EMPTY = "Long-term memory starts empty, and is lost with this runner";
async function restoreMemory(history, request) {
	const { plan, ci, store } = request;
	if (!require_render.plansIn(plan).some(usesMemory)) return { plan };
	const without = (cause, remedy = "") => ({
		plan: {
			...plan,
			tasks: plan.tasks.map(onRunnerIfWrite)
		},
		warning: `${STARTS_EMPTY}: ${cause}. ${remedy}`.trim()
	});
	if (withholdsValues(request)) return without(whyWithheld, keyRemedy);
	try {
		const memories = await new MemoryCopy(request, ci?.repository).load();
		if (memories.length > 0) await history.store.transact((tables) => require_memory.mergeMemories(tables, memories));
		return { plan };
	} catch (error) {
		if (!(error instanceof require_entry_series.StoreFault) || store.lossless) throw error;
		return without(error.message, error.hint);
	}
}
function memorySaver(target, history, ledger) {
	const { attempts, effects } = ledger.run;
	let mayHaveWritten = [...effects.values()].some(mayWrite);
	ledger.listen((event) => mayHaveWritten ||= event.kind === "effect.started" && mayWrite(event.facts));
	let savedDigest = require_digest.digestOf([]);
	let copy;
	return async () => {
		const attempt = attempts.at(-1);
		if (!attempt || withholdsValues(target) || !mayHaveWritten) return;
		if (attempt.warnings.some((warning) => warning.startsWith(STARTS_EMPTY))) return;
		const written = await history.store.view((tables) => require_memory.selectWrittenSince(tables, attempt.time));
		const digest = require_digest.digestOf(written.map(({ namespace, key, updatedAt }) => [
			namespace,
			key,
			updatedAt
		]));
		if (digest === savedDigest) return;
		await (copy ??= new MemoryCopy(target, attempt.ci?.repository)).add(written);
		savedDigest = digest;
	};
}
function usesMemory({ tasks, definitions }) {
	return [...tasks.flatMap(require_calls_of_task.callsOf), ...Object.values(definitions.agents).flatMap(({ tools }) => tools.map(({ call }) => call))].some((call) => require_registry.memoryDescriptors.some(({ kind }) => kind === call?.kind));
}
function writesMemory({ work }) {
	return work.type === "call" && work.call.kind === "builtin.long_term_memory.write";
}
function onRunnerIfWrite(task) {
	return writesMemory(task) ? {
		...task,
		scope: "runner"
	} : task;
}
function mayWrite(effect) {
	return require_effect.outlastsRunner(effect) && (effect.operation === "builtin.long_term_memory.write" || effect.operation.startsWith("tool."));
}

// src/checkpoint/checkpointer.ts
const BACKGROUND_DELAY_MS = 1e4;
const REST_MS = 3e4;
var Checkpointer = class {
	state;
	ledger;
	history;
	hasSaved = false;
	isSealing = false;
	waiting;
	queue = Promise.resolve();
	backgroundTimer;
	restUntilMs = 0;
	hasWarned = false;
	kept = /* @__PURE__ */ new Map();
	mayLackFiles = true;
	saveMemory;
	constructor(state, ledger, history) {
		this.state = state;
		this.ledger = ledger;
		this.history = history;
		this.saveMemory = memorySaver(state.target, history, ledger);
		ledger.listen((event, run) => {
			if ("files" in event.facts && event.facts.files) this.mayLackFiles = true;
			if (this.backgroundTimer || !isWorthSaving(event, run)) return;
			this.backgroundTimer = setTimeout(() => void Promise.allSettled([this.save()]), BACKGROUND_DELAY_MS).unref();
		});
	}
	async beforeEffect() {
		const { lossless } = this.state.target.store;
		if (performance.now() < this.restUntilMs) return;
		try {
			await this.save();
			if (lossless) await this.state.assertStillOurs();
		} catch (cause) {
			if (lossless) throw new require_failure.TaskError("error", `it was not started: ${require_errors.messageOf(cause)}`, {
				outcome: "not_applied",
				hint: hintOf(cause),
				cause
			});
			this.restUntilMs = performance.now() + REST_MS;
			this.warn(cause);
		}
	}
	async seal() {
		this.isSealing = true;
		try {
			await this.save();
			return true;
		} catch (error) {
			if (this.state.target.store.lossless && !this.hasSaved && this.ledger.run.state !== "succeeded") throw error;
			this.warn(error);
			return false;
		}
	}
	warn(fault) {
		if (this.hasWarned) return;
		this.hasWarned = true;
		const message = `The run went on, but ${require_errors.messageOf(fault)}. A re-run repeats nothing, and asks about what it cannot know. ${hintOf(fault) ?? ""}`;
		this.ledger.warn(message.trim());
	}
	save() {
		const saveAll = async () => {
			await (0, node_timers_promises.setImmediate)();
			this.waiting = void 0;
			clearTimeout(this.backgroundTimer);
			this.backgroundTimer = void 0;
			this.ledger.journal?.flush();
			const events = [...this.ledger.events];
			const isSeal = this.isSealing;
			await this.saveMemory();
			await this.state.save({
				events,
				files: await this.keptFiles()
			}, { isSeal });
			this.hasSaved = true;
		};
		return this.waiting ??= this.queue = this.queue.then(saveAll, saveAll);
	}
	async keptFiles() {
		const { events, run } = this.ledger;
		if (withholdsValues(this.state.target) || !(this.mayLackFiles || this.isSealing)) return this.kept;
		const eventCount = events.length;
		const kept = /* @__PURE__ */ new Map();
		for (const digest of reusableFiles(run)) {
			const content = this.kept.get(digest) ?? await this.history.files.get(digest);
			if (content) kept.set(digest, content);
		}
		this.mayLackFiles = events.length > eventCount;
		return this.kept = kept;
	}
};
function isWorthSaving(event, run) {
	if (event.kind === "workspace.surveyed") return true;
	const effect = event.kind === "effect.ended" ? run.effects.get(event.facts.effectId) : void 0;
	return effect !== void 0 && (require_effect.outlastsRunner(effect) || effect.effectClass === "model");
}
function hintOf(fault) {
	return fault instanceof require_errors.AgentctlError ? fault.hint : void 0;
}

// src/checkpoint/claim.ts
const CLAIM_DELAYS_MS = [
	...require_entry_series.RETRY_DELAYS_MS,
	2e3,
	1e4,
	2e4,
	3e4
];
var Claim = class {
	store;
	series;
	reminders;
	constructor(store, stateId) {
		this.store = store;
		const saving = "claim the state in";
		this.series = new require_entry_series.EntrySeries(store, `agentctl-${stateId}-claim-`, {
			saving,
			delaysMs: CLAIM_DELAYS_MS,
			digits: 1
		});
		this.reminders = new require_entry_series.EntrySeries(store, `agentctl-${stateId}-heir-`, { saving });
	}
	async holder() {
		const [claim, reminder] = this.store.lossless ? [this.series.at(1)] : [this.series.newest(), this.reminders.newest()];
		await Promise.allSettled([claim, reminder]);
		const entry = await claim ?? await reminder;
		return entry && this.holderIn(entry);
	}
	async assertAbsent(exceptBy) {
		const holder = await this.holder();
		if (holder && (exceptBy === void 0 || holder.by !== exceptBy)) throw claimedError(holder);
	}
	async remind(claimant) {
		if (!this.store.lossless) await Promise.allSettled([this.reminders.save(1, Buffer.from(JSON.stringify(claimant)))]);
	}
	take(claimant) {
		return this.series.append((entry) => {
			if (!entry) return Buffer.from(JSON.stringify(claimant));
			const holder = this.holderIn(entry);
			if (holder.by !== claimant.by) throw claimedError(holder);
		});
	}
	holderIn({ key, bytes }) {
		try {
			return { ...JSON.parse(Buffer.from(bytes).toString()) };
		} catch (cause) {
			throw new require_errors.AgentctlError("storage", `the claim ${key} in ${this.store.name} is damaged`, { cause });
		}
	}
};
function claimedError({ label = "another job" }) {
	return new require_errors.AgentctlError("failed", `${label} has claimed this state through resume-from`, { hint: "Only one job may continue a run. Re-run that job, or resume from its own state output." });
}

// src/store/snapshot-part.ts
const FORMAT = Buffer.from("agentctl-part-1\n");
function isPart(bytes) {
	return FORMAT.equals(bytes.subarray(0, FORMAT.length));
}
function piecesOf({ after, events, files }) {
	const sizes = [...files].map(([digest, content]) => [digest, content.length]);
	return [
		FORMAT,
		Buffer.from(`${JSON.stringify({
			after,
			events,
			sizes
		})}\n`),
		...files.values()
	];
}
function unpackPart(packed) {
	const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
	let start = bytes.indexOf("\n", FORMAT.length) + 1;
	const { after, events, sizes } = parseIndex(isPart(bytes) ? bytes.toString("utf8", FORMAT.length, start) : "");
	const files = /* @__PURE__ */ new Map();
	for (const [digest, size] of sizes) addFile(files, digest, bytes.subarray(start, start += size));
	return {
		after,
		events,
		files
	};
}
function addFile(files, digest, content) {
	if (!(content instanceof Uint8Array) || require_digest.fileDigestOf(content) !== digest) throw new Error(`the checkpoint is damaged: the file ${String(digest)} does not match its digest`);
	files.set(digest, content);
}
function parseIndex(line) {
	const message = "the checkpoint is damaged: its list of events and files cannot be read";
	try {
		const index = JSON.parse(line);
		if (index.after >= 0 && index.events.every(require_store.isStoredEvent) && index.sizes.every(Array.isArray)) return index;
	} catch (cause) {
		throw new Error(message, { cause });
	}
	throw new Error(message);
}

// src/store/snapshot.ts
const NAME = "the checkpoint";
async function packSnapshot({ events, files }) {
	const database = new require_store.Database(await require_sqlite.loadSqlite(), NAME);
	try {
		database.run("BEGIN");
		require_store.insertRun({
			database,
			vault: require_store.Vault.plain
		}, require_store.newestFacts(events, "run.created")?.runId ?? "", events);
		database.run("COMMIT");
		const pages = database.export();
		if (files.size === 0) return pages;
		return Buffer.concat([pages, ...piecesOf({
			after: events.length,
			events: [],
			files
		})]);
	} finally {
		database.close();
	}
}
async function unpackSnapshot(bytes) {
	const sqlite = await require_sqlite.loadSqlite();
	let database;
	try {
		const end = endOfPages(bytes);
		database = new require_store.Database(sqlite, NAME, new Uint8Array(bytes.subarray(0, end)));
		const [run, ...others] = require_store.selectRuns(database);
		const events = run && others.length === 0 ? require_store.selectEvents({
			database,
			vault: require_store.Vault.plain
		}, run.runId) : [];
		if (events.length === 0) throw new Error(`${NAME} is damaged: it does not hold exactly one run`);
		const files = end < bytes.length ? unpackPart(bytes.subarray(end)).files : /* @__PURE__ */ new Map();
		for (const { digest, content } of database.rows("SELECT digest, content FROM files")) addFile(files, digest, content);
		return {
			events,
			files
		};
	} catch (cause) {
		throw new require_errors.AgentctlError("storage", require_errors.messageOf(cause), { cause });
	} finally {
		database?.close();
	}
}
function endOfPages(bytes) {
	const header = Buffer.from(bytes.subarray(0, 32));
	return header.length < 32 ? bytes.length : header.readUInt16BE(16) * header.readUInt32BE(28);
}

// src/checkpoint/hold.ts
const PATIENCE_SECONDS = 5;
async function takeHold(store, stateId, options) {
	const { signal } = options;
	const { result } = await require_poll.poll(async () => store.hold?.(stateId, options), (answer) => !answer || !("heldBy" in answer), {
		withinSeconds: PATIENCE_SECONDS,
		signal
	}).catch((cause) => {
		if (!signal?.aborted) throw cause;
		throw new require_errors.AgentctlError("cancelled", "the run was cancelled while it waited for another attempt", { cause });
	});
	if (!result || !("heldBy" in result)) return result;
	throw new require_errors.AgentctlError("storage", `another attempt is still running on this state: ${result.heldBy}`, { hint: "Nothing was executed. Try again when it has ended, or stop it. Jobs that run side by side each need their own state-key." });
}
async function assertHeld(hold) {
	if (!hold || await hold.isHeld()) return;
	throw new require_errors.AgentctlError("storage", "another attempt has taken this state over", { hint: "This one was taken to have ended, and starts nothing more. The other goes on from its last checkpoint." });
}

// src/checkpoint/remote-state.ts
var RemoteState = class {
	target;
	id;
	claim;
	series;
	hold;
	stored = {
		first: 1,
		last: 0,
		eventCount: 0,
		digests: /* @__PURE__ */ new Set()
	};
	constructor(target, id) {
		this.target = target;
		this.id = id;
		this.claim = new Claim(target.store, id);
		this.series = new require_entry_series.EntrySeries(target.store, `agentctl-${id}-checkpoint-`, { saving: "save a checkpoint to" });
	}
	async whileHeld(options, work) {
		this.hold = await takeHold(this.target.store, this.id, options);
		try {
			return await work();
		} finally {
			await Promise.allSettled([this.hold?.release()]);
		}
	}
	async assertStillOurs() {
		await assertHeld(this.hold);
		await this.claim.assertAbsent();
	}
	async load() {
		const entry = await this.series.newest();
		if (!entry) return void 0;
		const assembled = await this.assemble(entry);
		if (!assembled) return this.load();
		const { isAuthentic, ...snapshot } = assembled;
		const { standIns } = this.target;
		if (standIns && !isAuthentic) snapshot.events = require_public_facts.withoutStandIns(snapshot.events, standIns);
		const run = require_fold.foldEvents(snapshot.events);
		if (run.attempts.at(-1)?.identity !== this.id) throw this.unusable(entry, "belongs to another job or workflow run");
		if (!isAuthentic) {
			if (this.target.encryptionKey !== void 0 || this.target.publiclyReadable) snapshot.files.clear();
			for (const { digest } of keptCommits(run)) snapshot.files.delete(digest);
		}
		return {
			...snapshot,
			run
		};
	}
	expectSave() {
		this.series.expect(this.stored.last + 1);
	}
	async save(snapshot, { isSeal }) {
		const { store, encryptionKey } = this.target;
		const { events, files } = withholdsValues(this.target) ? this.publicCopyOf(snapshot) : snapshot;
		const { first, last, eventCount, digests } = this.stored;
		const isWhole = isSeal || !store.lossless;
		const newFiles = new Map([...files].filter(([digest]) => isWhole || !digests.has(digest)));
		const bytes = isWhole ? await packSnapshot({
			events,
			files
		}) : Buffer.concat(piecesOf({
			after: eventCount,
			events: events.slice(eventCount),
			files: newFiles
		}));
		await assertHeld(this.hold);
		if (!await this.series.save(last + 1, wrap(bytes, encryptionKey), { hasNext: !isSeal })) throw new require_errors.AgentctlError("storage", `another process has written to this state in ${store.name}`, { hint: "Let one attempt end before the next starts, and give each job its own state-key." });
		if (isWhole) digests.clear();
		for (const digest of newFiles.keys()) digests.add(digest);
		this.stored = {
			first: isWhole ? last + 1 : first,
			last: last + 1,
			eventCount: events.length,
			digests
		};
		if (isWhole) await this.series.discard(first, last);
	}
	publicCopyOf({ events }) {
		const { standIns } = this.target;
		const facts = events.map(require_fold.withoutValues);
		return {
			events: standIns ? require_public_facts.withStandIns(facts, standIns) : facts,
			files: /* @__PURE__ */ new Map()
		};
	}
	async assemble(newest) {
		let isAllEncrypted = isEncrypted(newest.bytes);
		const last = this.series.numberOf(newest);
		const newestFirst = [await this.open(newest)];
		let first = last;
		while (newestFirst.at(-1)?.after !== 0) {
			const entry = await this.series.at(--first);
			if (!entry?.bytes.length) {
				if ((await this.series.newest())?.key !== newest.key) return void 0;
				throw this.unusable(newest, `is damaged: it goes on from checkpoint ${first}, which is gone`);
			}
			isAllEncrypted &&= isEncrypted(entry.bytes);
			newestFirst.push(await this.open(entry));
		}
		const events = newestFirst.toReversed().flatMap((part) => part.events);
		const files = new Map(newestFirst.flatMap((part) => [...part.files]));
		await this.reading(newest, () => require_fold.assertIntact(events, "its run"));
		this.stored = {
			first,
			last,
			eventCount: events.length,
			digests: new Set(files.keys())
		};
		return {
			events,
			files,
			isAuthentic: isAllEncrypted || this.target.store.lossless
		};
	}
	open(entry) {
		const bytes = unwrap(entry.bytes, this.target.encryptionKey, this.nameOf(entry));
		return this.reading(entry, async () => isPart(bytes) ? unpackPart(bytes) : {
			after: 0,
			...await unpackSnapshot(bytes)
		});
	}
	async reading(entry, read) {
		try {
			return await read();
		} catch (cause) {
			throw this.unusable(entry, `is damaged or unreadable (${require_errors.messageOf(cause)})`, cause);
		}
	}
	unusable(entry, problem, cause) {
		const hint = this.target.store.lossless ? "Nothing was executed. Restore it from a backup, or check by hand what was done and use another state-key." : `Nothing was executed. Delete the cache entries that start with ${this.series.prefix}, and a re-run asks about what it cannot know.`;
		return new require_errors.AgentctlError("storage", `${this.nameOf(entry)} ${problem}`, {
			cause,
			hint
		});
	}
	nameOf({ key }) {
		return `the checkpoint ${key} in ${this.target.store.name}`;
	}
};

// src/checkpoint/remote-link.ts
function remoteOf(target, name, checkpointer, hasFile) {
	return {
		checkpoint: async () => checkpointer?.beforeEffect(),
		questionId: (inputDigest) => require_open.questionIdOf(name, inputDigest),
		hasFile,
		lossless: target.store.lossless,
		withholds: withholdsValues(target),
		keepsCommits: keepsCommits(target),
		refusal: target.ambiguous
	};
}

Object.defineProperty(exports, "Checkpointer", {
  enumerable: true,
  get: function () {
    return Checkpointer;
  }
});
Object.defineProperty(exports, "RemoteState", {
  enumerable: true,
  get: function () {
    return RemoteState;
  }
});
Object.defineProperty(exports, "assertNoOutputIsNeeded", {
  enumerable: true,
  get: function () {
    return assertNoOutputIsNeeded;
  }
});
Object.defineProperty(exports, "assertStrongKey", {
  enumerable: true,
  get: function () {
    return assertStrongKey;
  }
});
Object.defineProperty(exports, "claimedError", {
  enumerable: true,
  get: function () {
    return claimedError;
  }
});
Object.defineProperty(exports, "keepsCommits", {
  enumerable: true,
  get: function () {
    return keepsCommits;
  }
});
Object.defineProperty(exports, "publicStateWarning", {
  enumerable: true,
  get: function () {
    return publicStateWarning;
  }
});
Object.defineProperty(exports, "remoteOf", {
  enumerable: true,
  get: function () {
    return remoteOf;
  }
});
Object.defineProperty(exports, "restoreMemory", {
  enumerable: true,
  get: function () {
    return restoreMemory;
  }
});
Object.defineProperty(exports, "withholdsValues", {
  enumerable: true,
  get: function () {
    return withholdsValues;
  }
});
Object.defineProperty(exports, "writesMemory", {
  enumerable: true,
  get: function () {
    return writesMemory;
  }
});