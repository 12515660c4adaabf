// Stands in for `src/store/snapshot.ts`, since making a SQLite file for each checkpoint is slow.
import { piecesOf, type Snapshot, unpackPart } from '../../../src/store/snapshot-part.js'

export const packSnapshot = async (snapshot: Snapshot) => Buffer.concat(piecesOf({ ...snapshot, after: 0 }))
export const unpackSnapshot = async (bytes: Uint8Array) => unpackPart(bytes)
