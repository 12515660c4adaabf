import { plural } from '../text/plural.js'
import type { Report } from './model.js'
import { looks, type Standing, standingOf, tally } from './states.js'
import type { TaskRow } from './task-rows.js'
import { clip, formatDuration } from './wording.js'

/** One task, or many in the same state at about the same depth. */
interface GraphNode {
  title: string
  caption: string
  standing: Standing
  /** From 0, by depth. */
  stage: number
}

export interface Graph {
  nodes: GraphNode[]
  /** Indexes into `nodes`, always to a later one. An edge that a longer path implies is left out. */
  edges: [from: number, to: number][]
  isGrouped: boolean
}

interface Group {
  stage: number
  members: [TaskRow, ...TaskRow[]]
}

const MAX_UNGROUPED_TASKS = 24
const MAX_STAGES = 8
const MAX_STAGES_ACROSS = 5
const MAX_SINGLED_OUT = 3
const MAX_TITLE_LENGTH = 32
const troubles = new Set<Standing>(['failed', 'blocked', 'waiting_for_approval', 'running'])

/** A graph of a size that can be read. In a large plan, only the first tasks in trouble keep a node of their own. */
export function graphOf(tasks: readonly TaskRow[]): Graph {
  const depths = depthsOf(tasks)
  const depthOf = ({ id }: TaskRow) => depths.get(id) ?? 0
  const isGrouped = tasks.length > MAX_UNGROUPED_TASKS
  const alone = isGrouped
    ? tasks.filter((task) => troubles.has(standingOf(task))).slice(0, MAX_SINGLED_OUT)
    : tasks
  const starts = stageStarts([...new Set(depths.values())], alone.map(depthOf), isGrouped)
  const groups = new Map<string, Group>()
  for (const task of tasks) {
    const stage = starts.findLastIndex((start) => start <= depthOf(task))
    const key = alone.includes(task) ? `task ${task.id}` : `stage ${stage} ${standingOf(task)}`
    const group = groups.get(key)
    if (group) group.members.push(task)
    else groups.set(key, { stage, members: [task] })
  }
  const ordered = [...groups.values()].sort((left, right) => left.stage - right.stage)
  return { nodes: ordered.map(nodeOf), edges: edgesOf(ordered), isGrouped }
}

/** With many stages, a graph that runs from left to right is too wide to read. */
export function runsDownwards({ nodes }: Graph): boolean {
  return nodes.some(({ stage }) => stage >= MAX_STAGES_ACROSS)
}

export function describeGraph({ tasks, run }: Report, { isGrouped }: Graph): string {
  const note = isGrouped ? ' Tasks in the same state share a box.' : ''
  return `${tally(tasks)} in ${formatDuration(run?.wallTimeMs ?? 0)}.${note}`
}

/** The length of the longest path to each task. A plan lists a task after those that it needs. */
function depthsOf(tasks: readonly TaskRow[]): Map<string, number> {
  const depths = new Map<string, number>()
  for (const { id, needs } of tasks) {
    depths.set(
      id,
      needs.reduce((depth, need) => Math.max(depth, (depths.get(need) ?? 0) + 1), 0),
    )
  }
  return depths
}

/** The depth at which each stage begins. A deep plan is cut only around the depths of interest. */
function stageStarts(depths: number[], ofInterest: number[], isGrouped: boolean): number[] {
  const ascending = (left: number, right: number) => left - right
  if (!isGrouped || depths.length <= MAX_STAGES) return depths.sort(ascending)
  const cuts = new Set([0, 1, ...ofInterest.flatMap((depth) => [depth, depth + 1]), depths.length - 1])
  return [...cuts].filter((depth) => depth < depths.length).sort(ascending)
}

function nodeOf({ stage, members }: Group): GraphNode {
  const [first] = members
  const standing = standingOf(first)
  const { mark, word } = looks[standing]
  const name = (task: TaskRow) => clip(task.name, MAX_TITLE_LENGTH)
  const [title, caption] =
    members.length === 1
      ? [name(first), standing === 'succeeded' ? first.kind : word]
      : [`${plural(members.length, 'task')} ${word}`, `${name(first)} … ${name(members.at(-1) ?? first)}`]
  return { title: `${mark} ${title}`, caption, standing, stage }
}

function edgesOf(groups: readonly Group[]): Graph['edges'] {
  const indexes = new Map(groups.flatMap(({ members }, index) => members.map(({ id }) => [id, index])))
  const ancestors: Set<number>[] = []
  return groups.flatMap(({ members }, to) => {
    const needed = new Set(members.flatMap(({ needs }) => needs.flatMap((need) => indexes.get(need) ?? [])))
    const parents = [...needed].filter((from) => from < to)
    const implied = new Set(parents.flatMap((from) => [...(ancestors[from] ?? [])]))
    ancestors[to] = new Set([...parents, ...implied])
    return parents.filter((from) => !implied.has(from)).map((from): [number, number] => [from, to])
  })
}
