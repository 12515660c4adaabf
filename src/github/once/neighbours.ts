// Each `once` step has a state of its own. One that is reused tells the later ones of its job which files it had.
import { appendFileSync, readFileSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { SCRIPT } from '../../capabilities/script/script.js'
import { parseStateName, questionIdOf } from '../../checkpoint/state-name.js'
import { answerLine } from '../../kernel/decision.js'
import { HEAD_ENTRY, imageOfEntry, isRefEntry, type Survey } from '../../kernel/workspace.js'
import type { Carried } from '../../recovery/carried.js'
import { unlessMissing } from '../../store/disk.js'
import type { Step } from '../step.js'
import { runnerVariable } from '../trigger.js'

type Entries = [entry: string, digest: string][]

interface Note extends Pick<Carried, 'id' | 'attempt' | 'isRepeated'> {
  workingDirectory: string
  /** The answer that has it run again. */
  rerun: string
  surveys: Partial<Record<'before' | 'after' | 'here', Entries>>
  makesRefs?: boolean
  reads?: { everything?: true; named: string[]; scriptsPush?: boolean }
}

function notesFile({ env, trigger }: Step): string {
  return join(runnerVariable(env, 'RUNNER_TEMP'), `agentctl-once-${trigger.runId}-${trigger.attempt}.jsonl`)
}

export function tellLaterSteps(step: Step, state: string, carried: Carried[]): void {
  for (const { attempt, isRepeated, effect, before, after, here } of carried) {
    const entries = [HEAD_ENTRY, ...[before, after, here].flatMap((survey) => [...(survey?.keys() ?? [])])]
    const { reads, makesRefs } = effect ?? {}
    const note: Note = {
      ...{ id: `the step “${step.identity.label}”`, attempt, isRepeated, makesRefs },
      workingDirectory: step.inputs.workingDirectory,
      rerun: answerLine('rerun', SCRIPT, questionIdOf(parseStateName(state))),
      surveys: { before: before && [...before], after: after && [...after], here: here && [...here] },
      reads: reads && {
        everything: reads.everything,
        scriptsPush: !(before && after) && reads.scriptsPush?.(),
        named: [...new Set(entries)].filter((entry) => reads.names(entry)),
      },
    }
    appendFileSync(notesFile(step), `${JSON.stringify(note)}\n`)
  }
}

export function earlierSteps(step: Step): { carried: Carried[]; reruns: Record<string, string> } {
  const lines = unlessMissing(() => readFileSync(notesFile(step), 'utf8'))?.split('\n') ?? []
  const notes = lines.filter(Boolean).map((line) => JSON.parse(line) as Note)
  return {
    carried: notes.map((note) => carriedFrom(note, step.inputs.workingDirectory)),
    reruns: Object.fromEntries(notes.map(({ id, rerun }) => [id, rerun])),
  }
}

/** As seen from this step's working directory, outside which nothing is followed. */
function carriedFrom(note: Note, workingDirectory: string): Carried {
  const { id, attempt, isRepeated, surveys, makesRefs, reads } = note
  const moved = (entry: string): string[] => {
    if (isRefEntry(entry) || imageOfEntry(entry)) return [entry]
    const path = relative(workingDirectory, join(note.workingDirectory, entry)).replaceAll(sep, '/')
    return path.startsWith('../') ? [] : [path]
  }
  const surveyOf = (entries?: Entries): Survey | undefined =>
    entries && new Map(entries.flatMap(([entry, digest]) => moved(entry).map((path) => [path, digest])))
  const named = new Set(reads?.named.flatMap(moved))
  return {
    ...{ id, attempt, isRepeated },
    effect: {
      makesRefs,
      reads: reads && {
        everything: reads.everything,
        names: (entry) => named.has(entry),
        scriptsPush: () => reads.scriptsPush === true,
      },
    },
    before: surveyOf(surveys.before),
    after: surveyOf(surveys.after),
    here: surveyOf(surveys.here),
  }
}
