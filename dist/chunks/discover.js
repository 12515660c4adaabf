"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_config = require("./config.js");
const require_params = require("./params.js");
const require_json = require("./json.js");
const require_dialects = require("./dialects.js");
const require_target = require("./target.js");
const require_failure = require("./failure.js");
const require_shell_word = require("./shell-word.js");

// src/cli/agctl/discovery/category.ts
function usage(command, name, params, ending = "") {
	return {
		params,
		example: `agctl ${command} ${/^[\w.:/-]+$/.test(name) ? name : `'${name.replaceAll("'", String.raw`'\''`)}'`}${params.map((param, index) => ` --param ${param}=${index === 0 ? "X" : "Y"}`).join("")}${ending}`
	};
}

// src/cli/agctl/discovery/grpc.ts
const grpcServices = {
	path: "grpc.targets",
	countKey: "grpc_targets",
	searched: ["address"],
	items: ({ grpc }) => require_json.mapValues(grpc.targets, ({ address, use_tls, reflection }, name) => ({
		description: `gRPC server at ${address}`,
		address,
		use_tls,
		reflection,
		example: usage("grpc healthcheck --target", name, []).example
	}))
};
const grpcMethods = {
	path: "grpc.templates",
	items: ({ grpc }) => require_json.mapValues(grpc.templates, ({ description = null, target, service, method, metadata, message = null }, name) => ({
		description,
		target,
		service,
		method,
		...usage("grpc call", name, require_params.paramNames([metadata, message]))
	})),
	details: async (name, context) => (await Promise.resolve().then(() => require("./describe.js"))).describe(name, context)
};

// src/cli/agctl/discovery/mocks.ts
const mockHttpStubs = {
	path: "mocks.http.stubs",
	listed: ["method", "path"],
	searched: ["path"],
	items: ({ mocks: { http } = {} }) => require_json.mapValues(http?.stubs ?? {}, ({ description = null, method: written, ...stub }) => {
		const method = written.toUpperCase();
		const url = require_shell_word.shellWord(`http://${http?.listen ?? ""}${stub.path}`);
		const note = "It answers after \"agctl mock start\", and in a run that starts a service.";
		return {
			description,
			method,
			...stub,
			example: `curl -gi -X ${method} ${url}`,
			note
		};
	})
};

// src/cli/agctl/discovery/logs.ts
const logSources = {
	path: "logs.sources",
	items: ({ logs }) => require_json.mapValues(logs.sources, ({ type, path = null, format }, name) => ({
		description: `${type} logs for ${name} (${path ?? "?"})`,
		path,
		type,
		format,
		example: usage("logs query --source", name, [], " --level ERROR --since 5m").example
	})),
	details: async (name, context) => ({ schema_fields: await (await Promise.resolve().then(() => require("./fields.js"))).fieldsInUse(name, context) })
};

// src/cli/agctl/discovery/categories.ts
const categories = {
	services: {
		path: "services",
		items: ({ services }) => require_json.mapValues(services, ({ base_url: url, health_path }, name) => ({
			base_url: require_failure.starred(url),
			...usage("check ready --service", name, []),
			...health_path && { health_path }
		}))
	},
	"http-templates": {
		path: "templates",
		items: ({ templates }) => require_json.mapValues(templates, ({ description = null, method, service, path, headers, body = null }, name) => ({
			description,
			method,
			service,
			path,
			...usage("http call", name, require_params.paramNames([
				path,
				headers,
				body
			]))
		}))
	},
	"kafka-patterns": {
		path: "kafka.patterns",
		items: (config) => require_json.mapValues(config.kafka.patterns, ({ description = null, topic, match, cluster }, name) => ({
			description,
			topic,
			...usage("kafka assert --pattern", name, require_params.paramNames(match), " --timeout 10"),
			...match && { match },
			...config.major === 3 && formatsOf(config, topic, cluster)
		}))
	},
	"db-templates": {
		path: "database.templates",
		items: (config) => require_json.mapValues(config.database.templates, ({ description = null, sql, connection, mode }, name) => ({
			description,
			sql,
			...usage(mode === "write" ? "db execute --write --template" : "db query --template", name, require_dialects.sqlParamNames(sql, require_target.dialectOfTemplate(config, connection))),
			...connection && { connection },
			...(config.major > 1 || mode === "write") && { mode }
		}))
	},
	"mock-http-stubs": mockHttpStubs,
	"log-sources": logSources,
	"grpc-services": grpcServices,
	"grpc-methods": grpcMethods
};
function formatsOf({ kafka }, topic, cluster = require_config.defaultCluster(kafka)) {
	const { clusters, topics } = kafka;
	const inherited = cluster === void 0 ? void 0 : clusters[cluster];
	return {
		cluster: cluster ?? null,
		value_format: topics[topic]?.value_format ?? inherited?.value_format ?? "json",
		key_format: topics[topic]?.key_format ?? inherited?.key_format ?? "string"
	};
}

// src/cli/agctl/commands/discover.ts
async function discover({ category, name, search }, context) {
	if (category !== void 0 && search !== void 0) throw require_params.configError("give either --category or --search");
	if (name !== void 0 && category === void 0) throw require_params.configError("--name needs --category");
	const config = await context.config();
	if (category === void 0) return search === void 0 ? summary(config) : matching(config, search);
	const kind = require_config.named(categories, category, {
		noun: "category",
		detail: { category }
	});
	const items = kind.items(config);
	if (name === void 0) {
		const hint = `For one item: agctl discover --category ${category} --name NAME`;
		return {
			category,
			count: Object.keys(items).length,
			items: listing(items, kind.listed),
			hint
		};
	}
	const detail = { path: `${kind.path}.${name}` };
	const item = require_config.named(items, name, {
		noun: `${category} item`,
		type: "TemplateNotFound",
		detail
	});
	return context.secrets.redact({
		category,
		name,
		...item,
		...await kind.details?.(name, context)
	});
}
function summary(config) {
	const counts = Object.entries(categories).map(([category, kind]) => [kind.countKey ?? category.replaceAll("-", "_"), Object.keys(kind.items(config)).length]);
	const hint = `For a list: agctl discover --category ${Object.keys(categories).join("|")}`;
	return {
		...Object.fromEntries(counts),
		hint
	};
}
function matching(config, query) {
	return {
		query,
		matches: Object.entries(categories).flatMap(([category, kind]) => listing(kind.items(config), kind.searched).map((item) => ({
			category,
			...item
		}))).filter((item) => require_params.stringsIn({
			...item,
			category: null
		}).some((text) => text.toLowerCase().includes(query.toLowerCase()))),
		hint: "For one item: agctl discover --category CATEGORY --name NAME"
	};
}
function listing(items, more = []) {
	const keys = ["description", ...more];
	return Object.entries(items).map(([name, item]) => ({
		name,
		...Object.fromEntries(Object.entries(item).filter(([key]) => keys.includes(key)))
	}));
}

exports.discover = discover;