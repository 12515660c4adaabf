import type { Usage } from '../../kernel/budget.js'
import type { Execution } from '../../kernel/capability.js'

/** How a text becomes a vector. Without `vector`, it is `local_hash`. */
export interface Embedding {
  provider: string
  dimensions: number
  vector?: Float32Array
}

/** The embedding of one text, before it is made. */
export interface Embedder {
  reserve?: Usage
  embed(execution: Execution): Embedding | Promise<Embedding>
}
