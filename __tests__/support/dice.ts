import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'

/** Seeded choices, for histories that unfold step by step. */
export class Dice {
  private readonly generator

  constructor(seed: number) {
    this.generator = mersenne(seed)
  }

  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most)
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]
  }
}
