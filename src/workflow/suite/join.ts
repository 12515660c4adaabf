// Joins the plans of many files into one.
import { digestOf, planDigestOf } from '../../kernel/digest.js'
import type { AgentctlError } from '../../kernel/errors.js'
import type { Failure } from '../../kernel/failure.js'
import type { Plan, PlanTask, SuiteFile, Work } from '../../kernel/plan.js'
import type { Template } from '../../kernel/template.js'
import { displayPath } from '../../text/files.js'
import { plainTask } from '../tasks/draft.js'
import { fieldsOf } from '../templates.js'
import type { CompiledFolder, Member, TestMember } from './members.js'
import { prefixOf, withPrefix } from './prefix.js'

/** No task that a person writes has a colon in its id. */
function addedId({ file }: Member, name: 'outputs' | 'start' | 'file'): string {
  return `${prefixOf(file)}::${name}`
}

/** `blank` gives the settings of the whole run, and of each file that does not compile. */
export function joinPlans(tests: TestMember[], blank: Plan, base: string): Plan {
  const joiner = new Joiner(blank, base)
  // A set-up is not worth running for files that cannot run.
  const foldersOf = ({ fault, folders }: TestMember) => (fault ? [] : folders)
  const lastBelow = new Map(tests.flatMap((test) => foldersOf(test).map((folder) => [folder, test] as const)))
  const starts = new Map<CompiledFolder, number>()
  for (const test of tests) {
    for (const folder of foldersOf(test).filter((each) => !starts.has(each))) {
      starts.set(folder, joiner.lastTasks.length)
      if (folder.setup) joiner.add(folder.setup, { role: 'setup', setup: folder.setup.setups.at(-1) })
    }
    joiner.add(test, { setup: test.setups.at(-1) })
    for (const folder of foldersOf(test).toReversed()) {
      const { setup, teardown } = folder
      if (!teardown || lastBelow.get(folder) !== test) continue
      // It also cleans up after its own folder's set-up, however far that came.
      const outer = (setup ?? teardown).setups.at(-1)
      joiner.add(teardown, {
        role: 'teardown',
        setup: outer,
        after: joiner.lastTasks.slice(starts.get(folder)),
      })
    }
  }
  return joiner.toPlan()
}

interface Position extends Pick<SuiteFile, 'role'> {
  /** The set-up that must have succeeded. */
  setup?: Member
  /** Of a teardown: the last tasks of all that it cleans up after. */
  after?: string[]
}

class Joiner {
  /** Of each file so far: the tasks that none of its others needs. */
  readonly lastTasks: string[] = []
  private readonly tasks: PlanTask[][] = []
  private readonly files: SuiteFile[] = []
  private readonly sources: Record<string, string> = {}
  private readonly outputs: Record<string, Template> = {}

  constructor(
    private readonly blank: Plan,
    private readonly base: string,
  ) {}

  add(member: Member, position: Position): void {
    const { file, loaded, fault } = member
    const { role, setup } = position
    const {
      tasks: own,
      sources,
      outputs,
      ...settings
    } = loaded
      ? withPrefix(loaded.plan, (name) => giverOf(member, name))
      : { ...this.blank, file, tasks: [faultTaskOf(member)] }
    const requires = setup && !fault ? addedId(setup, setup.loaded ? 'outputs' : 'file') : undefined
    const tasks = placed(member, own, position, requires)
    if (loaded && (outputs ?? role === 'setup')) {
      const work: Work = { type: 'file_boundary', outputs: outputs?.template ?? { map: {} } }
      const end = addedTask(member, 'outputs', work, lastOf(tasks))
      tasks.push({ ...end, ...(outputs && { vars: outputs.vars, origin: outputs.origin }) })
      for (const name of role ? [] : Object.keys(fieldsOf(outputs?.template)))
        this.outputs[`${prefixOf(file)}:${name}`] = {
          expression: { path: ['tasks', end.id, 'output', name] },
        }
    }
    for (const id of lastOf(tasks)) this.lastTasks.push(id)
    this.tasks.push(tasks)
    Object.assign(this.sources, sources)
    const inherited = member.setups.flatMap((each) => (each.loaded ? each.file : []))
    const base = displayPath(this.base, loaded?.base ?? this.base)
    if (inherited.length > 0) settings.setups = inherited
    this.files.push({ settings, sources: [...Object.keys(sources), ...inherited], base, role, requires })
  }

  toPlan(): Plan {
    const { blank, files, sources, outputs } = this
    const settings = files.map((file) => file.settings)
    const reads = [...new Set(settings.flatMap(({ env }) => env?.reads ?? []))]
    const packFiles = settings.flatMap((each) => Object.entries(each.packFiles ?? {}))
    const tasks = this.tasks.flat()
    const workflowDigest = digestOf(settings.map(({ file, workflowDigest: digest }) => [file, digest]))
    const origin = { file: blank.file, path: [] }
    return {
      ...{ ...blank, files, sources, tasks, workflowDigest },
      planDigest: planDigestOf(workflowDigest, tasks),
      ...(reads.length > 0 && { env: { values: {}, vars: {}, reads } }),
      ...(packFiles.length > 0 && { packFiles: Object.fromEntries(packFiles) }),
      ...(Object.keys(outputs).length > 0 && { outputs: { template: { map: outputs }, vars: {}, origin } }),
    }
  }
}

/** The nearest set-up that has this output. */
function giverOf(member: Member, name: string): string {
  const gives = ({ loaded }: Member) => Object.hasOwn(fieldsOf(loaded?.plan.outputs?.template), name)
  return addedId(member.setups.findLast(gives) ?? member, 'outputs')
}

/** Puts a file's first tasks below its set-up, or those of a teardown below all that it cleans up after. */
function placed(member: Member, tasks: PlanTask[], { after }: Position, requires?: string): PlanTask[] {
  const below = (id: string) => tasks.map((task) => (task.needs.length > 0 ? task : { ...task, needs: [id] }))
  if (!after) return requires === undefined ? tasks : below(requires)
  const start = addedTask(member, 'start', { type: 'file_boundary', outputs: { map: {} } }, after)
  return [start, ...below(start.id)].map((task) => ({
    ...task,
    always: true,
    teardown: true,
    ...(!task.always && task !== start && { heedsOwnFile: true }),
  }))
}

function lastOf(tasks: PlanTask[]): string[] {
  const needed = new Set(tasks.flatMap(({ needs }) => needs))
  return tasks.flatMap(({ id }) => (needed.has(id) ? [] : id))
}

function addedTask(
  member: Member,
  name: Parameters<typeof addedId>[1],
  work: Work,
  needs: string[],
): PlanTask {
  const { file } = member
  return { ...plainTask(addedId(member, name), { file, path: [] }, work, needs, 'stop'), file }
}

/** Stands for a file that does not compile, so that the reports list it. */
function faultTaskOf(member: Member): PlanTask {
  const failure = member.fault && failureOf(member.fault)
  return { ...addedTask(member, 'file', { type: 'file_fault', failure }, []), name: 'compiles' }
}

function failureOf({ message, hint, diagnostics }: AgentctlError): Failure {
  const findings = diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ message: text, help, span }) => ({ message: help ? `${text} (${help})` : text, span }))
  return { kind: 'error', message, hint, findings, context: [], span: findings[0]?.span }
}
