import { AgentctlError } from '../kernel/errors.js'
import { isJsonObject, type JsonObject } from '../kernel/json.js'
import { configError } from '../kernel/operation-error.js'
import type { KeyPath } from '../kernel/source.js'
import { parseYaml, type YamlDocument } from '../yaml/document.js'
import { readTextFile } from './text-file.js'

/** One source of settings: the config file, an overlay, or an `AGCTL_*` variable. */
export interface Layer {
  name: string
  value: JsonObject
  /** Such as `agctl.yaml:12:5`. The line's text is never shown, because it may hold a password. */
  placeOf(path: KeyPath): string
}

export function readLayer(file: string): Layer {
  const { value, locate } = parseFile(file)
  if (value !== null && !isJsonObject(value)) {
    throw configError(`${file} must be a map with keys such as "version" and "services"`, {
      detail: { path: file },
    })
  }
  return {
    name: file,
    value: value ?? {},
    placeOf: (path) => `${file}:${locate(path).line}:${locate(path).column}`,
  }
}

function parseFile(file: string): YamlDocument {
  try {
    return parseYaml(readTextFile(file), file)
  } catch (cause) {
    if (!(cause instanceof AgentctlError)) throw cause
    const [{ span, message, help } = { message: cause.message }] = cause.diagnostics
    throw configError(span ? `${file}:${span.line}:${span.column}: not valid YAML: ${message}` : message, {
      detail: { path: file, line: span?.line ?? null },
      hint: help,
      cause,
    })
  }
}
