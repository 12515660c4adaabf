// A run notes where its log files end before each task, which places a line exactly, whatever time it gives.
import { isDeepStrictEqual } from 'node:util'
import type { RunContext } from '../../kernel/capability.js'
import { type Mark, markOf } from './files.js'

const byPath = () => new Map<string, Mark[]>()

export function marksOf(context: RunContext, path: string): Mark[] {
  return context.shared(byPath).get(path) ?? []
}

export function addMark(context: RunContext, path: string): void {
  const marks = marksOf(context, path)
  const mark = markOf(path)
  const earlier = marks.at(-1)?.places ?? []
  // Most files have not changed, so the marks share their samples.
  mark.places = mark.places.map((place) => earlier.find((each) => isDeepStrictEqual(each, place)) ?? place)
  marks.push(mark)
  context.shared(byPath).set(path, marks)
}
