// Values with the shapes of real tokens. They are put together here, so that no scanner takes this file for a leak.
import { createHash } from 'node:crypto'

export function drawn(length: number, seed = ''): string {
  const bytes = createHash('shake256', { outputLength: 2 * length })
    .update(`${length}${seed}`)
    .digest('base64')
  return `a1${bytes.replace(/\W/g, '')}`.slice(0, length)
}

const segment = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url')
export const jwt = [segment({ alg: 'HS256' }), segment({ sub: 'ada' }), drawn(43)].join('.')

export const tokens = [
  jwt,
  `AKIA${'B2'.repeat(8)}`,
  `SG.${drawn(22)}.${drawn(43)}`,
  ...Object.entries({
    ghp_: 36,
    ghs_: 36,
    github_pat_: 82,
    'glpat-': 20,
    npm_: 36,
    'pypi-AgE': 80,
    'xoxb-12-': 24,
    'sk-proj-': 90,
    'sk-ant-api03-': 95,
    sk_live_: 24,
    AIza: 35,
    hf_: 34,
    dckr_pat_: 27,
    'hvs.': 90,
  }).map(([prefix, length]) => prefix + drawn(length)),
]
