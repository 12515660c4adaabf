"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_json_schema = require("./json-schema.js");
const require_address = require("./address2.js");
const require_faults = require("./faults.js");
const require_registry = require("./registry.js");

// src/capabilities/mcp/call.ts
const mcpCall = {
	async prepare(input, context) {
		const { server, tool: name, arguments: values = {} } = input;
		const { url, scope } = await addressOf(server, context);
		const { idempotency = require_registry.mcpTraits.idempotency } = context.plan.definitions.actions[context.call.name ?? ""] ?? {};
		return {
			effect: {
				...require_registry.mcpTraits,
				idempotency,
				scope,
				operation: "mcp.call",
				policyName: "mcp.call",
				summary: `call ${name} on ${server}`,
				input: {
					server,
					url,
					tool: name,
					arguments: values
				}
			},
			async execute(execution) {
				const session = await sessionOf(server, context);
				const found = await session.find(name, execution.signal);
				return toolResultOf(await session.call(found, values, execution), found.tool, session);
			}
		};
	},
	async describe(input, context) {
		const { server, tool: name } = input;
		const { url, scope } = await addressOf(server, context);
		return {
			effect: {
				effectClass: "observe",
				risk: "low",
				idempotency: "idempotent",
				scope,
				operation: "mcp.describe",
				policyName: "mcp.call",
				summary: `look up ${name} on ${server}`,
				input: {
					server,
					url,
					tool: name
				}
			},
			async execute({ signal }) {
				const { tool } = await (await sessionOf(server, context)).find(name, signal);
				return {
					description: tool.description ?? tool.title ?? name,
					inputSchema: tool.inputSchema
				};
			}
		};
	}
};
function addressOf(server, context) {
	return require_address.allowedAddress(require_faults.declared(context.plan.definitions.mcpServers, server, "server").url, context);
}
const noSessions = () => /* @__PURE__ */ new Map();
async function sessionOf(name, context) {
	const { McpSession } = await Promise.resolve().then(() => require("./session.js"));
	const sessions = context.shared(noSessions, (all) => Promise.all([...all.values()].map((one) => one.close())));
	const server = require_faults.declared(context.plan.definitions.mcpServers, name, "server");
	const session = sessions.get(name) ?? new McpSession(name, server, context);
	sessions.set(name, session);
	return session;
}
async function toolResultOf(result, tool, { label: server, secrets }) {
	const output = result.structuredContent ?? result.content;
	const failure = (problem) => new require_failure.TaskError("provider", `the tool "${tool.name}" of ${server} ${problem}`, {
		outcome: "applied",
		output
	});
	if (result.isError) {
		const texts = result.content.flatMap((block) => block.type === "text" ? [block.text] : []);
		throw failure(`failed: ${require_faults.quote(texts.join("\n"), secrets) || "it gave no reason"}`);
	}
	if (!tool.outputSchema) return output;
	const violations = await require_json_schema.schemaViolations(tool.outputSchema, output).catch((error) => {
		const label = `${server} lists a faulty output schema`;
		throw require_faults.peerFailure({
			label,
			secrets
		}, error, {
			outcome: "applied",
			output
		});
	});
	if (violations.length > 0) throw failure(`broke its own output schema: ${violations.join("; ")}`);
	return output;
}

exports.mcpCall = mcpCall;