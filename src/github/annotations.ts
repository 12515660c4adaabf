import { resolve } from 'node:path'
import { error, notice, warning } from '@actions/core'
import type { Annotation } from '../report/model.js'
import { repositoryPath } from './identity.js'
import type { Step } from './step.js'

/** The runner drops any more of one level from a step. */
const MOST_OF_A_LEVEL = 10

/** An annotation as GitHub takes it: the file is from the repository's root, and `endColumn` is the last one. */
export type PlacedAnnotation = Annotation & { file: string }

export function placeAnnotations(annotations: Annotation[], { workspace, inputs }: Step): PlacedAnnotation[] {
  return annotations.map(({ file = inputs.workflow, column, endColumn, ...rest }) => ({
    ...rest,
    file: repositoryPath(workspace, resolve(inputs.workingDirectory, file)),
    column,
    endColumn: column && endColumn && Math.max(column, endColumn - 1),
  }))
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
