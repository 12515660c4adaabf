import { describe, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { writeFiles } from '../support/git-checkout.js'
import type { PullRequest } from '../support/github/pulls.js'
import { failingTasks, trivialTask, useWorld, warningsOf } from './world.js'

const world = useWorld()
const HEAD = 'a'.repeat(40)
const LATER = 'b'.repeat(40)
const repository = { id: 1, private: true }
const [BEFORE, COMMENTED, AFTER] = ['09', '10', '11'].map((hour) => `2027-01-01T${hour}:00:00Z`)

function openPullRequest(commits: string[], more: Partial<PullRequest> = {}, pushedAt = BEFORE) {
  const head = { sha: commits.at(-1)!, label: 'stranger:fix', repo: { pushed_at: pushedAt } }
  world.github.pulls.all.push({ number: 7, state: 'open', head, merge_commit_sha: null, commits, ...more })
}

/** Makes the folder a repository whose `HEAD` is a new commit, or a merge of two. */
function commitIn(cwd: string) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', input: '' }).trim()
  git('init', '--quiet')
  return (message: string, ...parents: string[]) => {
    const sha = git('commit-tree', git('mktree'), '-m', message, ...parents.flatMap((id) => ['-p', id]))
    git('update-ref', 'HEAD', sha)
    return sha
  }
}

const listed = (number: number, repositoryId: number) => ({
  number,
  head: { sha: HEAD },
  base: { repo: { id: repositoryId } },
})
const about = { head_sha: HEAD, pull_requests: [listed(99, 2), listed(7, 1)] }
const fromFork = {
  ...{ head_sha: HEAD, pull_requests: [], event: 'pull_request', head_branch: 'fix' },
  head_repository: { owner: { login: 'stranger' } },
}
const commented = { issue: { number: 7, pull_request: {} }, comment: { created_at: COMMENTED } }
const checks = () => world.github.checks.runs.map((run) => [run.head_sha, run.conclusion, run.name])
const NAME = 'agentctl / build / agentctl / workflow.yaml'
const ELSEWHERE = `${NAME} (not checked out)`

test.each([
  ['workflow_run', { workflow_run: about }],
  ['workflow_run', { workflow_run: fromFork }],
  ['check_suite', { check_suite: about }],
  ['check_run', { check_run: about }],
  ['status', { sha: HEAD }],
  ['issue_comment', commented],
  ['pull_request_review', { pull_request: { number: 7, head: { sha: HEAD } } }],
  ['deployment_status', {}],
])('%s (%#): the check, the comment and the answers are on the pull request', async (event, payload) => {
  const run = world.run([world.post('deploy', { approval: 'always' })], {
    ...{ event, payload: { repository, ...payload } },
    inputs: { comment: 'true' },
  })
  const head = event === 'deployment_status' ? run.sha : HEAD
  openPullRequest([head])
  const { pending } = await run.attempt()
  run.comment(`/agentctl ${pending[0]}`)
  const second = await run.attempt()
  expect([second.status, warningsOf(second)]).toEqual(['succeeded', []])
  expect(checks().map(([sha, conclusion]) => [sha, conclusion])).toEqual([
    [head, 'action_required'],
    [head, 'success'],
  ])
  expect(world.github.comments.all[0]).toMatchObject({ thread: 'issues/7', user: { type: 'Bot' } })
})

test('a deployment whose token cannot list pull requests reads answers from its commit', async () => {
  world.github.grants.pulls = false
  const run = world.run([world.post('deploy', { approval: 'always' })], { event: 'deployment' })
  const { pending } = await run.attempt()
  world.github.comments.add(`commits/${run.sha}`, 'maintainer', `/agentctl ${pending[0]}`)
  expect((await run.attempt()).status).toBe('succeeded')
})

test('after workflow_run, only a job that holds the commit gives its check the usual name', async () => {
  const payload = { repository, workflow_run: { ...about } }
  const run = world.run([trivialTask], { event: 'workflow_run', payload })
  await run.attempt()
  const folder = run.job().workspace
  payload.workflow_run.head_sha = commitIn(folder)('tested')
  await run.attempt({ inputs: { 'working-directory': folder }, env: { GITHUB_WORKSPACE: folder } })
  expect(checks()).toEqual([
    [HEAD, 'success', ELSEWHERE],
    [payload.workflow_run.head_sha, 'success', NAME],
  ])
})

describe('the author pushes after the comment that started the run', () => {
  const jobOf = (tasks: object[] = [trivialTask]) =>
    world.run(tasks, { event: 'issue_comment', payload: commented }).nextAttempt().job()

  test('the check goes on the commit that was checked out', async () => {
    const job = jobOf()
    const tested = commitIn(job.workspace)('tested')
    openPullRequest([tested, LATER], {}, AFTER)
    await job.step()
    expect(checks()).toEqual([[tested, 'success', NAME]])
  })

  test.each([
    ["GitHub's merge stands for its parent", true],
    ["the author's own merge does not", false],
  ])('%s', async (_, isGitHubs) => {
    const job = jobOf()
    const commit = commitIn(job.workspace)
    const parent = commit('parent')
    const merge = commit('merge', commit('base'), parent)
    openPullRequest([parent], { merge_commit_sha: isGitHubs ? merge : LATER }, AFTER)
    await job.step()
    expect(checks()).toEqual(isGitHubs ? [[parent, 'success', NAME]] : [])
  })

  test('without a checkout of it, the head can get a red check and no green one', async () => {
    openPullRequest([HEAD, LATER], {}, AFTER)
    expect((await jobOf().step()).log).toContain('may have been pushed after the comment')
    await jobOf(failingTasks(1)).step()
    expect(checks()).toEqual([[LATER, 'failure', ELSEWHERE]])
  })

  test('a git that the checkout brings is not run', async () => {
    const job = jobOf()
    const cwd = join(job.workspace, 'head')
    writeFiles(cwd, { git: '#!/bin/sh\ntouch ran\n' })
    chmodSync(join(cwd, 'git'), 0o755)
    const tested = commitIn(cwd)('tested')
    openPullRequest([tested])
    // A dot on the PATH makes Linux search as Windows does.
    const inputs = { 'working-directory': 'head', workflow: '../workflow.yaml' }
    await job.step({ inputs, env: { PATH: `.:${process.env.PATH}` } })
    expect([existsSync(join(cwd, 'ran')), checks()]).toEqual([false, [[tested, 'success', NAME]]])
  })

  test('a token that cannot read the pull request is told so', async () => {
    world.github.grants.pulls = false
    expect(warningsOf(await jobOf().step())).toEqual([expect.stringContaining('pull-requests: read')])
    expect(checks()).toEqual([])
  })
})
