import type { CapabilityDescriptor } from '../kernel/capability.js'
import { agentDescriptor } from './agent/descriptors.js'
import { annotateDescriptor } from './annotate/descriptors.js'
import { builtinDescriptors } from './builtins/descriptors.js'
import { memoryDescriptors } from './memory/descriptors.js'
import { operationDescriptors } from './operation-descriptors.js'
import { peerDescriptors } from './peers/descriptors.js'
import { processDescriptors } from './process/descriptors.js'
import { repoDescriptors } from './repo/descriptors.js'

export const descriptors: CapabilityDescriptor[] = [
  ...builtinDescriptors,
  ...memoryDescriptors,
  ...processDescriptors,
  agentDescriptor,
  annotateDescriptor,
  ...operationDescriptors,
  ...peerDescriptors,
  ...repoDescriptors,
]
