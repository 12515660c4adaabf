// Writes docs/generated from the definitions. With `--check` it only compares, as `__tests__/docs.test.ts` does.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { actionPage } from './action.js'
import { agctlPage, agentctlPage } from './commands.js'
import { configPage, workflowPage } from './files.js'
import { kindsPage } from './kinds.js'
import { limitsPage } from './limits.js'
import { matchersPage } from './matchers.js'

const pages = {
  action: actionPage,
  agentctl: agentctlPage,
  agctl: agctlPage,
  kinds: kindsPage,
  workflow: workflowPage,
  config: configPage,
  matchers: matchersPage,
  limits: limitsPage,
}
const folder = join(import.meta.dirname, '..', '..', 'docs', 'generated')
const notice = '<!-- "npm run docs" writes this page. Change the definitions, or scripts/docs. -->'

for (const [name, page] of Object.entries(pages)) {
  const filepath = join(folder, `${name}.md`)
  const fresh = await format(`${notice}\n\n${page()}`, { ...(await resolveConfig(filepath)), filepath })
  if (!process.argv.includes('--check')) {
    mkdirSync(folder, { recursive: true })
    writeFileSync(filepath, fresh)
  } else if (!existsSync(filepath) || readFileSync(filepath, 'utf8') !== fresh) {
    console.error(`docs/generated/${name}.md is out of date: run "npm run docs"`)
    process.exitCode = 1
  }
}
