// Compiles each file of a run, under the set-ups above it.
import { AgentctlError } from '../../kernel/errors.js'
import type { LoadOptions } from '../compilation.js'
import { type LoadedWorkflow, loadWorkflow } from '../load.js'
import type { Folder, FoundFile } from './find.js'

export interface Member {
  file: string
  /** Absent if it does not compile, or if a set-up above it does not. */
  loaded?: LoadedWorkflow
  fault?: AgentctlError
  /** The set-ups that it inherits from, outermost first. */
  setups: Member[]
}

export interface TestMember extends Member {
  folders: CompiledFolder[]
}

export interface CompiledFolder {
  setup?: Member
  teardown?: Member
}

export async function compileMembers(files: FoundFile[], options: LoadOptions) {
  const all: Member[] = []
  async function compile(file: string, setups: Member[]): Promise<Member> {
    const member: Member = { file, setups }
    all.push(member)
    const above = setups.at(-1)
    // Without its set-up's services and outputs, a file would show faults that it does not have.
    if (above && !above.loaded) return member
    try {
      member.loaded = await loadWorkflow(file, { ...options, inheritance: above?.loaded?.bequest() })
    } catch (error) {
      if (!(error instanceof AgentctlError)) throw error
      member.fault = error
    }
    return member
  }

  const compiled = new Map<Folder, CompiledFolder>()
  const tests: TestMember[] = []
  for (const { file, folders: found } of files) {
    const folders: CompiledFolder[] = []
    for (const folder of found) {
      const known = compiled.get(folder)
      const own = known ?? {}
      const outer = setupsOf(folders)
      folders.push(own)
      if (known) continue
      compiled.set(folder, own)
      if (folder.setup) own.setup = await compile(folder.setup, outer)
      if (folder.teardown) own.teardown = await compile(folder.teardown, setupsOf(folders))
    }
    tests.push({ ...(await compile(file, setupsOf(folders))), folders })
  }
  return { all, tests }
}

function setupsOf(folders: CompiledFolder[]): Member[] {
  return folders.flatMap(({ setup }) => setup ?? [])
}

/** One error for all that is wrong with the files. */
export function faultOf(members: Member[]): AgentctlError | undefined {
  const faults = members.flatMap(({ fault }) => fault ?? [])
  if (faults.length <= 1) return faults[0]
  const diagnostics = faults.flatMap(({ diagnostics: own, message }) =>
    own.length > 0 ? own : ({ code: 'yaml_syntax', severity: 'error', message } as const),
  )
  return new AgentctlError('usage', `${faults.length} files have errors`, { diagnostics })
}
