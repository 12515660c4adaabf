import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { folderWith, runProgram, workflowText } from '../support/bundle.js'

/** Each child writes down what it was given. */
async function runOver(file: string, content: string) {
  const cells = ['name', 'version', 'note'].map((column) => `\${{ vars.item.${column} }}`)
  const task = {
    id: 'each',
    foreach: { file, key: 'name' },
    when: 'vars.item.live == true',
    run: ['sh', '-c', 'echo "$0|$1|$2" >> log', ...cells],
  }
  const cwd = folderWith({ 'w.yaml': workflowText({ tasks: [task] }), [file]: content })
  const { exitCode, stdout, stderr } = await runProgram('agentctl', ['run', 'w.yaml'], { cwd })
  const log = join(cwd, 'log')
  return { exitCode, text: stdout + stderr, log: existsSync(log) ? readFileSync(log, 'utf8') : '' }
}

const note = 'Zoë; $(id), ${{ inputs.x }}'

test.each([
  ['clean.csv', `name,version,live,note\ncore,1.10,true,"${note}"\ndocs,1,false,no\ncli,007,true,yes\n`],
  [
    'spreadsheet.csv',
    `\uFEFFname;version;live;note;\r\n;;;;\r\ncore;1.10;TRUE;"${note}";\r\ndocs;1;FALSE;no;\r\n\r\ncli;007;TRUE;yes;\r\n;;;;\r\n`,
  ],
  [
    'list.json',
    `\uFEFF[{"name": "core", "version": 1.10, "live": true, "note": "${note}"},\r\n{"name": "docs", "live": false},\r\n{"name": "cli", "version": "007", "live": true, "note": "yes"}]`,
  ],
  [
    'list.yaml',
    `- { name: core, version: 1.10, live: true, note: '${note}' }\n- { name: docs, live: false }\n- { name: cli, version: 007, live: true, note: yes }\n`,
  ],
])('the children of %s get its values as they were typed', async (file, content) => {
  const { exitCode, log, text } = await runOver(file, content)
  expect([exitCode, log]).toEqual([0, `core|1.10|${note}\ncli|007|yes\n`])
  expect(text).toContain('each[cli]')
})

test('a fault in the last row is named by its line, before any child starts', async () => {
  const { exitCode, log, text } = await runOver(
    'l.csv',
    'name;version;live;note\n\ncore;1;true;a\ncli;2,5;true;b\n',
  )
  expect([exitCode, log]).toEqual([4, ''])
  expect(text).toContain('l.csv:4: the comma in "version"')
})
