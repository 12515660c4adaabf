import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { projectWith } from './project.js'

async function projectThatKept(path) {
  const project = projectWith({
    policy: { approval: 'never', writableRoots: ['.'] },
    tasks: [{ id: 'write', uses: 'builtin.write', with: { path, content: 'kept' } }],
  })
  await project.json('run w.yaml')
  return project
}

test("a file's name cannot command the CI runner, and a misspelt --task is refused", async () => {
  const project = await projectThatKept('a\n::error::b ##[group]')
  expect((await project.human('artifacts list')).stdout).toContain('a ::error::b ##\\[group]')
  const { exitCode, error } = await project.json('artifacts list --run latest --task wirte')
  expect([exitCode, error.message]).toEqual([2, expect.stringContaining('did you mean "write"?')])
})

test('gc through another database keeps the files of one that was restored from a backup', async () => {
  const project = await projectThatKept('note')
  rmSync(join(project.cwd, '.agentctl/runtime.db.live'), { recursive: true })
  const { data } = await project.json('artifacts gc --older-than-days 0 --db .agentctl/other.db')
  expect(data.report).toMatchObject({ considered: 1, removed: [] })
})
