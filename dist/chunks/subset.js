"use strict";

const require_json = require("./json.js");
const require_group_by = require("./group-by.js");

// src/matching/candidates.ts
const FEW = 4;
function candidatesAmong(items) {
	const indexes = /* @__PURE__ */ new Map();
	const partOf = (value, field) => field === void 0 ? value : require_json.valueAt(value, [field]);
	function indexOf(field) {
		const entriesOf = (item) => [...new Set(cluesIn(partOf(item, field)))].map((clue) => [clue, item]);
		const index = indexes.get(field) ?? require_group_by.groupPairs(items.flatMap(entriesOf));
		indexes.set(field, index);
		return index;
	}
	return (wanted) => {
		let fewest = items;
		for (const field of require_json.isJsonObject(wanted) ? Object.keys(wanted) : [void 0]) for (const clue of cluesIn(partOf(wanted, field))) {
			if (fewest.length <= FEW) return fewest;
			const holders = indexOf(field).get(clue) ?? [];
			if (holders.length < fewest.length) fewest = holders;
		}
		return fewest;
	};
}
function cluesIn(value) {
	if (value === void 0) return [];
	if (Array.isArray(value) || require_json.isJsonObject(value)) return Object.values(value).flatMap(cluesIn);
	const text = String(value);
	return [Number.isNaN(Number(text)) ? text : text.replace(/e.*|\D/gi, "").replace(/^0+|(?<!0)0+$/g, "")];
}

// src/matching/instants.ts
const dateTime = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)?$/;
function instantOf(value) {
	const match = typeof value === "string" ? dateTime.exec(value) : null;
	if (!match) return void 0;
	const [, day = "", time = "", seconds = "00", fraction = "", hours = "+00", minutes = "00"] = match;
	const epochMs = Date.parse(`${day}T${time}:${seconds}${hours}:${minutes}`);
	if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day)) return void 0;
	return {
		epochMs,
		fraction: fraction.replace(/(?<!0)0+$/, "")
	};
}
function isInstant(value) {
	return instantOf(value) !== void 0;
}
function epochMsOf(value) {
	const instant = instantOf(value);
	return instant && instant.epochMs + Number(instant.fraction.padEnd(3, "0").slice(0, 3));
}
function compareInstants(left, right) {
	const [a, b] = [instantOf(left), instantOf(right)];
	if (!a || !b) return void 0;
	return Math.sign(a.epochMs - b.epochMs) || Number(a.fraction > b.fraction) - Number(a.fraction < b.fraction);
}

// src/matching/subset.ts
const LONG_LIST = 50;
function isSubset(needle, value, isSame = require_json.jsonEqual) {
	if (Array.isArray(needle) && needle.length > 0) {
		if (!Array.isArray(value)) return false;
		if (needle.length >= LONG_LIST) return hasAll(needle, value, isSame);
		return needle.every((wanted) => hasEnough(needle, wanted, value, isSame));
	}
	if (!hasFields(needle)) return isSame(needle, value);
	return require_json.isJsonObject(value) && Object.entries(needle).every(([key, part]) => isSubset(part, require_json.valueAt(value, [key]), isSame));
}
function hasAll(needle, items, isSame) {
	const [spelt, candidatesFor] = [bySpelling(items), candidatesAmong(items)];
	return [...bySpelling(needle)].every(([spelling, twins]) => twins.every((wanted, index) => require_json.jsonEqual(wanted, twins[index - 1]) || hasEnough(twins, wanted, spelt.get(spelling) ?? [], isSame) || hasEnough(twins, wanted, candidatesFor(wanted), isSame)));
}
function bySpelling(values) {
	return require_group_by.groupBy(values, (value) => require_json.canonicalJson(require_json.approximate(value)));
}
function hasEnough(needle, wanted, items, isSame) {
	let lacking = needle.filter((other) => require_json.jsonEqual(other, wanted)).length;
	const isAnyMap = require_json.jsonEqual(wanted, {});
	return items.some((item) => (isAnyMap ? require_json.isJsonObject(item) : isSubset(wanted, item, isSame)) && --lacking === 0);
}
function hasFields(value) {
	return require_json.isJsonObject(value) && Object.keys(value).length > 0;
}
function isAlike(a, b) {
	return require_json.jsonEqual(a, b) || spellsSame(a, b);
}
function spellsSame(a, b) {
	const [text, other] = typeof a === "string" ? [a, b] : [b, a];
	if (typeof text !== "string") return false;
	if (typeof other === "boolean") return text === String(other);
	return require_json.isJsonNumber(other) && require_json.jsonEqual(require_json.jsonOrText(text.replace(/^0+(?=\d)/, "")), other);
}
function differences(needle, value, path = []) {
	if (hasFields(needle) && require_json.isJsonObject(value)) return Object.entries(needle).flatMap(([key, part]) => differences(part, require_json.valueAt(value, [key]), [...path, key]));
	return isSubset(needle, value) ? [] : [{
		path,
		expected: needle,
		actual: value
	}];
}
function valuesEqual(expected, actual) {
	return require_json.jsonEqual(expected, actual) || compareInstants(expected, actual) === 0;
}
function firstUnequal(expected, outputs) {
	const index = outputs.findIndex((output) => !valuesEqual(expected, output));
	if (index < 0) return void 0;
	return {
		actual: outputs[index],
		which: outputs.length > 1 ? ` (output ${index + 1} of ${outputs.length})` : ""
	};
}
function merged(base, over) {
	if (!require_json.isJsonObject(base) || !require_json.isJsonObject(over)) return over;
	const changed = Object.entries(over).map(([key, value]) => [key, merged(require_json.valueAt(base, [key]), value)]);
	return {
		...base,
		...Object.fromEntries(changed)
	};
}

Object.defineProperty(exports, "bySpelling", {
  enumerable: true,
  get: function () {
    return bySpelling;
  }
});
Object.defineProperty(exports, "candidatesAmong", {
  enumerable: true,
  get: function () {
    return candidatesAmong;
  }
});
Object.defineProperty(exports, "compareInstants", {
  enumerable: true,
  get: function () {
    return compareInstants;
  }
});
Object.defineProperty(exports, "differences", {
  enumerable: true,
  get: function () {
    return differences;
  }
});
Object.defineProperty(exports, "epochMsOf", {
  enumerable: true,
  get: function () {
    return epochMsOf;
  }
});
Object.defineProperty(exports, "firstUnequal", {
  enumerable: true,
  get: function () {
    return firstUnequal;
  }
});
Object.defineProperty(exports, "isAlike", {
  enumerable: true,
  get: function () {
    return isAlike;
  }
});
Object.defineProperty(exports, "isInstant", {
  enumerable: true,
  get: function () {
    return isInstant;
  }
});
Object.defineProperty(exports, "isSubset", {
  enumerable: true,
  get: function () {
    return isSubset;
  }
});
Object.defineProperty(exports, "merged", {
  enumerable: true,
  get: function () {
    return merged;
  }
});
Object.defineProperty(exports, "spellsSame", {
  enumerable: true,
  get: function () {
    return spellsSame;
  }
});