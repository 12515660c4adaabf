"use strict";

const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_kafka = require("./kafka.js");
const require_status_outcome = require("./status-outcome.js");
const require_http = require("./http.js");

// src/operations/kafka/registry/client.ts
const TIMEOUT_MS = 5e3;
const SHOWN_ANSWER_LENGTH = 200;
const ACCEPT = "application/vnd.schemaregistry.v1+json, application/json";
var Registry = class {
	settings;
	context;
	tls;
	name;
	constructor(settings, context) {
		this.settings = settings;
		this.context = context;
		this.tls = settings.tls?.();
		this.name = `the schema registry at ${new URL(settings.root).origin}`;
	}
	async check() {
		const { status, discard } = await this.ask(require_http.streamHttp, "subjects");
		discard();
		if (status !== 200 && status !== 403) throw this.refusal(status, "its subjects");
	}
	async schemaWithId(id, owner) {
		const entry = await this.entryAt(`schemas/ids/${id}`, `schema ${id}`);
		if (entry) return this.resolved(entry);
		throw this.fault(`${this.name} has no schema with id ${id}, which ${owner} names`, { hint: "Its producer may use another registry." });
	}
	async latestOf(subject) {
		const entry = await this.versionOf(subject, "latest");
		if (entry?.id !== void 0) return {
			...await this.resolved(entry),
			id: entry.id
		};
		throw require_params.configError(`${this.name} has no subject "${subject}"`, {
			detail: { subject },
			hint: "Producing never registers a schema. Register it first, or check the topic's subject_strategy."
		});
	}
	versionOf(subject, version, query = "") {
		const path = `subjects/${encodeURIComponent(subject)}/versions/${encodeURIComponent(version)}${query}`;
		return this.entryAt(path, `the subject "${subject}"`);
	}
	async resolved(entry) {
		const references = /* @__PURE__ */ new Map();
		const seen = /* @__PURE__ */ new Set();
		const follow = async (from) => {
			for (const { name, subject, version } of from.references ?? []) {
				if (seen.has(name)) continue;
				seen.add(name);
				const target = await this.versionOf(subject, version === -1 ? "latest" : String(version), "?deleted=true");
				if (!target) throw this.fault(`${this.name} has no version ${version} of "${subject}", which a schema refers to`);
				await follow(target);
				references.set(name, target.schema);
			}
		};
		await follow(entry);
		return {
			type: entry.schemaType ?? "AVRO",
			text: entry.schema,
			references
		};
	}
	async entryAt(path, what) {
		const { status, body } = await this.ask(require_http.sendHttp, path);
		const answer = require_json.jsonOrText(Buffer.from(body).toString());
		if (status === 404 && require_json.isJsonObject(answer)) return void 0;
		if (status === 200 && typeof require_json.valueAt(answer, ["schema"]) === "string") return answer;
		throw this.refusal(status, what, `: ${require_kafka.preview(answer, this.context.secrets, SHOWN_ANSWER_LENGTH)}`);
	}
	async ask(send, path) {
		const { root, login } = this.settings;
		const { tls, context } = this;
		const request = {
			url: root + path,
			method: "GET",
			headers: {
				accept: ACCEPT,
				...login
			},
			tls,
			timeoutMs: TIMEOUT_MS
		};
		try {
			return await send(await context.connector(), {
				...request,
				signal: context.signal
			});
		} catch (cause) {
			if (!(cause instanceof require_params.NetworkError)) throw cause;
			const { transient } = require_params.OperationError.from(cause).details;
			throw this.fault(`cannot reach ${this.name}: ${cause.message}`, {
				transient,
				cause
			});
		}
	}
	refusal(status, what, answer = "") {
		if (status === 401) {
			const problem = this.settings.login.authorization ? "refuses the user or the password" : "wants a login";
			return this.fault(`${this.name} ${problem} (401)`, { hint: "See the cluster's schema_registry.basic_auth." });
		}
		const transient = require_status_outcome.isTransientStatus(status);
		return this.fault(`${this.name} answered ${status} when asked for ${what}${answer}`, {
			transient,
			hint: transient || status === 403 ? void 0 : "Is schema_registry_url the root of a registry with Confluent's API?"
		});
	}
	fault(message, details) {
		const detail = { cluster: this.settings.cluster };
		return new require_params.OperationError("ConnectionError", message, {
			detail,
			outcome: "not_applied",
			...details
		});
	}
};

// src/operations/kafka/registry/formats.ts
const formats = {
	avro: {
		type: "AVRO",
		load: async () => (await Promise.resolve().then(() => require("./codec.js"))).avroCodec
	},
	protobuf: {
		type: "PROTOBUF",
		load: async () => (await Promise.resolve().then(() => require("./protobuf.js"))).protobufCodec
	},
	json_schema: {
		type: "JSON",
		load: async () => (await Promise.resolve().then(() => require("./json-schema2.js"))).jsonSchemaCodec
	}
};
async function codecOf(schema, format) {
	const [actual = schema.type] = Object.entries(formats).find(([, { type }]) => type === schema.type) ?? [];
	if (actual !== format) return `is ${actual}, and the format is set to ${format}`;
	const create = await formats[format].load();
	try {
		return await create(schema);
	} catch (error) {
		return `cannot be used: ${require_errors.messageOf(error)}`;
	}
}

Object.defineProperty(exports, "Registry", {
  enumerable: true,
  get: function () {
    return Registry;
  }
});
Object.defineProperty(exports, "codecOf", {
  enumerable: true,
  get: function () {
    return codecOf;
  }
});