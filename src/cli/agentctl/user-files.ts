import { mkdir, readFile, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { AgentctlError, messageOf } from '../../kernel/errors.js'
import { type Json, parseJson } from '../../kernel/json.js'
import { assertSize, decodeText, unreadableMessage } from '../../workflow/text-file.js'

/** Past `maxMebibytes`, it is refused unread. A pipe such as `/dev/stdin` has no size to check. */
export async function readUserFile(path: string, maxMebibytes = Infinity): Promise<string> {
  try {
    assertSize(await stat(path), maxMebibytes)
    return decodeText(await readFile(path))
  } catch (cause) {
    throw new AgentctlError('usage', unreadableMessage(path, cause), { cause })
  }
}

export async function readJsonFile(path: string): Promise<Json> {
  const text = await readUserFile(path)
  try {
    return parseJson(text)
  } catch (cause) {
    // The parser's own message quotes the text, which may hold a secret.
    throw new AgentctlError('usage', `${path} is not valid JSON`, { cause })
  }
}

export async function writeUserFile(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text.endsWith('\n') ? text : `${text}\n`)
  } catch (cause) {
    throw new AgentctlError('storage', `cannot write ${path}: ${messageOf(cause)}`, { cause })
  }
}
