"use strict";

let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_templates = require("./templates.js");
const require_render = require("./render.js");
const require_tasks = require("./tasks2.js");
const require_children = require("./children.js");
const require_computed_children = require("./computed-children.js");
const require_labels = require("./labels.js");
const require_look_ahead = require("./look-ahead.js");

// src/engine/list-items.ts
function listFault({ origin, work }, message, hint, field) {
	const place = require_templates.at(origin, "foreach", field ?? (work.isFile ? "file" : "items"));
	return new require_failure.TaskError("error", message, {
		hint,
		findings: [{
			message,
			origin: place
		}]
	});
}
async function readItems(context, list, lookup) {
	const { source, isFile, key, maxItems } = list.work;
	const value = require_render.render(source, lookup);
	const { items, placeOf } = isFile ? await fromFile(context, list, value) : fromValue(list, value);
	if (items.length > maxItems) {
		const limit = maxItems < 1e4 ? `"maxItems" is ${maxItems}` : `the limit is ${require_tasks.MAX_CHILDREN}`;
		throw listFault(list, `the list has ${items.length} items, and ${limit}`);
	}
	const invalid = ({ path }, message, help) => {
		throw listFault(list, `${placeOf(Number(path[1]))}: ${message}`, help, "key");
	};
	if (key !== void 0) require_labels.keysOfItems(items, key, {
		file: "",
		path: []
	}, { invalid });
	return items;
}
function fromValue(list, items) {
	if (Array.isArray(items)) return {
		items,
		placeOf: (index) => `item ${index + 1} of the list`
	};
	const hint = typeof items === "string" ? "If a command prints the list as JSON, read its output.json." : void 0;
	throw listFault(list, `"items" must be a list, and its type is ${require_json.jsonType(items)}`, hint);
}
async function fromFile({ place }, list, name) {
	if (typeof name !== "string") throw listFault(list, `"file" must be text, and its type is ${require_json.jsonType(name)}`);
	const { readListFile } = await Promise.resolve().then(() => require("./list-file.js"));
	const { items, lineOf } = await readListFile((0, node_path.resolve)(place.workingDirectory, name), name).catch((error) => {
		throw listFault(list, require_errors.messageOf(error));
	});
	return {
		items,
		placeOf: (index) => `${name}:${lineOf(index)}`
	};
}
function childrenOf({ secrets }, { work }, items) {
	const { parent, as, key } = work;
	const masked = secrets.redact(items);
	const shown = items.map((_, index) => require_json.valueAt(masked, [index]) ?? null);
	const itemIds = require_children.itemIdsOf(shown.map((item, index) => {
		const keyValue = key === void 0 ? void 0 : require_json.valueAt(item, require_labels.segmentsOf(key));
		return {
			id: String(index),
			expansion: {
				parent,
				index,
				bindings: { [as]: item },
				key: keyValue
			}
		};
	}));
	return items.map((item, index) => ({
		itemId: itemIds.get(String(index)) ?? "",
		item,
		shown: shown[index]
	}));
}
async function recalledChildren(context, list, { lists }, values) {
	const record = lists.get(list.work.parent);
	if (!record || record.items) return void 0;
	const items = await readItems(context, list, values.lookupFor(list)).catch(require_look_ahead.unforeseeable);
	if (!items || require_failure.isMasked(items)) return void 0;
	const found = new Map(childrenOf(context, list, items).map((child) => [child.itemId, child]));
	return require_computed_children.childrenIn(record).map((child) => found.get(child.itemId) ?? child);
}

Object.defineProperty(exports, "childrenOf", {
  enumerable: true,
  get: function () {
    return childrenOf;
  }
});
Object.defineProperty(exports, "listFault", {
  enumerable: true,
  get: function () {
    return listFault;
  }
});
Object.defineProperty(exports, "readItems", {
  enumerable: true,
  get: function () {
    return readItems;
  }
});
Object.defineProperty(exports, "recalledChildren", {
  enumerable: true,
  get: function () {
    return recalledChildren;
  }
});