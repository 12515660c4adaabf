import type { Effect } from './effect.js';
export type SecretReference = {
    env: string;
} | {
    file: string;
} | {
    process: {
        command: string;
        args: string[];
        timeoutSeconds: number;
        outputLimitBytes: number;
    };
};
/** What is shown and compared in place of a reference's value, such as `${SLACK_WEBHOOK}`. */
export declare function standInFor(reference: SecretReference): string;
export interface NetworkPolicy {
    allowedSchemes: ('http' | 'https')[];
    allowedPorts: number[];
    allowPrivate: boolean;
    allowProxy: boolean;
    customCa?: SecretReference;
    connectTimeoutSeconds: number;
    maxResponseBytes: number;
}
export type ApprovalMode = 'never' | 'mutations' | 'high_risk' | 'always';
/** `spec.policy`, with every default filled in. */
export interface Policy {
    workspaceRoot: string;
    writableRoots: string[];
    environmentAllowlist: string[];
    networkAllowlist: string[];
    ephemeralHosts: string[];
    processAllowlist: string[];
    secretFileRoots: string[];
    secretProcessAllowlist: string[];
    providers: string[];
    toolsAllow: string[];
    toolsDeny: string[];
    approval: ApprovalMode;
    nonInteractive: 'pause' | 'deny_approval' | 'fail';
    network: NetworkPolicy;
}
/** Why the tool lists refuse `policyName`, if they do. */
export declare function denialOf(policy: Policy, policyName: string | undefined): string | undefined;
export declare function needsApproval(mode: ApprovalMode, effect: Pick<Effect, 'effectClass' | 'risk' | 'scope' | 'approval'>): boolean;
