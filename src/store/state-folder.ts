import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { AgentctlError } from '../kernel/errors.js'
import { namesIn, onDisk, syncFolder, unlessMissing } from './disk.js'

export const LIVE_SUFFIX = '.live'
const PRIVATE_FOLDER = 0o700

type RunFile = 'journal' | 'inbox' | 'writer'

/** Where the files of one database lie. docs/reference/storage.md has the map. */
export class StateFolder {
  /** With links followed, so that two names for one database share its lock and a save keeps the link. */
  readonly databasePath: string
  readonly livePath: string
  readonly lockPath: string
  /** Only the holder of the database's lock writes here. */
  readonly stagingPath: string

  constructor(path: string) {
    this.databasePath = onDisk(`read ${path}`, () => unlessMissing(() => realpathSync(path)) ?? path)
    this.livePath = this.databasePath + LIVE_SUFFIX
    this.lockPath = join(this.livePath, 'database.lock')
    this.stagingPath = join(this.livePath, 'staging.tmp')
  }

  create(): void {
    createStateFolder(dirname(this.databasePath), basename(this.livePath))
  }

  /** Makes a new journal's entry durable. If a task has deleted the folder, the run is still saved at its end. */
  sync(): void {
    for (const path of [this.livePath, dirname(this.livePath)]) unlessMissing(() => syncFolder(path))
  }

  pathOf(runId: string, file: RunFile): string {
    if (!/^\w[\w.-]*$/.test(runId)) throw new AgentctlError('storage', `"${runId}" is not a run id`)
    return join(this.livePath, `${runId}.${file}`)
  }

  /** The names, without `suffix`, of the entries that end in it. */
  list(suffix: string): string[] {
    return namesIn(this.livePath)
      .filter((name) => name.endsWith(suffix) && !name.startsWith('.'))
      .map((name) => name.slice(0, -suffix.length))
  }
}

/** Creates `child` inside the database's folder, and that folder too if need be. */
export function createStateFolder(folder: string, child: string): void {
  onDisk(`create ${join(folder, child)}`, () => {
    const isNew = !existsSync(folder)
    mkdirSync(folder, { recursive: true })
    if (isNew && basename(folder) === '.agentctl') writeFileSync(join(folder, '.gitignore'), '*\n')
    mkdirSync(join(folder, child), { recursive: true, mode: PRIVATE_FOLDER })
  })
}
