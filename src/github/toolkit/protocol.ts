/** The argument that makes the Action's program serve toolkit calls. */
export const SERVE_ARGUMENT = '--serve-toolkit'

/** Starts the line that ends a call. The lines before it are what the toolkit printed. */
export const REPLY_PREFIX = 'agentctl-reply '

/** The one file in a cache entry. What is to be saved is handed over under this name too. */
export const ENTRY_FILE = 'agentctl-checkpoint'

export type ToolkitRequest =
  | { call: 'reserve'; key: string }
  | { call: 'save'; key: string; uploadUrl?: string }
  | { call: 'lookUp'; key: string }
  | { call: 'restore'; key: string; file: string }
  | { call: 'upload'; name: string; files: string[] }

export interface ToolkitReply {
  /** The number that was sent with the request. */
  id: number
  /** The key that was saved or found, the address for a reserved one, or the artifact's name. */
  result?: string
  error?: string
}
