"use strict";

let node_crypto = require("node:crypto");
let node_os = require("node:os");
const require_errors = require("./errors.js");
const require_poll = require("./poll.js");
const require_digest = require("./digest.js");
const require_store = require("./store.js");
const require_process_stat = require("./process-stat.js");
const require_entry_series = require("./entry-series.js");

// src/store/lock-process.ts
function markOfThisProcess() {
	return {
		place: thisPlace(),
		pid: process.pid,
		startTicks: require_process_stat.statOf(process.pid)?.startTicks
	};
}
function fateOf({ place, pid, startTicks }) {
	if (place !== thisPlace()) return "unknown";
	if (!require_store.processExists(pid)) return "dead";
	if (!require_process_stat.statOf(pid) || startTicks === void 0) return "unknown";
	return require_process_stat.isRunning({
		pid,
		startTicks
	}) ? "alive" : "dead";
}
function thisPlace() {
	return require_digest.sha256([
		require_store.host,
		require_store.boot,
		...ownAddresses().sort()
	].join(" ")).slice(0, 16);
}
function ownAddresses() {
	try {
		return Object.values((0, node_os.networkInterfaces)()).flatMap((list = []) => list.filter(({ family }) => family === "IPv4").map(({ address }) => address));
	} catch {
		return [];
	}
}

// src/checkpoint/stores/lease.ts
const LEASE_SECONDS = 20;
const RENEWAL_MS = 1e3;
async function takeLease(store, pulse, stateId, { attempt, signal }, leaseSeconds = LEASE_SECONDS) {
	const series = new require_entry_series.EntrySeries(store, `agentctl-${stateId}-hold-`, { saving: "hold the state in" });
	const pulseNameOf = ({ token }) => series.prefix + token;
	async function isAlive(holder) {
		if (attempt !== void 0 && holder.attempt !== void 0 && holder.attempt < attempt) return false;
		const hasPulse = pulse.watch(pulseNameOf(holder));
		const look = async () => {
			const fate = fateOf(holder);
			if (fate === "alive" || await hasPulse().catch(fault)) return "alive";
			if (fate === "dead") return fate;
			return (await series.at(number))?.bytes.length ? "unknown" : "released";
		};
		const { result } = await require_poll.poll(look, (fate) => fate !== "unknown", {
			withinSeconds: leaseSeconds,
			signal
		});
		return result === "alive";
	}
	function fault(cause) {
		const message = `cannot hold the state in ${store.name}: ${require_errors.messageOf(cause)}`;
		throw new require_errors.AgentctlError("storage", message, {
			cause,
			hint: store.remedy
		});
	}
	const newest = await series.newest();
	const number = series.numberOf(newest);
	const holder = holderIn(newest);
	if (holder && await isAlive(holder)) return { heldBy: `process ${holder.pid} on ${holder.host}, since ${holder.since}` };
	const own = {
		...markOfThisProcess(),
		token: (0, node_crypto.randomBytes)(12).toString("hex"),
		host: (0, node_os.hostname)(),
		since: (/* @__PURE__ */ new Date()).toISOString(),
		attempt
	};
	const stopPulse = await pulse.start(pulseNameOf(own)).catch(fault);
	let isTaken = false;
	try {
		isTaken = await series.save(number + 1, Buffer.from(JSON.stringify(own)));
	} finally {
		if (!isTaken) await stopPulse();
	}
	if (!isTaken) return { heldBy: "one that has just started" };
	return {
		isHeld: async () => !await series.at(number + 2),
		release: () => series.discard(number + 1, number + 1).finally(stopPulse)
	};
}
function holderIn(entry) {
	try {
		const holder = JSON.parse(Buffer.from(entry?.bytes ?? []).toString());
		return /^[\da-f]{24}$/.test(holder.token) && holder.pid > 0 ? holder : void 0;
	} catch {
		return;
	}
}

Object.defineProperty(exports, "RENEWAL_MS", {
  enumerable: true,
  get: function () {
    return RENEWAL_MS;
  }
});
Object.defineProperty(exports, "takeLease", {
  enumerable: true,
  get: function () {
    return takeLease;
  }
});