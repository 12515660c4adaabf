// A registry knows these files, so a schema imports them without a reference.

const file = (namespace: string, definitions: string) =>
  `syntax = "proto3"; package ${namespace}; ${definitions}`
const googleType = (name: string, fields: string): [string, string] => [
  `google/type/${name.toLowerCase()}.proto`,
  file('google.type', `message ${name} { ${fields} }`),
]

export const knownImports = new Map([
  // It has only options, which say nothing about a message's bytes.
  ['confluent/meta.proto', file('confluent', '')],
  [
    'confluent/type/decimal.proto',
    file('confluent.type', 'message Decimal { bytes value = 1; uint32 precision = 2; int32 scale = 3; }'),
  ],
  googleType('Date', 'int32 year = 1; int32 month = 2; int32 day = 3;'),
  googleType('Money', 'string currency_code = 1; int64 units = 2; int32 nanos = 3;'),
  googleType('TimeOfDay', 'int32 hours = 1; int32 minutes = 2; int32 seconds = 3; int32 nanos = 4;'),
])
