"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_kafka = require("./kafka.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_path = require("./path.js");
const require_plural = require("./plural.js");
const require_subset = require("./subset.js");
const require_selectors = require("./selectors.js");
const require_operators = require("./operators.js");
const require_pattern = require("./pattern.js");
const require_params = require("./params.js");
const require_group_by = require("./group-by.js");
const require_templates = require("./templates.js");
const require_json_schema = require("./json-schema.js");
const require_render = require("./render.js");
const require_secret_output = require("./secret-output.js");

// src/matching/expect/equality.ts
const MOST_DIFFERENCES = 5;
const SHOWN_BEFORE_DIFFERENCE = 40;
function isStatus(expected, actual) {
	if (!require_operators.isStatusClass(expected)) return require_json.jsonEqual(expected, actual);
	return typeof actual === "number" && Math.floor(actual / 100) === Number(expected[0]);
}
function equals(operand, at, shape) {
	const wish = (show, subject) => `be ${namesClass(operand, subject, shape) ? operand : require_selectors.typed(show.expected(operand, subject), operand)}`;
	return {
		wish,
		test(subject) {
			if (namesClass(operand, subject, shape)) return isStatus(operand, subject.value) ? [] : [require_selectors.unmet(at, subject, wish)];
			const expected = withKeysOf(subject, operand, shape);
			if (require_json.jsonEqual(expected, subject.value)) return [];
			const message = (show) => {
				const all = contrasts(expected, subject);
				const more = all.length > MOST_DIFFERENCES ? [`and ${all.length - MOST_DIFFERENCES} more`] : [];
				return [...all.slice(0, MOST_DIFFERENCES).map((say) => say(show)), ...more].join("; ");
			};
			return [{
				at,
				subject,
				expected,
				isMisfit: typesClash(expected, subject.value),
				message
			}];
		}
	};
}
function oneOf(options, at, shape) {
	const each = options.map((option) => equals(option, at, shape));
	const wish = (show, subject) => `be one of ${require_kafka.cut(require_json.stringifyJson(options.map((option) => show.expected(option, subject))))}`;
	return {
		wish,
		test(subject) {
			const results = each.map((matcher) => matcher.test(subject));
			if (results.some((mismatches) => mismatches.length === 0)) return [];
			const others = results.filter((_, index) => options[index] !== null).flat();
			return [require_selectors.unmet(at, subject, wish, { isMisfit: others.length > 0 && others.every((one) => one.isMisfit) })];
		}
	};
}
function contains(needle, at, shape) {
	const wish = (show, subject) => `contain ${require_selectors.typed(show.expected(needle, subject), needle)}`;
	return {
		wish,
		witness: (subject) => require_pattern.itemOf(subject, ({ value }) => require_subset.isSubset([[needle].flat()[0] ?? null], [value])),
		test(subject) {
			const { value } = subject;
			if (typeof value === "string" && typeof needle === "string") return value.includes(needle) ? [] : [require_selectors.unmet(at, subject, wish)];
			if (Array.isArray(value)) return lackingItems(Array.isArray(needle) ? needle : [needle], subject, at);
			if (!require_json.isJsonObject(value) || !require_json.isJsonObject(needle)) return [require_selectors.unmet(at, subject, wish, { isMisfit: true })];
			return require_subset.differences(withKeysOf(subject, needle, shape), value).flatMap(({ path, expected, actual }) => {
				const here = [...at, ...path];
				if (actual === void 0) return require_selectors.missing(here, {
					parent: require_pattern.partOf(subject, path.slice(0, -1)),
					segment: path.at(-1) ?? ""
				});
				const part = require_pattern.partOf(subject, path);
				return Array.isArray(expected) && expected.length > 0 && Array.isArray(actual) ? lackingItems(expected, part, here) : equals(expected, here, shape).test(part);
			});
		}
	};
}
function lackingItems(wanted, subject, at) {
	const items = subject.value;
	if (require_subset.isSubset(wanted, items)) return [];
	const candidatesFor = require_subset.candidatesAmong(items);
	const absent = wanted.filter((one) => !require_subset.isSubset([one], candidatesFor(one)));
	const lacking = absent.length > 0 ? absent : wanted;
	const shown = lacking.length === 1 ? lacking[0] ?? null : lacking;
	const present = items.filter((item) => item !== null);
	const isMisfit = absent.some((one) => require_subset.isSubset([one], candidatesFor(one), require_subset.isAlike) || fitsNone(one, present));
	const wish = (show) => `contain ${require_selectors.typed(show.expected(shown, subject), shown)}`;
	return [require_selectors.unmet(at, subject, wish, {
		isMisfit,
		note: isMisfit ? ", whose items have other keys or types" : ""
	})];
}
function fitsNone(wanted, items) {
	const misfits = (item) => require_subset.differences(wanted, item).some(({ expected, actual }) => actual === void 0 || typesClash(expected, actual));
	return items.length > 0 && items.every(misfits);
}
function typesClash(expected, actual) {
	if (expected === null || actual === null || actual === void 0) return false;
	if (require_json.jsonType(expected) !== require_json.jsonType(actual)) return true;
	if (!Array.isArray(expected) && !require_json.isJsonObject(expected)) return false;
	return Object.entries(expected).some(([key, part]) => typesClash(part, require_json.valueAt(actual, [key])));
}
function namesClass(operand, { path, isDerived }, shape) {
	return (shape.hasStatusClasses && !isDerived && path.length === 1 && path[0] === shape.outcome) === true && require_operators.isStatusClass(operand);
}
function withKeysOf(subject, expected, shape) {
	if (!shape.headers) return expected;
	const inner = (part, key) => typeof part === "object" ? withKeysOf(require_pattern.partOf(subject, [key]), part, shape) : part;
	if (Array.isArray(expected)) return expected.map(inner);
	if (!require_json.isJsonObject(expected)) return expected;
	const entries = Object.entries(expected).map(([name, part]) => {
		const key = require_pattern.keyIn(subject, name, shape);
		return [key, inner(part, key)];
	});
	return Object.fromEntries(entries);
}
function contrasts(expected, subject) {
	const { value } = subject;
	if (require_json.jsonEqual(expected, value)) return [];
	const name = require_selectors.nameOf(subject);
	if (Array.isArray(expected) && Array.isArray(value)) {
		const shared = expected.slice(0, value.length).flatMap((item, i) => contrasts(item, require_pattern.partOf(subject, [i])));
		if (expected.length === value.length) return shared;
		const size = require_plural.plural(expected.length, "item");
		return [(show) => `${name} should have ${size}, but has ${value.length}: ${require_selectors.typed(show.actual(subject), value)}`, ...shared];
	}
	if (!require_json.isJsonObject(expected) || !require_json.isJsonObject(value)) return [(show) => unequal(expected, subject, show)];
	const extra = Object.keys(value).filter((key) => !Object.hasOwn(expected, key));
	const surplus = () => `${name} also has ${require_kafka.cut(extra.join(", "))} ("contains" allows more keys)`;
	return [...Object.entries(expected).flatMap(([key, part]) => Object.hasOwn(value, key) ? contrasts(part, require_pattern.partOf(subject, [key])) : (show) => require_selectors.missing([], {
		parent: subject,
		segment: key
	}).message(show)), ...extra.length > 0 ? [surplus] : []];
}
function unequal(expected, subject, show) {
	let [actual, wanted] = [show.actual(subject), show.expected(expected, subject)];
	if (typeof wanted === "string" && typeof actual === "string") {
		let same = 0;
		while (same < wanted.length && wanted[same] === actual[same]) same++;
		const start = same - SHOWN_BEFORE_DIFFERENCE;
		if (start > SHOWN_BEFORE_DIFFERENCE) [wanted, actual] = [`…${wanted.slice(start)}`, `…${actual.slice(start)}`];
	}
	return `${require_selectors.nameOf(subject)} should be ${require_selectors.typed(wanted, expected)}, but is ${require_selectors.typed(actual, subject.value)}`;
}

// src/matching/expect/nested.ts
function allOf(matchers) {
	return {
		wish: (show, subject) => matchers.map((matcher) => matcher.wish(show, subject)).join(" and "),
		test: (subject) => matchers.flatMap((matcher) => matcher.test(subject)),
		witness: (subject) => matchers.map((matcher) => matcher.witness?.(subject)).find(Boolean),
		wantsAbsence: matchers.every(({ wantsAbsence }) => wantsAbsence)
	};
}
function atPath(path, inner, at, shape) {
	return {
		wish: (show, subject) => require_selectors.having(require_path.pathText(path), inner.wish(show, require_pattern.partOf(subject, path))),
		test: (subject) => require_pattern.follow(subject, path, shape).flatMap((found) => {
			if ("value" in found) return inner.test(found);
			return found.isAbsent && inner.wantsAbsence ? [] : require_selectors.missing(at, found);
		})
	};
}
function not(inner, at) {
	const wish = (show, subject) => `not ${inner.wish(show, subject)}`;
	return {
		wish,
		test(subject) {
			const mismatches = inner.test(subject);
			if (mismatches.length === 0) {
				const message = (show) => {
					const item = inner.witness?.(subject);
					const shown = require_selectors.typed(show.actual(item ?? subject), (item ?? subject).value);
					return `${require_selectors.nameOf(subject)} should ${wish(show, subject)}, but ${item ? `${item.name} ` : ""}is ${shown}`;
				};
				return [{
					at,
					subject,
					isMisfit: false,
					message
				}];
			}
			return mismatches.filter(({ isMisfit }) => isMisfit).map((misfit) => ({
				...misfit,
				expected: void 0,
				message: (show) => `"not" cannot judge ${require_selectors.nameOf(subject)}, for a missing path or a wrong type: ${misfit.message(show)}`
			}));
		}
	};
}
function length(inner, at) {
	return {
		wish: (show, subject) => require_selectors.having("its length", inner.wish(show, {
			...subject,
			isDerived: true
		})),
		test(subject) {
			const { value, path } = subject;
			const parts = typeof value === "string" ? Array.from(value) : require_json.isJsonObject(value) ? Object.keys(value) : value;
			if (!Array.isArray(parts)) return [require_selectors.unmet(at, subject, () => "be a list, a map or a text, to have a length", { isMisfit: true })];
			return inner.test({
				value: parts.length,
				name: `the length of ${require_selectors.nameOf(subject)}`,
				path,
				isDerived: true
			});
		}
	};
}
function some(inner, at) {
	const wish = (show, subject) => `have an item that would ${inner.wish(show, subject)}`;
	return {
		wish,
		witness: (subject) => require_pattern.itemOf(subject, (item) => inner.test(item).length === 0),
		test(subject) {
			const items = subject.value;
			if (!Array.isArray(items)) return [require_selectors.unmet(at, subject, () => "be a list, for \"some\"", { isMisfit: true })];
			let nearest;
			let misfit;
			for (const [index, item] of items.entries()) {
				const mismatches = inner.test(require_pattern.childOf(subject, index, item));
				if (mismatches.length === 0) return [];
				if (!nearest || mismatches.length < nearest.length) nearest = mismatches;
				misfit ??= mismatches.find(({ isMisfit }) => isMisfit);
			}
			if (!nearest) return [require_selectors.unmet(at, subject, wish)];
			const reasons = [.../* @__PURE__ */ new Set([...nearest, ...misfit ? [misfit] : []])];
			const message = (show) => `no item of ${require_selectors.nameOf(subject)} fits (it has ${items.length}). The nearest: ${reasons.map((one) => one.message(show)).join("; ")}`;
			return [{
				at,
				subject,
				isMisfit: misfit !== void 0,
				message
			}];
		}
	};
}

// src/matching/expect/scalars.ts
function asking(at, wish, holds) {
	return {
		wish,
		test(subject) {
			const verdict = holds(subject.value);
			return verdict ? [] : [require_selectors.unmet(at, subject, wish, { isMisfit: verdict === void 0 })];
		}
	};
}
function exists(isWanted, at) {
	const wish = () => isWanted ? "exist" : "be absent";
	return {
		...asking(at, wish, () => isWanted),
		wantsAbsence: !isWanted
	};
}
function matches(pattern, parts, at) {
	return asking(at, (show) => `be a string that matches /${require_kafka.cut(show.text(parts.map(require_params.asText).join("")))}/`, (value) => typeof value === "string" ? pattern.test(value) : void 0);
}
function type(name, at) {
	return asking(at, () => `be of type ${name}`, (value) => name === "integer" ? require_json.isJsonNumber(value) && require_json.isMultipleOf(value, 1) : require_json.jsonType(value) === name);
}
const orderings = {
	gt: {
		signs: [1],
		numbers: "greater than",
		instants: "after"
	},
	gte: {
		signs: [0, 1],
		numbers: "of at least",
		instants: "at or after"
	},
	lt: {
		signs: [-1],
		numbers: "less than",
		instants: "before"
	},
	lte: {
		signs: [-1, 0],
		numbers: "of at most",
		instants: "at or before"
	}
};
function ordering(name, bound, at) {
	const { signs, numbers, instants } = orderings[name];
	const relation = require_json.isJsonNumber(bound) ? `a number ${numbers}` : `an instant ${instants}`;
	return asking(at, () => `be ${relation} ${require_json.stringifyJson(bound)}`, (value) => {
		const sign = require_json.isJsonNumber(value) && require_json.isJsonNumber(bound) ? require_json.compareNumbers(value, bound) : require_subset.compareInstants(value, bound);
		return sign === void 0 ? void 0 : signs.includes(sign);
	});
}

// src/matching/expect/build.ts
function entriesOf(paths, at, site) {
	return Promise.all(Object.entries(paths).map(async ([text, written]) => {
		const here = [...at, text];
		const path = require_path.parsePath(text) ?? site.refuse({ message: `"${text}" is not a path` }, here);
		return {
			path,
			matcher: atPath(path, await matcherOf(written, here, site), here, site.shape)
		};
	}));
}
async function matcherOf(written, at, site) {
	const each = Object.entries(written).map(([name, operand]) => operatorOf(name, operand, [...at, name], site));
	return allOf(await Promise.all(each));
}
async function operatorOf(name, operand, at, site) {
	const fault = require_operators.operators[name].refuse?.(operand, name);
	if (fault) site.refuse(fault, at);
	switch (name) {
		case "equals": return equals(operand, at, site.shape);
		case "oneOf": return oneOf(operand, at, site.shape);
		case "contains": return contains(operand, at, site.shape);
		case "matches": {
			const pattern = require_pattern.patternOf(operand);
			return pattern instanceof RegExp ? matches(pattern, operand, at) : site.refuse(pattern, at);
		}
		case "type": return type(operand, at);
		case "schema": return fitting(await site.checkerOf(operand), at);
		case "gt":
		case "gte":
		case "lt":
		case "lte": return ordering(name, operand, at);
		case "exists": return exists(operand, at);
		case "length":
		case "not":
		case "some": return {
			length,
			not,
			some
		}[name](await matcherOf(operand, at, site), at);
		case "where": return allOf((await entriesOf(operand, at, site)).map(({ matcher }) => matcher));
		case "xpath":
		case "css": {
			const selectors = Object.entries(operand).map(async ([selector, inner]) => [selector, await matcherOf(inner, [...at, selector], site)]);
			const inners = await Promise.all(selectors);
			return require_selectors.selecting(await require_selectors.languageOf(name), inners, at);
		}
	}
}
const MOST_VIOLATIONS = 10;
function fitting(violationsOf, at) {
	return {
		wish: () => "fit the schema",
		test(subject) {
			const violations = violationsOf(subject.value);
			if (violations.length === 0) return [];
			const message = (show) => {
				const safe = new Set(violationsOf(show.actual(subject)));
				const said = violations.filter((one) => safe.has(one)).slice(0, MOST_VIOLATIONS);
				const rest = violations.length - said.length;
				const unsaid = said.length > 0 ? `and ${rest} more` : "the fault is in a secret";
				return `${require_selectors.nameOf(subject)} does not fit the schema: ${[...said, ...rest > 0 ? [unsaid] : []].join("; ")}`;
			};
			return [{
				at,
				subject,
				isMisfit: false,
				message
			}];
		}
	};
}

// src/matching/expect/findings.ts
const MOST_OTHERS_NAMED = 5;
function findingsOf(mismatches, show) {
	return [...require_group_by.groupBy(mismatches, ({ at }) => JSON.stringify(at)).values()].map(([first, ...others]) => {
		const { at, subject, expected, isMissing } = first;
		return {
			message: first.message(show) + alsoIn(others),
			at,
			place: subject.path,
			expected: expected === void 0 ? void 0 : show.expected(expected, subject),
			actual: isMissing ? void 0 : show.actual(subject)
		};
	});
}
function alsoIn(others) {
	if (others.length === 0) return "";
	const names = others.slice(0, MOST_OTHERS_NAMED).map(({ subject }) => require_selectors.nameOf(subject));
	const rest = others.length - names.length;
	return ` (it also fails for ${names.join(", ")}${rest > 0 ? ` and ${rest} more` : ""})`;
}
function showing(output, masked, secrets) {
	const maskedAt = (path) => path.reduce((value, key) => value === "[REDACTED]" ? value : require_json.valueAt(value, [key]), masked);
	function hidden(value, path) {
		if (Array.isArray(value)) return value.map((item, index) => hidden(item, [...path, index]));
		if (require_json.isJsonObject(value)) return require_json.mapValues(value, (item, key) => hidden(item, [...path, key]));
		if (typeof value !== "string" && !require_json.isJsonNumber(value)) return value;
		const name = path.findLast((key) => typeof key === "string") ?? "";
		return maskedAt(path) === "[REDACTED]" || require_failure.isCredentialName(name) ? require_failure.REDACTED : value;
	}
	return {
		text: (text) => secrets.redactText(text),
		actual({ value, path, isDerived }) {
			const safe = maskedAt(path);
			if (!isDerived) return safe === void 0 ? require_failure.REDACTED : safe;
			if (typeof value !== "string" || safe === require_json.valueAt(output, path)) return secrets.redact(value);
			return typeof safe === "string" && safe.includes(value) ? secrets.redact(value) : require_failure.REDACTED;
		},
		expected: (value, { path, isDerived }) => secrets.redact(isDerived && typeof value !== "string" ? value : hidden(value, path))
	};
}

// src/engine/expect.ts
var TaskExpect = class TaskExpect {
	task;
	entries;
	shape;
	secrets;
	statesOutcome;
	expectsMore;
	aboutOutcome;
	held;
	constructor(task, entries, shape, secrets) {
		this.task = task;
		this.entries = entries;
		this.shape = shape;
		this.secrets = secrets;
		this.aboutOutcome = entries.filter(({ path: [first] }) => typeof first === "string" && require_pattern.fieldOf(first, shape) === shape.outcome);
		this.statesOutcome = this.aboutOutcome.length > 0;
		this.expectsMore = entries.length > this.aboutOutcome.length;
	}
	static async of(task, lookup, secrets, shape = {}) {
		const origin = require_templates.at(task.origin, "expect");
		const site = {
			shape,
			checkerOf: require_json_schema.checkerOf,
			refuse({ message }, place) {
				throw new require_failure.TaskError("error", message, {
					findings: [{
						message,
						at: place
					}],
					outcome: "not_applied"
				});
			}
		};
		try {
			const filled = require_render.render(task.expect ?? { literal: [] }, lookup);
			const groups = Array.isArray(filled) ? filled.map((paths, index) => entriesOf(paths, [index], site)) : [entriesOf(filled, [], site)];
			return new TaskExpect(task, (await Promise.all(groups)).flat(), shape, secrets);
		} catch (error) {
			if (!(error instanceof require_failure.TaskError)) throw error;
			const findings = error.details.findings?.map((finding) => ({
				...finding,
				origin
			}));
			throw require_failure.withDetails(error, { findings });
		}
	}
	acceptsOutcome(output) {
		return this.statesOutcome && mismatchesOf(this.aboutOutcome, output).length === 0;
	}
	judge(output) {
		const mismatches = output === this.held ? [] : mismatchesOf(this.entries, output);
		if (mismatches.length === 0) {
			this.held = output;
			return [];
		}
		const { task, secrets } = this;
		const masked = this.masked(output);
		const origin = require_templates.at(task.origin, "expect");
		return findingsOf(mismatches, showing(output, masked, secrets)).map((finding) => ({
			...finding,
			origin
		}));
	}
	assert(output) {
		const findings = this.judge(output);
		if (findings.length === 0) return output;
		throw new require_failure.TaskError("assertion", require_kafka.summaryOf(findings), {
			findings,
			output,
			outcome: "applied"
		});
	}
	around(step) {
		return {
			...step,
			execute: async (execution) => this.assert(await step.execute(execution))
		};
	}
	masked(output) {
		const { task, secrets, shape } = this;
		const masked = secrets.redact(require_secret_output.maskOutput(task, output, secrets));
		if (!require_secret_output.missingSecret(task, output)) return masked;
		return require_json.isJsonObject(masked) ? require_json.mapValues(masked, (value, field) => field === shape.outcome ? value : require_failure.REDACTED) : require_failure.REDACTED;
	}
};
function mismatchesOf(entries, output) {
	return entries.flatMap(({ matcher }) => matcher.test({
		value: output,
		name: "",
		path: []
	}));
}

exports.TaskExpect = TaskExpect;