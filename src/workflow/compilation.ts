import type { Registry } from '../kernel/capability.js'
import type { JsonObject } from '../kernel/json.js'
import type { Plan } from '../kernel/plan.js'
import type { JsonSchema } from '../kernel/schema.js'
import type { Secrets } from '../kernel/secrets.js'
import type { Origin } from '../kernel/source.js'
import type { LanguageName } from '../matching/expect/selectors.js'
import type { Source } from './catalog.js'
import type { CompilerInput } from './compiler-input.js'
import type { WorkflowEnvironment } from './environment.js'
import type { PackFetcher } from './packs/source.js'
import type { SideFiles } from './side-files.js'
import type { Inheritance } from './suite/inheritance.js'

export interface LoadOptions {
  kinds: Registry
  workingDirectory: string
  /** Of a workflow that is in no file. */
  text?: string
  /** `--workspace`. Default: the workflow file's folder. */
  workspace?: string
  varsFiles?: readonly string[]
  vars?: JsonObject
  /** For packs. */
  offline?: boolean
  locked?: boolean
  fetchPack?: PackFetcher
  /** Of a file below a `setup.yaml`. */
  inheritance?: Inheritance
  /** The secrets to keep out of the digests, besides those that a variable's name or shape gives away. */
  secretsOf?: (plan: Plan) => Secrets
}

/** What every part of the compiler works with. */
export interface Compilation extends CompilerInput {
  kinds: Registry
  source: Source
  files: SideFiles
  /** Absent for sub-workflows that nothing uses, since they read no variable. */
  environment?: WorkflowEnvironment
  /** The JSON Schemas that the workflow holds. They are checked last, since that loads a validator. */
  userSchemas: Map<JsonSchema, Origin>
  /** The selectors of `xpath` and `css`. They too are checked last. */
  selectors: { language: LanguageName; text: string; origin: Origin }[]
}
