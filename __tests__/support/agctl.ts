import { type LaunchOptions, runProgram } from './bundle.js'

/** Runs `agctl`, and insists on what it promises on every path: one line on stdout, which is an envelope. */
export async function agctl(args: string[], options?: LaunchOptions) {
  const finished = await runProgram('agctl', args, options)
  if (!/^\{.*\}\n$/.test(finished.stdout)) {
    throw new Error(`agctl printed no single envelope:\n${finished.stdout}${finished.stderr}`)
  }
  const envelope = JSON.parse(finished.stdout)
  return { ...finished, envelope, result: envelope.result, error: envelope.error }
}
