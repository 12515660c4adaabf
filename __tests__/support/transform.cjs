// Strips the types for jest. Types are checked by tsc, once, and not for each test file.
const { transformSync } = require('esbuild')

exports.process = (source, sourcefile) =>
  transformSync(source, { sourcefile, loader: 'ts', format: 'esm', target: 'node22', sourcemap: 'inline' })
