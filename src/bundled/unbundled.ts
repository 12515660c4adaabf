/** A `require` that the bundler cannot see, for the files that `imports` in package.json names. */
export const requireUnbundled = process.getBuiltinModule('node:module').createRequire(import.meta.url)
