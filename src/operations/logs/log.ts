// What a file and a service's output have in common.

/** Both ends belong to it. */
export interface Period {
  earliestMs: number
  latestMs: number
}

/** Lines that follow each other. The period is when they were written, as far as that is known without reading them. */
export interface Lines extends Period {
  texts: string[]
  /** The file or the service that they are from. */
  origin: string
  /** They were seen to come after the window had opened. */
  areNew: boolean
  /** One line, whose ending has not come. */
  isUnfinished?: true
}

export interface Log {
  /** What no earlier call has given, oldest first, up to where the log ends now. */
  read(): AsyncIterable<Lines> | Iterable<Lines>
  /** The last lines that lack their ending. */
  unfinished(): Lines[]
  /** Nothing has been there to read. */
  readonly isMissing: boolean
  /** Why lines of the window may have gone unread. */
  readonly gap: string | undefined
  /** It has a part that was passed over as older than the window. */
  readonly reachesBack: boolean
}
