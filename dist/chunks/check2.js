"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_params = require("./params.js");
const require_files = require("./files.js");
const require_kafka = require("./kafka.js");
const require_contract = require("./contract.js");
const require_json = require("./json.js");
const require_violations = require("./violations.js");
const require_group_by = require("./group-by.js");
const require_exact_keywords = require("./exact-keywords.js");
const require_memo = require("./memo.js");
let node_querystring = require("node:querystring");
const require_failure = require("./failure.js");

// src/operations/http/openapi/violations.ts
var import__2020 = require_exact_keywords.require__2020();
const ajvOf = require_memo.perObject((schemas) => {
	const ajv = new import__2020.Ajv2020({
		...require_exact_keywords.userSchemaOptions,
		verbose: true,
		inlineRefs: false,
		code: {
			optimize: false,
			process: addingErrorsInPlace,
			regExp: Object.assign((pattern) => require_contract.regExpOf(pattern), { code: "regExpOf" })
		}
	});
	const { addSchema, compile, originalOf } = require_exact_keywords.withExactNumbers(ajv);
	for (const [id, schema] of schemas.referenced) addSchema(schema, id);
	return {
		validatorOf: require_memo.perObject(compile),
		originalOf
	};
});
function addingErrorsInPlace(code) {
	return code.replace(/"(?:[^"\\]|\\.)*"|vErrors\.concat\(([\w.]+)\)/g, (found, errors) => errors ? `(${errors}.forEach((error) => vErrors.push(error)), vErrors)` : found);
}
function violationsOf(schemas, schema, value) {
	return withClosestForms(schemas, errorsOf(schemas, schema, value), value).filter(({ keyword }) => keyword !== "if").map((error) => {
		const { key, problem, keyword = error.keyword } = wordingOf(error);
		const path = pathOf(value, error.instancePath);
		return {
			path: key === void 0 ? path : [...path, key],
			problem,
			rule: error.parentSchema && schemas.parts.get(ajvOf(schemas).originalOf(error.parentSchema))?.at(keyword),
			isAboutValue: key === void 0 && keyword !== "writeOnly"
		};
	});
}
function errorsOf(schemas, schema, value) {
	const validate = ajvOf(schemas).validatorOf(schema);
	return validate(value) ? [] : [...validate.errors ?? []];
}
function withClosestForms(schemas, errors, root) {
	const kept = [];
	for (let error; error = errors.pop();) {
		const { keyword, params, data, instancePath } = error;
		if (keyword !== "oneOf" && keyword !== "anyOf") {
			kept.push([error]);
			continue;
		}
		const [, secondFit = 1e400] = params.passingSchemas ?? [];
		const value = typeof data === "string" ? data : require_json.valueAt(root, require_violations.pointerSegments(instancePath));
		const forms = error.schema.slice(0, secondFit).map((form) => errorsOf(schemas, form, value));
		errors.length = Math.max(0, errors.length - forms.flat().length);
		const [closest = []] = forms.toSorted((left, right) => distanceOf(left) - distanceOf(right));
		const inPlace = closest.map((each) => ({
			...each,
			instancePath: instancePath + each.instancePath
		}));
		kept.push(closest.length === 0 || closest.some(isWrongType) ? [error] : withClosestForms(schemas, inPlace, root));
	}
	return kept.reverse().flat();
}
function isWrongType({ keyword, instancePath }) {
	return keyword === "type" && instancePath === "";
}
function distanceOf(errors) {
	const isWrongTag = ({ keyword, instancePath }) => (keyword === "const" || keyword === "enum") && instancePath.lastIndexOf("/") <= 0;
	return errors.reduce((sum, error) => sum + (isWrongType(error) ? 1e6 : isWrongTag(error) ? 1e3 : 1), 0);
}
function wordingOf(error) {
	const { keyword, params, message = "" } = error;
	switch (keyword) {
		case "required": return {
			key: String(params.missingProperty),
			problem: "is missing"
		};
		case "additionalProperties":
		case "unevaluatedProperties": return {
			key: String(params.additionalProperty ?? params.unevaluatedProperty),
			problem: "is not allowed"
		};
		case "type": return { problem: `must be of type ${[params.type].flat().join(" or ")}, not ${require_json.jsonType(error.data)}` };
		case "enum": return { problem: `must be one of ${require_json.stringifyJson(params.allowedValues)}` };
		case "const": return { problem: `must be ${require_json.stringifyJson(params.allowedValue)}` };
		case "oneOf":
		case "anyOf": return { problem: `fits ${params.passingSchemas ? "more than one" : "none"} of the forms in "${keyword}"` };
		case "not":
		case "false schema": return error.parentSchema?.writeOnly === true ? {
			problem: "is write-only, and must not be in a response",
			keyword: "writeOnly"
		} : { problem: "is not allowed" };
		default: return { problem: message.replace("NOT", "not") };
	}
}
function pathOf(value, pointer) {
	const path = [];
	for (const segment of require_violations.pointerSegments(pointer)) path.push(Array.isArray(require_json.valueAt(value, path)) ? Number(segment) : segment);
	return path;
}

// src/operations/http/openapi/response.ts
const MOST_OF_ONE_RULE = 5;
function responseFindings(contract, operation, response, text, secrets) {
	const { name, responses, part } = operation;
	const status = String(response.status_code);
	const described = responses.get(status) ?? responses.get(`${status.charAt(0)}XX`) ?? responses.get("DEFAULT");
	if (!described) return [{ message: `the contract has no status ${status} for ${name}: it lists ${[...responses.keys()].join(", ") || "none"} (${part.at("responses").line})` }];
	const breaches = [...described.headers.flatMap((header) => headerBreaches(contract, header, response)), ...bodyBreaches(contract, described, response, text)];
	return breaches.length === 0 ? [] : findingsOf(breaches, secrets.redact(response));
}
function breach(path, problem, rule) {
	return [{
		path,
		problem,
		rule,
		isAboutValue: true
	}];
}
function schemaBreaches({ schemas }, { schema, part }, value, place) {
	try {
		return (schema ? violationsOf(schemas, schema, value) : []).map((violation) => ({
			...violation,
			path: [...place, ...violation.path],
			rule: violation.rule ?? part.at("schema")
		}));
	} catch (error) {
		throw error instanceof RangeError ? part.at("schema").fault("this schema includes itself without end") : error;
	}
}
function headerBreaches(contract, header, { headers }) {
	const place = ["headers", header.name.toLowerCase()];
	const given = require_json.valueAt({ headers }, place);
	const required = header.part.at("required");
	if (given === void 0) return required.value === true ? breach(place, "is missing", required) : [];
	const schema = header.part.at("schema");
	const lines = [given].flat();
	const values = hasType(schema, "array") ? [(Array.isArray(given) ? given : given.split(",")).map((item) => typed(item.trim(), require_contract.keywordOf(schema, "items")))] : lines.map((line) => typed(line, schema));
	return hasType(schema, "object") ? [] : values.flatMap((value) => schemaBreaches(contract, header, value, place));
}
function hasType(schema, ...types) {
	const written = [require_contract.keywordOf(schema, "type").value].flat();
	return types.some((type) => written.includes(type));
}
function typed(text, schema) {
	return hasType(schema, "integer", "number", "boolean") ? require_json.jsonOrText(text) : text;
}
function bodyBreaches(contract, { contents, part }, response, text) {
	const { method, status_code: status, headers } = response;
	if (contents.length === 0 || method.toUpperCase() === "HEAD" || status === 204 || status === 304) return [];
	const given = headers["content-type"]?.toString() ?? "";
	const content = contentFor(contents, given);
	if (!content) return breach(["headers", "content-type"], `must be ${contents.map(({ name }) => name).join(" or ")}${given ? "" : ", and is missing"}`, part.at("content"));
	const isStructured = content.name === "*/*" && hasType(content.part.at("schema"), "object", "array");
	if (!/[/+]json$/.test(essenceOf(given)) && !isStructured) return given.startsWith("text/") && hasType(content.part.at("schema"), "string") ? schemaBreaches(contract, content, text, ["body"]) : [];
	const body = typeof response.body === "string" ? parsed(text) : response.body;
	if (body === void 0) return breach(["body"], text === "" ? "is empty, and must be JSON" : "is not JSON", content.part);
	return schemaBreaches(contract, content, body, ["body"]);
}
function parsed(text) {
	try {
		return require_json.parseJson(text);
	} catch {
		return;
	}
}
function essenceOf(mediaType) {
	return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}
function contentFor(contents, given) {
	const parametersOf = (type) => type.toLowerCase().replace(/[\s"]/g, "").split(";").slice(1);
	const fitOf = ({ name }) => parametersOf(name).reduce((fit, each) => fit + (parametersOf(given).includes(each) ? 1 : -100), 0);
	const essence = essenceOf(given);
	return [
		essence,
		essence.replace(/\/.*/, "/*"),
		"*/*"
	].flatMap((wanted) => contents.filter(({ name }) => essenceOf(name) === wanted).sort((left, right) => fitOf(right) - fitOf(left)))[0];
}
function findingsOf(breaches, safeResponse) {
	return [...require_group_by.groupBy(breaches, ({ rule, problem, isAboutValue, path }) => `${rule.identity} ${problem} ${isAboutValue ? "" : String(path.at(-1))}`).values()].flatMap((group) => group.slice(0, MOST_OF_ONE_RULE).map(({ path, problem, rule, isAboutValue }, index) => {
		const others = index === 4 ? group.length - MOST_OF_ONE_RULE : 0;
		const actual = isAboutValue ? require_json.valueAt(safeResponse, path) : void 0;
		const isShown = path.length > 1 && !require_json.isJsonObject(actual) && !Array.isArray(actual);
		return {
			message: `${require_violations.formatPath(path)} ${problem} (${rule.line})${others > 0 ? `, and ${others} more like it` : ""}`,
			place: path,
			...isShown && { actual }
		};
	}));
}

// src/operations/http/openapi/routes.ts
const variable = /\{[^{}]*\}/;
function operationFor(contract, method, { pathname }, serviceBase) {
	const segments = segmentsOf(pathname);
	const fits = (template) => {
		const wanted = segmentsOf(template);
		return wanted.length === segments.length && wanted.every((each, index) => fitsSegment(each, segments[index] ?? ""));
	};
	const under = (base, path) => fits(base + path) || path === "/" && fits(base);
	const candidates = literalsFirst(contract).filter((operation) => operation.method === method.toUpperCase());
	const ownBase = serviceBase.pathname.replace(/\/$/, "");
	return candidates.find(({ bases, path }) => bases.some((base) => under(base, path))) ?? candidates.find(({ path }) => under(ownBase, path));
}
const literalsFirst = require_memo.perObject(({ operations }) => {
	const rankOf = (segment) => /^\{[^{}]*\}$/.test(segment) ? 2 : Number(variable.test(segment));
	const ranks = require_memo.perObject(({ path }) => path.split("/").map(rankOf).join(""));
	return operations.toSorted((left, right) => ranks(left).localeCompare(ranks(right)));
});
function segmentsOf(path) {
	return path.split("/").map((segment) => segment.includes("%") ? (0, node_querystring.unescape)(segment) : segment);
}
function fitsSegment(template, segment) {
	if (!template.includes("{")) return template === segment;
	return new RegExp(`^${template.split(variable).map(require_failure.escapeRegExp).join(".+")}$`, "s").test(segment);
}

// src/operations/http/openapi/check.ts
const createContracts = () => /* @__PURE__ */ new Map();
function contractCheckOf(service, path, task, isJudged) {
	const { workingDirectory } = task.place;
	const file = require_files.displayPath(workingDirectory, (0, node_path.resolve)(workingDirectory, path));
	const contracts = task.sharedByAllFiles(createContracts);
	const loaded = contracts.get(file) ?? { contract: read(file, workingDirectory, service) };
	contracts.set(file, loaded);
	const { contract } = loaded;
	return (hops, execution) => hops.flatMap(({ sent: { method, url }, response, text = "" }) => {
		if (!response || !require_kafka.isUnder(service.baseUrl, url)) return [];
		const operation = operationFor(contract, method, url, service.baseUrl);
		noteCoverage(loaded, file, operation?.name, execution);
		if (!isJudged) return [];
		if (operation) return responseFindings(contract, operation, response, text, task.secrets);
		const known = [...new Set(contract.operations.map((each) => each.method))].filter((other) => operationFor(contract, other, url, service.baseUrl));
		const only = known.length > 0 ? `, only ${known.join(" and ")}` : "";
		return { message: `the contract ${file} has no operation ${method.toUpperCase()} ${url.pathname}${only}` };
	});
}
function read(file, workingDirectory, { origin }) {
	try {
		return require_contract.readContract(file, workingDirectory);
	} catch (error) {
		if (!(error instanceof require_errors.AgentctlError)) throw error;
		const { message, diagnostics } = error;
		const findings = diagnostics.map(({ message, span }) => ({
			message,
			span
		}));
		throw require_params.configError(message, { findings: findings.length === 0 && origin ? [{
			message,
			origin,
			at: ["openapi"]
		}] : findings });
	}
}
function noteCoverage(loaded, file, called, execution) {
	if (!loaded.called) execution?.noteContract({
		file,
		operations: loaded.contract.operations.map(({ name }) => name)
	});
	loaded.called ??= /* @__PURE__ */ new Set();
	if (called === void 0 || loaded.called.has(called)) return;
	loaded.called.add(called);
	execution?.noteContract({
		file,
		called
	});
}

exports.contractCheckOf = contractCheckOf;