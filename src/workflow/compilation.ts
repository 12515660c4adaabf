import type { Registry } from '../kernel/capability.js'
import type { JsonSchema } from '../kernel/schema.js'
import type { Origin } from '../kernel/source.js'
import type { Catalog, Source } from './catalog.js'
import type { WorkflowEnvironment } from './environment.js'
import type { Faults } from './faults.js'
import type { SideFiles } from './side-files.js'
import type { SpecSyntax } from './syntax.js'
import type { Variables } from './variables.js'

/** What every part of the compiler works with. */
export interface Compilation {
  kinds: Registry
  faults: Faults
  spec: SpecSyntax
  /** Where `spec` is written. */
  origin: Origin
  source: Source
  catalog: Catalog
  files: SideFiles
  variables: Variables
  /** Absent for sub-workflows that nothing uses, since they read no variable. */
  environment?: WorkflowEnvironment
  /** The JSON Schemas that the workflow holds. They are checked last, since that loads a validator. */
  userSchemas: Map<JsonSchema, Origin>
}
