// Builds `dist/`, or the folder that is given. The result runs with no `node_modules` near it.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { build, type Plugin } from 'rolldown'
import license, { type Dependency } from 'rollup-plugin-license'
import { declarationsOf } from './declarations.js'

const require = createRequire(import.meta.url)
const root = join(import.meta.dirname, '..')
const dist = resolve(process.argv[2] ?? join(root, 'dist'))
const programs = {
  agentctl: 'src/cli/agentctl/main.ts',
  agctl: 'src/cli/agctl/main.ts',
  action: 'src/github/main.ts',
  post: 'src/github/post.ts',
}

function write(name: string, content: string, mode?: number): void {
  mkdirSync(dirname(join(dist, name)), { recursive: true })
  writeFileSync(join(dist, name), content, { mode })
}

const writeJson = (name: string, value: object) => write(name, `${JSON.stringify(value, null, 2)}\n`)

function writeLicenses(dependencies: Dependency[]): void {
  const texts = dependencies.map(({ name, license, licenseText, noticeText }) =>
    [name, license, licenseText, noticeText].filter(Boolean).join('\n'),
  )
  write('licenses.txt', `${[...new Set(texts)].sort().join('\n\n')}\n`)
}

const sqlJs = require.resolve('sql.js/dist/sql-wasm.js')
/** Stands in for `src/bundled/sql-js.ts`, so that sql.js is a chunk like any other, and in the code cache. */
const repeatableSqlJs: Plugin = {
  name: 'repeatable-sql.js',
  resolveId: { filter: { id: /\/sql-js\.js$/ }, handler: () => sqlJs },
  transform: {
    filter: { id: /\/sql-wasm\.js$/ },
    handler: (code) =>
      `export function copyOfSqlJs() {\nlet exports = {}, module = { exports }\n${code}\nreturn module.exports\n}`,
  },
}

/** V8 parses a module twice if it is wrapped in an arrow function, and once if in `(function`. JSON is seldom used. */
const quickToParse: Plugin = {
  name: 'quick-to-parse',
  renderChunk: (code) =>
    code.replace(/(?<!\.json\n)^(var .*__commonJSMin\(\()(\([\w$, ]*\)) => \{$/gm, '$1function $2 {'),
}

/**
 * Some libraries try to load a package that they can do without. Node would look for it in every folder above the
 * bundle, where another user may have put one, so they are sent to a path that does not exist.
 */
const noOutsidePackages: Plugin = {
  name: 'no-outside-packages',
  renderChunk: (code) =>
    code.replace(/(?<=[\s(](?:__)?require(?:\.resolve)?\(")[^".][^"]*(?="\))/g, (name) =>
      isBuiltin(name) ? name : `./absent/${name}`,
    ),
}

const LAZY_UNDICI = '\0lazy-undici'
/** The toolkit's HTTP client imports all of undici, for a proxy agent that only the REST client asks it for. */
const lazyProxyAgent: Plugin = {
  name: 'lazy-proxy-agent',
  resolveId: {
    filter: { id: /^(?:undici|\.\/whole-undici\.js)$/ },
    handler(id, importer = '') {
      if (importer === LAZY_UNDICI) return { id, external: true }
      return /@actions[\\/]http-client[\\/]/.test(importer) ? LAZY_UNDICI : null
    },
  },
  load: {
    filter: { id: /^\0lazy-undici$/ },
    handler: () =>
      `export function ProxyAgent(options) { return new (require('./whole-undici.js').ProxyAgent)(options) }`,
  },
}

rmSync(dist, { recursive: true, force: true })
const { output } = await build({
  cwd: root,
  input: { ...programs, start: 'src/bundle.ts', library: 'src/library.ts', 'whole-undici': 'undici' },
  platform: 'node',
  transform: { target: 'node20.19' },
  // They do not say so themselves, and `setOutput` would bring an HTTP client with it.
  treeshake: {
    moduleSideEffects: [{ test: /@actions[\\/](?:core|exec|io|http-client)[\\/]/, sideEffects: false }],
  },
  plugins: [
    lazyProxyAgent,
    quickToParse,
    noOutsidePackages,
    repeatableSqlJs,
    license({ cwd: root, thirdParty: { multipleVersions: true, output: writeLicenses } }),
  ],
  output: {
    dir: join(dist, 'chunks'),
    // The code cache needs scripts, and Node starts sooner without its loader of ES modules.
    format: 'cjs',
    dynamicImportInCjs: false,
    strict: true,
    minify: false,
    // Each start reads every byte of its chunks.
    comments: { legal: true, jsdoc: false, annotation: false },
    // With a hash in its name, a change to one chunk would change all that lead to it.
    chunkFileNames: '[name].js',
  },
})

for (const program of Object.keys(programs)) {
  const call = `require('./chunks/start.js').start('${program}')`
  write(`${program}.js`, `#!/usr/bin/env node\n${call}\n`, 0o755)
}
const library = output.find(({ fileName }) => fileName === 'library.js')
write('library.js', `module.exports = require('./chunks/library.js')\n`)
write('library.mjs', `export { ${library.exports.join(', ')} } from './chunks/library.js'\n`)

// sql.js looks beside itself, and `src/bundled/unbundled.ts` in `imports`.
copyFileSync(require.resolve('sql.js/dist/sql-wasm.wasm'), join(dist, 'chunks', 'sql-wasm.wasm'))
copyFileSync(require.resolve('jq-wasm'), join(dist, 'jq.cjs'))
copyFileSync(require.resolve('jq-wasm/jq.wasm'), join(dist, 'jq.wasm'))
const imports = { '#jq.js': './jq.cjs', '#jq.wasm': './jq.wasm' }
writeJson('package.json', { type: 'commonjs', imports })

writeJson('types/package.json', { type: 'module' })
for (const [name, text] of declarationsOf(root, join(root, 'src', 'library.ts')))
  write(join('types', name), text)
