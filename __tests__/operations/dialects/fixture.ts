/** What the contract needs of a dialect. The file that is named after the dialect exports one as `fixture`. */
export interface DialectFixture {
  /** A real, empty database. `folder` holds the config. */
  start(folder: string): Promise<{
    /** For `database.connections`. */
    entry: object
    /** Runs SQL by a client other than ours, and gives the first column of the last statement as numbers. */
    run(sql: string): Promise<number[]>
    stop(): Promise<void>
  }>
  /** A query that gives `count` rows. */
  series(count: string): string
  /** A query that runs for minutes before it gives a row. */
  slowQuery: string
  /** SQL that starts as a query does, and adds a row to `orders`. */
  writingQuery: string
  /** Selects `;:no` as `a:b`, and has that text in each kind of comment and quote that the dialect has. */
  quotingQuery: string
  /** How the database's message for a duplicate key starts. */
  duplicateKey: string
}
