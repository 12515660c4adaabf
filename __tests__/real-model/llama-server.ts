import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { repositoryRoot } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'

/** llama.cpp's server, behind a relay that keeps each exchange and changes no body. */
export async function startLlamaServer() {
  const at = (path) => join(repositoryRoot, path)
  const child = spawn(
    at('.tools/llama/bin/llama-server'),
    [
      ...['--model', at('.tools/smollm2/model.gguf'), '--host', '127.0.0.1', '--port', '0'],
      ...['--chat-template-file', at('__tests__/real-model/template.jinja')],
      ...['--threads', '1', '--parallel', '1', '--ctx-size', '8192', '--temp', '0'],
    ],
    { stdio: ['ignore', 'ignore', 'pipe'] },
  )
  const closed = once(child, 'close')
  let log = ''
  const origin = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (text) => {
      log += text
      const listening = /server is listening on (http:\S+)\s/.exec(log)
      if (listening) resolve(listening[1])
    })
    closed.then(() => reject(new Error(`llama-server ended:\n${log}`)), reject)
  })

  const exchanges: { route: string; sent: string; status: number; received: string }[] = []
  const relay = await startHttpServer(async ({ url, method, body }, response) => {
    const answer = await fetch(origin + url, {
      method,
      body,
      headers: { 'content-type': 'application/json' },
    })
    const exchange = { route: url, sent: body, status: answer.status, received: '' }
    exchanges.push(exchange)
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') })
    for await (const chunk of answer.body) {
      exchange.received += Buffer.from(chunk).toString()
      response.write(chunk)
    }
    response.end()
  })
  return { url: relay.url, exchanges, close: () => (child.kill(), Promise.all([closed, relay.close()])) }
}
