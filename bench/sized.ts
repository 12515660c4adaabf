import { type Bench, isPicked, type Work } from './measure.js'

export type Sized = (size: number) => Work | Promise<Work>
export type SizedRow = readonly [name: string, size: number, work: Sized]

export const upTo = (length: number) => Array.from({ length }, (_, index) => index)

/** Times each work at its size and at ten times that. */
export async function timeGrowth(bench: Bench, rows: SizedRow[]): Promise<void> {
  for (const [name, size, work] of rows) {
    if (isPicked(name))
      await bench.growth(name, size, { small: await work(size), large: await work(10 * size) })
  }
}
