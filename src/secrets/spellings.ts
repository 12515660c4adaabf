/** The ways in which services and programs commonly echo a value. */
export function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret)
  const escaped = /[^A-Za-z\d]/.test(secret)
    ? [...inJson(secret), ...inUrls(bytes.toString()), ...inMarkup(secret), ...inShell(secret)]
    : []
  return [...new Set([secret, ...escaped, ...inBase64(bytes)])]
}

/** Also twice over, and as PHP, Go and Python write it. */
function inJson(secret: string): string[] {
  const once = JSON.stringify(secret).slice(1, -1)
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  const inAscii = once.replace(/[^ -~]/g, escape)
  return [
    once,
    JSON.stringify(once).slice(1, -1),
    once.replace(/[<>&]/g, escape),
    inAscii,
    ...[once, inAscii].map((text) => text.replaceAll('/', '\\/')),
  ]
}

function inUrls(secret: string): string[] {
  const component = encodeURIComponent(secret)
  return [
    component,
    component.replaceAll('%2F', '/'),
    component.replace(/%../g, (code) => code.toLowerCase()),
    encodeURI(secret),
    new URLSearchParams({ v: secret }).toString().slice(2),
  ]
}

/** As a page, an XML document and a Markdown text hold it. */
function inMarkup(secret: string): string[] {
  const inXml = secret.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  const inAttribute = inXml.replaceAll('"', '&quot;')
  const inHtml = ['&#39;', '&#x27;', '&apos;'].map((quote) => inAttribute.replaceAll("'", quote))
  return [
    inXml,
    inAttribute,
    ...inHtml,
    ...inHtml.map((text) => text.replaceAll('/', '&#x2F;')),
    secret.replace(/[\\`*_[\]]/g, '\\$&'),
    secret.replace(/[!-/:-@[-`{-~]/g, '\\$&'),
  ]
}

/** As `set -x`, `printf %q` and Python's `repr` show it. */
function inShell(secret: string): string[] {
  return [
    secret.replaceAll("'", String.raw`'\''`),
    secret.replace(/[^\w%+./:=@#~-]/g, '\\$&'),
    secret.replace(/['\\]/g, '\\$&'),
  ]
}

function inBase64(bytes: Buffer): string[] {
  // `echo` adds a line break.
  const whole = [bytes, Buffer.concat([bytes, Buffer.from('\n')])].map((each) => each.toString('base64'))
  // `base64` breaks its lines at 76 characters, and `openssl` at 64.
  const lines = whole.flatMap((text) => [/.{1,76}/g, /.{1,64}/g].flatMap((line) => text.match(line) ?? []))
  // Inside a longer text, it depends on where the secret starts within a group of three bytes.
  const inside = [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'),
  )
  const urlSafe = inside.map((text) => text.replaceAll('+', '-').replaceAll('/', '_'))
  return [...whole, ...[...lines, ...inside, ...urlSafe].filter(({ length }) => length >= 8)]
}
