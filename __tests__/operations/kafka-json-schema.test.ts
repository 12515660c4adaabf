import { expect, test } from '@jest/globals'
import { parseJson } from '../../src/kernel/json.js'
import { checkAgainst } from '../../src/operations/kafka/registry/json-validation.js'

test("a registry's JSON Schema compares every digit, also in a schema that it refers to", () => {
  const schema = {
    type: 'JSON',
    text: '{"properties":{"id":{"$ref":"id.json"},"cost":{"multipleOf":0.01},"top":{"maximum":9007199254740992}}}',
    references: new Map([['id.json', '{"enum":[9007199254740993]}']]),
  }
  const checking = (message: string) => () => checkAgainst(schema, parseJson(message))
  expect(checking('{"id":9007199254740993,"cost":19.99}')).not.toThrow()
  expect(checking('{"id":9007199254740992}')).toThrow('9007199254740993')
  expect(checking('{"top":9007199254740993}')).toThrow('at most 9007199254740992')
})
