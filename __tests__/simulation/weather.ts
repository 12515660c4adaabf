import { Dice } from '../support/dice.js'
import type { Setting } from './model.js'

/** What goes wrong, and when. A history is a storm of some attempts, and then a calm. */
export class Weather {
  dice!: Dice
  isStormy = true

  constructor(
    private readonly seed: number,
    private readonly setting: Setting,
  ) {}

  /** Each attempt has new dice, so two engines that part ways in one still meet the same start of the next. */
  begin(attempt: number): void {
    this.dice = new Dice(this.seed * 101 + attempt)
    this.isStormy = attempt <= this.setting.stormyAttempts
  }

  /** What an ordinary history meets too, such as a refused request. */
  mishap(percent: number): boolean {
    return this.isStormy && this.dice.chance(percent)
  }

  /** Deaths, lost records, and things that change between attempts. */
  trouble(percent: number): boolean {
    return !this.setting.isOrdinary && this.mishap(percent)
  }
}
