"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_store = require("./store.js");
const require_columns = require("./columns.js");
const require_plural = require("./plural.js");
const require_history = require("./history3.js");

// src/store/encryption.ts
const protectedColumns = [
	{
		table: "events",
		column: "\"values\"",
		names: "hash AS first",
		placeOf: require_store.eventPlace
	},
	{
		table: "memory",
		column: "entry",
		names: "namespace AS first, key AS second",
		placeOf: require_store.memoryPlace
	},
	{
		table: "memory",
		column: "embedding",
		names: "namespace AS first, key AS second",
		placeOf: require_store.embeddingPlace
	}
];
function protectedValues(database) {
	return protectedColumns.map(({ table, column, names, placeOf }) => ({
		table,
		column,
		values: database.rows(`SELECT rowid AS row, ${column} AS stored, ${names} FROM ${table} WHERE ${column} IS NOT NULL`).map(({ row, stored, first, second }) => ({
			row,
			stored,
			place: placeOf(first, second)
		}))
	}));
}
function encryptionInventory(store) {
	return store.viewRuns(({ database, vault }) => {
		const values = protectedValues(database).flatMap((column) => column.values);
		const encrypted = values.filter(({ stored }) => require_store.isCiphertext(stored));
		const invalid = encrypted.filter(({ stored, place }) => vault.tryOpen(stored, place) === void 0);
		return {
			enabled: vault.reference !== void 0,
			keyId: vault.reference?.keyId ?? null,
			keyReference: vault.reference?.keyEnv ?? null,
			protectedValues: values.length,
			encryptedValues: encrypted.length - invalid.length,
			plaintextValues: values.length - encrypted.length,
			invalidEnvelopes: invalid.length
		};
	});
}
async function changeKey(store, change, env) {
	const next = require_store.Vault.withKey(change, env);
	const work = (tables) => {
		assertApplies(change, tables);
		return reseal(tables, next);
	};
	if (change.dryRun) return store.viewRuns(work);
	return store.locked((access) => {
		const [live] = access.journalledRuns();
		if (live !== void 0) throw new require_errors.AgentctlError("storage", `cannot ${change.operation} encryption while the run ${live} is live`, { hint: `Wait for it to end, or stop it with "agentctl cancel ${live}".` });
		return access.change(work, { compact: true });
	});
}
function assertApplies({ operation, keyId }, { database, vault }) {
	const current = vault.reference?.keyId;
	const refusal = (state, hint) => new require_errors.AgentctlError("storage", `${database.name} ${state}`, { hint });
	if (operation === "rotate" && current === void 0) throw refusal("is not encrypted", "Start with \"agentctl db encryption enable\".");
	if (operation === "enable" && current !== void 0) throw refusal(`is already encrypted, with "${current}"`, "Change the key with \"agentctl db encryption rotate\".");
	if (keyId === current) throw refusal(`already has the key "${current}"`, "Give the new key another --key-id.");
}
function reseal({ database, vault }, next) {
	let count = 0;
	for (const { table, column, values } of protectedValues(database)) {
		database.runEach(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, values.map(({ row, stored, place }) => {
			const text = vault.open(stored, place, `row ${row} of ${table} in ${database.name}`);
			return [next.encrypt(text, place), row];
		}));
		count += values.length;
	}
	next.register(database);
	return count;
}

// src/store/statistics.ts
const eventCount = (kind) => `(SELECT count(*) FROM events WHERE kind = '${kind}')`;
async function countRows(store) {
	const [counts = {}] = await store.viewRuns(({ database }) => database.rows(`SELECT (SELECT count(*) FROM runs) AS runs,
         (SELECT count(*) FROM (SELECT DISTINCT run_id, task FROM events WHERE kind LIKE 'task.%')) AS tasks,
         ${eventCount("effect.started")} AS effects,
         ${eventCount("approval.requested")} AS approvals,
         ${eventCount("effect.reconciled")} AS effectReconciliations,
         ${eventCount("stream.emitted")} AS streamEvents,
         (SELECT count(*) FROM events) AS events,
         (SELECT count(*) FROM memory) AS longTermMemory`));
	return counts;
}

// src/cli/agentctl/commands/db.ts
const stats = async (invocation) => listing("DatabaseStats", {
	schemaVersion: require_store.SCHEMA_VERSION,
	...await countRows(require_history.historyFor(invocation).store)
});
const migrate = async (invocation) => {
	const { store } = require_history.historyFor(invocation);
	const migrated = await store.transact(({ database }) => database.foundVersion < require_store.SCHEMA_VERSION);
	return {
		kind: "DatabaseMigration",
		data: {
			schemaVersion: require_store.SCHEMA_VERSION,
			migrated
		},
		text: `${store.path} is ${migrated ? "now" : "already"} at schema version ${require_store.SCHEMA_VERSION}.`
	};
};
const inventory = async (invocation) => {
	const data = await encryptionInventory(require_history.historyFor(invocation).store);
	const isDamaged = data.invalidEnvelopes > 0 || data.enabled && data.plaintextValues > 0;
	return {
		...listing("EncryptionInventory", data),
		exit: isDamaged ? "storage" : void 0
	};
};
const enable = (invocation) => useKey(invocation, "enable");
const rotate = (invocation) => useKey(invocation, "rotate");
async function useKey(invocation, operation) {
	const [keyId, keyEnv] = [invocation.required("key-id"), invocation.required("key-env")];
	if (!/^[\w.-]{1,128}$/.test(keyId)) invocation.refuse("--key-id takes 1 to 128 letters, digits, \".\", \"_\" or \"-\"");
	if (!/^[A-Z_][A-Z\d_]*$/.test(keyEnv)) invocation.refuse("--key-env takes the name of a variable in capitals, such as HISTORY_KEY, not the key");
	const dryRun = invocation.has("dry-run");
	const { store } = require_history.historyFor(invocation);
	const count = await changeKey(store, {
		operation,
		keyId,
		keyEnv,
		dryRun
	}, invocation.env);
	return {
		kind: "EncryptionMigration",
		data: {
			operation,
			dryRun,
			keyId,
			keyReference: keyEnv,
			valuesScanned: count,
			valuesRewritten: dryRun ? 0 : count
		},
		text: dryRun ? `Would encrypt ${require_plural.plural(count, "value")} with the key "${keyId}".` : `Encrypted ${require_plural.plural(count, "value")} with the key "${keyId}". Every command on this database now needs ${keyEnv}.`
	};
}
function listing(kind, data) {
	return {
		kind,
		data,
		text: require_columns.columns(Object.entries(data).map(([name, value]) => [name, String(value ?? "-")]))
	};
}

exports.enable = enable;
exports.inventory = inventory;
exports.migrate = migrate;
exports.rotate = rotate;
exports.stats = stats;