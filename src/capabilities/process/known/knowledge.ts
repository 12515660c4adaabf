import type { Look } from '../probes/lookout.js'

/** What is known of one use of a program. What it leaves unsaid is as for any process. */
export interface Knowledge {
  /** The files or globs, from its folder, that it reads. It then reads no others. */
  readsOnly?: string[]
  /** What it is sure to read, though no argument names it. */
  alsoNames?: string[]
  /** It reads the refs of the checkout at this path. */
  readsRefsOf?: string
  images?: string[]
  makesRefs?: boolean
  /** Why a second execution is harmless: it ends in the same state, or it leaves out what is already there. */
  repeat?: 'converges' | 'skips-existing'
  /** The arguments of a further call of the program, which does what a repeat leaves out. */
  afterRepeat?: string[]
  /** Loads what tells whether it has done its work. */
  probe?: () => Promise<Look>
  /** It can exit with 0 although its upload was refused. */
  mayFailSilently?: true
  /** It can trade the job's OIDC token for a login. */
  usesOidc?: true
}
