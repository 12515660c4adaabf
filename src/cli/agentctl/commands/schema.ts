import { registry } from '../../../capabilities/registry.js'
import { configSchema } from '../../../config/shape.js'
import { stringifyJson } from '../../../kernel/json.js'
import { workflowJsonSchema } from '../../../workflow/editor-schema.js'
import type { Handler } from '../command.js'
import { writeUserFile } from '../user-files.js'

export const schema: Handler = async (invocation) => {
  const isConfig = invocation.has('agctl')
  const data = isConfig
    ? { $schema: 'http://json-schema.org/draft-07/schema#', title: 'agctl.yaml', ...configSchema }
    : workflowJsonSchema(registry)
  const path = invocation.text('write')
  if (path === undefined) return { kind: isConfig ? 'ConfigSchema' : 'WorkflowSchema', data }
  await writeUserFile(path, stringifyJson(data, 2))
  return { kind: 'SchemaWrite', data: { path, written: true }, text: `Wrote ${path}` }
}
