import { readLayer } from '../../config/layer.js'
import { findConfig } from '../../config/locate.js'
import type { RunContext, TaskContext } from '../../kernel/capability.js'
import type { ServiceDemand } from '../../kernel/services.js'
import { configOf, configSearchOf } from '../run-config.js'

/** Serves the HTTP mocks of the file's config, if it has any. */
export async function startMocks(context: TaskContext, { needsAllWell }: ServiceDemand): Promise<void> {
  if (!context.shared(declaresMocks)) return
  const config = await configOf(context)
  const http = config.mocks?.http
  if (!http || Object.keys(http.stubs).length === 0) return
  const { serveMocks } = await import('../../operations/mocks/served.js')
  const { fault } = await serveMocks(http, config, context)
  if (fault && needsAllWell) throw fault
}

/** A config without them is not loaded for this, so its variables need not be set. */
function declaresMocks(context: RunContext): boolean {
  const file = findConfig(configSearchOf(context))
  return file !== undefined && 'mocks' in readLayer(file).value
}
