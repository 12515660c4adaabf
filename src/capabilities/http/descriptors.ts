import type { CapabilityDescriptor } from '../../kernel/capability.js'

export const httpDescriptors: CapabilityDescriptor[] = []
