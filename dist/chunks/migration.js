"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_dist$1 = require("./dist4.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_document = require("./document.js");
const require_kafka = require("./kafka.js");

// src/config/migration.ts
var import_dist = require_dist$1.require_dist();
function migrated(text, value, major, file) {
	const document = (0, import_dist.parseDocument)(text, { schema: "failsafe" });
	const rewritten = [];
	let expected = value;
	const replaceText = (path, after) => {
		expected = require_json.withValueAt(expected, path, after);
		const parent = document.getIn(path.slice(0, -1));
		if ((0, import_dist.isMap)(parent)) parent.set(path.at(-1), after);
	};
	replaceText(["version"], "3");
	const version = document.get("version", true);
	if ((0, import_dist.isScalar)(version)) version.type = import_dist.Scalar.QUOTE_DOUBLE;
	const kafka = require_json.isJsonObject(value.kafka) ? value.kafka : {};
	for (const { path, prefix } of major === 1 ? predicatesIn(value) : []) {
		const before = require_json.valueAt(value, path);
		if (typeof before !== "string" || before.trim() === "") continue;
		replaceText(path, prefix + before);
		rewritten.push({
			path: path.join("."),
			before,
			after: prefix + before
		});
	}
	const settings = Object.entries(kafka).filter(([key]) => Object.hasOwn(require_kafka.brokerSettings, key));
	if (settings.length > 0) {
		const others = Object.entries(require_json.valueAt(expected, ["kafka"]) ?? {}).filter(([key]) => !Object.hasOwn(require_kafka.brokerSettings, key));
		const clusters = { default: Object.fromEntries(settings) };
		expected = require_json.withValueAt(expected, ["kafka"], {
			clusters,
			default_cluster: "default",
			...Object.fromEntries(others)
		});
		moveIntoCluster(document.get("kafka"));
		rewritten.push(...settings.map(([key]) => ({
			path: `kafka.${key}`,
			before: `kafka.${key}`,
			after: `kafka.clusters.default.${key}`
		})));
	}
	const result = document.toString({
		lineWidth: 0,
		verifyAliasOrder: false
	});
	if (!readsAs(result, expected)) throw require_params.configError(`${file} shares settings through YAML anchors, so it has to be migrated by hand`, { detail: { path: file } });
	return {
		text: text.includes("\r\n") ? result.replace(/\r?\n/g, "\r\n") : result,
		rewritten
	};
}
function predicatesIn(config) {
	const inEach = (section, field, prefix) => {
		const entries = require_json.valueAt(config, section);
		return (require_json.isJsonObject(entries) ? Object.keys(entries) : []).map((name) => ({
			path: [
				...section,
				name,
				...field
			],
			prefix
		}));
	};
	return [
		...inEach(["kafka", "patterns"], ["match"], ".value | "),
		...inEach([
			"mocks",
			"http",
			"stubs"
		], ["match", "jq"], ".body | "),
		...inEach([
			"mocks",
			"kafka",
			"reactors"
		], ["match"], ".value | ")
	];
}
function moveIntoCluster(kafka) {
	if (!(0, import_dist.isMap)(kafka)) return;
	const isSetting = ({ key }) => Object.hasOwn(require_kafka.brokerSettings, String(key));
	const cluster = new import_dist.YAMLMap();
	cluster.items = kafka.items.filter(isSetting);
	const clusters = new import_dist.YAMLMap();
	clusters.add(new import_dist.Pair(new import_dist.Scalar("default"), cluster));
	kafka.items = [
		new import_dist.Pair(new import_dist.Scalar("clusters"), clusters),
		new import_dist.Pair(new import_dist.Scalar("default_cluster"), new import_dist.Scalar("default")),
		...kafka.items.filter((pair) => !isSetting(pair))
	];
}
function readsAs(text, expected) {
	try {
		return require_json.jsonEqual(require_document.parseYaml(text, "").value, expected);
	} catch {
		return false;
	}
}

exports.migrated = migrated;