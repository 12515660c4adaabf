import type { NetworkPolicy, Policy } from '../../src/kernel/policy.js'

export type NetworkSettings = Partial<NetworkPolicy & Pick<Policy, 'networkAllowlist' | 'ephemeralHosts'>>

/** The part of a policy that the connector reads, with its defaults. */
export function policyWith({ networkAllowlist = [], ephemeralHosts = [], ...network }: NetworkSettings = {}) {
  return {
    networkAllowlist,
    ephemeralHosts,
    network: {
      allowedSchemes: ['https', 'http'],
      allowedPorts: [],
      allowPrivate: false,
      allowProxy: false,
      connectTimeoutSeconds: 10,
      maxResponseBytes: 8388608,
      ...network,
    },
  } as Policy
}
