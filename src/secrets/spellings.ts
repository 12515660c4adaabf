/** The ways in which services and programs commonly echo a value. */
export function spellingsOf(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1)
  const bytes = Buffer.from(secret)
  const inForm = new URLSearchParams({ v: secret }).toString().slice(2)
  // Base64 depends on where the secret starts within a group of three bytes.
  const inBase64 = [0, 1, 2]
    .map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'))
    .filter((text) => text.length >= 8)
  return [
    ...new Set([
      secret,
      inJson,
      JSON.stringify(inJson).slice(1, -1),
      inJson.replaceAll('/', '\\/'),
      encodeURIComponent(bytes.toString()),
      inForm,
      bytes.toString('base64'),
      Buffer.from(`${secret}\n`).toString('base64'),
      ...inBase64,
      ...inBase64.map((text) => text.replaceAll('+', '-').replaceAll('/', '_')),
    ]),
  ]
}
