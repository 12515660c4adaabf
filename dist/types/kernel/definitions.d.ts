import type { Call } from './call.js';
import type { EffectClass, Idempotency, Risk } from './effect.js';
import type { JsonObject } from './json.js';
import type { SecretReference } from './policy.js';
import type { JsonSchema } from './schema.js';
/** The named parts of `spec`, with pack items merged in and every default filled. */
export interface Definitions {
    actions: Record<string, ActionDefinition>;
    providers: Record<string, ProviderDefinition>;
    agents: Record<string, AgentDefinition>;
    tools: Record<string, ToolDefinition>;
    mcpServers: Record<string, McpServerDefinition>;
    a2aPeers: Record<string, A2aPeerDefinition>;
    longTermMemory: LongTermMemoryDefinition;
}
export interface ActionDefinition {
    kind: string;
    description?: string;
    command?: string;
    args: string[];
    cwd?: string;
    env: Record<string, SecretReference>;
    /** The plain values of `spec.env` that its process gets. */
    sharedEnv?: string[];
    timeoutSeconds?: number;
    stdoutLimitBytes: number;
    stderrLimitBytes: number;
    combinedOutputLimitBytes: number;
    isolation: 'process' | 'container';
    container?: ContainerDefinition;
    idempotency?: Idempotency;
    protocolVersion?: string;
    inputSchema?: JsonSchema;
    outputSchema?: JsonSchema;
    capabilities: string[];
}
export interface ContainerDefinition {
    image: string;
    runtime: 'auto' | 'docker' | 'podman';
    memoryLimitBytes: number;
    cpuLimitMillis: number;
    pidsLimit: number;
}
export type ProviderKind = 'fake' | 'openai' | 'azure_openai' | 'anthropic' | 'google' | 'openai_chat';
export interface ProviderDefinition {
    kind: ProviderKind;
    endpoint?: string;
    credential?: SecretReference;
    apiVersion?: string;
    headers: Record<string, SecretReference>;
}
/** An agent's call has the input `{ instructions, with }`, so that both are rendered and digested. */
export interface AgentDefinition {
    provider: string;
    model: string;
    description?: string;
    /** Set when the instructions came from a file. */
    instructionsFile?: string;
    /** A tool without a `call` is a key of `definitions.tools`; one with it is an action or an operation. */
    tools: {
        name: string;
        call?: Call;
    }[];
    maxTurns: number;
    maxToolCalls: number;
    maxOutputTokens: number;
    timeoutSeconds: number;
    reasoning?: {
        effort: 'none' | 'low' | 'medium' | 'high' | 'xhigh' | 'max';
        mode?: string;
    };
    structuredOutput?: JsonSchema;
    usageLimit?: {
        maxInputTokens?: number;
        maxOutputTokens?: number;
        maxCostUsd?: number;
    };
    stream: boolean;
    providerOptions: JsonObject;
}
export interface ToolDefinition {
    kind: 'builtin.echo' | 'builtin.workspace.read' | 'builtin.workspace.write';
    description: string;
    inputSchema: JsonSchema;
    outputSchema: JsonSchema;
    capability: string;
    risk: Risk;
    effectClass: EffectClass;
    idempotency: Idempotency;
    timeoutSeconds: number;
    approval: 'policy' | 'never' | 'always';
}
export interface McpServerDefinition {
    url: string;
    headers: Record<string, SecretReference>;
    timeoutSeconds: number;
}
export interface A2aPeerDefinition {
    cardUrl: string;
    headers: Record<string, SecretReference>;
    timeoutSeconds: number;
    maxPolls: number;
    pollIntervalMs: number;
}
export interface LongTermMemoryDefinition {
    namespace: string;
    retentionDays?: number;
    embedding: {
        provider: string;
        model?: string;
        dimensions: number;
    };
}
export interface Pricing {
    version: string;
    /** By `<provider>/<model>`. */
    models: Record<string, ModelRates>;
}
export interface ModelRates {
    inputMicrousdPerMillionTokens: number;
    outputMicrousdPerMillionTokens: number;
    reasoningMicrousdPerMillionTokens?: number;
    cacheReadMicrousdPerMillionTokens?: number;
    cacheWriteMicrousdPerMillionTokens?: number;
}
