import { sha256 } from '../kernel/digest.js'
import { AgentctlError } from '../kernel/errors.js'

/** One attempt of one state, as the `state` output names it. */
export interface StateName {
  id: string
  attempt: number
  /** The state in which the run began. Idempotency keys and question ids follow it through every `resume-from`. */
  root: string
}

const ID_LENGTH = 24
const QUESTION_PREFIX_LENGTH = 6
const INPUT_PREFIX_LENGTH = 12

export function stateIdOf(identity: string): string {
  return sha256(identity).slice(0, ID_LENGTH)
}

export function formatStateName({ id, attempt, root }: StateName): string {
  return root === id ? `${id}.${attempt}` : `${id}.${attempt}.${root}`
}

/** An empty value is not "none": it is what a job that crashed, or a misspelt output, hands on. */
export function resumeFromOf(text = 'none'): string | undefined {
  if (text.trim() !== '') return text.trim() === 'none' ? undefined : text
  throw new AgentctlError(
    'usage',
    'resume-from is empty, and starting from nothing could repeat what was done',
    {
      hint: 'Re-run the job that should have given its "state" output. To go on from no other job, give "none".',
    },
  )
}

export function parseStateName(text: string): StateName {
  const [, id, attempt, root] = /^([\da-f]{24})\.([1-9]\d{0,3})(?:\.([\da-f]{24}))?$/.exec(text.trim()) ?? []
  if (id !== undefined) return { id, attempt: Number(attempt), root: root ?? id }
  throw new AgentctlError('usage', `resume-from is "${text}", which is not the name of a state`, {
    hint: 'Give it the "state" output of the job to continue.',
  })
}

/** Computed, not stored: a comment stays visible for ever, and the state that asked may be lost. */
export function questionIdOf({ root, attempt }: StateName, inputDigest?: string): string {
  const parts = [root.slice(0, QUESTION_PREFIX_LENGTH), attempt, inputDigest?.slice(0, INPUT_PREFIX_LENGTH)]
  return parts.filter((part) => part !== undefined).join('-')
}

export function parseQuestionId(
  text: string,
): { root: string; through: number; inputDigest?: string } | undefined {
  const [, root, attempt, inputDigest] = /^([\da-f]{6})-([1-9]\d{0,5})(?:-([\da-f]{12}))?$/.exec(text) ?? []
  return root === undefined ? undefined : { root, through: Number(attempt), inputDigest }
}
