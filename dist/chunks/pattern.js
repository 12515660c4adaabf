"use strict";

const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_path = require("./path.js");

// src/matching/expect/subject.ts
function childOf(parent, key, value, shownKey = key) {
	return {
		value,
		name: require_path.pathText([shownKey], parent.name),
		path: [...parent.path, key]
	};
}
function itemOf(list, fits) {
	if (!Array.isArray(list.value)) return void 0;
	return list.value.map((item, index) => childOf(list, index, item)).find(fits);
}
function partOf(subject, path) {
	const value = require_json.valueAt(subject.value, path) ?? null;
	return {
		...subject,
		value,
		name: require_path.pathText(path, subject.name),
		path: [...subject.path, ...path]
	};
}
function follow(from, path, shape) {
	const [segment, ...rest] = path;
	if (segment === void 0) return [from];
	const { value } = from;
	const gap = (isRightType) => [{
		parent: from,
		segment,
		isAbsent: isRightType && rest.length === 0
	}];
	if (Array.isArray(value)) {
		if (segment === "[*]" && value.length > 0) return value.flatMap((item, index) => follow(childOf(from, index, item), rest, shape));
		if (!/^-?\d+$/.test(String(segment))) return gap(false);
		const index = Number(segment) < 0 ? value.length + Number(segment) : Number(segment);
		const item = value[index];
		return item === void 0 ? gap(true) : follow(childOf(from, index, item), rest, shape);
	}
	if (!require_json.isJsonObject(value) || typeof segment === "number" || segment === "[*]") return gap(false);
	const key = keyIn(from, segment, shape);
	const child = require_json.valueAt(value, [key]);
	return child === void 0 ? gap(true) : follow(childOf(from, key, child, segment), rest, shape);
}
function keyIn({ value, path }, name, shape) {
	if (!require_json.isJsonObject(value) || Object.hasOwn(value, name)) return name;
	if (path.length === 0) return fieldOf(name, shape);
	const place = require_path.pathText(path.map((key) => typeof key === "number" ? "[*]" : key));
	if (!shape.headers?.includes(place)) return name;
	return Object.keys(value).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}
function fieldOf(name, { aliases = {} }) {
	return (Object.hasOwn(aliases, name) ? aliases[name] : void 0) ?? name;
}

// src/matching/expect/pattern.ts
function patternOf(parts) {
	let text = "";
	for (const [index, part] of parts.entries()) {
		const isValue = index % 2 === 1;
		const isScalar = require_json.isJsonNumber(part) || typeof part === "boolean";
		if (typeof part !== "string" && !(isValue && isScalar)) return { message: `a pattern is made of text, and this is of type ${require_json.jsonType(part)}` };
		text += isValue ? String(part).replace(/[\\^$.*+?()[\]{}|-]/g, "\\$&") : String(part);
	}
	const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(text) ?? [];
	if (text === prefix) return { message: "the pattern is empty, so it would match any text" };
	const source = text.slice(prefix.length).replace(/\\(.)/gs, (escape, sign) => /[ !"#%&',\-:;<=>@_`~]/.test(sign) ? `\\x${sign.charCodeAt(0).toString(16)}` : escape);
	try {
		return new RegExp(source, `${flags}u`);
	} catch (error) {
		return {
			message: `this is not a regular expression: ${require_errors.messageOf(error).replace(/^.*: /s, "").toLowerCase()}`,
			help: "patterns are JavaScript's; put \\ before a sign that stands for itself"
		};
	}
}

Object.defineProperty(exports, "childOf", {
  enumerable: true,
  get: function () {
    return childOf;
  }
});
Object.defineProperty(exports, "fieldOf", {
  enumerable: true,
  get: function () {
    return fieldOf;
  }
});
Object.defineProperty(exports, "follow", {
  enumerable: true,
  get: function () {
    return follow;
  }
});
Object.defineProperty(exports, "itemOf", {
  enumerable: true,
  get: function () {
    return itemOf;
  }
});
Object.defineProperty(exports, "keyIn", {
  enumerable: true,
  get: function () {
    return keyIn;
  }
});
Object.defineProperty(exports, "partOf", {
  enumerable: true,
  get: function () {
    return partOf;
  }
});
Object.defineProperty(exports, "patternOf", {
  enumerable: true,
  get: function () {
    return patternOf;
  }
});