import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { error, notice, warning } from '@actions/core'
import type { Annotation } from '../report/annotations.js'
import { repositoryPath } from './identity.js'
import type { Step } from './step.js'

/** The runner drops any more of one level from a step. */
const MOST_OF_A_LEVEL = 10

/** An annotation as GitHub takes it: the file is from the repository's root, and `endColumn` is the last one. */
export type PlacedAnnotation = Annotation & { file: string }

/** What belongs to a whole suite or to a script is left without a file, since neither has lines. */
export function placeAnnotations(annotations: Annotation[], { workspace, inputs }: Step): Annotation[] {
  const placeOf = (file: string) => {
    if (inputs.isOnce) return undefined
    const path = resolve(inputs.workingDirectory, file)
    // A finding may be about a file that the change has deleted.
    const isFile = existsSync(path) ? !statSync(path).isDirectory() : path !== inputs.workflow
    return isFile ? repositoryPath(workspace, path) : undefined
  }
  return annotations.map(({ file = inputs.workflow, column, endColumn, ...rest }) => ({
    ...rest,
    file: placeOf(file),
    column,
    endColumn: column && endColumn && Math.max(column, endColumn - 1),
  }))
}

export function isPlaced(annotation: Annotation): annotation is PlacedAnnotation {
  return annotation.file !== undefined
}

/** Annotates through workflow commands. */
export function printAnnotations(annotations: readonly Annotation[]): void {
  for (const [level, print] of Object.entries({ error, warning, notice })) {
    const shown = annotations.filter((annotation) => annotation.level === level).slice(0, MOST_OF_A_LEVEL)
    for (const { file, line, endLine, column, endColumn, title, message } of shown) {
      print(message, {
        title,
        ...(file && { file, startLine: line, endLine, startColumn: column, endColumn }),
      })
    }
  }
}
