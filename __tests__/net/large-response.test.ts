import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'

const megabyte = Buffer.alloc(1e6, 'a')

test.each(['identity', 'gzip'])('a 200 MB response (%s) is refused under a memory cap', async (encoding) => {
  const server = await startHttpServer((_, response) => {
    response.writeHead(200, { 'content-encoding': encoding })
    const body = Readable.from(Array(200).fill(megabyte))
    // The client hangs up in the middle.
    void Promise.allSettled([pipeline([body, ...(encoding === 'gzip' ? [createGzip()] : []), response])])
  })
  const tasks = [{ id: 'get', uses: 'http.request', with: { url: server.url, status: 200 } }]
  const cwd = folderWith({ 'w.yaml': workflowText({ policy: { ephemeralHosts: ['localhost'] }, tasks }) })
  const { exitCode, error } = await agentctl(['run', 'w.yaml'], {
    cwd,
    nodeArguments: ['--max-old-space-size=64'],
  })
  await server.close()
  expect([exitCode, error.message]).toEqual([4, expect.stringContaining('maxResponseBytes')])
})
