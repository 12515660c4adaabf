/** For a command, which lives for one call. Flags hold for the whole process, so the library leaves them to its host. */
export function setV8Flags(flags: readonly string[], { usesNetwork = false } = {}): void {
  // Any change of flags voids the code cache of Node's own modules, so the large ones load first.
  for (const name of usesNetwork ? ['node:net', 'node:http', 'node:http2'] : [])
    process.getBuiltinModule(name)
  for (const flag of flags) process.getBuiltinModule('node:v8').setFlagsFromString(flag)
}
