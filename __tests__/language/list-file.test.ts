import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { stringifyJson } from '../../src/kernel/json.js'
import { readListFile } from '../../src/workflow/list-file.js'

const folder = mkdtempSync(join(tmpdir(), 'list-file-'))
afterAll(() => rmSync(folder, { recursive: true }))

function read(content: string | Buffer, name = 'list.csv') {
  writeFileSync(join(folder, name), content)
  return readListFile(join(folder, name), name)
}

const itemsOf = async (content: string | Buffer, name?: string) =>
  stringifyJson((await read(content, name)).items)

const clean = 'name,version,code,count,live,note\nZoë,1.10,007,3,true,\ncli,2.0.1,0x1F,-4,FALSE,a b\n'
const items =
  '[{"name":"Zoë","version":1.10,"code":"007","count":3,"live":true,"note":null},' +
  '{"name":"cli","version":"2.0.1","code":"0x1F","count":-4,"live":false,"note":"a b"}]'
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')

test.each<[string, string | Buffer]>([
  ['commas', clean],
  ['semicolons', clean.replaceAll(',', ';')],
  ['tabs', clean.replaceAll(',', '\t')],
  ['a sep= line', `sep=;\r\n${clean.replaceAll(',', ';')}`],
  ['a byte-order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
  ['UTF-16', utf16(clean.replaceAll(',', '\t'))],
  ['big-endian UTF-16', utf16(clean).swap16()],
  ['empty rows', `\n,,,,,\n${clean.replaceAll('\n', '\n,,,,,\n \n')}`],
  ['trailing empty columns', clean.replaceAll('\n', ',,\n')],
  ['spaces around cells', clean.replaceAll(',', ' , ')],
  ['every cell quoted', clean.replace(/^.+$/gm, (row) => `"${row.replaceAll(',', '","')}"`)],
])('a CSV file with %s gives the same typed items', async (_, content) => {
  expect(await itemsOf(content)).toBe(items)
})

test('JSON and YAML give those items too', async () => {
  expect(await itemsOf(utf16(items), 'list.json')).toBe(items)
  expect(await itemsOf('- 1.10\n- 007\n- {a: b}\n', 'list.yml')).toBe('[1.10,"007",{"a":"b"}]')
})

test('a quoted cell is text, and an item knows its line', async () => {
  const { items, lineOf } = await read('a,b\n\n"1","x,\r\n""y"""\n"",2\n')
  expect(items).toEqual([
    { a: '1', b: 'x,\n"y"' },
    { a: '', b: 2 },
  ])
  expect([lineOf(0), lineOf(1)]).toEqual([3, 5])
})

test('the rows decide between two separators in the header', async () => {
  expect(await itemsOf('name;size, in kB\ncore;3\n')).toBe('[{"name":"core","size, in kB":3}]')
})

test('a header alone is an empty list, and 10,000 items fit', async () => {
  expect(await itemsOf('a,b\n')).toBe('[]')
  expect((await read(`a\n${'1\n'.repeat(10_000)}`)).items).toHaveLength(10_000)
})

test.each<[string, string | Buffer]>([
  ['list.csv:1: the file is empty', ''],
  ['list.csv:1: columns 1 and 3 have the same name', 'a,b,a\n1,2,3\n'],
  ['list.csv:1: column 2 has no name, and line 3 has a value in it', 'a,,c\n1,,3\n1,2,3\n'],
  ['list.csv:4: this row has 1 cell, and the header on line 2 has 2', 'sep=,\na,b\n1,2\n3\n'],
  ['list.csv:2: this row has 3 cells, and the header on line 1 has 2; quote', 'a,b\n1,2,3\n'],
  ['list.csv:2: this row has 2 cells, and the header on line 1 has 1', 'Packages\na;b\n1;2\n'],
  ['list.csv:3: this row repeats the header', 'a,b\n1,2\na,b\n'],
  ['list.csv:1: the separator may be "," or ";"', 'a;b,c\n1;x,y\n'],
  ['list.csv:2: the comma in "b" may mark decimals', 'a;b\n1;2,5\n'],
  ['list.csv:3: the point in "b" may mark decimals or thousands', 'a;b\n0.125;1.5\n1;1.200\n'],
  ['list.csv:2: a quote is not closed', 'a,b\n1,"2\n3,4\n'],
  ['list.csv:2: a quote stands inside a cell', 'a,b\n1,5" disk\n'],
  ['list.csv:10002: the list passes the limit of 10000 items', `a\n${'1\n'.repeat(20_000)}`],
  ['list.csv: it is larger than the limit of 4 MiB', 'a\n'.repeat(3_000_000)],
  ['list.csv: it is not UTF-8 text', Buffer.from('a\nZoë\n', 'latin1')],
  ['list.csv: it is not UTF-8 text', Buffer.from('a\nb\n', 'utf16le')],
  ['list.yaml:10001: the list passes the limit', '- 1\n'.repeat(10_001)],
  ['list.json:1: the file must hold a list, and its value is of type object', '{"a": []}'],
  ['list.json:2: the key "a" is written twice', '[{"a": 1,\n "a": 2}]'],
  ['list.xlsx: its name must end in one of .csv', ''],
])('refuses %s', async (message, content) => {
  await expect(read(content, message.split(':')[0])).rejects.toThrow(message)
})
