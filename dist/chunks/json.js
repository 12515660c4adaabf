"use strict";

let node_crypto = require("node:crypto");

// node_modules/lossless-json/lib/esm/utils.js
function isInteger(value) {
	return INTEGER_REGEX.test(value);
}
const INTEGER_REGEX = /^-?[0-9]+$/;
function isNumber(value) {
	return NUMBER_REGEX.test(value);
}
const NUMBER_REGEX = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
function isSafeNumber(value, config) {
	if (isInteger(value)) return Number.isSafeInteger(Number.parseInt(value, 10));
	const num = Number.parseFloat(value);
	if (Number.isInteger(num) && !Number.isSafeInteger(num)) return false;
	const parsed = String(num);
	if (value === parsed) return true;
	const valueDigits = extractSignificantDigits(value);
	const parsedDigits = extractSignificantDigits(parsed);
	if (valueDigits === parsedDigits) return true;
	if (config?.approx === true) {
		const requiredDigits = 14;
		if (parsedDigits.length >= requiredDigits && valueDigits.startsWith(parsedDigits.substring(0, requiredDigits))) return true;
	}
	return false;
}
let UnsafeNumberReason = /*#__PURE__*/ function(UnsafeNumberReason) {
	UnsafeNumberReason["underflow"] = "underflow";
	UnsafeNumberReason["overflow"] = "overflow";
	UnsafeNumberReason["truncate_integer"] = "truncate_integer";
	UnsafeNumberReason["truncate_float"] = "truncate_float";
	return UnsafeNumberReason;
}({});
function getUnsafeNumberReason(value) {
	if (isSafeNumber(value, { approx: false })) return;
	if (isInteger(value)) return UnsafeNumberReason.truncate_integer;
	const num = Number.parseFloat(value);
	if (!Number.isFinite(num)) return UnsafeNumberReason.overflow;
	if (num === 0) return UnsafeNumberReason.underflow;
	return UnsafeNumberReason.truncate_float;
}
function splitNumber(value) {
	const match = value.match(/^(-?)(\d+(?:\.\d*)?)([eE]([+-]?\d+))?$/);
	if (!match) throw new SyntaxError(`Invalid number: ${value}`);
	const sign = match[1];
	const digitsStr = match[2];
	let exponent = match[4] !== void 0 ? Number.parseInt(match[4], 10) : 0;
	const dot = digitsStr.indexOf(".");
	exponent += dot !== -1 ? dot - 1 : digitsStr.length - 1;
	const coefficient = digitsStr.replace(".", "");
	const { start, end } = getSignificantDigitRange(coefficient);
	exponent -= start;
	const digits = coefficient.slice(start, end);
	return digits.length > 0 ? {
		sign,
		digits,
		exponent
	} : {
		sign: "",
		digits: "0",
		exponent: 0
	};
}
function compareNumber(a, b) {
	if (a === b) return 0;
	const aa = splitNumber(a);
	const bb = splitNumber(b);
	const sign = aa.sign === "-" ? -1 : 1;
	if (aa.sign !== bb.sign) return sign;
	if (aa.digits === "0") return bb.digits === "0" ? 0 : -1;
	if (bb.digits === "0") return 1;
	if (aa.exponent !== bb.exponent) return aa.exponent > bb.exponent ? sign : aa.exponent < bb.exponent ? -sign : 0;
	return aa.digits > bb.digits ? sign : aa.digits < bb.digits ? -sign : 0;
}
function extractSignificantDigits(value) {
	const { start, end } = getSignificantDigitRange(value);
	const digits = value.substring(start, end);
	const dot = digits.indexOf(".");
	if (dot === -1) return digits;
	return digits.substring(0, dot) + digits.substring(dot + 1);
}
function getSignificantDigitRange(value) {
	let start = 0;
	if (value[0] === "-") start++;
	while (value[start] === "0" || value[start] === ".") start++;
	let end = value.lastIndexOf("e");
	if (end === -1) end = value.lastIndexOf("E");
	if (end === -1) end = value.length;
	while ((value[end - 1] === "0" || value[end - 1] === ".") && end > start) end--;
	return {
		start,
		end
	};
}

// node_modules/lossless-json/lib/esm/LosslessNumber.js
const losslessNumberMarker = Symbol.for("lossless-json.LosslessNumber");
var LosslessNumber = class {
	value;
	isLosslessNumber = true;
	get [losslessNumberMarker]() {
		return true;
	}
	constructor(value) {
		if (!isNumber(value)) throw new Error(`Invalid number (value: "${value}")`);
		this.value = value;
	}
	valueOf() {
		const unsafeReason = getUnsafeNumberReason(this.value);
		if (unsafeReason === void 0 || unsafeReason === UnsafeNumberReason.truncate_float) return Number.parseFloat(this.value);
		if (isInteger(this.value)) return BigInt(this.value);
		throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${unsafeReason} and become ${Number.parseFloat(this.value)}`);
	}
	toString() {
		return this.value;
	}
};
function isLosslessNumber(value) {
	return value !== null && typeof value === "object" && value[losslessNumberMarker] === true;
}

// node_modules/lossless-json/lib/esm/numberParsers.js
function parseLosslessNumber(value) {
	return new LosslessNumber(value);
}

// node_modules/lossless-json/lib/esm/revive.js
function revive(json, reviver) {
	return reviveValue({ "": json }, "", json, reviver);
}
function reviveValue(context, key, value, reviver) {
	if (Array.isArray(value)) return reviver.call(context, key, reviveArray(value, reviver));
	if (value && typeof value === "object" && !isLosslessNumber(value)) return reviver.call(context, key, reviveObject(value, reviver));
	return reviver.call(context, key, value);
}
function reviveObject(object, reviver) {
	for (const key of Object.keys(object)) {
		const value = reviveValue(object, key, object[key], reviver);
		if (value !== void 0) object[key] = value;
		else delete object[key];
	}
	return object;
}
function reviveArray(array, reviver) {
	for (let i = 0; i < array.length; i++) {
		const value = reviveValue(array, String(i), array[i], reviver);
		if (value === void 0) delete array[i];
		else array[i] = value;
	}
	return array;
}

// node_modules/lossless-json/lib/esm/parse.js
function parse(text, reviver, options) {
	const optionsObj = typeof options === "function" ? { parseNumber: options } : options;
	const parseNumber = optionsObj?.parseNumber ?? parseLosslessNumber;
	const onDuplicateKey = optionsObj?.onDuplicateKey ?? throwDuplicateKey;
	let i = 0;
	const value = parseValue();
	expectValue(value);
	expectEndOfInput();
	return reviver ? revive(value, reviver) : value;
	function parseObject() {
		if (text.charCodeAt(i) === codeOpeningBrace) {
			i++;
			skipWhitespace();
			const object = {};
			let initial = true;
			while (i < text.length && text.charCodeAt(i) !== codeClosingBrace) {
				if (!initial) {
					eatComma();
					skipWhitespace();
				} else initial = false;
				const start = i;
				const key = parseString();
				if (key === void 0) {
					throwObjectKeyExpected();
					return;
				}
				skipWhitespace();
				eatColon();
				const value = parseValue();
				if (value === void 0) {
					throwObjectValueExpected();
					return;
				}
				if (Object.prototype.hasOwnProperty.call(object, key) && !isDeepEqual(value, object[key])) {
					const returnedValue = onDuplicateKey({
						key,
						position: start + 1,
						oldValue: object[key],
						newValue: value
					});
					if (returnedValue !== void 0) setObjectKey(object, key, returnedValue);
				} else setObjectKey(object, key, value);
			}
			if (text.charCodeAt(i) !== codeClosingBrace) throwObjectKeyOrEndExpected();
			i++;
			return object;
		}
	}
	function parseArray() {
		if (text.charCodeAt(i) === codeOpeningBracket) {
			i++;
			skipWhitespace();
			const array = [];
			let initial = true;
			while (i < text.length && text.charCodeAt(i) !== codeClosingBracket) {
				if (!initial) eatComma();
				else initial = false;
				const value = parseValue();
				expectArrayItem(value);
				array.push(value);
			}
			if (text.charCodeAt(i) !== codeClosingBracket) throwArrayItemOrEndExpected();
			i++;
			return array;
		}
	}
	function parseValue() {
		skipWhitespace();
		const value = parseString() ?? parseNumeric() ?? parseObject() ?? parseArray() ?? parseKeyword("true", true) ?? parseKeyword("false", false) ?? parseKeyword("null", null);
		skipWhitespace();
		return value;
	}
	function parseKeyword(name, value) {
		if (text.slice(i, i + name.length) === name) {
			i += name.length;
			return value;
		}
	}
	function skipWhitespace() {
		while (isWhitespace(text.charCodeAt(i))) i++;
	}
	function parseString() {
		if (text.charCodeAt(i) === codeDoubleQuote) {
			i++;
			let result = "";
			while (i < text.length && text.charCodeAt(i) !== codeDoubleQuote) {
				if (text.charCodeAt(i) === codeBackslash) {
					const char = text[i + 1];
					const escapeChar = escapeCharacters[char];
					if (escapeChar !== void 0) {
						result += escapeChar;
						i++;
					} else if (char === "u") {
						if (isHex(text.charCodeAt(i + 2)) && isHex(text.charCodeAt(i + 3)) && isHex(text.charCodeAt(i + 4)) && isHex(text.charCodeAt(i + 5))) {
							result += String.fromCharCode(Number.parseInt(text.slice(i + 2, i + 6), 16));
							i += 5;
						} else throwInvalidUnicodeCharacter(i);
					} else throwInvalidEscapeCharacter(i);
				} else if (isValidStringCharacter(text.charCodeAt(i))) result += text[i];
				else throwInvalidCharacter(text[i]);
				i++;
			}
			expectEndOfString();
			i++;
			return result;
		}
	}
	function parseNumeric() {
		const start = i;
		if (text.charCodeAt(i) === codeMinus) {
			i++;
			expectDigit(start);
		}
		if (text.charCodeAt(i) === codeZero) i++;
		else if (isNonZeroDigit(text.charCodeAt(i))) {
			i++;
			while (isDigit(text.charCodeAt(i))) i++;
		} else return;
		if (text.charCodeAt(i) === codeDot) {
			i++;
			expectDigit(start);
			while (isDigit(text.charCodeAt(i))) i++;
		}
		if (text.charCodeAt(i) === 101 || text.charCodeAt(i) === 69) {
			i++;
			if (text.charCodeAt(i) === codeMinus || text.charCodeAt(i) === codePlus) i++;
			expectDigit(start);
			while (isDigit(text.charCodeAt(i))) i++;
		}
		if (i > start) return parseNumber(text.slice(start, i));
	}
	function eatComma() {
		if (text.charCodeAt(i) !== codeComma) throw new SyntaxError(`Comma ',' expected after value ${gotAt()}`);
		i++;
	}
	function eatColon() {
		if (text.charCodeAt(i) !== codeColon) throw new SyntaxError(`Colon ':' expected after property name ${gotAt()}`);
		i++;
	}
	function expectValue(value) {
		if (value === void 0) throw new SyntaxError(`JSON value expected ${gotAt()}`);
	}
	function expectArrayItem(value) {
		if (value === void 0) throw new SyntaxError(`Array item expected ${gotAt()}`);
	}
	function expectEndOfInput() {
		if (i < text.length) throw new SyntaxError(`Expected end of input ${gotAt()}`);
	}
	function expectDigit(start) {
		if (!isDigit(text.charCodeAt(i))) {
			const numSoFar = text.slice(start, i);
			throw new SyntaxError(`Invalid number '${numSoFar}', expecting a digit ${gotAt()}`);
		}
	}
	function expectEndOfString() {
		if (text.charCodeAt(i) !== codeDoubleQuote) throw new SyntaxError(`End of string '"' expected ${gotAt()}`);
	}
	function throwObjectKeyExpected() {
		throw new SyntaxError(`Quoted object key expected ${gotAt()}`);
	}
	function throwDuplicateKey({ key, position }) {
		throw new SyntaxError(`Duplicate key '${key}' encountered at position ${position}`);
	}
	function throwObjectKeyOrEndExpected() {
		throw new SyntaxError(`Quoted object key or end of object '}' expected ${gotAt()}`);
	}
	function throwArrayItemOrEndExpected() {
		throw new SyntaxError(`Array item or end of array ']' expected ${gotAt()}`);
	}
	function throwInvalidCharacter(char) {
		throw new SyntaxError(`Invalid character '${char}' ${pos()}`);
	}
	function throwInvalidEscapeCharacter(start) {
		const chars = text.slice(start, start + 2);
		throw new SyntaxError(`Invalid escape character '${chars}' ${pos()}`);
	}
	function throwObjectValueExpected() {
		throw new SyntaxError(`Object value expected after ':' ${pos()}`);
	}
	function throwInvalidUnicodeCharacter(start) {
		const chars = text.slice(start, start + 6);
		throw new SyntaxError(`Invalid unicode character '${chars}' ${pos()}`);
	}
	function pos() {
		return `at position ${i}`;
	}
	function got() {
		return i < text.length ? `but got '${text[i]}'` : "but reached end of input";
	}
	function gotAt() {
		return `${got()} ${pos()}`;
	}
}
function setObjectKey(object, key, value) {
	if (key === "__proto__") Object.defineProperty(object, key, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
	else object[key] = value;
}
function isWhitespace(code) {
	return code === codeSpace || code === codeNewline || code === codeTab || code === codeReturn;
}
function isHex(code) {
	return code >= codeZero && code <= codeNine || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function isDigit(code) {
	return code >= codeZero && code <= codeNine;
}
function isNonZeroDigit(code) {
	return code >= codeOne && code <= codeNine;
}
function isValidStringCharacter(code) {
	return code >= 32 && code <= 1114111;
}
function isDeepEqual(a, b) {
	if (a === b) return true;
	if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, index) => isDeepEqual(item, b[index]));
	if (isObject(a) && isObject(b)) return [.../* @__PURE__ */ new Set([...Object.keys(a), ...Object.keys(b)])].every((key) => isDeepEqual(a[key], b[key]));
	return false;
}
function isObject(value) {
	return typeof value === "object" && value !== null;
}
const escapeCharacters = {
	"\"": "\"",
	"\\": "\\",
	"/": "/",
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	"
};
const codeBackslash = 92;
const codeOpeningBrace = 123;
const codeClosingBrace = 125;
const codeOpeningBracket = 91;
const codeClosingBracket = 93;
const codeSpace = 32;
const codeNewline = 10;
const codeTab = 9;
const codeReturn = 13;
const codeDoubleQuote = 34;
const codePlus = 43;
const codeMinus = 45;
const codeZero = 48;
const codeOne = 49;
const codeNine = 57;
const codeComma = 44;
const codeDot = 46;
const codeColon = 58;
const codeUppercaseA = 65;
const codeLowercaseA = 97;
const codeUppercaseE = 69;
const codeLowercaseE = 101;
const codeUppercaseF = 70;
const codeLowercaseF = 102;

// src/kernel/json.ts
const marker = `exact-${(0, node_crypto.randomUUID)()}:`;
const markedNumber = new RegExp(`"${marker}([^"]+)"`, "g");
var ExactNumber = class {
	digits;
	constructor(digits) {
		this.digits = digits;
	}
	toString() {
		return this.digits;
	}
	toJSON() {
		return marker + this.digits;
	}
};
function numberFromDigits(digits) {
	const number = Number(digits);
	return String(number) === digits ? number : new ExactNumber(digits);
}
const mayHoldExactNumber = /(?:^|[:,[])\s*-?(?:[\d.]{16}|\d+\.\d*0(?!\d)|[\d.]+[eE])/;
function parseJson(text) {
	if (!mayHoldExactNumber.test(text)) return JSON.parse(text);
	return parse(text, null, {
		parseNumber: numberFromDigits,
		onDuplicateKey: ({ newValue }) => newValue
	});
}
function jsonOrText(text) {
	try {
		return parseJson(text);
	} catch {
		return text;
	}
}
function stringifyJson(value, indent) {
	const text = JSON.stringify(value ?? null, null, indent);
	return text.includes(marker) ? text.replace(markedNumber, "$1") : text;
}
function canonicalJson(value) {
	return stringifyJson(sortKeys(value));
}
function sortKeys(value) {
	if (typeof value !== "object") return value;
	if (Array.isArray(value)) return value.map(sortKeys);
	return isJsonObject(value) ? objectOf(Object.keys(value).sort(), (key) => sortKeys(value[key])) : value;
}
function objectOf(keys, valueOf) {
	const object = {};
	keys.forEach((key) => setOwn(object, key, valueOf(key)));
	return object;
}
function setOwn(object, key, value) {
	if (key !== "__proto__") object[key] = value;
	else Object.defineProperty(object, key, {
		value,
		enumerable: true,
		writable: true,
		configurable: true
	});
}
function isJsonObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber);
}
function isJsonNumber(value) {
	return typeof value === "number" || value instanceof ExactNumber;
}
function compareNumbers(left, right) {
	if (typeof left === "number" && typeof right === "number") return Math.sign(left - right);
	return compareNumber(String(left), String(right));
}
function isMultipleOf(value, unit) {
	if ([value, unit].some((each) => typeof each === "number" && !Number.isFinite(each))) return false;
	const [dividend, divisor] = [splitNumber(String(value)), splitNumber(String(unit))];
	if (divisor.digits === "0") return false;
	if (dividend.digits === "0") return true;
	const zeros = dividend.exponent - dividend.digits.length - (divisor.exponent - divisor.digits.length);
	const useful = Math.min(zeros, 4 * divisor.digits.length);
	return zeros >= 0 && BigInt(dividend.digits + "0".repeat(useful)) % BigInt(divisor.digits) === 0n;
}
function jsonEqual(left, right) {
	if (isJsonNumber(left)) return isJsonNumber(right) && compareNumbers(left, right) === 0;
	if (Array.isArray(left)) return Array.isArray(right) && left.length === right.length && left.every((item, i) => jsonEqual(item, right[i]));
	if (!isJsonObject(left) || !isJsonObject(right)) return left === right;
	const keys = Object.keys(left);
	return keys.length === Object.keys(right).length && keys.every((key) => Object.hasOwn(right, key) && jsonEqual(left[key], right[key]));
}
function jsonType(value) {
	if (value === null) return "null";
	if (isJsonNumber(value)) return "number";
	if (Array.isArray(value)) return "array";
	return typeof value;
}
const EVERY_ITEM = "[*]";
function valueAt(root, path) {
	let value = root;
	for (const [index, segment] of path.entries()) if (!Array.isArray(value)) value = isJsonObject(value) && Object.hasOwn(value, segment) ? value[segment] : void 0;
	else if (segment === "[*]") return valuesAt(value, path.slice(index + 1));
	else value = /^(?:\d+|-[1-9]\d*)$/.test(String(segment)) ? value.at(Number(segment)) : void 0;
	return value;
}
function valuesAt(items, path) {
	const values = items.map((item) => valueAt(item, path));
	if (!values.every((value) => value !== void 0)) return void 0;
	return path.includes("[*]") ? values.flatMap((inner) => inner) : values;
}
function withValueAt(root, path, replacement) {
	const [head, ...rest] = path;
	if (head === void 0) return replacement;
	const child = withValueAt(valueAt(root, [head]), rest, replacement);
	if (Array.isArray(root)) return root.with(Number(head), child);
	return {
		...isJsonObject(root) ? root : {},
		[head]: child
	};
}
function mapValues(object, convert) {
	return objectOf(Object.keys(object), (key) => convert(object[key], key));
}
function fieldsFrom(map, convert) {
	const object = {};
	map.forEach((value, key) => setOwn(object, key, convert(value)));
	return object;
}
function approximate(value) {
	if (!holdsExactNumber(value)) return value;
	if (value instanceof ExactNumber) return Number(value.digits);
	if (Array.isArray(value)) return value.map(approximate);
	return isJsonObject(value) ? mapValues(value, approximate) : value;
}
function holdsExactNumber(value) {
	if (typeof value !== "object" || value === null) return false;
	return value instanceof ExactNumber || (Array.isArray(value) ? value : Object.values(value)).some(holdsExactNumber);
}
function nestsDeeperThan(levels, value) {
	if (typeof value !== "object" || value === null || value instanceof ExactNumber) return false;
	return levels === 0 || Object.values(value).some((item) => nestsDeeperThan(levels - 1, item));
}

Object.defineProperty(exports, "ExactNumber", {
  enumerable: true,
  get: function () {
    return ExactNumber;
  }
});
Object.defineProperty(exports, "approximate", {
  enumerable: true,
  get: function () {
    return approximate;
  }
});
Object.defineProperty(exports, "canonicalJson", {
  enumerable: true,
  get: function () {
    return canonicalJson;
  }
});
Object.defineProperty(exports, "compareNumbers", {
  enumerable: true,
  get: function () {
    return compareNumbers;
  }
});
Object.defineProperty(exports, "fieldsFrom", {
  enumerable: true,
  get: function () {
    return fieldsFrom;
  }
});
Object.defineProperty(exports, "isJsonNumber", {
  enumerable: true,
  get: function () {
    return isJsonNumber;
  }
});
Object.defineProperty(exports, "isJsonObject", {
  enumerable: true,
  get: function () {
    return isJsonObject;
  }
});
Object.defineProperty(exports, "isMultipleOf", {
  enumerable: true,
  get: function () {
    return isMultipleOf;
  }
});
Object.defineProperty(exports, "jsonEqual", {
  enumerable: true,
  get: function () {
    return jsonEqual;
  }
});
Object.defineProperty(exports, "jsonOrText", {
  enumerable: true,
  get: function () {
    return jsonOrText;
  }
});
Object.defineProperty(exports, "jsonType", {
  enumerable: true,
  get: function () {
    return jsonType;
  }
});
Object.defineProperty(exports, "mapValues", {
  enumerable: true,
  get: function () {
    return mapValues;
  }
});
Object.defineProperty(exports, "nestsDeeperThan", {
  enumerable: true,
  get: function () {
    return nestsDeeperThan;
  }
});
Object.defineProperty(exports, "numberFromDigits", {
  enumerable: true,
  get: function () {
    return numberFromDigits;
  }
});
Object.defineProperty(exports, "parse", {
  enumerable: true,
  get: function () {
    return parse;
  }
});
Object.defineProperty(exports, "parseJson", {
  enumerable: true,
  get: function () {
    return parseJson;
  }
});
Object.defineProperty(exports, "setOwn", {
  enumerable: true,
  get: function () {
    return setOwn;
  }
});
Object.defineProperty(exports, "stringifyJson", {
  enumerable: true,
  get: function () {
    return stringifyJson;
  }
});
Object.defineProperty(exports, "valueAt", {
  enumerable: true,
  get: function () {
    return valueAt;
  }
});
Object.defineProperty(exports, "withValueAt", {
  enumerable: true,
  get: function () {
    return withValueAt;
  }
});