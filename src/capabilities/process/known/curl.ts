/** The short options that take a value, which may follow at once: `-sSTfile`. */
const shortOption = /^-[^-AbcCdDeEFHKmoPQrtTuUwxXyYz]*([AbcCdDeEFHKmoPQrtTuUwxXyYz])(.*)$/s

/** The files that curl's arguments send, or `undefined` if the arguments do not tell. */
export function curlFiles(args: string[]): string[] | undefined {
  const files: string[] = []
  for (const [i, word] of args.entries()) {
    const [, option, attached] = shortOption.exec(word) ?? /^--([\w-]+)(?:=(.*))?$/s.exec(word) ?? []
    if (option === undefined) continue
    const value = attached || (args[i + 1] ?? '')
    if (/^(?:K|config|variable|expand-.*)$/.test(option)) return undefined
    // curl expands `{a,b}` as a glob does, and counts through `[1-10]`.
    if (/^(?:T|upload-file)$/.test(option)) files.push(value, value.replace(/\[[^\]]*\]/g, '*'))
    else if (/^(?:F|form)$/.test(option)) files.push(...formFiles(value))
    else if (/^(?:data-urlencode|url-query)$/.test(option))
      files.push(...(/^[^=@]*@(.+)/s.exec(value)?.slice(1) ?? []))
    else if (/^(?:b|cookie)$/.test(option)) files.push(value)
    else if (option !== 'data-raw' && value.startsWith('@')) files.push(value.slice(1))
  }
  return files
}

/** `name=@a.zip;type=application/zip`, `name=<notes.md`, `name=@"a,b.zip"` and `name=@a.zip,b.zip`. */
function formFiles(field: string): string[] {
  const list = /^[^=]*=[@<](.+)/s.exec(field)?.[1] ?? ''
  return [...list.matchAll(/(?:^|,)(?:"([^"]*)"|([^,;]+))/g)].map(
    ([, quoted, plain]) => quoted ?? plain ?? '',
  )
}
