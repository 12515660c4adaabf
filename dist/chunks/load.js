"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_subset = require("./subset.js");
let node_fs = require("node:fs");
const require_text_file = require("./text-file2.js");
const require_layer = require("./layer.js");
const require_locate = require("./locate.js");
const require_logs = require("./logs.js");
const require_mocks = require("./mocks.js");
const require_shape = require("./shape2.js");
const require_kafka = require("./kafka.js");

// src/config/env-syntax.ts
const singleQuoted = `'[^']*'`;
const doubleQuoted = String.raw`"(?:[^"\\]|\\[^])*"`;
const shellPiece = String.raw`${singleQuoted}|${doubleQuoted}|\\'`;
const valueForms = [
	String.raw`"(?<windowsPath>[A-Za-z]:\\(?!\\)[^"\n]*)"`,
	`(?<pieces>(?:${shellPiece})+)`,
	String.raw`'(?<escapedSingle>(?:[^'\\]|\\[^])*)'`,
	"`(?<backticked>[^`]*)`",
	String.raw`(?<bare>(?![ \t"'\x60])(?:(?<![ \t])#|[^#\n])*)`
];
const opening$1 = String.raw`[ \t]*(?:(?:export|set|declare -x)[ \t]+)?(?<name>[A-Za-z_][\w.-]*)[ \t]*(?:=|:(?=\s))[ \t]*`;
const entry = new RegExp(String.raw`(?:${opening$1}(?:(?:${valueForms.join("|")})[ \t]*(?:(?<=[ \t])#[^\n]*)?|[^\n]*)|[^\n]*)(?:\n|$)`, "gy");
const escapeOrReference = /\\([nrt"\\$`])|\$\{(\w+)(?::?-([^${}]*))?\}|\$([A-Z]\w*)/g;
const controls = {
	n: "\n",
	r: "\r",
	t: "	"
};
function* assignments(text, lookUp) {
	let line = 1;
	for (const { 0: whole, groups = {} } of text.replace(/\r\n?/g, "\n").matchAll(entry)) {
		if (groups.name) yield {
			name: groups.name,
			line,
			value: valueOf(groups, lookUp)
		};
		line += whole.split("\n").length - 1;
	}
}
function valueOf(groups, lookUp) {
	const { windowsPath, pieces, escapedSingle, backticked, bare } = groups;
	if (/^(?:"?\$\(.*\)"?|\$'.*')\s*$/.test(bare ?? pieces ?? "")) return void 0;
	if (bare !== void 0) return expanded(bare.trim(), lookUp, { hasEscapes: false });
	if (pieces === void 0) return windowsPath ?? backticked ?? escapedSingle?.replaceAll("\\'", "'");
	return pieces.replace(new RegExp(shellPiece, "g"), (piece) => {
		if (piece.startsWith("\"")) return expanded(piece.slice(1, -1), lookUp, { hasEscapes: true });
		return piece.startsWith("'") ? piece.slice(1, -1) : "'";
	});
}
function expanded(text, lookUp, { hasEscapes }) {
	const replace = (whole, escaped, braced, fallback, plain = "") => {
		if (escaped !== void 0) return hasEscapes ? controls[escaped] ?? escaped : whole;
		const value = lookUp(braced ?? plain);
		return (value === "" && whole.includes(":-") ? fallback : value) ?? fallback ?? whole;
	};
	return text.replace(escapeOrReference, replace);
}

// src/config/env-file.ts
function withEnvFile(configFile, { env, envFile, workingDirectory, secrets }) {
	const named = envFile ?? (env.AGCTL_ENV_FILE || void 0);
	const path = named === void 0 ? (0, node_path.join)((0, node_path.dirname)(configFile), ".env") : (0, node_path.resolve)(workingDirectory, named);
	if (named === void 0 && !((0, node_fs.existsSync)(path) && (0, node_fs.statSync)(path).isFile())) return env;
	const values = /* @__PURE__ */ new Map();
	const faults = /* @__PURE__ */ new Map();
	let inherited;
	function lookUp(name) {
		if (Object.hasOwn(env, name)) return env[name];
		inherited ??= faults.get(name);
		return values.get(name);
	}
	for (const { name, line, value } of assignments(readLeniently(path), lookUp)) {
		if (value === void 0 || value.includes("�")) faults.set(name, unreadableValue(path, line, name));
		else if (inherited) faults.set(name, inherited);
		else faults.delete(name);
		values.set(name, value ?? "");
		inherited = void 0;
	}
	secrets.addEnvironment(Object.fromEntries(values));
	const variables = {
		...Object.fromEntries(values),
		...env
	};
	for (const [name, fault] of faults) {
		if (env[name] !== void 0) continue;
		Object.defineProperty(variables, name, { get() {
			throw fault;
		} });
	}
	return variables;
}
function readLeniently(path) {
	try {
		const text = new TextDecoder().decode((0, node_fs.readFileSync)(path));
		if (text.includes("\0")) throw new Error("it is not UTF-8 text; save it as UTF-8");
		return text;
	} catch (cause) {
		throw require_text_file.unreadableFile(path, cause);
	}
}
function unreadableValue(path, line, name) {
	return require_params.configError(`${path}:${line}: cannot read the value of ${name}`, {
		detail: { path },
		hint: "Close its quotes, write out what a command would print, and save the file as UTF-8."
	});
}

// src/config/interpolation.ts
const MOST_NESTED = 25;
const opening = /\$\{([A-Z_][A-Z0-9_]*)(\}|:-)/;
function interpolate(document, env, rescan) {
	const unset = /* @__PURE__ */ new Set();
	function expand(text, depth) {
		let done = "";
		for (let rest = text;;) {
			const match = opening.exec(rest);
			if (!match) return done + rest;
			const [{ length }, name = "", ending] = match;
			const start = match.index + length;
			const end = ending === "}" ? start - 1 : closingBrace(rest, start);
			if (end < 0) return done + rest;
			if (depth >= MOST_NESTED) throw require_params.configError(`\${${name}} refers to itself, or is nested more than ${MOST_NESTED} deep`, { detail: { variables: [name] } });
			const value = env[name];
			done += rest.slice(0, match.index);
			if (value !== void 0) done += rescan ? expand(value, depth + 1) : value;
			else if (ending === "}") unset.add(name);
			else done += expand(rest.slice(start, end), depth + 1);
			rest = rest.slice(end + 1);
		}
	}
	const filled = require_params.mapStrings(document, (text) => expand(text, 0));
	if (unset.size === 0) return filled;
	const variables = [...unset].sort();
	throw require_params.configError(`the config needs variables that are not set: ${variables.join(", ")}`, {
		detail: { variables },
		hint: "Set them, list them in a .env file beside the config, or give a default as in ${NAME:-text}."
	});
}
function closingBrace(text, start) {
	let open = 1;
	for (const { 0: mark, index } of text.slice(start).matchAll(/\$\{|\}/g)) {
		open += mark === "}" ? -1 : 1;
		if (open === 0) return start + index;
	}
	return -1;
}

// src/config/overrides.ts
const PREFIX = "AGCTL_";
const protectedFields = ["writable", "mode"];
const protectedOfService = [
	"run",
	"shell",
	"cwd",
	"env",
	"scope"
];
function overrideLayers(document, env) {
	return Object.keys(env).sort().flatMap((name) => {
		const segments = name.slice(6).toLowerCase().split("__");
		if (!name.startsWith(PREFIX) || segments.length < 2 || segments.includes("")) return [];
		const text = env[name];
		if (text === void 0) return [];
		const [section, , ofEntry = ""] = segments;
		const field = section === "services" ? ofEntry : segments.at(-1) ?? "";
		if ((section === "services" ? protectedOfService : section === "database" ? protectedFields : []).includes(field)) throw require_params.configError(`${name} is refused: "${field}" can be set only in a file`, { detail: { field } });
		return [{
			name,
			value: nest(document, segments, text),
			placeOf: () => name
		}];
	});
}
function nest(existing, [segment, ...rest], text) {
	if (segment === void 0) return text;
	const [key = segment, child] = Object.entries(require_json.isJsonObject(existing) ? existing : {}).find(([name]) => name.toLowerCase().replaceAll("-", "_") === segment) ?? [];
	return { [key]: nest(child, rest, text) };
}

// src/config/file.validators.cjs
var require_file_validators = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports) {
	exports.config = validate21;
	const schema6 = {
		"type": "object",
		"properties": {
			"version": { "type": "string" },
			"services": { "$ref": "#/definitions/field0" },
			"kafka": { "$ref": "#/definitions/field4" },
			"database": {
				"type": "object",
				"properties": {
					"connections": { "$ref": "#/definitions/field5" },
					"templates": {
						"type": "object",
						"additionalProperties": {
							"type": "object",
							"properties": {
								"description": { "type": "string" },
								"connection": { "type": "string" },
								"sql": { "type": "string" },
								"mode": {
									"type": "string",
									"enum": ["read", "write"]
								}
							},
							"required": ["sql"],
							"additionalProperties": false
						}
					}
				},
				"required": [],
				"additionalProperties": false
			},
			"grpc": { "$ref": "#/definitions/field7" },
			"logs": { "$ref": "#/definitions/field8" },
			"templates": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"properties": {
						"description": { "type": "string" },
						"method": { "type": "string" },
						"service": { "type": "string" },
						"path": { "type": "string" },
						"headers": {
							"type": "object",
							"additionalProperties": { "type": "string" }
						},
						"body": {}
					},
					"required": [
						"method",
						"service",
						"path"
					],
					"additionalProperties": false
				}
			},
			"mocks": {
				"type": "object",
				"properties": {
					"http": {
						"type": "object",
						"properties": {
							"listen": { "type": "string" },
							"stubs": { "$ref": "#/definitions/field9" }
						},
						"required": [],
						"additionalProperties": false
					},
					"kafka": { "type": "object" },
					"grpc": { "type": "object" }
				},
				"required": [],
				"additionalProperties": false
			},
			"defaults": {
				"type": "object",
				"properties": {
					"timeout_seconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 86400
					},
					"database_connection": { "type": "string" }
				},
				"required": [],
				"additionalProperties": false
			}
		},
		"required": ["version"],
		"additionalProperties": false,
		"definitions": {
			"field0": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"properties": {
						"base_url": { "type": "string" },
						"health_path": { "type": "string" },
						"timeout_seconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"headers": {
							"type": "object",
							"additionalProperties": { "type": "string" }
						},
						"openapi": { "type": "string" },
						"scope": {
							"type": "string",
							"enum": ["runner"]
						},
						"run": {
							"type": ["string", "array"],
							"items": { "type": "string" }
						},
						"shell": {
							"type": "string",
							"enum": ["bash"]
						},
						"cwd": { "type": "string" },
						"env": {
							"type": "object",
							"additionalProperties": { "type": "string" }
						}
					},
					"required": ["base_url"],
					"additionalProperties": false
				}
			},
			"field1": {
				"type": "object",
				"properties": {
					"auth": {
						"type": "string",
						"enum": [
							"plaintext",
							"basic",
							"mtls"
						]
					},
					"basic_auth": {
						"type": "object",
						"properties": {
							"username": { "type": "string" },
							"password": { "type": "string" }
						},
						"required": [],
						"additionalProperties": false
					},
					"ssl": {
						"type": "object",
						"properties": {
							"ca_location": { "type": "string" },
							"certificate_location": { "type": "string" },
							"key_location": { "type": "string" },
							"key_password": { "type": "string" },
							"endpoint_identification_algorithm": { "type": "string" },
							"security_protocol": {
								"type": "string",
								"enum": [
									"PLAINTEXT",
									"SSL",
									"SASL_SSL",
									"SASL_PLAINTEXT"
								]
							}
						},
						"required": [],
						"additionalProperties": false
					}
				},
				"required": [],
				"additionalProperties": false
			},
			"field2": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"properties": {
						"brokers": {
							"type": "array",
							"items": { "type": "string" }
						},
						"default_consumer_group": { "type": "string" },
						"schema_registry_url": { "type": "string" },
						"timeout_seconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"ssl": {
							"type": "object",
							"properties": {
								"ca_location": { "type": "string" },
								"certificate_location": { "type": "string" },
								"key_location": { "type": "string" },
								"key_password": { "type": "string" },
								"endpoint_identification_algorithm": { "type": "string" },
								"security_protocol": {
									"type": "string",
									"enum": [
										"PLAINTEXT",
										"SSL",
										"SASL_SSL",
										"SASL_PLAINTEXT"
									]
								}
							},
							"required": [],
							"additionalProperties": false
						},
						"sasl": {
							"type": "object",
							"properties": {
								"mechanism": {
									"type": "string",
									"enum": [
										"PLAIN",
										"SCRAM-SHA-256",
										"SCRAM-SHA-512"
									]
								},
								"username": { "type": "string" },
								"password": { "type": "string" }
							},
							"required": [
								"mechanism",
								"username",
								"password"
							],
							"additionalProperties": false
						},
						"schema_registry": { "$ref": "#/definitions/field1" },
						"value_format": {
							"type": "string",
							"enum": [
								"json",
								"string",
								"avro",
								"protobuf",
								"json_schema"
							]
						},
						"key_format": {
							"type": "string",
							"enum": [
								"json",
								"string",
								"avro",
								"protobuf",
								"json_schema"
							]
						},
						"partitioner": {
							"type": "string",
							"enum": ["crc32", "murmur2"]
						}
					},
					"required": [],
					"additionalProperties": false
				}
			},
			"field3": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"properties": {
						"cluster": { "type": "string" },
						"value_format": {
							"type": "string",
							"enum": [
								"json",
								"string",
								"avro",
								"protobuf",
								"json_schema"
							]
						},
						"key_format": {
							"type": "string",
							"enum": [
								"json",
								"string",
								"avro",
								"protobuf",
								"json_schema"
							]
						},
						"partitioner": {
							"type": "string",
							"enum": ["crc32", "murmur2"]
						},
						"subject_strategy": {
							"type": "string",
							"enum": [
								"topic",
								"record",
								"topic_record"
							]
						}
					},
					"required": [],
					"additionalProperties": false
				}
			},
			"field4": {
				"type": "object",
				"properties": {
					"brokers": {
						"type": "array",
						"items": { "type": "string" }
					},
					"default_consumer_group": { "type": "string" },
					"schema_registry_url": { "type": "string" },
					"timeout_seconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 86400
					},
					"ssl": {
						"type": "object",
						"properties": {
							"ca_location": { "type": "string" },
							"certificate_location": { "type": "string" },
							"key_location": { "type": "string" },
							"key_password": { "type": "string" },
							"endpoint_identification_algorithm": { "type": "string" },
							"security_protocol": {
								"type": "string",
								"enum": [
									"PLAINTEXT",
									"SSL",
									"SASL_SSL",
									"SASL_PLAINTEXT"
								]
							}
						},
						"required": [],
						"additionalProperties": false
					},
					"sasl": {
						"type": "object",
						"properties": {
							"mechanism": {
								"type": "string",
								"enum": [
									"PLAIN",
									"SCRAM-SHA-256",
									"SCRAM-SHA-512"
								]
							},
							"username": { "type": "string" },
							"password": { "type": "string" }
						},
						"required": [
							"mechanism",
							"username",
							"password"
						],
						"additionalProperties": false
					},
					"clusters": { "$ref": "#/definitions/field2" },
					"default_cluster": { "type": "string" },
					"patterns": {
						"type": "object",
						"additionalProperties": {
							"type": "object",
							"properties": {
								"description": { "type": "string" },
								"topic": { "type": "string" },
								"match": { "type": "string" },
								"cluster": { "type": "string" }
							},
							"required": ["topic"],
							"additionalProperties": false
						}
					},
					"topics": { "$ref": "#/definitions/field3" }
				},
				"required": [],
				"additionalProperties": false
			},
			"field5": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"properties": {
						"type": { "type": "string" },
						"url": { "type": "string" },
						"host": { "type": "string" },
						"port": {
							"type": "integer",
							"minimum": 1,
							"maximum": 65535
						},
						"dbname": { "type": "string" },
						"user": { "type": "string" },
						"password": { "type": "string" },
						"default": { "type": "boolean" },
						"writable": { "type": "boolean" },
						"options": {
							"type": "object",
							"additionalProperties": {}
						}
					},
					"required": ["type"],
					"additionalProperties": false
				}
			},
			"field6": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"properties": {
						"address": { "type": "string" },
						"use_tls": { "type": "boolean" },
						"tls": {
							"type": "object",
							"properties": {
								"ca_location": { "type": "string" },
								"certificate_location": { "type": "string" },
								"key_location": { "type": "string" },
								"override_authority": { "type": "string" }
							},
							"required": [],
							"additionalProperties": false
						},
						"reflection": {
							"type": "string",
							"enum": [
								"auto",
								"on",
								"off"
							]
						}
					},
					"required": ["address"],
					"additionalProperties": false
				}
			},
			"field7": {
				"type": "object",
				"properties": {
					"targets": { "$ref": "#/definitions/field6" },
					"descriptors": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"proto": { "type": "string" },
								"descriptor_set": { "type": "string" },
								"include_paths": {
									"type": "array",
									"items": { "type": "string" }
								}
							},
							"required": [],
							"additionalProperties": false
						}
					},
					"templates": {
						"type": "object",
						"additionalProperties": {
							"type": "object",
							"properties": {
								"description": { "type": "string" },
								"target": { "type": "string" },
								"service": { "type": "string" },
								"method": { "type": "string" },
								"metadata": {
									"type": "object",
									"additionalProperties": { "type": "string" }
								},
								"message": { "type": "object" }
							},
							"required": [
								"target",
								"service",
								"method"
							],
							"additionalProperties": false
						}
					}
				},
				"required": [],
				"additionalProperties": false
			},
			"field8": {
				"type": "object",
				"properties": {
					"sources": {
						"type": "object",
						"additionalProperties": {
							"type": "object",
							"properties": {
								"type": { "type": "string" },
								"path": { "type": "string" },
								"format": { "type": "string" },
								"service": { "type": "string" },
								"url": { "type": "string" },
								"query": { "type": "string" },
								"options": {
									"type": "object",
									"additionalProperties": {}
								}
							},
							"required": [],
							"additionalProperties": false
						}
					},
					"defaults": {
						"type": "object",
						"properties": {
							"tail_lines": {
								"type": "integer",
								"minimum": 1,
								"maximum": 1e6
							},
							"limit": {
								"type": "integer",
								"minimum": 1,
								"maximum": 1e6
							},
							"timeout_seconds": {
								"type": "integer",
								"minimum": 1,
								"maximum": 86400
							},
							"poll_interval_ms": {
								"type": "integer",
								"minimum": 1,
								"maximum": 1e6
							}
						},
						"required": [],
						"additionalProperties": false
					}
				},
				"required": [],
				"additionalProperties": false
			},
			"field9": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"properties": {
						"description": { "type": "string" },
						"method": { "type": "string" },
						"path": { "type": "string" },
						"match": {
							"type": "object",
							"properties": {
								"body": { "type": "object" },
								"jq": { "type": "string" }
							},
							"required": [],
							"additionalProperties": false
						},
						"capture": {
							"type": "object",
							"additionalProperties": {
								"type": "object",
								"properties": {
									"from": { "type": "string" },
									"type": {
										"type": "string",
										"enum": [
											"scalar",
											"object",
											"json"
										]
									}
								},
								"required": ["from"],
								"additionalProperties": false
							}
						},
						"response": {
							"type": "object",
							"properties": {
								"status": {
									"type": "integer",
									"minimum": 200,
									"maximum": 599
								},
								"headers": {
									"type": "object",
									"additionalProperties": { "type": "string" }
								},
								"body": {}
							},
							"required": [],
							"additionalProperties": false
						},
						"delay_ms": {
							"type": "integer",
							"minimum": 0,
							"maximum": 864e5
						}
					},
					"required": [
						"method",
						"path",
						"response"
					],
					"additionalProperties": false
				}
			}
		}
	};
	const func2 = Object.prototype.hasOwnProperty;
	const schema7 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"properties": {
				"base_url": { "type": "string" },
				"health_path": { "type": "string" },
				"timeout_seconds": {
					"type": "integer",
					"minimum": 1,
					"maximum": 86400
				},
				"headers": {
					"type": "object",
					"additionalProperties": { "type": "string" }
				},
				"openapi": { "type": "string" },
				"scope": {
					"type": "string",
					"enum": ["runner"]
				},
				"run": {
					"type": ["string", "array"],
					"items": { "type": "string" }
				},
				"shell": {
					"type": "string",
					"enum": ["bash"]
				},
				"cwd": { "type": "string" },
				"env": {
					"type": "object",
					"additionalProperties": { "type": "string" }
				}
			},
			"required": ["base_url"],
			"additionalProperties": false
		}
	};
	function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.base_url === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "base_url" },
						message: "must have required property 'base_url'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				for (const key1 in data0) if (!func2.call(schema7.additionalProperties.properties, key1)) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.base_url !== void 0) {
					if (typeof data0.base_url !== "string") {
						const err2 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/base_url",
							schemaPath: "#/additionalProperties/properties/base_url/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
				if (data0.health_path !== void 0) {
					if (typeof data0.health_path !== "string") {
						const err3 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/health_path",
							schemaPath: "#/additionalProperties/properties/health_path/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.timeout_seconds !== void 0) {
					let data3 = data0.timeout_seconds;
					if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
						const err4 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_seconds",
							schemaPath: "#/additionalProperties/properties/timeout_seconds/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					if (typeof data3 == "number" && isFinite(data3)) {
						if (data3 > 86400 || isNaN(data3)) {
							const err5 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_seconds",
								schemaPath: "#/additionalProperties/properties/timeout_seconds/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 86400
								},
								message: "must be <= 86400"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
						if (data3 < 1 || isNaN(data3)) {
							const err6 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_seconds",
								schemaPath: "#/additionalProperties/properties/timeout_seconds/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
					}
				}
				if (data0.headers !== void 0) {
					let data4 = data0.headers;
					if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
						for (const key2 in data4) if (typeof data4[key2] !== "string") {
							const err7 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/additionalProperties/properties/headers/additionalProperties/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					} else {
						const err8 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers",
							schemaPath: "#/additionalProperties/properties/headers/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
				if (data0.openapi !== void 0) {
					if (typeof data0.openapi !== "string") {
						const err9 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/openapi",
							schemaPath: "#/additionalProperties/properties/openapi/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.scope !== void 0) {
					let data7 = data0.scope;
					if (typeof data7 !== "string") {
						const err10 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/scope",
							schemaPath: "#/additionalProperties/properties/scope/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
					if (!(data7 === "runner")) {
						const err11 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/scope",
							schemaPath: "#/additionalProperties/properties/scope/enum",
							keyword: "enum",
							params: { allowedValues: schema7.additionalProperties.properties.scope.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data0.run !== void 0) {
					let data8 = data0.run;
					if (typeof data8 !== "string" && !Array.isArray(data8)) {
						const err12 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/run",
							schemaPath: "#/additionalProperties/properties/run/type",
							keyword: "type",
							params: { type: schema7.additionalProperties.properties.run.type },
							message: "must be string,array"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (Array.isArray(data8)) {
						const len0 = data8.length;
						for (let i0 = 0; i0 < len0; i0++) if (typeof data8[i0] !== "string") {
							const err13 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/run/" + i0,
								schemaPath: "#/additionalProperties/properties/run/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
				}
				if (data0.shell !== void 0) {
					let data10 = data0.shell;
					if (typeof data10 !== "string") {
						const err14 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/shell",
							schemaPath: "#/additionalProperties/properties/shell/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (!(data10 === "bash")) {
						const err15 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/shell",
							schemaPath: "#/additionalProperties/properties/shell/enum",
							keyword: "enum",
							params: { allowedValues: schema7.additionalProperties.properties.shell.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
				if (data0.cwd !== void 0) {
					if (typeof data0.cwd !== "string") {
						const err16 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd",
							schemaPath: "#/additionalProperties/properties/cwd/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
				if (data0.env !== void 0) {
					let data12 = data0.env;
					if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
						for (const key3 in data12) if (typeof data12[key3] !== "string") {
							const err17 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/additionalProperties/properties/env/additionalProperties/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
					} else {
						const err18 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
							schemaPath: "#/additionalProperties/properties/env/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
			} else {
				const err19 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err19];
				else vErrors.push(err19);
				errors++;
			}
		}
		else {
			const err20 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err20];
			else vErrors.push(err20);
			errors++;
		}
		validate22.errors = vErrors;
		return errors === 0;
	}
	const schema8 = {
		"type": "object",
		"properties": {
			"brokers": {
				"type": "array",
				"items": { "type": "string" }
			},
			"default_consumer_group": { "type": "string" },
			"schema_registry_url": { "type": "string" },
			"timeout_seconds": {
				"type": "integer",
				"minimum": 1,
				"maximum": 86400
			},
			"ssl": {
				"type": "object",
				"properties": {
					"ca_location": { "type": "string" },
					"certificate_location": { "type": "string" },
					"key_location": { "type": "string" },
					"key_password": { "type": "string" },
					"endpoint_identification_algorithm": { "type": "string" },
					"security_protocol": {
						"type": "string",
						"enum": [
							"PLAINTEXT",
							"SSL",
							"SASL_SSL",
							"SASL_PLAINTEXT"
						]
					}
				},
				"required": [],
				"additionalProperties": false
			},
			"sasl": {
				"type": "object",
				"properties": {
					"mechanism": {
						"type": "string",
						"enum": [
							"PLAIN",
							"SCRAM-SHA-256",
							"SCRAM-SHA-512"
						]
					},
					"username": { "type": "string" },
					"password": { "type": "string" }
				},
				"required": [
					"mechanism",
					"username",
					"password"
				],
				"additionalProperties": false
			},
			"clusters": { "$ref": "#/definitions/field2" },
			"default_cluster": { "type": "string" },
			"patterns": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"properties": {
						"description": { "type": "string" },
						"topic": { "type": "string" },
						"match": { "type": "string" },
						"cluster": { "type": "string" }
					},
					"required": ["topic"],
					"additionalProperties": false
				}
			},
			"topics": { "$ref": "#/definitions/field3" }
		},
		"required": [],
		"additionalProperties": false
	};
	const schema9 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"properties": {
				"brokers": {
					"type": "array",
					"items": { "type": "string" }
				},
				"default_consumer_group": { "type": "string" },
				"schema_registry_url": { "type": "string" },
				"timeout_seconds": {
					"type": "integer",
					"minimum": 1,
					"maximum": 86400
				},
				"ssl": {
					"type": "object",
					"properties": {
						"ca_location": { "type": "string" },
						"certificate_location": { "type": "string" },
						"key_location": { "type": "string" },
						"key_password": { "type": "string" },
						"endpoint_identification_algorithm": { "type": "string" },
						"security_protocol": {
							"type": "string",
							"enum": [
								"PLAINTEXT",
								"SSL",
								"SASL_SSL",
								"SASL_PLAINTEXT"
							]
						}
					},
					"required": [],
					"additionalProperties": false
				},
				"sasl": {
					"type": "object",
					"properties": {
						"mechanism": {
							"type": "string",
							"enum": [
								"PLAIN",
								"SCRAM-SHA-256",
								"SCRAM-SHA-512"
							]
						},
						"username": { "type": "string" },
						"password": { "type": "string" }
					},
					"required": [
						"mechanism",
						"username",
						"password"
					],
					"additionalProperties": false
				},
				"schema_registry": { "$ref": "#/definitions/field1" },
				"value_format": {
					"type": "string",
					"enum": [
						"json",
						"string",
						"avro",
						"protobuf",
						"json_schema"
					]
				},
				"key_format": {
					"type": "string",
					"enum": [
						"json",
						"string",
						"avro",
						"protobuf",
						"json_schema"
					]
				},
				"partitioner": {
					"type": "string",
					"enum": ["crc32", "murmur2"]
				}
			},
			"required": [],
			"additionalProperties": false
		}
	};
	const schema10 = {
		"type": "object",
		"properties": {
			"auth": {
				"type": "string",
				"enum": [
					"plaintext",
					"basic",
					"mtls"
				]
			},
			"basic_auth": {
				"type": "object",
				"properties": {
					"username": { "type": "string" },
					"password": { "type": "string" }
				},
				"required": [],
				"additionalProperties": false
			},
			"ssl": {
				"type": "object",
				"properties": {
					"ca_location": { "type": "string" },
					"certificate_location": { "type": "string" },
					"key_location": { "type": "string" },
					"key_password": { "type": "string" },
					"endpoint_identification_algorithm": { "type": "string" },
					"security_protocol": {
						"type": "string",
						"enum": [
							"PLAINTEXT",
							"SSL",
							"SASL_SSL",
							"SASL_PLAINTEXT"
						]
					}
				},
				"required": [],
				"additionalProperties": false
			}
		},
		"required": [],
		"additionalProperties": false
	};
	function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "auth" || key0 === "basic_auth" || key0 === "ssl")) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.auth !== void 0) {
				let data0 = data.auth;
				if (typeof data0 !== "string") {
					const err1 = {
						instancePath: instancePath + "/auth",
						schemaPath: "#/properties/auth/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (!(data0 === "plaintext" || data0 === "basic" || data0 === "mtls")) {
					const err2 = {
						instancePath: instancePath + "/auth",
						schemaPath: "#/properties/auth/enum",
						keyword: "enum",
						params: { allowedValues: schema10.properties.auth.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.basic_auth !== void 0) {
				let data1 = data.basic_auth;
				if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
					for (const key1 in data1) if (!(key1 === "username" || key1 === "password")) {
						const err3 = {
							instancePath: instancePath + "/basic_auth",
							schemaPath: "#/properties/basic_auth/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					if (data1.username !== void 0) {
						if (typeof data1.username !== "string") {
							const err4 = {
								instancePath: instancePath + "/basic_auth/username",
								schemaPath: "#/properties/basic_auth/properties/username/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					}
					if (data1.password !== void 0) {
						if (typeof data1.password !== "string") {
							const err5 = {
								instancePath: instancePath + "/basic_auth/password",
								schemaPath: "#/properties/basic_auth/properties/password/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/basic_auth",
						schemaPath: "#/properties/basic_auth/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.ssl !== void 0) {
				let data4 = data.ssl;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
					for (const key2 in data4) if (!(key2 === "ca_location" || key2 === "certificate_location" || key2 === "key_location" || key2 === "key_password" || key2 === "endpoint_identification_algorithm" || key2 === "security_protocol")) {
						const err7 = {
							instancePath: instancePath + "/ssl",
							schemaPath: "#/properties/ssl/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					if (data4.ca_location !== void 0) {
						if (typeof data4.ca_location !== "string") {
							const err8 = {
								instancePath: instancePath + "/ssl/ca_location",
								schemaPath: "#/properties/ssl/properties/ca_location/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
					}
					if (data4.certificate_location !== void 0) {
						if (typeof data4.certificate_location !== "string") {
							const err9 = {
								instancePath: instancePath + "/ssl/certificate_location",
								schemaPath: "#/properties/ssl/properties/certificate_location/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
					}
					if (data4.key_location !== void 0) {
						if (typeof data4.key_location !== "string") {
							const err10 = {
								instancePath: instancePath + "/ssl/key_location",
								schemaPath: "#/properties/ssl/properties/key_location/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
					}
					if (data4.key_password !== void 0) {
						if (typeof data4.key_password !== "string") {
							const err11 = {
								instancePath: instancePath + "/ssl/key_password",
								schemaPath: "#/properties/ssl/properties/key_password/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
					if (data4.endpoint_identification_algorithm !== void 0) {
						if (typeof data4.endpoint_identification_algorithm !== "string") {
							const err12 = {
								instancePath: instancePath + "/ssl/endpoint_identification_algorithm",
								schemaPath: "#/properties/ssl/properties/endpoint_identification_algorithm/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					if (data4.security_protocol !== void 0) {
						let data10 = data4.security_protocol;
						if (typeof data10 !== "string") {
							const err13 = {
								instancePath: instancePath + "/ssl/security_protocol",
								schemaPath: "#/properties/ssl/properties/security_protocol/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
						if (!(data10 === "PLAINTEXT" || data10 === "SSL" || data10 === "SASL_SSL" || data10 === "SASL_PLAINTEXT")) {
							const err14 = {
								instancePath: instancePath + "/ssl/security_protocol",
								schemaPath: "#/properties/ssl/properties/security_protocol/enum",
								keyword: "enum",
								params: { allowedValues: schema10.properties.ssl.properties.security_protocol.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/ssl",
						schemaPath: "#/properties/ssl/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
		} else {
			const err16 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err16];
			else vErrors.push(err16);
			errors++;
		}
		validate26.errors = vErrors;
		return errors === 0;
	}
	function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				for (const key1 in data0) if (!func2.call(schema9.additionalProperties.properties, key1)) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				if (data0.brokers !== void 0) {
					let data1 = data0.brokers;
					if (Array.isArray(data1)) {
						const len0 = data1.length;
						for (let i0 = 0; i0 < len0; i0++) if (typeof data1[i0] !== "string") {
							const err1 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/brokers/" + i0,
								schemaPath: "#/additionalProperties/properties/brokers/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err1];
							else vErrors.push(err1);
							errors++;
						}
					} else {
						const err2 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/brokers",
							schemaPath: "#/additionalProperties/properties/brokers/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
				if (data0.default_consumer_group !== void 0) {
					if (typeof data0.default_consumer_group !== "string") {
						const err3 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/default_consumer_group",
							schemaPath: "#/additionalProperties/properties/default_consumer_group/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.schema_registry_url !== void 0) {
					if (typeof data0.schema_registry_url !== "string") {
						const err4 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/schema_registry_url",
							schemaPath: "#/additionalProperties/properties/schema_registry_url/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data0.timeout_seconds !== void 0) {
					let data5 = data0.timeout_seconds;
					if (!(typeof data5 == "number" && !(data5 % 1) && !isNaN(data5) && isFinite(data5))) {
						const err5 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_seconds",
							schemaPath: "#/additionalProperties/properties/timeout_seconds/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (typeof data5 == "number" && isFinite(data5)) {
						if (data5 > 86400 || isNaN(data5)) {
							const err6 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_seconds",
								schemaPath: "#/additionalProperties/properties/timeout_seconds/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 86400
								},
								message: "must be <= 86400"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
						if (data5 < 1 || isNaN(data5)) {
							const err7 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_seconds",
								schemaPath: "#/additionalProperties/properties/timeout_seconds/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
				}
				if (data0.ssl !== void 0) {
					let data6 = data0.ssl;
					if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
						for (const key2 in data6) if (!(key2 === "ca_location" || key2 === "certificate_location" || key2 === "key_location" || key2 === "key_password" || key2 === "endpoint_identification_algorithm" || key2 === "security_protocol")) {
							const err8 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/ssl",
								schemaPath: "#/additionalProperties/properties/ssl/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key2 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
						if (data6.ca_location !== void 0) {
							if (typeof data6.ca_location !== "string") {
								const err9 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/ssl/ca_location",
									schemaPath: "#/additionalProperties/properties/ssl/properties/ca_location/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
						if (data6.certificate_location !== void 0) {
							if (typeof data6.certificate_location !== "string") {
								const err10 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/ssl/certificate_location",
									schemaPath: "#/additionalProperties/properties/ssl/properties/certificate_location/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
						}
						if (data6.key_location !== void 0) {
							if (typeof data6.key_location !== "string") {
								const err11 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/ssl/key_location",
									schemaPath: "#/additionalProperties/properties/ssl/properties/key_location/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						}
						if (data6.key_password !== void 0) {
							if (typeof data6.key_password !== "string") {
								const err12 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/ssl/key_password",
									schemaPath: "#/additionalProperties/properties/ssl/properties/key_password/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
							}
						}
						if (data6.endpoint_identification_algorithm !== void 0) {
							if (typeof data6.endpoint_identification_algorithm !== "string") {
								const err13 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/ssl/endpoint_identification_algorithm",
									schemaPath: "#/additionalProperties/properties/ssl/properties/endpoint_identification_algorithm/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
						}
						if (data6.security_protocol !== void 0) {
							let data12 = data6.security_protocol;
							if (typeof data12 !== "string") {
								const err14 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/ssl/security_protocol",
									schemaPath: "#/additionalProperties/properties/ssl/properties/security_protocol/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
							if (!(data12 === "PLAINTEXT" || data12 === "SSL" || data12 === "SASL_SSL" || data12 === "SASL_PLAINTEXT")) {
								const err15 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/ssl/security_protocol",
									schemaPath: "#/additionalProperties/properties/ssl/properties/security_protocol/enum",
									keyword: "enum",
									params: { allowedValues: schema9.additionalProperties.properties.ssl.properties.security_protocol.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
						}
					} else {
						const err16 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/ssl",
							schemaPath: "#/additionalProperties/properties/ssl/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
				if (data0.sasl !== void 0) {
					let data13 = data0.sasl;
					if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
						if (data13.mechanism === void 0) {
							const err17 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/sasl",
								schemaPath: "#/additionalProperties/properties/sasl/required",
								keyword: "required",
								params: { missingProperty: "mechanism" },
								message: "must have required property 'mechanism'"
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
						if (data13.username === void 0) {
							const err18 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/sasl",
								schemaPath: "#/additionalProperties/properties/sasl/required",
								keyword: "required",
								params: { missingProperty: "username" },
								message: "must have required property 'username'"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
						if (data13.password === void 0) {
							const err19 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/sasl",
								schemaPath: "#/additionalProperties/properties/sasl/required",
								keyword: "required",
								params: { missingProperty: "password" },
								message: "must have required property 'password'"
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
						for (const key3 in data13) if (!(key3 === "mechanism" || key3 === "username" || key3 === "password")) {
							const err20 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/sasl",
								schemaPath: "#/additionalProperties/properties/sasl/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key3 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err20];
							else vErrors.push(err20);
							errors++;
						}
						if (data13.mechanism !== void 0) {
							let data14 = data13.mechanism;
							if (typeof data14 !== "string") {
								const err21 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/sasl/mechanism",
									schemaPath: "#/additionalProperties/properties/sasl/properties/mechanism/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err21];
								else vErrors.push(err21);
								errors++;
							}
							if (!(data14 === "PLAIN" || data14 === "SCRAM-SHA-256" || data14 === "SCRAM-SHA-512")) {
								const err22 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/sasl/mechanism",
									schemaPath: "#/additionalProperties/properties/sasl/properties/mechanism/enum",
									keyword: "enum",
									params: { allowedValues: schema9.additionalProperties.properties.sasl.properties.mechanism.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err22];
								else vErrors.push(err22);
								errors++;
							}
						}
						if (data13.username !== void 0) {
							if (typeof data13.username !== "string") {
								const err23 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/sasl/username",
									schemaPath: "#/additionalProperties/properties/sasl/properties/username/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
						if (data13.password !== void 0) {
							if (typeof data13.password !== "string") {
								const err24 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/sasl/password",
									schemaPath: "#/additionalProperties/properties/sasl/properties/password/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err24];
								else vErrors.push(err24);
								errors++;
							}
						}
					} else {
						const err25 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/sasl",
							schemaPath: "#/additionalProperties/properties/sasl/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
				}
				if (data0.schema_registry !== void 0) {
					if (!validate26(data0.schema_registry, {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/schema_registry",
						parentData: data0,
						parentDataProperty: "schema_registry",
						rootData
					})) {
						vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
						errors = vErrors.length;
					}
				}
				if (data0.value_format !== void 0) {
					let data18 = data0.value_format;
					if (typeof data18 !== "string") {
						const err26 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/value_format",
							schemaPath: "#/additionalProperties/properties/value_format/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					if (!(data18 === "json" || data18 === "string" || data18 === "avro" || data18 === "protobuf" || data18 === "json_schema")) {
						const err27 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/value_format",
							schemaPath: "#/additionalProperties/properties/value_format/enum",
							keyword: "enum",
							params: { allowedValues: schema9.additionalProperties.properties.value_format.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
				}
				if (data0.key_format !== void 0) {
					let data19 = data0.key_format;
					if (typeof data19 !== "string") {
						const err28 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/key_format",
							schemaPath: "#/additionalProperties/properties/key_format/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
					if (!(data19 === "json" || data19 === "string" || data19 === "avro" || data19 === "protobuf" || data19 === "json_schema")) {
						const err29 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/key_format",
							schemaPath: "#/additionalProperties/properties/key_format/enum",
							keyword: "enum",
							params: { allowedValues: schema9.additionalProperties.properties.key_format.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
				}
				if (data0.partitioner !== void 0) {
					let data20 = data0.partitioner;
					if (typeof data20 !== "string") {
						const err30 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/partitioner",
							schemaPath: "#/additionalProperties/properties/partitioner/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
					if (!(data20 === "crc32" || data20 === "murmur2")) {
						const err31 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/partitioner",
							schemaPath: "#/additionalProperties/properties/partitioner/enum",
							keyword: "enum",
							params: { allowedValues: schema9.additionalProperties.properties.partitioner.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
				}
			} else {
				const err32 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err32];
				else vErrors.push(err32);
				errors++;
			}
		}
		else {
			const err33 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err33];
			else vErrors.push(err33);
			errors++;
		}
		validate25.errors = vErrors;
		return errors === 0;
	}
	const schema11 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"properties": {
				"cluster": { "type": "string" },
				"value_format": {
					"type": "string",
					"enum": [
						"json",
						"string",
						"avro",
						"protobuf",
						"json_schema"
					]
				},
				"key_format": {
					"type": "string",
					"enum": [
						"json",
						"string",
						"avro",
						"protobuf",
						"json_schema"
					]
				},
				"partitioner": {
					"type": "string",
					"enum": ["crc32", "murmur2"]
				},
				"subject_strategy": {
					"type": "string",
					"enum": [
						"topic",
						"record",
						"topic_record"
					]
				}
			},
			"required": [],
			"additionalProperties": false
		}
	};
	function validate29(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				for (const key1 in data0) if (!(key1 === "cluster" || key1 === "value_format" || key1 === "key_format" || key1 === "partitioner" || key1 === "subject_strategy")) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				if (data0.cluster !== void 0) {
					if (typeof data0.cluster !== "string") {
						const err1 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/cluster",
							schemaPath: "#/additionalProperties/properties/cluster/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				}
				if (data0.value_format !== void 0) {
					let data2 = data0.value_format;
					if (typeof data2 !== "string") {
						const err2 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/value_format",
							schemaPath: "#/additionalProperties/properties/value_format/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (!(data2 === "json" || data2 === "string" || data2 === "avro" || data2 === "protobuf" || data2 === "json_schema")) {
						const err3 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/value_format",
							schemaPath: "#/additionalProperties/properties/value_format/enum",
							keyword: "enum",
							params: { allowedValues: schema11.additionalProperties.properties.value_format.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.key_format !== void 0) {
					let data3 = data0.key_format;
					if (typeof data3 !== "string") {
						const err4 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/key_format",
							schemaPath: "#/additionalProperties/properties/key_format/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					if (!(data3 === "json" || data3 === "string" || data3 === "avro" || data3 === "protobuf" || data3 === "json_schema")) {
						const err5 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/key_format",
							schemaPath: "#/additionalProperties/properties/key_format/enum",
							keyword: "enum",
							params: { allowedValues: schema11.additionalProperties.properties.key_format.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
				if (data0.partitioner !== void 0) {
					let data4 = data0.partitioner;
					if (typeof data4 !== "string") {
						const err6 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/partitioner",
							schemaPath: "#/additionalProperties/properties/partitioner/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (!(data4 === "crc32" || data4 === "murmur2")) {
						const err7 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/partitioner",
							schemaPath: "#/additionalProperties/properties/partitioner/enum",
							keyword: "enum",
							params: { allowedValues: schema11.additionalProperties.properties.partitioner.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.subject_strategy !== void 0) {
					let data5 = data0.subject_strategy;
					if (typeof data5 !== "string") {
						const err8 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/subject_strategy",
							schemaPath: "#/additionalProperties/properties/subject_strategy/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (!(data5 === "topic" || data5 === "record" || data5 === "topic_record")) {
						const err9 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/subject_strategy",
							schemaPath: "#/additionalProperties/properties/subject_strategy/enum",
							keyword: "enum",
							params: { allowedValues: schema11.additionalProperties.properties.subject_strategy.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
			} else {
				const err10 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
		}
		else {
			const err11 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err11];
			else vErrors.push(err11);
			errors++;
		}
		validate29.errors = vErrors;
		return errors === 0;
	}
	function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func2.call(schema8.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.brokers !== void 0) {
				let data0 = data.brokers;
				if (Array.isArray(data0)) {
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data0[i0] !== "string") {
						const err1 = {
							instancePath: instancePath + "/brokers/" + i0,
							schemaPath: "#/properties/brokers/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/brokers",
						schemaPath: "#/properties/brokers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.default_consumer_group !== void 0) {
				if (typeof data.default_consumer_group !== "string") {
					const err3 = {
						instancePath: instancePath + "/default_consumer_group",
						schemaPath: "#/properties/default_consumer_group/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.schema_registry_url !== void 0) {
				if (typeof data.schema_registry_url !== "string") {
					const err4 = {
						instancePath: instancePath + "/schema_registry_url",
						schemaPath: "#/properties/schema_registry_url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.timeout_seconds !== void 0) {
				let data4 = data.timeout_seconds;
				if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
					const err5 = {
						instancePath: instancePath + "/timeout_seconds",
						schemaPath: "#/properties/timeout_seconds/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 86400 || isNaN(data4)) {
						const err6 = {
							instancePath: instancePath + "/timeout_seconds",
							schemaPath: "#/properties/timeout_seconds/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 86400
							},
							message: "must be <= 86400"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (data4 < 1 || isNaN(data4)) {
						const err7 = {
							instancePath: instancePath + "/timeout_seconds",
							schemaPath: "#/properties/timeout_seconds/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
			}
			if (data.ssl !== void 0) {
				let data5 = data.ssl;
				if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
					for (const key1 in data5) if (!(key1 === "ca_location" || key1 === "certificate_location" || key1 === "key_location" || key1 === "key_password" || key1 === "endpoint_identification_algorithm" || key1 === "security_protocol")) {
						const err8 = {
							instancePath: instancePath + "/ssl",
							schemaPath: "#/properties/ssl/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data5.ca_location !== void 0) {
						if (typeof data5.ca_location !== "string") {
							const err9 = {
								instancePath: instancePath + "/ssl/ca_location",
								schemaPath: "#/properties/ssl/properties/ca_location/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
					}
					if (data5.certificate_location !== void 0) {
						if (typeof data5.certificate_location !== "string") {
							const err10 = {
								instancePath: instancePath + "/ssl/certificate_location",
								schemaPath: "#/properties/ssl/properties/certificate_location/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
					}
					if (data5.key_location !== void 0) {
						if (typeof data5.key_location !== "string") {
							const err11 = {
								instancePath: instancePath + "/ssl/key_location",
								schemaPath: "#/properties/ssl/properties/key_location/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
					if (data5.key_password !== void 0) {
						if (typeof data5.key_password !== "string") {
							const err12 = {
								instancePath: instancePath + "/ssl/key_password",
								schemaPath: "#/properties/ssl/properties/key_password/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					if (data5.endpoint_identification_algorithm !== void 0) {
						if (typeof data5.endpoint_identification_algorithm !== "string") {
							const err13 = {
								instancePath: instancePath + "/ssl/endpoint_identification_algorithm",
								schemaPath: "#/properties/ssl/properties/endpoint_identification_algorithm/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
					if (data5.security_protocol !== void 0) {
						let data11 = data5.security_protocol;
						if (typeof data11 !== "string") {
							const err14 = {
								instancePath: instancePath + "/ssl/security_protocol",
								schemaPath: "#/properties/ssl/properties/security_protocol/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
						if (!(data11 === "PLAINTEXT" || data11 === "SSL" || data11 === "SASL_SSL" || data11 === "SASL_PLAINTEXT")) {
							const err15 = {
								instancePath: instancePath + "/ssl/security_protocol",
								schemaPath: "#/properties/ssl/properties/security_protocol/enum",
								keyword: "enum",
								params: { allowedValues: schema8.properties.ssl.properties.security_protocol.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err15];
							else vErrors.push(err15);
							errors++;
						}
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/ssl",
						schemaPath: "#/properties/ssl/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.sasl !== void 0) {
				let data12 = data.sasl;
				if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
					if (data12.mechanism === void 0) {
						const err17 = {
							instancePath: instancePath + "/sasl",
							schemaPath: "#/properties/sasl/required",
							keyword: "required",
							params: { missingProperty: "mechanism" },
							message: "must have required property 'mechanism'"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
					if (data12.username === void 0) {
						const err18 = {
							instancePath: instancePath + "/sasl",
							schemaPath: "#/properties/sasl/required",
							keyword: "required",
							params: { missingProperty: "username" },
							message: "must have required property 'username'"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					if (data12.password === void 0) {
						const err19 = {
							instancePath: instancePath + "/sasl",
							schemaPath: "#/properties/sasl/required",
							keyword: "required",
							params: { missingProperty: "password" },
							message: "must have required property 'password'"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
					for (const key2 in data12) if (!(key2 === "mechanism" || key2 === "username" || key2 === "password")) {
						const err20 = {
							instancePath: instancePath + "/sasl",
							schemaPath: "#/properties/sasl/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
					if (data12.mechanism !== void 0) {
						let data13 = data12.mechanism;
						if (typeof data13 !== "string") {
							const err21 = {
								instancePath: instancePath + "/sasl/mechanism",
								schemaPath: "#/properties/sasl/properties/mechanism/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
						if (!(data13 === "PLAIN" || data13 === "SCRAM-SHA-256" || data13 === "SCRAM-SHA-512")) {
							const err22 = {
								instancePath: instancePath + "/sasl/mechanism",
								schemaPath: "#/properties/sasl/properties/mechanism/enum",
								keyword: "enum",
								params: { allowedValues: schema8.properties.sasl.properties.mechanism.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
					}
					if (data12.username !== void 0) {
						if (typeof data12.username !== "string") {
							const err23 = {
								instancePath: instancePath + "/sasl/username",
								schemaPath: "#/properties/sasl/properties/username/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
					}
					if (data12.password !== void 0) {
						if (typeof data12.password !== "string") {
							const err24 = {
								instancePath: instancePath + "/sasl/password",
								schemaPath: "#/properties/sasl/properties/password/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/sasl",
						schemaPath: "#/properties/sasl/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.clusters !== void 0) {
				if (!validate25(data.clusters, {
					instancePath: instancePath + "/clusters",
					parentData: data,
					parentDataProperty: "clusters",
					rootData
				})) {
					vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
					errors = vErrors.length;
				}
			}
			if (data.default_cluster !== void 0) {
				if (typeof data.default_cluster !== "string") {
					const err26 = {
						instancePath: instancePath + "/default_cluster",
						schemaPath: "#/properties/default_cluster/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
			if (data.patterns !== void 0) {
				let data18 = data.patterns;
				if (data18 && typeof data18 == "object" && !Array.isArray(data18)) for (const key3 in data18) {
					let data19 = data18[key3];
					if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
						if (data19.topic === void 0) {
							const err27 = {
								instancePath: instancePath + "/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/patterns/additionalProperties/required",
								keyword: "required",
								params: { missingProperty: "topic" },
								message: "must have required property 'topic'"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
						for (const key4 in data19) if (!(key4 === "description" || key4 === "topic" || key4 === "match" || key4 === "cluster")) {
							const err28 = {
								instancePath: instancePath + "/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/patterns/additionalProperties/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key4 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
						if (data19.description !== void 0) {
							if (typeof data19.description !== "string") {
								const err29 = {
									instancePath: instancePath + "/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
									schemaPath: "#/properties/patterns/additionalProperties/properties/description/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
						}
						if (data19.topic !== void 0) {
							if (typeof data19.topic !== "string") {
								const err30 = {
									instancePath: instancePath + "/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/topic",
									schemaPath: "#/properties/patterns/additionalProperties/properties/topic/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err30];
								else vErrors.push(err30);
								errors++;
							}
						}
						if (data19.match !== void 0) {
							if (typeof data19.match !== "string") {
								const err31 = {
									instancePath: instancePath + "/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/match",
									schemaPath: "#/properties/patterns/additionalProperties/properties/match/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err31];
								else vErrors.push(err31);
								errors++;
							}
						}
						if (data19.cluster !== void 0) {
							if (typeof data19.cluster !== "string") {
								const err32 = {
									instancePath: instancePath + "/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/cluster",
									schemaPath: "#/properties/patterns/additionalProperties/properties/cluster/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err32];
								else vErrors.push(err32);
								errors++;
							}
						}
					} else {
						const err33 = {
							instancePath: instancePath + "/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/patterns/additionalProperties/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
				}
				else {
					const err34 = {
						instancePath: instancePath + "/patterns",
						schemaPath: "#/properties/patterns/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
			}
			if (data.topics !== void 0) {
				if (!validate29(data.topics, {
					instancePath: instancePath + "/topics",
					parentData: data,
					parentDataProperty: "topics",
					rootData
				})) {
					vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err35 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err35];
			else vErrors.push(err35);
			errors++;
		}
		validate24.errors = vErrors;
		return errors === 0;
	}
	const schema12 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"properties": {
				"type": { "type": "string" },
				"url": { "type": "string" },
				"host": { "type": "string" },
				"port": {
					"type": "integer",
					"minimum": 1,
					"maximum": 65535
				},
				"dbname": { "type": "string" },
				"user": { "type": "string" },
				"password": { "type": "string" },
				"default": { "type": "boolean" },
				"writable": { "type": "boolean" },
				"options": {
					"type": "object",
					"additionalProperties": {}
				}
			},
			"required": ["type"],
			"additionalProperties": false
		}
	};
	function validate32(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.type === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "type" },
						message: "must have required property 'type'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				for (const key1 in data0) if (!func2.call(schema12.additionalProperties.properties, key1)) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.type !== void 0) {
					if (typeof data0.type !== "string") {
						const err2 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/type",
							schemaPath: "#/additionalProperties/properties/type/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
				if (data0.url !== void 0) {
					if (typeof data0.url !== "string") {
						const err3 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/url",
							schemaPath: "#/additionalProperties/properties/url/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.host !== void 0) {
					if (typeof data0.host !== "string") {
						const err4 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/host",
							schemaPath: "#/additionalProperties/properties/host/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data0.port !== void 0) {
					let data4 = data0.port;
					if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
						const err5 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/port",
							schemaPath: "#/additionalProperties/properties/port/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (typeof data4 == "number" && isFinite(data4)) {
						if (data4 > 65535 || isNaN(data4)) {
							const err6 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/port",
								schemaPath: "#/additionalProperties/properties/port/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 65535
								},
								message: "must be <= 65535"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
						if (data4 < 1 || isNaN(data4)) {
							const err7 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/port",
								schemaPath: "#/additionalProperties/properties/port/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
				}
				if (data0.dbname !== void 0) {
					if (typeof data0.dbname !== "string") {
						const err8 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/dbname",
							schemaPath: "#/additionalProperties/properties/dbname/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
				if (data0.user !== void 0) {
					if (typeof data0.user !== "string") {
						const err9 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/user",
							schemaPath: "#/additionalProperties/properties/user/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.password !== void 0) {
					if (typeof data0.password !== "string") {
						const err10 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/password",
							schemaPath: "#/additionalProperties/properties/password/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
				if (data0.default !== void 0) {
					if (typeof data0.default !== "boolean") {
						const err11 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/default",
							schemaPath: "#/additionalProperties/properties/default/type",
							keyword: "type",
							params: { type: "boolean" },
							message: "must be boolean"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data0.writable !== void 0) {
					if (typeof data0.writable !== "boolean") {
						const err12 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/writable",
							schemaPath: "#/additionalProperties/properties/writable/type",
							keyword: "type",
							params: { type: "boolean" },
							message: "must be boolean"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
				if (data0.options !== void 0) {
					let data10 = data0.options;
					if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {} else {
						const err13 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/options",
							schemaPath: "#/additionalProperties/properties/options/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				}
			} else {
				const err14 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err14];
				else vErrors.push(err14);
				errors++;
			}
		}
		else {
			const err15 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err15];
			else vErrors.push(err15);
			errors++;
		}
		validate32.errors = vErrors;
		return errors === 0;
	}
	const schema14 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"properties": {
				"address": { "type": "string" },
				"use_tls": { "type": "boolean" },
				"tls": {
					"type": "object",
					"properties": {
						"ca_location": { "type": "string" },
						"certificate_location": { "type": "string" },
						"key_location": { "type": "string" },
						"override_authority": { "type": "string" }
					},
					"required": [],
					"additionalProperties": false
				},
				"reflection": {
					"type": "string",
					"enum": [
						"auto",
						"on",
						"off"
					]
				}
			},
			"required": ["address"],
			"additionalProperties": false
		}
	};
	function validate35(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.address === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "address" },
						message: "must have required property 'address'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				for (const key1 in data0) if (!(key1 === "address" || key1 === "use_tls" || key1 === "tls" || key1 === "reflection")) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.address !== void 0) {
					if (typeof data0.address !== "string") {
						const err2 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/address",
							schemaPath: "#/additionalProperties/properties/address/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
				if (data0.use_tls !== void 0) {
					if (typeof data0.use_tls !== "boolean") {
						const err3 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/use_tls",
							schemaPath: "#/additionalProperties/properties/use_tls/type",
							keyword: "type",
							params: { type: "boolean" },
							message: "must be boolean"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.tls !== void 0) {
					let data3 = data0.tls;
					if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
						for (const key2 in data3) if (!(key2 === "ca_location" || key2 === "certificate_location" || key2 === "key_location" || key2 === "override_authority")) {
							const err4 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tls",
								schemaPath: "#/additionalProperties/properties/tls/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key2 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
						if (data3.ca_location !== void 0) {
							if (typeof data3.ca_location !== "string") {
								const err5 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tls/ca_location",
									schemaPath: "#/additionalProperties/properties/tls/properties/ca_location/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err5];
								else vErrors.push(err5);
								errors++;
							}
						}
						if (data3.certificate_location !== void 0) {
							if (typeof data3.certificate_location !== "string") {
								const err6 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tls/certificate_location",
									schemaPath: "#/additionalProperties/properties/tls/properties/certificate_location/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
						}
						if (data3.key_location !== void 0) {
							if (typeof data3.key_location !== "string") {
								const err7 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tls/key_location",
									schemaPath: "#/additionalProperties/properties/tls/properties/key_location/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
						}
						if (data3.override_authority !== void 0) {
							if (typeof data3.override_authority !== "string") {
								const err8 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tls/override_authority",
									schemaPath: "#/additionalProperties/properties/tls/properties/override_authority/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
						}
					} else {
						const err9 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tls",
							schemaPath: "#/additionalProperties/properties/tls/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.reflection !== void 0) {
					let data8 = data0.reflection;
					if (typeof data8 !== "string") {
						const err10 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reflection",
							schemaPath: "#/additionalProperties/properties/reflection/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
					if (!(data8 === "auto" || data8 === "on" || data8 === "off")) {
						const err11 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reflection",
							schemaPath: "#/additionalProperties/properties/reflection/enum",
							keyword: "enum",
							params: { allowedValues: schema14.additionalProperties.properties.reflection.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
			} else {
				const err12 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
		}
		else {
			const err13 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err13];
			else vErrors.push(err13);
			errors++;
		}
		validate35.errors = vErrors;
		return errors === 0;
	}
	function validate34(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "targets" || key0 === "descriptors" || key0 === "templates")) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.targets !== void 0) {
				if (!validate35(data.targets, {
					instancePath: instancePath + "/targets",
					parentData: data,
					parentDataProperty: "targets",
					rootData
				})) {
					vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
					errors = vErrors.length;
				}
			}
			if (data.descriptors !== void 0) {
				let data1 = data.descriptors;
				if (Array.isArray(data1)) {
					const len0 = data1.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data2 = data1[i0];
						if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
							for (const key1 in data2) if (!(key1 === "proto" || key1 === "descriptor_set" || key1 === "include_paths")) {
								const err1 = {
									instancePath: instancePath + "/descriptors/" + i0,
									schemaPath: "#/properties/descriptors/items/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key1 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err1];
								else vErrors.push(err1);
								errors++;
							}
							if (data2.proto !== void 0) {
								if (typeof data2.proto !== "string") {
									const err2 = {
										instancePath: instancePath + "/descriptors/" + i0 + "/proto",
										schemaPath: "#/properties/descriptors/items/properties/proto/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err2];
									else vErrors.push(err2);
									errors++;
								}
							}
							if (data2.descriptor_set !== void 0) {
								if (typeof data2.descriptor_set !== "string") {
									const err3 = {
										instancePath: instancePath + "/descriptors/" + i0 + "/descriptor_set",
										schemaPath: "#/properties/descriptors/items/properties/descriptor_set/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err3];
									else vErrors.push(err3);
									errors++;
								}
							}
							if (data2.include_paths !== void 0) {
								let data5 = data2.include_paths;
								if (Array.isArray(data5)) {
									const len1 = data5.length;
									for (let i1 = 0; i1 < len1; i1++) if (typeof data5[i1] !== "string") {
										const err4 = {
											instancePath: instancePath + "/descriptors/" + i0 + "/include_paths/" + i1,
											schemaPath: "#/properties/descriptors/items/properties/include_paths/items/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string"
										};
										if (vErrors === null) vErrors = [err4];
										else vErrors.push(err4);
										errors++;
									}
								} else {
									const err5 = {
										instancePath: instancePath + "/descriptors/" + i0 + "/include_paths",
										schemaPath: "#/properties/descriptors/items/properties/include_paths/type",
										keyword: "type",
										params: { type: "array" },
										message: "must be array"
									};
									if (vErrors === null) vErrors = [err5];
									else vErrors.push(err5);
									errors++;
								}
							}
						} else {
							const err6 = {
								instancePath: instancePath + "/descriptors/" + i0,
								schemaPath: "#/properties/descriptors/items/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/descriptors",
						schemaPath: "#/properties/descriptors/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.templates !== void 0) {
				let data7 = data.templates;
				if (data7 && typeof data7 == "object" && !Array.isArray(data7)) for (const key2 in data7) {
					let data8 = data7[key2];
					if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
						if (data8.target === void 0) {
							const err8 = {
								instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/templates/additionalProperties/required",
								keyword: "required",
								params: { missingProperty: "target" },
								message: "must have required property 'target'"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
						if (data8.service === void 0) {
							const err9 = {
								instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/templates/additionalProperties/required",
								keyword: "required",
								params: { missingProperty: "service" },
								message: "must have required property 'service'"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
						if (data8.method === void 0) {
							const err10 = {
								instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/templates/additionalProperties/required",
								keyword: "required",
								params: { missingProperty: "method" },
								message: "must have required property 'method'"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
						for (const key3 in data8) if (!(key3 === "description" || key3 === "target" || key3 === "service" || key3 === "method" || key3 === "metadata" || key3 === "message")) {
							const err11 = {
								instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/templates/additionalProperties/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key3 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
						if (data8.description !== void 0) {
							if (typeof data8.description !== "string") {
								const err12 = {
									instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
									schemaPath: "#/properties/templates/additionalProperties/properties/description/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
							}
						}
						if (data8.target !== void 0) {
							if (typeof data8.target !== "string") {
								const err13 = {
									instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/target",
									schemaPath: "#/properties/templates/additionalProperties/properties/target/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
						}
						if (data8.service !== void 0) {
							if (typeof data8.service !== "string") {
								const err14 = {
									instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/service",
									schemaPath: "#/properties/templates/additionalProperties/properties/service/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
						}
						if (data8.method !== void 0) {
							if (typeof data8.method !== "string") {
								const err15 = {
									instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/method",
									schemaPath: "#/properties/templates/additionalProperties/properties/method/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
						}
						if (data8.metadata !== void 0) {
							let data13 = data8.metadata;
							if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
								for (const key4 in data13) if (typeof data13[key4] !== "string") {
									const err16 = {
										instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/metadata/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/properties/templates/additionalProperties/properties/metadata/additionalProperties/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err16];
									else vErrors.push(err16);
									errors++;
								}
							} else {
								const err17 = {
									instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/metadata",
									schemaPath: "#/properties/templates/additionalProperties/properties/metadata/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err17];
								else vErrors.push(err17);
								errors++;
							}
						}
						if (data8.message !== void 0) {
							let data15 = data8.message;
							if (!(data15 && typeof data15 == "object" && !Array.isArray(data15))) {
								const err18 = {
									instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/message",
									schemaPath: "#/properties/templates/additionalProperties/properties/message/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err18];
								else vErrors.push(err18);
								errors++;
							}
						}
					} else {
						const err19 = {
							instancePath: instancePath + "/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/templates/additionalProperties/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
				else {
					const err20 = {
						instancePath: instancePath + "/templates",
						schemaPath: "#/properties/templates/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
		} else {
			const err21 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err21];
			else vErrors.push(err21);
			errors++;
		}
		validate34.errors = vErrors;
		return errors === 0;
	}
	function validate38(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "sources" || key0 === "defaults")) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.sources !== void 0) {
				let data0 = data.sources;
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) for (const key1 in data0) {
					let data1 = data0[key1];
					if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
						for (const key2 in data1) if (!(key2 === "type" || key2 === "path" || key2 === "format" || key2 === "service" || key2 === "url" || key2 === "query" || key2 === "options")) {
							const err1 = {
								instancePath: instancePath + "/sources/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/sources/additionalProperties/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key2 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err1];
							else vErrors.push(err1);
							errors++;
						}
						if (data1.type !== void 0) {
							if (typeof data1.type !== "string") {
								const err2 = {
									instancePath: instancePath + "/sources/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/type",
									schemaPath: "#/properties/sources/additionalProperties/properties/type/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err2];
								else vErrors.push(err2);
								errors++;
							}
						}
						if (data1.path !== void 0) {
							if (typeof data1.path !== "string") {
								const err3 = {
									instancePath: instancePath + "/sources/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/path",
									schemaPath: "#/properties/sources/additionalProperties/properties/path/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err3];
								else vErrors.push(err3);
								errors++;
							}
						}
						if (data1.format !== void 0) {
							if (typeof data1.format !== "string") {
								const err4 = {
									instancePath: instancePath + "/sources/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/format",
									schemaPath: "#/properties/sources/additionalProperties/properties/format/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err4];
								else vErrors.push(err4);
								errors++;
							}
						}
						if (data1.service !== void 0) {
							if (typeof data1.service !== "string") {
								const err5 = {
									instancePath: instancePath + "/sources/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/service",
									schemaPath: "#/properties/sources/additionalProperties/properties/service/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err5];
								else vErrors.push(err5);
								errors++;
							}
						}
						if (data1.url !== void 0) {
							if (typeof data1.url !== "string") {
								const err6 = {
									instancePath: instancePath + "/sources/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/url",
									schemaPath: "#/properties/sources/additionalProperties/properties/url/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
						}
						if (data1.query !== void 0) {
							if (typeof data1.query !== "string") {
								const err7 = {
									instancePath: instancePath + "/sources/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/query",
									schemaPath: "#/properties/sources/additionalProperties/properties/query/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
						}
						if (data1.options !== void 0) {
							let data8 = data1.options;
							if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {} else {
								const err8 = {
									instancePath: instancePath + "/sources/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/options",
									schemaPath: "#/properties/sources/additionalProperties/properties/options/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
						}
					} else {
						const err9 = {
							instancePath: instancePath + "/sources/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/sources/additionalProperties/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				else {
					const err10 = {
						instancePath: instancePath + "/sources",
						schemaPath: "#/properties/sources/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.defaults !== void 0) {
				let data9 = data.defaults;
				if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
					for (const key3 in data9) if (!(key3 === "tail_lines" || key3 === "limit" || key3 === "timeout_seconds" || key3 === "poll_interval_ms")) {
						const err11 = {
							instancePath: instancePath + "/defaults",
							schemaPath: "#/properties/defaults/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key3 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (data9.tail_lines !== void 0) {
						let data10 = data9.tail_lines;
						if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10) && isFinite(data10))) {
							const err12 = {
								instancePath: instancePath + "/defaults/tail_lines",
								schemaPath: "#/properties/defaults/properties/tail_lines/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
						if (typeof data10 == "number" && isFinite(data10)) {
							if (data10 > 1e6 || isNaN(data10)) {
								const err13 = {
									instancePath: instancePath + "/defaults/tail_lines",
									schemaPath: "#/properties/defaults/properties/tail_lines/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 1e6
									},
									message: "must be <= 1000000"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
							if (data10 < 1 || isNaN(data10)) {
								const err14 = {
									instancePath: instancePath + "/defaults/tail_lines",
									schemaPath: "#/properties/defaults/properties/tail_lines/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
						}
					}
					if (data9.limit !== void 0) {
						let data11 = data9.limit;
						if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
							const err15 = {
								instancePath: instancePath + "/defaults/limit",
								schemaPath: "#/properties/defaults/properties/limit/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err15];
							else vErrors.push(err15);
							errors++;
						}
						if (typeof data11 == "number" && isFinite(data11)) {
							if (data11 > 1e6 || isNaN(data11)) {
								const err16 = {
									instancePath: instancePath + "/defaults/limit",
									schemaPath: "#/properties/defaults/properties/limit/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 1e6
									},
									message: "must be <= 1000000"
								};
								if (vErrors === null) vErrors = [err16];
								else vErrors.push(err16);
								errors++;
							}
							if (data11 < 1 || isNaN(data11)) {
								const err17 = {
									instancePath: instancePath + "/defaults/limit",
									schemaPath: "#/properties/defaults/properties/limit/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err17];
								else vErrors.push(err17);
								errors++;
							}
						}
					}
					if (data9.timeout_seconds !== void 0) {
						let data12 = data9.timeout_seconds;
						if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
							const err18 = {
								instancePath: instancePath + "/defaults/timeout_seconds",
								schemaPath: "#/properties/defaults/properties/timeout_seconds/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
						if (typeof data12 == "number" && isFinite(data12)) {
							if (data12 > 86400 || isNaN(data12)) {
								const err19 = {
									instancePath: instancePath + "/defaults/timeout_seconds",
									schemaPath: "#/properties/defaults/properties/timeout_seconds/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 86400
									},
									message: "must be <= 86400"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
							if (data12 < 1 || isNaN(data12)) {
								const err20 = {
									instancePath: instancePath + "/defaults/timeout_seconds",
									schemaPath: "#/properties/defaults/properties/timeout_seconds/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
						}
					}
					if (data9.poll_interval_ms !== void 0) {
						let data13 = data9.poll_interval_ms;
						if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13) && isFinite(data13))) {
							const err21 = {
								instancePath: instancePath + "/defaults/poll_interval_ms",
								schemaPath: "#/properties/defaults/properties/poll_interval_ms/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
						if (typeof data13 == "number" && isFinite(data13)) {
							if (data13 > 1e6 || isNaN(data13)) {
								const err22 = {
									instancePath: instancePath + "/defaults/poll_interval_ms",
									schemaPath: "#/properties/defaults/properties/poll_interval_ms/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 1e6
									},
									message: "must be <= 1000000"
								};
								if (vErrors === null) vErrors = [err22];
								else vErrors.push(err22);
								errors++;
							}
							if (data13 < 1 || isNaN(data13)) {
								const err23 = {
									instancePath: instancePath + "/defaults/poll_interval_ms",
									schemaPath: "#/properties/defaults/properties/poll_interval_ms/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
					}
				} else {
					const err24 = {
						instancePath: instancePath + "/defaults",
						schemaPath: "#/properties/defaults/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
		} else {
			const err25 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err25];
			else vErrors.push(err25);
			errors++;
		}
		validate38.errors = vErrors;
		return errors === 0;
	}
	const schema16 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"properties": {
				"description": { "type": "string" },
				"method": { "type": "string" },
				"path": { "type": "string" },
				"match": {
					"type": "object",
					"properties": {
						"body": { "type": "object" },
						"jq": { "type": "string" }
					},
					"required": [],
					"additionalProperties": false
				},
				"capture": {
					"type": "object",
					"additionalProperties": {
						"type": "object",
						"properties": {
							"from": { "type": "string" },
							"type": {
								"type": "string",
								"enum": [
									"scalar",
									"object",
									"json"
								]
							}
						},
						"required": ["from"],
						"additionalProperties": false
					}
				},
				"response": {
					"type": "object",
					"properties": {
						"status": {
							"type": "integer",
							"minimum": 200,
							"maximum": 599
						},
						"headers": {
							"type": "object",
							"additionalProperties": { "type": "string" }
						},
						"body": {}
					},
					"required": [],
					"additionalProperties": false
				},
				"delay_ms": {
					"type": "integer",
					"minimum": 0,
					"maximum": 864e5
				}
			},
			"required": [
				"method",
				"path",
				"response"
			],
			"additionalProperties": false
		}
	};
	function validate40(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.method === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "method" },
						message: "must have required property 'method'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				if (data0.path === void 0) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "path" },
						message: "must have required property 'path'"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.response === void 0) {
					const err2 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "response" },
						message: "must have required property 'response'"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				for (const key1 in data0) if (!(key1 === "description" || key1 === "method" || key1 === "path" || key1 === "match" || key1 === "capture" || key1 === "response" || key1 === "delay_ms")) {
					const err3 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
				if (data0.description !== void 0) {
					if (typeof data0.description !== "string") {
						const err4 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
							schemaPath: "#/additionalProperties/properties/description/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data0.method !== void 0) {
					if (typeof data0.method !== "string") {
						const err5 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/method",
							schemaPath: "#/additionalProperties/properties/method/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
				if (data0.path !== void 0) {
					if (typeof data0.path !== "string") {
						const err6 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/path",
							schemaPath: "#/additionalProperties/properties/path/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
				if (data0.match !== void 0) {
					let data4 = data0.match;
					if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
						for (const key2 in data4) if (!(key2 === "body" || key2 === "jq")) {
							const err7 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/match",
								schemaPath: "#/additionalProperties/properties/match/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key2 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
						if (data4.body !== void 0) {
							let data5 = data4.body;
							if (!(data5 && typeof data5 == "object" && !Array.isArray(data5))) {
								const err8 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/match/body",
									schemaPath: "#/additionalProperties/properties/match/properties/body/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
						}
						if (data4.jq !== void 0) {
							if (typeof data4.jq !== "string") {
								const err9 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/match/jq",
									schemaPath: "#/additionalProperties/properties/match/properties/jq/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
					} else {
						const err10 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/match",
							schemaPath: "#/additionalProperties/properties/match/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
				if (data0.capture !== void 0) {
					let data7 = data0.capture;
					if (data7 && typeof data7 == "object" && !Array.isArray(data7)) for (const key3 in data7) {
						let data8 = data7[key3];
						if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
							if (data8.from === void 0) {
								const err11 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capture/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/additionalProperties/properties/capture/additionalProperties/required",
									keyword: "required",
									params: { missingProperty: "from" },
									message: "must have required property 'from'"
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
							for (const key4 in data8) if (!(key4 === "from" || key4 === "type")) {
								const err12 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capture/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/additionalProperties/properties/capture/additionalProperties/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key4 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
							}
							if (data8.from !== void 0) {
								if (typeof data8.from !== "string") {
									const err13 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capture/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/from",
										schemaPath: "#/additionalProperties/properties/capture/additionalProperties/properties/from/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err13];
									else vErrors.push(err13);
									errors++;
								}
							}
							if (data8.type !== void 0) {
								let data10 = data8.type;
								if (typeof data10 !== "string") {
									const err14 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capture/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/type",
										schemaPath: "#/additionalProperties/properties/capture/additionalProperties/properties/type/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err14];
									else vErrors.push(err14);
									errors++;
								}
								if (!(data10 === "scalar" || data10 === "object" || data10 === "json")) {
									const err15 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capture/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/type",
										schemaPath: "#/additionalProperties/properties/capture/additionalProperties/properties/type/enum",
										keyword: "enum",
										params: { allowedValues: schema16.additionalProperties.properties.capture.additionalProperties.properties.type.enum },
										message: "must be equal to one of the allowed values"
									};
									if (vErrors === null) vErrors = [err15];
									else vErrors.push(err15);
									errors++;
								}
							}
						} else {
							const err16 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capture/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/additionalProperties/properties/capture/additionalProperties/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
					}
					else {
						const err17 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capture",
							schemaPath: "#/additionalProperties/properties/capture/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				}
				if (data0.response !== void 0) {
					let data11 = data0.response;
					if (data11 && typeof data11 == "object" && !Array.isArray(data11)) {
						for (const key5 in data11) if (!(key5 === "status" || key5 === "headers" || key5 === "body")) {
							const err18 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/response",
								schemaPath: "#/additionalProperties/properties/response/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key5 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
						if (data11.status !== void 0) {
							let data12 = data11.status;
							if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
								const err19 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/response/status",
									schemaPath: "#/additionalProperties/properties/response/properties/status/type",
									keyword: "type",
									params: { type: "integer" },
									message: "must be integer"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
							if (typeof data12 == "number" && isFinite(data12)) {
								if (data12 > 599 || isNaN(data12)) {
									const err20 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/response/status",
										schemaPath: "#/additionalProperties/properties/response/properties/status/maximum",
										keyword: "maximum",
										params: {
											comparison: "<=",
											limit: 599
										},
										message: "must be <= 599"
									};
									if (vErrors === null) vErrors = [err20];
									else vErrors.push(err20);
									errors++;
								}
								if (data12 < 200 || isNaN(data12)) {
									const err21 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/response/status",
										schemaPath: "#/additionalProperties/properties/response/properties/status/minimum",
										keyword: "minimum",
										params: {
											comparison: ">=",
											limit: 200
										},
										message: "must be >= 200"
									};
									if (vErrors === null) vErrors = [err21];
									else vErrors.push(err21);
									errors++;
								}
							}
						}
						if (data11.headers !== void 0) {
							let data13 = data11.headers;
							if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
								for (const key6 in data13) if (typeof data13[key6] !== "string") {
									const err22 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/response/headers/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/additionalProperties/properties/response/properties/headers/additionalProperties/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err22];
									else vErrors.push(err22);
									errors++;
								}
							} else {
								const err23 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/response/headers",
									schemaPath: "#/additionalProperties/properties/response/properties/headers/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
					} else {
						const err24 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/response",
							schemaPath: "#/additionalProperties/properties/response/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				}
				if (data0.delay_ms !== void 0) {
					let data15 = data0.delay_ms;
					if (!(typeof data15 == "number" && !(data15 % 1) && !isNaN(data15) && isFinite(data15))) {
						const err25 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/delay_ms",
							schemaPath: "#/additionalProperties/properties/delay_ms/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
					if (typeof data15 == "number" && isFinite(data15)) {
						if (data15 > 864e5 || isNaN(data15)) {
							const err26 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/delay_ms",
								schemaPath: "#/additionalProperties/properties/delay_ms/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 864e5
								},
								message: "must be <= 86400000"
							};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
						if (data15 < 0 || isNaN(data15)) {
							const err27 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/delay_ms",
								schemaPath: "#/additionalProperties/properties/delay_ms/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 0
								},
								message: "must be >= 0"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
					}
				}
			} else {
				const err28 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err28];
				else vErrors.push(err28);
				errors++;
			}
		}
		else {
			const err29 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err29];
			else vErrors.push(err29);
			errors++;
		}
		validate40.errors = vErrors;
		return errors === 0;
	}
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.version === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "version" },
					message: "must have required property 'version'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!func2.call(schema6.properties, key0)) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.version !== void 0) {
				if (typeof data.version !== "string") {
					const err2 = {
						instancePath: instancePath + "/version",
						schemaPath: "#/properties/version/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.services !== void 0) {
				if (!validate22(data.services, {
					instancePath: instancePath + "/services",
					parentData: data,
					parentDataProperty: "services",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.kafka !== void 0) {
				if (!validate24(data.kafka, {
					instancePath: instancePath + "/kafka",
					parentData: data,
					parentDataProperty: "kafka",
					rootData
				})) {
					vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
					errors = vErrors.length;
				}
			}
			if (data.database !== void 0) {
				let data3 = data.database;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
					for (const key1 in data3) if (!(key1 === "connections" || key1 === "templates")) {
						const err3 = {
							instancePath: instancePath + "/database",
							schemaPath: "#/properties/database/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					if (data3.connections !== void 0) {
						if (!validate32(data3.connections, {
							instancePath: instancePath + "/database/connections",
							parentData: data3,
							parentDataProperty: "connections",
							rootData
						})) {
							vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
							errors = vErrors.length;
						}
					}
					if (data3.templates !== void 0) {
						let data5 = data3.templates;
						if (data5 && typeof data5 == "object" && !Array.isArray(data5)) for (const key2 in data5) {
							let data6 = data5[key2];
							if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
								if (data6.sql === void 0) {
									const err4 = {
										instancePath: instancePath + "/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/properties/database/properties/templates/additionalProperties/required",
										keyword: "required",
										params: { missingProperty: "sql" },
										message: "must have required property 'sql'"
									};
									if (vErrors === null) vErrors = [err4];
									else vErrors.push(err4);
									errors++;
								}
								for (const key3 in data6) if (!(key3 === "description" || key3 === "connection" || key3 === "sql" || key3 === "mode")) {
									const err5 = {
										instancePath: instancePath + "/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/properties/database/properties/templates/additionalProperties/additionalProperties",
										keyword: "additionalProperties",
										params: { additionalProperty: key3 },
										message: "must NOT have additional properties"
									};
									if (vErrors === null) vErrors = [err5];
									else vErrors.push(err5);
									errors++;
								}
								if (data6.description !== void 0) {
									if (typeof data6.description !== "string") {
										const err6 = {
											instancePath: instancePath + "/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
											schemaPath: "#/properties/database/properties/templates/additionalProperties/properties/description/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string"
										};
										if (vErrors === null) vErrors = [err6];
										else vErrors.push(err6);
										errors++;
									}
								}
								if (data6.connection !== void 0) {
									if (typeof data6.connection !== "string") {
										const err7 = {
											instancePath: instancePath + "/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/connection",
											schemaPath: "#/properties/database/properties/templates/additionalProperties/properties/connection/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string"
										};
										if (vErrors === null) vErrors = [err7];
										else vErrors.push(err7);
										errors++;
									}
								}
								if (data6.sql !== void 0) {
									if (typeof data6.sql !== "string") {
										const err8 = {
											instancePath: instancePath + "/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/sql",
											schemaPath: "#/properties/database/properties/templates/additionalProperties/properties/sql/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string"
										};
										if (vErrors === null) vErrors = [err8];
										else vErrors.push(err8);
										errors++;
									}
								}
								if (data6.mode !== void 0) {
									let data10 = data6.mode;
									if (typeof data10 !== "string") {
										const err9 = {
											instancePath: instancePath + "/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/mode",
											schemaPath: "#/properties/database/properties/templates/additionalProperties/properties/mode/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string"
										};
										if (vErrors === null) vErrors = [err9];
										else vErrors.push(err9);
										errors++;
									}
									if (!(data10 === "read" || data10 === "write")) {
										const err10 = {
											instancePath: instancePath + "/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/mode",
											schemaPath: "#/properties/database/properties/templates/additionalProperties/properties/mode/enum",
											keyword: "enum",
											params: { allowedValues: schema6.properties.database.properties.templates.additionalProperties.properties.mode.enum },
											message: "must be equal to one of the allowed values"
										};
										if (vErrors === null) vErrors = [err10];
										else vErrors.push(err10);
										errors++;
									}
								}
							} else {
								const err11 = {
									instancePath: instancePath + "/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/database/properties/templates/additionalProperties/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						}
						else {
							const err12 = {
								instancePath: instancePath + "/database/templates",
								schemaPath: "#/properties/database/properties/templates/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/database",
						schemaPath: "#/properties/database/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.grpc !== void 0) {
				if (!validate34(data.grpc, {
					instancePath: instancePath + "/grpc",
					parentData: data,
					parentDataProperty: "grpc",
					rootData
				})) {
					vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
					errors = vErrors.length;
				}
			}
			if (data.logs !== void 0) {
				if (!validate38(data.logs, {
					instancePath: instancePath + "/logs",
					parentData: data,
					parentDataProperty: "logs",
					rootData
				})) {
					vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
					errors = vErrors.length;
				}
			}
			if (data.templates !== void 0) {
				let data13 = data.templates;
				if (data13 && typeof data13 == "object" && !Array.isArray(data13)) for (const key4 in data13) {
					let data14 = data13[key4];
					if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
						if (data14.method === void 0) {
							const err14 = {
								instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/templates/additionalProperties/required",
								keyword: "required",
								params: { missingProperty: "method" },
								message: "must have required property 'method'"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
						if (data14.service === void 0) {
							const err15 = {
								instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/templates/additionalProperties/required",
								keyword: "required",
								params: { missingProperty: "service" },
								message: "must have required property 'service'"
							};
							if (vErrors === null) vErrors = [err15];
							else vErrors.push(err15);
							errors++;
						}
						if (data14.path === void 0) {
							const err16 = {
								instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/templates/additionalProperties/required",
								keyword: "required",
								params: { missingProperty: "path" },
								message: "must have required property 'path'"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
						for (const key5 in data14) if (!(key5 === "description" || key5 === "method" || key5 === "service" || key5 === "path" || key5 === "headers" || key5 === "body")) {
							const err17 = {
								instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/templates/additionalProperties/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key5 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
						if (data14.description !== void 0) {
							if (typeof data14.description !== "string") {
								const err18 = {
									instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
									schemaPath: "#/properties/templates/additionalProperties/properties/description/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err18];
								else vErrors.push(err18);
								errors++;
							}
						}
						if (data14.method !== void 0) {
							if (typeof data14.method !== "string") {
								const err19 = {
									instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/method",
									schemaPath: "#/properties/templates/additionalProperties/properties/method/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
						}
						if (data14.service !== void 0) {
							if (typeof data14.service !== "string") {
								const err20 = {
									instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/service",
									schemaPath: "#/properties/templates/additionalProperties/properties/service/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
						}
						if (data14.path !== void 0) {
							if (typeof data14.path !== "string") {
								const err21 = {
									instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/path",
									schemaPath: "#/properties/templates/additionalProperties/properties/path/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err21];
								else vErrors.push(err21);
								errors++;
							}
						}
						if (data14.headers !== void 0) {
							let data19 = data14.headers;
							if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
								for (const key6 in data19) if (typeof data19[key6] !== "string") {
									const err22 = {
										instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/properties/templates/additionalProperties/properties/headers/additionalProperties/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err22];
									else vErrors.push(err22);
									errors++;
								}
							} else {
								const err23 = {
									instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers",
									schemaPath: "#/properties/templates/additionalProperties/properties/headers/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
					} else {
						const err24 = {
							instancePath: instancePath + "/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/templates/additionalProperties/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				}
				else {
					const err25 = {
						instancePath: instancePath + "/templates",
						schemaPath: "#/properties/templates/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.mocks !== void 0) {
				let data21 = data.mocks;
				if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
					for (const key7 in data21) if (!(key7 === "http" || key7 === "kafka" || key7 === "grpc")) {
						const err26 = {
							instancePath: instancePath + "/mocks",
							schemaPath: "#/properties/mocks/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key7 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					if (data21.http !== void 0) {
						let data22 = data21.http;
						if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
							for (const key8 in data22) if (!(key8 === "listen" || key8 === "stubs")) {
								const err27 = {
									instancePath: instancePath + "/mocks/http",
									schemaPath: "#/properties/mocks/properties/http/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key8 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err27];
								else vErrors.push(err27);
								errors++;
							}
							if (data22.listen !== void 0) {
								if (typeof data22.listen !== "string") {
									const err28 = {
										instancePath: instancePath + "/mocks/http/listen",
										schemaPath: "#/properties/mocks/properties/http/properties/listen/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err28];
									else vErrors.push(err28);
									errors++;
								}
							}
							if (data22.stubs !== void 0) {
								if (!validate40(data22.stubs, {
									instancePath: instancePath + "/mocks/http/stubs",
									parentData: data22,
									parentDataProperty: "stubs",
									rootData
								})) {
									vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
									errors = vErrors.length;
								}
							}
						} else {
							const err29 = {
								instancePath: instancePath + "/mocks/http",
								schemaPath: "#/properties/mocks/properties/http/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err29];
							else vErrors.push(err29);
							errors++;
						}
					}
					if (data21.kafka !== void 0) {
						let data25 = data21.kafka;
						if (!(data25 && typeof data25 == "object" && !Array.isArray(data25))) {
							const err30 = {
								instancePath: instancePath + "/mocks/kafka",
								schemaPath: "#/properties/mocks/properties/kafka/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
					if (data21.grpc !== void 0) {
						let data26 = data21.grpc;
						if (!(data26 && typeof data26 == "object" && !Array.isArray(data26))) {
							const err31 = {
								instancePath: instancePath + "/mocks/grpc",
								schemaPath: "#/properties/mocks/properties/grpc/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
					}
				} else {
					const err32 = {
						instancePath: instancePath + "/mocks",
						schemaPath: "#/properties/mocks/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
			if (data.defaults !== void 0) {
				let data27 = data.defaults;
				if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
					for (const key9 in data27) if (!(key9 === "timeout_seconds" || key9 === "database_connection")) {
						const err33 = {
							instancePath: instancePath + "/defaults",
							schemaPath: "#/properties/defaults/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key9 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
					if (data27.timeout_seconds !== void 0) {
						let data28 = data27.timeout_seconds;
						if (!(typeof data28 == "number" && !(data28 % 1) && !isNaN(data28) && isFinite(data28))) {
							const err34 = {
								instancePath: instancePath + "/defaults/timeout_seconds",
								schemaPath: "#/properties/defaults/properties/timeout_seconds/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err34];
							else vErrors.push(err34);
							errors++;
						}
						if (typeof data28 == "number" && isFinite(data28)) {
							if (data28 > 86400 || isNaN(data28)) {
								const err35 = {
									instancePath: instancePath + "/defaults/timeout_seconds",
									schemaPath: "#/properties/defaults/properties/timeout_seconds/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 86400
									},
									message: "must be <= 86400"
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
							if (data28 < 1 || isNaN(data28)) {
								const err36 = {
									instancePath: instancePath + "/defaults/timeout_seconds",
									schemaPath: "#/properties/defaults/properties/timeout_seconds/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
						}
					}
					if (data27.database_connection !== void 0) {
						if (typeof data27.database_connection !== "string") {
							const err37 = {
								instancePath: instancePath + "/defaults/database_connection",
								schemaPath: "#/properties/defaults/properties/database_connection/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err37];
							else vErrors.push(err37);
							errors++;
						}
					}
				} else {
					const err38 = {
						instancePath: instancePath + "/defaults",
						schemaPath: "#/properties/defaults/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err38];
					else vErrors.push(err38);
					errors++;
				}
			}
		} else {
			const err39 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err39];
			else vErrors.push(err39);
			errors++;
		}
		validate21.errors = vErrors;
		return errors === 0;
	}
}));

// src/config/validation.ts
var import_file_validators = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_file_validators(), 1);
const errorTypes = {
	required: "missing",
	additionalProperties: "extra_forbidden"
};
async function validated(document, major, layers) {
	const typed = conform(document, require_shape.configSchema);
	const problems = misplacedKeys(document, major);
	if (!import_file_validators.default.config(require_json.approximate(typed))) {
		const { errors } = import_file_validators.config;
		const { describeViolations } = await Promise.resolve().then(() => require("./violations.js")).then((n) => n.violations_exports);
		problems.push(...describeViolations(require_shape.configSchema, typed, errors));
	}
	if (problems.length === 0) return typed;
	const errors = problems.map(({ path, keyword, message, help }) => {
		const advice = help ?? (/must be a string, not a (?:number|boolean)/.test(message) ? "put it in quotes" : "");
		const msg = advice ? `${message}: ${advice}` : message;
		return {
			type: errorTypes[keyword] ?? keyword,
			loc: path,
			msg,
			input: null,
			url: null,
			at: placeOf(path, layers)
		};
	});
	throw require_params.configError(errors.map(({ at, msg }) => `${at}: ${msg}`).join("\n"), { detail: { validation_errors: errors } });
}
function conform(value, shape) {
	if (typeof value === "string") return shape ? fromText(value, shape) : value;
	if (!require_json.isJsonObject(value) || shape?.type !== "object") return value;
	const defaults = Object.entries(shape.properties ?? {}).flatMap(([key, field]) => field.default === void 0 ? [] : [[key, field.default]]);
	const given = Object.entries(value).filter(([key, item]) => !isLeftEmpty(item, key, shape));
	return Object.fromEntries([...defaults, ...given].map(([key, item]) => [key, conform(item, require_kafka.shapeOfKey(shape, key))]));
}
function isLeftEmpty(value, key, parent) {
	if (value !== null || !parent.properties || parent.required?.includes(key)) return false;
	return require_kafka.shapeOfKey(parent, key) !== void 0;
}
function fromText(text, { type, enum: choices }) {
	if (type === "integer" && /^\s*[+-]?\d+\s*$/.test(text)) return Number(text);
	if (type === "boolean" && /^(?:true|yes|on|t|y|1)$/i.test(text)) return true;
	if (type === "boolean" && /^(?:false|no|off|f|n|0)$/i.test(text)) return false;
	return choices?.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? text;
}
function misplacedKeys(document, major) {
	const [keys, message, help] = major === 3 ? [
		Object.keys(require_kafka.brokerSettings),
		"belongs in a cluster in version 3",
		"move it under kafka.clusters.NAME"
	] : [
		[
			"clusters",
			"default_cluster",
			"topics"
		],
		"needs version \"3\"",
		"run \"agctl config migrate\" first"
	];
	return keys.filter((key) => require_json.valueAt(document, ["kafka", key]) !== void 0).map((key) => ({
		path: ["kafka", key],
		keyword: "additionalProperties",
		message: `"${key}" ${message}`,
		help
	}));
}
function placeOf(path, layers) {
	const layer = layers.findLast(({ value }) => require_json.valueAt(value, path) !== void 0);
	return layer ? layer.placeOf(path) : placeOf(path.slice(0, -1), layers);
}

// src/config/load.ts
async function loadConfig(source) {
	const file = require_locate.locateConfig(source);
	const written = require_layer.readLayer(file);
	const overlays = (source.overlays ?? []).map((name) => require_layer.readLayer((0, node_path.resolve)(source.workingDirectory, name)));
	const env = withEnvFile(file, source);
	const major = majorOf(interpolate({ version: written.value.version ?? "" }, env, false).version, file);
	const base = resolved(written, env, major);
	const layers = [base];
	const overrides = [];
	let document = base.value;
	const apply = (layer) => {
		layers.push(layer);
		document = require_subset.merged(document, layer.value);
	};
	for (const overlay of overlays.map((layer) => resolved(layer, env, major))) {
		checkOverlayVersion(overlay, major);
		overrides.push(...replacedPaths(document, overlay.value).map((path) => ({
			path,
			overlay: overlay.name
		})));
		apply(overlay);
	}
	overrideLayers(document, env).forEach(apply);
	source.secrets.learn(document);
	document = await validated(document, major, layers);
	return {
		config: normalised(document, file, major),
		document,
		hasOverlays: overlays.length > 0,
		overrides
	};
}
function majorOf(version, file) {
	const text = require_params.asText(version ?? "");
	const major = [
		1,
		2,
		3
	].find((known) => text.split(".")[0] === String(known));
	if (major) return major;
	throw require_params.configError(`${file} ${text ? `has version "${text}"` : "has no version"}: it must be "1", "2" or "3"`, { detail: {
		config_version: text,
		tool_major: "3"
	} });
}
function resolved(layer, env, major) {
	return {
		...layer,
		value: interpolate(require_mocks.withoutUnservedMocks(require_logs.withoutLokiSettings(layer.value)), env, major > 1)
	};
}
function checkOverlayVersion({ name, value: { version } }, major) {
	if (version === void 0 || majorOf(version, name) === major) return;
	throw require_params.configError(`the overlay ${name} has version "${require_params.asText(version)}", and the config has "${major}"`, { detail: {
		config_version: require_params.asText(version),
		tool_major: String(major),
		overlay: name
	} });
}
function replacedPaths(base, over, path = []) {
	if (base === void 0 || path[0] === "version") return [];
	if (!require_json.isJsonObject(base) || !require_json.isJsonObject(over)) return [path.join(".")];
	return Object.entries(over).flatMap(([key, value]) => replacedPaths(require_json.valueAt(base, [key]), value, [...path, key]));
}
function normalised(document, file, major) {
	const config = {
		...document,
		file,
		major
	};
	if (major === 3) return config;
	const { clusters, patterns, topics, ...settings } = config.kafka;
	if (Object.keys(settings).length === 0) return config;
	const cluster = {
		brokers: [],
		value_format: "json",
		key_format: "string",
		...settings
	};
	return {
		...config,
		kafka: {
			clusters: {
				...clusters,
				default: cluster
			},
			default_cluster: "default",
			patterns,
			topics
		}
	};
}

exports.loadConfig = loadConfig;
exports.majorOf = majorOf;