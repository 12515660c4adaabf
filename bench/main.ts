// Prints one Markdown table for each suite in `suites/`, or for those that are named as arguments.
import { readdirSync } from 'node:fs'
import { join, parse } from 'node:path'
import { removeFolders } from '../__tests__/support/bundle.js'
import { Bench } from './measure.js'

const all = readdirSync(join(import.meta.dirname, 'suites')).map((file) => parse(file).name)
const bench = new Bench()
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
    console.log(`\n### ${name}\n\n| Work | Result | Target |\n| --- | --- | --- |`)
    await (await import(`./suites/${name}.js`)).suite(bench)
  }
} finally {
  removeFolders()
}
const targets = bench.rows.filter(({ target }) => target)
console.log(
  `\n${targets.filter(({ met }) => met).length} of ${targets.length} targets met, on Node ${process.version}`,
)
