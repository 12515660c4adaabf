import { createReadStream } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { AgentctlError, messageOf } from '../../kernel/errors.js'
import { type Json, parseJson } from '../../kernel/json.js'
import { assertSize, decodeText, unreadableMessage } from '../../text/files.js'
import { withinDepth } from '../../workflow/inputs.js'

const JSON_MEBIBYTES = 64

/** It may be a pipe such as `/dev/stdin`, whose size shows only as it is read. */
export async function readUserFile(path: string, maxMebibytes = Infinity): Promise<string> {
  try {
    const chunks: Buffer[] = []
    let size = 0
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      assertSize({ size: (size += chunk.length) }, maxMebibytes)
      chunks.push(chunk)
    }
    return decodeText(Buffer.concat(chunks))
  } catch (cause) {
    throw new AgentctlError('usage', unreadableMessage(path, cause), { cause })
  }
}

export async function readJsonFile(path: string): Promise<Json> {
  const text = await readUserFile(path, JSON_MEBIBYTES)
  let value
  try {
    value = parseJson(text)
  } catch (cause) {
    // The parser's own message quotes the text, which may hold a secret.
    throw new AgentctlError('usage', `${path} is not valid JSON`, { cause })
  }
  return withinDepth(value, path)
}

export async function writeUserFile(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text.endsWith('\n') ? text : `${text}\n`)
  } catch (cause) {
    throw new AgentctlError('storage', `cannot write ${path}: ${messageOf(cause)}`, { cause })
  }
}
