import { chmodSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { folderWith, runProgram, workflowText } from '../support/bundle.js'
import { cloneOf, git, repositoryWith, writeFiles } from '../support/git-checkout.js'
import { startHttpServer } from '../support/http-server.js'

/** Returns a function that runs one attempt, in a fresh checkout each time. */
function pipeline(origin: string, tasks: object[]) {
  const policy = { approval: 'never', networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } }
  const workflow = join(folderWith({ 'w.yaml': workflowText({ policy, tasks }) }), 'w.yaml')
  const args = ['ci', workflow, '--state-url', folderWith(), '--state-key', 'release']
  return (...more: string[]) => runProgram('agentctl', [...args, ...more], { cwd: cloneOf(origin) })
}

function programIn(folder: string, name: string, script: string): string {
  writeFiles(folder, { [name]: `#!/bin/sh\n${script}\n` })
  chmodSync(join(folder, name), 0o755)
  return join(folder, name)
}

test.each([
  ['git push origin v1', true],
  ['git push --force origin v1', false],
])('after %s was refused, a re-run pushes without a question: %s', async (push, isRepeated) => {
  const origin = repositoryWith()
  const hook = programIn(origin, '.git/hooks/pre-receive', 'exit 1')
  const attempt = pipeline(origin, [
    { id: 'tag', once: 'git tag v1' },
    { id: 'push', needs: ['tag'], once: push },
  ])
  expect((await attempt()).exitCode).not.toBe(0)
  rmSync(hook)
  const { exitCode } = await attempt()
  expect([exitCode === 0, git(origin, 'tag')]).toEqual([isRepeated, isRepeated ? 'v1' : ''])
})

test.each([
  ['directly', (program: string) => [program, 'publish']],
  ['through a shell', (program: string) => ['bash', '-c', `'${program}' publish`]],
])('only a repeat of changeset publish, started %s, is followed by changeset tag', async (_, commandOf) => {
  const tools = folderWith({ calls: '' })
  const program = programIn(tools, 'changeset', `echo "$*" >> '${tools}/calls'; test ! -e '${tools}/broken'`)
  const tasks = [{ id: 'publish', once: commandOf(program) }]
  expect((await pipeline(repositoryWith(), tasks)()).exitCode).toBe(0)

  const attempt = pipeline(repositoryWith(), tasks)
  writeFiles(tools, { broken: '' })
  await attempt()
  rmSync(join(tools, 'broken'))
  expect((await attempt()).exitCode).toBe(0)
  expect(readFileSync(join(tools, 'calls'), 'utf8')).toBe('publish\npublish\npublish\ntag\n')
})

test('changeset publish is followed by changeset tag after the answer not-applied too', async () => {
  const tools = folderWith({ calls: '', broken: '' })
  const program = programIn(tools, 'changeset', `echo "$*" >> '${tools}/calls'; test ! -e '${tools}/broken'`)
  const attempt = pipeline(repositoryWith(), [
    { id: 'publish', once: [program, 'publish'] },
    { id: 'say', needs: ['publish'], run: ['echo', '${{ tasks.publish.output.stdout }}'] },
  ])
  const { stdout, stderr } = await attempt()
  rmSync(join(tools, 'broken'))
  const [answer] = /not-applied publish \S+/.exec(stdout + stderr)!
  expect((await attempt('--decision', answer)).exitCode).toBe(0)
  expect(readFileSync(join(tools, 'calls'), 'utf8')).toBe('publish\npublish\ntag\n')
})

test('a request does not upload the checksum of a second build', async () => {
  const posts: string[] = []
  let isUp = false
  const server = await startHttpServer(({ method, url }) => {
    if (method === 'POST') posts.push(url)
    return { status: url === '/ready' && !isUp ? 404 : 200 }
  })
  const upload = (file: string) => ({
    uses: 'http.request',
    with: { method: 'POST', url: `${server.url}/${file}`, files: { file } },
  })
  const attempt = pipeline(repositoryWith(), [
    { id: 'build', run: ['sh', '-c', 'echo $$ > app; cksum app > SUMS'] },
    { id: 'app', needs: ['build'], once: ['curl', '-sF', 'file=@app', `${server.url}/app`] },
    {
      id: 'ready',
      needs: ['app'],
      uses: 'http.request',
      with: { method: 'GET', url: `${server.url}/ready` },
    },
    { id: 'sums', needs: ['ready'], ...upload('SUMS') },
  ])
  try {
    await attempt()
    isUp = true
    const { stdout, stderr } = await attempt()
    expect(posts).toEqual(['/app'])
    expect(stdout + stderr).toContain('SUMS')
  } finally {
    await server.close()
  }
})

test.each([
  ['docker push app:1', {}, true],
  ['npm -w core publish', {}, true],
  ['cargo +stable publish', {}, true],
  ['terraform -chdir=infra apply', {}, true],
  ['./mvnw -B clean deploy', {}, true],
  ['docker push app:1', { scope: 'runner' }, false],
  ['npm publish --dry-run', {}, false],
  ['cargo publish -n', {}, false],
  ['npm run publish', {}, false],
  ['git stash push', {}, false],
  ['terraform plan', {}, false],
])('check warns of run: %s with %j: %s', async (run, more, warns) => {
  const cwd = folderWith({ 'w.yaml': workflowText({ tasks: [{ id: 'a', run, ...more }] }) })
  const { exitCode, stdout, stderr } = await runProgram('agentctl', ['check', 'w.yaml'], { cwd })
  expect([exitCode, (stdout + stderr).includes('seems to publish or deploy')]).toEqual([0, warns])
})

test.each([
  [{}, 'push\n'],
  [{ scope: 'runner' }, 'push\npush\n'],
])('a re-run repeats run: docker push only if it stays on the runner: %j', async (more, calls) => {
  const tools = folderWith({ calls: '' })
  const docker = programIn(tools, 'docker', `test "$1" != push || echo push >> '${tools}/calls'`)
  const attempt = pipeline(repositoryWith(), [
    { id: 'push', run: [docker, 'push', '--all-tags', 'app'], ...more },
    { id: 'later', needs: ['push'], run: 'test a = b' },
  ])
  await attempt()
  const { stdout, stderr } = await attempt()
  expect(readFileSync(join(tools, 'calls'), 'utf8')).toBe(calls)
  expect((stdout + stderr).includes('may have lived only on its runner')).toBe(!('scope' in more))
})
