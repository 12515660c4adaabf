"use strict";

const require_json = require("./json.js");
const require_params = require("./params.js");

// src/operations/database/cell-text.ts
const escapes = {
	"	": "\\t",
	"\n": "\\n",
	"\r": "\\r",
	"\\": "\\\\"
};
function bytesText(bytes) {
	const text = Buffer.from(bytes).toString("latin1");
	const quote = text.includes("'") && !text.includes("\"") ? "\"" : "'";
	return `b${quote}${text.replace(/[^ -[\]-~]/g, (char) => escapes[char] ?? `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`).replaceAll(quote, `\\${quote}`)}${quote}`;
}
function paramText(value) {
	return value === null ? null : require_params.asText(value);
}
function decimal(text) {
	if (!/\d/.test(text)) return text;
	return require_json.numberFromDigits(text.includes(".") ? text.replace(/\.?0*$/, "") : text);
}
function timestamp(text) {
	return clock(text).replace(" ", "T");
}
function clock(text) {
	return text.replace(/(?<=:\d\d)\.\d+/, (fraction) => fraction.padEnd(7, "0")).replace(/(?<=:[\d.]+)[+-]\d\d$/, "$&:00");
}
const MICROSECONDS_A_DAY = 86400000000n;
function duration(text) {
	if (!/\d/.test(text)) return text;
	const count = (unit) => BigInt(new RegExp(`(-?\\d+) ${unit}`).exec(text)?.[1] ?? 0);
	const [, sign, hours = 0, minutes = 0, seconds = 0, fraction = ""] = /(-?)(\d+):(\d+):(\d+)\.?(\d*)/.exec(text) ?? [];
	const time = ((BigInt(hours) * 60n + BigInt(minutes)) * 60n + BigInt(seconds)) * 1000000n + BigInt(fraction.padEnd(6, "0"));
	const total = (count("year") * 365n + count("mon") * 30n + count("day")) * MICROSECONDS_A_DAY + (sign ? -time : time);
	const rest = (total % MICROSECONDS_A_DAY + MICROSECONDS_A_DAY) % MICROSECONDS_A_DAY;
	const days = (total - rest) / MICROSECONDS_A_DAY;
	const wholeSeconds = new Date(Number(rest / 1000n)).toISOString().slice(11, 19).replace(/^0/, "");
	const microseconds = rest % 1000000n ? `.${String(rest % 1000000n).padStart(6, "0")}` : "";
	return `${days ? `${days} day${days * days === 1n ? "" : "s"}, ` : ""}${wholeSeconds}${microseconds}`;
}

Object.defineProperty(exports, "bytesText", {
  enumerable: true,
  get: function () {
    return bytesText;
  }
});
Object.defineProperty(exports, "clock", {
  enumerable: true,
  get: function () {
    return clock;
  }
});
Object.defineProperty(exports, "decimal", {
  enumerable: true,
  get: function () {
    return decimal;
  }
});
Object.defineProperty(exports, "duration", {
  enumerable: true,
  get: function () {
    return duration;
  }
});
Object.defineProperty(exports, "paramText", {
  enumerable: true,
  get: function () {
    return paramText;
  }
});
Object.defineProperty(exports, "timestamp", {
  enumerable: true,
  get: function () {
    return timestamp;
  }
});