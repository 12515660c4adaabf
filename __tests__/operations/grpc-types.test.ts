// The descriptor set is grpcurl's, so its writer shares no code with our reader.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http2'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith, repositoryRoot } from '../support/bundle.js'

let calls = 0
const mirror = createServer().on('stream', (stream) => {
  calls++
  stream.respond({ 'content-type': 'application/grpc' }, { waitForTrailers: true })
  stream.on('wantTrailers', () => stream.sendTrailers({ 'grpc-status': 0 })).on('error', () => undefined)
  stream.pipe(stream)
})
await once(mirror.listen(0, '127.0.0.1'), 'listening')
afterAll(() => void mirror.close())

const targets = {
  mirror: { address: `127.0.0.1:${(mirror.address() as AddressInfo).port}`, reflection: 'off' },
}
const cwd = folderWith({
  'agctl.yaml': JSON.stringify({
    version: '3',
    grpc: { targets, descriptors: [{ descriptor_set: 'all.pb' }] },
  }),
  'mirror.proto': `syntax = "proto3";
    import "google/protobuf/any.proto";
    import "google/protobuf/struct.proto";
    import "google/protobuf/wrappers.proto";
    service Mirror { rpc Get(Item) returns (Item) { option idempotency_level = NO_SIDE_EFFECTS; } }
    message Item {
      map<sint64, uint64> totals = 1;
      optional int32 given = 2;
      optional int32 left_out = 3;
      bytes seal = 4;
      google.protobuf.Any packed = 5;
      google.protobuf.Struct notes = 6;
      google.protobuf.ListValue list = 7;
      google.protobuf.Int64Value wrapped = 8;
    }`,
})
const grpcurl = join(repositoryRoot, '.tools/grpc/bin/grpcurl')
execFileSync(grpcurl, ['-proto', 'mirror.proto', '-protoset-out', 'all.pb', 'describe', 'Mirror'], { cwd })

const long = '9007199254740993'
const packed = (type: string, value: string) => `{"@type":"types/google.protobuf.${type}","value":${value}}`

describe.each([
  ['a descriptor set', []],
  ['a .proto file', ['--proto', 'mirror.proto']],
])('with %s', (_, flags) => {
  const words = ['grpc', 'call', '--target', 'mirror', '--service', 'Mirror', '--method', 'Get', ...flags]
  // Only a method that is marked free of side effects may have --within.
  const get = (message: string) => agctl([...words, '--within', '1', '--message', message], { cwd })

  test('maps, presence and wrapped values come back as they went', async () => {
    const { result } = await get(
      `{"totals":{"-${long}":${long}},"given":0,"seal":"-_8","packed":${packed('Int64Value', long)},"notes":{"a_b":[1.50,null]},"wrapped":${long}}`,
    )
    expect(result.message).toEqual({
      totals: { [`-${long}`]: long },
      given: 0,
      seal: '+/8=',
      packed: { '@type': 'types/google.protobuf.Int64Value', value: long },
      notes: { a_b: [1.5, null] },
      wrapped: long,
    })
  })

  test.each([
    [`{"notes":{"ids":[${long}]}}`, 'would round'],
    [`{"list":[${long}]}`, 'would round'],
    [`{"packed":${packed('Struct', `{"id":${long}}`)}}`, 'would round'],
    ['{"seal":"plain text"}', 'Item.seal: expected Base64'],
  ])('%s is not sent', async (message, said) => {
    const before = calls
    expect((await get(message)).error.message).toContain(said)
    expect(calls).toBe(before)
  })
})
