/** The argument that makes the Action's program serve toolkit calls. */
export const SERVE_ARGUMENT = '--serve-toolkit'

/** Starts the line that ends a call. The lines before it are what the toolkit printed. */
export const REPLY_PREFIX = 'agentctl-reply '

/** The one file in a cache entry. The two processes hand its content over under this name too. */
export const ENTRY_FILE = 'agentctl-checkpoint'

export type ToolkitRequest =
  | { call: 'save'; key: string }
  | { call: 'restore'; key: string; lookupOnly: boolean }
  | { call: 'upload'; name: string; files: string[] }

export interface ToolkitReply {
  /** The key that was saved or found, or the artifact's name. */
  result?: string
  error?: string
}
