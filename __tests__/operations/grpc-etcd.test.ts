// Against a server and beside a client that share no code with ours.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, expect, test } from '@jest/globals'
import { ciJob } from '../re-runs/job.js'
import { agctl } from '../support/agctl.js'
import { folderWith, repositoryRoot, runProgram } from '../support/bundle.js'
import { freePort } from '../support/postgres.js'

const tool = (name: string) => join(repositoryRoot, '.tools/grpc/bin', name)
const protos = join(repositoryRoot, '__tests__/support/grpc')
const proto = join(protos, 'etcd.proto')
const address = `127.0.0.1:${await freePort()}`
const urls = {
  'listen-client': address,
  'advertise-client': address,
  'listen-peer': `127.0.0.1:${await freePort()}`,
}
const cwd = folderWith()
const etcd = spawn(
  tool('etcd'),
  Object.entries(urls).map(([name, value]) => `--${name}-urls=http://${value}`),
  { cwd, stdio: 'ignore' },
)
const exited = once(etcd, 'exit')
afterAll(() => etcd.kill('SIGKILL') && exited)

const words = (service: string, method: string) => [
  ...['grpc', 'call', '--address', address, '--proto', proto],
  ...['--service', `etcdserverpb.${service}`, '--method', method],
]
const key = btoa('order')

async function rangeByGrpcurl() {
  const flags = ['-plaintext', '-emit-defaults', '-import-path', protos, '-proto', 'etcd.proto']
  const call = ['-d', JSON.stringify({ key }), address, 'etcdserverpb.KV/Range']
  const { stdout } = await promisify(execFile)(tool('grpcurl'), [...flags, ...call])
  // It prints names in camelCase.
  return JSON.parse(stdout.replaceAll('Id":', '_id":'))
}

test('a health check waits for etcd', async () => {
  const { result } = await agctl(['grpc', 'healthcheck', '--address', address, '--within', '30'], { cwd })
  expect(result.all_serving).toBe(true)
})

test('a re-run leaves a key at its first version, and we read it as grpcurl does', async () => {
  const message = { key, value: btoa('paid') }
  const put = { address, proto, service: 'etcdserverpb.KV', method: 'Put', message }
  const tasks = [
    { id: 'put', uses: 'grpc.call', with: put },
    { id: 'fail', needs: ['put'], run: [process.execPath, '-e', 'process.exit(1)'] },
  ]
  const policy = { networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true }, approval: 'never' }
  const job = ciJob(tasks, { policy })
  await job.attempt()
  await job.attempt()
  const theirs = await rangeByGrpcurl()
  expect(theirs.kvs).toEqual([{ ...message, version: '1' }])
  const { result } = await agctl([...words('KV', 'Range'), '--message', JSON.stringify({ key })], { cwd })
  expect(result.message).toEqual(theirs)
})

test("a watch gives the key's history", async () => {
  const stdin = JSON.stringify({ create_request: { key, start_revision: 1 } })
  const flags = [
    '--max-messages',
    '2',
    '--timeout',
    '20',
    '--match',
    `any(.events[]; .kv.value == "${btoa('paid')}")`,
  ]
  const { exitCode, stdout } = await runProgram('agctl', [...words('Watch', 'Watch'), ...flags], {
    cwd,
    stdin,
  })
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('"messages":2,"matched":1')])
})
