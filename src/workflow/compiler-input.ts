import type { Origin } from '../kernel/source.js'
import type { Catalog } from './catalog.js'
import type { Faults } from './faults.js'
import type { SpecSyntax } from './syntax.js'
import type { Variables } from './variables.js'

/** What a workflow declares, and where its faults are collected. */
export interface CompilerInput {
  faults: Faults
  spec: SpecSyntax
  /** Where `spec` is written. */
  origin: Origin
  catalog: Catalog
  variables: Variables
}
