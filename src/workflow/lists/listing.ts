import type { Json } from '../../kernel/json.js'

export const MAX_LIST_ITEMS = 10_000

/** What a list file holds. */
export interface Listing {
  items: Json[]
  /** The line on which an item starts, counted from 1. */
  lineOf: (index: number) => number
}

/** The message quotes no value of the file, which may hold passwords. */
export class ListFault extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message)
  }

  static tooLong(line: number): ListFault {
    return new ListFault(line, `the list passes the limit of ${MAX_LIST_ITEMS} items here`)
  }
}
