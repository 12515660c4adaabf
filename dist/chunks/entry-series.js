"use strict";

let node_crypto = require("node:crypto");
let node_timers_promises = require("node:timers/promises");
const require_errors = require("./errors.js");
const require_poll = require("./poll.js");

// src/checkpoint/entry-series.ts
const RETRY_DELAYS_MS = [150, 600];
const MOST_ROUNDS = 20;
const LONGEST_RESERVATION_MS = 6e4;
var StoreFault = class extends require_errors.AgentctlError {};
var EntrySeries = class {
	store;
	prefix;
	options;
	tried = 0;
	expected;
	constructor(store, prefix, options) {
		this.store = store;
		this.prefix = prefix;
		this.options = options;
	}
	numberOf(entry) {
		return entry ? Number.parseInt(entry.key.slice(this.prefix.length), 10) : 0;
	}
	newest() {
		return this.read(() => this.store.newest(this.prefix));
	}
	at(number) {
		return this.read(() => this.store.get(this.keyOf(number)));
	}
	expect(number) {
		if (!this.store.reserve || this.expected) return;
		const key = this.newKeyOf(number);
		const reservation = this.store.reserve(key).catch(() => void 0);
		this.expected = {
			number,
			key,
			reservation,
			sinceMs: Date.now()
		};
	}
	async save(number, bytes, { hasNext = false } = {}) {
		const create = async () => {
			const { key, reservation } = await this.takeKey(number);
			if (hasNext && reservation) this.expect(number + 1);
			return this.store.create({
				key,
				bytes
			}, reservation);
		};
		const isCreated = await this.patiently(this.options.saving, create) === "created";
		if (hasNext && isCreated) this.expect(number + 1);
		return isCreated;
	}
	async append(next) {
		const { store, options } = this;
		const delaysMs = [...options.delaysMs ?? RETRY_DELAYS_MS];
		let newest = await this.newest();
		for (let round = 0; round < MOST_ROUNDS; round++) {
			const bytes = next(newest);
			if (!bytes) return;
			const number = Math.max(this.tried, this.numberOf(newest)) + 1;
			const create = () => store.create({
				key: this.keyOf(number),
				bytes
			});
			if (await this.patiently(options.saving, create, delaysMs) === "created") {
				this.tried = number;
				return this.discard(this.numberOf(newest), this.numberOf(newest));
			}
			await (0, node_timers_promises.setTimeout)((0, node_crypto.randomInt)(50));
			newest = (await require_poll.poll(() => this.newest(), (entry) => this.numberOf(entry) >= number, { withinSeconds: store.longestSaveSeconds })).result;
			this.tried = number;
		}
		throw this.fault(options.saving, /* @__PURE__ */ new Error("other jobs kept changing it"));
	}
	async discard(first, last) {
		if (last > 0) await Promise.allSettled([this.store.discard?.(this.keyOf(first), this.keyOf(last))]);
	}
	read(work) {
		return this.patiently(this.options.reading ?? "read the state from", work);
	}
	async takeKey(number) {
		const { expected } = this;
		this.expected = void 0;
		const reservation = await expected?.reservation;
		return expected?.number === number && Date.now() - expected.sinceMs < LONGEST_RESERVATION_MS && reservation ? {
			key: expected.key,
			reservation
		} : { key: this.newKeyOf(number) };
	}
	newKeyOf(number) {
		return this.keyOf(number) + (this.store.lossless ? "" : `x${(0, node_crypto.randomBytes)(6).toString("hex")}`);
	}
	keyOf(number) {
		return this.prefix + String(number).padStart(this.options.digits ?? 9, "0");
	}
	async patiently(action, work, delaysMs = [...RETRY_DELAYS_MS]) {
		for (;;) try {
			return await work();
		} catch (cause) {
			const delayMs = action === this.options.saving && this.store.readOnlyReason !== void 0 ? void 0 : delaysMs.shift();
			if (delayMs === void 0) throw this.fault(action, cause);
			await (0, node_timers_promises.setTimeout)(delayMs);
		}
	}
	fault(action, cause) {
		const { name, remedy } = this.store;
		return new StoreFault("storage", `cannot ${action} ${name}: ${require_errors.messageOf(cause)}`, {
			cause,
			hint: remedy
		});
	}
};

Object.defineProperty(exports, "EntrySeries", {
  enumerable: true,
  get: function () {
    return EntrySeries;
  }
});
Object.defineProperty(exports, "RETRY_DELAYS_MS", {
  enumerable: true,
  get: function () {
    return RETRY_DELAYS_MS;
  }
});
Object.defineProperty(exports, "StoreFault", {
  enumerable: true,
  get: function () {
    return StoreFault;
  }
});