import type { CapabilityDescriptor } from '../kernel/capability.js'
import { agentDescriptor } from './agent/descriptors.js'
import { builtinDescriptors } from './builtins/descriptors.js'
import { databaseDescriptors } from './database/descriptors.js'
import { httpDescriptors } from './http/descriptors.js'
import { kafkaDescriptors } from './kafka/descriptors.js'
import { memoryDescriptors } from './memory/descriptors.js'
import { peerDescriptors } from './peers/descriptors.js'
import { processDescriptors } from './process/descriptors.js'

export const descriptors: CapabilityDescriptor[] = [
  ...builtinDescriptors,
  ...memoryDescriptors,
  ...processDescriptors,
  agentDescriptor,
  ...httpDescriptors,
  ...kafkaDescriptors,
  ...databaseDescriptors,
  ...peerDescriptors,
]
