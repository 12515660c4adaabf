"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_timers_promises = require("node:timers/promises");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_faults = require("./faults.js");
let node_path = require("node:path");
const require_kept_file = require("./kept-file.js");
let node_stream_consumers = require("node:stream/consumers");
const require_params = require("./params.js");
const require_web_stream = require("./web-stream.js");
const require_link = require("./link.js");

// node_modules/@a2a-js/sdk/dist/index.js
var TaskState = /* @__PURE__ */ ((TaskState2) => {
	TaskState2[TaskState2["TASK_STATE_UNSPECIFIED"] = 0] = "TASK_STATE_UNSPECIFIED";
	TaskState2[TaskState2["TASK_STATE_SUBMITTED"] = 1] = "TASK_STATE_SUBMITTED";
	TaskState2[TaskState2["TASK_STATE_WORKING"] = 2] = "TASK_STATE_WORKING";
	TaskState2[TaskState2["TASK_STATE_COMPLETED"] = 3] = "TASK_STATE_COMPLETED";
	TaskState2[TaskState2["TASK_STATE_FAILED"] = 4] = "TASK_STATE_FAILED";
	TaskState2[TaskState2["TASK_STATE_CANCELED"] = 5] = "TASK_STATE_CANCELED";
	TaskState2[TaskState2["TASK_STATE_INPUT_REQUIRED"] = 6] = "TASK_STATE_INPUT_REQUIRED";
	TaskState2[TaskState2["TASK_STATE_REJECTED"] = 7] = "TASK_STATE_REJECTED";
	TaskState2[TaskState2["TASK_STATE_AUTH_REQUIRED"] = 8] = "TASK_STATE_AUTH_REQUIRED";
	TaskState2[TaskState2["UNRECOGNIZED"] = -1] = "UNRECOGNIZED";
	return TaskState2;
})(TaskState || {});
function taskStateFromJSON$1(object) {
	switch (object) {
		case 0:
		case "TASK_STATE_UNSPECIFIED": return 0;
		case 1:
		case "TASK_STATE_SUBMITTED": return 1;
		case 2:
		case "TASK_STATE_WORKING": return 2;
		case 3:
		case "TASK_STATE_COMPLETED": return 3;
		case 4:
		case "TASK_STATE_FAILED": return 4;
		case 5:
		case "TASK_STATE_CANCELED": return 5;
		case 6:
		case "TASK_STATE_INPUT_REQUIRED": return 6;
		case 7:
		case "TASK_STATE_REJECTED": return 7;
		case 8:
		case "TASK_STATE_AUTH_REQUIRED": return 8;
		default: return -1;
	}
}
function taskStateToJSON$1(object) {
	switch (object) {
		case 0: return "TASK_STATE_UNSPECIFIED";
		case 1: return "TASK_STATE_SUBMITTED";
		case 2: return "TASK_STATE_WORKING";
		case 3: return "TASK_STATE_COMPLETED";
		case 4: return "TASK_STATE_FAILED";
		case 5: return "TASK_STATE_CANCELED";
		case 6: return "TASK_STATE_INPUT_REQUIRED";
		case 7: return "TASK_STATE_REJECTED";
		case 8: return "TASK_STATE_AUTH_REQUIRED";
		default: return "UNRECOGNIZED";
	}
}
function roleFromJSON$1(object) {
	switch (object) {
		case 0:
		case "ROLE_UNSPECIFIED": return 0;
		case 1:
		case "ROLE_USER": return 1;
		case 2:
		case "ROLE_AGENT": return 2;
		default: return -1;
	}
}
function roleToJSON$1(object) {
	switch (object) {
		case 0: return "ROLE_UNSPECIFIED";
		case 1: return "ROLE_USER";
		case 2: return "ROLE_AGENT";
		default: return "UNRECOGNIZED";
	}
}
var SendMessageConfiguration$1 = {
	fromJSON(object) {
		return {
			acceptedOutputModes: globalThis.Array.isArray(object?.acceptedOutputModes) ? object.acceptedOutputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.accepted_output_modes) ? object.accepted_output_modes.map((e) => globalThis.String(e)) : [],
			taskPushNotificationConfig: isSet$1(object.taskPushNotificationConfig) ? TaskPushNotificationConfig$1.fromJSON(object.taskPushNotificationConfig) : isSet$1(object.task_push_notification_config) ? TaskPushNotificationConfig$1.fromJSON(object.task_push_notification_config) : void 0,
			historyLength: isSet$1(object.historyLength) ? globalThis.Number(object.historyLength) : isSet$1(object.history_length) ? globalThis.Number(object.history_length) : void 0,
			returnImmediately: isSet$1(object.returnImmediately) ? globalThis.Boolean(object.returnImmediately) : isSet$1(object.return_immediately) ? globalThis.Boolean(object.return_immediately) : false
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.acceptedOutputModes?.length) obj.acceptedOutputModes = message.acceptedOutputModes;
		if (message.taskPushNotificationConfig !== void 0) obj.taskPushNotificationConfig = TaskPushNotificationConfig$1.toJSON(message.taskPushNotificationConfig);
		if (message.historyLength !== void 0) obj.historyLength = Math.round(message.historyLength);
		if (message.returnImmediately !== false) obj.returnImmediately = message.returnImmediately;
		return obj;
	}
};
var Task$1 = {
	fromJSON(object) {
		return {
			id: isSet$1(object.id) ? globalThis.String(object.id) : "",
			contextId: isSet$1(object.contextId) ? globalThis.String(object.contextId) : isSet$1(object.context_id) ? globalThis.String(object.context_id) : "",
			status: isSet$1(object.status) ? TaskStatus$1.fromJSON(object.status) : void 0,
			artifacts: globalThis.Array.isArray(object?.artifacts) ? object.artifacts.map((e) => Artifact$1.fromJSON(e)) : [],
			history: globalThis.Array.isArray(object?.history) ? object.history.map((e) => Message$1.fromJSON(e)) : [],
			metadata: isObject$1(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.id !== "") obj.id = message.id;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.status !== void 0) obj.status = TaskStatus$1.toJSON(message.status);
		if (message.artifacts?.length) obj.artifacts = message.artifacts.map((e) => Artifact$1.toJSON(e));
		if (message.history?.length) obj.history = message.history.map((e) => Message$1.toJSON(e));
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var TaskStatus$1 = {
	fromJSON(object) {
		return {
			state: isSet$1(object.state) ? taskStateFromJSON$1(object.state) : 0,
			message: isSet$1(object.message) ? Message$1.fromJSON(object.message) : void 0,
			timestamp: isSet$1(object.timestamp) ? globalThis.String(object.timestamp) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.state !== 0) obj.state = taskStateToJSON$1(message.state);
		if (message.message !== void 0) obj.message = Message$1.toJSON(message.message);
		if (message.timestamp !== void 0) obj.timestamp = message.timestamp;
		return obj;
	}
};
var Part$1 = {
	fromJSON(object) {
		return {
			content: isSet$1(object.text) ? {
				$case: "text",
				value: globalThis.String(object.text)
			} : isSet$1(object.raw) ? {
				$case: "raw",
				value: Buffer.from(bytesFromBase64$1(object.raw))
			} : isSet$1(object.url) ? {
				$case: "url",
				value: globalThis.String(object.url)
			} : isSet$1(object.data) ? {
				$case: "data",
				value: object.data
			} : void 0,
			metadata: isObject$1(object.metadata) ? object.metadata : void 0,
			filename: isSet$1(object.filename) ? globalThis.String(object.filename) : "",
			mediaType: isSet$1(object.mediaType) ? globalThis.String(object.mediaType) : isSet$1(object.media_type) ? globalThis.String(object.media_type) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.content?.$case === "text") obj.text = message.content.value;
		else if (message.content?.$case === "raw") obj.raw = base64FromBytes$1(message.content.value);
		else if (message.content?.$case === "url") obj.url = message.content.value;
		else if (message.content?.$case === "data") obj.data = message.content.value;
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		if (message.filename !== "") obj.filename = message.filename;
		if (message.mediaType !== "") obj.mediaType = message.mediaType;
		return obj;
	}
};
var Message$1 = {
	fromJSON(object) {
		return {
			messageId: isSet$1(object.messageId) ? globalThis.String(object.messageId) : isSet$1(object.message_id) ? globalThis.String(object.message_id) : "",
			contextId: isSet$1(object.contextId) ? globalThis.String(object.contextId) : isSet$1(object.context_id) ? globalThis.String(object.context_id) : "",
			taskId: isSet$1(object.taskId) ? globalThis.String(object.taskId) : isSet$1(object.task_id) ? globalThis.String(object.task_id) : "",
			role: isSet$1(object.role) ? roleFromJSON$1(object.role) : 0,
			parts: globalThis.Array.isArray(object?.parts) ? object.parts.map((e) => Part$1.fromJSON(e)) : [],
			metadata: isObject$1(object.metadata) ? object.metadata : void 0,
			extensions: globalThis.Array.isArray(object?.extensions) ? object.extensions.map((e) => globalThis.String(e)) : [],
			referenceTaskIds: globalThis.Array.isArray(object?.referenceTaskIds) ? object.referenceTaskIds.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.reference_task_ids) ? object.reference_task_ids.map((e) => globalThis.String(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.messageId !== "") obj.messageId = message.messageId;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.role !== 0) obj.role = roleToJSON$1(message.role);
		if (message.parts?.length) obj.parts = message.parts.map((e) => Part$1.toJSON(e));
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		if (message.extensions?.length) obj.extensions = message.extensions;
		if (message.referenceTaskIds?.length) obj.referenceTaskIds = message.referenceTaskIds;
		return obj;
	}
};
var Artifact$1 = {
	fromJSON(object) {
		return {
			artifactId: isSet$1(object.artifactId) ? globalThis.String(object.artifactId) : isSet$1(object.artifact_id) ? globalThis.String(object.artifact_id) : "",
			name: isSet$1(object.name) ? globalThis.String(object.name) : "",
			description: isSet$1(object.description) ? globalThis.String(object.description) : "",
			parts: globalThis.Array.isArray(object?.parts) ? object.parts.map((e) => Part$1.fromJSON(e)) : [],
			metadata: isObject$1(object.metadata) ? object.metadata : void 0,
			extensions: globalThis.Array.isArray(object?.extensions) ? object.extensions.map((e) => globalThis.String(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.artifactId !== "") obj.artifactId = message.artifactId;
		if (message.name !== "") obj.name = message.name;
		if (message.description !== "") obj.description = message.description;
		if (message.parts?.length) obj.parts = message.parts.map((e) => Part$1.toJSON(e));
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		if (message.extensions?.length) obj.extensions = message.extensions;
		return obj;
	}
};
var TaskStatusUpdateEvent$1 = {
	fromJSON(object) {
		return {
			taskId: isSet$1(object.taskId) ? globalThis.String(object.taskId) : isSet$1(object.task_id) ? globalThis.String(object.task_id) : "",
			contextId: isSet$1(object.contextId) ? globalThis.String(object.contextId) : isSet$1(object.context_id) ? globalThis.String(object.context_id) : "",
			status: isSet$1(object.status) ? TaskStatus$1.fromJSON(object.status) : void 0,
			metadata: isObject$1(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.status !== void 0) obj.status = TaskStatus$1.toJSON(message.status);
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var TaskArtifactUpdateEvent$1 = {
	fromJSON(object) {
		return {
			taskId: isSet$1(object.taskId) ? globalThis.String(object.taskId) : isSet$1(object.task_id) ? globalThis.String(object.task_id) : "",
			contextId: isSet$1(object.contextId) ? globalThis.String(object.contextId) : isSet$1(object.context_id) ? globalThis.String(object.context_id) : "",
			artifact: isSet$1(object.artifact) ? Artifact$1.fromJSON(object.artifact) : void 0,
			append: isSet$1(object.append) ? globalThis.Boolean(object.append) : false,
			lastChunk: isSet$1(object.lastChunk) ? globalThis.Boolean(object.lastChunk) : isSet$1(object.last_chunk) ? globalThis.Boolean(object.last_chunk) : false,
			metadata: isObject$1(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.artifact !== void 0) obj.artifact = Artifact$1.toJSON(message.artifact);
		if (message.append !== false) obj.append = message.append;
		if (message.lastChunk !== false) obj.lastChunk = message.lastChunk;
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var AuthenticationInfo$1 = {
	fromJSON(object) {
		return {
			scheme: isSet$1(object.scheme) ? globalThis.String(object.scheme) : "",
			credentials: isSet$1(object.credentials) ? globalThis.String(object.credentials) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.scheme !== "") obj.scheme = message.scheme;
		if (message.credentials !== "") obj.credentials = message.credentials;
		return obj;
	}
};
var AgentInterface$1 = {
	fromJSON(object) {
		return {
			url: isSet$1(object.url) ? globalThis.String(object.url) : "",
			protocolBinding: isSet$1(object.protocolBinding) ? globalThis.String(object.protocolBinding) : isSet$1(object.protocol_binding) ? globalThis.String(object.protocol_binding) : "",
			tenant: isSet$1(object.tenant) ? globalThis.String(object.tenant) : "",
			protocolVersion: isSet$1(object.protocolVersion) ? globalThis.String(object.protocolVersion) : isSet$1(object.protocol_version) ? globalThis.String(object.protocol_version) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.url !== "") obj.url = message.url;
		if (message.protocolBinding !== "") obj.protocolBinding = message.protocolBinding;
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.protocolVersion !== "") obj.protocolVersion = message.protocolVersion;
		return obj;
	}
};
var AgentCard$1 = {
	fromJSON(object) {
		return {
			name: isSet$1(object.name) ? globalThis.String(object.name) : "",
			description: isSet$1(object.description) ? globalThis.String(object.description) : "",
			supportedInterfaces: globalThis.Array.isArray(object?.supportedInterfaces) ? object.supportedInterfaces.map((e) => AgentInterface$1.fromJSON(e)) : globalThis.Array.isArray(object?.supported_interfaces) ? object.supported_interfaces.map((e) => AgentInterface$1.fromJSON(e)) : [],
			provider: isSet$1(object.provider) ? AgentProvider$1.fromJSON(object.provider) : void 0,
			version: isSet$1(object.version) ? globalThis.String(object.version) : "",
			documentationUrl: isSet$1(object.documentationUrl) ? globalThis.String(object.documentationUrl) : isSet$1(object.documentation_url) ? globalThis.String(object.documentation_url) : void 0,
			capabilities: isSet$1(object.capabilities) ? AgentCapabilities$1.fromJSON(object.capabilities) : void 0,
			securitySchemes: isObject$1(object.securitySchemes) ? globalThis.Object.entries(object.securitySchemes).reduce((acc, [key, value]) => {
				acc[key] = SecurityScheme$1.fromJSON(value);
				return acc;
			}, {}) : isObject$1(object.security_schemes) ? globalThis.Object.entries(object.security_schemes).reduce((acc, [key, value]) => {
				acc[key] = SecurityScheme$1.fromJSON(value);
				return acc;
			}, {}) : {},
			securityRequirements: globalThis.Array.isArray(object?.securityRequirements) ? object.securityRequirements.map((e) => SecurityRequirement$1.fromJSON(e)) : globalThis.Array.isArray(object?.security_requirements) ? object.security_requirements.map((e) => SecurityRequirement$1.fromJSON(e)) : [],
			defaultInputModes: globalThis.Array.isArray(object?.defaultInputModes) ? object.defaultInputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.default_input_modes) ? object.default_input_modes.map((e) => globalThis.String(e)) : [],
			defaultOutputModes: globalThis.Array.isArray(object?.defaultOutputModes) ? object.defaultOutputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.default_output_modes) ? object.default_output_modes.map((e) => globalThis.String(e)) : [],
			skills: globalThis.Array.isArray(object?.skills) ? object.skills.map((e) => AgentSkill$1.fromJSON(e)) : [],
			signatures: globalThis.Array.isArray(object?.signatures) ? object.signatures.map((e) => AgentCardSignature$1.fromJSON(e)) : [],
			iconUrl: isSet$1(object.iconUrl) ? globalThis.String(object.iconUrl) : isSet$1(object.icon_url) ? globalThis.String(object.icon_url) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.name !== "") obj.name = message.name;
		if (message.description !== "") obj.description = message.description;
		if (message.supportedInterfaces?.length) obj.supportedInterfaces = message.supportedInterfaces.map((e) => AgentInterface$1.toJSON(e));
		if (message.provider !== void 0) obj.provider = AgentProvider$1.toJSON(message.provider);
		if (message.version !== "") obj.version = message.version;
		if (message.documentationUrl !== void 0) obj.documentationUrl = message.documentationUrl;
		if (message.capabilities !== void 0) obj.capabilities = AgentCapabilities$1.toJSON(message.capabilities);
		if (message.securitySchemes) {
			const entries = globalThis.Object.entries(message.securitySchemes);
			if (entries.length > 0) {
				const securitySchemes = {};
				entries.forEach(([k, v]) => {
					securitySchemes[k] = SecurityScheme$1.toJSON(v);
				});
				obj.securitySchemes = securitySchemes;
			}
		}
		if (message.securityRequirements?.length) obj.securityRequirements = message.securityRequirements.map((e) => SecurityRequirement$1.toJSON(e));
		if (message.defaultInputModes?.length) obj.defaultInputModes = message.defaultInputModes;
		if (message.defaultOutputModes?.length) obj.defaultOutputModes = message.defaultOutputModes;
		if (message.skills?.length) obj.skills = message.skills.map((e) => AgentSkill$1.toJSON(e));
		if (message.signatures?.length) obj.signatures = message.signatures.map((e) => AgentCardSignature$1.toJSON(e));
		if (message.iconUrl !== void 0) obj.iconUrl = message.iconUrl;
		return obj;
	}
};
var AgentProvider$1 = {
	fromJSON(object) {
		return {
			url: isSet$1(object.url) ? globalThis.String(object.url) : "",
			organization: isSet$1(object.organization) ? globalThis.String(object.organization) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.url !== "") obj.url = message.url;
		if (message.organization !== "") obj.organization = message.organization;
		return obj;
	}
};
var AgentCapabilities$1 = {
	fromJSON(object) {
		return {
			streaming: isSet$1(object.streaming) ? globalThis.Boolean(object.streaming) : void 0,
			pushNotifications: isSet$1(object.pushNotifications) ? globalThis.Boolean(object.pushNotifications) : isSet$1(object.push_notifications) ? globalThis.Boolean(object.push_notifications) : void 0,
			extensions: globalThis.Array.isArray(object?.extensions) ? object.extensions.map((e) => AgentExtension$1.fromJSON(e)) : [],
			extendedAgentCard: isSet$1(object.extendedAgentCard) ? globalThis.Boolean(object.extendedAgentCard) : isSet$1(object.extended_agent_card) ? globalThis.Boolean(object.extended_agent_card) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.streaming !== void 0) obj.streaming = message.streaming;
		if (message.pushNotifications !== void 0) obj.pushNotifications = message.pushNotifications;
		if (message.extensions?.length) obj.extensions = message.extensions.map((e) => AgentExtension$1.toJSON(e));
		if (message.extendedAgentCard !== void 0) obj.extendedAgentCard = message.extendedAgentCard;
		return obj;
	}
};
var AgentExtension$1 = {
	fromJSON(object) {
		return {
			uri: isSet$1(object.uri) ? globalThis.String(object.uri) : "",
			description: isSet$1(object.description) ? globalThis.String(object.description) : "",
			required: isSet$1(object.required) ? globalThis.Boolean(object.required) : false,
			params: isObject$1(object.params) ? object.params : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.uri !== "") obj.uri = message.uri;
		if (message.description !== "") obj.description = message.description;
		if (message.required !== false) obj.required = message.required;
		if (message.params !== void 0) obj.params = message.params;
		return obj;
	}
};
var AgentSkill$1 = {
	fromJSON(object) {
		return {
			id: isSet$1(object.id) ? globalThis.String(object.id) : "",
			name: isSet$1(object.name) ? globalThis.String(object.name) : "",
			description: isSet$1(object.description) ? globalThis.String(object.description) : "",
			tags: globalThis.Array.isArray(object?.tags) ? object.tags.map((e) => globalThis.String(e)) : [],
			examples: globalThis.Array.isArray(object?.examples) ? object.examples.map((e) => globalThis.String(e)) : [],
			inputModes: globalThis.Array.isArray(object?.inputModes) ? object.inputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.input_modes) ? object.input_modes.map((e) => globalThis.String(e)) : [],
			outputModes: globalThis.Array.isArray(object?.outputModes) ? object.outputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.output_modes) ? object.output_modes.map((e) => globalThis.String(e)) : [],
			securityRequirements: globalThis.Array.isArray(object?.securityRequirements) ? object.securityRequirements.map((e) => SecurityRequirement$1.fromJSON(e)) : globalThis.Array.isArray(object?.security_requirements) ? object.security_requirements.map((e) => SecurityRequirement$1.fromJSON(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.id !== "") obj.id = message.id;
		if (message.name !== "") obj.name = message.name;
		if (message.description !== "") obj.description = message.description;
		if (message.tags?.length) obj.tags = message.tags;
		if (message.examples?.length) obj.examples = message.examples;
		if (message.inputModes?.length) obj.inputModes = message.inputModes;
		if (message.outputModes?.length) obj.outputModes = message.outputModes;
		if (message.securityRequirements?.length) obj.securityRequirements = message.securityRequirements.map((e) => SecurityRequirement$1.toJSON(e));
		return obj;
	}
};
var AgentCardSignature$1 = {
	fromJSON(object) {
		return {
			protected: isSet$1(object.protected) ? globalThis.String(object.protected) : "",
			signature: isSet$1(object.signature) ? globalThis.String(object.signature) : "",
			header: isObject$1(object.header) ? object.header : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.protected !== "") obj.protected = message.protected;
		if (message.signature !== "") obj.signature = message.signature;
		if (message.header !== void 0) obj.header = message.header;
		return obj;
	}
};
var TaskPushNotificationConfig$1 = {
	fromJSON(object) {
		return {
			tenant: isSet$1(object.tenant) ? globalThis.String(object.tenant) : "",
			id: isSet$1(object.id) ? globalThis.String(object.id) : "",
			taskId: isSet$1(object.taskId) ? globalThis.String(object.taskId) : isSet$1(object.task_id) ? globalThis.String(object.task_id) : "",
			url: isSet$1(object.url) ? globalThis.String(object.url) : "",
			token: isSet$1(object.token) ? globalThis.String(object.token) : "",
			authentication: isSet$1(object.authentication) ? AuthenticationInfo$1.fromJSON(object.authentication) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.id !== "") obj.id = message.id;
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.url !== "") obj.url = message.url;
		if (message.token !== "") obj.token = message.token;
		if (message.authentication !== void 0) obj.authentication = AuthenticationInfo$1.toJSON(message.authentication);
		return obj;
	}
};
var StringList$1 = {
	fromJSON(object) {
		return { list: globalThis.Array.isArray(object?.list) ? object.list.map((e) => globalThis.String(e)) : [] };
	},
	toJSON(message) {
		const obj = {};
		if (message.list?.length) obj.list = message.list;
		return obj;
	}
};
var SecurityRequirement$1 = {
	fromJSON(object) {
		return { schemes: isObject$1(object.schemes) ? globalThis.Object.entries(object.schemes).reduce((acc, [key, value]) => {
			acc[key] = StringList$1.fromJSON(value);
			return acc;
		}, {}) : {} };
	},
	toJSON(message) {
		const obj = {};
		if (message.schemes) {
			const entries = globalThis.Object.entries(message.schemes);
			if (entries.length > 0) {
				const schemes = {};
				entries.forEach(([k, v]) => {
					schemes[k] = StringList$1.toJSON(v);
				});
				obj.schemes = schemes;
			}
		}
		return obj;
	}
};
var SecurityScheme$1 = {
	fromJSON(object) {
		return { scheme: isSet$1(object.apiKeySecurityScheme) ? {
			$case: "apiKeySecurityScheme",
			value: APIKeySecurityScheme$1.fromJSON(object.apiKeySecurityScheme)
		} : isSet$1(object.api_key_security_scheme) ? {
			$case: "apiKeySecurityScheme",
			value: APIKeySecurityScheme$1.fromJSON(object.api_key_security_scheme)
		} : isSet$1(object.httpAuthSecurityScheme) ? {
			$case: "httpAuthSecurityScheme",
			value: HTTPAuthSecurityScheme$1.fromJSON(object.httpAuthSecurityScheme)
		} : isSet$1(object.http_auth_security_scheme) ? {
			$case: "httpAuthSecurityScheme",
			value: HTTPAuthSecurityScheme$1.fromJSON(object.http_auth_security_scheme)
		} : isSet$1(object.oauth2SecurityScheme) ? {
			$case: "oauth2SecurityScheme",
			value: OAuth2SecurityScheme$1.fromJSON(object.oauth2SecurityScheme)
		} : isSet$1(object.oauth2_security_scheme) ? {
			$case: "oauth2SecurityScheme",
			value: OAuth2SecurityScheme$1.fromJSON(object.oauth2_security_scheme)
		} : isSet$1(object.openIdConnectSecurityScheme) ? {
			$case: "openIdConnectSecurityScheme",
			value: OpenIdConnectSecurityScheme$1.fromJSON(object.openIdConnectSecurityScheme)
		} : isSet$1(object.open_id_connect_security_scheme) ? {
			$case: "openIdConnectSecurityScheme",
			value: OpenIdConnectSecurityScheme$1.fromJSON(object.open_id_connect_security_scheme)
		} : isSet$1(object.mtlsSecurityScheme) ? {
			$case: "mtlsSecurityScheme",
			value: MutualTlsSecurityScheme$1.fromJSON(object.mtlsSecurityScheme)
		} : isSet$1(object.mtls_security_scheme) ? {
			$case: "mtlsSecurityScheme",
			value: MutualTlsSecurityScheme$1.fromJSON(object.mtls_security_scheme)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.scheme?.$case === "apiKeySecurityScheme") obj.apiKeySecurityScheme = APIKeySecurityScheme$1.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "httpAuthSecurityScheme") obj.httpAuthSecurityScheme = HTTPAuthSecurityScheme$1.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "oauth2SecurityScheme") obj.oauth2SecurityScheme = OAuth2SecurityScheme$1.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "openIdConnectSecurityScheme") obj.openIdConnectSecurityScheme = OpenIdConnectSecurityScheme$1.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "mtlsSecurityScheme") obj.mtlsSecurityScheme = MutualTlsSecurityScheme$1.toJSON(message.scheme.value);
		return obj;
	}
};
var APIKeySecurityScheme$1 = {
	fromJSON(object) {
		return {
			description: isSet$1(object.description) ? globalThis.String(object.description) : "",
			location: isSet$1(object.location) ? globalThis.String(object.location) : "",
			name: isSet$1(object.name) ? globalThis.String(object.name) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.location !== "") obj.location = message.location;
		if (message.name !== "") obj.name = message.name;
		return obj;
	}
};
var HTTPAuthSecurityScheme$1 = {
	fromJSON(object) {
		return {
			description: isSet$1(object.description) ? globalThis.String(object.description) : "",
			scheme: isSet$1(object.scheme) ? globalThis.String(object.scheme) : "",
			bearerFormat: isSet$1(object.bearerFormat) ? globalThis.String(object.bearerFormat) : isSet$1(object.bearer_format) ? globalThis.String(object.bearer_format) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.scheme !== "") obj.scheme = message.scheme;
		if (message.bearerFormat !== "") obj.bearerFormat = message.bearerFormat;
		return obj;
	}
};
var OAuth2SecurityScheme$1 = {
	fromJSON(object) {
		return {
			description: isSet$1(object.description) ? globalThis.String(object.description) : "",
			flows: isSet$1(object.flows) ? OAuthFlows$1.fromJSON(object.flows) : void 0,
			oauth2MetadataUrl: isSet$1(object.oauth2MetadataUrl) ? globalThis.String(object.oauth2MetadataUrl) : isSet$1(object.oauth2_metadata_url) ? globalThis.String(object.oauth2_metadata_url) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.flows !== void 0) obj.flows = OAuthFlows$1.toJSON(message.flows);
		if (message.oauth2MetadataUrl !== "") obj.oauth2MetadataUrl = message.oauth2MetadataUrl;
		return obj;
	}
};
var OpenIdConnectSecurityScheme$1 = {
	fromJSON(object) {
		return {
			description: isSet$1(object.description) ? globalThis.String(object.description) : "",
			openIdConnectUrl: isSet$1(object.openIdConnectUrl) ? globalThis.String(object.openIdConnectUrl) : isSet$1(object.open_id_connect_url) ? globalThis.String(object.open_id_connect_url) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.openIdConnectUrl !== "") obj.openIdConnectUrl = message.openIdConnectUrl;
		return obj;
	}
};
var MutualTlsSecurityScheme$1 = {
	fromJSON(object) {
		return { description: isSet$1(object.description) ? globalThis.String(object.description) : "" };
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		return obj;
	}
};
var OAuthFlows$1 = {
	fromJSON(object) {
		return { flow: isSet$1(object.authorizationCode) ? {
			$case: "authorizationCode",
			value: AuthorizationCodeOAuthFlow$1.fromJSON(object.authorizationCode)
		} : isSet$1(object.authorization_code) ? {
			$case: "authorizationCode",
			value: AuthorizationCodeOAuthFlow$1.fromJSON(object.authorization_code)
		} : isSet$1(object.clientCredentials) ? {
			$case: "clientCredentials",
			value: ClientCredentialsOAuthFlow$1.fromJSON(object.clientCredentials)
		} : isSet$1(object.client_credentials) ? {
			$case: "clientCredentials",
			value: ClientCredentialsOAuthFlow$1.fromJSON(object.client_credentials)
		} : isSet$1(object.implicit) ? {
			$case: "implicit",
			value: ImplicitOAuthFlow$1.fromJSON(object.implicit)
		} : isSet$1(object.password) ? {
			$case: "password",
			value: PasswordOAuthFlow$1.fromJSON(object.password)
		} : isSet$1(object.deviceCode) ? {
			$case: "deviceCode",
			value: DeviceCodeOAuthFlow$1.fromJSON(object.deviceCode)
		} : isSet$1(object.device_code) ? {
			$case: "deviceCode",
			value: DeviceCodeOAuthFlow$1.fromJSON(object.device_code)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.flow?.$case === "authorizationCode") obj.authorizationCode = AuthorizationCodeOAuthFlow$1.toJSON(message.flow.value);
		else if (message.flow?.$case === "clientCredentials") obj.clientCredentials = ClientCredentialsOAuthFlow$1.toJSON(message.flow.value);
		else if (message.flow?.$case === "implicit") obj.implicit = ImplicitOAuthFlow$1.toJSON(message.flow.value);
		else if (message.flow?.$case === "password") obj.password = PasswordOAuthFlow$1.toJSON(message.flow.value);
		else if (message.flow?.$case === "deviceCode") obj.deviceCode = DeviceCodeOAuthFlow$1.toJSON(message.flow.value);
		return obj;
	}
};
var AuthorizationCodeOAuthFlow$1 = {
	fromJSON(object) {
		return {
			authorizationUrl: isSet$1(object.authorizationUrl) ? globalThis.String(object.authorizationUrl) : isSet$1(object.authorization_url) ? globalThis.String(object.authorization_url) : "",
			tokenUrl: isSet$1(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet$1(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet$1(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet$1(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject$1(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {},
			pkceRequired: isSet$1(object.pkceRequired) ? globalThis.Boolean(object.pkceRequired) : isSet$1(object.pkce_required) ? globalThis.Boolean(object.pkce_required) : false
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.authorizationUrl !== "") obj.authorizationUrl = message.authorizationUrl;
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		if (message.pkceRequired !== false) obj.pkceRequired = message.pkceRequired;
		return obj;
	}
};
var ClientCredentialsOAuthFlow$1 = {
	fromJSON(object) {
		return {
			tokenUrl: isSet$1(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet$1(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet$1(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet$1(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject$1(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		return obj;
	}
};
var ImplicitOAuthFlow$1 = {
	fromJSON(object) {
		return {
			authorizationUrl: isSet$1(object.authorizationUrl) ? globalThis.String(object.authorizationUrl) : isSet$1(object.authorization_url) ? globalThis.String(object.authorization_url) : "",
			refreshUrl: isSet$1(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet$1(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject$1(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.authorizationUrl !== "") obj.authorizationUrl = message.authorizationUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		return obj;
	}
};
var PasswordOAuthFlow$1 = {
	fromJSON(object) {
		return {
			tokenUrl: isSet$1(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet$1(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet$1(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet$1(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject$1(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		return obj;
	}
};
var DeviceCodeOAuthFlow$1 = {
	fromJSON(object) {
		return {
			deviceAuthorizationUrl: isSet$1(object.deviceAuthorizationUrl) ? globalThis.String(object.deviceAuthorizationUrl) : isSet$1(object.device_authorization_url) ? globalThis.String(object.device_authorization_url) : "",
			tokenUrl: isSet$1(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet$1(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet$1(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet$1(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject$1(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.deviceAuthorizationUrl !== "") obj.deviceAuthorizationUrl = message.deviceAuthorizationUrl;
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		return obj;
	}
};
var SendMessageRequest$1 = {
	fromJSON(object) {
		return {
			tenant: isSet$1(object.tenant) ? globalThis.String(object.tenant) : "",
			message: isSet$1(object.message) ? Message$1.fromJSON(object.message) : void 0,
			configuration: isSet$1(object.configuration) ? SendMessageConfiguration$1.fromJSON(object.configuration) : void 0,
			metadata: isObject$1(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.message !== void 0) obj.message = Message$1.toJSON(message.message);
		if (message.configuration !== void 0) obj.configuration = SendMessageConfiguration$1.toJSON(message.configuration);
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var StreamResponse$1 = {
	fromJSON(object) {
		return { payload: isSet$1(object.task) ? {
			$case: "task",
			value: Task$1.fromJSON(object.task)
		} : isSet$1(object.message) ? {
			$case: "message",
			value: Message$1.fromJSON(object.message)
		} : isSet$1(object.statusUpdate) ? {
			$case: "statusUpdate",
			value: TaskStatusUpdateEvent$1.fromJSON(object.statusUpdate)
		} : isSet$1(object.status_update) ? {
			$case: "statusUpdate",
			value: TaskStatusUpdateEvent$1.fromJSON(object.status_update)
		} : isSet$1(object.artifactUpdate) ? {
			$case: "artifactUpdate",
			value: TaskArtifactUpdateEvent$1.fromJSON(object.artifactUpdate)
		} : isSet$1(object.artifact_update) ? {
			$case: "artifactUpdate",
			value: TaskArtifactUpdateEvent$1.fromJSON(object.artifact_update)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.payload?.$case === "task") obj.task = Task$1.toJSON(message.payload.value);
		else if (message.payload?.$case === "message") obj.message = Message$1.toJSON(message.payload.value);
		else if (message.payload?.$case === "statusUpdate") obj.statusUpdate = TaskStatusUpdateEvent$1.toJSON(message.payload.value);
		else if (message.payload?.$case === "artifactUpdate") obj.artifactUpdate = TaskArtifactUpdateEvent$1.toJSON(message.payload.value);
		return obj;
	}
};
function bytesFromBase64$1(b64) {
	return Uint8Array.from(globalThis.Buffer.from(b64, "base64"));
}
function base64FromBytes$1(arr) {
	return globalThis.Buffer.from(arr).toString("base64");
}
function isObject$1(value) {
	return typeof value === "object" && value !== null;
}
function isSet$1(value) {
	return value !== null && value !== void 0;
}

// src/capabilities/a2a/artifacts.ts
const MOST_PARTS = 1024;
const MOST_BYTES = 64 * 2 ** 20;
const extensions = {
	text: "txt",
	data: "json",
	raw: "bin",
	url: "bin"
};
async function storeArtifacts(artifacts, context, download) {
	const nameOf = (text) => plainName(context.secrets.redactText(text));
	const parts = artifacts.flatMap(({ artifactId, parts }) => parts.map((part, index) => ({
		...part,
		folder: nameOf(artifactId),
		index
	})));
	if (parts.length > MOST_PARTS) throw refusal(`has more than ${MOST_PARTS} parts`);
	const files = /* @__PURE__ */ new Map();
	let totalBytes = 0;
	for (const { folder, index, filename, content } of parts) {
		if (!content) throw refusal(`has a part in ${folder} with no text, raw, data or url`);
		const bytes = content.$case === "url" ? await download(content.value) : bytesOf(content);
		if ((totalBytes += bytes.length) > MOST_BYTES) throw refusal(`is larger than ${MOST_BYTES / 2 ** 20} MiB`);
		let name = filename ? nameOf(filename) : `${folder}-${index}.${extensions[content.$case]}`;
		while (files.has((0, node_path.join)(folder, name))) name = `${index}-${name}`;
		const file = await require_kept_file.keepFile(context, (0, node_path.join)(context.place.workingDirectory, "a2a", folder, name), bytes);
		files.set((0, node_path.join)(folder, name), {
			...file,
			detached: true
		});
	}
	return [...files.values()];
}
function bytesOf(content) {
	return Buffer.from(content.$case === "data" ? JSON.stringify(content.value) : content.value);
}
function plainName(name) {
	return name.replace(/[^\p{L}\p{N} ._-]|^\.*$/gu, "_").slice(0, 200);
}
function refusal(problem) {
	return new require_failure.TaskError("provider", `the result of the remote task ${problem}`);
}

// node_modules/@a2a-js/sdk/dist/client/index.js
var AGENT_CARD_PATH = ".well-known/agent-card.json";
var HTTP_EXTENSION_HEADER = "A2A-Extensions";
var A2A_VERSION_HEADER = "A2A-Version";
var A2A_PROTOCOL_VERSION = "1.0";
var A2A_LEGACY_PROTOCOL_VERSION = "0.3";
var JSON_CONTENT_TYPE = "application/json";
var A2A_CONTENT_TYPE = "application/a2a+json";
function taskStateFromJSON(object) {
	switch (object) {
		case 0:
		case "TASK_STATE_UNSPECIFIED": return 0;
		case 1:
		case "TASK_STATE_SUBMITTED": return 1;
		case 2:
		case "TASK_STATE_WORKING": return 2;
		case 3:
		case "TASK_STATE_COMPLETED": return 3;
		case 4:
		case "TASK_STATE_FAILED": return 4;
		case 5:
		case "TASK_STATE_CANCELED": return 5;
		case 6:
		case "TASK_STATE_INPUT_REQUIRED": return 6;
		case 7:
		case "TASK_STATE_REJECTED": return 7;
		case 8:
		case "TASK_STATE_AUTH_REQUIRED": return 8;
		default: return -1;
	}
}
function taskStateToJSON(object) {
	switch (object) {
		case 0: return "TASK_STATE_UNSPECIFIED";
		case 1: return "TASK_STATE_SUBMITTED";
		case 2: return "TASK_STATE_WORKING";
		case 3: return "TASK_STATE_COMPLETED";
		case 4: return "TASK_STATE_FAILED";
		case 5: return "TASK_STATE_CANCELED";
		case 6: return "TASK_STATE_INPUT_REQUIRED";
		case 7: return "TASK_STATE_REJECTED";
		case 8: return "TASK_STATE_AUTH_REQUIRED";
		default: return "UNRECOGNIZED";
	}
}
function roleFromJSON(object) {
	switch (object) {
		case 0:
		case "ROLE_UNSPECIFIED": return 0;
		case 1:
		case "ROLE_USER": return 1;
		case 2:
		case "ROLE_AGENT": return 2;
		default: return -1;
	}
}
function roleToJSON(object) {
	switch (object) {
		case 0: return "ROLE_UNSPECIFIED";
		case 1: return "ROLE_USER";
		case 2: return "ROLE_AGENT";
		default: return "UNRECOGNIZED";
	}
}
var SendMessageConfiguration = {
	fromJSON(object) {
		return {
			acceptedOutputModes: globalThis.Array.isArray(object?.acceptedOutputModes) ? object.acceptedOutputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.accepted_output_modes) ? object.accepted_output_modes.map((e) => globalThis.String(e)) : [],
			taskPushNotificationConfig: isSet(object.taskPushNotificationConfig) ? TaskPushNotificationConfig.fromJSON(object.taskPushNotificationConfig) : isSet(object.task_push_notification_config) ? TaskPushNotificationConfig.fromJSON(object.task_push_notification_config) : void 0,
			historyLength: isSet(object.historyLength) ? globalThis.Number(object.historyLength) : isSet(object.history_length) ? globalThis.Number(object.history_length) : void 0,
			returnImmediately: isSet(object.returnImmediately) ? globalThis.Boolean(object.returnImmediately) : isSet(object.return_immediately) ? globalThis.Boolean(object.return_immediately) : false
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.acceptedOutputModes?.length) obj.acceptedOutputModes = message.acceptedOutputModes;
		if (message.taskPushNotificationConfig !== void 0) obj.taskPushNotificationConfig = TaskPushNotificationConfig.toJSON(message.taskPushNotificationConfig);
		if (message.historyLength !== void 0) obj.historyLength = Math.round(message.historyLength);
		if (message.returnImmediately !== false) obj.returnImmediately = message.returnImmediately;
		return obj;
	}
};
var Task = {
	fromJSON(object) {
		return {
			id: isSet(object.id) ? globalThis.String(object.id) : "",
			contextId: isSet(object.contextId) ? globalThis.String(object.contextId) : isSet(object.context_id) ? globalThis.String(object.context_id) : "",
			status: isSet(object.status) ? TaskStatus.fromJSON(object.status) : void 0,
			artifacts: globalThis.Array.isArray(object?.artifacts) ? object.artifacts.map((e) => Artifact.fromJSON(e)) : [],
			history: globalThis.Array.isArray(object?.history) ? object.history.map((e) => Message.fromJSON(e)) : [],
			metadata: isObject(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.id !== "") obj.id = message.id;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.status !== void 0) obj.status = TaskStatus.toJSON(message.status);
		if (message.artifacts?.length) obj.artifacts = message.artifacts.map((e) => Artifact.toJSON(e));
		if (message.history?.length) obj.history = message.history.map((e) => Message.toJSON(e));
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var TaskStatus = {
	fromJSON(object) {
		return {
			state: isSet(object.state) ? taskStateFromJSON(object.state) : 0,
			message: isSet(object.message) ? Message.fromJSON(object.message) : void 0,
			timestamp: isSet(object.timestamp) ? globalThis.String(object.timestamp) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.state !== 0) obj.state = taskStateToJSON(message.state);
		if (message.message !== void 0) obj.message = Message.toJSON(message.message);
		if (message.timestamp !== void 0) obj.timestamp = message.timestamp;
		return obj;
	}
};
var Part = {
	fromJSON(object) {
		return {
			content: isSet(object.text) ? {
				$case: "text",
				value: globalThis.String(object.text)
			} : isSet(object.raw) ? {
				$case: "raw",
				value: Buffer.from(bytesFromBase64(object.raw))
			} : isSet(object.url) ? {
				$case: "url",
				value: globalThis.String(object.url)
			} : isSet(object.data) ? {
				$case: "data",
				value: object.data
			} : void 0,
			metadata: isObject(object.metadata) ? object.metadata : void 0,
			filename: isSet(object.filename) ? globalThis.String(object.filename) : "",
			mediaType: isSet(object.mediaType) ? globalThis.String(object.mediaType) : isSet(object.media_type) ? globalThis.String(object.media_type) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.content?.$case === "text") obj.text = message.content.value;
		else if (message.content?.$case === "raw") obj.raw = base64FromBytes(message.content.value);
		else if (message.content?.$case === "url") obj.url = message.content.value;
		else if (message.content?.$case === "data") obj.data = message.content.value;
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		if (message.filename !== "") obj.filename = message.filename;
		if (message.mediaType !== "") obj.mediaType = message.mediaType;
		return obj;
	}
};
var Message = {
	fromJSON(object) {
		return {
			messageId: isSet(object.messageId) ? globalThis.String(object.messageId) : isSet(object.message_id) ? globalThis.String(object.message_id) : "",
			contextId: isSet(object.contextId) ? globalThis.String(object.contextId) : isSet(object.context_id) ? globalThis.String(object.context_id) : "",
			taskId: isSet(object.taskId) ? globalThis.String(object.taskId) : isSet(object.task_id) ? globalThis.String(object.task_id) : "",
			role: isSet(object.role) ? roleFromJSON(object.role) : 0,
			parts: globalThis.Array.isArray(object?.parts) ? object.parts.map((e) => Part.fromJSON(e)) : [],
			metadata: isObject(object.metadata) ? object.metadata : void 0,
			extensions: globalThis.Array.isArray(object?.extensions) ? object.extensions.map((e) => globalThis.String(e)) : [],
			referenceTaskIds: globalThis.Array.isArray(object?.referenceTaskIds) ? object.referenceTaskIds.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.reference_task_ids) ? object.reference_task_ids.map((e) => globalThis.String(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.messageId !== "") obj.messageId = message.messageId;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.role !== 0) obj.role = roleToJSON(message.role);
		if (message.parts?.length) obj.parts = message.parts.map((e) => Part.toJSON(e));
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		if (message.extensions?.length) obj.extensions = message.extensions;
		if (message.referenceTaskIds?.length) obj.referenceTaskIds = message.referenceTaskIds;
		return obj;
	}
};
var Artifact = {
	fromJSON(object) {
		return {
			artifactId: isSet(object.artifactId) ? globalThis.String(object.artifactId) : isSet(object.artifact_id) ? globalThis.String(object.artifact_id) : "",
			name: isSet(object.name) ? globalThis.String(object.name) : "",
			description: isSet(object.description) ? globalThis.String(object.description) : "",
			parts: globalThis.Array.isArray(object?.parts) ? object.parts.map((e) => Part.fromJSON(e)) : [],
			metadata: isObject(object.metadata) ? object.metadata : void 0,
			extensions: globalThis.Array.isArray(object?.extensions) ? object.extensions.map((e) => globalThis.String(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.artifactId !== "") obj.artifactId = message.artifactId;
		if (message.name !== "") obj.name = message.name;
		if (message.description !== "") obj.description = message.description;
		if (message.parts?.length) obj.parts = message.parts.map((e) => Part.toJSON(e));
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		if (message.extensions?.length) obj.extensions = message.extensions;
		return obj;
	}
};
var TaskStatusUpdateEvent = {
	fromJSON(object) {
		return {
			taskId: isSet(object.taskId) ? globalThis.String(object.taskId) : isSet(object.task_id) ? globalThis.String(object.task_id) : "",
			contextId: isSet(object.contextId) ? globalThis.String(object.contextId) : isSet(object.context_id) ? globalThis.String(object.context_id) : "",
			status: isSet(object.status) ? TaskStatus.fromJSON(object.status) : void 0,
			metadata: isObject(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.status !== void 0) obj.status = TaskStatus.toJSON(message.status);
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var TaskArtifactUpdateEvent = {
	fromJSON(object) {
		return {
			taskId: isSet(object.taskId) ? globalThis.String(object.taskId) : isSet(object.task_id) ? globalThis.String(object.task_id) : "",
			contextId: isSet(object.contextId) ? globalThis.String(object.contextId) : isSet(object.context_id) ? globalThis.String(object.context_id) : "",
			artifact: isSet(object.artifact) ? Artifact.fromJSON(object.artifact) : void 0,
			append: isSet(object.append) ? globalThis.Boolean(object.append) : false,
			lastChunk: isSet(object.lastChunk) ? globalThis.Boolean(object.lastChunk) : isSet(object.last_chunk) ? globalThis.Boolean(object.last_chunk) : false,
			metadata: isObject(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.artifact !== void 0) obj.artifact = Artifact.toJSON(message.artifact);
		if (message.append !== false) obj.append = message.append;
		if (message.lastChunk !== false) obj.lastChunk = message.lastChunk;
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var AuthenticationInfo = {
	fromJSON(object) {
		return {
			scheme: isSet(object.scheme) ? globalThis.String(object.scheme) : "",
			credentials: isSet(object.credentials) ? globalThis.String(object.credentials) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.scheme !== "") obj.scheme = message.scheme;
		if (message.credentials !== "") obj.credentials = message.credentials;
		return obj;
	}
};
var AgentInterface = {
	fromJSON(object) {
		return {
			url: isSet(object.url) ? globalThis.String(object.url) : "",
			protocolBinding: isSet(object.protocolBinding) ? globalThis.String(object.protocolBinding) : isSet(object.protocol_binding) ? globalThis.String(object.protocol_binding) : "",
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			protocolVersion: isSet(object.protocolVersion) ? globalThis.String(object.protocolVersion) : isSet(object.protocol_version) ? globalThis.String(object.protocol_version) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.url !== "") obj.url = message.url;
		if (message.protocolBinding !== "") obj.protocolBinding = message.protocolBinding;
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.protocolVersion !== "") obj.protocolVersion = message.protocolVersion;
		return obj;
	}
};
var AgentCard = {
	fromJSON(object) {
		return {
			name: isSet(object.name) ? globalThis.String(object.name) : "",
			description: isSet(object.description) ? globalThis.String(object.description) : "",
			supportedInterfaces: globalThis.Array.isArray(object?.supportedInterfaces) ? object.supportedInterfaces.map((e) => AgentInterface.fromJSON(e)) : globalThis.Array.isArray(object?.supported_interfaces) ? object.supported_interfaces.map((e) => AgentInterface.fromJSON(e)) : [],
			provider: isSet(object.provider) ? AgentProvider.fromJSON(object.provider) : void 0,
			version: isSet(object.version) ? globalThis.String(object.version) : "",
			documentationUrl: isSet(object.documentationUrl) ? globalThis.String(object.documentationUrl) : isSet(object.documentation_url) ? globalThis.String(object.documentation_url) : void 0,
			capabilities: isSet(object.capabilities) ? AgentCapabilities.fromJSON(object.capabilities) : void 0,
			securitySchemes: isObject(object.securitySchemes) ? globalThis.Object.entries(object.securitySchemes).reduce((acc, [key, value]) => {
				acc[key] = SecurityScheme.fromJSON(value);
				return acc;
			}, {}) : isObject(object.security_schemes) ? globalThis.Object.entries(object.security_schemes).reduce((acc, [key, value]) => {
				acc[key] = SecurityScheme.fromJSON(value);
				return acc;
			}, {}) : {},
			securityRequirements: globalThis.Array.isArray(object?.securityRequirements) ? object.securityRequirements.map((e) => SecurityRequirement.fromJSON(e)) : globalThis.Array.isArray(object?.security_requirements) ? object.security_requirements.map((e) => SecurityRequirement.fromJSON(e)) : [],
			defaultInputModes: globalThis.Array.isArray(object?.defaultInputModes) ? object.defaultInputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.default_input_modes) ? object.default_input_modes.map((e) => globalThis.String(e)) : [],
			defaultOutputModes: globalThis.Array.isArray(object?.defaultOutputModes) ? object.defaultOutputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.default_output_modes) ? object.default_output_modes.map((e) => globalThis.String(e)) : [],
			skills: globalThis.Array.isArray(object?.skills) ? object.skills.map((e) => AgentSkill.fromJSON(e)) : [],
			signatures: globalThis.Array.isArray(object?.signatures) ? object.signatures.map((e) => AgentCardSignature.fromJSON(e)) : [],
			iconUrl: isSet(object.iconUrl) ? globalThis.String(object.iconUrl) : isSet(object.icon_url) ? globalThis.String(object.icon_url) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.name !== "") obj.name = message.name;
		if (message.description !== "") obj.description = message.description;
		if (message.supportedInterfaces?.length) obj.supportedInterfaces = message.supportedInterfaces.map((e) => AgentInterface.toJSON(e));
		if (message.provider !== void 0) obj.provider = AgentProvider.toJSON(message.provider);
		if (message.version !== "") obj.version = message.version;
		if (message.documentationUrl !== void 0) obj.documentationUrl = message.documentationUrl;
		if (message.capabilities !== void 0) obj.capabilities = AgentCapabilities.toJSON(message.capabilities);
		if (message.securitySchemes) {
			const entries = globalThis.Object.entries(message.securitySchemes);
			if (entries.length > 0) {
				const securitySchemes = {};
				entries.forEach(([k, v]) => {
					securitySchemes[k] = SecurityScheme.toJSON(v);
				});
				obj.securitySchemes = securitySchemes;
			}
		}
		if (message.securityRequirements?.length) obj.securityRequirements = message.securityRequirements.map((e) => SecurityRequirement.toJSON(e));
		if (message.defaultInputModes?.length) obj.defaultInputModes = message.defaultInputModes;
		if (message.defaultOutputModes?.length) obj.defaultOutputModes = message.defaultOutputModes;
		if (message.skills?.length) obj.skills = message.skills.map((e) => AgentSkill.toJSON(e));
		if (message.signatures?.length) obj.signatures = message.signatures.map((e) => AgentCardSignature.toJSON(e));
		if (message.iconUrl !== void 0) obj.iconUrl = message.iconUrl;
		return obj;
	}
};
var AgentProvider = {
	fromJSON(object) {
		return {
			url: isSet(object.url) ? globalThis.String(object.url) : "",
			organization: isSet(object.organization) ? globalThis.String(object.organization) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.url !== "") obj.url = message.url;
		if (message.organization !== "") obj.organization = message.organization;
		return obj;
	}
};
var AgentCapabilities = {
	fromJSON(object) {
		return {
			streaming: isSet(object.streaming) ? globalThis.Boolean(object.streaming) : void 0,
			pushNotifications: isSet(object.pushNotifications) ? globalThis.Boolean(object.pushNotifications) : isSet(object.push_notifications) ? globalThis.Boolean(object.push_notifications) : void 0,
			extensions: globalThis.Array.isArray(object?.extensions) ? object.extensions.map((e) => AgentExtension.fromJSON(e)) : [],
			extendedAgentCard: isSet(object.extendedAgentCard) ? globalThis.Boolean(object.extendedAgentCard) : isSet(object.extended_agent_card) ? globalThis.Boolean(object.extended_agent_card) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.streaming !== void 0) obj.streaming = message.streaming;
		if (message.pushNotifications !== void 0) obj.pushNotifications = message.pushNotifications;
		if (message.extensions?.length) obj.extensions = message.extensions.map((e) => AgentExtension.toJSON(e));
		if (message.extendedAgentCard !== void 0) obj.extendedAgentCard = message.extendedAgentCard;
		return obj;
	}
};
var AgentExtension = {
	fromJSON(object) {
		return {
			uri: isSet(object.uri) ? globalThis.String(object.uri) : "",
			description: isSet(object.description) ? globalThis.String(object.description) : "",
			required: isSet(object.required) ? globalThis.Boolean(object.required) : false,
			params: isObject(object.params) ? object.params : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.uri !== "") obj.uri = message.uri;
		if (message.description !== "") obj.description = message.description;
		if (message.required !== false) obj.required = message.required;
		if (message.params !== void 0) obj.params = message.params;
		return obj;
	}
};
var AgentSkill = {
	fromJSON(object) {
		return {
			id: isSet(object.id) ? globalThis.String(object.id) : "",
			name: isSet(object.name) ? globalThis.String(object.name) : "",
			description: isSet(object.description) ? globalThis.String(object.description) : "",
			tags: globalThis.Array.isArray(object?.tags) ? object.tags.map((e) => globalThis.String(e)) : [],
			examples: globalThis.Array.isArray(object?.examples) ? object.examples.map((e) => globalThis.String(e)) : [],
			inputModes: globalThis.Array.isArray(object?.inputModes) ? object.inputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.input_modes) ? object.input_modes.map((e) => globalThis.String(e)) : [],
			outputModes: globalThis.Array.isArray(object?.outputModes) ? object.outputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.output_modes) ? object.output_modes.map((e) => globalThis.String(e)) : [],
			securityRequirements: globalThis.Array.isArray(object?.securityRequirements) ? object.securityRequirements.map((e) => SecurityRequirement.fromJSON(e)) : globalThis.Array.isArray(object?.security_requirements) ? object.security_requirements.map((e) => SecurityRequirement.fromJSON(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.id !== "") obj.id = message.id;
		if (message.name !== "") obj.name = message.name;
		if (message.description !== "") obj.description = message.description;
		if (message.tags?.length) obj.tags = message.tags;
		if (message.examples?.length) obj.examples = message.examples;
		if (message.inputModes?.length) obj.inputModes = message.inputModes;
		if (message.outputModes?.length) obj.outputModes = message.outputModes;
		if (message.securityRequirements?.length) obj.securityRequirements = message.securityRequirements.map((e) => SecurityRequirement.toJSON(e));
		return obj;
	}
};
var AgentCardSignature = {
	fromJSON(object) {
		return {
			protected: isSet(object.protected) ? globalThis.String(object.protected) : "",
			signature: isSet(object.signature) ? globalThis.String(object.signature) : "",
			header: isObject(object.header) ? object.header : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.protected !== "") obj.protected = message.protected;
		if (message.signature !== "") obj.signature = message.signature;
		if (message.header !== void 0) obj.header = message.header;
		return obj;
	}
};
var TaskPushNotificationConfig = {
	fromJSON(object) {
		return {
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			id: isSet(object.id) ? globalThis.String(object.id) : "",
			taskId: isSet(object.taskId) ? globalThis.String(object.taskId) : isSet(object.task_id) ? globalThis.String(object.task_id) : "",
			url: isSet(object.url) ? globalThis.String(object.url) : "",
			token: isSet(object.token) ? globalThis.String(object.token) : "",
			authentication: isSet(object.authentication) ? AuthenticationInfo.fromJSON(object.authentication) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.id !== "") obj.id = message.id;
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.url !== "") obj.url = message.url;
		if (message.token !== "") obj.token = message.token;
		if (message.authentication !== void 0) obj.authentication = AuthenticationInfo.toJSON(message.authentication);
		return obj;
	}
};
var StringList = {
	fromJSON(object) {
		return { list: globalThis.Array.isArray(object?.list) ? object.list.map((e) => globalThis.String(e)) : [] };
	},
	toJSON(message) {
		const obj = {};
		if (message.list?.length) obj.list = message.list;
		return obj;
	}
};
var SecurityRequirement = {
	fromJSON(object) {
		return { schemes: isObject(object.schemes) ? globalThis.Object.entries(object.schemes).reduce((acc, [key, value]) => {
			acc[key] = StringList.fromJSON(value);
			return acc;
		}, {}) : {} };
	},
	toJSON(message) {
		const obj = {};
		if (message.schemes) {
			const entries = globalThis.Object.entries(message.schemes);
			if (entries.length > 0) {
				const schemes = {};
				entries.forEach(([k, v]) => {
					schemes[k] = StringList.toJSON(v);
				});
				obj.schemes = schemes;
			}
		}
		return obj;
	}
};
var SecurityScheme = {
	fromJSON(object) {
		return { scheme: isSet(object.apiKeySecurityScheme) ? {
			$case: "apiKeySecurityScheme",
			value: APIKeySecurityScheme.fromJSON(object.apiKeySecurityScheme)
		} : isSet(object.api_key_security_scheme) ? {
			$case: "apiKeySecurityScheme",
			value: APIKeySecurityScheme.fromJSON(object.api_key_security_scheme)
		} : isSet(object.httpAuthSecurityScheme) ? {
			$case: "httpAuthSecurityScheme",
			value: HTTPAuthSecurityScheme.fromJSON(object.httpAuthSecurityScheme)
		} : isSet(object.http_auth_security_scheme) ? {
			$case: "httpAuthSecurityScheme",
			value: HTTPAuthSecurityScheme.fromJSON(object.http_auth_security_scheme)
		} : isSet(object.oauth2SecurityScheme) ? {
			$case: "oauth2SecurityScheme",
			value: OAuth2SecurityScheme.fromJSON(object.oauth2SecurityScheme)
		} : isSet(object.oauth2_security_scheme) ? {
			$case: "oauth2SecurityScheme",
			value: OAuth2SecurityScheme.fromJSON(object.oauth2_security_scheme)
		} : isSet(object.openIdConnectSecurityScheme) ? {
			$case: "openIdConnectSecurityScheme",
			value: OpenIdConnectSecurityScheme.fromJSON(object.openIdConnectSecurityScheme)
		} : isSet(object.open_id_connect_security_scheme) ? {
			$case: "openIdConnectSecurityScheme",
			value: OpenIdConnectSecurityScheme.fromJSON(object.open_id_connect_security_scheme)
		} : isSet(object.mtlsSecurityScheme) ? {
			$case: "mtlsSecurityScheme",
			value: MutualTlsSecurityScheme.fromJSON(object.mtlsSecurityScheme)
		} : isSet(object.mtls_security_scheme) ? {
			$case: "mtlsSecurityScheme",
			value: MutualTlsSecurityScheme.fromJSON(object.mtls_security_scheme)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.scheme?.$case === "apiKeySecurityScheme") obj.apiKeySecurityScheme = APIKeySecurityScheme.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "httpAuthSecurityScheme") obj.httpAuthSecurityScheme = HTTPAuthSecurityScheme.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "oauth2SecurityScheme") obj.oauth2SecurityScheme = OAuth2SecurityScheme.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "openIdConnectSecurityScheme") obj.openIdConnectSecurityScheme = OpenIdConnectSecurityScheme.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "mtlsSecurityScheme") obj.mtlsSecurityScheme = MutualTlsSecurityScheme.toJSON(message.scheme.value);
		return obj;
	}
};
var APIKeySecurityScheme = {
	fromJSON(object) {
		return {
			description: isSet(object.description) ? globalThis.String(object.description) : "",
			location: isSet(object.location) ? globalThis.String(object.location) : "",
			name: isSet(object.name) ? globalThis.String(object.name) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.location !== "") obj.location = message.location;
		if (message.name !== "") obj.name = message.name;
		return obj;
	}
};
var HTTPAuthSecurityScheme = {
	fromJSON(object) {
		return {
			description: isSet(object.description) ? globalThis.String(object.description) : "",
			scheme: isSet(object.scheme) ? globalThis.String(object.scheme) : "",
			bearerFormat: isSet(object.bearerFormat) ? globalThis.String(object.bearerFormat) : isSet(object.bearer_format) ? globalThis.String(object.bearer_format) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.scheme !== "") obj.scheme = message.scheme;
		if (message.bearerFormat !== "") obj.bearerFormat = message.bearerFormat;
		return obj;
	}
};
var OAuth2SecurityScheme = {
	fromJSON(object) {
		return {
			description: isSet(object.description) ? globalThis.String(object.description) : "",
			flows: isSet(object.flows) ? OAuthFlows.fromJSON(object.flows) : void 0,
			oauth2MetadataUrl: isSet(object.oauth2MetadataUrl) ? globalThis.String(object.oauth2MetadataUrl) : isSet(object.oauth2_metadata_url) ? globalThis.String(object.oauth2_metadata_url) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.flows !== void 0) obj.flows = OAuthFlows.toJSON(message.flows);
		if (message.oauth2MetadataUrl !== "") obj.oauth2MetadataUrl = message.oauth2MetadataUrl;
		return obj;
	}
};
var OpenIdConnectSecurityScheme = {
	fromJSON(object) {
		return {
			description: isSet(object.description) ? globalThis.String(object.description) : "",
			openIdConnectUrl: isSet(object.openIdConnectUrl) ? globalThis.String(object.openIdConnectUrl) : isSet(object.open_id_connect_url) ? globalThis.String(object.open_id_connect_url) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.openIdConnectUrl !== "") obj.openIdConnectUrl = message.openIdConnectUrl;
		return obj;
	}
};
var MutualTlsSecurityScheme = {
	fromJSON(object) {
		return { description: isSet(object.description) ? globalThis.String(object.description) : "" };
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		return obj;
	}
};
var OAuthFlows = {
	fromJSON(object) {
		return { flow: isSet(object.authorizationCode) ? {
			$case: "authorizationCode",
			value: AuthorizationCodeOAuthFlow.fromJSON(object.authorizationCode)
		} : isSet(object.authorization_code) ? {
			$case: "authorizationCode",
			value: AuthorizationCodeOAuthFlow.fromJSON(object.authorization_code)
		} : isSet(object.clientCredentials) ? {
			$case: "clientCredentials",
			value: ClientCredentialsOAuthFlow.fromJSON(object.clientCredentials)
		} : isSet(object.client_credentials) ? {
			$case: "clientCredentials",
			value: ClientCredentialsOAuthFlow.fromJSON(object.client_credentials)
		} : isSet(object.implicit) ? {
			$case: "implicit",
			value: ImplicitOAuthFlow.fromJSON(object.implicit)
		} : isSet(object.password) ? {
			$case: "password",
			value: PasswordOAuthFlow.fromJSON(object.password)
		} : isSet(object.deviceCode) ? {
			$case: "deviceCode",
			value: DeviceCodeOAuthFlow.fromJSON(object.deviceCode)
		} : isSet(object.device_code) ? {
			$case: "deviceCode",
			value: DeviceCodeOAuthFlow.fromJSON(object.device_code)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.flow?.$case === "authorizationCode") obj.authorizationCode = AuthorizationCodeOAuthFlow.toJSON(message.flow.value);
		else if (message.flow?.$case === "clientCredentials") obj.clientCredentials = ClientCredentialsOAuthFlow.toJSON(message.flow.value);
		else if (message.flow?.$case === "implicit") obj.implicit = ImplicitOAuthFlow.toJSON(message.flow.value);
		else if (message.flow?.$case === "password") obj.password = PasswordOAuthFlow.toJSON(message.flow.value);
		else if (message.flow?.$case === "deviceCode") obj.deviceCode = DeviceCodeOAuthFlow.toJSON(message.flow.value);
		return obj;
	}
};
var AuthorizationCodeOAuthFlow = {
	fromJSON(object) {
		return {
			authorizationUrl: isSet(object.authorizationUrl) ? globalThis.String(object.authorizationUrl) : isSet(object.authorization_url) ? globalThis.String(object.authorization_url) : "",
			tokenUrl: isSet(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {},
			pkceRequired: isSet(object.pkceRequired) ? globalThis.Boolean(object.pkceRequired) : isSet(object.pkce_required) ? globalThis.Boolean(object.pkce_required) : false
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.authorizationUrl !== "") obj.authorizationUrl = message.authorizationUrl;
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		if (message.pkceRequired !== false) obj.pkceRequired = message.pkceRequired;
		return obj;
	}
};
var ClientCredentialsOAuthFlow = {
	fromJSON(object) {
		return {
			tokenUrl: isSet(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		return obj;
	}
};
var ImplicitOAuthFlow = {
	fromJSON(object) {
		return {
			authorizationUrl: isSet(object.authorizationUrl) ? globalThis.String(object.authorizationUrl) : isSet(object.authorization_url) ? globalThis.String(object.authorization_url) : "",
			refreshUrl: isSet(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.authorizationUrl !== "") obj.authorizationUrl = message.authorizationUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		return obj;
	}
};
var PasswordOAuthFlow = {
	fromJSON(object) {
		return {
			tokenUrl: isSet(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		return obj;
	}
};
var DeviceCodeOAuthFlow = {
	fromJSON(object) {
		return {
			deviceAuthorizationUrl: isSet(object.deviceAuthorizationUrl) ? globalThis.String(object.deviceAuthorizationUrl) : isSet(object.device_authorization_url) ? globalThis.String(object.device_authorization_url) : "",
			tokenUrl: isSet(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.deviceAuthorizationUrl !== "") obj.deviceAuthorizationUrl = message.deviceAuthorizationUrl;
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				const scopes = {};
				entries.forEach(([k, v]) => {
					scopes[k] = v;
				});
				obj.scopes = scopes;
			}
		}
		return obj;
	}
};
var SendMessageRequest = {
	fromJSON(object) {
		return {
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			message: isSet(object.message) ? Message.fromJSON(object.message) : void 0,
			configuration: isSet(object.configuration) ? SendMessageConfiguration.fromJSON(object.configuration) : void 0,
			metadata: isObject(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.message !== void 0) obj.message = Message.toJSON(message.message);
		if (message.configuration !== void 0) obj.configuration = SendMessageConfiguration.toJSON(message.configuration);
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var GetTaskRequest = {
	fromJSON(object) {
		return {
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			id: isSet(object.id) ? globalThis.String(object.id) : "",
			historyLength: isSet(object.historyLength) ? globalThis.Number(object.historyLength) : isSet(object.history_length) ? globalThis.Number(object.history_length) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.id !== "") obj.id = message.id;
		if (message.historyLength !== void 0) obj.historyLength = Math.round(message.historyLength);
		return obj;
	}
};
var ListTasksRequest = {
	fromJSON(object) {
		return {
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			contextId: isSet(object.contextId) ? globalThis.String(object.contextId) : isSet(object.context_id) ? globalThis.String(object.context_id) : "",
			status: isSet(object.status) ? taskStateFromJSON(object.status) : 0,
			pageSize: isSet(object.pageSize) ? globalThis.Number(object.pageSize) : isSet(object.page_size) ? globalThis.Number(object.page_size) : void 0,
			pageToken: isSet(object.pageToken) ? globalThis.String(object.pageToken) : isSet(object.page_token) ? globalThis.String(object.page_token) : "",
			historyLength: isSet(object.historyLength) ? globalThis.Number(object.historyLength) : isSet(object.history_length) ? globalThis.Number(object.history_length) : void 0,
			statusTimestampAfter: isSet(object.statusTimestampAfter) ? globalThis.String(object.statusTimestampAfter) : isSet(object.status_timestamp_after) ? globalThis.String(object.status_timestamp_after) : void 0,
			includeArtifacts: isSet(object.includeArtifacts) ? globalThis.Boolean(object.includeArtifacts) : isSet(object.include_artifacts) ? globalThis.Boolean(object.include_artifacts) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.status !== 0) obj.status = taskStateToJSON(message.status);
		if (message.pageSize !== void 0) obj.pageSize = Math.round(message.pageSize);
		if (message.pageToken !== "") obj.pageToken = message.pageToken;
		if (message.historyLength !== void 0) obj.historyLength = Math.round(message.historyLength);
		if (message.statusTimestampAfter !== void 0) obj.statusTimestampAfter = message.statusTimestampAfter;
		if (message.includeArtifacts !== void 0) obj.includeArtifacts = message.includeArtifacts;
		return obj;
	}
};
var ListTasksResponse = {
	fromJSON(object) {
		return {
			tasks: globalThis.Array.isArray(object?.tasks) ? object.tasks.map((e) => Task.fromJSON(e)) : [],
			nextPageToken: isSet(object.nextPageToken) ? globalThis.String(object.nextPageToken) : isSet(object.next_page_token) ? globalThis.String(object.next_page_token) : "",
			pageSize: isSet(object.pageSize) ? globalThis.Number(object.pageSize) : isSet(object.page_size) ? globalThis.Number(object.page_size) : 0,
			totalSize: isSet(object.totalSize) ? globalThis.Number(object.totalSize) : isSet(object.total_size) ? globalThis.Number(object.total_size) : 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tasks?.length) obj.tasks = message.tasks.map((e) => Task.toJSON(e));
		if (message.nextPageToken !== "") obj.nextPageToken = message.nextPageToken;
		if (message.pageSize !== 0) obj.pageSize = Math.round(message.pageSize);
		if (message.totalSize !== 0) obj.totalSize = Math.round(message.totalSize);
		return obj;
	}
};
var CancelTaskRequest = {
	fromJSON(object) {
		return {
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			id: isSet(object.id) ? globalThis.String(object.id) : "",
			metadata: isObject(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.id !== "") obj.id = message.id;
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var GetTaskPushNotificationConfigRequest = {
	fromJSON(object) {
		return {
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			taskId: isSet(object.taskId) ? globalThis.String(object.taskId) : isSet(object.task_id) ? globalThis.String(object.task_id) : "",
			id: isSet(object.id) ? globalThis.String(object.id) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.id !== "") obj.id = message.id;
		return obj;
	}
};
var DeleteTaskPushNotificationConfigRequest = {
	fromJSON(object) {
		return {
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			taskId: isSet(object.taskId) ? globalThis.String(object.taskId) : isSet(object.task_id) ? globalThis.String(object.task_id) : "",
			id: isSet(object.id) ? globalThis.String(object.id) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.id !== "") obj.id = message.id;
		return obj;
	}
};
var SubscribeToTaskRequest = {
	fromJSON(object) {
		return {
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			id: isSet(object.id) ? globalThis.String(object.id) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.id !== "") obj.id = message.id;
		return obj;
	}
};
var ListTaskPushNotificationConfigsRequest = {
	fromJSON(object) {
		return {
			tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "",
			taskId: isSet(object.taskId) ? globalThis.String(object.taskId) : isSet(object.task_id) ? globalThis.String(object.task_id) : "",
			pageSize: isSet(object.pageSize) ? globalThis.Number(object.pageSize) : isSet(object.page_size) ? globalThis.Number(object.page_size) : 0,
			pageToken: isSet(object.pageToken) ? globalThis.String(object.pageToken) : isSet(object.page_token) ? globalThis.String(object.page_token) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.pageSize !== 0) obj.pageSize = Math.round(message.pageSize);
		if (message.pageToken !== "") obj.pageToken = message.pageToken;
		return obj;
	}
};
var GetExtendedAgentCardRequest = {
	fromJSON(object) {
		return { tenant: isSet(object.tenant) ? globalThis.String(object.tenant) : "" };
	},
	toJSON(message) {
		const obj = {};
		if (message.tenant !== "") obj.tenant = message.tenant;
		return obj;
	}
};
var SendMessageResponse = {
	fromJSON(object) {
		return { payload: isSet(object.task) ? {
			$case: "task",
			value: Task.fromJSON(object.task)
		} : isSet(object.message) ? {
			$case: "message",
			value: Message.fromJSON(object.message)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.payload?.$case === "task") obj.task = Task.toJSON(message.payload.value);
		else if (message.payload?.$case === "message") obj.message = Message.toJSON(message.payload.value);
		return obj;
	}
};
var StreamResponse = {
	fromJSON(object) {
		return { payload: isSet(object.task) ? {
			$case: "task",
			value: Task.fromJSON(object.task)
		} : isSet(object.message) ? {
			$case: "message",
			value: Message.fromJSON(object.message)
		} : isSet(object.statusUpdate) ? {
			$case: "statusUpdate",
			value: TaskStatusUpdateEvent.fromJSON(object.statusUpdate)
		} : isSet(object.status_update) ? {
			$case: "statusUpdate",
			value: TaskStatusUpdateEvent.fromJSON(object.status_update)
		} : isSet(object.artifactUpdate) ? {
			$case: "artifactUpdate",
			value: TaskArtifactUpdateEvent.fromJSON(object.artifactUpdate)
		} : isSet(object.artifact_update) ? {
			$case: "artifactUpdate",
			value: TaskArtifactUpdateEvent.fromJSON(object.artifact_update)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.payload?.$case === "task") obj.task = Task.toJSON(message.payload.value);
		else if (message.payload?.$case === "message") obj.message = Message.toJSON(message.payload.value);
		else if (message.payload?.$case === "statusUpdate") obj.statusUpdate = TaskStatusUpdateEvent.toJSON(message.payload.value);
		else if (message.payload?.$case === "artifactUpdate") obj.artifactUpdate = TaskArtifactUpdateEvent.toJSON(message.payload.value);
		return obj;
	}
};
var ListTaskPushNotificationConfigsResponse = {
	fromJSON(object) {
		return {
			configs: globalThis.Array.isArray(object?.configs) ? object.configs.map((e) => TaskPushNotificationConfig.fromJSON(e)) : [],
			nextPageToken: isSet(object.nextPageToken) ? globalThis.String(object.nextPageToken) : isSet(object.next_page_token) ? globalThis.String(object.next_page_token) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.configs?.length) obj.configs = message.configs.map((e) => TaskPushNotificationConfig.toJSON(e));
		if (message.nextPageToken !== "") obj.nextPageToken = message.nextPageToken;
		return obj;
	}
};
function bytesFromBase64(b64) {
	return Uint8Array.from(globalThis.Buffer.from(b64, "base64"));
}
function base64FromBytes(arr) {
	return globalThis.Buffer.from(arr).toString("base64");
}
function isObject(value) {
	return typeof value === "object" && value !== null;
}
function isSet(value) {
	return value !== null && value !== void 0;
}
var DEFAULT_MAX_SSE_EVENT_SIZE_BYTES = 4194304;
async function* parseSseStream(response, maxEventSizeBytes = DEFAULT_MAX_SSE_EVENT_SIZE_BYTES) {
	if (!response.body) throw new Error("SSE response body is undefined. Cannot read stream.");
	let buffer = "";
	let eventType = "message";
	let eventData = "";
	const stream = response.body.pipeThrough(new TextDecoderStream());
	for await (const value of readFrom(stream)) {
		buffer += value;
		let lineEndIndex;
		while ((lineEndIndex = buffer.indexOf("\n")) >= 0) {
			if (lineEndIndex > maxEventSizeBytes) throw sseSizeError("SSE line", maxEventSizeBytes);
			let line = buffer.substring(0, lineEndIndex);
			if (line.endsWith("\r")) line = line.substring(0, line.length - 1);
			buffer = buffer.substring(lineEndIndex + 1);
			if (line === "") {
				if (eventData) {
					yield {
						type: eventType,
						data: eventData
					};
					eventData = "";
					eventType = "message";
				}
			} else if (line.startsWith(":")) {} else if (line.startsWith("event:")) eventType = stripOptionalLeadingSpace(line.substring(6));
			else if (line.startsWith("data:")) {
				const fieldValue = stripOptionalLeadingSpace(line.substring(5));
				eventData = eventData === "" ? fieldValue : `${eventData}
${fieldValue}`;
				if (eventData.length > maxEventSizeBytes) throw sseSizeError("SSE event data", maxEventSizeBytes);
			}
		}
		if (buffer.length > maxEventSizeBytes) throw sseSizeError("SSE line", maxEventSizeBytes);
	}
	if (eventData) yield {
		type: eventType,
		data: eventData
	};
}
function sseSizeError(what, maxEventSizeBytes) {
	return /* @__PURE__ */ new Error(`${what} exceeded the maximum allowed size of ${maxEventSizeBytes} bytes. Pass maxEventSizeBytes to raise the limit, or prefer FileWithUri parts for large payloads.`);
}
function stripOptionalLeadingSpace(value) {
	return value.startsWith(" ") ? value.substring(1) : value;
}
async function* readFrom(stream) {
	const reader = stream.getReader();
	try {
		while (true) {
			const { done, value } = await reader.read();
			if (done) break;
			yield value;
		}
	} finally {
		await reader.cancel().catch(() => {});
		reader.releaseLock();
	}
}
var A2A_ERROR_DOMAIN = "a2a-protocol.org";
var ERROR_INFO_TYPE = "type.googleapis.com/google.rpc.ErrorInfo";
var A2A_ERROR_BRAND = /* @__PURE__ */ Symbol.for("@a2a-js/sdk.A2AError");
var A2AError = class _A2AError extends Error {
	reason = "INTERNAL_ERROR";
	metadata;
	static [Symbol.hasInstance](value) {
		if (typeof value !== "object" || value === null || !(A2A_ERROR_BRAND in value)) return false;
		if (this === _A2AError) return true;
		for (let proto = Object.getPrototypeOf(value); proto !== null; proto = Object.getPrototypeOf(proto)) if (proto.constructor?.name === this.name) return true;
		return false;
	}
	constructor(options) {
		const opts = typeof options === "string" ? { message: options } : options;
		super(opts?.message ?? "An unexpected error occurred.", opts?.cause !== void 0 ? { cause: opts.cause } : void 0);
		this.name = new.target.name;
		if (opts?.metadata && Object.keys(opts.metadata).length > 0) this.metadata = opts.metadata;
	}
	toErrorInfo() {
		return {
			"@type": ERROR_INFO_TYPE,
			reason: this.reason,
			domain: A2A_ERROR_DOMAIN,
			...this.metadata ? { metadata: this.metadata } : {}
		};
	}
};
Object.defineProperty(A2AError.prototype, A2A_ERROR_BRAND, { value: true });
var specs = [
	{
		name: "TaskNotFoundError",
		reason: "TASK_NOT_FOUND",
		defaultMessage: "Task not found"
	},
	{
		name: "TaskNotCancelableError",
		reason: "TASK_NOT_CANCELABLE",
		defaultMessage: "Task cannot be canceled"
	},
	{
		name: "PushNotificationNotSupportedError",
		reason: "PUSH_NOTIFICATION_NOT_SUPPORTED",
		defaultMessage: "Push Notification is not supported"
	},
	{
		name: "UnsupportedOperationError",
		reason: "UNSUPPORTED_OPERATION",
		defaultMessage: "This operation is not supported"
	},
	{
		name: "ContentTypeNotSupportedError",
		reason: "CONTENT_TYPE_NOT_SUPPORTED",
		defaultMessage: "Incompatible content types"
	},
	{
		name: "InvalidAgentResponseError",
		reason: "INVALID_AGENT_RESPONSE",
		defaultMessage: "Invalid agent response type"
	},
	{
		name: "ExtendedAgentCardNotConfiguredError",
		reason: "EXTENDED_AGENT_CARD_NOT_CONFIGURED",
		defaultMessage: "Extended Agent Card not configured"
	},
	{
		name: "ExtensionSupportRequiredError",
		reason: "EXTENSION_SUPPORT_REQUIRED",
		defaultMessage: "Extension support required"
	},
	{
		name: "VersionNotSupportedError",
		reason: "VERSION_NOT_SUPPORTED",
		defaultMessage: "Version not supported"
	},
	{
		name: "RequestMalformedError",
		reason: "INVALID_PARAMS",
		defaultMessage: "Request malformed"
	}
];
var A2A_ERROR_SPECS = Object.freeze(Object.fromEntries(specs.map((s) => [s.name, s])));
var A2A_ERROR_SPECS_BY_REASON = Object.freeze(Object.fromEntries(specs.map((s) => [s.reason, s])));
function makeSemantic(spec) {
	return { [spec.name]: class extends A2AError {
		reason = spec.reason;
		constructor(options) {
			if (options === void 0) super({ message: spec.defaultMessage });
			else if (typeof options === "string") super({ message: options });
			else super({
				message: spec.defaultMessage,
				...options
			});
		}
	} }[spec.name];
}
var TaskNotFoundError = makeSemantic(A2A_ERROR_SPECS.TaskNotFoundError);
var TaskNotCancelableError = makeSemantic(A2A_ERROR_SPECS.TaskNotCancelableError);
var PushNotificationNotSupportedError = makeSemantic(A2A_ERROR_SPECS.PushNotificationNotSupportedError);
var UnsupportedOperationError = makeSemantic(A2A_ERROR_SPECS.UnsupportedOperationError);
var ContentTypeNotSupportedError = makeSemantic(A2A_ERROR_SPECS.ContentTypeNotSupportedError);
var InvalidAgentResponseError = makeSemantic(A2A_ERROR_SPECS.InvalidAgentResponseError);
var ExtendedAgentCardNotConfiguredError = makeSemantic(A2A_ERROR_SPECS.ExtendedAgentCardNotConfiguredError);
var ExtensionSupportRequiredError = makeSemantic(A2A_ERROR_SPECS.ExtensionSupportRequiredError);
var VersionNotSupportedError = makeSemantic(A2A_ERROR_SPECS.VersionNotSupportedError);
var RequestMalformedError = makeSemantic(A2A_ERROR_SPECS.RequestMalformedError);
var A2A_ERROR_CLASSES = Object.freeze({
	TaskNotFoundError,
	TaskNotCancelableError,
	PushNotificationNotSupportedError,
	UnsupportedOperationError,
	ContentTypeNotSupportedError,
	InvalidAgentResponseError,
	ExtendedAgentCardNotConfiguredError,
	ExtensionSupportRequiredError,
	VersionNotSupportedError,
	RequestMalformedError
});
var HTTP_STATUS = {
	OK: 200,
	CREATED: 201,
	ACCEPTED: 202,
	NO_CONTENT: 204,
	BAD_REQUEST: 400,
	UNAUTHORIZED: 401,
	NOT_FOUND: 404,
	CONFLICT: 409,
	INTERNAL_SERVER_ERROR: 500,
	NOT_IMPLEMENTED: 501
};
var REST_STATUS_NAME = {
	OK: "OK",
	CANCELLED: "CANCELLED",
	UNKNOWN: "UNKNOWN",
	INVALID_ARGUMENT: "INVALID_ARGUMENT",
	DEADLINE_EXCEEDED: "DEADLINE_EXCEEDED",
	NOT_FOUND: "NOT_FOUND",
	ALREADY_EXISTS: "ALREADY_EXISTS",
	PERMISSION_DENIED: "PERMISSION_DENIED",
	RESOURCE_EXHAUSTED: "RESOURCE_EXHAUSTED",
	FAILED_PRECONDITION: "FAILED_PRECONDITION",
	ABORTED: "ABORTED",
	OUT_OF_RANGE: "OUT_OF_RANGE",
	UNIMPLEMENTED: "UNIMPLEMENTED",
	INTERNAL: "INTERNAL",
	UNAVAILABLE: "UNAVAILABLE",
	DATA_LOSS: "DATA_LOSS",
	UNAUTHENTICATED: "UNAUTHENTICATED"
};
var REST_ERROR_HTTP_STATUS = Object.freeze({
	TaskNotFoundError: HTTP_STATUS.NOT_FOUND,
	TaskNotCancelableError: HTTP_STATUS.BAD_REQUEST,
	PushNotificationNotSupportedError: HTTP_STATUS.BAD_REQUEST,
	UnsupportedOperationError: HTTP_STATUS.BAD_REQUEST,
	ContentTypeNotSupportedError: HTTP_STATUS.BAD_REQUEST,
	InvalidAgentResponseError: HTTP_STATUS.INTERNAL_SERVER_ERROR,
	ExtendedAgentCardNotConfiguredError: HTTP_STATUS.BAD_REQUEST,
	ExtensionSupportRequiredError: HTTP_STATUS.BAD_REQUEST,
	VersionNotSupportedError: HTTP_STATUS.BAD_REQUEST,
	RequestMalformedError: HTTP_STATUS.BAD_REQUEST
});
Object.freeze({
	TaskNotFoundError: REST_STATUS_NAME.NOT_FOUND,
	TaskNotCancelableError: REST_STATUS_NAME.FAILED_PRECONDITION,
	PushNotificationNotSupportedError: REST_STATUS_NAME.FAILED_PRECONDITION,
	UnsupportedOperationError: REST_STATUS_NAME.FAILED_PRECONDITION,
	ContentTypeNotSupportedError: REST_STATUS_NAME.INVALID_ARGUMENT,
	InvalidAgentResponseError: REST_STATUS_NAME.INTERNAL,
	ExtendedAgentCardNotConfiguredError: REST_STATUS_NAME.FAILED_PRECONDITION,
	ExtensionSupportRequiredError: REST_STATUS_NAME.FAILED_PRECONDITION,
	VersionNotSupportedError: REST_STATUS_NAME.FAILED_PRECONDITION,
	RequestMalformedError: REST_STATUS_NAME.INVALID_ARGUMENT
});
function makeRest(name) {
	const Base = A2A_ERROR_CLASSES[name];
	const defaultStatus = REST_ERROR_HTTP_STATUS[name] ?? HTTP_STATUS.INTERNAL_SERVER_ERROR;
	return { [`Rest${name}`]: class extends Base {
		transport = "rest";
		statusCode;
		headers;
		constructor(options) {
			super(options);
			this.name = name;
			this.statusCode = options?.statusCode ?? defaultStatus;
			if (options?.headers) this.headers = options.headers;
		}
	} }[`Rest${name}`];
}
var RestTaskNotFoundError = makeRest("TaskNotFoundError");
var RestTaskNotCancelableError = makeRest("TaskNotCancelableError");
var RestPushNotificationNotSupportedError = makeRest("PushNotificationNotSupportedError");
var RestUnsupportedOperationError = makeRest("UnsupportedOperationError");
var RestContentTypeNotSupportedError = makeRest("ContentTypeNotSupportedError");
var RestInvalidAgentResponseError = makeRest("InvalidAgentResponseError");
var RestExtendedAgentCardNotConfiguredError = makeRest("ExtendedAgentCardNotConfiguredError");
var RestExtensionSupportRequiredError = makeRest("ExtensionSupportRequiredError");
var RestVersionNotSupportedError = makeRest("VersionNotSupportedError");
var RestRequestMalformedError = makeRest("RequestMalformedError");
var REST_ERROR_CLASSES = Object.freeze({
	TaskNotFoundError: RestTaskNotFoundError,
	TaskNotCancelableError: RestTaskNotCancelableError,
	PushNotificationNotSupportedError: RestPushNotificationNotSupportedError,
	UnsupportedOperationError: RestUnsupportedOperationError,
	ContentTypeNotSupportedError: RestContentTypeNotSupportedError,
	InvalidAgentResponseError: RestInvalidAgentResponseError,
	ExtendedAgentCardNotConfiguredError: RestExtendedAgentCardNotConfiguredError,
	ExtensionSupportRequiredError: RestExtensionSupportRequiredError,
	VersionNotSupportedError: RestVersionNotSupportedError,
	RequestMalformedError: RestRequestMalformedError
});
function fromRestErrorBody(body, transportCtx) {
	const message = body.message || "Unknown error";
	const details = body.details;
	if (Array.isArray(details)) {
		for (const d of details) if (d["@type"] === ERROR_INFO_TYPE && typeof d.reason === "string") {
			const spec = A2A_ERROR_SPECS_BY_REASON[d.reason];
			if (spec) {
				const metadata = d.domain === A2A_ERROR_DOMAIN && d.metadata && typeof d.metadata === "object" ? d.metadata : void 0;
				return new REST_ERROR_CLASSES[spec.name]({
					message,
					metadata,
					...transportCtx
				});
			}
		}
	}
	return new RestA2AErrorImpl({
		message,
		...transportCtx
	});
}
var RestA2AErrorImpl = class extends A2AError {
	transport = "rest";
	statusCode;
	headers;
	constructor(options) {
		super(options);
		this.name = "A2AError";
		this.statusCode = options?.statusCode ?? HTTP_STATUS.INTERNAL_SERVER_ERROR;
		if (options?.headers) this.headers = options.headers;
	}
};
var A2A_ERROR_CODE = {
	PARSE_ERROR: -32700,
	INVALID_REQUEST: -32600,
	METHOD_NOT_FOUND: -32601,
	INVALID_PARAMS: -32602,
	INTERNAL_ERROR: -32603,
	TASK_NOT_FOUND: -32001,
	TASK_NOT_CANCELABLE: -32002,
	PUSH_NOTIFICATION_NOT_SUPPORTED: -32003,
	UNSUPPORTED_OPERATION: -32004,
	CONTENT_TYPE_NOT_SUPPORTED: -32005,
	INVALID_AGENT_RESPONSE: -32006,
	EXTENDED_CARD_NOT_CONFIGURED: -32007,
	EXTENSION_SUPPORT_REQUIRED: -32008,
	VERSION_NOT_SUPPORTED: -32009
};
var JSON_RPC_ERROR_CODE = Object.freeze({
	TaskNotFoundError: A2A_ERROR_CODE.TASK_NOT_FOUND,
	TaskNotCancelableError: A2A_ERROR_CODE.TASK_NOT_CANCELABLE,
	PushNotificationNotSupportedError: A2A_ERROR_CODE.PUSH_NOTIFICATION_NOT_SUPPORTED,
	UnsupportedOperationError: A2A_ERROR_CODE.UNSUPPORTED_OPERATION,
	ContentTypeNotSupportedError: A2A_ERROR_CODE.CONTENT_TYPE_NOT_SUPPORTED,
	InvalidAgentResponseError: A2A_ERROR_CODE.INVALID_AGENT_RESPONSE,
	ExtendedAgentCardNotConfiguredError: A2A_ERROR_CODE.EXTENDED_CARD_NOT_CONFIGURED,
	ExtensionSupportRequiredError: A2A_ERROR_CODE.EXTENSION_SUPPORT_REQUIRED,
	VersionNotSupportedError: A2A_ERROR_CODE.VERSION_NOT_SUPPORTED,
	RequestMalformedError: A2A_ERROR_CODE.INVALID_PARAMS
});
var JSON_RPC_CODE_TO_ERROR = Object.freeze(Object.fromEntries(Object.entries(JSON_RPC_ERROR_CODE).map(([name, code]) => [code, name])));
function makeJsonRpc(name) {
	const Base = A2A_ERROR_CLASSES[name];
	const defaultCode = JSON_RPC_ERROR_CODE[name] ?? A2A_ERROR_CODE.INTERNAL_ERROR;
	return { [`JsonRpc${name}`]: class extends Base {
		transport = "jsonrpc";
		envelopeCode;
		data;
		constructor(options) {
			super(options);
			this.name = name;
			this.envelopeCode = options?.envelopeCode ?? defaultCode;
			if (options?.data !== void 0) this.data = options.data;
		}
	} }[`JsonRpc${name}`];
}
var JsonRpcTaskNotFoundError = makeJsonRpc("TaskNotFoundError");
var JsonRpcTaskNotCancelableError = makeJsonRpc("TaskNotCancelableError");
var JsonRpcPushNotificationNotSupportedError = makeJsonRpc("PushNotificationNotSupportedError");
var JsonRpcUnsupportedOperationError = makeJsonRpc("UnsupportedOperationError");
var JsonRpcContentTypeNotSupportedError = makeJsonRpc("ContentTypeNotSupportedError");
var JsonRpcInvalidAgentResponseError = makeJsonRpc("InvalidAgentResponseError");
var JsonRpcExtendedAgentCardNotConfiguredError = makeJsonRpc("ExtendedAgentCardNotConfiguredError");
var JsonRpcExtensionSupportRequiredError = makeJsonRpc("ExtensionSupportRequiredError");
var JsonRpcVersionNotSupportedError = makeJsonRpc("VersionNotSupportedError");
var JsonRpcRequestMalformedError = makeJsonRpc("RequestMalformedError");
var JSON_RPC_ERROR_CLASSES = Object.freeze({
	TaskNotFoundError: JsonRpcTaskNotFoundError,
	TaskNotCancelableError: JsonRpcTaskNotCancelableError,
	PushNotificationNotSupportedError: JsonRpcPushNotificationNotSupportedError,
	UnsupportedOperationError: JsonRpcUnsupportedOperationError,
	ContentTypeNotSupportedError: JsonRpcContentTypeNotSupportedError,
	InvalidAgentResponseError: JsonRpcInvalidAgentResponseError,
	ExtendedAgentCardNotConfiguredError: JsonRpcExtendedAgentCardNotConfiguredError,
	ExtensionSupportRequiredError: JsonRpcExtensionSupportRequiredError,
	VersionNotSupportedError: JsonRpcVersionNotSupportedError,
	RequestMalformedError: JsonRpcRequestMalformedError
});
var JsonRpcTransportError = class extends A2AError {
	transport = "jsonrpc";
	envelopeCode;
	data;
	errorResponse;
	constructor(envelope) {
		super({ message: envelope.error.message });
		this.name = "JsonRpcTransportError";
		this.envelopeCode = envelope.error.code;
		if (envelope.error.data !== void 0) this.data = envelope.error.data;
		this.errorResponse = envelope;
	}
};
var RESERVED_CODE_TO_SEMANTIC = {
	[A2A_ERROR_CODE.PARSE_ERROR]: "RequestMalformedError",
	[A2A_ERROR_CODE.INVALID_REQUEST]: "RequestMalformedError",
	[A2A_ERROR_CODE.METHOD_NOT_FOUND]: "RequestMalformedError"
};
function fromJsonRpcErrorResponse(response) {
	const semanticName = JSON_RPC_CODE_TO_ERROR[response.error.code] ?? RESERVED_CODE_TO_SEMANTIC[response.error.code];
	if (semanticName) return new JSON_RPC_ERROR_CLASSES[semanticName]({
		message: response.error.message,
		envelopeCode: response.error.code,
		data: response.error.data
	});
	return new JsonRpcTransportError(response);
}
var PROTOCOL_VERSION_0_3 = A2A_LEGACY_PROTOCOL_VERSION;
var PROTOCOL_VERSION_1_0 = A2A_PROTOCOL_VERSION;
function parseVersion(version) {
	const trimmed = version.trim();
	if (trimmed === "") return void 0;
	const segments = trimmed.split(".");
	if (segments.length === 0) return void 0;
	const major = Number.parseInt(segments[0], 10);
	if (!Number.isFinite(major) || major < 0) return void 0;
	const minorRaw = segments[1];
	const minor = minorRaw === void 0 ? 0 : Number.parseInt(minorRaw, 10);
	if (!Number.isFinite(minor) || minor < 0) return void 0;
	return {
		major,
		minor
	};
}
function compareVersions(a, b) {
	if (a.major !== b.major) return a.major - b.major;
	return a.minor - b.minor;
}
function isLegacyVersion(version) {
	if (!version || version.trim() === "") return true;
	const v = parseVersion(version);
	if (!v) return false;
	const lower = parseVersion(PROTOCOL_VERSION_0_3);
	const upper = parseVersion(PROTOCOL_VERSION_1_0);
	if (!lower || !upper) return false;
	return compareVersions(v, lower) >= 0 && compareVersions(v, upper) < 0;
}
function makeA2AError(code, message, data) {
	const name = JSON_RPC_CODE_TO_ERROR[code];
	if (name) return data === void 0 ? new A2A_ERROR_CLASSES[name]({ message }) : new JSON_RPC_ERROR_CLASSES[name]({
		message,
		envelopeCode: code,
		data
	});
	if (code === A2A_ERROR_CODE.METHOD_NOT_FOUND) return new JsonRpcUnsupportedOperationError({
		message,
		envelopeCode: code,
		data
	});
	if (code === A2A_ERROR_CODE.PARSE_ERROR || code === A2A_ERROR_CODE.INVALID_REQUEST) return new JsonRpcRequestMalformedError({
		message,
		envelopeCode: code,
		data
	});
	return new JsonRpcTransportError({
		jsonrpc: "2.0",
		id: null,
		error: {
			code,
			message,
			data
		}
	});
}
var A2AError2 = makeA2AError;
Object.defineProperty(A2AError2, Symbol.hasInstance, { value: (v) => v instanceof A2AError });
A2AError2.parseError = (message, data) => new JsonRpcRequestMalformedError({
	message,
	envelopeCode: A2A_ERROR_CODE.PARSE_ERROR,
	data
});
A2AError2.invalidRequest = (message, data) => new JsonRpcRequestMalformedError({
	message,
	envelopeCode: A2A_ERROR_CODE.INVALID_REQUEST,
	data
});
A2AError2.methodNotFound = (method) => new JsonRpcUnsupportedOperationError({
	message: `Method not found: ${method}`,
	envelopeCode: A2A_ERROR_CODE.METHOD_NOT_FOUND
});
A2AError2.invalidParams = (message, data) => data === void 0 ? new RequestMalformedError({ message }) : new JsonRpcRequestMalformedError({
	message,
	envelopeCode: A2A_ERROR_CODE.INVALID_PARAMS,
	data
});
A2AError2.internalError = (message, data) => new JsonRpcTransportError({
	jsonrpc: "2.0",
	id: null,
	error: {
		code: A2A_ERROR_CODE.INTERNAL_ERROR,
		message,
		...data !== void 0 ? { data } : {}
	}
});
A2AError2.taskNotFound = (taskId) => new TaskNotFoundError({ message: `Task not found: ${taskId}` });
A2AError2.taskNotCancelable = (taskId) => new TaskNotCancelableError({ message: `Task not cancelable: ${taskId}` });
A2AError2.pushNotificationNotSupported = () => new PushNotificationNotSupportedError();
A2AError2.unsupportedOperation = (operation) => new UnsupportedOperationError({ message: `Unsupported operation: ${operation}` });
A2AError2.authenticatedExtendedCardNotConfigured = () => new ExtendedAgentCardNotConfiguredError({ message: "Extended card not configured." });
function toCoreSecurityRequirement(compat) {
	return { schemes: Object.fromEntries(Object.entries(compat).map(([scheme, scopes]) => [scheme, { list: [...scopes] }])) };
}
function buildV1ApiKeyScheme(scheme) {
	return {
		description: scheme.description ?? "",
		location: scheme.in,
		name: scheme.name
	};
}
function buildV1HttpScheme(scheme) {
	return {
		description: scheme.description ?? "",
		scheme: scheme.scheme,
		bearerFormat: scheme.bearerFormat ?? ""
	};
}
function buildV1MtlsScheme(scheme) {
	return { description: scheme.description ?? "" };
}
function buildV1Oauth2Scheme(scheme) {
	return {
		description: scheme.description ?? "",
		flows: toCoreOAuthFlows(scheme.flows),
		oauth2MetadataUrl: scheme.oauth2MetadataUrl ?? ""
	};
}
function buildV1OidcScheme(scheme) {
	return {
		description: scheme.description ?? "",
		openIdConnectUrl: scheme.openIdConnectUrl
	};
}
function toCoreSecurityScheme(compat) {
	switch (compat.type) {
		case "apiKey": return { scheme: {
			$case: "apiKeySecurityScheme",
			value: buildV1ApiKeyScheme(compat)
		} };
		case "http": return { scheme: {
			$case: "httpAuthSecurityScheme",
			value: buildV1HttpScheme(compat)
		} };
		case "oauth2": return { scheme: {
			$case: "oauth2SecurityScheme",
			value: buildV1Oauth2Scheme(compat)
		} };
		case "openIdConnect": return { scheme: {
			$case: "openIdConnectSecurityScheme",
			value: buildV1OidcScheme(compat)
		} };
		case "mutualTLS": return { scheme: {
			$case: "mtlsSecurityScheme",
			value: buildV1MtlsScheme(compat)
		} };
		default: throw A2AError2.invalidParams(`Unsupported v0.3 security scheme type: ${String(compat.type)}`);
	}
}
function toCoreOAuthFlows(compat) {
	if (compat.authorizationCode) {
		const authCode = compat.authorizationCode;
		return { flow: {
			$case: "authorizationCode",
			value: {
				authorizationUrl: authCode.authorizationUrl,
				tokenUrl: authCode.tokenUrl,
				refreshUrl: authCode.refreshUrl ?? "",
				scopes: { ...authCode.scopes },
				pkceRequired: false
			}
		} };
	}
	if (compat.clientCredentials) {
		const clientCreds = compat.clientCredentials;
		return { flow: {
			$case: "clientCredentials",
			value: {
				tokenUrl: clientCreds.tokenUrl,
				refreshUrl: clientCreds.refreshUrl ?? "",
				scopes: { ...clientCreds.scopes }
			}
		} };
	}
	if (compat.implicit) return { flow: {
		$case: "implicit",
		value: {
			authorizationUrl: compat.implicit.authorizationUrl,
			refreshUrl: compat.implicit.refreshUrl ?? "",
			scopes: { ...compat.implicit.scopes }
		}
	} };
	if (compat.password) return { flow: {
		$case: "password",
		value: {
			tokenUrl: compat.password.tokenUrl,
			refreshUrl: compat.password.refreshUrl ?? "",
			scopes: { ...compat.password.scopes }
		}
	} };
	throw A2AError2.invalidParams("OAuthFlows must declare at least one flow");
}
function deepCloneMetadata(metadata) {
	return metadata === void 0 ? void 0 : structuredClone(metadata);
}
function requireArray(value, path) {
	if (!Array.isArray(value)) throw A2AError2.invalidParams(`${path} is required and must be an array`);
	return value;
}
function requireObject(value, path) {
	if (value == null || typeof value !== "object") throw A2AError2.invalidParams(`${path} is required`);
	return value;
}
var DEFAULT_PREFERRED_TRANSPORT = "JSONRPC";
function toCoreAgentInterface(compat) {
	return {
		url: compat.url,
		protocolBinding: compat.transport,
		tenant: "",
		protocolVersion: PROTOCOL_VERSION_0_3
	};
}
function toCoreAgentProvider(compat) {
	return {
		url: compat.url,
		organization: compat.organization
	};
}
function toCoreAgentExtension(compat) {
	return {
		uri: compat.uri,
		description: compat.description ?? "",
		required: compat.required ?? false,
		params: deepCloneMetadata(compat.params)
	};
}
function toCoreAgentCapabilities(compat) {
	return {
		streaming: compat.streaming,
		pushNotifications: compat.pushNotifications,
		extensions: compat.extensions ? compat.extensions.map(toCoreAgentExtension) : [],
		extendedAgentCard: void 0
	};
}
function toCoreAgentSkill(compat) {
	return {
		id: compat.id,
		name: compat.name,
		description: compat.description,
		tags: [...requireArray(compat.tags, "skill.tags")],
		examples: compat.examples ? [...compat.examples] : [],
		inputModes: compat.inputModes ? [...compat.inputModes] : [],
		outputModes: compat.outputModes ? [...compat.outputModes] : [],
		securityRequirements: compat.security ? compat.security.map(toCoreSecurityRequirement) : []
	};
}
function toCoreAgentCardSignature(compat) {
	return {
		protected: compat.protected,
		signature: compat.signature,
		header: deepCloneMetadata(compat.header)
	};
}
function toCoreAgentCard(compat) {
	const supportedInterfaces = [{
		url: compat.url,
		protocolBinding: compat.preferredTransport ?? DEFAULT_PREFERRED_TRANSPORT,
		tenant: "",
		protocolVersion: compat.protocolVersion || PROTOCOL_VERSION_0_3
	}, ...compat.additionalInterfaces?.map(toCoreAgentInterface) ?? []];
	const capabilities = toCoreAgentCapabilities(requireObject(compat.capabilities, "agentCard.capabilities"));
	if (compat.supportsAuthenticatedExtendedCard !== void 0) capabilities.extendedAgentCard = compat.supportsAuthenticatedExtendedCard;
	const result = {
		name: compat.name,
		description: compat.description,
		supportedInterfaces,
		provider: compat.provider ? toCoreAgentProvider(compat.provider) : void 0,
		version: compat.version,
		capabilities,
		securitySchemes: compat.securitySchemes ? Object.fromEntries(Object.entries(compat.securitySchemes).map(([key, scheme]) => [key, toCoreSecurityScheme(scheme)])) : {},
		securityRequirements: compat.security ? compat.security.map(toCoreSecurityRequirement) : [],
		defaultInputModes: [...requireArray(compat.defaultInputModes, "agentCard.defaultInputModes")],
		defaultOutputModes: [...requireArray(compat.defaultOutputModes, "agentCard.defaultOutputModes")],
		skills: requireArray(compat.skills, "agentCard.skills").map(toCoreAgentSkill),
		signatures: compat.signatures ? compat.signatures.map(toCoreAgentCardSignature) : []
	};
	if (compat.documentationUrl !== void 0) result.documentationUrl = compat.documentationUrl;
	if (compat.iconUrl !== void 0) result.iconUrl = compat.iconUrl;
	return result;
}
var LEGACY_ONLY_TOP_LEVEL_FIELDS = [
	"preferredTransport",
	"additionalInterfaces",
	"supportsAuthenticatedExtendedCard"
];
function isLegacyAgentCard(raw) {
	if (!raw || typeof raw !== "object") return false;
	const card = raw;
	if (Array.isArray(card.supportedInterfaces) && card.supportedInterfaces.length > 0) return false;
	if (typeof card.url === "string" && !("supportedInterfaces" in card)) return true;
	for (const field of LEGACY_ONLY_TOP_LEVEL_FIELDS) if (field in card) return true;
	if (typeof card.protocolVersion === "string" && isLegacyVersion(card.protocolVersion)) return true;
	return false;
}
function parseLegacyAgentCard(raw) {
	return toCoreAgentCard(raw);
}
var LEGACY_HTTP_EXTENSION_HEADER = "X-A2A-Extensions";
var LEGACY_JSON_CONTENT_TYPE = "application/json";
var LEGACY_METHOD_MESSAGE_SEND = "message/send";
var LEGACY_METHOD_MESSAGE_STREAM = "message/stream";
var LEGACY_METHOD_TASKS_GET = "tasks/get";
var LEGACY_METHOD_TASKS_CANCEL = "tasks/cancel";
var LEGACY_METHOD_TASKS_RESUBSCRIBE = "tasks/resubscribe";
var LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_SET = "tasks/pushNotificationConfig/set";
var LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_GET = "tasks/pushNotificationConfig/get";
var LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_LIST = "tasks/pushNotificationConfig/list";
var LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_DELETE = "tasks/pushNotificationConfig/delete";
var LEGACY_METHOD_GET_AUTHENTICATED_EXTENDED_CARD = "agent/getAuthenticatedExtendedCard";
var LEGACY_JSONRPC_TO_V1 = Object.freeze({
	[LEGACY_METHOD_MESSAGE_SEND]: "SendMessage",
	[LEGACY_METHOD_MESSAGE_STREAM]: "SendStreamingMessage",
	[LEGACY_METHOD_TASKS_GET]: "GetTask",
	[LEGACY_METHOD_TASKS_CANCEL]: "CancelTask",
	[LEGACY_METHOD_TASKS_RESUBSCRIBE]: "SubscribeToTask",
	[LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_SET]: "CreateTaskPushNotificationConfig",
	[LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_GET]: "GetTaskPushNotificationConfig",
	[LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_LIST]: "ListTaskPushNotificationConfigs",
	[LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_DELETE]: "DeleteTaskPushNotificationConfig",
	[LEGACY_METHOD_GET_AUTHENTICATED_EXTENDED_CARD]: "GetExtendedAgentCard"
});
Object.freeze(Object.fromEntries(Object.entries(LEGACY_JSONRPC_TO_V1).map(([k, v]) => [v, k])));
var LEGACY_JSONRPC_TO_LEGACY_GRPC = Object.freeze({
	[LEGACY_METHOD_MESSAGE_SEND]: "SendMessage",
	[LEGACY_METHOD_MESSAGE_STREAM]: "SendStreamingMessage",
	[LEGACY_METHOD_TASKS_GET]: "GetTask",
	[LEGACY_METHOD_TASKS_CANCEL]: "CancelTask",
	[LEGACY_METHOD_TASKS_RESUBSCRIBE]: "TaskSubscription",
	[LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_SET]: "CreateTaskPushNotificationConfig",
	[LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_GET]: "GetTaskPushNotificationConfig",
	[LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_LIST]: "ListTaskPushNotificationConfig",
	[LEGACY_METHOD_PUSH_NOTIFICATION_CONFIG_DELETE]: "DeleteTaskPushNotificationConfig",
	[LEGACY_METHOD_GET_AUTHENTICATED_EXTENDED_CARD]: "GetAgentCard"
});
Object.freeze(Object.fromEntries(Object.entries(LEGACY_JSONRPC_TO_LEGACY_GRPC).map(([k, v]) => [v, k])));
var LEGACY_GRPC_TO_V1 = Object.freeze(Object.fromEntries(Object.entries(LEGACY_JSONRPC_TO_LEGACY_GRPC).map(([jsonRpc, grpc]) => [grpc, LEGACY_JSONRPC_TO_V1[jsonRpc]])));
Object.freeze(Object.fromEntries(Object.entries(LEGACY_GRPC_TO_V1).map(([k, v]) => [v, k])));
var TASK_STATE_COMPAT_TO_CORE = Object.freeze({
	unknown: 0,
	submitted: 1,
	working: 2,
	completed: 3,
	failed: 4,
	canceled: 5,
	"input-required": 6,
	rejected: 7,
	"auth-required": 8
});
new Map(Object.entries(TASK_STATE_COMPAT_TO_CORE).map(([literal, enumValue]) => [enumValue, literal]));
function toCoreTaskState(state) {
	return TASK_STATE_COMPAT_TO_CORE[state] ?? 0;
}
function toCoreRole(role) {
	if (role === "user") return 1;
	if (role === "agent") return 2;
	return 0;
}
function toCompatRole(role) {
	return role === 1 ? "user" : "agent";
}
var DATA_PART_COMPAT_FLAG = "data_part_compat";
function isPlainObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value) && !Buffer.isBuffer(value);
}
function isCompatWrappableDataValue(value) {
	if (value === null) return true;
	if (Array.isArray(value)) return true;
	const t = typeof value;
	return t === "string" || t === "number" || t === "boolean";
}
function toCorePart(compatPart) {
	if (typeof compatPart !== "object" || compatPart === null || Array.isArray(compatPart)) throw A2AError2.invalidParams("Each part must be an object");
	if (compatPart.kind === "text") return {
		content: {
			$case: "text",
			value: compatPart.text
		},
		metadata: deepCloneMetadata(compatPart.metadata),
		filename: "",
		mediaType: ""
	};
	if (compatPart.kind === "file") {
		const file = compatPart.file;
		const mediaType = file.mimeType ?? "";
		const filename = file.name ?? "";
		const metadata = deepCloneMetadata(compatPart.metadata);
		if ("bytes" in file) return {
			content: {
				$case: "raw",
				value: Buffer.from(file.bytes, "base64")
			},
			metadata,
			filename,
			mediaType
		};
		if ("uri" in file) return {
			content: {
				$case: "url",
				value: file.uri
			},
			metadata,
			filename,
			mediaType
		};
		throw A2AError2.invalidParams("Invalid file part: missing `bytes` or `uri`");
	}
	if (compatPart.kind === "data") {
		const metadata = deepCloneMetadata(compatPart.metadata);
		let value = compatPart.data;
		let outMetadata = metadata;
		if (metadata !== void 0 && metadata[DATA_PART_COMPAT_FLAG] === true) {
			if (isPlainObject(compatPart.data) && "value" in compatPart.data) value = compatPart.data.value;
			delete metadata[DATA_PART_COMPAT_FLAG];
			outMetadata = Object.keys(metadata).length > 0 ? metadata : void 0;
		}
		return {
			content: {
				$case: "data",
				value
			},
			metadata: outMetadata,
			filename: "",
			mediaType: ""
		};
	}
	throw A2AError2.invalidParams(`Invalid v0.3 part kind: ${compatPart.kind ?? "undefined"}`);
}
function toCompatPart(corePart) {
	const content = corePart.content;
	const metadata = deepCloneMetadata(corePart.metadata);
	if (!content) throw A2AError2.invalidParams("Invalid v1.0 part: missing content");
	if (content.$case === "text") {
		const result = {
			kind: "text",
			text: content.value
		};
		if (metadata !== void 0) result.metadata = metadata;
		return result;
	}
	if (content.$case === "raw" || content.$case === "url") {
		const mimeType = corePart.mediaType !== "" ? corePart.mediaType : void 0;
		const name = corePart.filename !== "" ? corePart.filename : void 0;
		let file;
		if (content.$case === "raw") {
			const fileWithBytes = { bytes: (Buffer.isBuffer(content.value) ? content.value : Buffer.from(content.value)).toString("base64") };
			if (mimeType !== void 0) fileWithBytes.mimeType = mimeType;
			if (name !== void 0) fileWithBytes.name = name;
			file = fileWithBytes;
		} else {
			const fileWithUri = { uri: content.value };
			if (mimeType !== void 0) fileWithUri.mimeType = mimeType;
			if (name !== void 0) fileWithUri.name = name;
			file = fileWithUri;
		}
		const result = {
			kind: "file",
			file
		};
		if (metadata !== void 0) result.metadata = metadata;
		return result;
	}
	if (content.$case === "data") {
		const value = content.value;
		if (isPlainObject(value)) {
			const result = {
				kind: "data",
				data: value
			};
			if (metadata !== void 0) result.metadata = metadata;
			return result;
		}
		if (isCompatWrappableDataValue(value)) {
			const data = { value };
			const outMetadata = metadata ?? {};
			outMetadata[DATA_PART_COMPAT_FLAG] = true;
			return {
				kind: "data",
				data,
				metadata: outMetadata
			};
		}
		throw A2AError2.invalidParams("Cannot translate v1 data part to v0.3: value is neither a plain object nor a wrap-eligible primitive / array / null (e.g., Symbol, function, bigint, undefined, Buffer). Primitives, arrays, and null are wrapped as { value: ... } with data_part_compat=true; all other non-plain-object values are rejected.");
	}
	throw A2AError2.invalidParams(`Invalid v1.0 part content type: ${content.$case ?? "unknown"}`);
}
function nonEmptyString(value) {
	return value == null || value === "" ? void 0 : value;
}
function nonEmptyArray(value) {
	return value == null || value.length === 0 ? void 0 : [...value];
}
function toCoreMessage(compatMsg) {
	if (typeof compatMsg !== "object" || compatMsg === null) throw A2AError2.invalidParams("message must be an object");
	if (typeof compatMsg.messageId !== "string" || compatMsg.messageId === "") throw A2AError2.invalidParams("message.messageId is required");
	if (compatMsg.role !== "user" && compatMsg.role !== "agent") throw A2AError2.invalidParams("message.role must be \"user\" or \"agent\"");
	if (!Array.isArray(compatMsg.parts)) throw A2AError2.invalidParams("message.parts must be an array");
	return {
		messageId: compatMsg.messageId,
		contextId: compatMsg.contextId ?? "",
		taskId: compatMsg.taskId ?? "",
		role: toCoreRole(compatMsg.role),
		parts: compatMsg.parts.map(toCorePart),
		metadata: deepCloneMetadata(compatMsg.metadata),
		extensions: compatMsg.extensions ? [...compatMsg.extensions] : [],
		referenceTaskIds: compatMsg.referenceTaskIds ? [...compatMsg.referenceTaskIds] : []
	};
}
function toCompatMessage(coreMsg) {
	const result = {
		kind: "message",
		messageId: coreMsg.messageId,
		role: toCompatRole(coreMsg.role),
		parts: requireArray(coreMsg.parts, "message.parts").map(toCompatPart)
	};
	const contextId = nonEmptyString(coreMsg.contextId);
	if (contextId !== void 0) result.contextId = contextId;
	const taskId = nonEmptyString(coreMsg.taskId);
	if (taskId !== void 0) result.taskId = taskId;
	const metadata = deepCloneMetadata(coreMsg.metadata);
	if (metadata !== void 0) result.metadata = metadata;
	const extensions = nonEmptyArray(coreMsg.extensions);
	if (extensions !== void 0) result.extensions = extensions;
	const referenceTaskIds = nonEmptyArray(coreMsg.referenceTaskIds);
	if (referenceTaskIds !== void 0) result.referenceTaskIds = referenceTaskIds;
	return result;
}
function nonEmpty(value) {
	return value !== void 0 && value !== "" ? value : void 0;
}
function toCoreAuthenticationInfo(compat) {
	if (compat.schemes && compat.schemes.length > 1) console.warn(`toCoreAuthenticationInfo: Lossy conversion from v0.3 PushNotificationAuthenticationInfo to v1.0 AuthenticationInfo. Multiple schemes declared (${compat.schemes.join(", ")}), but only the first one ('${compat.schemes[0]}') will be kept.`);
	return {
		scheme: compat.schemes && compat.schemes.length > 0 ? compat.schemes[0] : "",
		credentials: compat.credentials ?? ""
	};
}
function toCompatAuthenticationInfo(core) {
	const result = { schemes: core.scheme !== "" ? [core.scheme] : [] };
	const credentials = nonEmpty(core.credentials);
	if (credentials !== void 0) result.credentials = credentials;
	return result;
}
function toCompatPushNotificationConfig(core) {
	const result = { url: core.url };
	const id = nonEmpty(core.id);
	if (id !== void 0) result.id = id;
	const token = nonEmpty(core.token);
	if (token !== void 0) result.token = token;
	if (core.authentication) result.authentication = toCompatAuthenticationInfo(core.authentication);
	return result;
}
function toCoreTaskPushNotificationConfig(compat, tenant = "") {
	return {
		tenant,
		taskId: compat.taskId,
		id: compat.pushNotificationConfig.id ?? "",
		url: compat.pushNotificationConfig.url,
		token: compat.pushNotificationConfig.token ?? "",
		authentication: compat.pushNotificationConfig.authentication ? toCoreAuthenticationInfo(compat.pushNotificationConfig.authentication) : void 0
	};
}
function toCompatTaskPushNotificationConfig(core) {
	return {
		taskId: core.taskId,
		pushNotificationConfig: toCompatPushNotificationConfig(core)
	};
}
function toCoreArtifact(compatArtifact) {
	return {
		artifactId: compatArtifact.artifactId,
		name: compatArtifact.name ?? "",
		description: compatArtifact.description ?? "",
		parts: requireArray(compatArtifact.parts, "artifact.parts").map(toCorePart),
		metadata: deepCloneMetadata(compatArtifact.metadata),
		extensions: compatArtifact.extensions ? [...compatArtifact.extensions] : []
	};
}
function toCoreTaskStatus(compatStatus) {
	return {
		state: toCoreTaskState(compatStatus.state),
		message: compatStatus.message ? toCoreMessage(compatStatus.message) : void 0,
		timestamp: compatStatus.timestamp
	};
}
function toCoreTask(compatTask) {
	return {
		id: compatTask.id,
		contextId: compatTask.contextId,
		status: toCoreTaskStatus(compatTask.status),
		artifacts: compatTask.artifacts ? compatTask.artifacts.map(toCoreArtifact) : [],
		history: compatTask.history ? compatTask.history.map(toCoreMessage) : [],
		metadata: deepCloneMetadata(compatTask.metadata)
	};
}
function toCoreTaskStatusUpdateEvent(compatEvent) {
	return {
		taskId: compatEvent.taskId,
		contextId: compatEvent.contextId,
		status: toCoreTaskStatus(compatEvent.status),
		metadata: deepCloneMetadata(compatEvent.metadata)
	};
}
function toCoreTaskArtifactUpdateEvent(compatEvent) {
	return {
		taskId: compatEvent.taskId,
		contextId: compatEvent.contextId,
		artifact: toCoreArtifact(compatEvent.artifact),
		append: compatEvent.append ?? false,
		lastChunk: compatEvent.lastChunk ?? false,
		metadata: deepCloneMetadata(compatEvent.metadata)
	};
}
function toCompatSendMessageConfiguration(core) {
	const result = { blocking: !core.returnImmediately };
	result.acceptedOutputModes = core.acceptedOutputModes ? [...core.acceptedOutputModes] : [];
	if (core.historyLength !== void 0) result.historyLength = core.historyLength;
	if (core.taskPushNotificationConfig) result.pushNotificationConfig = toCompatPushNotificationConfig(core.taskPushNotificationConfig);
	return result;
}
function toCompatSendMessageRequest(core, requestId) {
	if (!core.message) throw A2AError2.invalidParams("SendMessageRequest missing message");
	const params = { message: toCompatMessage(core.message) };
	if (core.configuration) params.configuration = toCompatSendMessageConfiguration(core.configuration);
	const metadata = deepCloneMetadata(core.metadata);
	if (metadata !== void 0) params.metadata = metadata;
	return {
		id: requestId,
		jsonrpc: "2.0",
		method: "message/send",
		params
	};
}
function toCompatSendStreamingMessageRequest(core, requestId) {
	return {
		...toCompatSendMessageRequest(core, requestId),
		method: "message/stream"
	};
}
function toCoreStreamResponse(compat) {
	if ("error" in compat) throw A2AError2.internalError("Cannot translate a v0.3 error response into a v1.0 StreamResponse");
	const result = compat.result;
	switch (result.kind) {
		case "message": return { payload: {
			$case: "message",
			value: toCoreMessage(result)
		} };
		case "task": return { payload: {
			$case: "task",
			value: toCoreTask(result)
		} };
		case "status-update": return { payload: {
			$case: "statusUpdate",
			value: toCoreTaskStatusUpdateEvent(result)
		} };
		case "artifact-update": return { payload: {
			$case: "artifactUpdate",
			value: toCoreTaskArtifactUpdateEvent(result)
		} };
		default: throw A2AError2.invalidParams(`Unknown v0.3 stream event kind: ${String(result.kind)}`);
	}
}
function toCompatGetTaskRequest(core, requestId) {
	const params = { id: core.id };
	if (core.historyLength !== void 0) params.historyLength = core.historyLength;
	return {
		id: requestId,
		jsonrpc: "2.0",
		method: "tasks/get",
		params
	};
}
function toCompatCancelTaskRequest(core, requestId) {
	const params = { id: core.id };
	const metadata = deepCloneMetadata(core.metadata);
	if (metadata !== void 0) params.metadata = metadata;
	return {
		id: requestId,
		jsonrpc: "2.0",
		method: "tasks/cancel",
		params
	};
}
function toCompatTaskResubscriptionRequest(core, requestId) {
	return {
		id: requestId,
		jsonrpc: "2.0",
		method: "tasks/resubscribe",
		params: { id: core.id }
	};
}
function toCompatSetTaskPushNotificationConfigRequest(core, requestId) {
	return {
		id: requestId,
		jsonrpc: "2.0",
		method: "tasks/pushNotificationConfig/set",
		params: toCompatTaskPushNotificationConfig(core)
	};
}
function toCompatGetTaskPushNotificationConfigRequest(core, requestId) {
	return {
		id: requestId,
		jsonrpc: "2.0",
		method: "tasks/pushNotificationConfig/get",
		params: core.id !== "" ? {
			id: core.taskId,
			pushNotificationConfigId: core.id
		} : { id: core.taskId }
	};
}
function toCompatDeleteTaskPushNotificationConfigRequest(core, requestId) {
	return {
		id: requestId,
		jsonrpc: "2.0",
		method: "tasks/pushNotificationConfig/delete",
		params: {
			id: core.taskId,
			pushNotificationConfigId: core.id
		}
	};
}
function toCompatListTaskPushNotificationConfigRequest(core, requestId) {
	return {
		id: requestId,
		jsonrpc: "2.0",
		method: "tasks/pushNotificationConfig/list",
		params: { id: core.taskId }
	};
}
function toCoreListTaskPushNotificationConfigsResponse(compat) {
	return {
		configs: compat.result.map((entry) => toCoreTaskPushNotificationConfig(entry)),
		nextPageToken: ""
	};
}
function toCompatGetAuthenticatedExtendedCardRequest(_core, requestId) {
	return {
		id: requestId,
		jsonrpc: "2.0",
		method: "agent/getAuthenticatedExtendedCard"
	};
}
var PROTOCOL_NAME = "JSONRPC";
var LegacyJsonRpcTransport = class _LegacyJsonRpcTransport {
	customFetchImpl;
	endpoint;
	requestIdCounter = 1;
	constructor(options) {
		this.endpoint = options.endpoint;
		this.customFetchImpl = options.fetchImpl;
	}
	get protocolName() {
		return PROTOCOL_NAME;
	}
	get protocolVersion() {
		return A2A_LEGACY_PROTOCOL_VERSION;
	}
	async getExtendedAgentCard(_params, options) {
		const envelope = toCompatGetAuthenticatedExtendedCardRequest({ tenant: "" }, this.requestIdCounter++);
		return toCoreAgentCard((await this._sendRpcRequest(envelope, options)).result);
	}
	async sendMessage(params, options) {
		const envelope = toCompatSendMessageRequest(params, this.requestIdCounter++);
		const response = await this._sendRpcRequest(envelope, options);
		return _LegacyJsonRpcTransport._parseSendMessageResult(response.result);
	}
	async *sendMessageStream(params, options) {
		const envelope = toCompatSendStreamingMessageRequest(params, this.requestIdCounter++);
		yield* this._sendStreamingRequest(envelope, options);
	}
	async createTaskPushNotificationConfig(params, options) {
		const envelope = toCompatSetTaskPushNotificationConfigRequest(params, this.requestIdCounter++);
		return toCoreTaskPushNotificationConfig((await this._sendRpcRequest(envelope, options)).result);
	}
	async getTaskPushNotificationConfig(params, options) {
		const envelope = toCompatGetTaskPushNotificationConfigRequest(params, this.requestIdCounter++);
		return toCoreTaskPushNotificationConfig((await this._sendRpcRequest(envelope, options)).result);
	}
	async listTaskPushNotificationConfig(params, options) {
		const envelope = toCompatListTaskPushNotificationConfigRequest(params, this.requestIdCounter++);
		const response = await this._sendRpcRequest(envelope, options);
		return toCoreListTaskPushNotificationConfigsResponse({
			id: response.id,
			jsonrpc: "2.0",
			result: response.result
		});
	}
	async deleteTaskPushNotificationConfig(params, options) {
		const envelope = toCompatDeleteTaskPushNotificationConfigRequest(params, this.requestIdCounter++);
		await this._sendRpcRequest(envelope, options);
	}
	async getTask(params, options) {
		const envelope = toCompatGetTaskRequest(params, this.requestIdCounter++);
		return toCoreTask((await this._sendRpcRequest(envelope, options)).result);
	}
	async cancelTask(params, options) {
		const envelope = toCompatCancelTaskRequest(params, this.requestIdCounter++);
		return toCoreTask((await this._sendRpcRequest(envelope, options)).result);
	}
	async listTasks(_params, _options) {
		throw new JsonRpcTransportError({
			jsonrpc: "2.0",
			id: null,
			error: {
				code: A2A_ERROR_CODE.METHOD_NOT_FOUND,
				message: "Method not found: tasks/list"
			}
		});
	}
	async *resubscribeTask(params, options) {
		const envelope = toCompatTaskResubscriptionRequest(params, this.requestIdCounter++);
		yield* this._sendStreamingRequest(envelope, options);
	}
	_fetch(...args) {
		if (this.customFetchImpl) return this.customFetchImpl(...args);
		if (typeof fetch === "function") return fetch(...args);
		throw new Error("A `fetch` implementation was not provided and is not available in the global scope. Please provide a `fetchImpl` in the LegacyJsonRpcTransportOptions.");
	}
	async _sendRpcRequest(rpcRequest, options) {
		const httpResponse = await this._fetchRpc(rpcRequest, JSON_CONTENT_TYPE, options);
		if (!httpResponse.ok) {
			let errorBodyText = "(empty or non-JSON response)";
			let errorJson;
			try {
				errorBodyText = await httpResponse.text();
				errorJson = JSON.parse(errorBodyText);
			} catch (e) {
				throw new Error(`HTTP error for ${rpcRequest.method}! Status: ${httpResponse.status} ${httpResponse.statusText}. Response: ${errorBodyText}`, { cause: e });
			}
			if (errorJson.jsonrpc && errorJson.error) throw fromJsonRpcErrorResponse(errorJson);
			throw new Error(`HTTP error for ${rpcRequest.method}! Status: ${httpResponse.status} ${httpResponse.statusText}. Response: ${errorBodyText}`);
		}
		const json = await httpResponse.json();
		if ("error" in json) throw fromJsonRpcErrorResponse(json);
		if (json.id !== rpcRequest.id) throw new Error(`JSON-RPC response ID mismatch for method ${rpcRequest.method}. Expected ${rpcRequest.id}, got ${json.id}.`);
		return json;
	}
	async _fetchRpc(rpcRequest, acceptHeader, options) {
		const requestInit = {
			method: "POST",
			headers: {
				...options?.serviceParameters,
				"Content-Type": JSON_CONTENT_TYPE,
				Accept: acceptHeader
			},
			body: JSON.stringify(rpcRequest),
			signal: options?.signal
		};
		return this._fetch(this.endpoint, requestInit);
	}
	async *_sendStreamingRequest(rpcRequest, options) {
		const response = await this._fetchRpc(rpcRequest, "text/event-stream", options);
		if (!response.ok) {
			let errorBody = "";
			try {
				errorBody = await response.text();
				const errorJson = JSON.parse(errorBody);
				if (errorJson.error) throw fromJsonRpcErrorResponse(errorJson);
			} catch (e) {
				if (e instanceof Error && e.name !== "SyntaxError") throw e;
			}
			throw new Error(`HTTP error establishing stream for ${rpcRequest.method}: ${response.status} ${response.statusText}. Response: ${errorBody || "(empty)"}`);
		}
		if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) {
			try {
				const body = await response.text();
				const errorJson = JSON.parse(body);
				if (errorJson.error) throw fromJsonRpcErrorResponse(errorJson);
			} catch (e) {
				if (e instanceof Error && e.name !== "SyntaxError") throw e;
			}
			throw new Error(`Invalid response Content-Type for SSE stream for ${rpcRequest.method}. Expected 'text/event-stream'.`);
		}
		for await (const event of parseSseStream(response)) yield _LegacyJsonRpcTransport._processSseEventData(event.data, rpcRequest.id);
	}
	static _processSseEventData(jsonData, originalRequestId) {
		if (!jsonData.trim()) throw new Error("Attempted to process empty SSE event data.");
		let legacyStreamResponse;
		try {
			legacyStreamResponse = JSON.parse(jsonData);
		} catch (e) {
			throw new Error(`Failed to parse SSE event data: "${jsonData.substring(0, 100)}...". Original error: ${e instanceof Error && e.message || "Unknown error"}`, { cause: e });
		}
		if (legacyStreamResponse.id !== originalRequestId) throw new Error(`JSON-RPC response ID mismatch in SSE event. Expected ${originalRequestId}, got ${legacyStreamResponse.id}.`);
		if ("error" in legacyStreamResponse) {
			const err = legacyStreamResponse.error;
			throw new Error(`SSE event contained an error: ${err.message} (Code: ${err.code}) Data: ${JSON.stringify(err.data || {})}`, { cause: fromJsonRpcErrorResponse(legacyStreamResponse) });
		}
		if (!("result" in legacyStreamResponse) || legacyStreamResponse.result === null) throw new Error(`SSE event JSON-RPC response is missing 'result' field. Data: ${jsonData}`);
		return toCoreStreamResponse({
			id: legacyStreamResponse.id,
			jsonrpc: "2.0",
			result: legacyStreamResponse.result
		});
	}
	static _parseSendMessageResult(result) {
		if (!result) throw new InvalidAgentResponseError("Invalid response: v0.3 message/send result is missing.");
		if (result.kind === "task") return toCoreTask(result);
		if (result.kind === "message") return toCoreMessage(result);
		throw new InvalidAgentResponseError(`Unexpected v0.3 message/send result kind: ${String(result.kind)}`);
	}
};
function taskStateFromJSON2(object) {
	switch (object) {
		case 0:
		case "TASK_STATE_UNSPECIFIED": return 0;
		case 1:
		case "TASK_STATE_SUBMITTED": return 1;
		case 2:
		case "TASK_STATE_WORKING": return 2;
		case 3:
		case "TASK_STATE_COMPLETED": return 3;
		case 4:
		case "TASK_STATE_FAILED": return 4;
		case 5:
		case "TASK_STATE_CANCELLED": return 5;
		case 6:
		case "TASK_STATE_INPUT_REQUIRED": return 6;
		case 7:
		case "TASK_STATE_REJECTED": return 7;
		case 8:
		case "TASK_STATE_AUTH_REQUIRED": return 8;
		default: return -1;
	}
}
function taskStateToJSON2(object) {
	switch (object) {
		case 0: return "TASK_STATE_UNSPECIFIED";
		case 1: return "TASK_STATE_SUBMITTED";
		case 2: return "TASK_STATE_WORKING";
		case 3: return "TASK_STATE_COMPLETED";
		case 4: return "TASK_STATE_FAILED";
		case 5: return "TASK_STATE_CANCELLED";
		case 6: return "TASK_STATE_INPUT_REQUIRED";
		case 7: return "TASK_STATE_REJECTED";
		case 8: return "TASK_STATE_AUTH_REQUIRED";
		default: return "UNRECOGNIZED";
	}
}
function roleFromJSON2(object) {
	switch (object) {
		case 0:
		case "ROLE_UNSPECIFIED": return 0;
		case 1:
		case "ROLE_USER": return 1;
		case 2:
		case "ROLE_AGENT": return 2;
		default: return -1;
	}
}
function roleToJSON2(object) {
	switch (object) {
		case 0: return "ROLE_UNSPECIFIED";
		case 1: return "ROLE_USER";
		case 2: return "ROLE_AGENT";
		default: return "UNRECOGNIZED";
	}
}
var SendMessageConfiguration2 = {
	fromJSON(object) {
		return {
			acceptedOutputModes: globalThis.Array.isArray(object?.acceptedOutputModes) ? object.acceptedOutputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.accepted_output_modes) ? object.accepted_output_modes.map((e) => globalThis.String(e)) : [],
			pushNotification: isSet2(object.pushNotification) ? PushNotificationConfig.fromJSON(object.pushNotification) : isSet2(object.push_notification) ? PushNotificationConfig.fromJSON(object.push_notification) : void 0,
			historyLength: isSet2(object.historyLength) ? globalThis.Number(object.historyLength) : isSet2(object.history_length) ? globalThis.Number(object.history_length) : 0,
			blocking: isSet2(object.blocking) ? globalThis.Boolean(object.blocking) : false
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.acceptedOutputModes?.length) obj.acceptedOutputModes = message.acceptedOutputModes;
		if (message.pushNotification !== void 0) obj.pushNotification = PushNotificationConfig.toJSON(message.pushNotification);
		if (message.historyLength !== 0) obj.historyLength = Math.round(message.historyLength);
		if (message.blocking !== false) obj.blocking = message.blocking;
		return obj;
	}
};
var Task2 = {
	fromJSON(object) {
		return {
			id: isSet2(object.id) ? globalThis.String(object.id) : "",
			contextId: isSet2(object.contextId) ? globalThis.String(object.contextId) : isSet2(object.context_id) ? globalThis.String(object.context_id) : "",
			status: isSet2(object.status) ? TaskStatus2.fromJSON(object.status) : void 0,
			artifacts: globalThis.Array.isArray(object?.artifacts) ? object.artifacts.map((e) => Artifact2.fromJSON(e)) : [],
			history: globalThis.Array.isArray(object?.history) ? object.history.map((e) => Message2.fromJSON(e)) : [],
			metadata: isObject2(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.id !== "") obj.id = message.id;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.status !== void 0) obj.status = TaskStatus2.toJSON(message.status);
		if (message.artifacts?.length) obj.artifacts = message.artifacts.map((e) => Artifact2.toJSON(e));
		if (message.history?.length) obj.history = message.history.map((e) => Message2.toJSON(e));
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var TaskStatus2 = {
	fromJSON(object) {
		return {
			state: isSet2(object.state) ? taskStateFromJSON2(object.state) : 0,
			update: isSet2(object.message) ? Message2.fromJSON(object.message) : isSet2(object.update) ? Message2.fromJSON(object.update) : void 0,
			timestamp: isSet2(object.timestamp) ? globalThis.String(object.timestamp) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.state !== 0) obj.state = taskStateToJSON2(message.state);
		if (message.update !== void 0) obj.message = Message2.toJSON(message.update);
		if (message.timestamp !== void 0) obj.timestamp = message.timestamp;
		return obj;
	}
};
var Part2 = {
	fromJSON(object) {
		return { part: isSet2(object.text) ? {
			$case: "text",
			value: globalThis.String(object.text)
		} : isSet2(object.file) ? {
			$case: "file",
			value: FilePart.fromJSON(object.file)
		} : isSet2(object.data) ? {
			$case: "data",
			value: DataPart.fromJSON(object.data)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.part?.$case === "text") obj.text = message.part.value;
		else if (message.part?.$case === "file") obj.file = FilePart.toJSON(message.part.value);
		else if (message.part?.$case === "data") obj.data = DataPart.toJSON(message.part.value);
		return obj;
	}
};
var FilePart = {
	fromJSON(object) {
		return {
			file: isSet2(object.fileWithUri) ? {
				$case: "fileWithUri",
				value: globalThis.String(object.fileWithUri)
			} : isSet2(object.file_with_uri) ? {
				$case: "fileWithUri",
				value: globalThis.String(object.file_with_uri)
			} : isSet2(object.fileWithBytes) ? {
				$case: "fileWithBytes",
				value: Buffer.from(bytesFromBase642(object.fileWithBytes))
			} : isSet2(object.file_with_bytes) ? {
				$case: "fileWithBytes",
				value: Buffer.from(bytesFromBase642(object.file_with_bytes))
			} : void 0,
			mimeType: isSet2(object.mimeType) ? globalThis.String(object.mimeType) : isSet2(object.mime_type) ? globalThis.String(object.mime_type) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.file?.$case === "fileWithUri") obj.fileWithUri = message.file.value;
		else if (message.file?.$case === "fileWithBytes") obj.fileWithBytes = base64FromBytes2(message.file.value);
		if (message.mimeType !== "") obj.mimeType = message.mimeType;
		return obj;
	}
};
var DataPart = {
	fromJSON(object) {
		return { data: isObject2(object.data) ? object.data : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.data !== void 0) obj.data = message.data;
		return obj;
	}
};
var Message2 = {
	fromJSON(object) {
		return {
			messageId: isSet2(object.messageId) ? globalThis.String(object.messageId) : isSet2(object.message_id) ? globalThis.String(object.message_id) : "",
			contextId: isSet2(object.contextId) ? globalThis.String(object.contextId) : isSet2(object.context_id) ? globalThis.String(object.context_id) : "",
			taskId: isSet2(object.taskId) ? globalThis.String(object.taskId) : isSet2(object.task_id) ? globalThis.String(object.task_id) : "",
			role: isSet2(object.role) ? roleFromJSON2(object.role) : 0,
			content: globalThis.Array.isArray(object?.content) ? object.content.map((e) => Part2.fromJSON(e)) : [],
			metadata: isObject2(object.metadata) ? object.metadata : void 0,
			extensions: globalThis.Array.isArray(object?.extensions) ? object.extensions.map((e) => globalThis.String(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.messageId !== "") obj.messageId = message.messageId;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.role !== 0) obj.role = roleToJSON2(message.role);
		if (message.content?.length) obj.content = message.content.map((e) => Part2.toJSON(e));
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		if (message.extensions?.length) obj.extensions = message.extensions;
		return obj;
	}
};
var Artifact2 = {
	fromJSON(object) {
		return {
			artifactId: isSet2(object.artifactId) ? globalThis.String(object.artifactId) : isSet2(object.artifact_id) ? globalThis.String(object.artifact_id) : "",
			name: isSet2(object.name) ? globalThis.String(object.name) : "",
			description: isSet2(object.description) ? globalThis.String(object.description) : "",
			parts: globalThis.Array.isArray(object?.parts) ? object.parts.map((e) => Part2.fromJSON(e)) : [],
			metadata: isObject2(object.metadata) ? object.metadata : void 0,
			extensions: globalThis.Array.isArray(object?.extensions) ? object.extensions.map((e) => globalThis.String(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.artifactId !== "") obj.artifactId = message.artifactId;
		if (message.name !== "") obj.name = message.name;
		if (message.description !== "") obj.description = message.description;
		if (message.parts?.length) obj.parts = message.parts.map((e) => Part2.toJSON(e));
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		if (message.extensions?.length) obj.extensions = message.extensions;
		return obj;
	}
};
var TaskStatusUpdateEvent2 = {
	fromJSON(object) {
		return {
			taskId: isSet2(object.taskId) ? globalThis.String(object.taskId) : isSet2(object.task_id) ? globalThis.String(object.task_id) : "",
			contextId: isSet2(object.contextId) ? globalThis.String(object.contextId) : isSet2(object.context_id) ? globalThis.String(object.context_id) : "",
			status: isSet2(object.status) ? TaskStatus2.fromJSON(object.status) : void 0,
			final: isSet2(object.final) ? globalThis.Boolean(object.final) : false,
			metadata: isObject2(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.status !== void 0) obj.status = TaskStatus2.toJSON(message.status);
		if (message.final !== false) obj.final = message.final;
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var TaskArtifactUpdateEvent2 = {
	fromJSON(object) {
		return {
			taskId: isSet2(object.taskId) ? globalThis.String(object.taskId) : isSet2(object.task_id) ? globalThis.String(object.task_id) : "",
			contextId: isSet2(object.contextId) ? globalThis.String(object.contextId) : isSet2(object.context_id) ? globalThis.String(object.context_id) : "",
			artifact: isSet2(object.artifact) ? Artifact2.fromJSON(object.artifact) : void 0,
			append: isSet2(object.append) ? globalThis.Boolean(object.append) : false,
			lastChunk: isSet2(object.lastChunk) ? globalThis.Boolean(object.lastChunk) : isSet2(object.last_chunk) ? globalThis.Boolean(object.last_chunk) : false,
			metadata: isObject2(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.taskId !== "") obj.taskId = message.taskId;
		if (message.contextId !== "") obj.contextId = message.contextId;
		if (message.artifact !== void 0) obj.artifact = Artifact2.toJSON(message.artifact);
		if (message.append !== false) obj.append = message.append;
		if (message.lastChunk !== false) obj.lastChunk = message.lastChunk;
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var PushNotificationConfig = {
	fromJSON(object) {
		return {
			id: isSet2(object.id) ? globalThis.String(object.id) : "",
			url: isSet2(object.url) ? globalThis.String(object.url) : "",
			token: isSet2(object.token) ? globalThis.String(object.token) : "",
			authentication: isSet2(object.authentication) ? AuthenticationInfo2.fromJSON(object.authentication) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.id !== "") obj.id = message.id;
		if (message.url !== "") obj.url = message.url;
		if (message.token !== "") obj.token = message.token;
		if (message.authentication !== void 0) obj.authentication = AuthenticationInfo2.toJSON(message.authentication);
		return obj;
	}
};
var AuthenticationInfo2 = {
	fromJSON(object) {
		return {
			schemes: globalThis.Array.isArray(object?.schemes) ? object.schemes.map((e) => globalThis.String(e)) : [],
			credentials: isSet2(object.credentials) ? globalThis.String(object.credentials) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.schemes?.length) obj.schemes = message.schemes;
		if (message.credentials !== "") obj.credentials = message.credentials;
		return obj;
	}
};
var AgentInterface2 = {
	fromJSON(object) {
		return {
			url: isSet2(object.url) ? globalThis.String(object.url) : "",
			transport: isSet2(object.transport) ? globalThis.String(object.transport) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.url !== "") obj.url = message.url;
		if (message.transport !== "") obj.transport = message.transport;
		return obj;
	}
};
var AgentCard2 = {
	fromJSON(object) {
		return {
			protocolVersion: isSet2(object.protocolVersion) ? globalThis.String(object.protocolVersion) : isSet2(object.protocol_version) ? globalThis.String(object.protocol_version) : "",
			name: isSet2(object.name) ? globalThis.String(object.name) : "",
			description: isSet2(object.description) ? globalThis.String(object.description) : "",
			url: isSet2(object.url) ? globalThis.String(object.url) : "",
			preferredTransport: isSet2(object.preferredTransport) ? globalThis.String(object.preferredTransport) : isSet2(object.preferred_transport) ? globalThis.String(object.preferred_transport) : "",
			additionalInterfaces: globalThis.Array.isArray(object?.additionalInterfaces) ? object.additionalInterfaces.map((e) => AgentInterface2.fromJSON(e)) : globalThis.Array.isArray(object?.additional_interfaces) ? object.additional_interfaces.map((e) => AgentInterface2.fromJSON(e)) : [],
			provider: isSet2(object.provider) ? AgentProvider2.fromJSON(object.provider) : void 0,
			version: isSet2(object.version) ? globalThis.String(object.version) : "",
			documentationUrl: isSet2(object.documentationUrl) ? globalThis.String(object.documentationUrl) : isSet2(object.documentation_url) ? globalThis.String(object.documentation_url) : "",
			capabilities: isSet2(object.capabilities) ? AgentCapabilities2.fromJSON(object.capabilities) : void 0,
			securitySchemes: isObject2(object.securitySchemes) ? globalThis.Object.entries(object.securitySchemes).reduce((acc, [key, value]) => {
				acc[key] = SecurityScheme2.fromJSON(value);
				return acc;
			}, {}) : isObject2(object.security_schemes) ? globalThis.Object.entries(object.security_schemes).reduce((acc, [key, value]) => {
				acc[key] = SecurityScheme2.fromJSON(value);
				return acc;
			}, {}) : {},
			security: globalThis.Array.isArray(object?.security) ? object.security.map((e) => Security.fromJSON(e)) : [],
			defaultInputModes: globalThis.Array.isArray(object?.defaultInputModes) ? object.defaultInputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.default_input_modes) ? object.default_input_modes.map((e) => globalThis.String(e)) : [],
			defaultOutputModes: globalThis.Array.isArray(object?.defaultOutputModes) ? object.defaultOutputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.default_output_modes) ? object.default_output_modes.map((e) => globalThis.String(e)) : [],
			skills: globalThis.Array.isArray(object?.skills) ? object.skills.map((e) => AgentSkill2.fromJSON(e)) : [],
			supportsAuthenticatedExtendedCard: isSet2(object.supportsAuthenticatedExtendedCard) ? globalThis.Boolean(object.supportsAuthenticatedExtendedCard) : isSet2(object.supports_authenticated_extended_card) ? globalThis.Boolean(object.supports_authenticated_extended_card) : false,
			signatures: globalThis.Array.isArray(object?.signatures) ? object.signatures.map((e) => AgentCardSignature3.fromJSON(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.protocolVersion !== "") obj.protocolVersion = message.protocolVersion;
		if (message.name !== "") obj.name = message.name;
		if (message.description !== "") obj.description = message.description;
		if (message.url !== "") obj.url = message.url;
		if (message.preferredTransport !== "") obj.preferredTransport = message.preferredTransport;
		if (message.additionalInterfaces?.length) obj.additionalInterfaces = message.additionalInterfaces.map((e) => AgentInterface2.toJSON(e));
		if (message.provider !== void 0) obj.provider = AgentProvider2.toJSON(message.provider);
		if (message.version !== "") obj.version = message.version;
		if (message.documentationUrl !== "") obj.documentationUrl = message.documentationUrl;
		if (message.capabilities !== void 0) obj.capabilities = AgentCapabilities2.toJSON(message.capabilities);
		if (message.securitySchemes) {
			const entries = globalThis.Object.entries(message.securitySchemes);
			if (entries.length > 0) {
				obj.securitySchemes = {};
				entries.forEach(([k, v]) => {
					obj.securitySchemes[k] = SecurityScheme2.toJSON(v);
				});
			}
		}
		if (message.security?.length) obj.security = message.security.map((e) => Security.toJSON(e));
		if (message.defaultInputModes?.length) obj.defaultInputModes = message.defaultInputModes;
		if (message.defaultOutputModes?.length) obj.defaultOutputModes = message.defaultOutputModes;
		if (message.skills?.length) obj.skills = message.skills.map((e) => AgentSkill2.toJSON(e));
		if (message.supportsAuthenticatedExtendedCard !== false) obj.supportsAuthenticatedExtendedCard = message.supportsAuthenticatedExtendedCard;
		if (message.signatures?.length) obj.signatures = message.signatures.map((e) => AgentCardSignature3.toJSON(e));
		return obj;
	}
};
var AgentProvider2 = {
	fromJSON(object) {
		return {
			url: isSet2(object.url) ? globalThis.String(object.url) : "",
			organization: isSet2(object.organization) ? globalThis.String(object.organization) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.url !== "") obj.url = message.url;
		if (message.organization !== "") obj.organization = message.organization;
		return obj;
	}
};
var AgentCapabilities2 = {
	fromJSON(object) {
		return {
			streaming: isSet2(object.streaming) ? globalThis.Boolean(object.streaming) : false,
			pushNotifications: isSet2(object.pushNotifications) ? globalThis.Boolean(object.pushNotifications) : isSet2(object.push_notifications) ? globalThis.Boolean(object.push_notifications) : false,
			extensions: globalThis.Array.isArray(object?.extensions) ? object.extensions.map((e) => AgentExtension2.fromJSON(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.streaming !== false) obj.streaming = message.streaming;
		if (message.pushNotifications !== false) obj.pushNotifications = message.pushNotifications;
		if (message.extensions?.length) obj.extensions = message.extensions.map((e) => AgentExtension2.toJSON(e));
		return obj;
	}
};
var AgentExtension2 = {
	fromJSON(object) {
		return {
			uri: isSet2(object.uri) ? globalThis.String(object.uri) : "",
			description: isSet2(object.description) ? globalThis.String(object.description) : "",
			required: isSet2(object.required) ? globalThis.Boolean(object.required) : false,
			params: isObject2(object.params) ? object.params : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.uri !== "") obj.uri = message.uri;
		if (message.description !== "") obj.description = message.description;
		if (message.required !== false) obj.required = message.required;
		if (message.params !== void 0) obj.params = message.params;
		return obj;
	}
};
var AgentSkill2 = {
	fromJSON(object) {
		return {
			id: isSet2(object.id) ? globalThis.String(object.id) : "",
			name: isSet2(object.name) ? globalThis.String(object.name) : "",
			description: isSet2(object.description) ? globalThis.String(object.description) : "",
			tags: globalThis.Array.isArray(object?.tags) ? object.tags.map((e) => globalThis.String(e)) : [],
			examples: globalThis.Array.isArray(object?.examples) ? object.examples.map((e) => globalThis.String(e)) : [],
			inputModes: globalThis.Array.isArray(object?.inputModes) ? object.inputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.input_modes) ? object.input_modes.map((e) => globalThis.String(e)) : [],
			outputModes: globalThis.Array.isArray(object?.outputModes) ? object.outputModes.map((e) => globalThis.String(e)) : globalThis.Array.isArray(object?.output_modes) ? object.output_modes.map((e) => globalThis.String(e)) : [],
			security: globalThis.Array.isArray(object?.security) ? object.security.map((e) => Security.fromJSON(e)) : []
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.id !== "") obj.id = message.id;
		if (message.name !== "") obj.name = message.name;
		if (message.description !== "") obj.description = message.description;
		if (message.tags?.length) obj.tags = message.tags;
		if (message.examples?.length) obj.examples = message.examples;
		if (message.inputModes?.length) obj.inputModes = message.inputModes;
		if (message.outputModes?.length) obj.outputModes = message.outputModes;
		if (message.security?.length) obj.security = message.security.map((e) => Security.toJSON(e));
		return obj;
	}
};
var AgentCardSignature3 = {
	fromJSON(object) {
		return {
			protected: isSet2(object.protected) ? globalThis.String(object.protected) : "",
			signature: isSet2(object.signature) ? globalThis.String(object.signature) : "",
			header: isObject2(object.header) ? object.header : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.protected !== "") obj.protected = message.protected;
		if (message.signature !== "") obj.signature = message.signature;
		if (message.header !== void 0) obj.header = message.header;
		return obj;
	}
};
var TaskPushNotificationConfig2 = {
	fromJSON(object) {
		return {
			name: isSet2(object.name) ? globalThis.String(object.name) : "",
			pushNotificationConfig: isSet2(object.pushNotificationConfig) ? PushNotificationConfig.fromJSON(object.pushNotificationConfig) : isSet2(object.push_notification_config) ? PushNotificationConfig.fromJSON(object.push_notification_config) : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.name !== "") obj.name = message.name;
		if (message.pushNotificationConfig !== void 0) obj.pushNotificationConfig = PushNotificationConfig.toJSON(message.pushNotificationConfig);
		return obj;
	}
};
var StringList2 = {
	fromJSON(object) {
		return { list: globalThis.Array.isArray(object?.list) ? object.list.map((e) => globalThis.String(e)) : [] };
	},
	toJSON(message) {
		const obj = {};
		if (message.list?.length) obj.list = message.list;
		return obj;
	}
};
var Security = {
	fromJSON(object) {
		return { schemes: isObject2(object.schemes) ? globalThis.Object.entries(object.schemes).reduce((acc, [key, value]) => {
			acc[key] = StringList2.fromJSON(value);
			return acc;
		}, {}) : {} };
	},
	toJSON(message) {
		const obj = {};
		if (message.schemes) {
			const entries = globalThis.Object.entries(message.schemes);
			if (entries.length > 0) {
				obj.schemes = {};
				entries.forEach(([k, v]) => {
					obj.schemes[k] = StringList2.toJSON(v);
				});
			}
		}
		return obj;
	}
};
var SecurityScheme2 = {
	fromJSON(object) {
		return { scheme: isSet2(object.apiKeySecurityScheme) ? {
			$case: "apiKeySecurityScheme",
			value: APIKeySecurityScheme2.fromJSON(object.apiKeySecurityScheme)
		} : isSet2(object.api_key_security_scheme) ? {
			$case: "apiKeySecurityScheme",
			value: APIKeySecurityScheme2.fromJSON(object.api_key_security_scheme)
		} : isSet2(object.httpAuthSecurityScheme) ? {
			$case: "httpAuthSecurityScheme",
			value: HTTPAuthSecurityScheme2.fromJSON(object.httpAuthSecurityScheme)
		} : isSet2(object.http_auth_security_scheme) ? {
			$case: "httpAuthSecurityScheme",
			value: HTTPAuthSecurityScheme2.fromJSON(object.http_auth_security_scheme)
		} : isSet2(object.oauth2SecurityScheme) ? {
			$case: "oauth2SecurityScheme",
			value: OAuth2SecurityScheme2.fromJSON(object.oauth2SecurityScheme)
		} : isSet2(object.oauth2_security_scheme) ? {
			$case: "oauth2SecurityScheme",
			value: OAuth2SecurityScheme2.fromJSON(object.oauth2_security_scheme)
		} : isSet2(object.openIdConnectSecurityScheme) ? {
			$case: "openIdConnectSecurityScheme",
			value: OpenIdConnectSecurityScheme2.fromJSON(object.openIdConnectSecurityScheme)
		} : isSet2(object.open_id_connect_security_scheme) ? {
			$case: "openIdConnectSecurityScheme",
			value: OpenIdConnectSecurityScheme2.fromJSON(object.open_id_connect_security_scheme)
		} : isSet2(object.mtlsSecurityScheme) ? {
			$case: "mtlsSecurityScheme",
			value: MutualTlsSecurityScheme2.fromJSON(object.mtlsSecurityScheme)
		} : isSet2(object.mtls_security_scheme) ? {
			$case: "mtlsSecurityScheme",
			value: MutualTlsSecurityScheme2.fromJSON(object.mtls_security_scheme)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.scheme?.$case === "apiKeySecurityScheme") obj.apiKeySecurityScheme = APIKeySecurityScheme2.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "httpAuthSecurityScheme") obj.httpAuthSecurityScheme = HTTPAuthSecurityScheme2.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "oauth2SecurityScheme") obj.oauth2SecurityScheme = OAuth2SecurityScheme2.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "openIdConnectSecurityScheme") obj.openIdConnectSecurityScheme = OpenIdConnectSecurityScheme2.toJSON(message.scheme.value);
		else if (message.scheme?.$case === "mtlsSecurityScheme") obj.mtlsSecurityScheme = MutualTlsSecurityScheme2.toJSON(message.scheme.value);
		return obj;
	}
};
var APIKeySecurityScheme2 = {
	fromJSON(object) {
		return {
			description: isSet2(object.description) ? globalThis.String(object.description) : "",
			location: isSet2(object.location) ? globalThis.String(object.location) : "",
			name: isSet2(object.name) ? globalThis.String(object.name) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.location !== "") obj.location = message.location;
		if (message.name !== "") obj.name = message.name;
		return obj;
	}
};
var HTTPAuthSecurityScheme2 = {
	fromJSON(object) {
		return {
			description: isSet2(object.description) ? globalThis.String(object.description) : "",
			scheme: isSet2(object.scheme) ? globalThis.String(object.scheme) : "",
			bearerFormat: isSet2(object.bearerFormat) ? globalThis.String(object.bearerFormat) : isSet2(object.bearer_format) ? globalThis.String(object.bearer_format) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.scheme !== "") obj.scheme = message.scheme;
		if (message.bearerFormat !== "") obj.bearerFormat = message.bearerFormat;
		return obj;
	}
};
var OAuth2SecurityScheme2 = {
	fromJSON(object) {
		return {
			description: isSet2(object.description) ? globalThis.String(object.description) : "",
			flows: isSet2(object.flows) ? OAuthFlows2.fromJSON(object.flows) : void 0,
			oauth2MetadataUrl: isSet2(object.oauth2MetadataUrl) ? globalThis.String(object.oauth2MetadataUrl) : isSet2(object.oauth2_metadata_url) ? globalThis.String(object.oauth2_metadata_url) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.flows !== void 0) obj.flows = OAuthFlows2.toJSON(message.flows);
		if (message.oauth2MetadataUrl !== "") obj.oauth2MetadataUrl = message.oauth2MetadataUrl;
		return obj;
	}
};
var OpenIdConnectSecurityScheme2 = {
	fromJSON(object) {
		return {
			description: isSet2(object.description) ? globalThis.String(object.description) : "",
			openIdConnectUrl: isSet2(object.openIdConnectUrl) ? globalThis.String(object.openIdConnectUrl) : isSet2(object.open_id_connect_url) ? globalThis.String(object.open_id_connect_url) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		if (message.openIdConnectUrl !== "") obj.openIdConnectUrl = message.openIdConnectUrl;
		return obj;
	}
};
var MutualTlsSecurityScheme2 = {
	fromJSON(object) {
		return { description: isSet2(object.description) ? globalThis.String(object.description) : "" };
	},
	toJSON(message) {
		const obj = {};
		if (message.description !== "") obj.description = message.description;
		return obj;
	}
};
var OAuthFlows2 = {
	fromJSON(object) {
		return { flow: isSet2(object.authorizationCode) ? {
			$case: "authorizationCode",
			value: AuthorizationCodeOAuthFlow2.fromJSON(object.authorizationCode)
		} : isSet2(object.authorization_code) ? {
			$case: "authorizationCode",
			value: AuthorizationCodeOAuthFlow2.fromJSON(object.authorization_code)
		} : isSet2(object.clientCredentials) ? {
			$case: "clientCredentials",
			value: ClientCredentialsOAuthFlow2.fromJSON(object.clientCredentials)
		} : isSet2(object.client_credentials) ? {
			$case: "clientCredentials",
			value: ClientCredentialsOAuthFlow2.fromJSON(object.client_credentials)
		} : isSet2(object.implicit) ? {
			$case: "implicit",
			value: ImplicitOAuthFlow2.fromJSON(object.implicit)
		} : isSet2(object.password) ? {
			$case: "password",
			value: PasswordOAuthFlow2.fromJSON(object.password)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.flow?.$case === "authorizationCode") obj.authorizationCode = AuthorizationCodeOAuthFlow2.toJSON(message.flow.value);
		else if (message.flow?.$case === "clientCredentials") obj.clientCredentials = ClientCredentialsOAuthFlow2.toJSON(message.flow.value);
		else if (message.flow?.$case === "implicit") obj.implicit = ImplicitOAuthFlow2.toJSON(message.flow.value);
		else if (message.flow?.$case === "password") obj.password = PasswordOAuthFlow2.toJSON(message.flow.value);
		return obj;
	}
};
var AuthorizationCodeOAuthFlow2 = {
	fromJSON(object) {
		return {
			authorizationUrl: isSet2(object.authorizationUrl) ? globalThis.String(object.authorizationUrl) : isSet2(object.authorization_url) ? globalThis.String(object.authorization_url) : "",
			tokenUrl: isSet2(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet2(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet2(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet2(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject2(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.authorizationUrl !== "") obj.authorizationUrl = message.authorizationUrl;
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				obj.scopes = {};
				entries.forEach(([k, v]) => {
					obj.scopes[k] = v;
				});
			}
		}
		return obj;
	}
};
var ClientCredentialsOAuthFlow2 = {
	fromJSON(object) {
		return {
			tokenUrl: isSet2(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet2(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet2(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet2(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject2(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				obj.scopes = {};
				entries.forEach(([k, v]) => {
					obj.scopes[k] = v;
				});
			}
		}
		return obj;
	}
};
var ImplicitOAuthFlow2 = {
	fromJSON(object) {
		return {
			authorizationUrl: isSet2(object.authorizationUrl) ? globalThis.String(object.authorizationUrl) : isSet2(object.authorization_url) ? globalThis.String(object.authorization_url) : "",
			refreshUrl: isSet2(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet2(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject2(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.authorizationUrl !== "") obj.authorizationUrl = message.authorizationUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				obj.scopes = {};
				entries.forEach(([k, v]) => {
					obj.scopes[k] = v;
				});
			}
		}
		return obj;
	}
};
var PasswordOAuthFlow2 = {
	fromJSON(object) {
		return {
			tokenUrl: isSet2(object.tokenUrl) ? globalThis.String(object.tokenUrl) : isSet2(object.token_url) ? globalThis.String(object.token_url) : "",
			refreshUrl: isSet2(object.refreshUrl) ? globalThis.String(object.refreshUrl) : isSet2(object.refresh_url) ? globalThis.String(object.refresh_url) : "",
			scopes: isObject2(object.scopes) ? globalThis.Object.entries(object.scopes).reduce((acc, [key, value]) => {
				acc[key] = globalThis.String(value);
				return acc;
			}, {}) : {}
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.tokenUrl !== "") obj.tokenUrl = message.tokenUrl;
		if (message.refreshUrl !== "") obj.refreshUrl = message.refreshUrl;
		if (message.scopes) {
			const entries = globalThis.Object.entries(message.scopes);
			if (entries.length > 0) {
				obj.scopes = {};
				entries.forEach(([k, v]) => {
					obj.scopes[k] = v;
				});
			}
		}
		return obj;
	}
};
var SendMessageRequest2 = {
	fromJSON(object) {
		return {
			request: isSet2(object.message) ? Message2.fromJSON(object.message) : isSet2(object.request) ? Message2.fromJSON(object.request) : void 0,
			configuration: isSet2(object.configuration) ? SendMessageConfiguration2.fromJSON(object.configuration) : void 0,
			metadata: isObject2(object.metadata) ? object.metadata : void 0
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.request !== void 0) obj.message = Message2.toJSON(message.request);
		if (message.configuration !== void 0) obj.configuration = SendMessageConfiguration2.toJSON(message.configuration);
		if (message.metadata !== void 0) obj.metadata = message.metadata;
		return obj;
	}
};
var SendMessageResponse2 = {
	fromJSON(object) {
		return { payload: isSet2(object.task) ? {
			$case: "task",
			value: Task2.fromJSON(object.task)
		} : isSet2(object.message) ? {
			$case: "msg",
			value: Message2.fromJSON(object.message)
		} : isSet2(object.msg) ? {
			$case: "msg",
			value: Message2.fromJSON(object.msg)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.payload?.$case === "task") obj.task = Task2.toJSON(message.payload.value);
		else if (message.payload?.$case === "msg") obj.message = Message2.toJSON(message.payload.value);
		return obj;
	}
};
var StreamResponse2 = {
	fromJSON(object) {
		return { payload: isSet2(object.task) ? {
			$case: "task",
			value: Task2.fromJSON(object.task)
		} : isSet2(object.message) ? {
			$case: "msg",
			value: Message2.fromJSON(object.message)
		} : isSet2(object.msg) ? {
			$case: "msg",
			value: Message2.fromJSON(object.msg)
		} : isSet2(object.statusUpdate) ? {
			$case: "statusUpdate",
			value: TaskStatusUpdateEvent2.fromJSON(object.statusUpdate)
		} : isSet2(object.status_update) ? {
			$case: "statusUpdate",
			value: TaskStatusUpdateEvent2.fromJSON(object.status_update)
		} : isSet2(object.artifactUpdate) ? {
			$case: "artifactUpdate",
			value: TaskArtifactUpdateEvent2.fromJSON(object.artifactUpdate)
		} : isSet2(object.artifact_update) ? {
			$case: "artifactUpdate",
			value: TaskArtifactUpdateEvent2.fromJSON(object.artifact_update)
		} : void 0 };
	},
	toJSON(message) {
		const obj = {};
		if (message.payload?.$case === "task") obj.task = Task2.toJSON(message.payload.value);
		else if (message.payload?.$case === "msg") obj.message = Message2.toJSON(message.payload.value);
		else if (message.payload?.$case === "statusUpdate") obj.statusUpdate = TaskStatusUpdateEvent2.toJSON(message.payload.value);
		else if (message.payload?.$case === "artifactUpdate") obj.artifactUpdate = TaskArtifactUpdateEvent2.toJSON(message.payload.value);
		return obj;
	}
};
var ListTaskPushNotificationConfigResponse = {
	fromJSON(object) {
		return {
			configs: globalThis.Array.isArray(object?.configs) ? object.configs.map((e) => TaskPushNotificationConfig2.fromJSON(e)) : [],
			nextPageToken: isSet2(object.nextPageToken) ? globalThis.String(object.nextPageToken) : isSet2(object.next_page_token) ? globalThis.String(object.next_page_token) : ""
		};
	},
	toJSON(message) {
		const obj = {};
		if (message.configs?.length) obj.configs = message.configs.map((e) => TaskPushNotificationConfig2.toJSON(e));
		if (message.nextPageToken !== "") obj.nextPageToken = message.nextPageToken;
		return obj;
	}
};
function bytesFromBase642(b64) {
	return Uint8Array.from(globalThis.Buffer.from(b64, "base64"));
}
function base64FromBytes2(arr) {
	return globalThis.Buffer.from(arr).toString("base64");
}
function isObject2(value) {
	return typeof value === "object" && value !== null;
}
function isSet2(value) {
	return value !== null && value !== void 0;
}
var CONFIG_REGEX = /^tasks\/([^/]+)\/pushNotificationConfigs\/([^/]+)$/;
var TASK_ONLY_REGEX = /^tasks\/([^/]+)(?:\/|$)/;
var extractTaskId = (name) => {
	const match = name.match(TASK_ONLY_REGEX);
	if (!match) throw A2AError2.invalidParams(`Invalid or missing task ID in: "${name}"`);
	return match[1];
};
var generateTaskName = (taskId) => {
	return `tasks/${taskId}`;
};
var extractTaskAndPushNotificationConfigId = (name) => {
	const match = name.match(CONFIG_REGEX);
	if (!match) throw A2AError2.invalidParams(`Invalid or missing config ID in: "${name}"`);
	return {
		taskId: match[1],
		configId: match[2]
	};
};
var generatePushNotificationConfigName = (taskId, configId) => {
	return `tasks/${taskId}/pushNotificationConfigs/${configId}`;
};
var FromProto = class _FromProto {
	static taskQueryParams(request) {
		return {
			id: extractTaskId(request.name),
			historyLength: request.historyLength
		};
	}
	static taskIdParams(request) {
		return { id: extractTaskId(request.name) };
	}
	static getTaskPushNotificationConfigParams(request) {
		const { taskId, configId } = extractTaskAndPushNotificationConfigId(request.name);
		return {
			id: taskId,
			pushNotificationConfigId: configId
		};
	}
	static listTaskPushNotificationConfigParams(request) {
		return { id: extractTaskId(request.parent) };
	}
	static createTaskPushNotificationConfig(request) {
		if (!request.config?.pushNotificationConfig) throw A2AError2.invalidParams("Request must include a `config` object with a `pushNotificationConfig`");
		return {
			taskId: extractTaskId(request.parent),
			pushNotificationConfig: _FromProto.pushNotificationConfig(request.config.pushNotificationConfig)
		};
	}
	static deleteTaskPushNotificationConfigParams(request) {
		const { taskId, configId } = extractTaskAndPushNotificationConfigId(request.name);
		return {
			id: taskId,
			pushNotificationConfigId: configId
		};
	}
	static message(message) {
		if (!message) return;
		return {
			kind: "message",
			messageId: message.messageId,
			parts: message.content.map((p) => _FromProto.part(p)),
			contextId: message.contextId || void 0,
			taskId: message.taskId || void 0,
			role: _FromProto.role(message.role),
			metadata: message.metadata,
			extensions: message.extensions
		};
	}
	static role(role) {
		switch (role) {
			case 2: return "agent";
			case 1: return "user";
			default: throw A2AError2.invalidParams(`Invalid role: ${role}`);
		}
	}
	static messageSendConfiguration(configuration) {
		if (!configuration) return;
		return {
			blocking: configuration.blocking,
			acceptedOutputModes: configuration.acceptedOutputModes,
			pushNotificationConfig: _FromProto.pushNotificationConfig(configuration.pushNotification)
		};
	}
	static pushNotificationConfig(config) {
		if (!config) return;
		return {
			id: config.id,
			url: config.url,
			token: config.token || void 0,
			authentication: _FromProto.pushNotificationAuthenticationInfo(config.authentication)
		};
	}
	static pushNotificationAuthenticationInfo(authInfo) {
		if (!authInfo) return;
		return {
			schemes: authInfo.schemes,
			credentials: authInfo.credentials
		};
	}
	static part(part) {
		if (part.part?.$case === "text") return {
			kind: "text",
			text: part.part.value
		};
		if (part.part?.$case === "file") {
			const filePart = part.part.value;
			if (filePart.file?.$case === "fileWithUri") return {
				kind: "file",
				file: {
					uri: filePart.file.value,
					mimeType: filePart.mimeType
				}
			};
			else if (filePart.file?.$case === "fileWithBytes") return {
				kind: "file",
				file: {
					bytes: Buffer.from(filePart.file.value).toString("base64"),
					mimeType: filePart.mimeType
				}
			};
			throw A2AError2.invalidParams("Invalid file part type");
		}
		if (part.part?.$case === "data") return {
			kind: "data",
			data: part.part.value.data ?? {}
		};
		throw A2AError2.invalidParams("Invalid part type");
	}
	static messageSendParams(request) {
		if (!request.request) throw A2AError2.invalidParams("SendMessageRequest missing message");
		return {
			message: _FromProto.message(request.request),
			configuration: _FromProto.messageSendConfiguration(request.configuration),
			metadata: request.metadata
		};
	}
	static sendMessageResult(response) {
		if (response.payload?.$case === "task") return _FromProto.task(response.payload.value);
		else if (response.payload?.$case === "msg") return _FromProto.message(response.payload.value);
		throw A2AError2.invalidParams("Invalid SendMessageResponse: missing result");
	}
	static task(task) {
		if (!task.status) throw A2AError2.internalError("Task missing status");
		return {
			kind: "task",
			id: task.id,
			status: _FromProto.taskStatus(task.status),
			contextId: task.contextId,
			artifacts: task.artifacts?.map((a) => _FromProto.artifact(a)),
			history: task.history?.map((h) => _FromProto.message(h)),
			metadata: task.metadata
		};
	}
	static taskStatus(status) {
		return {
			message: _FromProto.message(status.update),
			state: _FromProto.taskState(status.state),
			timestamp: status.timestamp
		};
	}
	static taskState(state) {
		switch (state) {
			case 1: return "submitted";
			case 2: return "working";
			case 6: return "input-required";
			case 3: return "completed";
			case 5: return "canceled";
			case 4: return "failed";
			case 7: return "rejected";
			case 8: return "auth-required";
			case 0: return "unknown";
			default: throw A2AError2.invalidParams(`Invalid task state: ${state}`);
		}
	}
	static artifact(artifact) {
		return {
			artifactId: artifact.artifactId,
			name: artifact.name || void 0,
			description: artifact.description || void 0,
			parts: artifact.parts.map((p) => _FromProto.part(p)),
			metadata: artifact.metadata
		};
	}
	static taskPushNotificationConfig(request) {
		if (!request.pushNotificationConfig) throw A2AError2.invalidParams("TaskPushNotificationConfig missing pushNotificationConfig");
		return {
			taskId: extractTaskId(request.name),
			pushNotificationConfig: _FromProto.pushNotificationConfig(request.pushNotificationConfig)
		};
	}
	static listTaskPushNotificationConfig(request) {
		return request.configs.map((c) => _FromProto.taskPushNotificationConfig(c));
	}
	static agentCard(agentCard) {
		return {
			additionalInterfaces: agentCard.additionalInterfaces?.map((i) => _FromProto.agentInterface(i)),
			capabilities: agentCard.capabilities ? _FromProto.agentCapabilities(agentCard.capabilities) : {},
			defaultInputModes: agentCard.defaultInputModes,
			defaultOutputModes: agentCard.defaultOutputModes,
			description: agentCard.description,
			documentationUrl: agentCard.documentationUrl || void 0,
			name: agentCard.name,
			preferredTransport: agentCard.preferredTransport,
			provider: agentCard.provider ? _FromProto.agentProvider(agentCard.provider) : void 0,
			protocolVersion: agentCard.protocolVersion,
			security: agentCard.security?.map((s) => _FromProto.security(s)),
			securitySchemes: agentCard.securitySchemes ? Object.fromEntries(Object.entries(agentCard.securitySchemes).map(([key, value]) => [key, _FromProto.securityScheme(value)])) : {},
			skills: agentCard.skills.map((s) => _FromProto.skills(s)),
			signatures: agentCard.signatures?.map((s) => _FromProto.agentCardSignature(s)),
			supportsAuthenticatedExtendedCard: agentCard.supportsAuthenticatedExtendedCard,
			url: agentCard.url,
			version: agentCard.version
		};
	}
	static agentCapabilities(capabilities) {
		return {
			extensions: capabilities.extensions?.map((e) => _FromProto.agentExtension(e)),
			pushNotifications: capabilities.pushNotifications,
			streaming: capabilities.streaming
		};
	}
	static agentExtension(extension) {
		return {
			uri: extension.uri,
			description: extension.description || void 0,
			required: extension.required,
			params: extension.params
		};
	}
	static agentInterface(intf) {
		return {
			transport: intf.transport,
			url: intf.url
		};
	}
	static agentProvider(provider) {
		return {
			organization: provider.organization,
			url: provider.url
		};
	}
	static security(security) {
		return Object.fromEntries(Object.entries(security.schemes)?.map(([key, value]) => [key, value.list]));
	}
	static securityScheme(securitySchemes) {
		switch (securitySchemes.scheme?.$case) {
			case "apiKeySecurityScheme": return {
				type: "apiKey",
				name: securitySchemes.scheme.value.name,
				in: securitySchemes.scheme.value.location,
				description: securitySchemes.scheme.value.description || void 0
			};
			case "httpAuthSecurityScheme": return {
				type: "http",
				scheme: securitySchemes.scheme.value.scheme,
				bearerFormat: securitySchemes.scheme.value.bearerFormat || void 0,
				description: securitySchemes.scheme.value.description || void 0
			};
			case "mtlsSecurityScheme": return {
				type: "mutualTLS",
				description: securitySchemes.scheme.value.description || void 0
			};
			case "oauth2SecurityScheme":
				if (!securitySchemes.scheme.value.flows) throw A2AError2.internalError("OAuth2 security scheme missing flows");
				return {
					type: "oauth2",
					description: securitySchemes.scheme.value.description || void 0,
					flows: _FromProto.oauthFlows(securitySchemes.scheme.value.flows),
					oauth2MetadataUrl: securitySchemes.scheme.value.oauth2MetadataUrl || void 0
				};
			case "openIdConnectSecurityScheme": return {
				type: "openIdConnect",
				description: securitySchemes.scheme.value.description || void 0,
				openIdConnectUrl: securitySchemes.scheme.value.openIdConnectUrl
			};
			default: throw A2AError2.internalError(`Unsupported security scheme type`);
		}
	}
	static oauthFlows(flows) {
		switch (flows.flow?.$case) {
			case "implicit": return { implicit: {
				authorizationUrl: flows.flow.value.authorizationUrl,
				scopes: flows.flow.value.scopes,
				refreshUrl: flows.flow.value.refreshUrl || void 0
			} };
			case "password": return { password: {
				refreshUrl: flows.flow.value.refreshUrl || void 0,
				scopes: flows.flow.value.scopes,
				tokenUrl: flows.flow.value.tokenUrl
			} };
			case "authorizationCode": return { authorizationCode: {
				refreshUrl: flows.flow.value.refreshUrl || void 0,
				authorizationUrl: flows.flow.value.authorizationUrl,
				scopes: flows.flow.value.scopes,
				tokenUrl: flows.flow.value.tokenUrl
			} };
			case "clientCredentials": return { clientCredentials: {
				refreshUrl: flows.flow.value.refreshUrl || void 0,
				scopes: flows.flow.value.scopes,
				tokenUrl: flows.flow.value.tokenUrl
			} };
			default: throw A2AError2.internalError(`Unsupported OAuth flows`);
		}
	}
	static skills(skill) {
		return {
			id: skill.id,
			name: skill.name,
			description: skill.description,
			tags: skill.tags,
			examples: skill.examples,
			inputModes: skill.inputModes,
			outputModes: skill.outputModes,
			security: skill.security?.map((s) => _FromProto.security(s))
		};
	}
	static agentCardSignature(signatures) {
		return {
			protected: signatures.protected,
			signature: signatures.signature,
			header: signatures.header
		};
	}
	static taskStatusUpdateEvent(event) {
		if (!event.status) throw A2AError2.invalidParams("Invalid TaskStatusUpdateEvent: missing status");
		return {
			kind: "status-update",
			taskId: event.taskId,
			status: _FromProto.taskStatus(event.status),
			contextId: event.contextId,
			metadata: event.metadata,
			final: event.final
		};
	}
	static taskArtifactUpdateEvent(event) {
		if (!event.artifact) throw A2AError2.invalidParams("Invalid TaskArtifactUpdateEvent: missing artifact");
		return {
			kind: "artifact-update",
			taskId: event.taskId,
			artifact: _FromProto.artifact(event.artifact),
			contextId: event.contextId,
			metadata: event.metadata,
			lastChunk: event.lastChunk
		};
	}
	static messageStreamResult(event) {
		switch (event.payload?.$case) {
			case "msg": return _FromProto.message(event.payload.value);
			case "task": return _FromProto.task(event.payload.value);
			case "statusUpdate": return _FromProto.taskStatusUpdateEvent(event.payload.value);
			case "artifactUpdate": return _FromProto.taskArtifactUpdateEvent(event.payload.value);
			default: throw A2AError2.internalError("Invalid event type in StreamResponse");
		}
	}
};
var ToProto = class _ToProto {
	static agentCard(agentCard) {
		return {
			protocolVersion: agentCard.protocolVersion,
			name: agentCard.name,
			description: agentCard.description,
			url: agentCard.url,
			preferredTransport: agentCard.preferredTransport ?? "",
			additionalInterfaces: agentCard.additionalInterfaces?.map((i) => _ToProto.agentInterface(i)) ?? [],
			provider: _ToProto.agentProvider(agentCard.provider),
			version: agentCard.version,
			documentationUrl: agentCard.documentationUrl ?? "",
			capabilities: _ToProto.agentCapabilities(agentCard.capabilities),
			securitySchemes: agentCard.securitySchemes ? Object.fromEntries(Object.entries(agentCard.securitySchemes).map(([key, value]) => [key, _ToProto.securityScheme(value)])) : {},
			security: agentCard.security?.map((s) => _ToProto.security(s)) ?? [],
			defaultInputModes: agentCard.defaultInputModes,
			defaultOutputModes: agentCard.defaultOutputModes,
			skills: agentCard.skills.map((s) => _ToProto.agentSkill(s)),
			supportsAuthenticatedExtendedCard: agentCard.supportsAuthenticatedExtendedCard ?? false,
			signatures: agentCard.signatures?.map((s) => _ToProto.agentCardSignature(s)) ?? []
		};
	}
	static agentCardSignature(signatures) {
		return {
			protected: signatures.protected,
			signature: signatures.signature,
			header: signatures.header
		};
	}
	static agentSkill(skill) {
		return {
			id: skill.id,
			name: skill.name,
			description: skill.description,
			tags: skill.tags ?? [],
			examples: skill.examples ?? [],
			inputModes: skill.inputModes ?? [],
			outputModes: skill.outputModes ?? [],
			security: skill.security ? skill.security.map((s) => _ToProto.security(s)) : []
		};
	}
	static security(security) {
		return { schemes: Object.fromEntries(Object.entries(security).map(([key, value]) => {
			return [key, { list: value }];
		})) };
	}
	static securityScheme(scheme) {
		switch (scheme.type) {
			case "apiKey": return { scheme: {
				$case: "apiKeySecurityScheme",
				value: {
					name: scheme.name,
					location: scheme.in,
					description: scheme.description ?? ""
				}
			} };
			case "http": return { scheme: {
				$case: "httpAuthSecurityScheme",
				value: {
					description: scheme.description ?? "",
					scheme: scheme.scheme,
					bearerFormat: scheme.bearerFormat ?? ""
				}
			} };
			case "mutualTLS": return { scheme: {
				$case: "mtlsSecurityScheme",
				value: { description: scheme.description ?? "" }
			} };
			case "oauth2": return { scheme: {
				$case: "oauth2SecurityScheme",
				value: {
					description: scheme.description ?? "",
					flows: _ToProto.oauthFlows(scheme.flows),
					oauth2MetadataUrl: scheme.oauth2MetadataUrl ?? ""
				}
			} };
			case "openIdConnect": return { scheme: {
				$case: "openIdConnectSecurityScheme",
				value: {
					description: scheme.description ?? "",
					openIdConnectUrl: scheme.openIdConnectUrl
				}
			} };
			default: throw A2AError2.internalError(`Unsupported security scheme type`);
		}
	}
	static oauthFlows(flows) {
		if (flows.implicit) return { flow: {
			$case: "implicit",
			value: {
				authorizationUrl: flows.implicit.authorizationUrl,
				scopes: flows.implicit.scopes,
				refreshUrl: flows.implicit.refreshUrl ?? ""
			}
		} };
		else if (flows.password) return { flow: {
			$case: "password",
			value: {
				tokenUrl: flows.password.tokenUrl,
				scopes: flows.password.scopes,
				refreshUrl: flows.password.refreshUrl ?? ""
			}
		} };
		else if (flows.clientCredentials) return { flow: {
			$case: "clientCredentials",
			value: {
				tokenUrl: flows.clientCredentials.tokenUrl,
				scopes: flows.clientCredentials.scopes,
				refreshUrl: flows.clientCredentials.refreshUrl ?? ""
			}
		} };
		else if (flows.authorizationCode) return { flow: {
			$case: "authorizationCode",
			value: {
				authorizationUrl: flows.authorizationCode.authorizationUrl,
				tokenUrl: flows.authorizationCode.tokenUrl,
				scopes: flows.authorizationCode.scopes,
				refreshUrl: flows.authorizationCode.refreshUrl ?? ""
			}
		} };
		else throw A2AError2.internalError(`Unsupported OAuth flows`);
	}
	static agentInterface(agentInterface) {
		return {
			transport: agentInterface.transport,
			url: agentInterface.url
		};
	}
	static agentProvider(agentProvider) {
		if (!agentProvider) return;
		return {
			url: agentProvider.url,
			organization: agentProvider.organization
		};
	}
	static agentCapabilities(capabilities) {
		if (!capabilities) return {
			streaming: false,
			pushNotifications: false,
			extensions: []
		};
		return {
			streaming: capabilities.streaming ?? false,
			pushNotifications: capabilities.pushNotifications ?? false,
			extensions: capabilities.extensions ? capabilities.extensions.map((e) => _ToProto.agentExtension(e)) : []
		};
	}
	static agentExtension(extension) {
		return {
			uri: extension.uri,
			description: extension.description ?? "",
			required: extension.required ?? false,
			params: extension.params
		};
	}
	static listTaskPushNotificationConfig(config) {
		return {
			configs: config.map((c) => _ToProto.taskPushNotificationConfig(c)),
			nextPageToken: ""
		};
	}
	static getTaskPushNotificationConfigParams(config) {
		return { name: generatePushNotificationConfigName(config.id, config.pushNotificationConfigId ?? "") };
	}
	static listTaskPushNotificationConfigParams(config) {
		return {
			parent: generateTaskName(config.id),
			pageToken: "",
			pageSize: 0
		};
	}
	static deleteTaskPushNotificationConfigParams(config) {
		return { name: generatePushNotificationConfigName(config.id, config.pushNotificationConfigId) };
	}
	static taskPushNotificationConfig(config) {
		return {
			name: generatePushNotificationConfigName(config.taskId, config.pushNotificationConfig.id ?? ""),
			pushNotificationConfig: _ToProto.pushNotificationConfig(config.pushNotificationConfig)
		};
	}
	static taskPushNotificationConfigCreate(config) {
		return {
			parent: generateTaskName(config.taskId),
			config: _ToProto.taskPushNotificationConfig(config),
			configId: config.pushNotificationConfig.id ?? ""
		};
	}
	static pushNotificationConfig(config) {
		if (!config) return;
		return {
			id: config.id ?? "",
			url: config.url,
			token: config.token ?? "",
			authentication: _ToProto.pushNotificationAuthenticationInfo(config.authentication)
		};
	}
	static pushNotificationAuthenticationInfo(authInfo) {
		if (!authInfo) return;
		return {
			schemes: authInfo.schemes,
			credentials: authInfo.credentials ?? ""
		};
	}
	static messageStreamResult(event) {
		if (event.kind === "message") return { payload: {
			$case: "msg",
			value: _ToProto.message(event)
		} };
		else if (event.kind === "task") return { payload: {
			$case: "task",
			value: _ToProto.task(event)
		} };
		else if (event.kind === "status-update") return { payload: {
			$case: "statusUpdate",
			value: _ToProto.taskStatusUpdateEvent(event)
		} };
		else if (event.kind === "artifact-update") return { payload: {
			$case: "artifactUpdate",
			value: _ToProto.taskArtifactUpdateEvent(event)
		} };
		else throw A2AError2.internalError("Invalid event type");
	}
	static taskStatusUpdateEvent(event) {
		return {
			taskId: event.taskId,
			status: _ToProto.taskStatus(event.status),
			contextId: event.contextId,
			metadata: event.metadata,
			final: event.final
		};
	}
	static taskArtifactUpdateEvent(event) {
		return {
			taskId: event.taskId,
			artifact: _ToProto.artifact(event.artifact),
			contextId: event.contextId,
			metadata: event.metadata,
			append: event.append ?? false,
			lastChunk: event.lastChunk ?? false
		};
	}
	static messageSendResult(params) {
		if (!params.kind) return;
		if (params.kind === "message") return { payload: {
			$case: "msg",
			value: _ToProto.message(params)
		} };
		else if (params.kind === "task") return { payload: {
			$case: "task",
			value: _ToProto.task(params)
		} };
	}
	static message(message) {
		if (!message) return;
		return {
			messageId: message.messageId,
			content: message.parts.map((p) => _ToProto.part(p)),
			contextId: message.contextId ?? "",
			taskId: message.taskId ?? "",
			role: _ToProto.role(message.role),
			metadata: message.metadata,
			extensions: message.extensions ?? []
		};
	}
	static role(role) {
		switch (role) {
			case "agent": return 2;
			case "user": return 1;
			default: throw A2AError2.internalError(`Invalid role`);
		}
	}
	static task(task) {
		return {
			id: task.id,
			contextId: task.contextId,
			status: _ToProto.taskStatus(task.status),
			artifacts: task.artifacts?.map((a) => _ToProto.artifact(a)) ?? [],
			history: task.history?.map((m) => _ToProto.message(m)).filter((m) => !!m) ?? [],
			metadata: task.metadata
		};
	}
	static taskStatus(status) {
		return {
			state: _ToProto.taskState(status.state),
			update: _ToProto.message(status.message),
			timestamp: status.timestamp
		};
	}
	static artifact(artifact) {
		return {
			artifactId: artifact.artifactId,
			name: artifact.name ?? "",
			description: artifact.description ?? "",
			parts: artifact.parts.map((p) => _ToProto.part(p)),
			metadata: artifact.metadata,
			extensions: artifact.extensions ? artifact.extensions : []
		};
	}
	static taskState(state) {
		switch (state) {
			case "submitted": return 1;
			case "working": return 2;
			case "input-required": return 6;
			case "rejected": return 7;
			case "auth-required": return 8;
			case "completed": return 3;
			case "failed": return 4;
			case "canceled": return 5;
			case "unknown": return 0;
			default: return -1;
		}
	}
	static part(part) {
		if (part.kind === "text") return { part: {
			$case: "text",
			value: part.text
		} };
		if (part.kind === "file") {
			let filePart;
			if ("uri" in part.file) filePart = {
				file: {
					$case: "fileWithUri",
					value: part.file.uri
				},
				mimeType: part.file.mimeType ?? ""
			};
			else if ("bytes" in part.file) filePart = {
				file: {
					$case: "fileWithBytes",
					value: Buffer.from(part.file.bytes, "base64")
				},
				mimeType: part.file.mimeType ?? ""
			};
			else throw A2AError2.internalError("Invalid file part");
			return { part: {
				$case: "file",
				value: filePart
			} };
		}
		if (part.kind === "data") return { part: {
			$case: "data",
			value: { data: part.data }
		} };
		throw A2AError2.internalError("Invalid part type");
	}
	static messageSendParams(params) {
		return {
			request: _ToProto.message(params.message),
			configuration: _ToProto.configuration(params.configuration),
			metadata: params.metadata
		};
	}
	static configuration(configuration) {
		if (!configuration) return;
		return {
			blocking: configuration.blocking ?? false,
			acceptedOutputModes: configuration.acceptedOutputModes ?? [],
			pushNotification: _ToProto.pushNotificationConfig(configuration.pushNotificationConfig),
			historyLength: configuration.historyLength ?? 0
		};
	}
	static taskQueryParams(params) {
		return {
			name: generateTaskName(params.id),
			historyLength: params.historyLength ?? 0
		};
	}
	static cancelTaskRequest(params) {
		return { name: generateTaskName(params.id) };
	}
	static taskIdParams(params) {
		return { name: generateTaskName(params.id) };
	}
	static getAgentCardRequest() {
		return {};
	}
};
var PROTOCOL_NAME2 = "HTTP+JSON";
var LegacyRestTransport = class _LegacyRestTransport {
	customFetchImpl;
	endpoint;
	requestIdCounter = 1;
	constructor(options) {
		this.endpoint = options.endpoint.replace(/\/+$/, "");
		this.customFetchImpl = options.fetchImpl;
	}
	get protocolName() {
		return PROTOCOL_NAME2;
	}
	get protocolVersion() {
		return A2A_LEGACY_PROTOCOL_VERSION;
	}
	async getExtendedAgentCard(_params, options) {
		const protoCard = await this._sendRequestJson("GET", "/v1/card", void 0, AgentCard2, options);
		return toCoreAgentCard(FromProto.agentCard(protoCard));
	}
	async sendMessage(params, options) {
		const body = this._buildSendMessageRequestJson(params);
		const result = await this._sendRequestJson("POST", "/v1/message:send", body, SendMessageResponse2, options);
		return _LegacyRestTransport._parseProtoSendMessageResult(result);
	}
	async *sendMessageStream(params, options) {
		const body = this._buildSendMessageRequestJson(params);
		yield* this._sendStreamingRequest("/v1/message:stream", "POST", body, options);
	}
	async createTaskPushNotificationConfig(params, options) {
		const protoConfig = ToProto.taskPushNotificationConfig(toCompatTaskPushNotificationConfig(params));
		const body = TaskPushNotificationConfig2.toJSON(protoConfig);
		const path = `/v1/tasks/${encodeURIComponent(params.taskId)}/pushNotificationConfigs`;
		const result = await this._sendRequestJson("POST", path, body, TaskPushNotificationConfig2, options);
		return toCoreTaskPushNotificationConfig(FromProto.taskPushNotificationConfig(result));
	}
	async getTaskPushNotificationConfig(params, options) {
		const path = `/v1/tasks/${encodeURIComponent(params.taskId)}/pushNotificationConfigs/` + encodeURIComponent(params.id);
		const result = await this._sendRequestJson("GET", path, void 0, TaskPushNotificationConfig2, options);
		return toCoreTaskPushNotificationConfig(FromProto.taskPushNotificationConfig(result));
	}
	async listTaskPushNotificationConfig(params, options) {
		const path = `/v1/tasks/${encodeURIComponent(params.taskId)}/pushNotificationConfigs`;
		const legacyConfigs = ((await this._sendRequestJson("GET", path, void 0, ListTaskPushNotificationConfigResponse, options))?.configs ?? []).map((c) => FromProto.taskPushNotificationConfig(c));
		return toCoreListTaskPushNotificationConfigsResponse({
			id: this._nextResponseId(),
			jsonrpc: "2.0",
			result: legacyConfigs
		});
	}
	async deleteTaskPushNotificationConfig(params, options) {
		const path = `/v1/tasks/${encodeURIComponent(params.taskId)}/pushNotificationConfigs/` + encodeURIComponent(params.id);
		await this._sendRequestJson("DELETE", path, void 0, void 0, options);
	}
	async getTask(params, options) {
		const queryParams = new URLSearchParams();
		if (params.historyLength !== void 0) queryParams.set("historyLength", String(params.historyLength));
		const queryString = queryParams.toString();
		const path = `/v1/tasks/${encodeURIComponent(params.id)}${queryString ? `?${queryString}` : ""}`;
		const result = await this._sendRequestJson("GET", path, void 0, Task2, options);
		return toCoreTask(FromProto.task(result));
	}
	async cancelTask(params, options) {
		const path = `/v1/tasks/${encodeURIComponent(params.id)}:cancel`;
		const result = await this._sendRequestJson("POST", path, void 0, Task2, options);
		return toCoreTask(FromProto.task(result));
	}
	async listTasks(_params, _options) {
		throw new UnsupportedOperationError("tasks/list has no equivalent in v0.3 HTTP+JSON");
	}
	async *resubscribeTask(params, options) {
		const path = `/v1/tasks/${encodeURIComponent(params.id)}:subscribe`;
		yield* this._sendStreamingRequest(path, "GET", void 0, options);
	}
	_buildSendMessageRequestJson(core) {
		const envelope = toCompatSendMessageRequest(core, this.requestIdCounter++);
		const protoRequest = ToProto.messageSendParams(envelope.params);
		return SendMessageRequest2.toJSON(protoRequest);
	}
	_nextResponseId() {
		return this.requestIdCounter++;
	}
	_fetch(...args) {
		if (this.customFetchImpl) return this.customFetchImpl(...args);
		if (typeof fetch === "function") return fetch(...args);
		throw new Error("A `fetch` implementation was not provided and is not available in the global scope. Please provide a `fetchImpl` in the LegacyRestTransportOptions.");
	}
	_buildHeaders(options, acceptHeader = LEGACY_JSON_CONTENT_TYPE) {
		return {
			...options?.serviceParameters,
			"Content-Type": LEGACY_JSON_CONTENT_TYPE,
			Accept: acceptHeader
		};
	}
	async _sendRequestJson(method, path, body, responseType, options) {
		const url = `${this.endpoint}${path}`;
		const requestInit = {
			method,
			headers: this._buildHeaders(options),
			signal: options?.signal
		};
		if (body !== void 0 && method !== "GET" && method !== "DELETE") requestInit.body = JSON.stringify(body);
		const response = await this._fetch(url, requestInit);
		if (!response.ok) await _LegacyRestTransport._handleErrorResponse(response, path);
		if (response.status === 204 || responseType === void 0) return;
		const text = await response.text();
		if (!text) return;
		const json = JSON.parse(text);
		return responseType.fromJSON(json);
	}
	async *_sendStreamingRequest(path, method, body, options) {
		const url = `${this.endpoint}${path}`;
		const requestInit = {
			method,
			headers: this._buildHeaders(options, "text/event-stream"),
			signal: options?.signal
		};
		if (body !== void 0) requestInit.body = JSON.stringify(body);
		const response = await this._fetch(url, requestInit);
		if (!response.ok) await _LegacyRestTransport._handleErrorResponse(response, path);
		const contentType = response.headers.get("Content-Type");
		if (!contentType?.startsWith("text/event-stream")) throw new Error(`Invalid response Content-Type for SSE stream. Expected 'text/event-stream', got '${contentType}'.`);
		for await (const event of parseSseStream(response)) {
			if (event.type === "error") throw _LegacyRestTransport._parseSseErrorEvent(event.data);
			yield _LegacyRestTransport._processSseEventData(event.data);
		}
	}
	static _processSseEventData(jsonData) {
		if (!jsonData.trim()) throw new Error("Attempted to process empty SSE event data.");
		let protoEnvelope;
		try {
			protoEnvelope = StreamResponse2.fromJSON(JSON.parse(jsonData));
		} catch (e) {
			throw new Error(`Failed to parse SSE event data: "${jsonData.substring(0, 100)}...". Original error: ${e instanceof Error && e.message || "Unknown error"}`, { cause: e });
		}
		if (!protoEnvelope.payload) throw new InvalidAgentResponseError("Invalid SSE event: v0.3 StreamResponse has no payload.");
		let legacyResult;
		switch (protoEnvelope.payload.$case) {
			case "task":
				legacyResult = FromProto.task(protoEnvelope.payload.value);
				break;
			case "msg": {
				const m = FromProto.message(protoEnvelope.payload.value);
				if (!m) throw new InvalidAgentResponseError("Invalid SSE event: v0.3 message payload is empty.");
				legacyResult = m;
				break;
			}
			case "statusUpdate":
				legacyResult = FromProto.taskStatusUpdateEvent(protoEnvelope.payload.value);
				break;
			case "artifactUpdate":
				legacyResult = FromProto.taskArtifactUpdateEvent(protoEnvelope.payload.value);
				break;
			default: throw new InvalidAgentResponseError(`Unexpected v0.3 StreamResponse payload case: ${String(protoEnvelope.payload.$case)}`);
		}
		return toCoreStreamResponse({
			id: null,
			jsonrpc: "2.0",
			result: legacyResult
		});
	}
	static _parseSseErrorEvent(jsonData) {
		try {
			const parsed = JSON.parse(jsonData);
			if (_LegacyRestTransport._isLegacyRestErrorBody(parsed)) return _LegacyRestTransport._errorFromLegacyBody(parsed);
			return /* @__PURE__ */ new Error(`SSE error event: ${jsonData}`);
		} catch {
			return /* @__PURE__ */ new Error(`SSE error event (unparseable): ${jsonData}`);
		}
	}
	static async _handleErrorResponse(response, path) {
		let errorBodyText = "(empty or non-JSON response)";
		let errorBody;
		try {
			errorBodyText = await response.text();
			if (errorBodyText) {
				const parsed = JSON.parse(errorBodyText);
				if (_LegacyRestTransport._isLegacyRestErrorBody(parsed)) errorBody = parsed;
			}
		} catch {}
		if (errorBody) throw _LegacyRestTransport._errorFromLegacyBody(errorBody);
		throw new Error(`HTTP error for ${path}! Status: ${response.status} ${response.statusText}. Response: ${errorBodyText}`);
	}
	static _errorFromLegacyBody(body) {
		const name = JSON_RPC_CODE_TO_ERROR[body.code];
		if (name) return new A2A_ERROR_CLASSES[name]({ message: body.message });
		const dataSuffix = body.data ? ` Data: ${JSON.stringify(body.data)}` : "";
		return /* @__PURE__ */ new Error(`REST error: ${body.message} (Code: ${body.code})${dataSuffix}`);
	}
	static _isLegacyRestErrorBody(value) {
		return typeof value === "object" && value !== null && typeof value.code === "number" && typeof value.message === "string";
	}
	static _parseProtoSendMessageResult(response) {
		if (!response || !response.payload) throw new InvalidAgentResponseError("Invalid response: v0.3 message:send response payload is missing.");
		if (response.payload.$case === "task") return toCoreTask(FromProto.task(response.payload.value));
		if (response.payload.$case === "msg") {
			const legacyMessage = FromProto.message(response.payload.value);
			if (!legacyMessage) throw new InvalidAgentResponseError("Invalid response: v0.3 message:send returned an empty Message payload.");
			return toCoreMessage(legacyMessage);
		}
		throw new InvalidAgentResponseError(`Unexpected v0.3 SendMessageResponse payload case: ${String(response.payload.$case)}`);
	}
};
var DefaultAgentCardResolver = class {
	constructor(options) {
		this.options = options;
	}
	async resolve(baseUrl, path) {
		const agentCardUrl = new URL(path ?? this.options?.path ?? AGENT_CARD_PATH, baseUrl);
		const response = await this.fetchImpl(agentCardUrl, { headers: { [A2A_VERSION_HEADER]: A2A_PROTOCOL_VERSION } });
		if (!response.ok) throw new Error(`Failed to fetch Agent Card from ${agentCardUrl}: ${response.status}`);
		const rawCard = await response.json();
		return this.normalizeAgentCard(rawCard);
	}
	fetchImpl(...args) {
		if (this.options?.fetchImpl) return this.options.fetchImpl(...args);
		return fetch(...args);
	}
	normalizeAgentCard(card) {
		if (this.options?.legacyCompat?.enabled) {
			if (isLegacyAgentCard(card)) return parseLegacyAgentCard(card);
		}
		if (this.isProtoAgentCard(card)) return AgentCard.fromJSON(card);
		return card;
	}
	isProtoAgentCard(card) {
		if (!card || typeof card !== "object") return false;
		const c = card;
		if (this.hasProtoSecurity(c.security)) return true;
		if (this.hasProtoSecuritySchemes(c.securitySchemes)) return true;
		if (Array.isArray(c.skills)) return c.skills.some((skill) => skill && typeof skill === "object" && this.hasProtoSecurity(skill.security));
		return false;
	}
	hasProtoSecurity(securityArray) {
		if (Array.isArray(securityArray) && securityArray.length > 0) {
			const first = securityArray[0];
			return first && typeof first === "object" && "schemes" in first;
		}
		return false;
	}
	hasProtoSecuritySchemes(securitySchemes) {
		if (securitySchemes && typeof securitySchemes === "object") {
			const schemes = Object.values(securitySchemes);
			if (schemes.length > 0) {
				const first = schemes[0];
				return first && typeof first === "object" && !("type" in first);
			}
		}
		return false;
	}
};
var AgentCardResolver = { default: new DefaultAgentCardResolver() };
var ServiceParameters = {
	create(...updates) {
		return ServiceParameters.createFrom(void 0, ...updates);
	},
	createFrom: (serviceParameters, ...updates) => {
		const result = serviceParameters ? { ...serviceParameters } : {};
		for (const update of updates) update(result);
		return result;
	}
};
function withA2AVersion(version) {
	return (parameters) => {
		parameters[A2A_VERSION_HEADER] = version;
	};
}
var Client = class {
	constructor(transport, agentCard, config) {
		this.transport = transport;
		this.agentCard = agentCard;
		this.config = config;
	}
	get protocolVersion() {
		return this.transport.protocolVersion;
	}
	async getAgentCard(options, verifySignature) {
		let agentCard = this.agentCard;
		if (agentCard.capabilities?.extendedAgentCard) agentCard = await this.executeWithInterceptors({ method: "getAgentCard" }, options, (_, options2) => this.transport.getExtendedAgentCard({ tenant: "" }, options2));
		if (verifySignature) await verifySignature(agentCard);
		this.agentCard = agentCard;
		return agentCard;
	}
	sendMessage(params, options) {
		params = this.applyClientConfig({
			params,
			returnImmediately: this.config?.polling ?? false
		});
		return this.executeWithInterceptors({
			method: "sendMessage",
			value: params
		}, options, this.transport.sendMessage.bind(this.transport));
	}
	async *sendMessageStream(params, options) {
		const method = "sendMessageStream";
		params = this.applyClientConfig({
			params,
			returnImmediately: false
		});
		const beforeArgs = {
			input: {
				method,
				value: params
			},
			agentCard: this.agentCard,
			options: this.withNormalizedHeaders(options)
		};
		const beforeResult = await this.interceptBefore(beforeArgs);
		if (beforeResult) {
			const afterArgs = {
				result: {
					method,
					value: beforeResult.earlyReturn.value
				},
				agentCard: this.agentCard,
				options: beforeArgs.options
			};
			await this.interceptAfter(afterArgs, beforeResult.executed);
			yield afterArgs.result.value;
			return;
		}
		if (!this.agentCard.capabilities?.streaming) {
			const result = await this.transport.sendMessage(beforeArgs.input.value, beforeArgs.options);
			let streamValue;
			if ("messageId" in result) streamValue = { payload: {
				$case: "message",
				value: result
			} };
			else streamValue = { payload: {
				$case: "task",
				value: result
			} };
			const afterArgs = {
				result: {
					method,
					value: streamValue
				},
				agentCard: this.agentCard,
				options: beforeArgs.options
			};
			await this.interceptAfter(afterArgs);
			yield afterArgs.result.value;
			return;
		}
		for await (const event of this.transport.sendMessageStream(beforeArgs.input.value, beforeArgs.options)) {
			const afterArgs = {
				result: {
					method,
					value: event
				},
				agentCard: this.agentCard,
				options: beforeArgs.options
			};
			await this.interceptAfter(afterArgs);
			yield afterArgs.result.value;
			if (afterArgs.earlyReturn) return;
		}
	}
	createTaskPushNotificationConfig(params, options) {
		if (!this.agentCard.capabilities?.pushNotifications) throw new PushNotificationNotSupportedError();
		return this.executeWithInterceptors({
			method: "createTaskPushNotificationConfig",
			value: params
		}, options, this.transport.createTaskPushNotificationConfig.bind(this.transport));
	}
	getTaskPushNotificationConfig(params, options) {
		if (!this.agentCard.capabilities?.pushNotifications) throw new PushNotificationNotSupportedError();
		return this.executeWithInterceptors({
			method: "getTaskPushNotificationConfig",
			value: params
		}, options, this.transport.getTaskPushNotificationConfig.bind(this.transport));
	}
	listTaskPushNotificationConfig(params, options) {
		if (!this.agentCard.capabilities?.pushNotifications) throw new PushNotificationNotSupportedError();
		return this.executeWithInterceptors({
			method: "listTaskPushNotificationConfig",
			value: params
		}, options, this.transport.listTaskPushNotificationConfig.bind(this.transport));
	}
	deleteTaskPushNotificationConfig(params, options) {
		return this.executeWithInterceptors({
			method: "deleteTaskPushNotificationConfig",
			value: params
		}, options, this.transport.deleteTaskPushNotificationConfig.bind(this.transport));
	}
	getTask(params, options) {
		return this.executeWithInterceptors({
			method: "getTask",
			value: params
		}, options, this.transport.getTask.bind(this.transport));
	}
	cancelTask(params, options) {
		return this.executeWithInterceptors({
			method: "cancelTask",
			value: params
		}, options, this.transport.cancelTask.bind(this.transport));
	}
	listTasks(params, options) {
		return this.executeWithInterceptors({
			method: "listTasks",
			value: params
		}, options, this.transport.listTasks.bind(this.transport));
	}
	async *resubscribeTask(params, options) {
		const method = "resubscribeTask";
		const beforeArgs = {
			input: {
				method,
				value: params
			},
			agentCard: this.agentCard,
			options: this.withNormalizedHeaders(options)
		};
		const beforeResult = await this.interceptBefore(beforeArgs);
		if (beforeResult) {
			const afterArgs = {
				result: {
					method,
					value: beforeResult.earlyReturn.value
				},
				agentCard: this.agentCard,
				options: beforeArgs.options
			};
			await this.interceptAfter(afterArgs, beforeResult.executed);
			yield afterArgs.result.value;
			return;
		}
		for await (const event of this.transport.resubscribeTask(beforeArgs.input.value, beforeArgs.options)) {
			const afterArgs = {
				result: {
					method,
					value: event
				},
				agentCard: this.agentCard,
				options: beforeArgs.options
			};
			await this.interceptAfter(afterArgs);
			yield afterArgs.result.value;
			if (afterArgs.earlyReturn) return;
		}
	}
	applyClientConfig({ params, returnImmediately }) {
		const result = {
			...params,
			configuration: { ...params.configuration }
		};
		result.configuration.acceptedOutputModes = result.configuration.acceptedOutputModes ?? this.config?.acceptedOutputModes ?? [];
		if (!result.configuration.taskPushNotificationConfig && this.config?.pushNotificationConfig) {
			if (params.message?.taskId !== void 0) result.configuration.taskPushNotificationConfig = this.config.pushNotificationConfig;
		}
		result.configuration.returnImmediately ??= returnImmediately;
		return result;
	}
	withNormalizedHeaders(options) {
		const serviceParameters = ServiceParameters.createFrom(options?.serviceParameters, withA2AVersion(this.protocolVersion));
		const legacy = isLegacyVersion(this.protocolVersion);
		const canonical = legacy ? LEGACY_HTTP_EXTENSION_HEADER : HTTP_EXTENSION_HEADER;
		const alias = legacy ? HTTP_EXTENSION_HEADER : LEGACY_HTTP_EXTENSION_HEADER;
		const canonicalLower = canonical.toLowerCase();
		const aliasLower = alias.toLowerCase();
		let canonicalValue;
		let exactCanonicalSeen = false;
		let aliasValue;
		let exactAliasSeen = false;
		for (const key of Object.keys(serviceParameters)) {
			const keyLower = key.toLowerCase();
			if (keyLower === canonicalLower) {
				if (key === canonical) {
					canonicalValue = serviceParameters[key];
					exactCanonicalSeen = true;
				} else if (!exactCanonicalSeen) canonicalValue = serviceParameters[key];
				delete serviceParameters[key];
			} else if (keyLower === aliasLower) {
				if (key === alias) {
					aliasValue = serviceParameters[key];
					exactAliasSeen = true;
				} else if (!exactAliasSeen) aliasValue = serviceParameters[key];
				delete serviceParameters[key];
			}
		}
		if (canonicalValue !== void 0) serviceParameters[canonical] = canonicalValue;
		else if (aliasValue !== void 0) serviceParameters[canonical] = aliasValue;
		return {
			...options,
			serviceParameters
		};
	}
	async executeWithInterceptors(input, options, transportCall) {
		const beforeArgs = {
			input,
			agentCard: this.agentCard,
			options: this.withNormalizedHeaders(options)
		};
		const beforeResult = await this.interceptBefore(beforeArgs);
		if (beforeResult) {
			const afterArgs2 = {
				result: {
					method: input.method,
					value: beforeResult.earlyReturn.value
				},
				agentCard: this.agentCard,
				options: beforeArgs.options
			};
			await this.interceptAfter(afterArgs2, beforeResult.executed);
			return afterArgs2.result.value;
		}
		const result = await transportCall(beforeArgs.input.value, beforeArgs.options);
		const afterArgs = {
			result: {
				method: input.method,
				value: result
			},
			agentCard: this.agentCard,
			options: beforeArgs.options
		};
		await this.interceptAfter(afterArgs);
		return afterArgs.result.value;
	}
	async interceptBefore(args) {
		if (!this.config?.interceptors || this.config.interceptors.length === 0) return;
		const executed = [];
		for (const interceptor of this.config.interceptors) {
			await interceptor.before(args);
			executed.push(interceptor);
			if (args.earlyReturn) return {
				earlyReturn: args.earlyReturn,
				executed
			};
		}
	}
	async interceptAfter(args, interceptors) {
		const reversedInterceptors = [...interceptors ?? this.config?.interceptors ?? []].reverse();
		for (const interceptor of reversedInterceptors) {
			await interceptor.after(args);
			if (args.earlyReturn) return;
		}
	}
};
var TenantTransportDecorator = class {
	constructor(base, defaultTenant) {
		this.base = base;
		this.defaultTenant = defaultTenant;
	}
	get protocolName() {
		return this.base.protocolName;
	}
	get protocolVersion() {
		return this.base.protocolVersion;
	}
	_resolveTenant(tenant) {
		return tenant || this.defaultTenant;
	}
	async getExtendedAgentCard(params, options) {
		return this.base.getExtendedAgentCard({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async sendMessage(params, options) {
		return this.base.sendMessage({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async *sendMessageStream(params, options) {
		yield* this.base.sendMessageStream({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async getTask(params, options) {
		return this.base.getTask({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async cancelTask(params, options) {
		return this.base.cancelTask({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async listTasks(params, options) {
		return this.base.listTasks({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async createTaskPushNotificationConfig(params, options) {
		return this.base.createTaskPushNotificationConfig({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async getTaskPushNotificationConfig(params, options) {
		return this.base.getTaskPushNotificationConfig({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async listTaskPushNotificationConfig(params, options) {
		return this.base.listTaskPushNotificationConfig({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async deleteTaskPushNotificationConfig(params, options) {
		return this.base.deleteTaskPushNotificationConfig({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
	async *resubscribeTask(params, options) {
		yield* this.base.resubscribeTask({
			...params,
			tenant: this._resolveTenant(params.tenant)
		}, options);
	}
};
function pickMatchingInterface(agentCard, protocolBinding, url) {
	const target = protocolBinding.toUpperCase();
	const candidates = (agentCard.supportedInterfaces ?? []).filter((i) => i.protocolBinding?.toUpperCase() === target);
	if (candidates.length === 0) return void 0;
	const byUrl = candidates.filter((i) => i.url === url);
	const pool = byUrl.length > 0 ? byUrl : candidates;
	return pool.find((i) => i.protocolVersion === "1.0") ?? pool[0];
}
var PROTOCOL_NAME3 = "JSONRPC";
function assertJsonRpcResponseVersion(response, context) {
	if (typeof response !== "object" || response === null || !("jsonrpc" in response) || response.jsonrpc !== "2.0") {
		const received = typeof response === "object" && response !== null && "jsonrpc" in response ? JSON.stringify(response.jsonrpc) : "undefined";
		throw new Error(`Invalid JSON-RPC response for ${context}: expected 'jsonrpc' to be exactly '2.0', got ${received}.`);
	}
}
var JsonRpcTransport = class {
	customFetchImpl;
	endpoint;
	requestIdCounter = 1;
	constructor(options) {
		this.endpoint = options.endpoint;
		this.customFetchImpl = options.fetchImpl;
	}
	get protocolName() {
		return PROTOCOL_NAME3;
	}
	get protocolVersion() {
		return A2A_PROTOCOL_VERSION;
	}
	async getExtendedAgentCard(params, options) {
		const rpcResponse = await this._sendRpcRequest("GetExtendedAgentCard", params, options, GetExtendedAgentCardRequest);
		return AgentCard.fromJSON(rpcResponse.result);
	}
	async sendMessage(params, options) {
		const rpcResponse = await this._sendRpcRequest("SendMessage", params, options, SendMessageRequest);
		const response = SendMessageResponse.fromJSON(rpcResponse.result);
		if (!response.payload) throw new Error("Invalid response: missing payload");
		return response.payload.value;
	}
	async *sendMessageStream(params, options) {
		yield* this._sendStreamingRequest("SendStreamingMessage", params, options, SendMessageRequest);
	}
	async createTaskPushNotificationConfig(params, options) {
		const rpcResponse = await this._sendRpcRequest("CreateTaskPushNotificationConfig", params, options, TaskPushNotificationConfig);
		return TaskPushNotificationConfig.fromJSON(rpcResponse.result);
	}
	async getTaskPushNotificationConfig(params, options) {
		const rpcResponse = await this._sendRpcRequest("GetTaskPushNotificationConfig", params, options, GetTaskPushNotificationConfigRequest);
		return TaskPushNotificationConfig.fromJSON(rpcResponse.result);
	}
	async listTaskPushNotificationConfig(params, options) {
		const rpcResponse = await this._sendRpcRequest("ListTaskPushNotificationConfigs", params, options, ListTaskPushNotificationConfigsRequest);
		return ListTaskPushNotificationConfigsResponse.fromJSON(rpcResponse.result);
	}
	async deleteTaskPushNotificationConfig(params, options) {
		await this._sendRpcRequest("DeleteTaskPushNotificationConfig", params, options, DeleteTaskPushNotificationConfigRequest);
	}
	async getTask(params, options) {
		const rpcResponse = await this._sendRpcRequest("GetTask", params, options, GetTaskRequest);
		return Task.fromJSON(rpcResponse.result);
	}
	async cancelTask(params, options) {
		const rpcResponse = await this._sendRpcRequest("CancelTask", params, options, CancelTaskRequest);
		return Task.fromJSON(rpcResponse.result);
	}
	async listTasks(params, options) {
		const rpcResponse = await this._sendRpcRequest("ListTasks", params, options, ListTasksRequest);
		return ListTasksResponse.fromJSON(rpcResponse.result);
	}
	async *resubscribeTask(params, options) {
		yield* this._sendStreamingRequest("SubscribeToTask", params, options, SubscribeToTaskRequest);
	}
	async callExtensionMethod(method, params, options) {
		return await this._sendRpcRequest(method, params, options, void 0);
	}
	_fetch(...args) {
		if (this.customFetchImpl) return this.customFetchImpl(...args);
		if (typeof fetch === "function") return fetch(...args);
		throw new Error("A `fetch` implementation was not provided and is not available in the global scope. Please provide a `fetchImpl` in the A2ATransportOptions. ");
	}
	async _sendRpcRequest(method, params, options, requestType) {
		const requestId = this.requestIdCounter++;
		const rpcRequest = {
			jsonrpc: "2.0",
			method,
			params: requestType?.toJSON(params) ?? params,
			id: requestId
		};
		const httpResponse = await this._fetchRpc(rpcRequest, JSON_CONTENT_TYPE, options);
		if (!httpResponse.ok) {
			let errorBodyText = "(empty or non-JSON response)";
			let errorJson;
			try {
				errorBodyText = await httpResponse.text();
				errorJson = JSON.parse(errorBodyText);
			} catch (e) {
				throw new Error(`HTTP error for ${method}! Status: ${httpResponse.status} ${httpResponse.statusText}. Response: ${errorBodyText}`, { cause: e });
			}
			if (errorJson.jsonrpc && errorJson.error) throw fromJsonRpcErrorResponse(errorJson);
			else throw new Error(`HTTP error for ${method}! Status: ${httpResponse.status} ${httpResponse.statusText}. Response: ${errorBodyText}`);
		}
		const json = await httpResponse.json();
		assertJsonRpcResponseVersion(json, method);
		const rpcResponse = json;
		if ("error" in rpcResponse) throw fromJsonRpcErrorResponse(rpcResponse);
		if (rpcResponse.id !== requestId) throw new Error(`JSON-RPC response ID mismatch for method ${method}. Expected ${requestId}, got ${rpcResponse.id}.`);
		return rpcResponse;
	}
	async _fetchRpc(rpcRequest, acceptHeader = JSON_CONTENT_TYPE, options) {
		const requestInit = {
			method: "POST",
			headers: {
				...options?.serviceParameters,
				"Content-Type": JSON_CONTENT_TYPE,
				Accept: acceptHeader
			},
			body: JSON.stringify(rpcRequest),
			signal: options?.signal
		};
		return this._fetch(this.endpoint, requestInit);
	}
	async *_sendStreamingRequest(method, params, options, requestType) {
		const clientRequestId = this.requestIdCounter++;
		const rpcRequest = {
			jsonrpc: "2.0",
			method,
			params: requestType?.toJSON(params) ?? params,
			id: clientRequestId
		};
		const response = await this._fetchRpc(rpcRequest, "text/event-stream", options);
		if (!response.ok) {
			let errorBody = "";
			try {
				errorBody = await response.text();
				const errorJson = JSON.parse(errorBody);
				if (errorJson.error) throw fromJsonRpcErrorResponse(errorJson);
			} catch (e) {
				if (e instanceof Error && e.name !== "SyntaxError") throw e;
			}
			throw new Error(`HTTP error establishing stream for ${method}: ${response.status} ${response.statusText}. Response: ${errorBody || "(empty)"}`);
		}
		if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) {
			try {
				const body = await response.text();
				const errorJson = JSON.parse(body);
				if (errorJson.error) throw fromJsonRpcErrorResponse(errorJson);
			} catch (e) {
				if (e instanceof Error && e.name !== "SyntaxError") throw e;
			}
			throw new Error(`Invalid response Content-Type for SSE stream for ${method}. Expected 'text/event-stream'.`);
		}
		for await (const event of parseSseStream(response)) yield this._processSseEventData(event.data, clientRequestId);
	}
	_processSseEventData(jsonData, originalRequestId) {
		if (!jsonData.trim()) throw new Error("Attempted to process empty SSE event data.");
		let parsedResponse;
		try {
			parsedResponse = JSON.parse(jsonData);
		} catch (e) {
			throw new Error(`Failed to parse SSE event data: "${jsonData.substring(0, 100)}...". Original error: ${e instanceof Error && e.message || "Unknown error"}`, { cause: e });
		}
		assertJsonRpcResponseVersion(parsedResponse, "SSE event");
		const a2aStreamResponse = parsedResponse;
		if (a2aStreamResponse.id !== originalRequestId) throw new Error(`JSON-RPC response ID mismatch in SSE event. Expected ${originalRequestId}, got ${a2aStreamResponse.id}.`);
		if ("error" in a2aStreamResponse) {
			const err = a2aStreamResponse.error;
			throw new Error(`SSE event contained an error: ${err.message} (Code: ${err.code}) Data: ${JSON.stringify(err.data || {})}`, { cause: fromJsonRpcErrorResponse(a2aStreamResponse) });
		}
		if (!("result" in a2aStreamResponse) || typeof a2aStreamResponse.result === "undefined") throw new Error(`SSE event JSON-RPC response is missing 'result' field. Data: ${jsonData}`);
		return StreamResponse.fromJSON(a2aStreamResponse.result);
	}
};
var JsonRpcTransportFactory = class {
	constructor(options) {
		this.options = options;
	}
	get protocolName() {
		return PROTOCOL_NAME3;
	}
	async create(url, agentCard) {
		if (this.options?.legacyCompat?.enabled) {
			const iface = pickMatchingInterface(agentCard, PROTOCOL_NAME3, url);
			if (iface && isLegacyVersion(iface.protocolVersion)) return new LegacyJsonRpcTransport({
				endpoint: url,
				fetchImpl: this.options?.fetchImpl
			});
		}
		return new JsonRpcTransport({
			endpoint: url,
			fetchImpl: this.options?.fetchImpl
		});
	}
};
var FromProto2 = class {
	static sendMessageResult(response) {
		if (response.payload?.$case === "task" || response.payload?.$case === "message") return response.payload.value;
		throw new A2AError("Invalid SendMessageResponse: missing result");
	}
};
var PROTOCOL_NAME4 = "HTTP+JSON";
var RestTransport = class _RestTransport {
	customFetchImpl;
	endpoint;
	constructor(options) {
		this.endpoint = options.endpoint.replace(/\/+$/, "");
		this.customFetchImpl = options.fetchImpl;
	}
	_buildPath(path, tenant) {
		return tenant ? "/" + encodeURIComponent(tenant) + path : path;
	}
	get protocolName() {
		return PROTOCOL_NAME4;
	}
	get protocolVersion() {
		return A2A_PROTOCOL_VERSION;
	}
	async getExtendedAgentCard(params, options) {
		const path = this._buildPath("/extendedAgentCard", params.tenant);
		return await this._sendRequest("GET", path, void 0, options, void 0, AgentCard);
	}
	async sendMessage(params, options) {
		const requestBody = params;
		const path = this._buildPath("/message:send", params.tenant);
		const response = await this._sendRequest("POST", path, requestBody, options, SendMessageRequest, SendMessageResponse);
		return FromProto2.sendMessageResult(response);
	}
	async *sendMessageStream(params, options) {
		const requestBody = SendMessageRequest.toJSON(params);
		const path = this._buildPath("/message:stream", params.tenant);
		yield* this._sendStreamingRequest(path, requestBody, options);
	}
	async createTaskPushNotificationConfig(params, options) {
		const path = this._buildPath(`/tasks/${encodeURIComponent(params.taskId)}/pushNotificationConfigs`, params.tenant);
		return await this._sendRequest("POST", path, params, options, TaskPushNotificationConfig, TaskPushNotificationConfig);
	}
	async getTaskPushNotificationConfig(params, options) {
		const path = this._buildPath(`/tasks/${encodeURIComponent(params.taskId)}/pushNotificationConfigs/${encodeURIComponent(params.id)}`, params.tenant);
		return await this._sendRequest("GET", path, void 0, options, void 0, TaskPushNotificationConfig);
	}
	async listTaskPushNotificationConfig(params, options) {
		const path = this._buildPath(`/tasks/${encodeURIComponent(params.taskId)}/pushNotificationConfigs`, params.tenant);
		return await this._sendRequest("GET", path, void 0, options, void 0, ListTaskPushNotificationConfigsResponse);
	}
	async deleteTaskPushNotificationConfig(params, options) {
		const path = this._buildPath(`/tasks/${encodeURIComponent(params.taskId)}/pushNotificationConfigs/${encodeURIComponent(params.id)}`, params.tenant);
		await this._sendRequest("DELETE", path, void 0, options, void 0, void 0);
	}
	async getTask(params, options) {
		const queryParams = new URLSearchParams();
		if (params.historyLength !== void 0) queryParams.set("historyLength", params.historyLength.toString());
		const queryString = queryParams.toString();
		const path = this._buildPath(`/tasks/${encodeURIComponent(params.id)}${queryString ? `?${queryString}` : ""}`, params.tenant);
		return await this._sendRequest("GET", path, void 0, options, void 0, Task);
	}
	async cancelTask(params, options) {
		const path = this._buildPath(`/tasks/${encodeURIComponent(params.id)}:cancel`, params.tenant);
		return await this._sendRequest("POST", path, void 0, options, void 0, Task);
	}
	async listTasks(params, options) {
		const queryParams = new URLSearchParams();
		if (params.contextId) queryParams.set("contextId", params.contextId);
		if (params.status !== void 0 && params.status !== 0) queryParams.set("status", taskStateToJSON(params.status));
		if (params.pageSize !== void 0) queryParams.set("pageSize", String(params.pageSize));
		if (params.pageToken) queryParams.set("pageToken", params.pageToken);
		if (params.historyLength !== void 0) queryParams.set("historyLength", String(params.historyLength));
		if (params.statusTimestampAfter) queryParams.set("statusTimestampAfter", params.statusTimestampAfter);
		if (params.includeArtifacts !== void 0) queryParams.set("includeArtifacts", String(params.includeArtifacts));
		const queryString = queryParams.toString();
		const path = this._buildPath(`/tasks${queryString ? `?${queryString}` : ""}`, params.tenant);
		return await this._sendRequest("GET", path, void 0, options, void 0, ListTasksResponse);
	}
	async *resubscribeTask(params, options) {
		const path = this._buildPath(`/tasks/${encodeURIComponent(params.id)}:subscribe`, params.tenant);
		yield* this._sendStreamingRequest(path, void 0, options);
	}
	_fetch(...args) {
		if (this.customFetchImpl) return this.customFetchImpl(...args);
		if (typeof fetch === "function") return fetch(...args);
		throw new Error("A `fetch` implementation was not provided and is not available in the global scope. Please provide a `fetchImpl` in the RestTransportOptions.");
	}
	_buildHeaders(options, acceptHeader = `${A2A_CONTENT_TYPE}, ${JSON_CONTENT_TYPE}`) {
		return {
			...options?.serviceParameters,
			"Content-Type": JSON_CONTENT_TYPE,
			Accept: acceptHeader
		};
	}
	async _sendRequest(method, path, body, options, requestType, responseType) {
		const url = `${this.endpoint}${path}`;
		const requestInit = {
			method,
			headers: this._buildHeaders(options),
			signal: options?.signal
		};
		if (body !== void 0 && method !== "GET") {
			if (!requestType) throw new Error(`Bug: Request body provided for ${method} ${path} but no toJson serializer provided.`);
			requestInit.body = JSON.stringify(requestType.toJSON(body));
		}
		const response = await this._fetch(url, requestInit);
		if (!response.ok) await this._handleErrorResponse(response, path);
		if (response.status === 204 || !responseType) return;
		const result = await response.json();
		return responseType.fromJSON(result);
	}
	async _handleErrorResponse(response, path) {
		let errorBodyText = "(empty or non-JSON response)";
		let errorStatus;
		try {
			errorBodyText = await response.text();
			if (errorBodyText) {
				const parsed = JSON.parse(errorBodyText);
				if (parsed?.error && typeof parsed.error === "object") errorStatus = parsed.error;
			}
		} catch {}
		const transportCtx = {
			statusCode: response.status,
			headers: _RestTransport._collectHeaders(response)
		};
		if (errorStatus) throw fromRestErrorBody(errorStatus, transportCtx);
		throw fromRestErrorBody({ message: `HTTP error for ${path}: ${response.status} ${response.statusText}` }, transportCtx);
	}
	static _collectHeaders(response) {
		const out = {};
		response.headers.forEach((value, key) => {
			out[key] = value;
		});
		return out;
	}
	async *_sendStreamingRequest(path, body, options) {
		const url = `${this.endpoint}${path}`;
		const requestInit = {
			method: "POST",
			headers: this._buildHeaders(options, "text/event-stream"),
			signal: options?.signal
		};
		if (body !== void 0) requestInit.body = JSON.stringify(body);
		const response = await this._fetch(url, requestInit);
		if (!response.ok) await this._handleErrorResponse(response, path);
		const contentType = response.headers.get("Content-Type");
		if (!contentType?.startsWith("text/event-stream")) throw new Error(`Invalid response Content-Type for SSE stream. Expected 'text/event-stream', got '${contentType}'.`);
		const sseTransportCtx = {
			statusCode: response.status,
			headers: _RestTransport._collectHeaders(response)
		};
		for await (const event of parseSseStream(response)) {
			if (event.type === "error") {
				const errorData = JSON.parse(event.data);
				if (errorData.error && typeof errorData.error === "object") throw fromRestErrorBody(errorData.error, sseTransportCtx);
				throw new Error(`SSE error event: ${JSON.stringify(errorData)}`);
			}
			yield this._processSseEventData(event.data);
		}
	}
	_processSseEventData(jsonData) {
		if (!jsonData.trim()) throw new Error("Attempted to process empty SSE event data.");
		try {
			const response = JSON.parse(jsonData);
			return StreamResponse.fromJSON(response);
		} catch (e) {
			console.error("Failed to parse SSE event data:", jsonData, e);
			throw new Error(`Failed to parse SSE event data: "${jsonData.substring(0, 100)}...". Original error: ${e instanceof Error && e.message || "Unknown error"}`);
		}
	}
};
var RestTransportFactory = class {
	constructor(options) {
		this.options = options;
	}
	get protocolName() {
		return PROTOCOL_NAME4;
	}
	async create(url, agentCard) {
		if (this.options?.legacyCompat?.enabled) {
			const iface = pickMatchingInterface(agentCard, PROTOCOL_NAME4, url);
			if (iface && isLegacyVersion(iface.protocolVersion)) return new LegacyRestTransport({
				endpoint: url,
				fetchImpl: this.options?.fetchImpl
			});
		}
		return new RestTransport({
			endpoint: url,
			fetchImpl: this.options?.fetchImpl
		});
	}
};
var ClientFactoryOptions = {
	default: { transports: [new JsonRpcTransportFactory(), new RestTransportFactory()] },
	createFrom(original, overrides) {
		return {
			...original,
			...overrides,
			transports: mergeTransports(original.transports, overrides.transports),
			clientConfig: {
				...original.clientConfig ?? {},
				...overrides.clientConfig ?? {},
				interceptors: mergeArrays(original.clientConfig?.interceptors, overrides.clientConfig?.interceptors),
				acceptedOutputModes: overrides.clientConfig?.acceptedOutputModes ?? original.clientConfig?.acceptedOutputModes
			},
			preferredTransports: overrides.preferredTransports ?? original.preferredTransports
		};
	}
};
function mergeTransports(original, overrides) {
	if (!overrides) return original;
	const result = transportsByName(original);
	const overridesByName = transportsByName(overrides);
	for (const [name, factory] of overridesByName) result.set(name, factory);
	return Array.from(result.values());
}
function transportsByName(transports) {
	const result = new CaseInsensitiveMap();
	if (!transports) return result;
	for (const t of transports) {
		if (result.has(t.protocolName)) throw new Error(`Duplicate protocol name: ${t.protocolName}`);
		result.set(t.protocolName, t);
	}
	return result;
}
function mergeArrays(a1, a2) {
	if (!a1 && !a2) return;
	return [...a1 ?? [], ...a2 ?? []];
}
var CaseInsensitiveMap = class extends Map {
	normalizeKey(key) {
		return key.toUpperCase();
	}
	set(key, value) {
		return super.set(this.normalizeKey(key), value);
	}
	get(key) {
		return super.get(this.normalizeKey(key));
	}
	has(key) {
		return super.has(this.normalizeKey(key));
	}
	delete(key) {
		return super.delete(this.normalizeKey(key));
	}
};

// src/capabilities/a2a/peer.ts
const PROTOCOL_VERSION = "1.0";
const LARGEST_DOWNLOAD_BYTES = 16 * 2 ** 20;
var Peer = class {
	definition;
	traceparent;
	link;
	client;
	canStream = false;
	constructor(definition, context, traceparent) {
		this.definition = definition;
		this.traceparent = traceparent;
		this.link = new require_link.PeerLink(context, definition.headers);
	}
	open(signal) {
		return this.client ??= this.inTime(signal, (bounded) => this.readCard(bounded));
	}
	send(messageId, message, signal) {
		const request = SendMessageRequest$1.fromJSON({
			message: {
				messageId,
				role: "ROLE_USER",
				parts: [{ text: message }]
			},
			configuration: { returnImmediately: true }
		});
		return this.ask(signal, (client, options) => client.sendMessage(request, options));
	}
	get(id, signal) {
		return this.ask(signal, (client, options) => client.getTask({
			id,
			tenant: ""
		}, options));
	}
	cancel(id, signal) {
		const request = {
			id,
			tenant: "",
			metadata: void 0
		};
		return this.ask(signal, (client, options) => client.cancelTask(request, options));
	}
	watch(id, signal, wantsMore) {
		return this.ask(signal, async (client, options) => {
			for await (const event of client.resubscribeTask({
				id,
				tenant: ""
			}, options)) if (!wantsMore(event)) return;
		});
	}
	download(url, signal) {
		return this.inTime(signal, async (bounded) => {
			const request = {
				url: this.onOrigin(url),
				method: "GET",
				maxBytes: LARGEST_DOWNLOAD_BYTES
			};
			return (0, node_stream_consumers.buffer)((await this.link.send({
				...request,
				signal: bounded
			})).body);
		});
	}
	async ask(signal, request) {
		const client = await this.open(signal);
		return this.inTime(signal, (bounded) => request(client, { signal: bounded }));
	}
	async inTime(signal, work) {
		const { timeoutSeconds } = this.definition;
		const deadline = new AbortController();
		const silence = `it did not answer within its timeoutSeconds of ${timeoutSeconds}`;
		const expire = () => deadline.abort(new require_params.NetworkError("timeout", silence, { sent: true }));
		const timer = setTimeout(expire, timeoutSeconds * 1e3);
		try {
			return await work(AbortSignal.any([signal, deadline.signal]));
		} finally {
			clearTimeout(timer);
			deadline.abort();
		}
	}
	async readCard(signal) {
		const headers = {
			accept: "application/json",
			"a2a-version": PROTOCOL_VERSION
		};
		const reply = await this.link.send({
			url: this.definition.cardUrl,
			method: "GET",
			headers,
			signal
		});
		const card = AgentCard$1.fromJSON(objectIn(await (0, node_stream_consumers.text)(reply.body), "its card"));
		const offer = card.supportedInterfaces.find(({ protocolBinding, protocolVersion }) => protocolBinding === "JSONRPC" && protocolVersion.split(".", 2).join(".") === PROTOCOL_VERSION);
		if (!offer) throw new Error(`its card offers no JSONRPC interface of version ${PROTOCOL_VERSION}`);
		this.canStream = card.capabilities?.streaming === true;
		const url = this.onOrigin(offer.url);
		const transport = await new JsonRpcTransportFactory({ fetchImpl: (_url, init) => this.post(url, init) }).create(url, card);
		return new Client(offer.tenant ? new TenantTransportDecorator(transport, offer.tenant) : transport, card);
	}
	async post(url, init = {}) {
		const headers = Object.fromEntries(new Headers(init.headers));
		if (this.traceparent) headers.traceparent = this.traceparent;
		const request = {
			url,
			method: "POST",
			headers,
			body: init.body
		};
		const reply = await this.link.send({
			...request,
			signal: init.signal ?? void 0
		});
		if (require_link.isEventStream(reply)) return new Response(require_web_stream.webStreamOf(reply), { headers: { "content-type": "text/event-stream" } });
		const answer = objectIn(await (0, node_stream_consumers.text)(reply.body), "its reply");
		for (const path of [["result"], ["result", "task"]]) respellState(require_json.valueAt(answer, [...path, "status"]));
		return Response.json(answer);
	}
	onOrigin(address) {
		const { cardUrl } = this.definition;
		const url = new URL(address, cardUrl);
		const { origin } = new URL(cardUrl);
		if (url.origin === origin) return url.href;
		throw new require_failure.TaskError("policy", `the A2A peer at ${origin} points to ${url.origin}, another origin`);
	}
};
function objectIn(json, noun) {
	try {
		const value = JSON.parse(json);
		if (!require_json.isJsonObject(value)) throw new Error("it is another kind of value");
		return value;
	} catch (cause) {
		throw new Error(`${noun} is not a JSON object: ${json.trim() || "(empty)"}`, { cause });
	}
}
function respellState(status) {
	if (!require_json.isJsonObject(status) || typeof status.state !== "string" || !/^[a-z_-]+$/.test(status.state)) return;
	status.state = `TASK_STATE_${status.state.toUpperCase().replaceAll("-", "_")}`;
}

// src/capabilities/a2a/delegation.ts
const CANCEL_WITHIN_MS = 2e3;
const TASK_NOT_FOUND = -32001;
const refusalCodes = /* @__PURE__ */ new Set([
	-32005,
	-32008,
	-32009
]);
const activeStates = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];
const endings = {
	[TaskState.TASK_STATE_FAILED]: ["failed", "applied"],
	[TaskState.TASK_STATE_CANCELED]: ["was cancelled", "applied"],
	[TaskState.TASK_STATE_REJECTED]: ["was rejected", "not_applied"],
	[TaskState.TASK_STATE_INPUT_REQUIRED]: ["waits for more input", "uncertain"],
	[TaskState.TASK_STATE_AUTH_REQUIRED]: ["waits for authorisation", "uncertain"]
};
const hint = "A re-run, or \"agentctl effects continue-remote\", goes on with it and sends nothing anew.";
var Delegation = class {
	name;
	context;
	witness;
	label;
	secrets;
	definition;
	peer;
	mayHaveWorked = false;
	constructor(name, context, witness) {
		this.name = name;
		this.context = context;
		this.witness = witness;
		this.label = `the A2A peer "${name}"`;
		this.secrets = context.secrets;
		this.definition = require_faults.declared(context.plan.definitions.a2aPeers, name, "peer");
		this.peer = new Peer(this.definition, context, witness.traceparent);
	}
	async start(messageId, message) {
		const { signal } = this.witness;
		await this.peer.open(signal).catch((error) => {
			throw require_faults.peerFailure(this, error, { outcome: "not_applied" });
		});
		const reply = await this.peer.send(messageId, message, signal).catch((error) => {
			const code = rpcCodeOf(error);
			if (code === void 0) throw require_faults.peerFailure(this, error);
			throw require_faults.peerFailure(this, error, { outcome: refusalCodes.has(code) ? "not_applied" : require_faults.outcomeOfRpcCode(code) });
		});
		if ("messageId" in reply) return Message$1.toJSON(reply);
		if (!reply.id) throw require_faults.peerFailure(this, "it answered with a task that has no id");
		const task = await this.follow(reply.id, async () => {
			await this.witness.remember?.({
				peer: this.name,
				remoteTaskId: reply.id,
				contextId: reply.contextId
			});
			return reply;
		});
		return this.conclude(task);
	}
	async goOn(progress) {
		const id = require_json.valueAt(progress, ["remoteTaskId"]);
		this.mayHaveWorked = true;
		return this.conclude(await this.follow(id, () => this.peer.get(id, this.witness.signal)));
	}
	async follow(id, first) {
		const { signal } = this.witness;
		const { maxPolls, pollIntervalMs } = this.definition;
		try {
			let task = await first();
			if (this.goesOn(task) && this.peer.canStream) await this.watch(id);
			for (let polls = 0; this.goesOn(task) && polls < maxPolls; polls++) {
				if (polls > 0 || !this.peer.canStream) await (0, node_timers_promises.setTimeout)(pollIntervalMs, void 0, { signal });
				task = await this.peer.get(id, signal);
			}
			return task;
		} catch (error) {
			if (signal.reason instanceof require_failure.TaskError) await Promise.allSettled([this.peer.cancel(id, AbortSignal.timeout(CANCEL_WITHIN_MS))]);
			if (rpcCodeOf(error) !== TASK_NOT_FOUND) throw require_faults.peerFailure(this, error, {
				outcome: "uncertain",
				hint
			});
			await this.witness.remember?.(null);
			throw require_faults.peerFailure(this, `it no longer knows its task ${id}`);
		}
	}
	async watch(id) {
		const { signal, stream } = this.witness;
		try {
			await this.peer.watch(id, signal, (event) => {
				const { payload } = event;
				stream?.(`a2a.${payload?.$case ?? "event"}`, StreamResponse$1.toJSON(event));
				return payload?.$case === "task" || payload?.$case === "statusUpdate" ? this.goesOn(payload.value) : true;
			});
		} catch (error) {
			signal.throwIfAborted();
			stream?.("a2a.streamEnded", { reason: require_errors.messageOf(error) });
		}
	}
	goesOn(task) {
		this.mayHaveWorked ||= task.status?.state === TaskState.TASK_STATE_WORKING;
		return isActive(task);
	}
	async conclude(task) {
		const output = Task$1.toJSON(task);
		const state = task.status?.state ?? TaskState.UNRECOGNIZED;
		if (state === TaskState.TASK_STATE_COMPLETED) {
			await this.takeArtifacts(task, output);
			return output;
		}
		const unfinished = isActive(task) ? `is still at work after its maxPolls of ${this.definition.maxPolls}` : "is in an unknown state";
		const [words, outcome] = endings[state] ?? [unfinished, "uncertain"];
		const didWork = this.mayHaveWorked || task.artifacts.length > 0;
		const remark = (task.status?.message?.parts ?? []).flatMap(({ content }) => content?.$case === "text" ? [content.value] : []).join("\n");
		throw new require_failure.TaskError("provider", `the task ${task.id} of ${this.label} ${words}${remark && `: ${require_faults.quote(remark, this.secrets)}`}`, {
			outcome: outcome === "not_applied" && didWork ? "applied" : outcome,
			...outcome === "uncertain" ? {
				hint,
				transient: isActive(task)
			} : { output }
		});
	}
	async takeArtifacts({ artifacts }, output) {
		const { signal, keep, spend } = this.witness;
		try {
			for (const file of await storeArtifacts(artifacts, this.context, (url) => this.peer.download(url, signal))) {
				keep(file);
				spend?.({ artifactBytes: file.sizeBytes });
			}
		} catch (error) {
			const mayPass = signal.aborted || require_faults.peerFailure(this, error).details.transient;
			throw require_faults.peerFailure(this, error, mayPass ? {
				outcome: "uncertain",
				hint
			} : {
				outcome: "applied",
				output
			});
		}
	}
};
function isActive({ status }) {
	return status !== void 0 && activeStates.includes(status.state);
}
function rpcCodeOf(error) {
	return error instanceof Error && "envelopeCode" in error ? Number(error.envelopeCode) : void 0;
}

exports.Delegation = Delegation;