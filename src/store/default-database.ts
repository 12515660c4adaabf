/** Relative to the working directory. */
export const defaultDatabase = '.agentctl/runtime.db'
