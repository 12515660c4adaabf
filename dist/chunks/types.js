"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_errors = require("./errors.js");
const require_protobufjs$1 = require("./protobufjs.js");

// node_modules/protobufjs/light.js
var require_light = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = require_protobufjs$1.require_index_light();
}));

// src/operations/protobuf/types.ts
var import_protobufjs = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_protobufjs$1.require_protobufjs(), 1);
const suppliedImports = {
	"google/protobuf/descriptor.proto": () => Promise.resolve().then(() => require("./descriptor.js")).then((n) => /* @__PURE__ */ require_rolldown_runtime.__toESM(n.require_descriptor(), 1)),
	"google/protobuf/source_context.proto": () => Promise.resolve().then(() => require("./source_context.js")),
	"google/protobuf/type.proto": () => Promise.resolve().then(() => require("./type.js")),
	"google/protobuf/api.proto": () => Promise.resolve().then(() => require("./api.js"))
};
async function typesFromText(main, findImport) {
	const root = new import_protobufjs.Root();
	const seen = /* @__PURE__ */ new Set();
	const isNew = (name) => !seen.has(name) && !!seen.add(name);
	async function addImportsOf(importer, { imports = [], weakImports = [] }) {
		for (const path of [...imports, ...weakImports]) {
			const supplied = import_protobufjs.common.get(path) ?? (await suppliedImports[path]?.())?.default;
			const file = supplied ? void 0 : await findImport(path);
			if (supplied && isNew(path)) addMissing(root, supplied);
			else if (file && isNew(file.name)) await addImportsOf(file.name, parse(file, root));
			else if (!supplied && !file && imports.includes(path)) throw new Error(`${importer} imports "${path}", which was not found`);
		}
	}
	seen.add(main.name);
	const parsed = parse(main, root);
	const messages = root.define(parsed.package ?? []).nestedArray.filter((one) => one instanceof import_protobufjs.Type);
	await addImportsOf(main.name, parsed);
	root.resolveAll();
	return {
		root,
		messages
	};
}
function parse({ name, text }, root) {
	try {
		return import_protobufjs.default.parse(text.replace(/^\uFEFF/, ""), root, { keepCase: true });
	} catch (cause) {
		throw new Error(`${name}: ${require_errors.messageOf(cause)}`, { cause });
	}
}
function addMissing(root, file) {
	const { google } = file.nested;
	const namespace = root.define("google.protobuf");
	const types = Object.entries(google.nested.protobuf.nested).filter(([name]) => !namespace.get(name));
	namespace.addJSON(Object.fromEntries(types));
}
function definitionOf(root, fullName) {
	const found = fullName === "" ? null : root.lookup(`.${fullName}`);
	return found?.fullName === `.${fullName}` ? found : void 0;
}
function hasOwnJsonForm({ fullName }) {
	return /^\.google\.protobuf\.(Any|Duration|Timestamp|FieldMask|Struct|(List|Double|Float|U?Int(32|64)|Bool|String|Bytes)?Value)$/.test(fullName);
}

Object.defineProperty(exports, "definitionOf", {
  enumerable: true,
  get: function () {
    return definitionOf;
  }
});
Object.defineProperty(exports, "hasOwnJsonForm", {
  enumerable: true,
  get: function () {
    return hasOwnJsonForm;
  }
});
Object.defineProperty(exports, "require_light", {
  enumerable: true,
  get: function () {
    return require_light;
  }
});
Object.defineProperty(exports, "typesFromText", {
  enumerable: true,
  get: function () {
    return typesFromText;
  }
});