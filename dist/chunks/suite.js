"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_dist$1 = require("./dist4.js");
const require_params = require("./params.js");
const require_address = require("./address.js");
const require_kafka = require("./kafka.js");
const require_contract = require("./contract.js");
const require_group_by = require("./group-by.js");
const require_json = require("./json.js");
const require_secret_references = require("./secret-references.js");

// src/cli/agentctl/contract-suite/samples.ts
var import_dist = require_dist$1.require_dist();
const DEEPEST = 6;
const MOST_ITEMS = 5;
const LONGEST_TEXT = 200;
const byFormat = {
	byte: "ZXhhbXBsZQ==",
	date: "2030-01-01",
	"date-time": "2030-01-01T00:00:00Z",
	email: "someone@example.com",
	hostname: "example.com",
	ipv4: "192.0.2.1",
	ipv6: "2001:db8::1",
	password: "Example-Passw0rd",
	time: "12:00:00Z",
	uri: "https://example.com/",
	url: "https://example.com/",
	uuid: "00000000-0000-4000-8000-000000000000"
};
function sampleFor(part) {
	const [named] = part.at("examples").entries();
	return usable(part.at("example").value) ?? usable(named?.[1].resolved().at("value").value) ?? sampleOf(part.at("schema"), 0);
}
function usable(example) {
	return example === void 0 || JSON.stringify(example).includes("{{") ? void 0 : example;
}
function sampleOf(schema, depth) {
	const keyword = (name) => require_contract.keywordOf(schema, name);
	const given = [
		keyword("example"),
		keyword("examples").at(0),
		keyword("const"),
		keyword("default"),
		keyword("enum").at(0)
	].map(({ value }) => usable(value)).find((value) => value !== void 0 && value !== null);
	if (given !== void 0) return given;
	if (depth > DEEPEST) return null;
	const [form] = [...keyword("oneOf").items(), ...keyword("anyOf").items()];
	const chosen = form && sampleOf(form, depth + 1);
	if (chosen !== void 0) return require_json.isJsonObject(chosen) ? {
		...mapSample(schema, depth),
		...chosen
	} : chosen;
	const number = (name) => [keyword(name).value].find((value) => typeof value === "number");
	const type = [keyword("type").value].flat().find((name) => name !== "null");
	if (type === "boolean") return true;
	if (type === "integer" || type === "number") {
		const above = number("exclusiveMinimum") ?? (keyword("exclusiveMinimum").value === true ? number("minimum") : void 0);
		const least = above === void 0 ? number("minimum") : above + 1;
		const step = number("multipleOf") ?? 1;
		return Math.min(Math.ceil(Math.max(1, least ?? 1) / step) * step, number("maximum") ?? 1e400);
	}
	if (type === "array") {
		const item = sampleOf(keyword("items"), depth + 1);
		return item === null ? [] : Array.from({ length: Math.min(number("minItems") ?? 1, MOST_ITEMS) || 1 }, () => item);
	}
	if (type === "object" || require_contract.propertiesOf(schema).length > 0) return mapSample(schema, depth);
	const text = "example".padEnd(Math.min(number("minLength") ?? 0, LONGEST_TEXT), "x").slice(0, number("maxLength"));
	return byFormat[keyword("format").text ?? ""] ?? text;
}
function mapSample(schema, depth) {
	const required = require_contract.layersOf(schema).flatMap((layer) => layer.at("required").items().map(({ text }) => text));
	const isWanted = (name) => required.includes(name) || required.length === 0 && depth <= 1;
	return Object.fromEntries(require_contract.propertiesOf(schema).filter(([name, property]) => isWanted(name) && require_contract.keywordOf(property, "readOnly").value !== true).map(([name, property]) => [name, sampleOf(property, depth + 1)]));
}

// src/cli/agentctl/contract-suite/request.ts
function parametersOf({ pathItem, part }, place) {
	const all = [pathItem, part].flatMap((each) => each.at("parameters").items()).map((each) => each.resolved());
	return new Map(all.filter((each) => each.at("in").text === place).map((each) => [each.at("name").text ?? "", each]));
}
function requestOf(contract, operation) {
	const required = (place) => Object.fromEntries([...parametersOf(operation, place)].filter(([, parameter]) => parameter.at("required").value === true).map(([name, parameter]) => [name, asField(sampleFor(parameter))]));
	const { auth, header, query } = credentialsOf(contract, operation);
	const { headers: contentHeaders, body, ...content } = contentOf(operation.part.at("requestBody").resolved());
	const isMistakable = body !== void 0 && holdsReference(body);
	const given = withoutEmpty({
		auth,
		query: {
			...required("query"),
			...query
		},
		headers: {
			...required("header"),
			...header,
			...contentHeaders
		},
		...content
	});
	return withoutEmpty({
		vars: isMistakable ? { body } : {},
		with: {
			...given,
			...body !== void 0 && { body: isMistakable ? "${{ vars.body }}" : body }
		}
	});
}
function withoutEmpty(fields) {
	return Object.fromEntries(Object.entries(fields).filter(([, value]) => !require_json.isJsonObject(value) || Object.keys(value).length > 0));
}
function holdsReference(value) {
	return require_secret_references.isReferenceAmongData(value) || (require_json.isJsonObject(value) || Array.isArray(value)) && Object.values(value).some(holdsReference);
}
function asField(value) {
	const scalar = (item) => typeof item === "object" ? require_params.asText(item) : item;
	return Array.isArray(value) ? value.map(scalar) : scalar(value);
}
function contentOf(requestBody) {
	const contents = requestBody.at("content").entries();
	const [type, content] = contents.find(([name]) => /json|^\*\/\*/.test(name)) ?? contents[0] ?? [];
	if (type === void 0 || !content) return {};
	const sample = sampleFor(content);
	if (/^(?:application\/json|\*\/\*)/.test(type)) return { body: sample };
	const headers = { "Content-Type": type.includes("*") ? "application/octet-stream" : type };
	if (type.includes("json")) return {
		headers,
		body: sample
	};
	if (!require_json.isJsonObject(sample) || !/form/.test(type)) return {
		headers,
		text: require_params.asText(sample)
	};
	const uploads = require_contract.propertiesOf(content.at("schema")).filter(([, schema]) => require_contract.keywordOf(schema, "format").text === "binary" || require_contract.keywordOf(schema, "contentMediaType").exists).map(([name]) => name);
	const fields = Object.fromEntries(Object.entries(sample).filter(([name]) => !uploads.includes(name)));
	const files = Object.fromEntries(uploads.map((name) => [name, {
		text: "example",
		filename: "example.txt"
	}]));
	return {
		headers,
		form: require_json.mapValues(fields, asField),
		files
	};
}
function credentialsOf({ root }, { part }) {
	const ways = (part.at("security").exists ? part : root).at("security").items();
	const found = {
		auth: {},
		header: {},
		query: {}
	};
	if (ways.some((way) => way.entries().length === 0)) return found;
	for (const [name] of ways[0]?.entries() ?? []) {
		const scheme = root.at("components", "securitySchemes", name).resolved();
		const place = scheme.at("in").text;
		if (place === "header" || place === "query") found[place][scheme.at("name").text ?? name] = { env: "API_KEY" };
		else if (place === "cookie") found.header.Cookie = { env: "API_COOKIE" };
		else if (scheme.at("scheme").text?.toLowerCase() === "basic") found.auth = { basic: {
			username: { env: "API_USER" },
			password: { env: "API_PASSWORD" }
		} };
		else if (scheme.at("type").text !== "mutualTLS") found.auth = { bearer: { env: "API_TOKEN" } };
	}
	return found;
}

// src/cli/agentctl/contract-suite/suite.ts
const HEAD = `# Written from the contract, which also checks every response. Add what you expect of each body.
# To have the run start the service, give it "run", such as: run: npm start
`;
function suiteOfContract(file, folder) {
	const contract = require_contract.readContract(file, folder);
	const settings = {
		inputs: { url: localUrlOf(contract) },
		policy: { ephemeralHosts: ["localhost"] },
		services: { api: {
			baseUrl: "${{ inputs.url }}",
			openapi: file
		} }
	};
	const resources = require_group_by.groupBy(contract.operations, resourceOf);
	return Object.fromEntries([...resources].map(([resource, operations]) => {
		const text = (0, import_dist.stringify)({
			...settings,
			steps: stepsOf(contract, operations)
		}, {
			lineWidth: 0,
			aliasDuplicateObjects: false
		});
		return [`tests/${resource}.test.yaml`, HEAD + text];
	}));
}
function localUrlOf({ root, operations }) {
	return root.at("servers").items().map((server) => URL.parse(require_contract.serverUrlsOf(server)[0] ?? "")).find((url) => url && /^https?:$/.test(url.protocol) && require_address.knownKind(require_address.canonicalHost(url.hostname)) === "loopback")?.href.replace(/\/$/, "") ?? `http://localhost:3000${operations[0]?.bases[0] ?? ""}`;
}
function resourceOf({ path }) {
	return slugOf(path.split("/").find((each) => !/^(?:api|v\d+|\{.*)?$/i.test(each)) ?? "") || "root";
}
function slugOf(text) {
	return (text.replace(/([a-z\d])([A-Z])/g, "$1-$2").toLowerCase().match(/[a-z\d]+/g) ?? []).join("-").slice(0, 50).replace(/-$/, "");
}
function orderOf({ method, path }) {
	const depth = path.split("/").length;
	return method === "POST" ? depth : method === "DELETE" ? 3e3 - depth : method === "GET" ? 1e3 : 2e3;
}
function stepsOf(contract, operations) {
	const ids = /* @__PURE__ */ new Map();
	return operations.toSorted((left, right) => orderOf(left) - orderOf(right)).map((operation) => {
		const { name, method, part, responses } = operation;
		const target = targetOf(operation, ids);
		const id = require_kafka.onlyObserves(method) ? void 0 : freeId(operation, new Set(ids.values()));
		if (id !== void 0) ids.set(operation, id);
		const status = [...responses.keys()].sort().find((key) => /^[23]/.test(key))?.toLowerCase() ?? "2xx";
		const title = part.at("summary").text?.trim().split("\n")[0] ?? "";
		return {
			name: title === "" || title.includes("{{") ? name : title,
			...id !== void 0 && { id },
			http: `${method} ${target}`,
			...requestOf(contract, operation),
			expect: { status: Number(status) || status }
		};
	});
}
function freeId({ name, part }, taken) {
	const slug = slugOf(part.at("operationId").text ?? "");
	const start = /^[a-z]/.test(slug) ? slug : slugOf(name);
	let id = start;
	for (let number = 2; taken.has(id); number++) id = `${start}-${number}`;
	return id;
}
function targetOf(operation, earlier) {
	const parameters = parametersOf(operation, "path");
	const shapeOf = (path) => path.replace(/\{[^{}]*\}/g, "{}").replace(/\/$/, "");
	return operation.path.replace(/\{([^{}]*)\}|[{}\s]/g, (written, name, offset) => {
		if (name === void 0) return encodeURIComponent(written);
		const collection = shapeOf(operation.path.slice(0, offset));
		const [creator, id] = [...earlier].find(([{ method, path }]) => method === "POST" && shapeOf(path) === collection) ?? [];
		const field = creator && [name, "id"].find((each) => /^\w+$/.test(each) && fieldsCreatedBy(creator).includes(each));
		if (id !== void 0 && field !== void 0) return `\${{ steps.${id}.body.${field} }}`;
		const parameter = parameters.get(name);
		return encodeURIComponent(parameter ? require_params.asText(sampleFor(parameter)) : "1");
	});
}
function fieldsCreatedBy({ responses }) {
	return [...responses].flatMap(([status, { contents }]) => status.startsWith("2") ? contents : []).flatMap(({ part }) => require_contract.propertiesOf(part.at("schema")).map(([name]) => name));
}

exports.suiteOfContract = suiteOfContract;