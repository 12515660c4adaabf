import type { Run } from '../kernel/run.js'

export interface Coverage {
  /** The contract. */
  file: string
  operations: number
  uncalled: string[]
}

/** For each contract that a request used. Earlier attempts count, since a re-run skips what has passed. */
export function coverageOf({ contractNotes }: Run): Coverage[] {
  const listed = new Map(
    contractNotes.flatMap(({ file, operations }) => (operations ? [[file, operations]] : [])),
  )
  return [...listed].map(([file, operations]) => {
    const called = new Set(contractNotes.filter((note) => note.file === file).map((note) => note.called))
    return { file, operations: operations.length, uncalled: operations.filter((name) => !called.has(name)) }
  })
}
