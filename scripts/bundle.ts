// Builds `dist/`, or the folder that is given. The result runs with no `node_modules` near it.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { declarationsOf } from './declarations.js'

const require = createRequire(import.meta.url)
const root = join(import.meta.dirname, '..')
const dist = resolve(process.argv[2] ?? join(root, 'dist'))

function write(name: string, content: string | Uint8Array, mode?: number): void {
  mkdirSync(dirname(join(dist, name)), { recursive: true })
  writeFileSync(join(dist, name), content, { mode })
}

const { code, assets } = await require('@vercel/ncc')(join(root, 'src', 'bundle.ts'), {
  cache: false,
  quiet: true,
  transpileOnly: true,
  license: 'licenses.txt',
  target: 'es2022',
})

/**
 * V8 parses a module twice if it is wrapped in an arrow function, and once if in `(function`, which saves each run
 * about 20 ms. ncc does not pass on webpack's option for it, and cannot build ES modules with the target `es5`.
 */
function quickToParse(chunk: string): string {
  return chunk.replace(/^\/\*\*\*\/ \(\((.*)\) => \{$/gm, '/***/ (function ($1) {')
}

if (quickToParse(code) === code) throw new Error('ncc wraps modules in a new way: update quickToParse')

rmSync(dist, { recursive: true, force: true })
write('index.js', quickToParse(code))
for (const [name, { source }] of Object.entries<{ source: Uint8Array }>(assets)) {
  write(name, name.endsWith('.index.js') ? quickToParse(source.toString()) : source)
}

for (const program of ['agentctl', 'agctl', 'action', 'post']) {
  write(
    `${program}.js`,
    `#!/usr/bin/env node\nimport { start } from './index.js'\n\nawait start('${program}')\n`,
    0o755,
  )
}
const library = Object.keys(await import('../src/library.js'))
write('library.js', `export { ${library.join(', ')} } from './index.js'\n`)

// `src/bundled/unbundled.ts` finds these copies through `imports`.
copyFileSync(require.resolve('sql.js/dist/sql-wasm.js'), join(dist, 'sql-wasm.cjs'))
copyFileSync(require.resolve('sql.js/dist/sql-wasm.wasm'), join(dist, 'sql-wasm.wasm'))
copyFileSync(require.resolve('jq-wasm/jq.wasm'), join(dist, 'jq.wasm'))
const imports = { '#jq.wasm': './jq.wasm', '#sql.js': './sql-wasm.cjs' }
write(
  'package.json',
  `${JSON.stringify({ type: 'module', imports }, null, 2)}
`,
)

for (const [name, text] of declarationsOf(root, join(root, 'src', 'library.ts')))
  write(join('types', name), text)
