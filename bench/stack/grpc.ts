import { readFileSync } from 'node:fs'
import { folderWith } from '../../__tests__/support/bundle.js'
import { startShop } from '../../__tests__/support/grpc/shop.cjs'
import { timeCommand } from '../commands.js'
import type { Bench } from '../measure.js'

export async function suite(bench: Bench): Promise<void> {
  const shop = await startShop()
  try {
    const { address, protoFile } = shop
    const targets = { reflected: { address, reflection: 'on' }, described: { address, reflection: 'off' } }
    const grpc = { targets, descriptors: [{ proto: 'shop.proto' }] }
    // The Python agctl does not find the well-known types.
    const proto = readFileSync(protoFile, 'utf8').replace(/.*google.protobuf.*/g, '')
    const cwd = folderWith({ 'shop.proto': proto, 'agctl.yaml': JSON.stringify({ version: '3', grpc }) })
    const get = ['--service', 'shop.v1.Orders', '--method', 'Get', '--message', '{"order_id":"o-1"}']
    const callTo = (target: string) => ({
      args: ['grpc', 'call', '--target', target, ...get],
      cwd,
      holds: ({ message }) => message.order_id === 'o-1',
    })
    await timeCommand(bench, '`grpc call` by reflection', callTo('reflected'))
    await timeCommand(bench, '`grpc call` from a `.proto` file', callTo('described'))
    await timeCommand(bench, '`grpc healthcheck`', {
      args: ['grpc', 'healthcheck', '--target', 'reflected'],
      cwd,
      holds: ({ all_serving }) => all_serving,
    })
  } finally {
    shop.close()
  }
}
