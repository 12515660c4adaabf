// A service for the tests to start. It notes its processes in `pids` and its requests in `requests`.
import { spawn } from 'node:child_process'
import { appendFileSync, existsSync } from 'node:fs'
import { createServer } from 'node:http'

const { PORT, MODE, API_TOKEN } = process.env
appendFileSync('pids', `${process.pid}\n`)
console.log('starting up')
if (MODE === 'broken' || (MODE === 'built' && !existsSync('built'))) {
  console.error('Error: cannot find module "left-pad"')
  process.exit(3)
}
if (MODE === 'stubborn') {
  process.on('SIGTERM', () => undefined)
  // A worker that leaves the service's session, and whose parent is gone at once.
  const worker = `require('fs').appendFileSync('pids', require('child_process').spawn('sleep', ['300'], { detached: true, stdio: 'ignore' }).pid + '\\n'); process.exit()`
  await new Promise((resolve) =>
    spawn(process.execPath, ['-e', worker], { stdio: 'ignore' }).on('exit', resolve),
  )
}

const items = []
let looks = 0
const routes = {
  '/health': () => [++looks > 2 ? 200 : 503],
  '/items': ({ method }) => (method === 'POST' ? [201, { id: items.push('item') }] : [200, items]),
  '/echo': ({ headers }) => [200, { headers, env: process.env, cwd: process.cwd() }],
  '/fail': () => {
    console.error(`TypeError: no price, with ${API_TOKEN}`)
    return [500]
  },
  '/flood': () => {
    for (let i = 0; i < 100_000; i++) console.log(`line ${i} ${'x'.repeat(60)}`)
    return new Promise((resolve) => process.stdout.write('the last line\n', () => resolve([500])))
  },
  '/unended': () => new Promise((resolve) => process.stderr.write('ERROR no end', () => resolve([200]))),
  '/long': () => {
    const line = JSON.stringify({ message: 'word '.repeat(80_000), level: 'error' })
    return new Promise((resolve) => process.stdout.write(`INFO next\n${line}\n`, () => resolve([200])))
  },
  '/crash': () => {
    console.error('out of luck')
    process.exit(7)
  },
  '/hang': () => new Promise(() => undefined),
}
createServer(async (request, response) => {
  if (request.url !== '/health') appendFileSync('requests', `${request.method} ${request.url}\n`)
  console.log(`saw ${request.url}`)
  const [status, body = {}] = await (routes[request.url]?.(request) ?? [404])
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}).listen(Number(PORT), '127.0.0.1')
