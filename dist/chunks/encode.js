"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_protobufjs$1 = require("./protobufjs.js");
const require_types = require("./types.js");
const require_floats = require("./floats.js");

// node_modules/protobufjs/ext/protojson.js
var require_protojson = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	var protobuf = require_types.require_light();
	var Type = protobuf.Type, Enum = protobuf.Enum, util = protobuf.util;
	var protojson = protobuf.protojson = module.exports = {};
	function isExtension(field) {
		return Boolean(field.declaringField) || field.name.charAt(0) === ".";
	}
	function extensionName(field) {
		var df = field.declaringField || field, full = df.fullName.charAt(0) === "." ? df.fullName.slice(1) : df.fullName;
		return "[" + (df.protoName ? full.replace(/[^.]+$/, df.protoName) : full) + "]";
	}
	function indexField(index, key, field, type) {
		var existing = index[key];
		if (existing !== void 0 && existing !== field) throw Error(type.fullName + ": duplicate ProtoJSON field name " + JSON.stringify(key));
		index[key] = field;
	}
	function fieldsByJsonName(type) {
		if (type._fieldsByJsonName) return type._fieldsByJsonName;
		var index = Object.create(null), fields = type.fieldsArray, i = 0;
		for (; i < fields.length; ++i) {
			var field = fields[i].resolve();
			if (isExtension(field)) indexField(index, extensionName(field), field, type);
			else {
				indexField(index, field.name, field, type);
				indexField(index, field.jsonName, field, type);
				indexField(index, field.protoName, field, type);
			}
		}
		type._fieldsByJsonName = index;
		return index;
	}
	var INT_RANGE = {
		int32: ["-2147483648", "2147483647"],
		sint32: ["-2147483648", "2147483647"],
		sfixed32: ["-2147483648", "2147483647"],
		uint32: ["0", "4294967295"],
		fixed32: ["0", "4294967295"],
		int64: ["-9223372036854775808", "9223372036854775807"],
		sint64: ["-9223372036854775808", "9223372036854775807"],
		sfixed64: ["-9223372036854775808", "9223372036854775807"],
		uint64: ["0", "18446744073709551615"],
		fixed64: ["0", "18446744073709551615"]
	};
	var LONG_TYPE = {
		int64: 1,
		uint64: 1,
		sint64: 1,
		fixed64: 1,
		sfixed64: 1
	};
	var MAX_FLOAT = 34028234663852886e22;
	var hasBigInt = typeof BigInt !== "undefined";
	var NUMERIC_RE = /^[+-]?(?:[0-9]*\.[0-9]+|[0-9]+\.?)(?:[eE][+-]?[0-9]+)?$/;
	var SKIP = {};
	function invalid(name, value, what) {
		return Error(name + ": " + what + ": " + JSON.stringify(value));
	}
	function normalizeIntegerString(str, name, what) {
		str = str.replace(/^\+/, "").replace(/^(-?)0+(?=\d)/, "$1");
		if (str === "-0") str = "0";
		if (str.length > 20) throw Error(name + ": out of range for " + what);
		return str;
	}
	function parseIntegerString(value, type, name) {
		var str;
		if (typeof value === "number") {
			if (!isFinite(value) || Math.floor(value) !== value) throw invalid(name, value, "not an integer");
			str = numberToIntString(value);
		} else if (typeof value === "string") {
			if (value.length === 0 || /^\s|\s$/.test(value)) throw invalid(name, value, "invalid integer");
			if (/^[+-]?[0-9]+$/.test(value)) str = value;
			else if (NUMERIC_RE.test(value)) {
				var num = Number(value);
				if (!isFinite(num) || Math.floor(num) !== num) throw invalid(name, value, "not an integer");
				str = numberToIntString(num);
			} else throw invalid(name, value, "invalid integer");
		} else throw invalid(name, value, "expected integer (number or string)");
		var range = INT_RANGE[type];
		str = normalizeIntegerString(str, name, type);
		if (LONG_TYPE[type]) {
			if (hasBigInt) {
				var big = BigInt(str);
				if (big < BigInt(range[0]) || big > BigInt(range[1])) throw invalid(name, value, "out of range for " + type);
			}
		} else if (Number(str) < Number(range[0]) || Number(str) > Number(range[1])) throw invalid(name, value, "out of range for " + type);
		return str;
	}
	function parseMapIntegerKey(key, type, name) {
		if (!(type === "uint32" || type === "fixed32" || type === "uint64" || type === "fixed64" ? /^[0-9]+$/ : /^-?[0-9]+$/).test(key)) throw invalid(name, key, "invalid " + type + " map key");
		var range = INT_RANGE[type];
		key = normalizeIntegerString(key, name, type + " map key");
		if (hasBigInt) {
			var big = BigInt(key);
			if (big < BigInt(range[0]) || big > BigInt(range[1])) throw invalid(name, key, "out of range for " + type + " map key");
			return big.toString();
		}
		parseIntegerString(key, type, name);
		if (LONG_TYPE[type]) return key;
		return String(Number(key));
	}
	function numberToIntString(num) {
		if (num >= -0x1fffffffffffff && num <= 0x1fffffffffffff) return String(num);
		return num.toFixed(0);
	}
	function parseFloat32Or64(value, isFloat, name) {
		var num;
		if (typeof value === "number") {
			if (!isFinite(value)) throw invalid(name, value, "number out of range");
			num = value;
		} else if (value === "NaN") return NaN;
		else if (value === "Infinity") return 1e400;
		else if (value === "-Infinity") return -1e400;
		else if (typeof value === "string") {
			if (value.length === 0 || /^\s|\s$/.test(value) || !NUMERIC_RE.test(value)) throw invalid(name, value, "invalid number");
			num = Number(value);
			if (!isFinite(num)) throw invalid(name, value, "invalid number");
		} else throw invalid(name, value, "expected number");
		if (isFloat && Math.abs(num) > MAX_FLOAT) throw invalid(name, value, "out of range for float");
		return num;
	}
	function validateUtf16(value, name) {
		for (var i = 0; i < value.length; ++i) {
			var c = value.charCodeAt(i);
			if (c >= 55296 && c <= 56319) {
				var next = value.charCodeAt(i + 1);
				if (!(next >= 56320 && next <= 57343)) throw invalid(name, value, "unpaired high surrogate");
				++i;
			} else if (c >= 56320 && c <= 57343) throw invalid(name, value, "unpaired low surrogate");
		}
	}
	function parseBytes(value, name) {
		if (typeof value !== "string") throw invalid(name, value, "expected base64 string");
		var s = value.replace(/-/g, "+").replace(/_/g, "/");
		while (s.length % 4) s += "=";
		var buffer = util.newBuffer(util.base64.length(s));
		util.base64.decode(s, buffer, 0);
		return buffer;
	}
	function longFromString(str, unsigned) {
		return util.Long ? util.Long.fromString(str, unsigned) : parseInt(str, 10);
	}
	function readScalar(type, value, name) {
		switch (type) {
			case "int32":
			case "sint32":
			case "sfixed32":
			case "uint32":
			case "fixed32": return Number(parseIntegerString(value, type, name));
			case "int64":
			case "sint64":
			case "sfixed64": return longFromString(parseIntegerString(value, type, name), false);
			case "uint64":
			case "fixed64": return longFromString(parseIntegerString(value, type, name), true);
			case "float": return parseFloat32Or64(value, true, name);
			case "double": return parseFloat32Or64(value, false, name);
			case "bool":
				if (typeof value !== "boolean") throw invalid(name, value, "expected boolean");
				return value;
			case "string":
				if (typeof value !== "string") throw invalid(name, value, "expected string");
				validateUtf16(value, name);
				return value;
			case "bytes": return parseBytes(value, name);
			default: throw Error(name + ": unsupported scalar type " + type);
		}
	}
	function enumJsonName(enm, name) {
		var options = hasOwn(enm.valuesOptions, name) && enm.valuesOptions[name];
		return hasOwn(options, "(pb.enumvalue.json).string") ? options["(pb.enumvalue.json).string"] : void 0;
	}
	function readEnum(enm, value, name, options) {
		if (typeof value === "string") {
			if (hasOwn(enm.values, value)) return enm.values[value];
			if (enm.valuesOptions) {
				for (var names = Object.keys(enm.valuesOptions), i = 0; i < names.length; ++i) if (hasOwn(enm.values, names[i]) && enumJsonName(enm, names[i]) === value) return enm.values[names[i]];
			}
			if (options.ignoreUnknownFields) return SKIP;
			throw invalid(name, value, "unknown enum value");
		}
		if (typeof value === "number") {
			if ((value | 0) !== value) throw invalid(name, value, "invalid enum number");
			if (enm._features.enum_type === "CLOSED" && enm.valuesById[value] === void 0) throw invalid(name, value, "unknown enum value");
			return value;
		}
		if (value === null && enm.fullName === ".google.protobuf.NullValue") return 0;
		throw invalid(name, value, "expected enum string or number");
	}
	function readMapKey(field, key) {
		switch (field.keyType) {
			case "bool":
				if (key !== "true" && key !== "false") throw invalid(field.fullName, key, "invalid bool map key");
				return key;
			case "string":
				validateUtf16(key, field.fullName);
				return key;
			case "int32":
			case "sint32":
			case "sfixed32":
			case "uint32":
			case "fixed32":
			case "int64":
			case "sint64":
			case "sfixed64":
			case "uint64":
			case "fixed64": return parseMapIntegerKey(key, field.keyType, field.fullName);
			default: throw Error(field.fullName + ": unsupported map key type " + field.keyType);
		}
	}
	function readField(field, value, options, depth) {
		if (field.map) {
			if (value === null || typeof value !== "object" || Array.isArray(value)) throw invalid(field.fullName, value, "expected object for map");
			var map = Object.create(null), k;
			for (k in value) if (hasOwn(value, k)) {
				var mk = readMapKey(field, k), mv = readSingular(field, value[k], options, depth);
				if (mv !== SKIP) {
					if (hasOwn(map, mk)) throw invalid(field.fullName, k, "duplicate map key");
					map[mk] = mv;
				}
			}
			return map;
		}
		if (field.repeated) {
			if (!Array.isArray(value)) throw invalid(field.fullName, value, "expected array");
			var arr = [], i = 0;
			for (; i < value.length; ++i) {
				if (value[i] === null && !isValueType(field.resolvedType) && !isNullValueType(field.resolvedType)) throw invalid(field.fullName, null, "null element");
				var el = readSingular(field, value[i], options, depth);
				if (el !== SKIP) arr.push(el);
			}
			return arr;
		}
		return readSingular(field, value, options, depth);
	}
	function readSingular(field, value, options, depth) {
		if (field.resolvedType instanceof Type) return readMessage(field.resolvedType, value, options, depth + 1);
		if (field.resolvedType instanceof Enum) return readEnum(field.resolvedType, value, field.fullName, options);
		return readScalar(field.type, value, field.fullName);
	}
	function isValueType(type) {
		return type instanceof Type && type.fullName === ".google.protobuf.Value";
	}
	function isNullValueType(type) {
		return type instanceof Enum && type.fullName === ".google.protobuf.NullValue";
	}
	function isImplicitDefault(field, value) {
		if (field.hasPresence || field.repeated || field.map || field.resolvedType instanceof Type) return false;
		if (field.resolvedType instanceof Enum) return value === 0;
		switch (field.type) {
			case "bool": return value === false;
			case "string": return value === "";
			case "bytes": return value == null || value.length === 0;
			default: return longToNumber(value) === 0;
		}
	}
	function readMessage(type, value, options, depth) {
		if (depth > util.recursionLimit) throw Error("max depth exceeded");
		var wkt = WKT_FROM[type.fullName];
		if (wkt) return wkt(type, value, options, depth);
		if (value === null || typeof value !== "object" || Array.isArray(value)) throw invalid(type.fullName, value, "expected object");
		var index = fieldsByJsonName(type), out = {}, seenFields = Object.create(null), seenOneofs = Object.create(null), key;
		for (key in value) {
			if (!hasOwn(value, key)) continue;
			var field = index[key];
			if (field === void 0) {
				if (options.ignoreUnknownFields) continue;
				throw invalid(type.fullName, key, "unknown field");
			}
			if (seenFields[field.name]) throw invalid(type.fullName, key, "duplicate field");
			seenFields[field.name] = true;
			var fv = value[key], fieldValue;
			if (fv === null) {
				if (isValueType(field.resolvedType)) fieldValue = { nullValue: 0 };
				else if (field.resolvedType instanceof Enum && field.resolvedType.fullName === ".google.protobuf.NullValue") fieldValue = 0;
				else continue;
			} else fieldValue = readField(field, fv, options, depth);
			if (fieldValue === SKIP) continue;
			if (field.partOf) {
				if (seenOneofs[field.partOf.name]) throw Error(type.fullName + ": multiple values for oneof " + field.partOf.name);
				seenOneofs[field.partOf.name] = true;
			}
			if (!isImplicitDefault(field, fieldValue)) out[field.name] = fieldValue;
		}
		return out;
	}
	function hasOwn(o, k) {
		return o != null && Object.prototype.hasOwnProperty.call(o, k);
	}
	function setOwn(o, k, v) {
		if (k === "__proto__") util.makeProp(o, k);
		o[k] = v;
	}
	function wktFieldName(type, name) {
		var field = fieldsByJsonName(type)[name];
		return field ? field.name : name;
	}
	function wktFieldValue(type, message, name) {
		var field = fieldsByJsonName(type)[name];
		if (!field) return message && message[name];
		if (hasOwn(message, field.name)) return message[field.name];
		if (hasOwn(message, field.protoName)) return message[field.protoName];
		if (hasOwn(message, field.jsonName)) return message[field.jsonName];
	}
	function writeScalar(type, value) {
		switch (type) {
			case "int64":
			case "sint64":
			case "sfixed64":
			case "uint64":
			case "fixed64": return value == null ? "0" : String(value);
			case "float":
			case "double": return typeof value === "number" && !isFinite(value) ? String(value) : value;
			case "bytes": return value == null ? "" : util.base64.encode(value, 0, value.length);
			default: return value;
		}
	}
	function writeSingular(field, value, options, depth) {
		if (field.resolvedType instanceof Type) return toJsonValue(field.resolvedType, value, options, depth + 1);
		if (field.resolvedType instanceof Enum) {
			if (field.resolvedType.fullName === ".google.protobuf.NullValue") return null;
			var name = field.resolvedType.valuesById[value];
			if (name === void 0) return value;
			var jsonName = enumJsonName(field.resolvedType, name);
			return jsonName === void 0 ? name : jsonName;
		}
		return writeScalar(field.type, value);
	}
	function toJsonValue(type, message, options, depth) {
		if (depth > util.recursionLimit) throw Error("max depth exceeded");
		var wkt = WKT_TO[type.fullName];
		if (wkt) return wkt(type, message, options, depth);
		var out = {}, fields = type.fieldsArray, i = 0;
		for (; i < fields.length; ++i) {
			var field = fields[i].resolve(), value = message[field.name];
			if (value == null) continue;
			var key = isExtension(field) ? extensionName(field) : field.jsonName;
			if (field.map) {
				var mk = Object.keys(value);
				if (!mk.length) continue;
				var longKey = LONG_TYPE[field.keyType], unsignedKey = field.keyType === "uint64" || field.keyType === "fixed64", mo = {}, ki = 0;
				for (; ki < mk.length; ++ki) setOwn(mo, longKey ? util.longFromKey(mk[ki], unsignedKey).toString() : mk[ki], writeSingular(field, value[mk[ki]], options, depth));
				setOwn(out, key, mo);
			} else if (field.repeated) {
				if (!value.length) continue;
				var arr = new Array(value.length), j = 0;
				for (; j < value.length; ++j) arr[j] = writeSingular(field, value[j], options, depth);
				setOwn(out, key, arr);
			} else {
				if (!hasOwn(message, field.name) || isImplicitDefault(field, value)) continue;
				setOwn(out, key, writeSingular(field, value, options, depth));
			}
		}
		return out;
	}
	function longToNumber(value) {
		if (value == null) return 0;
		if (typeof value === "number") return value;
		if (typeof value.toNumber === "function") return value.toNumber();
		return Number(value) || 0;
	}
	function nanosToString(nanos) {
		var str = String(nanos < 0 ? -nanos : nanos);
		while (str.length < 9) str = "0" + str;
		while (str.length > 3 && str.slice(str.length - 3) === "000") str = str.slice(0, str.length - 3);
		return str;
	}
	function fracToNanos(frac) {
		while (frac.length < 9) frac += "0";
		return parseInt(frac.slice(0, 9), 10);
	}
	function daysInMonth(year, month) {
		switch (month) {
			case 2: return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
			case 4:
			case 6:
			case 9:
			case 11: return 30;
			default: return 31;
		}
	}
	function camelToSnake(path) {
		return path.replace(/[A-Z]/g, function($0) {
			return "_" + $0.toLowerCase();
		});
	}
	var WKT_FROM = {};
	var WKT_TO = {};
	WKT_FROM[".google.protobuf.Duration"] = function(type, value) {
		if (typeof value !== "string") throw invalid(type.fullName, value, "expected duration string");
		var match = /^(-)?([0-9]+)(?:\.([0-9]{1,9}))?s$/.exec(value);
		if (!match) throw invalid(type.fullName, value, "invalid duration");
		var sign = match[1] ? -1 : 1, seconds = parseInt(match[2], 10) * sign || 0, nanos = match[3] ? fracToNanos(match[3]) * sign || 0 : 0;
		if (seconds > 315576e6 || seconds < -315576e6) throw invalid(type.fullName, value, "duration out of range");
		var message = {};
		if (seconds !== 0) message.seconds = seconds;
		if (nanos !== 0) message.nanos = nanos;
		return message;
	};
	WKT_TO[".google.protobuf.Duration"] = function(type, message) {
		var seconds = longToNumber(message.seconds), nanos = message.nanos || 0;
		if (seconds > 315576e6 || seconds < -315576e6) throw Error("google.protobuf.Duration out of range");
		if (nanos > 999999999 || nanos < -999999999 || seconds && nanos && seconds < 0 !== nanos < 0) throw Error("google.protobuf.Duration nanos invalid");
		var result = (seconds < 0 || nanos < 0 ? "-" : "") + Math.abs(seconds);
		if (nanos) result += "." + nanosToString(nanos);
		return result + "s";
	};
	WKT_FROM[".google.protobuf.Timestamp"] = function(type, value) {
		if (typeof value !== "string") throw invalid(type.fullName, value, "expected timestamp string");
		var match = /^(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):([0-5]\d):([0-5]\d)(?:\.(\d{1,9}))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/.exec(value);
		if (!match) throw invalid(type.fullName, value, "invalid timestamp");
		var year = parseInt(match[1], 10), month = parseInt(match[2], 10);
		if (parseInt(match[3], 10) > daysInMonth(year, month)) throw invalid(type.fullName, value, "invalid timestamp date");
		var millis = new Date(value).getTime();
		if (isNaN(millis)) throw invalid(type.fullName, value, "invalid timestamp");
		var seconds = Math.floor(millis / 1e3), nanos = match[7] ? fracToNanos(match[7]) : 0;
		if (seconds < -0xe7791f700 || seconds > 0x3afff4417f) throw invalid(type.fullName, value, "timestamp out of range");
		var message = {};
		if (seconds !== 0) message.seconds = seconds;
		if (nanos !== 0) message.nanos = nanos;
		return message;
	};
	WKT_TO[".google.protobuf.Timestamp"] = function(type, message) {
		var seconds = longToNumber(message.seconds), nanos = message.nanos || 0;
		if (seconds < -0xe7791f700 || seconds > 0x3afff4417f) throw Error("google.protobuf.Timestamp out of range");
		if (nanos < 0 || nanos > 999999999) throw Error("google.protobuf.Timestamp nanos out of range");
		var iso = (/* @__PURE__ */ new Date(seconds * 1e3)).toISOString();
		return nanos ? iso.replace(/\.\d+Z$/, "." + nanosToString(nanos) + "Z") : iso.replace(/\.\d+Z$/, "Z");
	};
	WKT_FROM[".google.protobuf.FieldMask"] = function(type, value) {
		if (typeof value !== "string") throw invalid(type.fullName, value, "expected field mask string");
		if (value.indexOf("_") !== -1) throw invalid(type.fullName, value, "field mask path must be lowerCamelCase");
		var paths = value.length ? value.split(",") : [], i = 0;
		for (; i < paths.length; ++i) paths[i] = camelToSnake(paths[i]);
		return { paths };
	};
	WKT_TO[".google.protobuf.FieldMask"] = function(type, message) {
		var paths = message.paths || [], out = [], i = 0;
		for (; i < paths.length; ++i) {
			var camel = util.jsonName(paths[i]);
			if (camelToSnake(camel) !== paths[i]) throw Error("google.protobuf.FieldMask path does not round-trip: " + paths[i]);
			out.push(camel);
		}
		return out.join(",");
	};
	[
		"DoubleValue",
		"FloatValue",
		"Int64Value",
		"UInt64Value",
		"Int32Value",
		"UInt32Value",
		"BoolValue",
		"StringValue",
		"BytesValue"
	].forEach(function(name) {
		var fullName = ".google.protobuf." + name;
		WKT_FROM[fullName] = function(type, value, options, depth) {
			var field = type.fields.value.resolve(), fieldValue = readSingular(field, value, options, depth), message = {};
			if (!isImplicitDefault(field, fieldValue)) message.value = fieldValue;
			return message;
		};
		WKT_TO[fullName] = function(type, message, options, depth) {
			var field = type.fields.value.resolve(), value = wktFieldValue(type, message, "value");
			return writeSingular(field, value === void 0 ? field.defaultValue : value, options, depth);
		};
	});
	function valueFromJson(json, depth) {
		if (depth > util.recursionLimit) throw Error("max depth exceeded");
		if (json === null) return { nullValue: 0 };
		switch (typeof json) {
			case "number":
				if (!isFinite(json)) throw Error("google.protobuf.Value cannot hold a non-finite number");
				return { numberValue: json };
			case "string":
				validateUtf16(json, "google.protobuf.Value.string_value");
				return { stringValue: json };
			case "boolean": return { boolValue: json };
		}
		if (Array.isArray(json)) {
			var values = new Array(json.length), i = 0;
			for (; i < json.length; ++i) values[i] = valueFromJson(json[i], depth + 1);
			return { listValue: { values } };
		}
		return { structValue: { fields: structFieldsFromJson(json, depth + 1) } };
	}
	function structFieldsFromJson(json, depth) {
		var fields = Object.create(null), k;
		for (k in json) if (hasOwn(json, k)) {
			validateUtf16(k, "google.protobuf.Struct.fields");
			fields[k] = valueFromJson(json[k], depth);
		}
		return fields;
	}
	WKT_FROM[".google.protobuf.Value"] = function(type, value, options, depth) {
		return valueFromJson(value, depth);
	};
	WKT_FROM[".google.protobuf.Struct"] = function(type, value, options, depth) {
		if (value === null || typeof value !== "object" || Array.isArray(value)) throw invalid(type.fullName, value, "google.protobuf.Struct must be an object");
		return { fields: structFieldsFromJson(value, depth + 1) };
	};
	WKT_FROM[".google.protobuf.ListValue"] = function(type, value, options, depth) {
		if (!Array.isArray(value)) throw invalid(type.fullName, value, "google.protobuf.ListValue must be an array");
		var values = new Array(value.length), i = 0;
		for (; i < value.length; ++i) values[i] = valueFromJson(value[i], depth + 1);
		return { values };
	};
	function valueToJson(message, options, depth) {
		if (depth > util.recursionLimit) throw Error("max depth exceeded");
		if (message == null || hasOwn(message, "nullValue")) return null;
		if (hasOwn(message, "numberValue")) {
			if (typeof message.numberValue === "number" && !isFinite(message.numberValue)) throw Error("google.protobuf.Value cannot hold a non-finite number");
			return message.numberValue;
		}
		if (hasOwn(message, "stringValue")) return message.stringValue;
		if (hasOwn(message, "boolValue")) return message.boolValue;
		if (hasOwn(message, "structValue")) return structToJson(message.structValue, options, depth + 1);
		if (hasOwn(message, "listValue")) return listToJson(message.listValue, options, depth + 1);
		return null;
	}
	function structToJson(message, options, depth) {
		var out = {}, fields = message && message.fields, k;
		if (fields) {
			for (k in fields) if (hasOwn(fields, k)) setOwn(out, k, valueToJson(fields[k], options, depth));
		}
		return out;
	}
	function listToJson(message, options, depth) {
		var values = message && message.values;
		if (!values) return [];
		var arr = new Array(values.length), i = 0;
		for (; i < values.length; ++i) arr[i] = valueToJson(values[i], options, depth);
		return arr;
	}
	WKT_TO[".google.protobuf.Value"] = function(type, message, options, depth) {
		return valueToJson(message, options, depth);
	};
	WKT_TO[".google.protobuf.Struct"] = function(type, message, options, depth) {
		return structToJson(message, options, depth);
	};
	WKT_TO[".google.protobuf.ListValue"] = function(type, message, options, depth) {
		return listToJson(message, options, depth);
	};
	WKT_FROM[".google.protobuf.Any"] = function(type, value, options, depth) {
		if (value === null || typeof value !== "object" || Array.isArray(value)) throw invalid(type.fullName, value, "google.protobuf.Any must be an object");
		var typeUrl = value["@type"];
		if (typeUrl === void 0) return {};
		if (typeof typeUrl !== "string") throw Error("google.protobuf.Any @type must be a string");
		var name = typeUrl.substring(typeUrl.lastIndexOf("/") + 1), msgType = type.root.lookupType(name), custom = WKT_FROM[msgType.fullName] !== void 0, body;
		if (custom) body = value.value;
		else {
			body = {};
			for (var k in value) if (hasOwn(value, k) && k !== "@type") setOwn(body, k, value[k]);
		}
		var inner = readMessage(msgType, body, options, depth + 1);
		var url = typeUrl.charAt(0) === "." ? typeUrl.slice(1) : typeUrl, out = {};
		if (url.indexOf("/") === -1) url = "/" + url;
		out[wktFieldName(type, "type_url")] = url;
		var bytes = msgType.encode(inner).finish();
		if (bytes.length) out[wktFieldName(type, "value")] = bytes;
		return out;
	};
	WKT_TO[".google.protobuf.Any"] = function(type, message, options, depth) {
		var typeUrl = wktFieldValue(type, message, "type_url");
		if (!typeUrl) return {};
		var name = typeUrl.substring(typeUrl.lastIndexOf("/") + 1), msgType = type.root.lookupType(name), value = wktFieldValue(type, message, "value"), body = toJsonValue(msgType, msgType.decode(value || util.emptyArray), options, depth + 1), result;
		if (WKT_TO[msgType.fullName]) result = {
			"@type": typeUrl,
			"value": body
		};
		else {
			result = { "@type": typeUrl };
			for (var k in body) if (hasOwn(body, k)) setOwn(result, k, body[k]);
		}
		return result;
	};
	function checkDuplicateKeys(str) {
		var stack = [], expectKey = false, i = 0, n = str.length;
		while (i < n) {
			var c = str.charAt(i);
			if (c === "{") {
				stack.push(Object.create(null));
				expectKey = true;
				++i;
			} else if (c === "[") {
				stack.push(null);
				expectKey = false;
				++i;
			} else if (c === "}" || c === "]") {
				stack.pop();
				expectKey = false;
				++i;
			} else if (c === ":") {
				expectKey = false;
				++i;
			} else if (c === ",") {
				expectKey = stack.length > 0 && stack[stack.length - 1] !== null;
				++i;
			} else if (c === "\"") {
				var start = i++;
				while (i < n) {
					var ch = str.charAt(i++);
					if (ch === "\\") ++i;
					else if (ch === "\"") break;
				}
				if (expectKey) {
					var seen = stack[stack.length - 1], name = JSON.parse(str.slice(start, i));
					if (seen[name]) throw Error("duplicate key in JSON object: " + JSON.stringify(name));
					seen[name] = true;
					expectKey = false;
				}
			} else ++i;
		}
	}
	protojson.fromJson = function fromJson(type, json, options) {
		if (!(type instanceof Type)) throw TypeError("type must be a Type");
		type.root.resolveAll();
		return type.create(readMessage(type, json, options || {}, 0));
	};
	protojson.fromJsonString = function fromJsonString(type, json, options) {
		if (typeof json !== "string") throw TypeError("json must be a string");
		checkDuplicateKeys(json);
		return protojson.fromJson(type, JSON.parse(json), options);
	};
	protojson.toJson = function toJson(type, message, options) {
		if (!(type instanceof Type)) throw TypeError("type must be a Type");
		type.root.resolveAll();
		return toJsonValue(type, message, options || {}, 0);
	};
	protojson.toJsonString = function toJsonString(type, message, options) {
		return JSON.stringify(protojson.toJson(type, message, options));
	};
	protojson.install = function install() {
		Type.prototype.fromJson = function fromJson(json, options) {
			return protojson.fromJson(this, json, options);
		};
		Type.prototype.fromJsonString = function fromJsonString(json, options) {
			return protojson.fromJsonString(this, json, options);
		};
		Type.prototype.toJson = function toJson(message, options) {
			return protojson.toJson(this, message, options);
		};
		Type.prototype.toJsonString = function toJsonString(message, options) {
			return protojson.toJsonString(this, message, options);
		};
	};
}));

// src/operations/protobuf/decode.ts
var import_protobufjs = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_protobufjs$1.require_protobufjs(), 1);
var import_protojson = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_protojson(), 1);
function decodeMessage(type, bytes) {
	return messageJson(type, type.decode(bytes));
}
function messageJson(type, decoded) {
	const message = decoded;
	if (type.fullName === ".google.protobuf.Any") return anyJson(type, message);
	if (type.fullName === ".google.protobuf.FloatValue") return require_floats.floatJson(message.value);
	if (require_types.hasOwnJsonForm(type)) return import_protojson.default.toJson(type, message);
	const json = {};
	for (const field of type.fieldsArray) {
		const isSet = Object.hasOwn(message, field.name);
		const value = isSet ? message[field.name] : void 0;
		const key = field.declaringField ? `[${field.name.slice(1)}]` : field.protoName;
		if (field instanceof import_protobufjs.MapField) require_json.setOwn(json, key, mapJson(field, value ?? {}));
		else if (field.repeated) require_json.setOwn(json, key, listJson(field, value ?? []));
		else if (isSet) require_json.setOwn(json, key, valueJson(field, value));
		else if (!field.hasPresence && !(field.resolvedType instanceof import_protobufjs.Type)) require_json.setOwn(json, key, valueJson(field, field.typeDefault));
	}
	return json;
}
function listJson(field, items) {
	return items.map((item) => valueJson(field, item));
}
function mapJson(field, entries) {
	const { keyType } = field;
	const keyOf = (key) => keyType in import_protobufjs.types.long && key.length === 8 ? longText(import_protobufjs.util.longFromHash(key, /^[uf]/.test(keyType))) : key;
	return Object.fromEntries(Object.entries(entries).map(([key, item]) => [keyOf(key), valueJson(field, item)]));
}
function valueJson({ resolvedType, type }, value) {
	if (resolvedType instanceof import_protobufjs.Type) return messageJson(resolvedType, value ?? resolvedType.create());
	if (resolvedType?.fullName === ".google.protobuf.NullValue") return null;
	if (resolvedType) return resolvedType.valuesById[value] ?? value;
	if (type in import_protobufjs.types.long) return longText(value);
	if (type === "bytes") return base64Of(value);
	if (type === "float") return require_floats.floatJson(value);
	return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}
const longText = (value) => String(value);
const base64Of = (bytes) => Buffer.from(bytes).toString("base64");
function anyJson(type, message) {
	const url = message.type_url;
	if (!url) return {};
	const packed = require_types.definitionOf(type.root, url.replace(/.*\//, ""));
	if (!(packed instanceof import_protobufjs.Type)) return {
		"@type": url,
		"@value": base64Of(message.value)
	};
	const value = decodeMessage(packed, Buffer.from(message.value));
	return {
		"@type": url,
		...require_json.isJsonObject(value) && !require_types.hasOwnJsonForm(packed) ? value : { value }
	};
}

// src/operations/protobuf/encode.ts
function encodeMessage(type, json) {
	try {
		return type.encode(import_protojson.default.fromJson(type, withExactIntegers(type, json))).finish();
	} catch (cause) {
		throw new Error(require_errors.messageOf(cause).replace(/^\./, ""), { cause });
	}
}
function withExactIntegers(type, json) {
	if (/^\.google\.protobuf\.U?Int64Value$/.test(type.fullName)) return digitsOf(json);
	if (/^\.google\.protobuf\.(Struct|(List)?Value)$/.test(type.fullName)) return asDoubles(json);
	if (!require_json.isJsonObject(json)) return require_json.approximate(json);
	if (type.fullName === ".google.protobuf.Any" && typeof json["@type"] === "string") {
		const packed = require_types.definitionOf(type.root, json["@type"].replace(/.*\//, ""));
		if (packed instanceof import_protobufjs.Type) {
			if (!require_types.hasOwnJsonForm(packed)) return withExactIntegers(packed, json);
			return require_json.mapValues(json, (value, key) => key === "value" ? withExactIntegers(packed, value) : value);
		}
	}
	const missing = type.fieldsArray.find(({ required, name, jsonName }) => required && (json[name] ?? json[jsonName] ?? null) === null);
	if (missing) throw new Error(`${missing.fullName}: the field is required`);
	return require_json.mapValues(json, (value, key) => {
		const field = type.fieldsArray.find(({ name, jsonName }) => key === name || key === jsonName);
		if (!field) return require_json.approximate(value);
		if (field.map && require_json.isJsonObject(value)) return require_json.mapValues(value, (item) => itemOf(field, item));
		return field.repeated && Array.isArray(value) ? value.map((item) => itemOf(field, item)) : itemOf(field, value);
	});
}
function itemOf({ resolvedType, type, fullName }, value) {
	if ((type === "bytes" || resolvedType?.fullName === ".google.protobuf.BytesValue") && typeof value === "string" && !isBase64(value)) throw new Error(`${fullName}: expected Base64`);
	if (resolvedType instanceof import_protobufjs.Type) return withExactIntegers(resolvedType, value);
	return type in import_protobufjs.types.long ? digitsOf(value) : require_json.approximate(value);
}
function isBase64(text) {
	const digits = text.replace(/={1,2}$/, "");
	return !/[^\w+/-]/.test(digits) && digits.length % 4 !== 1;
}
function asDoubles(json) {
	if (Array.isArray(json)) return json.map(asDoubles);
	if (require_json.isJsonObject(json)) return require_json.mapValues(json, asDoubles);
	const digits = require_json.isJsonNumber(json) ? String(json) : "";
	if (/^-?\d+$/.test(digits) && String(Number(digits)) !== digits && Math.abs(Number(digits)) > Number.MAX_SAFE_INTEGER) throw new Error(`a Struct would round an integer of ${digits.replace("-", "").length} digits: give it as a string`);
	return require_json.approximate(json);
}
function digitsOf(value) {
	return require_json.isJsonNumber(value) ? String(value) : value;
}

Object.defineProperty(exports, "decodeMessage", {
  enumerable: true,
  get: function () {
    return decodeMessage;
  }
});
Object.defineProperty(exports, "encodeMessage", {
  enumerable: true,
  get: function () {
    return encodeMessage;
  }
});