import type { Origin } from '../kernel/source.js'
import { at, type Faults } from './faults.js'
import type { ItemsSyntax } from './syntax.js'

/** A file that declares things: the workflow itself, or a pack's manifest. */
export interface Source {
  /** Absolute. Variable and instruction files start here, and must stay inside `root`. */
  folder: string
  root: string
  /** What the names of its items start with, such as `example.utility.`. */
  prefix: string
  trusted: boolean
  /** A pack reads only these: the `files` of its manifest, checked against their digests. */
  listedFiles?: ReadonlyMap<string, { file: string; bytes: Uint8Array }>
}

export interface Item<Syntax> {
  /** With its prefix. */
  name: string
  syntax: Syntax
  origin: Origin
  source: Source
}

type Section = keyof ItemsSyntax
type Items = { [Name in Section]: Map<string, Item<ItemsSyntax[Name][string]>> }

const nouns: Record<Section, string> = {
  actions: 'action',
  agents: 'agent',
  tools: 'tool',
  subworkflows: 'sub-workflow',
}

/** The named items of the workflow and of its packs. */
export class Catalog {
  readonly items: Items = { actions: new Map(), agents: new Map(), tools: new Map(), subworkflows: new Map() }
  private readonly sections: { section: Section; origin: Origin; prefix: string }[] = []

  constructor(private readonly faults: Faults) {}

  /** The one way in, for a pack's items too. `origin` is the map that holds `entries`. */
  add<Name extends Section>(
    section: Name,
    entries: Record<string, ItemsSyntax[Name][string]>,
    origin: Origin,
    source: Source,
  ): void {
    const items: Items[Name] = this.items[section]
    this.sections.push({ section, origin, prefix: source.prefix })
    for (const [key, syntax] of Object.entries(entries)) {
      const name = source.prefix + key
      if (items.has(name))
        this.faults.invalid(at(origin, key), `the ${nouns[section]} "${name}" is declared twice`)
      else items.set(name, { name, syntax, origin: at(origin, key), source })
    }
  }

  /** Reports a name that is not there. */
  find<Name extends Section>(
    section: Name,
    name: string,
    usedAt: Origin,
  ): Item<ItemsSyntax[Name][string]> | undefined {
    const items: Items[Name] = this.items[section]
    const item = items.get(name)
    if (!item && !this.wasDropped(section, name)) {
      this.faults.unknown(nouns[section], name, usedAt, items.keys(), `declare it under spec.${section}`)
    }
    return item
  }

  /** Whether the item is missing only because of a fault that is already reported. */
  wasDropped(section: Section, name: string): boolean {
    return this.sections.some(
      (entry) =>
        entry.section === section &&
        name.startsWith(entry.prefix) &&
        this.faults.isLost(at(entry.origin, name.slice(entry.prefix.length))),
    )
  }
}
