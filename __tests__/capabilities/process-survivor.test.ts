import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from '@jest/globals'
import { createHost } from '../../src/capabilities/host.js'
import { poll } from '../../src/kernel/poll.js'
import { folderWith, launch, workflowText } from '../support/bundle.js'
import { writeFiles } from '../support/git-checkout.js'

const stillRuns = (effectId: string) => createHost({}).stillRuns(effectId)
const waitFor = (file: string) => `until [ -e ${file} ]; do sleep 0.05; done`
const folders: string[] = []

async function becomes(look: () => boolean | Promise<boolean>, wanted: boolean) {
  const { result } = await poll(
    async () => look(),
    (seen) => seen === wanted,
    { withinSeconds: 20 },
  )
  expect(result).toBe(wanted)
}

/** The task starts `background` and goes on as `own`, until the file `finish` exists. */
async function killedDuring(background: string, own: string, env = {}) {
  const script = `${background} sh -c 'touch started; ${waitFor('stop')}; touch stopped' > log 2>&1 &
    ${waitFor('started')}; echo $AGENTCTL_EFFECT_ID > id; exec ${own} sh -c 'touch ready; ${waitFor('finish')}'`
  const tasks = [{ id: 'publish', once: ['sh', '-c', script] }]
  const cwd = folderWith({ 'w.yaml': workflowText({ policy: { approval: 'never' }, tasks }) })
  folders.push(cwd)
  const { child, finished } = launch('agentctl', ['run', 'w.yaml'], { cwd, env })
  await becomes(() => existsSync(join(cwd, 'ready')), true)
  child.kill('SIGKILL')
  await finished
  return { cwd, effectId: readFileSync(join(cwd, 'id'), 'utf8').trim() }
}

afterEach(async () => {
  for (const folder of folders.splice(0)) {
    writeFiles(folder, { finish: '', stop: '' })
    await becomes(() => existsSync(join(folder, 'stopped')), true)
  }
})

test.each([
  ['a daemon in a session of its own', 'setsid', '', {}],
  ['a server, also when it has cleared its variables', '', 'env -i', {}],
  ['a server, also when its id was never noted', '', '', { TMPDIR: '/dev/null' }],
])('the process of a killed run counts, and not %s', async (_, background, own, env) => {
  const { cwd, effectId } = await killedDuring(background, own, env)
  expect([await stillRuns(effectId), await stillRuns('another')]).toEqual([true, false])
  writeFiles(cwd, { finish: '' })
  await becomes(() => stillRuns(effectId), false)
  expect(existsSync(join(cwd, 'stopped'))).toBe(false)
})
