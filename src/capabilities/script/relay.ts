import type { Execution } from '../../kernel/capability.js'
import type { Secrets } from '../../kernel/secrets.js'
import { type Launch, runChild, type StreamName } from '../process/child.js'
import { EFFECT_VARIABLE, noteProcess } from '../process/survivor.js'
import { Transcript } from '../process/transcript.js'
import type { Script } from './script.js'

const LONGEST_LINE_BYTES = 1024 * 1024

interface Listener {
  secrets: Secrets
  print?: Script['print']
  sought?: string
}

/** Runs a process, and hands on its output as it is. It goes in whole lines, so that no line of ours falls inside one. */
export async function relay(launch: Launch, { secrets, print, sought }: Listener, execution: Execution) {
  const { effectId, signal } = execution
  const open = () => ({
    transcript: new Transcript({ secrets, keepBytes: 0, sought }),
    rest: Buffer.alloc(0),
  })
  const streams = { stdout: open(), stderr: open() }
  let backlog: Promise<unknown> | undefined
  const pass = (bytes: Buffer, name: StreamName) => {
    if (bytes.length === 0) return
    // It learns what `add-mask` names.
    streams[name].transcript.write(bytes)
    const wait = print?.(bytes, name)
    backlog ??= wait?.finally(() => (backlog = undefined))
  }
  const onOutput = (chunk: Buffer, name: StreamName) => {
    const bytes = Buffer.concat([streams[name].rest, chunk])
    const end =
      bytes.length > LONGEST_LINE_BYTES
        ? bytes.length
        : Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1
    streams[name].rest = bytes.subarray(end)
    pass(bytes.subarray(0, end), name)
  }
  const exitCode = await runChild(
    { ...launch, env: { ...launch.env, [EFFECT_VARIABLE]: effectId } },
    { signal, onStart: (pid) => noteProcess(effectId, pid), onOutput, backlog: () => backlog },
  )
  // Only now: the last line of a process that was stopped may be half a secret.
  for (const name of ['stdout', 'stderr'] as const) {
    pass(streams[name].rest, name)
    streams[name].transcript.end()
  }
  return { exitCode, transcripts: [streams.stdout.transcript, streams.stderr.transcript] }
}
