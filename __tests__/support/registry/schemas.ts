// The schemas of confluent.py's samples.
import type { Registry } from './apicurio.js'

const logical = (type: string, logicalType: string, more = {}) => ({ type, logicalType, ...more })
const record = (name: string, fields: Record<string, unknown>) => ({
  type: 'record',
  name,
  fields: Object.entries(fields).map(([field, type]) => ({ name: field, type })),
})

const money = record('common.Money', { amount: logical('bytes', 'decimal', { precision: 30, scale: 2 }) })
const order = record('shop.Order', {
  id: 'string',
  longs: { type: 'array', items: 'long' },
  total: 'common.Money',
  rate: logical('fixed', 'decimal', { name: 'Rate', size: 4, precision: 8, scale: 4 }),
  status: { type: 'enum', name: 'Status', symbols: ['NEW', 'PAID'] },
  at: logical('long', 'timestamp-micros'),
  born: logical('long', 'timestamp-millis'),
  day: logical('int', 'date'),
  time: logical('int', 'time-millis'),
  raw: 'bytes',
  weight: 'float',
  tags: { type: 'map', values: ['null', 'boolean', 'double'] },
  payment: [record('Card', { last4: 'string' }), record('Cash', { change: 'int' })],
})
order.fields.push(Object.assign({ name: 'next', type: ['null', 'Order'] }, { default: null }))

export const protoFiles = {
  'money.proto': 'syntax = "proto3";\npackage common;\nmessage Money { int64 cents = 1; }\n',
  'order.proto': `syntax = "proto3";
package shop;
import "money.proto";
import "google/protobuf/timestamp.proto";
message Line { string sku = 1; }
message Order {
  string order_id = 1;
  common.Money total = 2;
  repeated Line lines = 3;
  google.protobuf.Timestamp at = 4;
  bool paid = 5;
  message Note { string text = 1; }
}
`,
}

const address = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] }
const customer = {
  type: 'object',
  properties: { id: { type: 'integer' }, address: { $ref: 'address.json' } },
  additionalProperties: false,
}

/** For the topics `PREFIX-avro`, `PREFIX-protobuf` and `PREFIX-json_schema`. */
export async function registerSamples({ register }: Registry, prefix: string): Promise<void> {
  const referenceTo = (name: string) => [{ name, subject: name, version: 1 }]
  await register('common.Money', { schema: money })
  await register(`${prefix}-avro-value`, { schema: order, references: referenceTo('common.Money') })
  await register(`${prefix}-avro-key`, { schema: record('shop.Key', { shop: 'int' }) })
  await register('money.proto', { schemaType: 'PROTOBUF', schema: protoFiles['money.proto'] })
  await register(`${prefix}-protobuf-value`, {
    schemaType: 'PROTOBUF',
    schema: protoFiles['order.proto'],
    references: referenceTo('money.proto'),
  })
  await register(`${prefix}-protobuf-key`, { schemaType: 'PROTOBUF', schema: protoFiles['money.proto'] })
  await register('address.json', { schemaType: 'JSON', schema: address })
  await register(`${prefix}-json_schema-value`, {
    schemaType: 'JSON',
    schema: customer,
    references: referenceTo('address.json'),
  })
  await register(`${prefix}-json_schema-key`, {
    schemaType: 'JSON',
    schema: { $schema: 'http://json-schema.org/draft-07/schema#', type: 'string' },
  })
}
