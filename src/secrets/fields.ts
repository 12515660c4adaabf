import { isJsonNumber, isJsonObject, type Json, type JsonObject, mapValues } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import type { Template } from '../kernel/template.js'
import { isCredentialName } from './names.js'

/** What to put in place of a credential, or `undefined` to leave it. */
export type Replace = (credential: string, name: string) => string | undefined

/** Visits each text and number that stands under a credential's name, at any depth. */
export function replaceCredentials(fields: JsonObject, replace: Replace): JsonObject {
  return mapValues(fields, (value, name) => inValue(name, value, replace))
}

/** `replaceCredentials` for what is written out in variables. */
export function replaceInVariables(vars: Record<string, Template>, replace: Replace) {
  return mapValues(vars, (template, name) => inTemplate(name, template, replace))
}

export function replaceInTask(task: PlanTask, replace: Replace): PlanTask {
  const { vars, expansion } = task
  return {
    ...task,
    vars: replaceInVariables(vars, replace),
    expansion: expansion && { ...expansion, bindings: replaceCredentials(expansion.bindings, replace) },
  }
}

function replaceLeaves(value: Json, replace: (text: string) => string | undefined): Json {
  if (typeof value === 'string' || isJsonNumber(value)) return replace(String(value)) ?? value
  if (Array.isArray(value)) return value.map((item) => replaceLeaves(item, replace))
  return isJsonObject(value) ? mapValues(value, (item) => replaceLeaves(item, replace)) : value
}

function inValue(name: string, value: Json, replace: Replace): Json {
  if (isJsonObject(value)) return replaceCredentials(value, replace)
  if (isCredentialName(name)) return replaceLeaves(value, (text) => replace(text, name))
  return Array.isArray(value) ? value.map((item) => inValue(name, item, replace)) : value
}

function inTemplate(name: string, template: Template, replace: Replace): Template {
  if ('literal' in template) return { literal: inValue(name, template.literal, replace) }
  if ('list' in template) return { list: template.list.map((item) => inTemplate(name, item, replace)) }
  return 'map' in template ? { map: replaceInVariables(template.map, replace) } : template
}
