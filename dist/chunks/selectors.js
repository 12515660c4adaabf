"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_kafka = require("./kafka.js");
const require_suggest = require("./suggest.js");
const require_path = require("./path.js");

// src/matching/expect/mismatch.ts
const MOST_KEYS = 20;
function nameOf({ name }) {
	return name || "the output";
}
function having(part, wish) {
	return `have ${part} ${wish.startsWith("be ") ? `as ${wish.slice(3)}` : `that would ${wish}`}`;
}
function typed(shown, real) {
	if (real === null) return "null";
	return `${require_json.jsonType(real)} ${shown === "[REDACTED]" ? require_failure.REDACTED : require_kafka.cut(require_json.stringifyJson(shown))}`;
}
function unmet(at, subject, wish, { isMisfit = false, note = "" } = {}) {
	const message = (show) => `${nameOf(subject)} should ${wish(show, subject)}, but is ${typed(show.actual(subject), subject.value)}${note}`;
	return {
		at,
		subject,
		isMisfit,
		message
	};
}
function missing(at, { parent, segment }) {
	const message = (show) => {
		const lack = segment === "[*]" ? "needs a list with at least one item" : "is missing";
		return `${require_path.pathText([segment], parent.name)} ${lack}, and ${nameOf(parent)} ${holdings(parent, segment, show)}`;
	};
	return {
		at,
		subject: parent,
		isMisfit: true,
		isMissing: true,
		message
	};
}
function holdings(parent, segment, show) {
	const shown = show.actual(parent);
	if (Array.isArray(shown)) return `is ${shown.length === 0 ? "an empty list" : `a list of ${shown.length}`}${segment === "length" ? " (write \"length\" as an operator)" : ""}`;
	if (!require_json.isJsonObject(shown)) return `is ${typed(shown, parent.value)}`;
	const keys = Object.keys(shown);
	if (keys.length === 0) return "is an empty map";
	const more = keys.length > MOST_KEYS ? ` and ${keys.length - MOST_KEYS} more` : "";
	const closest = require_suggest.didYouMean(String(segment), keys);
	const guess = closest === void 0 ? "" : ` (did you mean "${closest}"?)`;
	return `is a map with ${keys.slice(0, MOST_KEYS).map((key) => require_kafka.cut(key)).join(", ")}${more}${guess}`;
}

// src/matching/expect/selectors.ts
var selectors_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ languageOf: () => languageOf });
async function languageOf(name) {
	return name === "xpath" ? (await Promise.resolve().then(() => require("./xpath.js"))).xpath : (await Promise.resolve().then(() => require("./css.js"))).css;
}
function selecting(language, selectors, at) {
	const isDocument = () => `be ${language.format}`;
	return {
		wish: (show, subject) => selectors.map(([selector, inner]) => having(selector, inner.wish(show, subject))).join(" and "),
		test(subject) {
			if (typeof subject.value !== "string") return [unmet(at, subject, isDocument, { isMisfit: true })];
			let select;
			try {
				select = language.open(subject.value);
			} catch (error) {
				return [unmet(at, subject, isDocument, {
					isMisfit: true,
					note: ` (${require_errors.messageOf(error)})`
				})];
			}
			return selectors.flatMap(([selector, inner]) => judged(subject, selector, select, inner, [...at, selector]));
		}
	};
}
function judged(subject, selector, select, inner, at) {
	const misfit = (problem) => {
		const message = (show) => `${selector} ${problem}, and ${nameOf(subject)} is ${typed(show.actual(subject), subject.value)}`;
		return [{
			at,
			subject,
			isMisfit: true,
			message
		}];
	};
	let found;
	try {
		found = select(selector);
	} catch (error) {
		return misfit(`cannot be evaluated (${require_errors.messageOf(error)})`);
	}
	if (found.length === 0) return inner.wantsAbsence ? [] : misfit("finds nothing");
	return found.flatMap((value, index) => {
		const which = found.length > 1 ? ` (${index + 1} of ${found.length})` : "";
		return inner.test({
			...subject,
			value,
			name: `${selector}${which} in ${nameOf(subject)}`,
			isDerived: true
		});
	});
}

Object.defineProperty(exports, "having", {
  enumerable: true,
  get: function () {
    return having;
  }
});
Object.defineProperty(exports, "languageOf", {
  enumerable: true,
  get: function () {
    return languageOf;
  }
});
Object.defineProperty(exports, "missing", {
  enumerable: true,
  get: function () {
    return missing;
  }
});
Object.defineProperty(exports, "nameOf", {
  enumerable: true,
  get: function () {
    return nameOf;
  }
});
Object.defineProperty(exports, "selecting", {
  enumerable: true,
  get: function () {
    return selecting;
  }
});
Object.defineProperty(exports, "selectors_exports", {
  enumerable: true,
  get: function () {
    return selectors_exports;
  }
});
Object.defineProperty(exports, "typed", {
  enumerable: true,
  get: function () {
    return typed;
  }
});
Object.defineProperty(exports, "unmet", {
  enumerable: true,
  get: function () {
    return unmet;
  }
});