// What the probe of a known command is given, and what it gives back.
import type { Environment } from '../../../kernel/capability.js'
import { isJsonObject, type Json, type JsonObject, parseJson } from '../../../kernel/json.js'

export interface Reply {
  exitCode: number
  stdout: string
  stderr: string
}

export interface Lookout {
  /** Those of the command. */
  cwd: string
  env: Environment
  /** An empty folder, which is removed after the look. */
  scratch: string
  /** The command may have run. Before it has, whatever is there is someone else's, so nothing is compared. */
  inDoubt: boolean
  /** Runs the command's own program, as the task starts it, with these arguments. */
  askTool(args: string[]): Promise<Reply>
  run(words: string[], more?: { cwd?: string; env?: Environment; stdin?: string }): Promise<Reply>
}

/** One package, file or release. A `flaw` says why it cannot be taken for the command's finished work. */
export interface Item {
  name: string
  isThere: boolean
  flaw?: string
  /** Of a release that is there: the assets that are not. */
  lacks?: string[]
}

export interface Inventory {
  items: Item[]
  /** What the command prints when it succeeds, if that is known. */
  stdout?: string
}

/** It throws where it cannot be sure. The message is recorded, so it holds no address and no tool's output. */
export type Look = (lookout: Lookout) => Promise<Inventory>

/** Its message quotes nothing of the command, so it may be recorded for a one-line script too. */
export class Unsure extends Error {}

export function jsonIn(text: string): Json | undefined {
  try {
    return parseJson(text)
  } catch {
    return undefined
  }
}

export const mapIn = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {})

export const textIn = (value: Json | undefined): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined
