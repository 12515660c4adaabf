// Runs the `suite` of each file in `stack/`. `BENCH_ONLY` is a pattern that picks files.
import { readdirSync } from 'node:fs'
import { join, parse } from 'node:path'
import type { Bench } from '../measure.js'

export async function suite(bench: Bench): Promise<void> {
  const only = new RegExp(process.env.BENCH_ONLY ?? '')
  const names = readdirSync(join(import.meta.dirname, '..', 'stack')).map((file) => parse(file).name)
  for (const name of names.filter((each) => only.test(each))) {
    await (await import(`../stack/${name}.js`)).suite(bench)
  }
}
