"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_client = require("./client.js");
const require_lease = require("./lease.js");
let node_timers_promises = require("node:timers/promises");
const require_digest = require("./digest.js");

// src/checkpoint/stores/postgres-pulse.ts
const ANSWER_TIMEOUT_MS = 5e3;
const SET_TIMEOUTS = `
  SELECT set_config(name, wanted, true)
  FROM pg_settings JOIN (VALUES
    ('tcp_keepalives_idle', '10'), ('tcp_keepalives_interval', '5'), ('tcp_keepalives_count', '3'),
    ('tcp_user_timeout', '25000'), ('idle_in_transaction_session_timeout', '0'), ('transaction_timeout', '0')
  ) AS timeouts (name, wanted) USING (name)`;
function postgresPulse(connect, isLockFree) {
	async function lock(name) {
		const client = await connect();
		try {
			await ask(client, [...["BEGIN ISOLATION LEVEL READ COMMITTED", SET_TIMEOUTS], `SELECT pg_advisory_xact_lock_shared(${keyOf(name)})`].join(";"));
			return client;
		} catch (error) {
			await client.end();
			throw error;
		}
	}
	return {
		async start(name) {
			let client = await lock(name);
			const ending = new AbortController();
			const keepLocked = async () => {
				for (;;) {
					await (0, node_timers_promises.setTimeout)(require_lease.RENEWAL_MS, void 0, { signal: ending.signal });
					try {
						if (client) await ask(client, "SELECT 1");
						else client = await lock(name);
					} catch {
						await client?.end();
						client = void 0;
					}
				}
			};
			const kept = Promise.allSettled([keepLocked()]);
			return async () => {
				ending.abort();
				await kept;
				await client?.end();
			};
		},
		watch: (name) => async () => !await isLockFree(keyOf(name))
	};
}
function ask(client, text) {
	const statement = {
		text,
		query_timeout: ANSWER_TIMEOUT_MS
	};
	return client.query(statement);
}
function keyOf(name) {
	return BigInt(`0x${require_digest.sha256(name).slice(0, 15)}`).toString();
}

// src/checkpoint/stores/postgres.ts
const QUERY_TIMEOUT_MS = 6e4;
const UNDEFINED_TABLE = "42P01";
const SLICE_BYTES = 16 * 2 ** 20;
const SELECT_LAST = `
  SELECT key, substring(bytes FROM start FOR ${SLICE_BYTES}) AS bytes
  FROM (SELECT key, bytes FROM agentctl_state WHERE key BETWEEN $1 AND $2 ORDER BY key DESC LIMIT 1) AS entry,
    generate_series(1, greatest(length(bytes), 1), ${SLICE_BYTES}) AS start
  ORDER BY start`;
const CREATE_TABLE = `
  SELECT pg_advisory_xact_lock(hashtext('agentctl_state'));
  CREATE TABLE IF NOT EXISTS agentctl_state (
    key text COLLATE "C" PRIMARY KEY,
    bytes bytea NOT NULL,
    saved_at timestamptz NOT NULL DEFAULT now()
  )`;
var PostgresStore = class {
	url;
	env;
	leaseSeconds;
	name = "PostgreSQL";
	lossless = true;
	remedy = "Check state-url, and that its user may create and write the table agentctl_state.";
	connection;
	constructor(url, env, leaseSeconds) {
		this.url = url;
		this.env = env;
		this.leaseSeconds = leaseSeconds;
	}
	get(key) {
		return this.lastBetween(key, key);
	}
	newest(prefix) {
		return this.lastBetween(prefix, `${prefix}~`);
	}
	async create({ key, bytes }) {
		const { rowCount } = await this.query(`INSERT INTO agentctl_state AS entry (key, bytes) VALUES ($1, $2)
       ON CONFLICT (key) DO UPDATE SET saved_at = entry.saved_at WHERE entry.bytes = excluded.bytes`, [key, bytes]);
		return rowCount === 1 ? "created" : "taken";
	}
	async discard(firstKey, lastKey) {
		await this.query("UPDATE agentctl_state SET bytes = '' WHERE key BETWEEN $1 AND $2", [firstKey, lastKey]);
	}
	hold(stateId, options) {
		const isLockFree = async (key) => {
			const { rows } = await this.query("SELECT pg_try_advisory_xact_lock($1) AS free", [key]);
			return rows[0]?.free === true;
		};
		const pulse = postgresPulse(() => require_client.connectPostgres(this.url, this.env), isLockFree);
		return require_lease.takeLease(this, pulse, stateId, options, this.leaseSeconds);
	}
	async close() {
		const closing = this.connection?.then((client) => client.end());
		this.connection = void 0;
		await Promise.allSettled([closing]);
	}
	async lastBetween(firstKey, lastKey) {
		const { rows } = await this.query(SELECT_LAST, [firstKey, lastKey]);
		return rows[0] && {
			key: rows[0].key,
			bytes: Buffer.concat(rows.map(({ bytes }) => bytes))
		};
	}
	async query(text, values) {
		const statement = {
			text,
			values,
			query_timeout: QUERY_TIMEOUT_MS
		};
		try {
			const client = await (this.connection ??= require_client.connectPostgres(this.url, this.env));
			return await client.query(statement).catch(async (error) => {
				if (require_errors.codeOf(error) !== UNDEFINED_TABLE) throw error;
				await client.query(CREATE_TABLE);
				return client.query(statement);
			});
		} catch (error) {
			await this.close();
			throw error;
		}
	}
};

exports.PostgresStore = PostgresStore;