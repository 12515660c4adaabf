"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_valid$2 = require("./valid.js");
const require_digest = require("./digest.js");
const require_json = require("./json.js");
const require_files = require("./files.js");
const require_document = require("./document.js");
const require_shape = require("./shape.js");
const require_tasks = require("./tasks2.js");
const require_ucs2length$1 = require("./ucs2length.js");

// src/workflow/packs/pack.schema.ts
var import_valid = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_valid$2.require_valid$1(), 1);
const LOCK_VERSION = "agentctl.dev/pack-lock/v1";
const dependency = require_tasks.shape("Another pack that loads with this one.", {
	version: require_tasks.text("The versions that will do."),
	source: require_shape.packSource,
	signature: require_shape.packSignature
}, ["version", "source"]);
const manifest = require_tasks.shape("A pack manifest.", {
	apiVersion: require_tasks.choice("The version of this format.", ["agentctl.dev/pack/v1alpha1"]),
	name: require_shape.packName,
	description: require_tasks.prose("What it is for."),
	version: require_tasks.text("Its version, such as 1.2.0."),
	agentctl: require_tasks.text("The levels of the workflow format that it is written for, such as \">=0.3.0, <1.0.0\"."),
	dependencies: require_tasks.or({}, require_tasks.named("Other packs by name.", dependency)),
	actions: require_tasks.or({}, require_tasks.named("Actions by name.", require_shape.action)),
	agents: require_tasks.or({}, require_tasks.named("Agents by name.", require_shape.agent)),
	tools: require_tasks.or({}, require_tasks.named("Tools by name.", require_shape.tool, { propertyNames: require_tasks.identifierNames })),
	workflows: require_tasks.or({}, require_tasks.named("Sub-workflows by name.", require_tasks.subworkflow)),
	files: require_tasks.or({}, require_tasks.named("The digest of each of its other files, by path.", require_shape.integrity, { maxProperties: 256 })),
	capabilities: require_tasks.texts("For readers only."),
	providers: require_tasks.texts("For readers only."),
	policyDefaults: require_shape.policy
}, [
	"apiVersion",
	"name",
	"version",
	"agentctl"
]);
const trust = require_tasks.shape("Who vouched for it.", {
	status: require_tasks.choice("Whether it is signed.", ["unsigned", "sigstore"]),
	identity: require_tasks.text("The signer's identity."),
	issuer: require_tasks.text("The signer's issuer."),
	bundle_integrity: require_shape.integrity
}, ["status"]);
const lockedPack = require_tasks.shape("One pack, as it was when it was locked.", {
	name: require_shape.packName,
	version: require_tasks.text("Its version."),
	source: require_shape.packSource,
	integrity: require_shape.integrity,
	compatibility: require_tasks.text("The manifest's agentctl range."),
	dependencies: require_tasks.or({}, require_tasks.named("The version of each pack that it needs.", { type: "string" })),
	signature: require_shape.packSignature,
	trust
}, [
	"name",
	"version",
	"source",
	"integrity",
	"compatibility",
	"trust"
]);
const lock = require_tasks.shape("A pack lock file.", {
	apiVersion: require_tasks.choice("The version of this format.", [LOCK_VERSION]),
	agentctl: require_tasks.text("The version that wrote it. Any is accepted."),
	packs: require_tasks.list("Every pack, by name.", lockedPack)
}, [
	"apiVersion",
	"agentctl",
	"packs"
]);
const schemas = {
	manifest: {
		...manifest,
		definitions: require_shape.definitions
	},
	lock
};

// src/workflow/packs/pack.validators.cjs
var require_pack_validators = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports) {
	exports.manifest = validate21;
	const schema6 = {
		"type": "object",
		"additionalProperties": false,
		"required": [
			"apiVersion",
			"name",
			"version",
			"agentctl"
		],
		"properties": {
			"apiVersion": {
				"type": "string",
				"enum": ["agentctl.dev/pack/v1alpha1"]
			},
			"name": {
				"type": "string",
				"minLength": 1,
				"pattern": "^[\\w-]+(?:\\.[\\w-]+)+$"
			},
			"description": { "type": "string" },
			"version": {
				"type": "string",
				"minLength": 1
			},
			"agentctl": {
				"type": "string",
				"minLength": 1
			},
			"dependencies": { "$ref": "#/definitions/field0" },
			"actions": { "$ref": "#/definitions/field2" },
			"agents": { "$ref": "#/definitions/field3" },
			"tools": { "$ref": "#/definitions/field4" },
			"workflows": { "$ref": "#/definitions/field5" },
			"files": {
				"type": "object",
				"additionalProperties": {
					"type": "string",
					"minLength": 1,
					"pattern": "^sha256:[0-9a-f]{64}$"
				},
				"maxProperties": 256
			},
			"capabilities": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"providers": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"policyDefaults": { "$ref": "#/definitions/field7" }
		},
		"definitions": {
			"task": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"id": {
						"type": "string",
						"minLength": 1,
						"pattern": "^[A-Za-z][A-Za-z0-9_-]*$"
					},
					"name": {
						"type": "string",
						"minLength": 1,
						"pattern": "\\S"
					},
					"tags": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"needs": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"uses": {
						"type": "string",
						"minLength": 1
					},
					"http": {
						"type": "string",
						"minLength": 1
					},
					"with": { "type": "object" },
					"run": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"shell": {
						"type": "string",
						"enum": ["bash"]
					},
					"env": {
						"type": "object",
						"additionalProperties": { "type": ["string", "object"] },
						"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
					},
					"cwd": {
						"type": "string",
						"minLength": 1
					},
					"once": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"retry": { "$ref": "#/definitions/retry" },
					"timeoutSeconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 86400
					},
					"within": {
						"type": "number",
						"minimum": 0,
						"maximum": 86400
					},
					"when": {
						"type": "string",
						"minLength": 1
					},
					"vars": { "type": "object" },
					"varsFiles": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"failure": {
						"type": "string",
						"enum": [
							"stop",
							"continue",
							"warn"
						]
					},
					"always": { "type": "boolean" },
					"teardown": { "type": "boolean" },
					"precondition": { "type": "boolean" },
					"approval": {
						"type": "string",
						"enum": ["always"]
					},
					"scope": {
						"type": "string",
						"enum": ["runner", "external"]
					},
					"idempotency": {
						"type": "string",
						"enum": ["idempotent", "keyed"]
					},
					"reads": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"produces": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						},
						"minItems": 1
					},
					"secrets": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1,
							"pattern": "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"
						}
					},
					"expect": {},
					"outputSchema": { "type": "object" },
					"memoryWrites": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						},
						"uniqueItems": true,
						"minItems": 1
					},
					"reconcile": { "$ref": "#/definitions/field8" },
					"compensate": { "$ref": "#/definitions/field9" },
					"foreach": { "$ref": "#/definitions/field10" },
					"matrix": {
						"type": "object",
						"additionalProperties": false,
						"required": ["axes"],
						"properties": {
							"axes": {
								"type": "object",
								"additionalProperties": {
									"type": "array",
									"items": {}
								},
								"minProperties": 1,
								"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
							},
							"maxItems": {
								"type": "integer",
								"minimum": 1,
								"maximum": 1e4
							}
						}
					},
					"loop": {
						"type": "object",
						"additionalProperties": false,
						"required": ["maxIterations", "while"],
						"properties": {
							"maxIterations": {
								"type": "integer",
								"minimum": 1,
								"maximum": 64
							},
							"while": {
								"type": "string",
								"minLength": 1
							},
							"initial": {}
						}
					},
					"route": { "$ref": "#/definitions/field11" }
				}
			},
			"retry": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"maxAttempts": {
						"type": "integer",
						"minimum": 1,
						"maximum": 20
					},
					"backoffMs": {
						"type": "integer",
						"minimum": 0,
						"maximum": 6e4
					}
				}
			},
			"secret": {},
			"field0": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["version", "source"],
					"properties": {
						"version": {
							"type": "string",
							"minLength": 1
						},
						"source": {
							"type": "object",
							"additionalProperties": false,
							"required": [],
							"properties": {
								"path": {
									"type": "string",
									"minLength": 1
								},
								"git": {
									"type": "string",
									"minLength": 1
								},
								"rev": {
									"type": "string",
									"minLength": 1,
									"pattern": "^[0-9a-fA-F]{40}$"
								},
								"url": {
									"type": "string",
									"minLength": 1
								},
								"integrity": {
									"type": "string",
									"minLength": 1,
									"pattern": "^sha256:[0-9a-f]{64}$"
								},
								"manifest": {
									"type": "string",
									"minLength": 1
								}
							}
						},
						"signature": {
							"type": "object",
							"additionalProperties": false,
							"required": [
								"bundle",
								"identity",
								"issuer"
							],
							"properties": {
								"bundle": {
									"type": "string",
									"minLength": 1
								},
								"identity": {
									"type": "string",
									"minLength": 1
								},
								"issuer": {
									"type": "string",
									"minLength": 1
								}
							}
						}
					}
				}
			},
			"field1": {
				"type": "object",
				"additionalProperties": false,
				"required": ["image"],
				"properties": {
					"image": {
						"type": "string",
						"minLength": 1,
						"pattern": "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"
					},
					"runtime": {
						"type": "string",
						"enum": [
							"auto",
							"docker",
							"podman"
						]
					},
					"memoryLimitBytes": {
						"type": "integer",
						"minimum": 16777216,
						"maximum": 0x400000000
					},
					"cpuLimitMillis": {
						"type": "integer",
						"minimum": 1,
						"maximum": 64e3
					},
					"pidsLimit": {
						"type": "integer",
						"minimum": 1,
						"maximum": 4096
					}
				}
			},
			"field2": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["kind"],
					"properties": {
						"kind": {
							"type": "string",
							"minLength": 1
						},
						"description": { "type": "string" },
						"with": { "type": "object" },
						"command": {
							"type": "string",
							"minLength": 1
						},
						"args": {
							"type": "array",
							"items": { "type": "string" }
						},
						"cwd": {
							"type": "string",
							"minLength": 1
						},
						"env": {
							"type": "object",
							"additionalProperties": { "$ref": "#/definitions/secret" },
							"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
						},
						"timeoutSeconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"stdoutLimitBytes": {
							"type": "integer",
							"minimum": 1,
							"maximum": 16777216
						},
						"stderrLimitBytes": {
							"type": "integer",
							"minimum": 1,
							"maximum": 16777216
						},
						"combinedOutputLimitBytes": {
							"type": "integer",
							"minimum": 1,
							"maximum": 16777216
						},
						"isolation": {
							"type": "string",
							"enum": ["process", "container"]
						},
						"container": { "$ref": "#/definitions/field1" },
						"idempotency": {
							"type": "string",
							"enum": [
								"pure",
								"idempotent",
								"keyed",
								"at_most_once",
								"unknown"
							]
						},
						"protocolVersion": {
							"type": "string",
							"enum": ["agentctl.dev/process-extension/v1"]
						},
						"inputSchema": { "type": "object" },
						"outputSchema": { "type": "object" },
						"capabilities": {
							"type": "array",
							"items": {
								"type": "string",
								"minLength": 1
							},
							"uniqueItems": true
						}
					}
				}
			},
			"field3": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["provider", "model"],
					"properties": {
						"provider": {
							"type": "string",
							"minLength": 1
						},
						"model": {
							"type": "string",
							"minLength": 1
						},
						"description": { "type": "string" },
						"instructions": {
							"type": "string",
							"minLength": 1
						},
						"instructionsFile": {
							"type": "string",
							"minLength": 1
						},
						"vars": { "type": "object" },
						"varsFiles": {
							"type": "array",
							"items": {
								"type": "string",
								"minLength": 1
							}
						},
						"tools": {
							"type": "array",
							"items": {
								"type": "string",
								"minLength": 1
							},
							"uniqueItems": true
						},
						"maxTurns": {
							"type": "integer",
							"minimum": 1,
							"maximum": 64
						},
						"maxToolCalls": {
							"type": "integer",
							"minimum": 0,
							"maximum": 256
						},
						"maxOutputTokens": {
							"type": "integer",
							"minimum": 1,
							"maximum": 0x1fffffffffffff
						},
						"timeoutSeconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"retry": { "$ref": "#/definitions/retry" },
						"reasoning": {
							"type": "object",
							"additionalProperties": false,
							"required": ["effort"],
							"properties": {
								"effort": {
									"type": "string",
									"enum": [
										"none",
										"low",
										"medium",
										"high",
										"xhigh",
										"max"
									]
								},
								"mode": {
									"type": "string",
									"enum": ["standard", "pro"]
								}
							}
						},
						"structuredOutput": { "type": ["object", "string"] },
						"usageLimit": {
							"type": "object",
							"additionalProperties": false,
							"required": [],
							"properties": {
								"maxInputTokens": {
									"type": "integer",
									"minimum": 1,
									"maximum": 0x1fffffffffffff
								},
								"maxOutputTokens": {
									"type": "integer",
									"minimum": 1,
									"maximum": 0x1fffffffffffff
								},
								"maxCostUsd": {
									"type": "number",
									"exclusiveMinimum": 0
								}
							}
						},
						"stream": { "type": "boolean" },
						"providerOptions": { "type": "object" }
					}
				}
			},
			"field4": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": [
						"kind",
						"description",
						"inputSchema",
						"outputSchema",
						"capability",
						"risk",
						"effectClass",
						"idempotency",
						"retrySafe",
						"timeoutSeconds"
					],
					"properties": {
						"kind": {
							"type": "string",
							"enum": [
								"builtin.echo",
								"builtin.workspace.read",
								"builtin.workspace.write"
							]
						},
						"description": {
							"type": "string",
							"minLength": 1
						},
						"inputSchema": { "type": "object" },
						"outputSchema": { "type": "object" },
						"capability": {
							"type": "string",
							"minLength": 1
						},
						"risk": {
							"type": "string",
							"enum": [
								"low",
								"medium",
								"high",
								"critical"
							]
						},
						"effectClass": {
							"type": "string",
							"enum": [
								"pure",
								"internal_state",
								"observe",
								"workspace_mutate",
								"external_mutate",
								"process_execution",
								"network",
								"model",
								"remote_agent"
							]
						},
						"idempotency": {
							"type": "string",
							"enum": [
								"pure",
								"idempotent",
								"keyed",
								"at_most_once",
								"unknown"
							]
						},
						"retrySafe": { "type": "boolean" },
						"timeoutSeconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"approval": {
							"type": "string",
							"enum": [
								"policy",
								"never",
								"always"
							]
						},
						"secrets": {
							"type": "array",
							"items": {},
							"maxItems": 0
						},
						"network": {
							"type": "array",
							"items": {},
							"maxItems": 0
						}
					}
				},
				"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
			},
			"field5": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": [
						"version",
						"inputSchema",
						"outputSchema",
						"tasks"
					],
					"properties": {
						"version": {
							"type": "string",
							"minLength": 1,
							"pattern": "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"
						},
						"inputSchema": { "type": "object" },
						"outputSchema": { "type": "object" },
						"inputs": { "type": "object" },
						"outputs": { "type": "object" },
						"tasks": {
							"type": "array",
							"items": {
								"$ref": "#/definitions/task",
								"type": "object",
								"required": ["id"]
							},
							"minItems": 1
						}
					}
				}
			},
			"field6": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"allowedSchemes": {
						"type": "array",
						"items": {
							"type": "string",
							"enum": ["https", "http"]
						},
						"minItems": 1
					},
					"allowedPorts": {
						"type": "array",
						"items": {
							"type": "integer",
							"minimum": 1,
							"maximum": 65535
						}
					},
					"allowPrivate": { "type": "boolean" },
					"allowProxy": { "type": "boolean" },
					"customCa": { "$ref": "#/definitions/secret" },
					"connectTimeoutSeconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 120
					},
					"maxResponseBytes": {
						"type": "integer",
						"minimum": 1,
						"maximum": 67108864
					}
				}
			},
			"field7": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"workspaceRoot": {
						"type": "string",
						"minLength": 1
					},
					"writableRoots": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"environmentAllowlist": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"networkAllowlist": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1,
							"pattern": "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"
						}
					},
					"ephemeralHosts": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1,
							"pattern": "^[^\\s/*]+$"
						}
					},
					"processAllowlist": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"secretFileRoots": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"secretProcessAllowlist": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"providers": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"toolsAllow": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"toolsDeny": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"approval": {
						"type": "string",
						"enum": [
							"never",
							"mutations",
							"high_risk",
							"always"
						]
					},
					"nonInteractive": {
						"type": "string",
						"enum": [
							"pause",
							"deny_approval",
							"fail"
						]
					},
					"network": { "$ref": "#/definitions/field6" }
				}
			},
			"field8": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"uses": {
						"type": "string",
						"minLength": 1
					},
					"http": {
						"type": "string",
						"minLength": 1
					},
					"with": { "type": "object" },
					"run": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"shell": {
						"type": "string",
						"enum": ["bash"]
					},
					"env": {
						"type": "object",
						"additionalProperties": { "type": ["string", "object"] },
						"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
					},
					"cwd": {
						"type": "string",
						"minLength": 1
					},
					"notApplied": {
						"type": "object",
						"minProperties": 1
					},
					"within": {
						"type": "number",
						"minimum": 0,
						"maximum": 86400
					}
				}
			},
			"field9": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"uses": {
						"type": "string",
						"minLength": 1
					},
					"http": {
						"type": "string",
						"minLength": 1
					},
					"with": { "type": "object" },
					"run": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"shell": {
						"type": "string",
						"enum": ["bash"]
					},
					"env": {
						"type": "object",
						"additionalProperties": { "type": ["string", "object"] },
						"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
					},
					"cwd": {
						"type": "string",
						"minLength": 1
					},
					"once": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"retry": { "$ref": "#/definitions/retry" },
					"timeoutSeconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 86400
					}
				}
			},
			"field10": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"items": {
						"type": ["array", "string"],
						"items": {}
					},
					"file": {
						"type": "string",
						"minLength": 1,
						"pattern": "\\S"
					},
					"as": {
						"type": "string",
						"minLength": 1,
						"pattern": "^[A-Za-z][A-Za-z0-9_-]*$"
					},
					"key": {
						"type": "string",
						"minLength": 1,
						"pattern": "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"
					},
					"maxItems": {
						"type": "integer",
						"minimum": 1,
						"maximum": 1e4
					}
				}
			},
			"field11": {
				"type": "object",
				"additionalProperties": false,
				"required": ["select", "cases"],
				"properties": {
					"select": {
						"type": "string",
						"minLength": 1
					},
					"cases": {
						"type": "array",
						"items": {
							"type": "object",
							"additionalProperties": false,
							"required": ["equals", "tasks"],
							"properties": {
								"equals": {},
								"tasks": {
									"type": "array",
									"items": {
										"type": "string",
										"minLength": 1
									},
									"minItems": 1
								}
							}
						},
						"minItems": 1
					},
					"default": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					}
				}
			}
		}
	};
	const func2 = Object.prototype.hasOwnProperty;
	const func3 = require_ucs2length$1.require_ucs2length().default;
	const pattern0 = /* @__PURE__ */ new RegExp("^[\\w-]+(?:\\.[\\w-]+)+$", "u");
	const pattern2 = /* @__PURE__ */ new RegExp("^sha256:[0-9a-f]{64}$", "u");
	const pattern1 = /* @__PURE__ */ new RegExp("^[0-9a-fA-F]{40}$", "u");
	function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.version === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "version" },
						message: "must have required property 'version'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				if (data0.source === void 0) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "source" },
						message: "must have required property 'source'"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				for (const key1 in data0) if (!(key1 === "version" || key1 === "source" || key1 === "signature")) {
					const err2 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (data0.version !== void 0) {
					let data1 = data0.version;
					if (typeof data1 === "string") {
						if (func3(data1) < 1) {
							const err3 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/version",
								schemaPath: "#/additionalProperties/properties/version/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					} else {
						const err4 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/version",
							schemaPath: "#/additionalProperties/properties/version/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data0.source !== void 0) {
					let data2 = data0.source;
					if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
						for (const key2 in data2) if (!(key2 === "path" || key2 === "git" || key2 === "rev" || key2 === "url" || key2 === "integrity" || key2 === "manifest")) {
							const err5 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source",
								schemaPath: "#/additionalProperties/properties/source/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key2 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
						if (data2.path !== void 0) {
							let data3 = data2.path;
							if (typeof data3 === "string") {
								if (func3(data3) < 1) {
									const err6 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/path",
										schemaPath: "#/additionalProperties/properties/source/properties/path/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err6];
									else vErrors.push(err6);
									errors++;
								}
							} else {
								const err7 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/path",
									schemaPath: "#/additionalProperties/properties/source/properties/path/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
						}
						if (data2.git !== void 0) {
							let data4 = data2.git;
							if (typeof data4 === "string") {
								if (func3(data4) < 1) {
									const err8 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/git",
										schemaPath: "#/additionalProperties/properties/source/properties/git/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err8];
									else vErrors.push(err8);
									errors++;
								}
							} else {
								const err9 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/git",
									schemaPath: "#/additionalProperties/properties/source/properties/git/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
						if (data2.rev !== void 0) {
							let data5 = data2.rev;
							if (typeof data5 === "string") {
								if (func3(data5) < 1) {
									const err10 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/rev",
										schemaPath: "#/additionalProperties/properties/source/properties/rev/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err10];
									else vErrors.push(err10);
									errors++;
								}
								if (!pattern1.test(data5)) {
									const err11 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/rev",
										schemaPath: "#/additionalProperties/properties/source/properties/rev/pattern",
										keyword: "pattern",
										params: { pattern: "^[0-9a-fA-F]{40}$" },
										message: "must match pattern \"^[0-9a-fA-F]{40}$\""
									};
									if (vErrors === null) vErrors = [err11];
									else vErrors.push(err11);
									errors++;
								}
							} else {
								const err12 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/rev",
									schemaPath: "#/additionalProperties/properties/source/properties/rev/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
							}
						}
						if (data2.url !== void 0) {
							let data6 = data2.url;
							if (typeof data6 === "string") {
								if (func3(data6) < 1) {
									const err13 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/url",
										schemaPath: "#/additionalProperties/properties/source/properties/url/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err13];
									else vErrors.push(err13);
									errors++;
								}
							} else {
								const err14 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/url",
									schemaPath: "#/additionalProperties/properties/source/properties/url/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
						}
						if (data2.integrity !== void 0) {
							let data7 = data2.integrity;
							if (typeof data7 === "string") {
								if (func3(data7) < 1) {
									const err15 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/integrity",
										schemaPath: "#/additionalProperties/properties/source/properties/integrity/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err15];
									else vErrors.push(err15);
									errors++;
								}
								if (!pattern2.test(data7)) {
									const err16 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/integrity",
										schemaPath: "#/additionalProperties/properties/source/properties/integrity/pattern",
										keyword: "pattern",
										params: { pattern: "^sha256:[0-9a-f]{64}$" },
										message: "must match pattern \"^sha256:[0-9a-f]{64}$\""
									};
									if (vErrors === null) vErrors = [err16];
									else vErrors.push(err16);
									errors++;
								}
							} else {
								const err17 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/integrity",
									schemaPath: "#/additionalProperties/properties/source/properties/integrity/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err17];
								else vErrors.push(err17);
								errors++;
							}
						}
						if (data2.manifest !== void 0) {
							let data8 = data2.manifest;
							if (typeof data8 === "string") {
								if (func3(data8) < 1) {
									const err18 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/manifest",
										schemaPath: "#/additionalProperties/properties/source/properties/manifest/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err18];
									else vErrors.push(err18);
									errors++;
								}
							} else {
								const err19 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source/manifest",
									schemaPath: "#/additionalProperties/properties/source/properties/manifest/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
						}
					} else {
						const err20 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/source",
							schemaPath: "#/additionalProperties/properties/source/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				}
				if (data0.signature !== void 0) {
					let data9 = data0.signature;
					if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
						if (data9.bundle === void 0) {
							const err21 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature",
								schemaPath: "#/additionalProperties/properties/signature/required",
								keyword: "required",
								params: { missingProperty: "bundle" },
								message: "must have required property 'bundle'"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
						if (data9.identity === void 0) {
							const err22 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature",
								schemaPath: "#/additionalProperties/properties/signature/required",
								keyword: "required",
								params: { missingProperty: "identity" },
								message: "must have required property 'identity'"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
						if (data9.issuer === void 0) {
							const err23 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature",
								schemaPath: "#/additionalProperties/properties/signature/required",
								keyword: "required",
								params: { missingProperty: "issuer" },
								message: "must have required property 'issuer'"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
						for (const key3 in data9) if (!(key3 === "bundle" || key3 === "identity" || key3 === "issuer")) {
							const err24 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature",
								schemaPath: "#/additionalProperties/properties/signature/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key3 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
						if (data9.bundle !== void 0) {
							let data10 = data9.bundle;
							if (typeof data10 === "string") {
								if (func3(data10) < 1) {
									const err25 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature/bundle",
										schemaPath: "#/additionalProperties/properties/signature/properties/bundle/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err25];
									else vErrors.push(err25);
									errors++;
								}
							} else {
								const err26 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature/bundle",
									schemaPath: "#/additionalProperties/properties/signature/properties/bundle/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err26];
								else vErrors.push(err26);
								errors++;
							}
						}
						if (data9.identity !== void 0) {
							let data11 = data9.identity;
							if (typeof data11 === "string") {
								if (func3(data11) < 1) {
									const err27 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature/identity",
										schemaPath: "#/additionalProperties/properties/signature/properties/identity/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err27];
									else vErrors.push(err27);
									errors++;
								}
							} else {
								const err28 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature/identity",
									schemaPath: "#/additionalProperties/properties/signature/properties/identity/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err28];
								else vErrors.push(err28);
								errors++;
							}
						}
						if (data9.issuer !== void 0) {
							let data12 = data9.issuer;
							if (typeof data12 === "string") {
								if (func3(data12) < 1) {
									const err29 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature/issuer",
										schemaPath: "#/additionalProperties/properties/signature/properties/issuer/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err29];
									else vErrors.push(err29);
									errors++;
								}
							} else {
								const err30 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature/issuer",
									schemaPath: "#/additionalProperties/properties/signature/properties/issuer/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err30];
								else vErrors.push(err30);
								errors++;
							}
						}
					} else {
						const err31 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/signature",
							schemaPath: "#/additionalProperties/properties/signature/type",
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
		validate22.errors = vErrors;
		return errors === 0;
	}
	const schema8 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"additionalProperties": false,
			"required": ["kind"],
			"properties": {
				"kind": {
					"type": "string",
					"minLength": 1
				},
				"description": { "type": "string" },
				"with": { "type": "object" },
				"command": {
					"type": "string",
					"minLength": 1
				},
				"args": {
					"type": "array",
					"items": { "type": "string" }
				},
				"cwd": {
					"type": "string",
					"minLength": 1
				},
				"env": {
					"type": "object",
					"additionalProperties": { "$ref": "#/definitions/secret" },
					"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
				},
				"timeoutSeconds": {
					"type": "integer",
					"minimum": 1,
					"maximum": 86400
				},
				"stdoutLimitBytes": {
					"type": "integer",
					"minimum": 1,
					"maximum": 16777216
				},
				"stderrLimitBytes": {
					"type": "integer",
					"minimum": 1,
					"maximum": 16777216
				},
				"combinedOutputLimitBytes": {
					"type": "integer",
					"minimum": 1,
					"maximum": 16777216
				},
				"isolation": {
					"type": "string",
					"enum": ["process", "container"]
				},
				"container": { "$ref": "#/definitions/field1" },
				"idempotency": {
					"type": "string",
					"enum": [
						"pure",
						"idempotent",
						"keyed",
						"at_most_once",
						"unknown"
					]
				},
				"protocolVersion": {
					"type": "string",
					"enum": ["agentctl.dev/process-extension/v1"]
				},
				"inputSchema": { "type": "object" },
				"outputSchema": { "type": "object" },
				"capabilities": {
					"type": "array",
					"items": {
						"type": "string",
						"minLength": 1
					},
					"uniqueItems": true
				}
			}
		}
	};
	const pattern3 = /* @__PURE__ */ new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
	function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		validate25.errors = null;
		return true;
	}
	const schema10 = {
		"type": "object",
		"additionalProperties": false,
		"required": ["image"],
		"properties": {
			"image": {
				"type": "string",
				"minLength": 1,
				"pattern": "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"
			},
			"runtime": {
				"type": "string",
				"enum": [
					"auto",
					"docker",
					"podman"
				]
			},
			"memoryLimitBytes": {
				"type": "integer",
				"minimum": 16777216,
				"maximum": 0x400000000
			},
			"cpuLimitMillis": {
				"type": "integer",
				"minimum": 1,
				"maximum": 64e3
			},
			"pidsLimit": {
				"type": "integer",
				"minimum": 1,
				"maximum": 4096
			}
		}
	};
	const pattern4 = /* @__PURE__ */ new RegExp("^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$", "u");
	function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.image === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "image" },
					message: "must have required property 'image'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "image" || key0 === "runtime" || key0 === "memoryLimitBytes" || key0 === "cpuLimitMillis" || key0 === "pidsLimit")) {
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
			if (data.image !== void 0) {
				let data0 = data.image;
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/image",
							schemaPath: "#/properties/image/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (!pattern4.test(data0)) {
						const err3 = {
							instancePath: instancePath + "/image",
							schemaPath: "#/properties/image/pattern",
							keyword: "pattern",
							params: { pattern: "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$" },
							message: "must match pattern \"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$\""
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/image",
						schemaPath: "#/properties/image/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.runtime !== void 0) {
				let data1 = data.runtime;
				if (typeof data1 !== "string") {
					const err5 = {
						instancePath: instancePath + "/runtime",
						schemaPath: "#/properties/runtime/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (!(data1 === "auto" || data1 === "docker" || data1 === "podman")) {
					const err6 = {
						instancePath: instancePath + "/runtime",
						schemaPath: "#/properties/runtime/enum",
						keyword: "enum",
						params: { allowedValues: schema10.properties.runtime.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.memoryLimitBytes !== void 0) {
				let data2 = data.memoryLimitBytes;
				if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
					const err7 = {
						instancePath: instancePath + "/memoryLimitBytes",
						schemaPath: "#/properties/memoryLimitBytes/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (typeof data2 == "number" && isFinite(data2)) {
					if (data2 > 0x400000000 || isNaN(data2)) {
						const err8 = {
							instancePath: instancePath + "/memoryLimitBytes",
							schemaPath: "#/properties/memoryLimitBytes/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x400000000
							},
							message: "must be <= 17179869184"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data2 < 16777216 || isNaN(data2)) {
						const err9 = {
							instancePath: instancePath + "/memoryLimitBytes",
							schemaPath: "#/properties/memoryLimitBytes/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 16777216
							},
							message: "must be >= 16777216"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
			}
			if (data.cpuLimitMillis !== void 0) {
				let data3 = data.cpuLimitMillis;
				if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
					const err10 = {
						instancePath: instancePath + "/cpuLimitMillis",
						schemaPath: "#/properties/cpuLimitMillis/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (typeof data3 == "number" && isFinite(data3)) {
					if (data3 > 64e3 || isNaN(data3)) {
						const err11 = {
							instancePath: instancePath + "/cpuLimitMillis",
							schemaPath: "#/properties/cpuLimitMillis/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 64e3
							},
							message: "must be <= 64000"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (data3 < 1 || isNaN(data3)) {
						const err12 = {
							instancePath: instancePath + "/cpuLimitMillis",
							schemaPath: "#/properties/cpuLimitMillis/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
			}
			if (data.pidsLimit !== void 0) {
				let data4 = data.pidsLimit;
				if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
					const err13 = {
						instancePath: instancePath + "/pidsLimit",
						schemaPath: "#/properties/pidsLimit/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 4096 || isNaN(data4)) {
						const err14 = {
							instancePath: instancePath + "/pidsLimit",
							schemaPath: "#/properties/pidsLimit/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 4096
							},
							message: "must be <= 4096"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (data4 < 1 || isNaN(data4)) {
						const err15 = {
							instancePath: instancePath + "/pidsLimit",
							schemaPath: "#/properties/pidsLimit/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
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
		validate27.errors = vErrors;
		return errors === 0;
	}
	const emptyObj0 = Object.create(null);
	function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.kind === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "kind" },
						message: "must have required property 'kind'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				for (const key1 in data0) if (!func2.call(schema8.additionalProperties.properties, key1)) {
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
				if (data0.kind !== void 0) {
					let data1 = data0.kind;
					if (typeof data1 === "string") {
						if (func3(data1) < 1) {
							const err2 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
								schemaPath: "#/additionalProperties/properties/kind/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err2];
							else vErrors.push(err2);
							errors++;
						}
					} else {
						const err3 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
							schemaPath: "#/additionalProperties/properties/kind/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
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
				if (data0.with !== void 0) {
					let data3 = data0.with;
					if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
						const err5 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/with",
							schemaPath: "#/additionalProperties/properties/with/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
				if (data0.command !== void 0) {
					let data4 = data0.command;
					if (typeof data4 === "string") {
						if (func3(data4) < 1) {
							const err6 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/command",
								schemaPath: "#/additionalProperties/properties/command/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
					} else {
						const err7 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/command",
							schemaPath: "#/additionalProperties/properties/command/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.args !== void 0) {
					let data5 = data0.args;
					if (Array.isArray(data5)) {
						const len0 = data5.length;
						for (let i0 = 0; i0 < len0; i0++) if (typeof data5[i0] !== "string") {
							const err8 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/args/" + i0,
								schemaPath: "#/additionalProperties/properties/args/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
					} else {
						const err9 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/args",
							schemaPath: "#/additionalProperties/properties/args/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.cwd !== void 0) {
					let data7 = data0.cwd;
					if (typeof data7 === "string") {
						if (func3(data7) < 1) {
							const err10 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd",
								schemaPath: "#/additionalProperties/properties/cwd/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
					} else {
						const err11 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd",
							schemaPath: "#/additionalProperties/properties/cwd/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data0.env !== void 0) {
					let data8 = data0.env;
					if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
						for (const key2 in data8) {
							const _errs21 = errors;
							if (typeof key2 === "string") {
								if (!pattern3.test(key2)) {
									const err12 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
										schemaPath: "#/additionalProperties/properties/env/propertyNames/pattern",
										keyword: "pattern",
										params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
										message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
										propertyName: key2
									};
									if (vErrors === null) vErrors = [err12];
									else vErrors.push(err12);
									errors++;
								}
							}
							if (!(_errs21 === errors)) {
								const err13 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
									schemaPath: "#/additionalProperties/properties/env/propertyNames",
									keyword: "propertyNames",
									params: { propertyName: key2 },
									message: "property name must be valid"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
						}
						for (const key3 in data8) if (!validate25(data8[key3], {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data8,
							parentDataProperty: key3,
							rootData
						})) {
							vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
							errors = vErrors.length;
						}
					} else {
						const err14 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
							schemaPath: "#/additionalProperties/properties/env/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
				if (data0.timeoutSeconds !== void 0) {
					let data10 = data0.timeoutSeconds;
					if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10) && isFinite(data10))) {
						const err15 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
							schemaPath: "#/additionalProperties/properties/timeoutSeconds/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
					if (typeof data10 == "number" && isFinite(data10)) {
						if (data10 > 86400 || isNaN(data10)) {
							const err16 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 86400
								},
								message: "must be <= 86400"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
						if (data10 < 1 || isNaN(data10)) {
							const err17 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/minimum",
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
				if (data0.stdoutLimitBytes !== void 0) {
					let data11 = data0.stdoutLimitBytes;
					if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
						const err18 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stdoutLimitBytes",
							schemaPath: "#/additionalProperties/properties/stdoutLimitBytes/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					if (typeof data11 == "number" && isFinite(data11)) {
						if (data11 > 16777216 || isNaN(data11)) {
							const err19 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stdoutLimitBytes",
								schemaPath: "#/additionalProperties/properties/stdoutLimitBytes/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 16777216
								},
								message: "must be <= 16777216"
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
						if (data11 < 1 || isNaN(data11)) {
							const err20 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stdoutLimitBytes",
								schemaPath: "#/additionalProperties/properties/stdoutLimitBytes/minimum",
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
				if (data0.stderrLimitBytes !== void 0) {
					let data12 = data0.stderrLimitBytes;
					if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
						const err21 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stderrLimitBytes",
							schemaPath: "#/additionalProperties/properties/stderrLimitBytes/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					if (typeof data12 == "number" && isFinite(data12)) {
						if (data12 > 16777216 || isNaN(data12)) {
							const err22 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stderrLimitBytes",
								schemaPath: "#/additionalProperties/properties/stderrLimitBytes/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 16777216
								},
								message: "must be <= 16777216"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
						if (data12 < 1 || isNaN(data12)) {
							const err23 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stderrLimitBytes",
								schemaPath: "#/additionalProperties/properties/stderrLimitBytes/minimum",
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
				if (data0.combinedOutputLimitBytes !== void 0) {
					let data13 = data0.combinedOutputLimitBytes;
					if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13) && isFinite(data13))) {
						const err24 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/combinedOutputLimitBytes",
							schemaPath: "#/additionalProperties/properties/combinedOutputLimitBytes/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
					if (typeof data13 == "number" && isFinite(data13)) {
						if (data13 > 16777216 || isNaN(data13)) {
							const err25 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/combinedOutputLimitBytes",
								schemaPath: "#/additionalProperties/properties/combinedOutputLimitBytes/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 16777216
								},
								message: "must be <= 16777216"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
						if (data13 < 1 || isNaN(data13)) {
							const err26 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/combinedOutputLimitBytes",
								schemaPath: "#/additionalProperties/properties/combinedOutputLimitBytes/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
					}
				}
				if (data0.isolation !== void 0) {
					let data14 = data0.isolation;
					if (typeof data14 !== "string") {
						const err27 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/isolation",
							schemaPath: "#/additionalProperties/properties/isolation/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
					if (!(data14 === "process" || data14 === "container")) {
						const err28 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/isolation",
							schemaPath: "#/additionalProperties/properties/isolation/enum",
							keyword: "enum",
							params: { allowedValues: schema8.additionalProperties.properties.isolation.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
				}
				if (data0.container !== void 0) {
					if (!validate27(data0.container, {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/container",
						parentData: data0,
						parentDataProperty: "container",
						rootData
					})) {
						vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
						errors = vErrors.length;
					}
				}
				if (data0.idempotency !== void 0) {
					let data16 = data0.idempotency;
					if (typeof data16 !== "string") {
						const err29 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/idempotency",
							schemaPath: "#/additionalProperties/properties/idempotency/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
					if (!(data16 === "pure" || data16 === "idempotent" || data16 === "keyed" || data16 === "at_most_once" || data16 === "unknown")) {
						const err30 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/idempotency",
							schemaPath: "#/additionalProperties/properties/idempotency/enum",
							keyword: "enum",
							params: { allowedValues: schema8.additionalProperties.properties.idempotency.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
				}
				if (data0.protocolVersion !== void 0) {
					let data17 = data0.protocolVersion;
					if (typeof data17 !== "string") {
						const err31 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/protocolVersion",
							schemaPath: "#/additionalProperties/properties/protocolVersion/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
					if (!(data17 === "agentctl.dev/process-extension/v1")) {
						const err32 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/protocolVersion",
							schemaPath: "#/additionalProperties/properties/protocolVersion/enum",
							keyword: "enum",
							params: { allowedValues: schema8.additionalProperties.properties.protocolVersion.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err32];
						else vErrors.push(err32);
						errors++;
					}
				}
				if (data0.inputSchema !== void 0) {
					let data18 = data0.inputSchema;
					if (!(data18 && typeof data18 == "object" && !Array.isArray(data18))) {
						const err33 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputSchema",
							schemaPath: "#/additionalProperties/properties/inputSchema/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
				}
				if (data0.outputSchema !== void 0) {
					let data19 = data0.outputSchema;
					if (!(data19 && typeof data19 == "object" && !Array.isArray(data19))) {
						const err34 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputSchema",
							schemaPath: "#/additionalProperties/properties/outputSchema/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err34];
						else vErrors.push(err34);
						errors++;
					}
				}
				if (data0.capabilities !== void 0) {
					let data20 = data0.capabilities;
					if (Array.isArray(data20)) {
						const len1 = data20.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data21 = data20[i1];
							if (typeof data21 === "string") {
								if (func3(data21) < 1) {
									const err35 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capabilities/" + i1,
										schemaPath: "#/additionalProperties/properties/capabilities/items/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err35];
									else vErrors.push(err35);
									errors++;
								}
							} else {
								const err36 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capabilities/" + i1,
									schemaPath: "#/additionalProperties/properties/capabilities/items/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
						}
						let i2 = data20.length;
						let j0;
						if (i2 > 1) {
							const indices0 = Object.create(emptyObj0);
							for (; i2--;) {
								let item0 = data20[i2];
								if (typeof item0 !== "string") continue;
								if (typeof indices0[item0] == "number") {
									j0 = indices0[item0];
									const err37 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capabilities",
										schemaPath: "#/additionalProperties/properties/capabilities/uniqueItems",
										keyword: "uniqueItems",
										params: {
											i: i2,
											j: j0
										},
										message: "must NOT have duplicate items (items ## " + j0 + " and " + i2 + " are identical)"
									};
									if (vErrors === null) vErrors = [err37];
									else vErrors.push(err37);
									errors++;
									break;
								}
								indices0[item0] = i2;
							}
						}
					} else {
						const err38 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capabilities",
							schemaPath: "#/additionalProperties/properties/capabilities/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
				}
			} else {
				const err39 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err39];
				else vErrors.push(err39);
				errors++;
			}
		}
		else {
			const err40 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err40];
			else vErrors.push(err40);
			errors++;
		}
		validate24.errors = vErrors;
		return errors === 0;
	}
	const schema11 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"additionalProperties": false,
			"required": ["provider", "model"],
			"properties": {
				"provider": {
					"type": "string",
					"minLength": 1
				},
				"model": {
					"type": "string",
					"minLength": 1
				},
				"description": { "type": "string" },
				"instructions": {
					"type": "string",
					"minLength": 1
				},
				"instructionsFile": {
					"type": "string",
					"minLength": 1
				},
				"vars": { "type": "object" },
				"varsFiles": {
					"type": "array",
					"items": {
						"type": "string",
						"minLength": 1
					}
				},
				"tools": {
					"type": "array",
					"items": {
						"type": "string",
						"minLength": 1
					},
					"uniqueItems": true
				},
				"maxTurns": {
					"type": "integer",
					"minimum": 1,
					"maximum": 64
				},
				"maxToolCalls": {
					"type": "integer",
					"minimum": 0,
					"maximum": 256
				},
				"maxOutputTokens": {
					"type": "integer",
					"minimum": 1,
					"maximum": 0x1fffffffffffff
				},
				"timeoutSeconds": {
					"type": "integer",
					"minimum": 1,
					"maximum": 86400
				},
				"retry": { "$ref": "#/definitions/retry" },
				"reasoning": {
					"type": "object",
					"additionalProperties": false,
					"required": ["effort"],
					"properties": {
						"effort": {
							"type": "string",
							"enum": [
								"none",
								"low",
								"medium",
								"high",
								"xhigh",
								"max"
							]
						},
						"mode": {
							"type": "string",
							"enum": ["standard", "pro"]
						}
					}
				},
				"structuredOutput": { "type": ["object", "string"] },
				"usageLimit": {
					"type": "object",
					"additionalProperties": false,
					"required": [],
					"properties": {
						"maxInputTokens": {
							"type": "integer",
							"minimum": 1,
							"maximum": 0x1fffffffffffff
						},
						"maxOutputTokens": {
							"type": "integer",
							"minimum": 1,
							"maximum": 0x1fffffffffffff
						},
						"maxCostUsd": {
							"type": "number",
							"exclusiveMinimum": 0
						}
					}
				},
				"stream": { "type": "boolean" },
				"providerOptions": { "type": "object" }
			}
		}
	};
	function validate31(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "maxAttempts" || key0 === "backoffMs")) {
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
			if (data.maxAttempts !== void 0) {
				let data0 = data.maxAttempts;
				if (!(typeof data0 == "number" && !(data0 % 1) && !isNaN(data0) && isFinite(data0))) {
					const err1 = {
						instancePath: instancePath + "/maxAttempts",
						schemaPath: "#/properties/maxAttempts/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (typeof data0 == "number" && isFinite(data0)) {
					if (data0 > 20 || isNaN(data0)) {
						const err2 = {
							instancePath: instancePath + "/maxAttempts",
							schemaPath: "#/properties/maxAttempts/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 20
							},
							message: "must be <= 20"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (data0 < 1 || isNaN(data0)) {
						const err3 = {
							instancePath: instancePath + "/maxAttempts",
							schemaPath: "#/properties/maxAttempts/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
			}
			if (data.backoffMs !== void 0) {
				let data1 = data.backoffMs;
				if (!(typeof data1 == "number" && !(data1 % 1) && !isNaN(data1) && isFinite(data1))) {
					const err4 = {
						instancePath: instancePath + "/backoffMs",
						schemaPath: "#/properties/backoffMs/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (typeof data1 == "number" && isFinite(data1)) {
					if (data1 > 6e4 || isNaN(data1)) {
						const err5 = {
							instancePath: instancePath + "/backoffMs",
							schemaPath: "#/properties/backoffMs/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 6e4
							},
							message: "must be <= 60000"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data1 < 0 || isNaN(data1)) {
						const err6 = {
							instancePath: instancePath + "/backoffMs",
							schemaPath: "#/properties/backoffMs/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			}
		} else {
			const err7 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		validate31.errors = vErrors;
		return errors === 0;
	}
	function validate30(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.provider === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "provider" },
						message: "must have required property 'provider'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				if (data0.model === void 0) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "model" },
						message: "must have required property 'model'"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				for (const key1 in data0) if (!func2.call(schema11.additionalProperties.properties, key1)) {
					const err2 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (data0.provider !== void 0) {
					let data1 = data0.provider;
					if (typeof data1 === "string") {
						if (func3(data1) < 1) {
							const err3 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/provider",
								schemaPath: "#/additionalProperties/properties/provider/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					} else {
						const err4 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/provider",
							schemaPath: "#/additionalProperties/properties/provider/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data0.model !== void 0) {
					let data2 = data0.model;
					if (typeof data2 === "string") {
						if (func3(data2) < 1) {
							const err5 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/model",
								schemaPath: "#/additionalProperties/properties/model/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
					} else {
						const err6 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/model",
							schemaPath: "#/additionalProperties/properties/model/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
				if (data0.description !== void 0) {
					if (typeof data0.description !== "string") {
						const err7 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
							schemaPath: "#/additionalProperties/properties/description/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.instructions !== void 0) {
					let data4 = data0.instructions;
					if (typeof data4 === "string") {
						if (func3(data4) < 1) {
							const err8 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/instructions",
								schemaPath: "#/additionalProperties/properties/instructions/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
					} else {
						const err9 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/instructions",
							schemaPath: "#/additionalProperties/properties/instructions/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.instructionsFile !== void 0) {
					let data5 = data0.instructionsFile;
					if (typeof data5 === "string") {
						if (func3(data5) < 1) {
							const err10 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/instructionsFile",
								schemaPath: "#/additionalProperties/properties/instructionsFile/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
					} else {
						const err11 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/instructionsFile",
							schemaPath: "#/additionalProperties/properties/instructionsFile/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data0.vars !== void 0) {
					let data6 = data0.vars;
					if (!(data6 && typeof data6 == "object" && !Array.isArray(data6))) {
						const err12 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/vars",
							schemaPath: "#/additionalProperties/properties/vars/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
				if (data0.varsFiles !== void 0) {
					let data7 = data0.varsFiles;
					if (Array.isArray(data7)) {
						const len0 = data7.length;
						for (let i0 = 0; i0 < len0; i0++) {
							let data8 = data7[i0];
							if (typeof data8 === "string") {
								if (func3(data8) < 1) {
									const err13 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/varsFiles/" + i0,
										schemaPath: "#/additionalProperties/properties/varsFiles/items/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err13];
									else vErrors.push(err13);
									errors++;
								}
							} else {
								const err14 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/varsFiles/" + i0,
									schemaPath: "#/additionalProperties/properties/varsFiles/items/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
						}
					} else {
						const err15 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/varsFiles",
							schemaPath: "#/additionalProperties/properties/varsFiles/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
				if (data0.tools !== void 0) {
					let data9 = data0.tools;
					if (Array.isArray(data9)) {
						const len1 = data9.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data10 = data9[i1];
							if (typeof data10 === "string") {
								if (func3(data10) < 1) {
									const err16 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tools/" + i1,
										schemaPath: "#/additionalProperties/properties/tools/items/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err16];
									else vErrors.push(err16);
									errors++;
								}
							} else {
								const err17 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tools/" + i1,
									schemaPath: "#/additionalProperties/properties/tools/items/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err17];
								else vErrors.push(err17);
								errors++;
							}
						}
						let i2 = data9.length;
						let j0;
						if (i2 > 1) {
							const indices0 = Object.create(emptyObj0);
							for (; i2--;) {
								let item0 = data9[i2];
								if (typeof item0 !== "string") continue;
								if (typeof indices0[item0] == "number") {
									j0 = indices0[item0];
									const err18 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tools",
										schemaPath: "#/additionalProperties/properties/tools/uniqueItems",
										keyword: "uniqueItems",
										params: {
											i: i2,
											j: j0
										},
										message: "must NOT have duplicate items (items ## " + j0 + " and " + i2 + " are identical)"
									};
									if (vErrors === null) vErrors = [err18];
									else vErrors.push(err18);
									errors++;
									break;
								}
								indices0[item0] = i2;
							}
						}
					} else {
						const err19 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tools",
							schemaPath: "#/additionalProperties/properties/tools/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
				if (data0.maxTurns !== void 0) {
					let data11 = data0.maxTurns;
					if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
						const err20 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxTurns",
							schemaPath: "#/additionalProperties/properties/maxTurns/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
					if (typeof data11 == "number" && isFinite(data11)) {
						if (data11 > 64 || isNaN(data11)) {
							const err21 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxTurns",
								schemaPath: "#/additionalProperties/properties/maxTurns/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 64
								},
								message: "must be <= 64"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
						if (data11 < 1 || isNaN(data11)) {
							const err22 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxTurns",
								schemaPath: "#/additionalProperties/properties/maxTurns/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
					}
				}
				if (data0.maxToolCalls !== void 0) {
					let data12 = data0.maxToolCalls;
					if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
						const err23 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxToolCalls",
							schemaPath: "#/additionalProperties/properties/maxToolCalls/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
					if (typeof data12 == "number" && isFinite(data12)) {
						if (data12 > 256 || isNaN(data12)) {
							const err24 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxToolCalls",
								schemaPath: "#/additionalProperties/properties/maxToolCalls/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 256
								},
								message: "must be <= 256"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
						if (data12 < 0 || isNaN(data12)) {
							const err25 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxToolCalls",
								schemaPath: "#/additionalProperties/properties/maxToolCalls/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 0
								},
								message: "must be >= 0"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
					}
				}
				if (data0.maxOutputTokens !== void 0) {
					let data13 = data0.maxOutputTokens;
					if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13) && isFinite(data13))) {
						const err26 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxOutputTokens",
							schemaPath: "#/additionalProperties/properties/maxOutputTokens/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					if (typeof data13 == "number" && isFinite(data13)) {
						if (data13 > 0x1fffffffffffff || isNaN(data13)) {
							const err27 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxOutputTokens",
								schemaPath: "#/additionalProperties/properties/maxOutputTokens/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 0x1fffffffffffff
								},
								message: "must be <= 9007199254740991"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
						if (data13 < 1 || isNaN(data13)) {
							const err28 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxOutputTokens",
								schemaPath: "#/additionalProperties/properties/maxOutputTokens/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
					}
				}
				if (data0.timeoutSeconds !== void 0) {
					let data14 = data0.timeoutSeconds;
					if (!(typeof data14 == "number" && !(data14 % 1) && !isNaN(data14) && isFinite(data14))) {
						const err29 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
							schemaPath: "#/additionalProperties/properties/timeoutSeconds/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
					if (typeof data14 == "number" && isFinite(data14)) {
						if (data14 > 86400 || isNaN(data14)) {
							const err30 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 86400
								},
								message: "must be <= 86400"
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
						if (data14 < 1 || isNaN(data14)) {
							const err31 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
					}
				}
				if (data0.retry !== void 0) {
					if (!validate31(data0.retry, {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/retry",
						parentData: data0,
						parentDataProperty: "retry",
						rootData
					})) {
						vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
						errors = vErrors.length;
					}
				}
				if (data0.reasoning !== void 0) {
					let data16 = data0.reasoning;
					if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
						if (data16.effort === void 0) {
							const err32 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning",
								schemaPath: "#/additionalProperties/properties/reasoning/required",
								keyword: "required",
								params: { missingProperty: "effort" },
								message: "must have required property 'effort'"
							};
							if (vErrors === null) vErrors = [err32];
							else vErrors.push(err32);
							errors++;
						}
						for (const key2 in data16) if (!(key2 === "effort" || key2 === "mode")) {
							const err33 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning",
								schemaPath: "#/additionalProperties/properties/reasoning/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key2 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err33];
							else vErrors.push(err33);
							errors++;
						}
						if (data16.effort !== void 0) {
							let data17 = data16.effort;
							if (typeof data17 !== "string") {
								const err34 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning/effort",
									schemaPath: "#/additionalProperties/properties/reasoning/properties/effort/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err34];
								else vErrors.push(err34);
								errors++;
							}
							if (!(data17 === "none" || data17 === "low" || data17 === "medium" || data17 === "high" || data17 === "xhigh" || data17 === "max")) {
								const err35 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning/effort",
									schemaPath: "#/additionalProperties/properties/reasoning/properties/effort/enum",
									keyword: "enum",
									params: { allowedValues: schema11.additionalProperties.properties.reasoning.properties.effort.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
						}
						if (data16.mode !== void 0) {
							let data18 = data16.mode;
							if (typeof data18 !== "string") {
								const err36 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning/mode",
									schemaPath: "#/additionalProperties/properties/reasoning/properties/mode/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
							if (!(data18 === "standard" || data18 === "pro")) {
								const err37 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning/mode",
									schemaPath: "#/additionalProperties/properties/reasoning/properties/mode/enum",
									keyword: "enum",
									params: { allowedValues: schema11.additionalProperties.properties.reasoning.properties.mode.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err37];
								else vErrors.push(err37);
								errors++;
							}
						}
					} else {
						const err38 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning",
							schemaPath: "#/additionalProperties/properties/reasoning/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
				}
				if (data0.structuredOutput !== void 0) {
					let data19 = data0.structuredOutput;
					if (!(data19 && typeof data19 == "object" && !Array.isArray(data19)) && typeof data19 !== "string") {
						const err39 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/structuredOutput",
							schemaPath: "#/additionalProperties/properties/structuredOutput/type",
							keyword: "type",
							params: { type: schema11.additionalProperties.properties.structuredOutput.type },
							message: "must be object,string"
						};
						if (vErrors === null) vErrors = [err39];
						else vErrors.push(err39);
						errors++;
					}
				}
				if (data0.usageLimit !== void 0) {
					let data20 = data0.usageLimit;
					if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
						for (const key3 in data20) if (!(key3 === "maxInputTokens" || key3 === "maxOutputTokens" || key3 === "maxCostUsd")) {
							const err40 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit",
								schemaPath: "#/additionalProperties/properties/usageLimit/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key3 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err40];
							else vErrors.push(err40);
							errors++;
						}
						if (data20.maxInputTokens !== void 0) {
							let data21 = data20.maxInputTokens;
							if (!(typeof data21 == "number" && !(data21 % 1) && !isNaN(data21) && isFinite(data21))) {
								const err41 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxInputTokens",
									schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxInputTokens/type",
									keyword: "type",
									params: { type: "integer" },
									message: "must be integer"
								};
								if (vErrors === null) vErrors = [err41];
								else vErrors.push(err41);
								errors++;
							}
							if (typeof data21 == "number" && isFinite(data21)) {
								if (data21 > 0x1fffffffffffff || isNaN(data21)) {
									const err42 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxInputTokens",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxInputTokens/maximum",
										keyword: "maximum",
										params: {
											comparison: "<=",
											limit: 0x1fffffffffffff
										},
										message: "must be <= 9007199254740991"
									};
									if (vErrors === null) vErrors = [err42];
									else vErrors.push(err42);
									errors++;
								}
								if (data21 < 1 || isNaN(data21)) {
									const err43 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxInputTokens",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxInputTokens/minimum",
										keyword: "minimum",
										params: {
											comparison: ">=",
											limit: 1
										},
										message: "must be >= 1"
									};
									if (vErrors === null) vErrors = [err43];
									else vErrors.push(err43);
									errors++;
								}
							}
						}
						if (data20.maxOutputTokens !== void 0) {
							let data22 = data20.maxOutputTokens;
							if (!(typeof data22 == "number" && !(data22 % 1) && !isNaN(data22) && isFinite(data22))) {
								const err44 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxOutputTokens",
									schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/type",
									keyword: "type",
									params: { type: "integer" },
									message: "must be integer"
								};
								if (vErrors === null) vErrors = [err44];
								else vErrors.push(err44);
								errors++;
							}
							if (typeof data22 == "number" && isFinite(data22)) {
								if (data22 > 0x1fffffffffffff || isNaN(data22)) {
									const err45 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxOutputTokens",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/maximum",
										keyword: "maximum",
										params: {
											comparison: "<=",
											limit: 0x1fffffffffffff
										},
										message: "must be <= 9007199254740991"
									};
									if (vErrors === null) vErrors = [err45];
									else vErrors.push(err45);
									errors++;
								}
								if (data22 < 1 || isNaN(data22)) {
									const err46 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxOutputTokens",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/minimum",
										keyword: "minimum",
										params: {
											comparison: ">=",
											limit: 1
										},
										message: "must be >= 1"
									};
									if (vErrors === null) vErrors = [err46];
									else vErrors.push(err46);
									errors++;
								}
							}
						}
						if (data20.maxCostUsd !== void 0) {
							let data23 = data20.maxCostUsd;
							if (typeof data23 == "number" && isFinite(data23)) {
								if (data23 <= 0 || isNaN(data23)) {
									const err47 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxCostUsd",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxCostUsd/exclusiveMinimum",
										keyword: "exclusiveMinimum",
										params: {
											comparison: ">",
											limit: 0
										},
										message: "must be > 0"
									};
									if (vErrors === null) vErrors = [err47];
									else vErrors.push(err47);
									errors++;
								}
							} else {
								const err48 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxCostUsd",
									schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxCostUsd/type",
									keyword: "type",
									params: { type: "number" },
									message: "must be number"
								};
								if (vErrors === null) vErrors = [err48];
								else vErrors.push(err48);
								errors++;
							}
						}
					} else {
						const err49 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit",
							schemaPath: "#/additionalProperties/properties/usageLimit/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err49];
						else vErrors.push(err49);
						errors++;
					}
				}
				if (data0.stream !== void 0) {
					if (typeof data0.stream !== "boolean") {
						const err50 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stream",
							schemaPath: "#/additionalProperties/properties/stream/type",
							keyword: "type",
							params: { type: "boolean" },
							message: "must be boolean"
						};
						if (vErrors === null) vErrors = [err50];
						else vErrors.push(err50);
						errors++;
					}
				}
				if (data0.providerOptions !== void 0) {
					let data25 = data0.providerOptions;
					if (!(data25 && typeof data25 == "object" && !Array.isArray(data25))) {
						const err51 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/providerOptions",
							schemaPath: "#/additionalProperties/properties/providerOptions/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err51];
						else vErrors.push(err51);
						errors++;
					}
				}
			} else {
				const err52 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err52];
				else vErrors.push(err52);
				errors++;
			}
		}
		else {
			const err53 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err53];
			else vErrors.push(err53);
			errors++;
		}
		validate30.errors = vErrors;
		return errors === 0;
	}
	const schema13 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"additionalProperties": false,
			"required": [
				"kind",
				"description",
				"inputSchema",
				"outputSchema",
				"capability",
				"risk",
				"effectClass",
				"idempotency",
				"retrySafe",
				"timeoutSeconds"
			],
			"properties": {
				"kind": {
					"type": "string",
					"enum": [
						"builtin.echo",
						"builtin.workspace.read",
						"builtin.workspace.write"
					]
				},
				"description": {
					"type": "string",
					"minLength": 1
				},
				"inputSchema": { "type": "object" },
				"outputSchema": { "type": "object" },
				"capability": {
					"type": "string",
					"minLength": 1
				},
				"risk": {
					"type": "string",
					"enum": [
						"low",
						"medium",
						"high",
						"critical"
					]
				},
				"effectClass": {
					"type": "string",
					"enum": [
						"pure",
						"internal_state",
						"observe",
						"workspace_mutate",
						"external_mutate",
						"process_execution",
						"network",
						"model",
						"remote_agent"
					]
				},
				"idempotency": {
					"type": "string",
					"enum": [
						"pure",
						"idempotent",
						"keyed",
						"at_most_once",
						"unknown"
					]
				},
				"retrySafe": { "type": "boolean" },
				"timeoutSeconds": {
					"type": "integer",
					"minimum": 1,
					"maximum": 86400
				},
				"approval": {
					"type": "string",
					"enum": [
						"policy",
						"never",
						"always"
					]
				},
				"secrets": {
					"type": "array",
					"items": {},
					"maxItems": 0
				},
				"network": {
					"type": "array",
					"items": {},
					"maxItems": 0
				}
			}
		},
		"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
	};
	const pattern5 = /* @__PURE__ */ new RegExp("^[A-Za-z][A-Za-z0-9_-]*$", "u");
	function validate34(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) {
				const _errs1 = errors;
				if (typeof key0 === "string") {
					if (!pattern5.test(key0)) {
						const err0 = {
							instancePath,
							schemaPath: "#/propertyNames/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z][A-Za-z0-9_-]*$" },
							message: "must match pattern \"^[A-Za-z][A-Za-z0-9_-]*$\"",
							propertyName: key0
						};
						if (vErrors === null) vErrors = [err0];
						else vErrors.push(err0);
						errors++;
					}
				}
				if (!(_errs1 === errors)) {
					const err1 = {
						instancePath,
						schemaPath: "#/propertyNames",
						keyword: "propertyNames",
						params: { propertyName: key0 },
						message: "property name must be valid"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			for (const key1 in data) {
				let data0 = data[key1];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					if (data0.kind === void 0) {
						const err2 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "kind" },
							message: "must have required property 'kind'"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (data0.description === void 0) {
						const err3 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "description" },
							message: "must have required property 'description'"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					if (data0.inputSchema === void 0) {
						const err4 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "inputSchema" },
							message: "must have required property 'inputSchema'"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					if (data0.outputSchema === void 0) {
						const err5 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "outputSchema" },
							message: "must have required property 'outputSchema'"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data0.capability === void 0) {
						const err6 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "capability" },
							message: "must have required property 'capability'"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (data0.risk === void 0) {
						const err7 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "risk" },
							message: "must have required property 'risk'"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					if (data0.effectClass === void 0) {
						const err8 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "effectClass" },
							message: "must have required property 'effectClass'"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data0.idempotency === void 0) {
						const err9 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "idempotency" },
							message: "must have required property 'idempotency'"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					if (data0.retrySafe === void 0) {
						const err10 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "retrySafe" },
							message: "must have required property 'retrySafe'"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
					if (data0.timeoutSeconds === void 0) {
						const err11 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "timeoutSeconds" },
							message: "must have required property 'timeoutSeconds'"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					for (const key2 in data0) if (!func2.call(schema13.additionalProperties.properties, key2)) {
						const err12 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data0.kind !== void 0) {
						let data1 = data0.kind;
						if (typeof data1 !== "string") {
							const err13 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
								schemaPath: "#/additionalProperties/properties/kind/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
						if (!(data1 === "builtin.echo" || data1 === "builtin.workspace.read" || data1 === "builtin.workspace.write")) {
							const err14 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
								schemaPath: "#/additionalProperties/properties/kind/enum",
								keyword: "enum",
								params: { allowedValues: schema13.additionalProperties.properties.kind.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
					if (data0.description !== void 0) {
						let data2 = data0.description;
						if (typeof data2 === "string") {
							if (func3(data2) < 1) {
								const err15 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
									schemaPath: "#/additionalProperties/properties/description/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
						} else {
							const err16 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
								schemaPath: "#/additionalProperties/properties/description/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
					}
					if (data0.inputSchema !== void 0) {
						let data3 = data0.inputSchema;
						if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
							const err17 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputSchema",
								schemaPath: "#/additionalProperties/properties/inputSchema/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
					}
					if (data0.outputSchema !== void 0) {
						let data4 = data0.outputSchema;
						if (!(data4 && typeof data4 == "object" && !Array.isArray(data4))) {
							const err18 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputSchema",
								schemaPath: "#/additionalProperties/properties/outputSchema/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
					if (data0.capability !== void 0) {
						let data5 = data0.capability;
						if (typeof data5 === "string") {
							if (func3(data5) < 1) {
								const err19 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/capability",
									schemaPath: "#/additionalProperties/properties/capability/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
						} else {
							const err20 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/capability",
								schemaPath: "#/additionalProperties/properties/capability/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err20];
							else vErrors.push(err20);
							errors++;
						}
					}
					if (data0.risk !== void 0) {
						let data6 = data0.risk;
						if (typeof data6 !== "string") {
							const err21 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/risk",
								schemaPath: "#/additionalProperties/properties/risk/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
						if (!(data6 === "low" || data6 === "medium" || data6 === "high" || data6 === "critical")) {
							const err22 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/risk",
								schemaPath: "#/additionalProperties/properties/risk/enum",
								keyword: "enum",
								params: { allowedValues: schema13.additionalProperties.properties.risk.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
					}
					if (data0.effectClass !== void 0) {
						let data7 = data0.effectClass;
						if (typeof data7 !== "string") {
							const err23 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/effectClass",
								schemaPath: "#/additionalProperties/properties/effectClass/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
						if (!(data7 === "pure" || data7 === "internal_state" || data7 === "observe" || data7 === "workspace_mutate" || data7 === "external_mutate" || data7 === "process_execution" || data7 === "network" || data7 === "model" || data7 === "remote_agent")) {
							const err24 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/effectClass",
								schemaPath: "#/additionalProperties/properties/effectClass/enum",
								keyword: "enum",
								params: { allowedValues: schema13.additionalProperties.properties.effectClass.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
					}
					if (data0.idempotency !== void 0) {
						let data8 = data0.idempotency;
						if (typeof data8 !== "string") {
							const err25 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/idempotency",
								schemaPath: "#/additionalProperties/properties/idempotency/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
						if (!(data8 === "pure" || data8 === "idempotent" || data8 === "keyed" || data8 === "at_most_once" || data8 === "unknown")) {
							const err26 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/idempotency",
								schemaPath: "#/additionalProperties/properties/idempotency/enum",
								keyword: "enum",
								params: { allowedValues: schema13.additionalProperties.properties.idempotency.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
					}
					if (data0.retrySafe !== void 0) {
						if (typeof data0.retrySafe !== "boolean") {
							const err27 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/retrySafe",
								schemaPath: "#/additionalProperties/properties/retrySafe/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
					}
					if (data0.timeoutSeconds !== void 0) {
						let data10 = data0.timeoutSeconds;
						if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10) && isFinite(data10))) {
							const err28 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
						if (typeof data10 == "number" && isFinite(data10)) {
							if (data10 > 86400 || isNaN(data10)) {
								const err29 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
									schemaPath: "#/additionalProperties/properties/timeoutSeconds/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 86400
									},
									message: "must be <= 86400"
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
							if (data10 < 1 || isNaN(data10)) {
								const err30 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
									schemaPath: "#/additionalProperties/properties/timeoutSeconds/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err30];
								else vErrors.push(err30);
								errors++;
							}
						}
					}
					if (data0.approval !== void 0) {
						let data11 = data0.approval;
						if (typeof data11 !== "string") {
							const err31 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/approval",
								schemaPath: "#/additionalProperties/properties/approval/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
						if (!(data11 === "policy" || data11 === "never" || data11 === "always")) {
							const err32 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/approval",
								schemaPath: "#/additionalProperties/properties/approval/enum",
								keyword: "enum",
								params: { allowedValues: schema13.additionalProperties.properties.approval.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err32];
							else vErrors.push(err32);
							errors++;
						}
					}
					if (data0.secrets !== void 0) {
						let data12 = data0.secrets;
						if (Array.isArray(data12)) {
							if (data12.length > 0) {
								const err33 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/secrets",
									schemaPath: "#/additionalProperties/properties/secrets/maxItems",
									keyword: "maxItems",
									params: { limit: 0 },
									message: "must NOT have more than 0 items"
								};
								if (vErrors === null) vErrors = [err33];
								else vErrors.push(err33);
								errors++;
							}
						} else {
							const err34 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/secrets",
								schemaPath: "#/additionalProperties/properties/secrets/type",
								keyword: "type",
								params: { type: "array" },
								message: "must be array"
							};
							if (vErrors === null) vErrors = [err34];
							else vErrors.push(err34);
							errors++;
						}
					}
					if (data0.network !== void 0) {
						let data13 = data0.network;
						if (Array.isArray(data13)) {
							if (data13.length > 0) {
								const err35 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/network",
									schemaPath: "#/additionalProperties/properties/network/maxItems",
									keyword: "maxItems",
									params: { limit: 0 },
									message: "must NOT have more than 0 items"
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
						} else {
							const err36 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/network",
								schemaPath: "#/additionalProperties/properties/network/type",
								keyword: "type",
								params: { type: "array" },
								message: "must be array"
							};
							if (vErrors === null) vErrors = [err36];
							else vErrors.push(err36);
							errors++;
						}
					}
				} else {
					const err37 = {
						instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
			}
		} else {
			const err38 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err38];
			else vErrors.push(err38);
			errors++;
		}
		validate34.errors = vErrors;
		return errors === 0;
	}
	const pattern6 = /* @__PURE__ */ new RegExp("^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$", "u");
	const schema15 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"id": {
				"type": "string",
				"minLength": 1,
				"pattern": "^[A-Za-z][A-Za-z0-9_-]*$"
			},
			"name": {
				"type": "string",
				"minLength": 1,
				"pattern": "\\S"
			},
			"tags": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"needs": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"uses": {
				"type": "string",
				"minLength": 1
			},
			"http": {
				"type": "string",
				"minLength": 1
			},
			"with": { "type": "object" },
			"run": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"shell": {
				"type": "string",
				"enum": ["bash"]
			},
			"env": {
				"type": "object",
				"additionalProperties": { "type": ["string", "object"] },
				"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
			},
			"cwd": {
				"type": "string",
				"minLength": 1
			},
			"once": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"retry": { "$ref": "#/definitions/retry" },
			"timeoutSeconds": {
				"type": "integer",
				"minimum": 1,
				"maximum": 86400
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 86400
			},
			"when": {
				"type": "string",
				"minLength": 1
			},
			"vars": { "type": "object" },
			"varsFiles": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"failure": {
				"type": "string",
				"enum": [
					"stop",
					"continue",
					"warn"
				]
			},
			"always": { "type": "boolean" },
			"teardown": { "type": "boolean" },
			"precondition": { "type": "boolean" },
			"approval": {
				"type": "string",
				"enum": ["always"]
			},
			"scope": {
				"type": "string",
				"enum": ["runner", "external"]
			},
			"idempotency": {
				"type": "string",
				"enum": ["idempotent", "keyed"]
			},
			"reads": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"produces": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				},
				"minItems": 1
			},
			"secrets": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1,
					"pattern": "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"
				}
			},
			"expect": {},
			"outputSchema": { "type": "object" },
			"memoryWrites": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				},
				"uniqueItems": true,
				"minItems": 1
			},
			"reconcile": { "$ref": "#/definitions/field8" },
			"compensate": { "$ref": "#/definitions/field9" },
			"foreach": { "$ref": "#/definitions/field10" },
			"matrix": {
				"type": "object",
				"additionalProperties": false,
				"required": ["axes"],
				"properties": {
					"axes": {
						"type": "object",
						"additionalProperties": {
							"type": "array",
							"items": {}
						},
						"minProperties": 1,
						"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
					},
					"maxItems": {
						"type": "integer",
						"minimum": 1,
						"maximum": 1e4
					}
				}
			},
			"loop": {
				"type": "object",
				"additionalProperties": false,
				"required": ["maxIterations", "while"],
				"properties": {
					"maxIterations": {
						"type": "integer",
						"minimum": 1,
						"maximum": 64
					},
					"while": {
						"type": "string",
						"minLength": 1
					},
					"initial": {}
				}
			},
			"route": { "$ref": "#/definitions/field11" }
		}
	};
	const pattern8 = /* @__PURE__ */ new RegExp("\\S", "u");
	const pattern10 = /* @__PURE__ */ new RegExp("^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$", "u");
	const schema16 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"uses": {
				"type": "string",
				"minLength": 1
			},
			"http": {
				"type": "string",
				"minLength": 1
			},
			"with": { "type": "object" },
			"run": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"shell": {
				"type": "string",
				"enum": ["bash"]
			},
			"env": {
				"type": "object",
				"additionalProperties": { "type": ["string", "object"] },
				"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
			},
			"cwd": {
				"type": "string",
				"minLength": 1
			},
			"notApplied": {
				"type": "object",
				"minProperties": 1
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 86400
			}
		}
	};
	function validate39(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func2.call(schema16.properties, key0)) {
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
			if (data.uses !== void 0) {
				let data0 = data.uses;
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/uses",
							schemaPath: "#/properties/uses/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/uses",
						schemaPath: "#/properties/uses/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.http !== void 0) {
				let data1 = data.http;
				if (typeof data1 === "string") {
					if (func3(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/http",
							schemaPath: "#/properties/http/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/http",
						schemaPath: "#/properties/http/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.with !== void 0) {
				let data2 = data.with;
				if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
					const err5 = {
						instancePath: instancePath + "/with",
						schemaPath: "#/properties/with/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.run !== void 0) {
				let data3 = data.run;
				if (typeof data3 !== "string" && !Array.isArray(data3)) {
					const err6 = {
						instancePath: instancePath + "/run",
						schemaPath: "#/properties/run/type",
						keyword: "type",
						params: { type: schema16.properties.run.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (Array.isArray(data3)) {
					if (data3.length < 1) {
						const err7 = {
							instancePath: instancePath + "/run",
							schemaPath: "#/properties/run/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					const len0 = data3.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data3[i0] !== "string") {
						const err8 = {
							instancePath: instancePath + "/run/" + i0,
							schemaPath: "#/properties/run/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
			}
			if (data.shell !== void 0) {
				let data5 = data.shell;
				if (typeof data5 !== "string") {
					const err9 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
				if (!(data5 === "bash")) {
					const err10 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/enum",
						keyword: "enum",
						params: { allowedValues: schema16.properties.shell.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.env !== void 0) {
				let data6 = data.env;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
					for (const key1 in data6) {
						const _errs16 = errors;
						if (typeof key1 === "string") {
							if (!pattern3.test(key1)) {
								const err11 = {
									instancePath: instancePath + "/env",
									schemaPath: "#/properties/env/propertyNames/pattern",
									keyword: "pattern",
									params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
									message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
									propertyName: key1
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						}
						if (!(_errs16 === errors)) {
							const err12 = {
								instancePath: instancePath + "/env",
								schemaPath: "#/properties/env/propertyNames",
								keyword: "propertyNames",
								params: { propertyName: key1 },
								message: "property name must be valid"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					for (const key2 in data6) {
						let data7 = data6[key2];
						if (typeof data7 !== "string" && !(data7 && typeof data7 == "object" && !Array.isArray(data7))) {
							const err13 = {
								instancePath: instancePath + "/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/env/additionalProperties/type",
								keyword: "type",
								params: { type: schema16.properties.env.additionalProperties.type },
								message: "must be string,object"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.cwd !== void 0) {
				let data8 = data.cwd;
				if (typeof data8 === "string") {
					if (func3(data8) < 1) {
						const err15 = {
							instancePath: instancePath + "/cwd",
							schemaPath: "#/properties/cwd/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/cwd",
						schemaPath: "#/properties/cwd/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.notApplied !== void 0) {
				let data9 = data.notApplied;
				if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
					if (Object.keys(data9).length < 1) {
						const err17 = {
							instancePath: instancePath + "/notApplied",
							schemaPath: "#/properties/notApplied/minProperties",
							keyword: "minProperties",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 properties"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				} else {
					const err18 = {
						instancePath: instancePath + "/notApplied",
						schemaPath: "#/properties/notApplied/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data10 = data.within;
				if (typeof data10 == "number" && isFinite(data10)) {
					if (data10 > 86400 || isNaN(data10)) {
						const err19 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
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
					if (data10 < 0 || isNaN(data10)) {
						const err20 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				} else {
					const err21 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
		} else {
			const err22 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err22];
			else vErrors.push(err22);
			errors++;
		}
		validate39.errors = vErrors;
		return errors === 0;
	}
	const schema17 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"uses": {
				"type": "string",
				"minLength": 1
			},
			"http": {
				"type": "string",
				"minLength": 1
			},
			"with": { "type": "object" },
			"run": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"shell": {
				"type": "string",
				"enum": ["bash"]
			},
			"env": {
				"type": "object",
				"additionalProperties": { "type": ["string", "object"] },
				"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
			},
			"cwd": {
				"type": "string",
				"minLength": 1
			},
			"once": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"retry": { "$ref": "#/definitions/retry" },
			"timeoutSeconds": {
				"type": "integer",
				"minimum": 1,
				"maximum": 86400
			}
		}
	};
	function validate41(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func2.call(schema17.properties, key0)) {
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
			if (data.uses !== void 0) {
				let data0 = data.uses;
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/uses",
							schemaPath: "#/properties/uses/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/uses",
						schemaPath: "#/properties/uses/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.http !== void 0) {
				let data1 = data.http;
				if (typeof data1 === "string") {
					if (func3(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/http",
							schemaPath: "#/properties/http/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/http",
						schemaPath: "#/properties/http/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.with !== void 0) {
				let data2 = data.with;
				if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
					const err5 = {
						instancePath: instancePath + "/with",
						schemaPath: "#/properties/with/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.run !== void 0) {
				let data3 = data.run;
				if (typeof data3 !== "string" && !Array.isArray(data3)) {
					const err6 = {
						instancePath: instancePath + "/run",
						schemaPath: "#/properties/run/type",
						keyword: "type",
						params: { type: schema17.properties.run.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (Array.isArray(data3)) {
					if (data3.length < 1) {
						const err7 = {
							instancePath: instancePath + "/run",
							schemaPath: "#/properties/run/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					const len0 = data3.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data3[i0] !== "string") {
						const err8 = {
							instancePath: instancePath + "/run/" + i0,
							schemaPath: "#/properties/run/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
			}
			if (data.shell !== void 0) {
				let data5 = data.shell;
				if (typeof data5 !== "string") {
					const err9 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
				if (!(data5 === "bash")) {
					const err10 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/enum",
						keyword: "enum",
						params: { allowedValues: schema17.properties.shell.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.env !== void 0) {
				let data6 = data.env;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
					for (const key1 in data6) {
						const _errs16 = errors;
						if (typeof key1 === "string") {
							if (!pattern3.test(key1)) {
								const err11 = {
									instancePath: instancePath + "/env",
									schemaPath: "#/properties/env/propertyNames/pattern",
									keyword: "pattern",
									params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
									message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
									propertyName: key1
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						}
						if (!(_errs16 === errors)) {
							const err12 = {
								instancePath: instancePath + "/env",
								schemaPath: "#/properties/env/propertyNames",
								keyword: "propertyNames",
								params: { propertyName: key1 },
								message: "property name must be valid"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					for (const key2 in data6) {
						let data7 = data6[key2];
						if (typeof data7 !== "string" && !(data7 && typeof data7 == "object" && !Array.isArray(data7))) {
							const err13 = {
								instancePath: instancePath + "/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/env/additionalProperties/type",
								keyword: "type",
								params: { type: schema17.properties.env.additionalProperties.type },
								message: "must be string,object"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.cwd !== void 0) {
				let data8 = data.cwd;
				if (typeof data8 === "string") {
					if (func3(data8) < 1) {
						const err15 = {
							instancePath: instancePath + "/cwd",
							schemaPath: "#/properties/cwd/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/cwd",
						schemaPath: "#/properties/cwd/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.once !== void 0) {
				let data9 = data.once;
				if (typeof data9 !== "string" && !Array.isArray(data9)) {
					const err17 = {
						instancePath: instancePath + "/once",
						schemaPath: "#/properties/once/type",
						keyword: "type",
						params: { type: schema17.properties.once.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (Array.isArray(data9)) {
					if (data9.length < 1) {
						const err18 = {
							instancePath: instancePath + "/once",
							schemaPath: "#/properties/once/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					const len1 = data9.length;
					for (let i1 = 0; i1 < len1; i1++) if (typeof data9[i1] !== "string") {
						const err19 = {
							instancePath: instancePath + "/once/" + i1,
							schemaPath: "#/properties/once/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
			}
			if (data.retry !== void 0) {
				if (!validate31(data.retry, {
					instancePath: instancePath + "/retry",
					parentData: data,
					parentDataProperty: "retry",
					rootData
				})) {
					vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
					errors = vErrors.length;
				}
			}
			if (data.timeoutSeconds !== void 0) {
				let data12 = data.timeoutSeconds;
				if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
					const err20 = {
						instancePath: instancePath + "/timeoutSeconds",
						schemaPath: "#/properties/timeoutSeconds/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
				if (typeof data12 == "number" && isFinite(data12)) {
					if (data12 > 86400 || isNaN(data12)) {
						const err21 = {
							instancePath: instancePath + "/timeoutSeconds",
							schemaPath: "#/properties/timeoutSeconds/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 86400
							},
							message: "must be <= 86400"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					if (data12 < 1 || isNaN(data12)) {
						const err22 = {
							instancePath: instancePath + "/timeoutSeconds",
							schemaPath: "#/properties/timeoutSeconds/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				}
			}
		} else {
			const err23 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err23];
			else vErrors.push(err23);
			errors++;
		}
		validate41.errors = vErrors;
		return errors === 0;
	}
	const schema18 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"items": {
				"type": ["array", "string"],
				"items": {}
			},
			"file": {
				"type": "string",
				"minLength": 1,
				"pattern": "\\S"
			},
			"as": {
				"type": "string",
				"minLength": 1,
				"pattern": "^[A-Za-z][A-Za-z0-9_-]*$"
			},
			"key": {
				"type": "string",
				"minLength": 1,
				"pattern": "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"
			},
			"maxItems": {
				"type": "integer",
				"minimum": 1,
				"maximum": 1e4
			}
		}
	};
	function validate44(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "items" || key0 === "file" || key0 === "as" || key0 === "key" || key0 === "maxItems")) {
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
			if (data.items !== void 0) {
				let data0 = data.items;
				if (!Array.isArray(data0) && typeof data0 !== "string") {
					const err1 = {
						instancePath: instancePath + "/items",
						schemaPath: "#/properties/items/type",
						keyword: "type",
						params: { type: schema18.properties.items.type },
						message: "must be array,string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.file !== void 0) {
				let data1 = data.file;
				if (typeof data1 === "string") {
					if (func3(data1) < 1) {
						const err2 = {
							instancePath: instancePath + "/file",
							schemaPath: "#/properties/file/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (!pattern8.test(data1)) {
						const err3 = {
							instancePath: instancePath + "/file",
							schemaPath: "#/properties/file/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							message: "must match pattern \"\\S\""
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/file",
						schemaPath: "#/properties/file/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.as !== void 0) {
				let data2 = data.as;
				if (typeof data2 === "string") {
					if (func3(data2) < 1) {
						const err5 = {
							instancePath: instancePath + "/as",
							schemaPath: "#/properties/as/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (!pattern5.test(data2)) {
						const err6 = {
							instancePath: instancePath + "/as",
							schemaPath: "#/properties/as/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z][A-Za-z0-9_-]*$" },
							message: "must match pattern \"^[A-Za-z][A-Za-z0-9_-]*$\""
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/as",
						schemaPath: "#/properties/as/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.key !== void 0) {
				let data3 = data.key;
				if (typeof data3 === "string") {
					if (func3(data3) < 1) {
						const err8 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (!pattern10.test(data3)) {
						const err9 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/pattern",
							keyword: "pattern",
							params: { pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$" },
							message: "must match pattern \"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$\""
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/key",
						schemaPath: "#/properties/key/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data4 = data.maxItems;
				if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
					const err11 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "#/properties/maxItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 1e4 || isNaN(data4)) {
						const err12 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/properties/maxItems/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 1e4
							},
							message: "must be <= 10000"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data4 < 1 || isNaN(data4)) {
						const err13 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/properties/maxItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				}
			}
		} else {
			const err14 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err14];
			else vErrors.push(err14);
			errors++;
		}
		validate44.errors = vErrors;
		return errors === 0;
	}
	function validate46(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.select === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "select" },
					message: "must have required property 'select'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.cases === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "cases" },
					message: "must have required property 'cases'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "select" || key0 === "cases" || key0 === "default")) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.select !== void 0) {
				let data0 = data.select;
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/select",
							schemaPath: "#/properties/select/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/select",
						schemaPath: "#/properties/select/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.cases !== void 0) {
				let data1 = data.cases;
				if (Array.isArray(data1)) {
					if (data1.length < 1) {
						const err5 = {
							instancePath: instancePath + "/cases",
							schemaPath: "#/properties/cases/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					const len0 = data1.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data2 = data1[i0];
						if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
							if (data2.equals === void 0) {
								const err6 = {
									instancePath: instancePath + "/cases/" + i0,
									schemaPath: "#/properties/cases/items/required",
									keyword: "required",
									params: { missingProperty: "equals" },
									message: "must have required property 'equals'"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
							if (data2.tasks === void 0) {
								const err7 = {
									instancePath: instancePath + "/cases/" + i0,
									schemaPath: "#/properties/cases/items/required",
									keyword: "required",
									params: { missingProperty: "tasks" },
									message: "must have required property 'tasks'"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
							for (const key1 in data2) if (!(key1 === "equals" || key1 === "tasks")) {
								const err8 = {
									instancePath: instancePath + "/cases/" + i0,
									schemaPath: "#/properties/cases/items/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key1 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
							if (data2.tasks !== void 0) {
								let data3 = data2.tasks;
								if (Array.isArray(data3)) {
									if (data3.length < 1) {
										const err9 = {
											instancePath: instancePath + "/cases/" + i0 + "/tasks",
											schemaPath: "#/properties/cases/items/properties/tasks/minItems",
											keyword: "minItems",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 items"
										};
										if (vErrors === null) vErrors = [err9];
										else vErrors.push(err9);
										errors++;
									}
									const len1 = data3.length;
									for (let i1 = 0; i1 < len1; i1++) {
										let data4 = data3[i1];
										if (typeof data4 === "string") {
											if (func3(data4) < 1) {
												const err10 = {
													instancePath: instancePath + "/cases/" + i0 + "/tasks/" + i1,
													schemaPath: "#/properties/cases/items/properties/tasks/items/minLength",
													keyword: "minLength",
													params: { limit: 1 },
													message: "must NOT have fewer than 1 characters"
												};
												if (vErrors === null) vErrors = [err10];
												else vErrors.push(err10);
												errors++;
											}
										} else {
											const err11 = {
												instancePath: instancePath + "/cases/" + i0 + "/tasks/" + i1,
												schemaPath: "#/properties/cases/items/properties/tasks/items/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string"
											};
											if (vErrors === null) vErrors = [err11];
											else vErrors.push(err11);
											errors++;
										}
									}
								} else {
									const err12 = {
										instancePath: instancePath + "/cases/" + i0 + "/tasks",
										schemaPath: "#/properties/cases/items/properties/tasks/type",
										keyword: "type",
										params: { type: "array" },
										message: "must be array"
									};
									if (vErrors === null) vErrors = [err12];
									else vErrors.push(err12);
									errors++;
								}
							}
						} else {
							const err13 = {
								instancePath: instancePath + "/cases/" + i0,
								schemaPath: "#/properties/cases/items/type",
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
						instancePath: instancePath + "/cases",
						schemaPath: "#/properties/cases/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.default !== void 0) {
				let data5 = data.default;
				if (Array.isArray(data5)) {
					const len2 = data5.length;
					for (let i2 = 0; i2 < len2; i2++) {
						let data6 = data5[i2];
						if (typeof data6 === "string") {
							if (func3(data6) < 1) {
								const err15 = {
									instancePath: instancePath + "/default/" + i2,
									schemaPath: "#/properties/default/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
						} else {
							const err16 = {
								instancePath: instancePath + "/default/" + i2,
								schemaPath: "#/properties/default/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
					}
				} else {
					const err17 = {
						instancePath: instancePath + "/default",
						schemaPath: "#/properties/default/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
		} else {
			const err18 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err18];
			else vErrors.push(err18);
			errors++;
		}
		validate46.errors = vErrors;
		return errors === 0;
	}
	function validate37(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func2.call(schema15.properties, key0)) {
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
			if (data.id !== void 0) {
				let data0 = data.id;
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/id",
							schemaPath: "#/properties/id/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					if (!pattern5.test(data0)) {
						const err2 = {
							instancePath: instancePath + "/id",
							schemaPath: "#/properties/id/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z][A-Za-z0-9_-]*$" },
							message: "must match pattern \"^[A-Za-z][A-Za-z0-9_-]*$\""
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/id",
						schemaPath: "#/properties/id/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.name !== void 0) {
				let data1 = data.name;
				if (typeof data1 === "string") {
					if (func3(data1) < 1) {
						const err4 = {
							instancePath: instancePath + "/name",
							schemaPath: "#/properties/name/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					if (!pattern8.test(data1)) {
						const err5 = {
							instancePath: instancePath + "/name",
							schemaPath: "#/properties/name/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							message: "must match pattern \"\\S\""
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.tags !== void 0) {
				let data2 = data.tags;
				if (Array.isArray(data2)) {
					const len0 = data2.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data3 = data2[i0];
						if (typeof data3 === "string") {
							if (func3(data3) < 1) {
								const err7 = {
									instancePath: instancePath + "/tags/" + i0,
									schemaPath: "#/properties/tags/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
						} else {
							const err8 = {
								instancePath: instancePath + "/tags/" + i0,
								schemaPath: "#/properties/tags/items/type",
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
						instancePath: instancePath + "/tags",
						schemaPath: "#/properties/tags/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.needs !== void 0) {
				let data4 = data.needs;
				if (Array.isArray(data4)) {
					const len1 = data4.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data5 = data4[i1];
						if (typeof data5 === "string") {
							if (func3(data5) < 1) {
								const err10 = {
									instancePath: instancePath + "/needs/" + i1,
									schemaPath: "#/properties/needs/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
						} else {
							const err11 = {
								instancePath: instancePath + "/needs/" + i1,
								schemaPath: "#/properties/needs/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/needs",
						schemaPath: "#/properties/needs/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.uses !== void 0) {
				let data6 = data.uses;
				if (typeof data6 === "string") {
					if (func3(data6) < 1) {
						const err13 = {
							instancePath: instancePath + "/uses",
							schemaPath: "#/properties/uses/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/uses",
						schemaPath: "#/properties/uses/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.http !== void 0) {
				let data7 = data.http;
				if (typeof data7 === "string") {
					if (func3(data7) < 1) {
						const err15 = {
							instancePath: instancePath + "/http",
							schemaPath: "#/properties/http/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/http",
						schemaPath: "#/properties/http/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.with !== void 0) {
				let data8 = data.with;
				if (!(data8 && typeof data8 == "object" && !Array.isArray(data8))) {
					const err17 = {
						instancePath: instancePath + "/with",
						schemaPath: "#/properties/with/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.run !== void 0) {
				let data9 = data.run;
				if (typeof data9 !== "string" && !Array.isArray(data9)) {
					const err18 = {
						instancePath: instancePath + "/run",
						schemaPath: "#/properties/run/type",
						keyword: "type",
						params: { type: schema15.properties.run.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
				if (Array.isArray(data9)) {
					if (data9.length < 1) {
						const err19 = {
							instancePath: instancePath + "/run",
							schemaPath: "#/properties/run/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
					const len2 = data9.length;
					for (let i2 = 0; i2 < len2; i2++) if (typeof data9[i2] !== "string") {
						const err20 = {
							instancePath: instancePath + "/run/" + i2,
							schemaPath: "#/properties/run/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				}
			}
			if (data.shell !== void 0) {
				let data11 = data.shell;
				if (typeof data11 !== "string") {
					const err21 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
				if (!(data11 === "bash")) {
					const err22 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/enum",
						keyword: "enum",
						params: { allowedValues: schema15.properties.shell.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.env !== void 0) {
				let data12 = data.env;
				if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
					for (const key1 in data12) {
						const _errs28 = errors;
						if (typeof key1 === "string") {
							if (!pattern3.test(key1)) {
								const err23 = {
									instancePath: instancePath + "/env",
									schemaPath: "#/properties/env/propertyNames/pattern",
									keyword: "pattern",
									params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
									message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
									propertyName: key1
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
						if (!(_errs28 === errors)) {
							const err24 = {
								instancePath: instancePath + "/env",
								schemaPath: "#/properties/env/propertyNames",
								keyword: "propertyNames",
								params: { propertyName: key1 },
								message: "property name must be valid"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
					}
					for (const key2 in data12) {
						let data13 = data12[key2];
						if (typeof data13 !== "string" && !(data13 && typeof data13 == "object" && !Array.isArray(data13))) {
							const err25 = {
								instancePath: instancePath + "/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/env/additionalProperties/type",
								keyword: "type",
								params: { type: schema15.properties.env.additionalProperties.type },
								message: "must be string,object"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
			if (data.cwd !== void 0) {
				let data14 = data.cwd;
				if (typeof data14 === "string") {
					if (func3(data14) < 1) {
						const err27 = {
							instancePath: instancePath + "/cwd",
							schemaPath: "#/properties/cwd/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
				} else {
					const err28 = {
						instancePath: instancePath + "/cwd",
						schemaPath: "#/properties/cwd/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
			}
			if (data.once !== void 0) {
				let data15 = data.once;
				if (typeof data15 !== "string" && !Array.isArray(data15)) {
					const err29 = {
						instancePath: instancePath + "/once",
						schemaPath: "#/properties/once/type",
						keyword: "type",
						params: { type: schema15.properties.once.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err29];
					else vErrors.push(err29);
					errors++;
				}
				if (Array.isArray(data15)) {
					if (data15.length < 1) {
						const err30 = {
							instancePath: instancePath + "/once",
							schemaPath: "#/properties/once/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
					const len3 = data15.length;
					for (let i3 = 0; i3 < len3; i3++) if (typeof data15[i3] !== "string") {
						const err31 = {
							instancePath: instancePath + "/once/" + i3,
							schemaPath: "#/properties/once/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
				}
			}
			if (data.retry !== void 0) {
				if (!validate31(data.retry, {
					instancePath: instancePath + "/retry",
					parentData: data,
					parentDataProperty: "retry",
					rootData
				})) {
					vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
					errors = vErrors.length;
				}
			}
			if (data.timeoutSeconds !== void 0) {
				let data18 = data.timeoutSeconds;
				if (!(typeof data18 == "number" && !(data18 % 1) && !isNaN(data18) && isFinite(data18))) {
					const err32 = {
						instancePath: instancePath + "/timeoutSeconds",
						schemaPath: "#/properties/timeoutSeconds/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
				if (typeof data18 == "number" && isFinite(data18)) {
					if (data18 > 86400 || isNaN(data18)) {
						const err33 = {
							instancePath: instancePath + "/timeoutSeconds",
							schemaPath: "#/properties/timeoutSeconds/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 86400
							},
							message: "must be <= 86400"
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
					if (data18 < 1 || isNaN(data18)) {
						const err34 = {
							instancePath: instancePath + "/timeoutSeconds",
							schemaPath: "#/properties/timeoutSeconds/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err34];
						else vErrors.push(err34);
						errors++;
					}
				}
			}
			if (data.within !== void 0) {
				let data19 = data.within;
				if (typeof data19 == "number" && isFinite(data19)) {
					if (data19 > 86400 || isNaN(data19)) {
						const err35 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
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
					if (data19 < 0 || isNaN(data19)) {
						const err36 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err36];
						else vErrors.push(err36);
						errors++;
					}
				} else {
					const err37 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
			}
			if (data.when !== void 0) {
				let data20 = data.when;
				if (typeof data20 === "string") {
					if (func3(data20) < 1) {
						const err38 = {
							instancePath: instancePath + "/when",
							schemaPath: "#/properties/when/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
				} else {
					const err39 = {
						instancePath: instancePath + "/when",
						schemaPath: "#/properties/when/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err39];
					else vErrors.push(err39);
					errors++;
				}
			}
			if (data.vars !== void 0) {
				let data21 = data.vars;
				if (!(data21 && typeof data21 == "object" && !Array.isArray(data21))) {
					const err40 = {
						instancePath: instancePath + "/vars",
						schemaPath: "#/properties/vars/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err40];
					else vErrors.push(err40);
					errors++;
				}
			}
			if (data.varsFiles !== void 0) {
				let data22 = data.varsFiles;
				if (Array.isArray(data22)) {
					const len4 = data22.length;
					for (let i4 = 0; i4 < len4; i4++) {
						let data23 = data22[i4];
						if (typeof data23 === "string") {
							if (func3(data23) < 1) {
								const err41 = {
									instancePath: instancePath + "/varsFiles/" + i4,
									schemaPath: "#/properties/varsFiles/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err41];
								else vErrors.push(err41);
								errors++;
							}
						} else {
							const err42 = {
								instancePath: instancePath + "/varsFiles/" + i4,
								schemaPath: "#/properties/varsFiles/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err42];
							else vErrors.push(err42);
							errors++;
						}
					}
				} else {
					const err43 = {
						instancePath: instancePath + "/varsFiles",
						schemaPath: "#/properties/varsFiles/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err43];
					else vErrors.push(err43);
					errors++;
				}
			}
			if (data.failure !== void 0) {
				let data24 = data.failure;
				if (typeof data24 !== "string") {
					const err44 = {
						instancePath: instancePath + "/failure",
						schemaPath: "#/properties/failure/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err44];
					else vErrors.push(err44);
					errors++;
				}
				if (!(data24 === "stop" || data24 === "continue" || data24 === "warn")) {
					const err45 = {
						instancePath: instancePath + "/failure",
						schemaPath: "#/properties/failure/enum",
						keyword: "enum",
						params: { allowedValues: schema15.properties.failure.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err45];
					else vErrors.push(err45);
					errors++;
				}
			}
			if (data.always !== void 0) {
				if (typeof data.always !== "boolean") {
					const err46 = {
						instancePath: instancePath + "/always",
						schemaPath: "#/properties/always/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err46];
					else vErrors.push(err46);
					errors++;
				}
			}
			if (data.teardown !== void 0) {
				if (typeof data.teardown !== "boolean") {
					const err47 = {
						instancePath: instancePath + "/teardown",
						schemaPath: "#/properties/teardown/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err47];
					else vErrors.push(err47);
					errors++;
				}
			}
			if (data.precondition !== void 0) {
				if (typeof data.precondition !== "boolean") {
					const err48 = {
						instancePath: instancePath + "/precondition",
						schemaPath: "#/properties/precondition/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err48];
					else vErrors.push(err48);
					errors++;
				}
			}
			if (data.approval !== void 0) {
				let data28 = data.approval;
				if (typeof data28 !== "string") {
					const err49 = {
						instancePath: instancePath + "/approval",
						schemaPath: "#/properties/approval/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err49];
					else vErrors.push(err49);
					errors++;
				}
				if (!(data28 === "always")) {
					const err50 = {
						instancePath: instancePath + "/approval",
						schemaPath: "#/properties/approval/enum",
						keyword: "enum",
						params: { allowedValues: schema15.properties.approval.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err50];
					else vErrors.push(err50);
					errors++;
				}
			}
			if (data.scope !== void 0) {
				let data29 = data.scope;
				if (typeof data29 !== "string") {
					const err51 = {
						instancePath: instancePath + "/scope",
						schemaPath: "#/properties/scope/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err51];
					else vErrors.push(err51);
					errors++;
				}
				if (!(data29 === "runner" || data29 === "external")) {
					const err52 = {
						instancePath: instancePath + "/scope",
						schemaPath: "#/properties/scope/enum",
						keyword: "enum",
						params: { allowedValues: schema15.properties.scope.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err52];
					else vErrors.push(err52);
					errors++;
				}
			}
			if (data.idempotency !== void 0) {
				let data30 = data.idempotency;
				if (typeof data30 !== "string") {
					const err53 = {
						instancePath: instancePath + "/idempotency",
						schemaPath: "#/properties/idempotency/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err53];
					else vErrors.push(err53);
					errors++;
				}
				if (!(data30 === "idempotent" || data30 === "keyed")) {
					const err54 = {
						instancePath: instancePath + "/idempotency",
						schemaPath: "#/properties/idempotency/enum",
						keyword: "enum",
						params: { allowedValues: schema15.properties.idempotency.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err54];
					else vErrors.push(err54);
					errors++;
				}
			}
			if (data.reads !== void 0) {
				let data31 = data.reads;
				if (Array.isArray(data31)) {
					const len5 = data31.length;
					for (let i5 = 0; i5 < len5; i5++) {
						let data32 = data31[i5];
						if (typeof data32 === "string") {
							if (func3(data32) < 1) {
								const err55 = {
									instancePath: instancePath + "/reads/" + i5,
									schemaPath: "#/properties/reads/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err55];
								else vErrors.push(err55);
								errors++;
							}
						} else {
							const err56 = {
								instancePath: instancePath + "/reads/" + i5,
								schemaPath: "#/properties/reads/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err56];
							else vErrors.push(err56);
							errors++;
						}
					}
				} else {
					const err57 = {
						instancePath: instancePath + "/reads",
						schemaPath: "#/properties/reads/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err57];
					else vErrors.push(err57);
					errors++;
				}
			}
			if (data.produces !== void 0) {
				let data33 = data.produces;
				if (Array.isArray(data33)) {
					if (data33.length < 1) {
						const err58 = {
							instancePath: instancePath + "/produces",
							schemaPath: "#/properties/produces/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err58];
						else vErrors.push(err58);
						errors++;
					}
					const len6 = data33.length;
					for (let i6 = 0; i6 < len6; i6++) {
						let data34 = data33[i6];
						if (typeof data34 === "string") {
							if (func3(data34) < 1) {
								const err59 = {
									instancePath: instancePath + "/produces/" + i6,
									schemaPath: "#/properties/produces/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err59];
								else vErrors.push(err59);
								errors++;
							}
						} else {
							const err60 = {
								instancePath: instancePath + "/produces/" + i6,
								schemaPath: "#/properties/produces/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err60];
							else vErrors.push(err60);
							errors++;
						}
					}
				} else {
					const err61 = {
						instancePath: instancePath + "/produces",
						schemaPath: "#/properties/produces/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err61];
					else vErrors.push(err61);
					errors++;
				}
			}
			if (data.secrets !== void 0) {
				let data35 = data.secrets;
				if (Array.isArray(data35)) {
					const len7 = data35.length;
					for (let i7 = 0; i7 < len7; i7++) {
						let data36 = data35[i7];
						if (typeof data36 === "string") {
							if (func3(data36) < 1) {
								const err62 = {
									instancePath: instancePath + "/secrets/" + i7,
									schemaPath: "#/properties/secrets/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err62];
								else vErrors.push(err62);
								errors++;
							}
							if (!pattern10.test(data36)) {
								const err63 = {
									instancePath: instancePath + "/secrets/" + i7,
									schemaPath: "#/properties/secrets/items/pattern",
									keyword: "pattern",
									params: { pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$" },
									message: "must match pattern \"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$\""
								};
								if (vErrors === null) vErrors = [err63];
								else vErrors.push(err63);
								errors++;
							}
						} else {
							const err64 = {
								instancePath: instancePath + "/secrets/" + i7,
								schemaPath: "#/properties/secrets/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err64];
							else vErrors.push(err64);
							errors++;
						}
					}
				} else {
					const err65 = {
						instancePath: instancePath + "/secrets",
						schemaPath: "#/properties/secrets/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err65];
					else vErrors.push(err65);
					errors++;
				}
			}
			if (data.outputSchema !== void 0) {
				let data37 = data.outputSchema;
				if (!(data37 && typeof data37 == "object" && !Array.isArray(data37))) {
					const err66 = {
						instancePath: instancePath + "/outputSchema",
						schemaPath: "#/properties/outputSchema/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err66];
					else vErrors.push(err66);
					errors++;
				}
			}
			if (data.memoryWrites !== void 0) {
				let data38 = data.memoryWrites;
				if (Array.isArray(data38)) {
					if (data38.length < 1) {
						const err67 = {
							instancePath: instancePath + "/memoryWrites",
							schemaPath: "#/properties/memoryWrites/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err67];
						else vErrors.push(err67);
						errors++;
					}
					const len8 = data38.length;
					for (let i8 = 0; i8 < len8; i8++) {
						let data39 = data38[i8];
						if (typeof data39 === "string") {
							if (func3(data39) < 1) {
								const err68 = {
									instancePath: instancePath + "/memoryWrites/" + i8,
									schemaPath: "#/properties/memoryWrites/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err68];
								else vErrors.push(err68);
								errors++;
							}
						} else {
							const err69 = {
								instancePath: instancePath + "/memoryWrites/" + i8,
								schemaPath: "#/properties/memoryWrites/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err69];
							else vErrors.push(err69);
							errors++;
						}
					}
					let i9 = data38.length;
					let j0;
					if (i9 > 1) {
						const indices0 = Object.create(emptyObj0);
						for (; i9--;) {
							let item0 = data38[i9];
							if (typeof item0 !== "string") continue;
							if (typeof indices0[item0] == "number") {
								j0 = indices0[item0];
								const err70 = {
									instancePath: instancePath + "/memoryWrites",
									schemaPath: "#/properties/memoryWrites/uniqueItems",
									keyword: "uniqueItems",
									params: {
										i: i9,
										j: j0
									},
									message: "must NOT have duplicate items (items ## " + j0 + " and " + i9 + " are identical)"
								};
								if (vErrors === null) vErrors = [err70];
								else vErrors.push(err70);
								errors++;
								break;
							}
							indices0[item0] = i9;
						}
					}
				} else {
					const err71 = {
						instancePath: instancePath + "/memoryWrites",
						schemaPath: "#/properties/memoryWrites/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err71];
					else vErrors.push(err71);
					errors++;
				}
			}
			if (data.reconcile !== void 0) {
				if (!validate39(data.reconcile, {
					instancePath: instancePath + "/reconcile",
					parentData: data,
					parentDataProperty: "reconcile",
					rootData
				})) {
					vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
					errors = vErrors.length;
				}
			}
			if (data.compensate !== void 0) {
				if (!validate41(data.compensate, {
					instancePath: instancePath + "/compensate",
					parentData: data,
					parentDataProperty: "compensate",
					rootData
				})) {
					vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
					errors = vErrors.length;
				}
			}
			if (data.foreach !== void 0) {
				if (!validate44(data.foreach, {
					instancePath: instancePath + "/foreach",
					parentData: data,
					parentDataProperty: "foreach",
					rootData
				})) {
					vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
					errors = vErrors.length;
				}
			}
			if (data.matrix !== void 0) {
				let data43 = data.matrix;
				if (data43 && typeof data43 == "object" && !Array.isArray(data43)) {
					if (data43.axes === void 0) {
						const err72 = {
							instancePath: instancePath + "/matrix",
							schemaPath: "#/properties/matrix/required",
							keyword: "required",
							params: { missingProperty: "axes" },
							message: "must have required property 'axes'"
						};
						if (vErrors === null) vErrors = [err72];
						else vErrors.push(err72);
						errors++;
					}
					for (const key3 in data43) if (!(key3 === "axes" || key3 === "maxItems")) {
						const err73 = {
							instancePath: instancePath + "/matrix",
							schemaPath: "#/properties/matrix/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key3 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err73];
						else vErrors.push(err73);
						errors++;
					}
					if (data43.axes !== void 0) {
						let data44 = data43.axes;
						if (data44 && typeof data44 == "object" && !Array.isArray(data44)) {
							if (Object.keys(data44).length < 1) {
								const err74 = {
									instancePath: instancePath + "/matrix/axes",
									schemaPath: "#/properties/matrix/properties/axes/minProperties",
									keyword: "minProperties",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 properties"
								};
								if (vErrors === null) vErrors = [err74];
								else vErrors.push(err74);
								errors++;
							}
							for (const key4 in data44) {
								const _errs91 = errors;
								if (typeof key4 === "string") {
									if (!pattern5.test(key4)) {
										const err75 = {
											instancePath: instancePath + "/matrix/axes",
											schemaPath: "#/properties/matrix/properties/axes/propertyNames/pattern",
											keyword: "pattern",
											params: { pattern: "^[A-Za-z][A-Za-z0-9_-]*$" },
											message: "must match pattern \"^[A-Za-z][A-Za-z0-9_-]*$\"",
											propertyName: key4
										};
										if (vErrors === null) vErrors = [err75];
										else vErrors.push(err75);
										errors++;
									}
								}
								if (!(_errs91 === errors)) {
									const err76 = {
										instancePath: instancePath + "/matrix/axes",
										schemaPath: "#/properties/matrix/properties/axes/propertyNames",
										keyword: "propertyNames",
										params: { propertyName: key4 },
										message: "property name must be valid"
									};
									if (vErrors === null) vErrors = [err76];
									else vErrors.push(err76);
									errors++;
								}
							}
							for (const key5 in data44) if (!Array.isArray(data44[key5])) {
								const err77 = {
									instancePath: instancePath + "/matrix/axes/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/matrix/properties/axes/additionalProperties/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array"
								};
								if (vErrors === null) vErrors = [err77];
								else vErrors.push(err77);
								errors++;
							}
						} else {
							const err78 = {
								instancePath: instancePath + "/matrix/axes",
								schemaPath: "#/properties/matrix/properties/axes/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err78];
							else vErrors.push(err78);
							errors++;
						}
					}
					if (data43.maxItems !== void 0) {
						let data46 = data43.maxItems;
						if (!(typeof data46 == "number" && !(data46 % 1) && !isNaN(data46) && isFinite(data46))) {
							const err79 = {
								instancePath: instancePath + "/matrix/maxItems",
								schemaPath: "#/properties/matrix/properties/maxItems/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err79];
							else vErrors.push(err79);
							errors++;
						}
						if (typeof data46 == "number" && isFinite(data46)) {
							if (data46 > 1e4 || isNaN(data46)) {
								const err80 = {
									instancePath: instancePath + "/matrix/maxItems",
									schemaPath: "#/properties/matrix/properties/maxItems/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 1e4
									},
									message: "must be <= 10000"
								};
								if (vErrors === null) vErrors = [err80];
								else vErrors.push(err80);
								errors++;
							}
							if (data46 < 1 || isNaN(data46)) {
								const err81 = {
									instancePath: instancePath + "/matrix/maxItems",
									schemaPath: "#/properties/matrix/properties/maxItems/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err81];
								else vErrors.push(err81);
								errors++;
							}
						}
					}
				} else {
					const err82 = {
						instancePath: instancePath + "/matrix",
						schemaPath: "#/properties/matrix/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err82];
					else vErrors.push(err82);
					errors++;
				}
			}
			if (data.loop !== void 0) {
				let data47 = data.loop;
				if (data47 && typeof data47 == "object" && !Array.isArray(data47)) {
					if (data47.maxIterations === void 0) {
						const err83 = {
							instancePath: instancePath + "/loop",
							schemaPath: "#/properties/loop/required",
							keyword: "required",
							params: { missingProperty: "maxIterations" },
							message: "must have required property 'maxIterations'"
						};
						if (vErrors === null) vErrors = [err83];
						else vErrors.push(err83);
						errors++;
					}
					if (data47.while === void 0) {
						const err84 = {
							instancePath: instancePath + "/loop",
							schemaPath: "#/properties/loop/required",
							keyword: "required",
							params: { missingProperty: "while" },
							message: "must have required property 'while'"
						};
						if (vErrors === null) vErrors = [err84];
						else vErrors.push(err84);
						errors++;
					}
					for (const key6 in data47) if (!(key6 === "maxIterations" || key6 === "while" || key6 === "initial")) {
						const err85 = {
							instancePath: instancePath + "/loop",
							schemaPath: "#/properties/loop/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key6 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err85];
						else vErrors.push(err85);
						errors++;
					}
					if (data47.maxIterations !== void 0) {
						let data48 = data47.maxIterations;
						if (!(typeof data48 == "number" && !(data48 % 1) && !isNaN(data48) && isFinite(data48))) {
							const err86 = {
								instancePath: instancePath + "/loop/maxIterations",
								schemaPath: "#/properties/loop/properties/maxIterations/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err86];
							else vErrors.push(err86);
							errors++;
						}
						if (typeof data48 == "number" && isFinite(data48)) {
							if (data48 > 64 || isNaN(data48)) {
								const err87 = {
									instancePath: instancePath + "/loop/maxIterations",
									schemaPath: "#/properties/loop/properties/maxIterations/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 64
									},
									message: "must be <= 64"
								};
								if (vErrors === null) vErrors = [err87];
								else vErrors.push(err87);
								errors++;
							}
							if (data48 < 1 || isNaN(data48)) {
								const err88 = {
									instancePath: instancePath + "/loop/maxIterations",
									schemaPath: "#/properties/loop/properties/maxIterations/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err88];
								else vErrors.push(err88);
								errors++;
							}
						}
					}
					if (data47.while !== void 0) {
						let data49 = data47.while;
						if (typeof data49 === "string") {
							if (func3(data49) < 1) {
								const err89 = {
									instancePath: instancePath + "/loop/while",
									schemaPath: "#/properties/loop/properties/while/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err89];
								else vErrors.push(err89);
								errors++;
							}
						} else {
							const err90 = {
								instancePath: instancePath + "/loop/while",
								schemaPath: "#/properties/loop/properties/while/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err90];
							else vErrors.push(err90);
							errors++;
						}
					}
				} else {
					const err91 = {
						instancePath: instancePath + "/loop",
						schemaPath: "#/properties/loop/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err91];
					else vErrors.push(err91);
					errors++;
				}
			}
			if (data.route !== void 0) {
				if (!validate46(data.route, {
					instancePath: instancePath + "/route",
					parentData: data,
					parentDataProperty: "route",
					rootData
				})) {
					vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err92 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err92];
			else vErrors.push(err92);
			errors++;
		}
		validate37.errors = vErrors;
		return errors === 0;
	}
	function validate36(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.version === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "version" },
						message: "must have required property 'version'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				if (data0.inputSchema === void 0) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "inputSchema" },
						message: "must have required property 'inputSchema'"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.outputSchema === void 0) {
					const err2 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "outputSchema" },
						message: "must have required property 'outputSchema'"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (data0.tasks === void 0) {
					const err3 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "tasks" },
						message: "must have required property 'tasks'"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
				for (const key1 in data0) if (!(key1 === "version" || key1 === "inputSchema" || key1 === "outputSchema" || key1 === "inputs" || key1 === "outputs" || key1 === "tasks")) {
					const err4 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (data0.version !== void 0) {
					let data1 = data0.version;
					if (typeof data1 === "string") {
						if (func3(data1) < 1) {
							const err5 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/version",
								schemaPath: "#/additionalProperties/properties/version/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
						if (!pattern6.test(data1)) {
							const err6 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/version",
								schemaPath: "#/additionalProperties/properties/version/pattern",
								keyword: "pattern",
								params: { pattern: "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$" },
								message: "must match pattern \"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$\""
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
					} else {
						const err7 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/version",
							schemaPath: "#/additionalProperties/properties/version/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.inputSchema !== void 0) {
					let data2 = data0.inputSchema;
					if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
						const err8 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputSchema",
							schemaPath: "#/additionalProperties/properties/inputSchema/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
				if (data0.outputSchema !== void 0) {
					let data3 = data0.outputSchema;
					if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
						const err9 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputSchema",
							schemaPath: "#/additionalProperties/properties/outputSchema/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.inputs !== void 0) {
					let data4 = data0.inputs;
					if (!(data4 && typeof data4 == "object" && !Array.isArray(data4))) {
						const err10 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs",
							schemaPath: "#/additionalProperties/properties/inputs/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
				if (data0.outputs !== void 0) {
					let data5 = data0.outputs;
					if (!(data5 && typeof data5 == "object" && !Array.isArray(data5))) {
						const err11 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputs",
							schemaPath: "#/additionalProperties/properties/outputs/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data0.tasks !== void 0) {
					let data6 = data0.tasks;
					if (Array.isArray(data6)) {
						if (data6.length < 1) {
							const err12 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks",
								schemaPath: "#/additionalProperties/properties/tasks/minItems",
								keyword: "minItems",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 items"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
						const len0 = data6.length;
						for (let i0 = 0; i0 < len0; i0++) {
							let data7 = data6[i0];
							if (!validate37(data7, {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks/" + i0,
								parentData: data6,
								parentDataProperty: i0,
								rootData
							})) {
								vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
								errors = vErrors.length;
							}
							if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
								if (data7.id === void 0) {
									const err13 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks/" + i0,
										schemaPath: "#/additionalProperties/properties/tasks/items/required",
										keyword: "required",
										params: { missingProperty: "id" },
										message: "must have required property 'id'"
									};
									if (vErrors === null) vErrors = [err13];
									else vErrors.push(err13);
									errors++;
								}
							} else {
								const err14 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks/" + i0,
									schemaPath: "#/additionalProperties/properties/tasks/items/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
						}
					} else {
						const err15 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks",
							schemaPath: "#/additionalProperties/properties/tasks/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
			} else {
				const err16 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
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
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err17];
			else vErrors.push(err17);
			errors++;
		}
		validate36.errors = vErrors;
		return errors === 0;
	}
	const schema20 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"workspaceRoot": {
				"type": "string",
				"minLength": 1
			},
			"writableRoots": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"environmentAllowlist": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"networkAllowlist": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1,
					"pattern": "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"
				}
			},
			"ephemeralHosts": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1,
					"pattern": "^[^\\s/*]+$"
				}
			},
			"processAllowlist": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"secretFileRoots": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"secretProcessAllowlist": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"providers": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"toolsAllow": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"toolsDeny": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"approval": {
				"type": "string",
				"enum": [
					"never",
					"mutations",
					"high_risk",
					"always"
				]
			},
			"nonInteractive": {
				"type": "string",
				"enum": [
					"pause",
					"deny_approval",
					"fail"
				]
			},
			"network": { "$ref": "#/definitions/field6" }
		}
	};
	const pattern18 = /* @__PURE__ */ new RegExp("^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$", "u");
	const pattern19 = /* @__PURE__ */ new RegExp("^[^\\s/*]+$", "u");
	const schema21 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"allowedSchemes": {
				"type": "array",
				"items": {
					"type": "string",
					"enum": ["https", "http"]
				},
				"minItems": 1
			},
			"allowedPorts": {
				"type": "array",
				"items": {
					"type": "integer",
					"minimum": 1,
					"maximum": 65535
				}
			},
			"allowPrivate": { "type": "boolean" },
			"allowProxy": { "type": "boolean" },
			"customCa": { "$ref": "#/definitions/secret" },
			"connectTimeoutSeconds": {
				"type": "integer",
				"minimum": 1,
				"maximum": 120
			},
			"maxResponseBytes": {
				"type": "integer",
				"minimum": 1,
				"maximum": 67108864
			}
		}
	};
	function validate51(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "allowedSchemes" || key0 === "allowedPorts" || key0 === "allowPrivate" || key0 === "allowProxy" || key0 === "customCa" || key0 === "connectTimeoutSeconds" || key0 === "maxResponseBytes")) {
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
			if (data.allowedSchemes !== void 0) {
				let data0 = data.allowedSchemes;
				if (Array.isArray(data0)) {
					if (data0.length < 1) {
						const err1 = {
							instancePath: instancePath + "/allowedSchemes",
							schemaPath: "#/properties/allowedSchemes/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data1 = data0[i0];
						if (typeof data1 !== "string") {
							const err2 = {
								instancePath: instancePath + "/allowedSchemes/" + i0,
								schemaPath: "#/properties/allowedSchemes/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err2];
							else vErrors.push(err2);
							errors++;
						}
						if (!(data1 === "https" || data1 === "http")) {
							const err3 = {
								instancePath: instancePath + "/allowedSchemes/" + i0,
								schemaPath: "#/properties/allowedSchemes/items/enum",
								keyword: "enum",
								params: { allowedValues: schema21.properties.allowedSchemes.items.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/allowedSchemes",
						schemaPath: "#/properties/allowedSchemes/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.allowedPorts !== void 0) {
				let data2 = data.allowedPorts;
				if (Array.isArray(data2)) {
					const len1 = data2.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data3 = data2[i1];
						if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
							const err5 = {
								instancePath: instancePath + "/allowedPorts/" + i1,
								schemaPath: "#/properties/allowedPorts/items/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
						if (typeof data3 == "number" && isFinite(data3)) {
							if (data3 > 65535 || isNaN(data3)) {
								const err6 = {
									instancePath: instancePath + "/allowedPorts/" + i1,
									schemaPath: "#/properties/allowedPorts/items/maximum",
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
							if (data3 < 1 || isNaN(data3)) {
								const err7 = {
									instancePath: instancePath + "/allowedPorts/" + i1,
									schemaPath: "#/properties/allowedPorts/items/minimum",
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
				} else {
					const err8 = {
						instancePath: instancePath + "/allowedPorts",
						schemaPath: "#/properties/allowedPorts/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.allowPrivate !== void 0) {
				if (typeof data.allowPrivate !== "boolean") {
					const err9 = {
						instancePath: instancePath + "/allowPrivate",
						schemaPath: "#/properties/allowPrivate/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.allowProxy !== void 0) {
				if (typeof data.allowProxy !== "boolean") {
					const err10 = {
						instancePath: instancePath + "/allowProxy",
						schemaPath: "#/properties/allowProxy/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.customCa !== void 0) {
				if (!validate25(data.customCa, {
					instancePath: instancePath + "/customCa",
					parentData: data,
					parentDataProperty: "customCa",
					rootData
				})) {
					vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
					errors = vErrors.length;
				}
			}
			if (data.connectTimeoutSeconds !== void 0) {
				let data7 = data.connectTimeoutSeconds;
				if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7) && isFinite(data7))) {
					const err11 = {
						instancePath: instancePath + "/connectTimeoutSeconds",
						schemaPath: "#/properties/connectTimeoutSeconds/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (typeof data7 == "number" && isFinite(data7)) {
					if (data7 > 120 || isNaN(data7)) {
						const err12 = {
							instancePath: instancePath + "/connectTimeoutSeconds",
							schemaPath: "#/properties/connectTimeoutSeconds/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 120
							},
							message: "must be <= 120"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data7 < 1 || isNaN(data7)) {
						const err13 = {
							instancePath: instancePath + "/connectTimeoutSeconds",
							schemaPath: "#/properties/connectTimeoutSeconds/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				}
			}
			if (data.maxResponseBytes !== void 0) {
				let data8 = data.maxResponseBytes;
				if (!(typeof data8 == "number" && !(data8 % 1) && !isNaN(data8) && isFinite(data8))) {
					const err14 = {
						instancePath: instancePath + "/maxResponseBytes",
						schemaPath: "#/properties/maxResponseBytes/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
				if (typeof data8 == "number" && isFinite(data8)) {
					if (data8 > 67108864 || isNaN(data8)) {
						const err15 = {
							instancePath: instancePath + "/maxResponseBytes",
							schemaPath: "#/properties/maxResponseBytes/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 67108864
							},
							message: "must be <= 67108864"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
					if (data8 < 1 || isNaN(data8)) {
						const err16 = {
							instancePath: instancePath + "/maxResponseBytes",
							schemaPath: "#/properties/maxResponseBytes/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			}
		} else {
			const err17 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err17];
			else vErrors.push(err17);
			errors++;
		}
		validate51.errors = vErrors;
		return errors === 0;
	}
	function validate50(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func2.call(schema20.properties, key0)) {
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
			if (data.workspaceRoot !== void 0) {
				let data0 = data.workspaceRoot;
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/workspaceRoot",
							schemaPath: "#/properties/workspaceRoot/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/workspaceRoot",
						schemaPath: "#/properties/workspaceRoot/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.writableRoots !== void 0) {
				let data1 = data.writableRoots;
				if (Array.isArray(data1)) {
					const len0 = data1.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data2 = data1[i0];
						if (typeof data2 === "string") {
							if (func3(data2) < 1) {
								const err3 = {
									instancePath: instancePath + "/writableRoots/" + i0,
									schemaPath: "#/properties/writableRoots/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err3];
								else vErrors.push(err3);
								errors++;
							}
						} else {
							const err4 = {
								instancePath: instancePath + "/writableRoots/" + i0,
								schemaPath: "#/properties/writableRoots/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/writableRoots",
						schemaPath: "#/properties/writableRoots/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.environmentAllowlist !== void 0) {
				let data3 = data.environmentAllowlist;
				if (Array.isArray(data3)) {
					const len1 = data3.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data4 = data3[i1];
						if (typeof data4 === "string") {
							if (func3(data4) < 1) {
								const err6 = {
									instancePath: instancePath + "/environmentAllowlist/" + i1,
									schemaPath: "#/properties/environmentAllowlist/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
						} else {
							const err7 = {
								instancePath: instancePath + "/environmentAllowlist/" + i1,
								schemaPath: "#/properties/environmentAllowlist/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/environmentAllowlist",
						schemaPath: "#/properties/environmentAllowlist/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.networkAllowlist !== void 0) {
				let data5 = data.networkAllowlist;
				if (Array.isArray(data5)) {
					const len2 = data5.length;
					for (let i2 = 0; i2 < len2; i2++) {
						let data6 = data5[i2];
						if (typeof data6 === "string") {
							if (func3(data6) < 1) {
								const err9 = {
									instancePath: instancePath + "/networkAllowlist/" + i2,
									schemaPath: "#/properties/networkAllowlist/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
							if (!pattern18.test(data6)) {
								const err10 = {
									instancePath: instancePath + "/networkAllowlist/" + i2,
									schemaPath: "#/properties/networkAllowlist/items/pattern",
									keyword: "pattern",
									params: { pattern: "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$" },
									message: "must match pattern \"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$\""
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
						} else {
							const err11 = {
								instancePath: instancePath + "/networkAllowlist/" + i2,
								schemaPath: "#/properties/networkAllowlist/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/networkAllowlist",
						schemaPath: "#/properties/networkAllowlist/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.ephemeralHosts !== void 0) {
				let data7 = data.ephemeralHosts;
				if (Array.isArray(data7)) {
					const len3 = data7.length;
					for (let i3 = 0; i3 < len3; i3++) {
						let data8 = data7[i3];
						if (typeof data8 === "string") {
							if (func3(data8) < 1) {
								const err13 = {
									instancePath: instancePath + "/ephemeralHosts/" + i3,
									schemaPath: "#/properties/ephemeralHosts/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
							if (!pattern19.test(data8)) {
								const err14 = {
									instancePath: instancePath + "/ephemeralHosts/" + i3,
									schemaPath: "#/properties/ephemeralHosts/items/pattern",
									keyword: "pattern",
									params: { pattern: "^[^\\s/*]+$" },
									message: "must match pattern \"^[^\\s/*]+$\""
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
						} else {
							const err15 = {
								instancePath: instancePath + "/ephemeralHosts/" + i3,
								schemaPath: "#/properties/ephemeralHosts/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err15];
							else vErrors.push(err15);
							errors++;
						}
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/ephemeralHosts",
						schemaPath: "#/properties/ephemeralHosts/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.processAllowlist !== void 0) {
				let data9 = data.processAllowlist;
				if (Array.isArray(data9)) {
					const len4 = data9.length;
					for (let i4 = 0; i4 < len4; i4++) {
						let data10 = data9[i4];
						if (typeof data10 === "string") {
							if (func3(data10) < 1) {
								const err17 = {
									instancePath: instancePath + "/processAllowlist/" + i4,
									schemaPath: "#/properties/processAllowlist/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err17];
								else vErrors.push(err17);
								errors++;
							}
						} else {
							const err18 = {
								instancePath: instancePath + "/processAllowlist/" + i4,
								schemaPath: "#/properties/processAllowlist/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
				} else {
					const err19 = {
						instancePath: instancePath + "/processAllowlist",
						schemaPath: "#/properties/processAllowlist/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.secretFileRoots !== void 0) {
				let data11 = data.secretFileRoots;
				if (Array.isArray(data11)) {
					const len5 = data11.length;
					for (let i5 = 0; i5 < len5; i5++) {
						let data12 = data11[i5];
						if (typeof data12 === "string") {
							if (func3(data12) < 1) {
								const err20 = {
									instancePath: instancePath + "/secretFileRoots/" + i5,
									schemaPath: "#/properties/secretFileRoots/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
						} else {
							const err21 = {
								instancePath: instancePath + "/secretFileRoots/" + i5,
								schemaPath: "#/properties/secretFileRoots/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
					}
				} else {
					const err22 = {
						instancePath: instancePath + "/secretFileRoots",
						schemaPath: "#/properties/secretFileRoots/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.secretProcessAllowlist !== void 0) {
				let data13 = data.secretProcessAllowlist;
				if (Array.isArray(data13)) {
					const len6 = data13.length;
					for (let i6 = 0; i6 < len6; i6++) {
						let data14 = data13[i6];
						if (typeof data14 === "string") {
							if (func3(data14) < 1) {
								const err23 = {
									instancePath: instancePath + "/secretProcessAllowlist/" + i6,
									schemaPath: "#/properties/secretProcessAllowlist/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						} else {
							const err24 = {
								instancePath: instancePath + "/secretProcessAllowlist/" + i6,
								schemaPath: "#/properties/secretProcessAllowlist/items/type",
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
						instancePath: instancePath + "/secretProcessAllowlist",
						schemaPath: "#/properties/secretProcessAllowlist/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.providers !== void 0) {
				let data15 = data.providers;
				if (Array.isArray(data15)) {
					const len7 = data15.length;
					for (let i7 = 0; i7 < len7; i7++) {
						let data16 = data15[i7];
						if (typeof data16 === "string") {
							if (func3(data16) < 1) {
								const err26 = {
									instancePath: instancePath + "/providers/" + i7,
									schemaPath: "#/properties/providers/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err26];
								else vErrors.push(err26);
								errors++;
							}
						} else {
							const err27 = {
								instancePath: instancePath + "/providers/" + i7,
								schemaPath: "#/properties/providers/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
					}
				} else {
					const err28 = {
						instancePath: instancePath + "/providers",
						schemaPath: "#/properties/providers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
			}
			if (data.toolsAllow !== void 0) {
				let data17 = data.toolsAllow;
				if (Array.isArray(data17)) {
					const len8 = data17.length;
					for (let i8 = 0; i8 < len8; i8++) {
						let data18 = data17[i8];
						if (typeof data18 === "string") {
							if (func3(data18) < 1) {
								const err29 = {
									instancePath: instancePath + "/toolsAllow/" + i8,
									schemaPath: "#/properties/toolsAllow/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
						} else {
							const err30 = {
								instancePath: instancePath + "/toolsAllow/" + i8,
								schemaPath: "#/properties/toolsAllow/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
				} else {
					const err31 = {
						instancePath: instancePath + "/toolsAllow",
						schemaPath: "#/properties/toolsAllow/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
			}
			if (data.toolsDeny !== void 0) {
				let data19 = data.toolsDeny;
				if (Array.isArray(data19)) {
					const len9 = data19.length;
					for (let i9 = 0; i9 < len9; i9++) {
						let data20 = data19[i9];
						if (typeof data20 === "string") {
							if (func3(data20) < 1) {
								const err32 = {
									instancePath: instancePath + "/toolsDeny/" + i9,
									schemaPath: "#/properties/toolsDeny/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err32];
								else vErrors.push(err32);
								errors++;
							}
						} else {
							const err33 = {
								instancePath: instancePath + "/toolsDeny/" + i9,
								schemaPath: "#/properties/toolsDeny/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err33];
							else vErrors.push(err33);
							errors++;
						}
					}
				} else {
					const err34 = {
						instancePath: instancePath + "/toolsDeny",
						schemaPath: "#/properties/toolsDeny/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
			}
			if (data.approval !== void 0) {
				let data21 = data.approval;
				if (typeof data21 !== "string") {
					const err35 = {
						instancePath: instancePath + "/approval",
						schemaPath: "#/properties/approval/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err35];
					else vErrors.push(err35);
					errors++;
				}
				if (!(data21 === "never" || data21 === "mutations" || data21 === "high_risk" || data21 === "always")) {
					const err36 = {
						instancePath: instancePath + "/approval",
						schemaPath: "#/properties/approval/enum",
						keyword: "enum",
						params: { allowedValues: schema20.properties.approval.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err36];
					else vErrors.push(err36);
					errors++;
				}
			}
			if (data.nonInteractive !== void 0) {
				let data22 = data.nonInteractive;
				if (typeof data22 !== "string") {
					const err37 = {
						instancePath: instancePath + "/nonInteractive",
						schemaPath: "#/properties/nonInteractive/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
				if (!(data22 === "pause" || data22 === "deny_approval" || data22 === "fail")) {
					const err38 = {
						instancePath: instancePath + "/nonInteractive",
						schemaPath: "#/properties/nonInteractive/enum",
						keyword: "enum",
						params: { allowedValues: schema20.properties.nonInteractive.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err38];
					else vErrors.push(err38);
					errors++;
				}
			}
			if (data.network !== void 0) {
				if (!validate51(data.network, {
					instancePath: instancePath + "/network",
					parentData: data,
					parentDataProperty: "network",
					rootData
				})) {
					vErrors = vErrors === null ? validate51.errors : vErrors.concat(validate51.errors);
					errors = vErrors.length;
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
		validate50.errors = vErrors;
		return errors === 0;
	}
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.apiVersion === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "apiVersion" },
					message: "must have required property 'apiVersion'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.name === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.version === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "version" },
					message: "must have required property 'version'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.agentctl === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "agentctl" },
					message: "must have required property 'agentctl'"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			for (const key0 in data) if (!func2.call(schema6.properties, key0)) {
				const err4 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (data.apiVersion !== void 0) {
				let data0 = data.apiVersion;
				if (typeof data0 !== "string") {
					const err5 = {
						instancePath: instancePath + "/apiVersion",
						schemaPath: "#/properties/apiVersion/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (!(data0 === "agentctl.dev/pack/v1alpha1")) {
					const err6 = {
						instancePath: instancePath + "/apiVersion",
						schemaPath: "#/properties/apiVersion/enum",
						keyword: "enum",
						params: { allowedValues: schema6.properties.apiVersion.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.name !== void 0) {
				let data1 = data.name;
				if (typeof data1 === "string") {
					if (func3(data1) < 1) {
						const err7 = {
							instancePath: instancePath + "/name",
							schemaPath: "#/properties/name/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					if (!pattern0.test(data1)) {
						const err8 = {
							instancePath: instancePath + "/name",
							schemaPath: "#/properties/name/pattern",
							keyword: "pattern",
							params: { pattern: "^[\\w-]+(?:\\.[\\w-]+)+$" },
							message: "must match pattern \"^[\\w-]+(?:\\.[\\w-]+)+$\""
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err10 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.version !== void 0) {
				let data3 = data.version;
				if (typeof data3 === "string") {
					if (func3(data3) < 1) {
						const err11 = {
							instancePath: instancePath + "/version",
							schemaPath: "#/properties/version/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/version",
						schemaPath: "#/properties/version/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.agentctl !== void 0) {
				let data4 = data.agentctl;
				if (typeof data4 === "string") {
					if (func3(data4) < 1) {
						const err13 = {
							instancePath: instancePath + "/agentctl",
							schemaPath: "#/properties/agentctl/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/agentctl",
						schemaPath: "#/properties/agentctl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.dependencies !== void 0) {
				if (!validate22(data.dependencies, {
					instancePath: instancePath + "/dependencies",
					parentData: data,
					parentDataProperty: "dependencies",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.actions !== void 0) {
				if (!validate24(data.actions, {
					instancePath: instancePath + "/actions",
					parentData: data,
					parentDataProperty: "actions",
					rootData
				})) {
					vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
					errors = vErrors.length;
				}
			}
			if (data.agents !== void 0) {
				if (!validate30(data.agents, {
					instancePath: instancePath + "/agents",
					parentData: data,
					parentDataProperty: "agents",
					rootData
				})) {
					vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
					errors = vErrors.length;
				}
			}
			if (data.tools !== void 0) {
				if (!validate34(data.tools, {
					instancePath: instancePath + "/tools",
					parentData: data,
					parentDataProperty: "tools",
					rootData
				})) {
					vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
					errors = vErrors.length;
				}
			}
			if (data.workflows !== void 0) {
				if (!validate36(data.workflows, {
					instancePath: instancePath + "/workflows",
					parentData: data,
					parentDataProperty: "workflows",
					rootData
				})) {
					vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
					errors = vErrors.length;
				}
			}
			if (data.files !== void 0) {
				let data10 = data.files;
				if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
					if (Object.keys(data10).length > 256) {
						const err15 = {
							instancePath: instancePath + "/files",
							schemaPath: "#/properties/files/maxProperties",
							keyword: "maxProperties",
							params: { limit: 256 },
							message: "must NOT have more than 256 properties"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
					for (const key1 in data10) {
						let data11 = data10[key1];
						if (typeof data11 === "string") {
							if (func3(data11) < 1) {
								const err16 = {
									instancePath: instancePath + "/files/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/files/additionalProperties/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err16];
								else vErrors.push(err16);
								errors++;
							}
							if (!pattern2.test(data11)) {
								const err17 = {
									instancePath: instancePath + "/files/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/files/additionalProperties/pattern",
									keyword: "pattern",
									params: { pattern: "^sha256:[0-9a-f]{64}$" },
									message: "must match pattern \"^sha256:[0-9a-f]{64}$\""
								};
								if (vErrors === null) vErrors = [err17];
								else vErrors.push(err17);
								errors++;
							}
						} else {
							const err18 = {
								instancePath: instancePath + "/files/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/files/additionalProperties/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
				} else {
					const err19 = {
						instancePath: instancePath + "/files",
						schemaPath: "#/properties/files/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.capabilities !== void 0) {
				let data12 = data.capabilities;
				if (Array.isArray(data12)) {
					const len0 = data12.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data13 = data12[i0];
						if (typeof data13 === "string") {
							if (func3(data13) < 1) {
								const err20 = {
									instancePath: instancePath + "/capabilities/" + i0,
									schemaPath: "#/properties/capabilities/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
						} else {
							const err21 = {
								instancePath: instancePath + "/capabilities/" + i0,
								schemaPath: "#/properties/capabilities/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
					}
				} else {
					const err22 = {
						instancePath: instancePath + "/capabilities",
						schemaPath: "#/properties/capabilities/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.providers !== void 0) {
				let data14 = data.providers;
				if (Array.isArray(data14)) {
					const len1 = data14.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data15 = data14[i1];
						if (typeof data15 === "string") {
							if (func3(data15) < 1) {
								const err23 = {
									instancePath: instancePath + "/providers/" + i1,
									schemaPath: "#/properties/providers/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						} else {
							const err24 = {
								instancePath: instancePath + "/providers/" + i1,
								schemaPath: "#/properties/providers/items/type",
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
						instancePath: instancePath + "/providers",
						schemaPath: "#/properties/providers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.policyDefaults !== void 0) {
				if (!validate50(data.policyDefaults, {
					instancePath: instancePath + "/policyDefaults",
					parentData: data,
					parentDataProperty: "policyDefaults",
					rootData
				})) {
					vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err26 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err26];
			else vErrors.push(err26);
			errors++;
		}
		validate21.errors = vErrors;
		return errors === 0;
	}
	exports.lock = validate55;
	const schema22 = {
		"type": "object",
		"additionalProperties": false,
		"required": [
			"apiVersion",
			"agentctl",
			"packs"
		],
		"properties": {
			"apiVersion": {
				"type": "string",
				"enum": ["agentctl.dev/pack-lock/v1"]
			},
			"agentctl": {
				"type": "string",
				"minLength": 1
			},
			"packs": { "$ref": "#/definitions/field0" }
		},
		"definitions": { "field0": {
			"type": "array",
			"items": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"name",
					"version",
					"source",
					"integrity",
					"compatibility",
					"trust"
				],
				"properties": {
					"name": {
						"type": "string",
						"minLength": 1,
						"pattern": "^[\\w-]+(?:\\.[\\w-]+)+$"
					},
					"version": {
						"type": "string",
						"minLength": 1
					},
					"source": {
						"type": "object",
						"additionalProperties": false,
						"required": [],
						"properties": {
							"path": {
								"type": "string",
								"minLength": 1
							},
							"git": {
								"type": "string",
								"minLength": 1
							},
							"rev": {
								"type": "string",
								"minLength": 1,
								"pattern": "^[0-9a-fA-F]{40}$"
							},
							"url": {
								"type": "string",
								"minLength": 1
							},
							"integrity": {
								"type": "string",
								"minLength": 1,
								"pattern": "^sha256:[0-9a-f]{64}$"
							},
							"manifest": {
								"type": "string",
								"minLength": 1
							}
						}
					},
					"integrity": {
						"type": "string",
						"minLength": 1,
						"pattern": "^sha256:[0-9a-f]{64}$"
					},
					"compatibility": {
						"type": "string",
						"minLength": 1
					},
					"dependencies": {
						"type": "object",
						"additionalProperties": { "type": "string" }
					},
					"signature": {
						"type": "object",
						"additionalProperties": false,
						"required": [
							"bundle",
							"identity",
							"issuer"
						],
						"properties": {
							"bundle": {
								"type": "string",
								"minLength": 1
							},
							"identity": {
								"type": "string",
								"minLength": 1
							},
							"issuer": {
								"type": "string",
								"minLength": 1
							}
						}
					},
					"trust": {
						"type": "object",
						"additionalProperties": false,
						"required": ["status"],
						"properties": {
							"status": {
								"type": "string",
								"enum": ["unsigned", "sigstore"]
							},
							"identity": {
								"type": "string",
								"minLength": 1
							},
							"issuer": {
								"type": "string",
								"minLength": 1
							},
							"bundle_integrity": {
								"type": "string",
								"minLength": 1,
								"pattern": "^sha256:[0-9a-f]{64}$"
							}
						}
					}
				}
			}
		} }
	};
	const schema23 = {
		"type": "array",
		"items": {
			"type": "object",
			"additionalProperties": false,
			"required": [
				"name",
				"version",
				"source",
				"integrity",
				"compatibility",
				"trust"
			],
			"properties": {
				"name": {
					"type": "string",
					"minLength": 1,
					"pattern": "^[\\w-]+(?:\\.[\\w-]+)+$"
				},
				"version": {
					"type": "string",
					"minLength": 1
				},
				"source": {
					"type": "object",
					"additionalProperties": false,
					"required": [],
					"properties": {
						"path": {
							"type": "string",
							"minLength": 1
						},
						"git": {
							"type": "string",
							"minLength": 1
						},
						"rev": {
							"type": "string",
							"minLength": 1,
							"pattern": "^[0-9a-fA-F]{40}$"
						},
						"url": {
							"type": "string",
							"minLength": 1
						},
						"integrity": {
							"type": "string",
							"minLength": 1,
							"pattern": "^sha256:[0-9a-f]{64}$"
						},
						"manifest": {
							"type": "string",
							"minLength": 1
						}
					}
				},
				"integrity": {
					"type": "string",
					"minLength": 1,
					"pattern": "^sha256:[0-9a-f]{64}$"
				},
				"compatibility": {
					"type": "string",
					"minLength": 1
				},
				"dependencies": {
					"type": "object",
					"additionalProperties": { "type": "string" }
				},
				"signature": {
					"type": "object",
					"additionalProperties": false,
					"required": [
						"bundle",
						"identity",
						"issuer"
					],
					"properties": {
						"bundle": {
							"type": "string",
							"minLength": 1
						},
						"identity": {
							"type": "string",
							"minLength": 1
						},
						"issuer": {
							"type": "string",
							"minLength": 1
						}
					}
				},
				"trust": {
					"type": "object",
					"additionalProperties": false,
					"required": ["status"],
					"properties": {
						"status": {
							"type": "string",
							"enum": ["unsigned", "sigstore"]
						},
						"identity": {
							"type": "string",
							"minLength": 1
						},
						"issuer": {
							"type": "string",
							"minLength": 1
						},
						"bundle_integrity": {
							"type": "string",
							"minLength": 1,
							"pattern": "^sha256:[0-9a-f]{64}$"
						}
					}
				}
			}
		}
	};
	function validate56(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					if (data0.name === void 0) {
						const err0 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: "name" },
							message: "must have required property 'name'"
						};
						if (vErrors === null) vErrors = [err0];
						else vErrors.push(err0);
						errors++;
					}
					if (data0.version === void 0) {
						const err1 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: "version" },
							message: "must have required property 'version'"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					if (data0.source === void 0) {
						const err2 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: "source" },
							message: "must have required property 'source'"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (data0.integrity === void 0) {
						const err3 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: "integrity" },
							message: "must have required property 'integrity'"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					if (data0.compatibility === void 0) {
						const err4 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: "compatibility" },
							message: "must have required property 'compatibility'"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					if (data0.trust === void 0) {
						const err5 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: "trust" },
							message: "must have required property 'trust'"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					for (const key0 in data0) if (!(key0 === "name" || key0 === "version" || key0 === "source" || key0 === "integrity" || key0 === "compatibility" || key0 === "dependencies" || key0 === "signature" || key0 === "trust")) {
						const err6 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key0 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (data0.name !== void 0) {
						let data1 = data0.name;
						if (typeof data1 === "string") {
							if (func3(data1) < 1) {
								const err7 = {
									instancePath: instancePath + "/" + i0 + "/name",
									schemaPath: "#/items/properties/name/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
							if (!pattern0.test(data1)) {
								const err8 = {
									instancePath: instancePath + "/" + i0 + "/name",
									schemaPath: "#/items/properties/name/pattern",
									keyword: "pattern",
									params: { pattern: "^[\\w-]+(?:\\.[\\w-]+)+$" },
									message: "must match pattern \"^[\\w-]+(?:\\.[\\w-]+)+$\""
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
						} else {
							const err9 = {
								instancePath: instancePath + "/" + i0 + "/name",
								schemaPath: "#/items/properties/name/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
					}
					if (data0.version !== void 0) {
						let data2 = data0.version;
						if (typeof data2 === "string") {
							if (func3(data2) < 1) {
								const err10 = {
									instancePath: instancePath + "/" + i0 + "/version",
									schemaPath: "#/items/properties/version/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
						} else {
							const err11 = {
								instancePath: instancePath + "/" + i0 + "/version",
								schemaPath: "#/items/properties/version/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
					if (data0.source !== void 0) {
						let data3 = data0.source;
						if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
							for (const key1 in data3) if (!(key1 === "path" || key1 === "git" || key1 === "rev" || key1 === "url" || key1 === "integrity" || key1 === "manifest")) {
								const err12 = {
									instancePath: instancePath + "/" + i0 + "/source",
									schemaPath: "#/items/properties/source/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key1 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
							}
							if (data3.path !== void 0) {
								let data4 = data3.path;
								if (typeof data4 === "string") {
									if (func3(data4) < 1) {
										const err13 = {
											instancePath: instancePath + "/" + i0 + "/source/path",
											schemaPath: "#/items/properties/source/properties/path/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err13];
										else vErrors.push(err13);
										errors++;
									}
								} else {
									const err14 = {
										instancePath: instancePath + "/" + i0 + "/source/path",
										schemaPath: "#/items/properties/source/properties/path/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err14];
									else vErrors.push(err14);
									errors++;
								}
							}
							if (data3.git !== void 0) {
								let data5 = data3.git;
								if (typeof data5 === "string") {
									if (func3(data5) < 1) {
										const err15 = {
											instancePath: instancePath + "/" + i0 + "/source/git",
											schemaPath: "#/items/properties/source/properties/git/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err15];
										else vErrors.push(err15);
										errors++;
									}
								} else {
									const err16 = {
										instancePath: instancePath + "/" + i0 + "/source/git",
										schemaPath: "#/items/properties/source/properties/git/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err16];
									else vErrors.push(err16);
									errors++;
								}
							}
							if (data3.rev !== void 0) {
								let data6 = data3.rev;
								if (typeof data6 === "string") {
									if (func3(data6) < 1) {
										const err17 = {
											instancePath: instancePath + "/" + i0 + "/source/rev",
											schemaPath: "#/items/properties/source/properties/rev/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err17];
										else vErrors.push(err17);
										errors++;
									}
									if (!pattern1.test(data6)) {
										const err18 = {
											instancePath: instancePath + "/" + i0 + "/source/rev",
											schemaPath: "#/items/properties/source/properties/rev/pattern",
											keyword: "pattern",
											params: { pattern: "^[0-9a-fA-F]{40}$" },
											message: "must match pattern \"^[0-9a-fA-F]{40}$\""
										};
										if (vErrors === null) vErrors = [err18];
										else vErrors.push(err18);
										errors++;
									}
								} else {
									const err19 = {
										instancePath: instancePath + "/" + i0 + "/source/rev",
										schemaPath: "#/items/properties/source/properties/rev/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err19];
									else vErrors.push(err19);
									errors++;
								}
							}
							if (data3.url !== void 0) {
								let data7 = data3.url;
								if (typeof data7 === "string") {
									if (func3(data7) < 1) {
										const err20 = {
											instancePath: instancePath + "/" + i0 + "/source/url",
											schemaPath: "#/items/properties/source/properties/url/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err20];
										else vErrors.push(err20);
										errors++;
									}
								} else {
									const err21 = {
										instancePath: instancePath + "/" + i0 + "/source/url",
										schemaPath: "#/items/properties/source/properties/url/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err21];
									else vErrors.push(err21);
									errors++;
								}
							}
							if (data3.integrity !== void 0) {
								let data8 = data3.integrity;
								if (typeof data8 === "string") {
									if (func3(data8) < 1) {
										const err22 = {
											instancePath: instancePath + "/" + i0 + "/source/integrity",
											schemaPath: "#/items/properties/source/properties/integrity/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err22];
										else vErrors.push(err22);
										errors++;
									}
									if (!pattern2.test(data8)) {
										const err23 = {
											instancePath: instancePath + "/" + i0 + "/source/integrity",
											schemaPath: "#/items/properties/source/properties/integrity/pattern",
											keyword: "pattern",
											params: { pattern: "^sha256:[0-9a-f]{64}$" },
											message: "must match pattern \"^sha256:[0-9a-f]{64}$\""
										};
										if (vErrors === null) vErrors = [err23];
										else vErrors.push(err23);
										errors++;
									}
								} else {
									const err24 = {
										instancePath: instancePath + "/" + i0 + "/source/integrity",
										schemaPath: "#/items/properties/source/properties/integrity/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err24];
									else vErrors.push(err24);
									errors++;
								}
							}
							if (data3.manifest !== void 0) {
								let data9 = data3.manifest;
								if (typeof data9 === "string") {
									if (func3(data9) < 1) {
										const err25 = {
											instancePath: instancePath + "/" + i0 + "/source/manifest",
											schemaPath: "#/items/properties/source/properties/manifest/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err25];
										else vErrors.push(err25);
										errors++;
									}
								} else {
									const err26 = {
										instancePath: instancePath + "/" + i0 + "/source/manifest",
										schemaPath: "#/items/properties/source/properties/manifest/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err26];
									else vErrors.push(err26);
									errors++;
								}
							}
						} else {
							const err27 = {
								instancePath: instancePath + "/" + i0 + "/source",
								schemaPath: "#/items/properties/source/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
					}
					if (data0.integrity !== void 0) {
						let data10 = data0.integrity;
						if (typeof data10 === "string") {
							if (func3(data10) < 1) {
								const err28 = {
									instancePath: instancePath + "/" + i0 + "/integrity",
									schemaPath: "#/items/properties/integrity/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err28];
								else vErrors.push(err28);
								errors++;
							}
							if (!pattern2.test(data10)) {
								const err29 = {
									instancePath: instancePath + "/" + i0 + "/integrity",
									schemaPath: "#/items/properties/integrity/pattern",
									keyword: "pattern",
									params: { pattern: "^sha256:[0-9a-f]{64}$" },
									message: "must match pattern \"^sha256:[0-9a-f]{64}$\""
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
						} else {
							const err30 = {
								instancePath: instancePath + "/" + i0 + "/integrity",
								schemaPath: "#/items/properties/integrity/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
					if (data0.compatibility !== void 0) {
						let data11 = data0.compatibility;
						if (typeof data11 === "string") {
							if (func3(data11) < 1) {
								const err31 = {
									instancePath: instancePath + "/" + i0 + "/compatibility",
									schemaPath: "#/items/properties/compatibility/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err31];
								else vErrors.push(err31);
								errors++;
							}
						} else {
							const err32 = {
								instancePath: instancePath + "/" + i0 + "/compatibility",
								schemaPath: "#/items/properties/compatibility/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err32];
							else vErrors.push(err32);
							errors++;
						}
					}
					if (data0.dependencies !== void 0) {
						let data12 = data0.dependencies;
						if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
							for (const key2 in data12) if (typeof data12[key2] !== "string") {
								const err33 = {
									instancePath: instancePath + "/" + i0 + "/dependencies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/items/properties/dependencies/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err33];
								else vErrors.push(err33);
								errors++;
							}
						} else {
							const err34 = {
								instancePath: instancePath + "/" + i0 + "/dependencies",
								schemaPath: "#/items/properties/dependencies/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err34];
							else vErrors.push(err34);
							errors++;
						}
					}
					if (data0.signature !== void 0) {
						let data14 = data0.signature;
						if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
							if (data14.bundle === void 0) {
								const err35 = {
									instancePath: instancePath + "/" + i0 + "/signature",
									schemaPath: "#/items/properties/signature/required",
									keyword: "required",
									params: { missingProperty: "bundle" },
									message: "must have required property 'bundle'"
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
							if (data14.identity === void 0) {
								const err36 = {
									instancePath: instancePath + "/" + i0 + "/signature",
									schemaPath: "#/items/properties/signature/required",
									keyword: "required",
									params: { missingProperty: "identity" },
									message: "must have required property 'identity'"
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
							if (data14.issuer === void 0) {
								const err37 = {
									instancePath: instancePath + "/" + i0 + "/signature",
									schemaPath: "#/items/properties/signature/required",
									keyword: "required",
									params: { missingProperty: "issuer" },
									message: "must have required property 'issuer'"
								};
								if (vErrors === null) vErrors = [err37];
								else vErrors.push(err37);
								errors++;
							}
							for (const key3 in data14) if (!(key3 === "bundle" || key3 === "identity" || key3 === "issuer")) {
								const err38 = {
									instancePath: instancePath + "/" + i0 + "/signature",
									schemaPath: "#/items/properties/signature/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key3 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err38];
								else vErrors.push(err38);
								errors++;
							}
							if (data14.bundle !== void 0) {
								let data15 = data14.bundle;
								if (typeof data15 === "string") {
									if (func3(data15) < 1) {
										const err39 = {
											instancePath: instancePath + "/" + i0 + "/signature/bundle",
											schemaPath: "#/items/properties/signature/properties/bundle/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err39];
										else vErrors.push(err39);
										errors++;
									}
								} else {
									const err40 = {
										instancePath: instancePath + "/" + i0 + "/signature/bundle",
										schemaPath: "#/items/properties/signature/properties/bundle/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err40];
									else vErrors.push(err40);
									errors++;
								}
							}
							if (data14.identity !== void 0) {
								let data16 = data14.identity;
								if (typeof data16 === "string") {
									if (func3(data16) < 1) {
										const err41 = {
											instancePath: instancePath + "/" + i0 + "/signature/identity",
											schemaPath: "#/items/properties/signature/properties/identity/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err41];
										else vErrors.push(err41);
										errors++;
									}
								} else {
									const err42 = {
										instancePath: instancePath + "/" + i0 + "/signature/identity",
										schemaPath: "#/items/properties/signature/properties/identity/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err42];
									else vErrors.push(err42);
									errors++;
								}
							}
							if (data14.issuer !== void 0) {
								let data17 = data14.issuer;
								if (typeof data17 === "string") {
									if (func3(data17) < 1) {
										const err43 = {
											instancePath: instancePath + "/" + i0 + "/signature/issuer",
											schemaPath: "#/items/properties/signature/properties/issuer/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err43];
										else vErrors.push(err43);
										errors++;
									}
								} else {
									const err44 = {
										instancePath: instancePath + "/" + i0 + "/signature/issuer",
										schemaPath: "#/items/properties/signature/properties/issuer/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err44];
									else vErrors.push(err44);
									errors++;
								}
							}
						} else {
							const err45 = {
								instancePath: instancePath + "/" + i0 + "/signature",
								schemaPath: "#/items/properties/signature/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err45];
							else vErrors.push(err45);
							errors++;
						}
					}
					if (data0.trust !== void 0) {
						let data18 = data0.trust;
						if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
							if (data18.status === void 0) {
								const err46 = {
									instancePath: instancePath + "/" + i0 + "/trust",
									schemaPath: "#/items/properties/trust/required",
									keyword: "required",
									params: { missingProperty: "status" },
									message: "must have required property 'status'"
								};
								if (vErrors === null) vErrors = [err46];
								else vErrors.push(err46);
								errors++;
							}
							for (const key4 in data18) if (!(key4 === "status" || key4 === "identity" || key4 === "issuer" || key4 === "bundle_integrity")) {
								const err47 = {
									instancePath: instancePath + "/" + i0 + "/trust",
									schemaPath: "#/items/properties/trust/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key4 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err47];
								else vErrors.push(err47);
								errors++;
							}
							if (data18.status !== void 0) {
								let data19 = data18.status;
								if (typeof data19 !== "string") {
									const err48 = {
										instancePath: instancePath + "/" + i0 + "/trust/status",
										schemaPath: "#/items/properties/trust/properties/status/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err48];
									else vErrors.push(err48);
									errors++;
								}
								if (!(data19 === "unsigned" || data19 === "sigstore")) {
									const err49 = {
										instancePath: instancePath + "/" + i0 + "/trust/status",
										schemaPath: "#/items/properties/trust/properties/status/enum",
										keyword: "enum",
										params: { allowedValues: schema23.items.properties.trust.properties.status.enum },
										message: "must be equal to one of the allowed values"
									};
									if (vErrors === null) vErrors = [err49];
									else vErrors.push(err49);
									errors++;
								}
							}
							if (data18.identity !== void 0) {
								let data20 = data18.identity;
								if (typeof data20 === "string") {
									if (func3(data20) < 1) {
										const err50 = {
											instancePath: instancePath + "/" + i0 + "/trust/identity",
											schemaPath: "#/items/properties/trust/properties/identity/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err50];
										else vErrors.push(err50);
										errors++;
									}
								} else {
									const err51 = {
										instancePath: instancePath + "/" + i0 + "/trust/identity",
										schemaPath: "#/items/properties/trust/properties/identity/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err51];
									else vErrors.push(err51);
									errors++;
								}
							}
							if (data18.issuer !== void 0) {
								let data21 = data18.issuer;
								if (typeof data21 === "string") {
									if (func3(data21) < 1) {
										const err52 = {
											instancePath: instancePath + "/" + i0 + "/trust/issuer",
											schemaPath: "#/items/properties/trust/properties/issuer/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err52];
										else vErrors.push(err52);
										errors++;
									}
								} else {
									const err53 = {
										instancePath: instancePath + "/" + i0 + "/trust/issuer",
										schemaPath: "#/items/properties/trust/properties/issuer/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err53];
									else vErrors.push(err53);
									errors++;
								}
							}
							if (data18.bundle_integrity !== void 0) {
								let data22 = data18.bundle_integrity;
								if (typeof data22 === "string") {
									if (func3(data22) < 1) {
										const err54 = {
											instancePath: instancePath + "/" + i0 + "/trust/bundle_integrity",
											schemaPath: "#/items/properties/trust/properties/bundle_integrity/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err54];
										else vErrors.push(err54);
										errors++;
									}
									if (!pattern2.test(data22)) {
										const err55 = {
											instancePath: instancePath + "/" + i0 + "/trust/bundle_integrity",
											schemaPath: "#/items/properties/trust/properties/bundle_integrity/pattern",
											keyword: "pattern",
											params: { pattern: "^sha256:[0-9a-f]{64}$" },
											message: "must match pattern \"^sha256:[0-9a-f]{64}$\""
										};
										if (vErrors === null) vErrors = [err55];
										else vErrors.push(err55);
										errors++;
									}
								} else {
									const err56 = {
										instancePath: instancePath + "/" + i0 + "/trust/bundle_integrity",
										schemaPath: "#/items/properties/trust/properties/bundle_integrity/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err56];
									else vErrors.push(err56);
									errors++;
								}
							}
						} else {
							const err57 = {
								instancePath: instancePath + "/" + i0 + "/trust",
								schemaPath: "#/items/properties/trust/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err57];
							else vErrors.push(err57);
							errors++;
						}
					}
				} else {
					const err58 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err58];
					else vErrors.push(err58);
					errors++;
				}
			}
		} else {
			const err59 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "array" },
				message: "must be array"
			};
			if (vErrors === null) vErrors = [err59];
			else vErrors.push(err59);
			errors++;
		}
		validate56.errors = vErrors;
		return errors === 0;
	}
	function validate55(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.apiVersion === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "apiVersion" },
					message: "must have required property 'apiVersion'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.agentctl === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "agentctl" },
					message: "must have required property 'agentctl'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.packs === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "packs" },
					message: "must have required property 'packs'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "apiVersion" || key0 === "agentctl" || key0 === "packs")) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.apiVersion !== void 0) {
				let data0 = data.apiVersion;
				if (typeof data0 !== "string") {
					const err4 = {
						instancePath: instancePath + "/apiVersion",
						schemaPath: "#/properties/apiVersion/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (!(data0 === "agentctl.dev/pack-lock/v1")) {
					const err5 = {
						instancePath: instancePath + "/apiVersion",
						schemaPath: "#/properties/apiVersion/enum",
						keyword: "enum",
						params: { allowedValues: schema22.properties.apiVersion.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.agentctl !== void 0) {
				let data1 = data.agentctl;
				if (typeof data1 === "string") {
					if (func3(data1) < 1) {
						const err6 = {
							instancePath: instancePath + "/agentctl",
							schemaPath: "#/properties/agentctl/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/agentctl",
						schemaPath: "#/properties/agentctl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.packs !== void 0) {
				if (!validate56(data.packs, {
					instancePath: instancePath + "/packs",
					parentData: data,
					parentDataProperty: "packs",
					rootData
				})) {
					vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err8 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		}
		validate55.errors = vErrors;
		return errors === 0;
	}
}));

// src/workflow/packs/versions.ts
var import_pack_validators = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_pack_validators(), 1);
var import_satisfies = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_valid$2.require_satisfies(), 1);
var import_valid$1 = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_valid$2.require_valid(), 1);
const FORMAT_LEVEL = "0.3.0";
const comparator = /^(?<operator>[<>]=?|[=~^])?\s*(?<version>[\d*xX][\w.*+-]*)$/;
function rangeOf(requirement) {
	const parts = requirement.split(",").map((part) => {
		const { operator, version } = comparator.exec(part.trim())?.groups ?? {};
		if (version === void 0) return "unreadable";
		return (operator ?? (/(?:^|\.)[*xX](?:\.|$)/.test(version) ? "" : "^")) + version;
	});
	return (0, import_valid$1.default)(parts.join(" "));
}
function mismatchOf(subject, version, requirement) {
	const range = rangeOf(requirement);
	if (range === null) return `"${requirement}" is not a version requirement, such as "^1.2" or ">=1.2, <3"`;
	return (0, import_satisfies.default)(version, range) ? void 0 : `${subject} is ${version}, which does not meet "${requirement}"`;
}

// src/workflow/packs/manifest.ts
function changeOf(bytes, expected) {
	const actual = require_digest.fileDigestOf(bytes);
	if (actual === expected) return void 0;
	const withLf = Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n"), "latin1");
	if (require_digest.fileDigestOf(withLf) !== expected) return `its digest is ${actual}, not ${expected}`;
	return "its line ends were turned into CRLF, which \"-text\" in .gitattributes prevents";
}
function readManifest(bytes, file, faults) {
	const manifest = readPackFile("manifest", bytes, file, faults);
	if ((0, import_valid.default)(manifest.version) !== manifest.version.replace(/\+.*/, "")) faults.invalid({
		file,
		path: ["version"]
	}, `"${manifest.version}" is not a version, such as 1.2.0`);
	const mismatch = mismatchOf("this agentctl's format level", FORMAT_LEVEL, manifest.agentctl);
	if (mismatch) faults.error("unsupported_version", {
		file,
		path: ["agentctl"]
	}, mismatch);
	faults.throwIfAny();
	return manifest;
}
function readPackFile(kind, bytes, file, faults) {
	const origin = {
		file,
		path: []
	};
	const yaml = require_document.parseYaml(textOf(bytes, file, faults), file);
	faults.documents.set(file, yaml);
	const written = yaml.value;
	if (!require_json.isJsonObject(written)) faults.fatal("schema_violation", origin, `this is not a pack ${kind}: it holds no map`);
	const value = require_shape.readShape({
		schema: schemas[kind],
		validate: import_pack_validators.default[kind]
	}, written, origin, faults);
	faults.throwIfAny();
	return value;
}
function textOf(bytes, file, faults) {
	try {
		return require_files.decodeText(bytes);
	} catch (error) {
		return faults.fatal("schema_violation", {
			file,
			path: []
		}, require_files.unreadableMessage(file, error));
	}
}

Object.defineProperty(exports, "FORMAT_LEVEL", {
  enumerable: true,
  get: function () {
    return FORMAT_LEVEL;
  }
});
Object.defineProperty(exports, "LOCK_VERSION", {
  enumerable: true,
  get: function () {
    return LOCK_VERSION;
  }
});
Object.defineProperty(exports, "changeOf", {
  enumerable: true,
  get: function () {
    return changeOf;
  }
});
Object.defineProperty(exports, "mismatchOf", {
  enumerable: true,
  get: function () {
    return mismatchOf;
  }
});
Object.defineProperty(exports, "readManifest", {
  enumerable: true,
  get: function () {
    return readManifest;
  }
});
Object.defineProperty(exports, "readPackFile", {
  enumerable: true,
  get: function () {
    return readPackFile;
  }
});