import { mkdirSync, writeFileSync } from 'node:fs'

mkdirSync('lib', { recursive: true })
writeFileSync('lib/index.js', `export const version = '${process.env.npm_package_version}'\n`)
