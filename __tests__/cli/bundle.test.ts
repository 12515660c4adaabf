// What the bundle's own form must not change.
import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, expect, test } from '@jest/globals'
import { codeCache, distFolder, folderWith } from '../support/bundle.js'

let root: string
beforeAll(() => {
  const planted = "console.log('planted code ran')"
  root = folderWith({ 'node_modules/picomatch.js': planted, 'node_modules/cardinal.js': planted })
  cpSync(distFolder, join(root, 'dist'), { recursive: true })
})

const node = (...args: string[]) =>
  spawnSync(process.execPath, args, { cwd: root, env: codeCache, encoding: 'utf8' })

test('a program works through a link, and the library can be imported by the name of its file', () => {
  symlinkSync(join(root, 'dist', 'agentctl.js'), join(root, 'agentctl'))
  expect(node('agentctl', '--version')).toMatchObject({ status: 0, stderr: '' })
  const url = JSON.stringify(pathToFileURL(join(root, 'dist', 'library.js')))
  const script = `import { runWorkflow } from ${url}; console.log(typeof runWorkflow)`
  expect(node('--input-type=module', '-e', script).stdout).toBe('function\n')
})

test('no package is loaded from a folder above the bundle', () => {
  const folder = join(root, 'dist', 'chunks')
  const chunks = readdirSync(folder).filter((name) => name.endsWith('.js'))
  const script = `for (const name of ${JSON.stringify(chunks)}) require('./dist/chunks/' + name)`
  expect(node('-e', script)).toMatchObject({ status: 0, stdout: '' })
  // Some are asked for only on first use. Ajv's are in templates for code that it would write to a file.
  const asked = chunks.flatMap((name) => [
    ...readFileSync(join(folder, name), 'utf8').matchAll(/(?<!`)require(?:\.resolve)?\("([^"]+)"\)/g),
  ])
  expect(asked.map(([, name]) => name).filter((name) => !name.startsWith('./') && !isBuiltin(name))).toEqual(
    [],
  )
})

test.each(['agentctl', 'agctl', 'action', 'post'])(
  '%s fails if it waits for what never happens',
  (program) => {
    writeFileSync(join(root, 'dist', 'chunks', `${program}.js`), 'exports.main = () => new Promise(() => {})')
    expect(node(join('dist', `${program}.js`))).toMatchObject({
      status: 13,
      stderr: expect.stringContaining('stopped before its work was done'),
    })
  },
)
