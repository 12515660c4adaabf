import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { registry } from '../../src/capabilities/registry.js'
import { isPlanOf, isWorkflowOf } from '../../src/workflow/digests.js'
import { loadWorkflow } from '../../src/workflow/load.js'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'
import { repositoryWith } from '../support/git-checkout.js'

const gate = { id: 'gate', uses: 'builtin.assert', with: { that: false, message: 'at ${{ vars.place }}' } }
const files = { 'w.yaml': workflowText({ vars: { place: 'home' }, tasks: [gate] }) }

async function digestsOf(cwd: string, variables: string[], env = {}) {
  const flags = variables.flatMap((variable) => ['--var', variable])
  const { data } = await agentctl(['check', 'w.yaml', ...flags], { cwd, env })
  return `${data.workflowDigest} ${data.planDigest}`
}

test.each<[string, (secret: string) => [variable: string, env?: object]]>([
  ['its name', (secret) => [`password=${secret}`]],
  ['a name inside it', (secret) => [`db={"password":"${secret}"}`]],
  ['its shape', (secret) => [`place=postgres://app:${secret}@db/shop`]],
  ['the environment', (secret) => [`place=${secret}`, { NPM_TOKEN: secret }]],
])("a variable that is a secret by %s is no part of the workflow's digests", async (_, given) => {
  const cwd = folderWith(files)
  const [first, second] = ['mulberry', 'gooseberry'].map(given)
  expect(await digestsOf(cwd, [first[0]], first[1])).toMatch(/^\w{64} \w{64}$/)
  expect(await digestsOf(cwd, [first[0]], first[1])).toBe(await digestsOf(cwd, [second[0]], second[1]))
})

test('nor is a secret in a file of variables, whose other values are', async () => {
  const cwd = folderWith({ 'w.yaml': workflowText({ varsFiles: ['vars.yaml'], tasks: [gate] }) })
  const digests = []
  for (const text of ['a, password: mulberry', 'a, password: gooseberry', 'b, password: mulberry']) {
    writeFileSync(join(cwd, 'vars.yaml'), `{ place: ${text} }`)
    digests.push(await digestsOf(cwd, []))
  }
  expect(digests.map((digest) => digest === digests[0])).toEqual([true, true, false])
})

test('the digests that a released version recorded still name their plan, and are not stored again', async () => {
  const load = async (vars: Record<string, string>) =>
    (await loadWorkflow('w.yaml', { kinds: registry, workingDirectory: folderWith(files), vars })).plan
  expect(await load({ place: 'work' })).toMatchObject({
    workflowDigest: '3cc380a1481477bce9207bfd302cb94bad6ae2e037c6e63c2ef8cd1fdc672231',
    planDigest: '73954913a29601ab8bb52852829b6980d1c6a8874c86c92f68013d1dd2e12a63',
  })
  const released = {
    workflowDigest: '90caaaf252bbd1aa8bf9afd09f3fa6162af3aa95d05536277c5333ffe0adc7b1',
    planDigest: 'ec685b22d6ebcdcea29804a8344f299dec6a1c4f35ab05250b5db45d75a17122',
  }
  const [same, other] = [await load({ password: 'mulberry' }), await load({ password: 'gooseberry' })]
  expect([isPlanOf({ ...same }, released), isWorkflowOf(same, released), isPlanOf(other, released)]).toEqual([
    true,
    true,
    false,
  ])
  expect(JSON.stringify(same)).not.toContain(released.workflowDigest)
})

test('the files for another CI system name a value from its environment, and share one head', async () => {
  const env = { PLACE: 'quince-orchard-71' }
  const options = { cwd: folderWith(files), env }
  const print = async (...args: string[]) => (await runProgram('agentctl', args, options)).stdout
  await print(
    'ci',
    'w.yaml',
    '--state-url',
    folderWith(),
    '--state-key',
    'job',
    '--var',
    `place=${env.PLACE}`,
  )
  const manifest = await print('provenance', 'latest')
  const { head, workflow } = JSON.parse(manifest)
  expect(workflow.digest).toMatch(/^withheld-/)
  for (const format of ['junit', 'html', 'markdown']) {
    const text = await print('report', 'latest', '--format', format)
    expect([text.includes('${PLACE}'), text.includes(env.PLACE)]).toEqual([true, false])
    expect(text.includes(head)).toBe(format !== 'junit')
  }
  expect(await print('report', 'latest')).toContain(env.PLACE)
})

test('a secret that a job wrote into a tracked file is no part of the name of its commit', async () => {
  const cwd = repositoryWith({ ...files, '.npmrc': '' })
  const commitWith = async (text: string, NPM_TOKEN: string) => {
    writeFileSync(join(cwd, '.npmrc'), `${text} ${NPM_TOKEN}\n`)
    const options = { cwd, env: { NPM_TOKEN } }
    await agentctl(['ci', 'w.yaml', '--state-url', folderWith(), '--state-key', 'job'], options)
    return (await agentctl(['provenance', 'latest'], options)).data.commit
  }
  const first = await commitWith('a', 'mulberry')
  expect(first).toMatch(/^\w{40}\+\w{12}$/)
  expect([await commitWith('a', 'gooseberry'), (await commitWith('b', 'mulberry')) === first]).toEqual([
    first,
    false,
  ])
})
