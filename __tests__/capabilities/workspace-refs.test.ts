import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import type { KeptRefs } from '../../src/kernel/workspace.js'
import { FolderFileStore } from '../../src/store/file-store.js'
import { folderWith } from '../support/bundle.js'
import { cloneOf, commit, git, repositoryWith, writeFiles } from '../support/git-checkout.js'
import { TOKEN, workspaceIn } from './opened-workspace.js'

const refsOf = (folder: string) => git(folder, 'show-ref', '--head', '--heads', '--tags')

/** A first attempt, in which `mutate` runs, and a way to put what it kept into another checkout. */
async function attempt(folder: string, mutate: () => unknown, withCommits = true) {
  const files = new FolderFileStore(folderWith())
  const workspace = await workspaceIn(folder, { files })
  const before = await workspace.survey()
  mutate()
  const after = await workspace.survey()
  const kept = await workspace.keepRefs(before, after, { withCommits })
  async function restoreIn(other: string) {
    const next = await workspaceIn(other, { files })
    await next.restoreRefs(JSON.parse(JSON.stringify(kept)))
    return next.survey()
  }
  return { kept, after, restoreIn }
}

/** Returns whether a hook has run since. */
function watchHooks(folder: string): () => boolean {
  for (const hook of ['reference-transaction', 'post-checkout', 'post-index-change']) {
    writeFiles(folder, { [`.git/hooks/${hook}`]: `#!/bin/sh\ntouch '${folder}/.git/hooked'` })
    chmodSync(join(folder, '.git/hooks', hook), 0o755)
  }
  return () => existsSync(join(folder, '.git/hooked'))
}

describe('tags', () => {
  test('come back byte for byte, in a shallow clone, any number of times, and run no hook', async () => {
    const origin = repositoryWith()
    const [first, second] = [cloneOf(origin), cloneOf(origin)]
    const tag = () => {
      git(first, 'tag', 'light')
      git(first, 'tag', '-m', 'Première', '@scope/a@1.0.0')
      git(first, 'tag', '-m', 'A tag of a tag', '0', '@scope/a@1.0.0')
    }
    const { kept, after, restoreIn } = await attempt(first, tag, false)
    expect(kept).toEqual({ tags: [expect.anything(), expect.anything(), expect.anything()] })
    const hasHookRun = watchHooks(second)
    expect(await restoreIn(second)).toEqual(after)
    expect(await restoreIn(second)).toEqual(after)
    expect(hasHookRun()).toBe(false)
    expect(refsOf(second)).toBe(refsOf(first))
  })

  test('are not kept if they were there before, hold a secret, or are on a new commit that may not be kept', async () => {
    const folder = repositoryWith()
    git(folder, 'tag', 'old')
    const mutate = () => {
      git(folder, 'tag', '-m', `Built with ${TOKEN}`, 'leaky')
      commit(folder)
      git(folder, 'tag', 'v2')
    }
    expect((await attempt(folder, mutate, false)).kept).toBeUndefined()
  })

  test('that are forged change nothing', async () => {
    const folder = repositoryWith()
    const [head, parent] = git(folder, 'rev-list', 'HEAD').split('\n')
    git(folder, 'tag', 'taken', parent)
    git(folder, 'checkout', '--quiet', '-b', 'unreviewed')
    const unreviewed = commit(folder, { unreviewed: '' })
    git(folder, 'checkout', '--quiet', 'main')
    const objectFor = (id: string) =>
      btoa(`object ${id}\ntype commit\ntag v1\ntagger A <a@b.test> 1 +0000\n\nv1\n`)
    const names = `HEAD refs/heads/x refs/tags/../heads/x refs/replace/${head} refs/tags/-f refs/tags/a..b refs/tags/
      refs/tags/a\0b refs/tags/taken refs/tags/taken/below --stdin`
    const tags = [
      ...names.split(/\s+/).map((ref) => ({ ref, commit: head })),
      ...[unreviewed, 'HEAD', '--all', 'a'.repeat(40), git(folder, 'rev-parse', 'HEAD^{tree}'), 7].map(
        (id) => ({
          ref: 'refs/tags/v1',
          commit: id,
        }),
      ),
      ...[objectFor(unreviewed), objectFor(parent), btoa('nonsense'), '', 7].map((object) => ({
        ref: 'refs/tags/v1',
        commit: head,
        object,
      })),
    ]
    const before = git(folder, 'show-ref', '--head')
    const workspace = await workspaceIn(folder)
    await workspace.restoreRefs({ tags } as KeptRefs)
    expect(git(folder, 'show-ref', '--head')).toBe(before)
    await workspace.restoreRefs({
      tags: [{ ref: 'refs/tags/v1', commit: parent, object: objectFor(parent) }],
    })
    expect(git(folder, 'rev-parse', 'v1^{commit}')).toBe(parent)
  })
})

describe('commits', () => {
  const source = { '.gitignore': 'dist\n', 'app/package.json': '1.0.0', 'change.md': '', notes: '' }
  const build = (folder: string) => writeFiles(folder, { 'dist/app.js': 'built', notes: 'edited' })
  function release(folder: string) {
    writeFiles(folder, { 'app/package.json': '1.1.0', 'CHANGELOG.md': 'first' })
    rmSync(join(folder, 'change.md'))
    git(folder, 'add', 'app', 'CHANGELOG.md', 'change.md')
    git(folder, 'commit', '--quiet', '-m', 'Release')
    git(folder, 'tag', '-m', 'Release', 'v1.1.0')
  }

  test.each([
    ['a branch', 'main', 'main'],
    ['a detached HEAD', '--detach', 'HEAD'],
  ])('come back on %s with their tags and tree, and build output stays', async (_, start, branch) => {
    const origin = repositoryWith(source)
    const [first, second] = [cloneOf(origin), cloneOf(origin)]
    for (const folder of [first, second]) {
      git(folder, 'checkout', '--quiet', start)
      build(folder)
    }
    const { kept, after, restoreIn } = await attempt(first, () => release(first))
    expect(kept).toEqual({ tags: [], commits: expect.objectContaining({ detached: true }) })
    writeFiles(second, { 'app/package.json': 'bumped again', 'CHANGELOG.md': 'second' })
    const hasHookRun = watchHooks(second)
    expect(await restoreIn(second)).toEqual(after)
    expect(await restoreIn(second)).toEqual(after)
    expect(hasHookRun()).toBe(false)
    expect(refsOf(second)).toBe(refsOf(first))
    expect(git(second, 'rev-parse', '--abbrev-ref', 'HEAD')).toBe(branch)
    expect(git(second, 'status', '--porcelain')).toBe('M notes')
    git(second, 'push', '--quiet', 'origin', 'v1.1.0')
    expect(git(origin, 'show', 'v1.1.0:CHANGELOG.md')).toBe('first')
  })

  test('come back on a new branch, for a working directory inside the checkout', async () => {
    const origin = repositoryWith(source)
    const [first, second] = [cloneOf(origin), cloneOf(origin)]
    const { restoreIn } = await attempt(join(first, 'app'), () => {
      git(first, 'checkout', '--quiet', '-b', 'release')
      release(first)
    })
    await restoreIn(join(second, 'app'))
    expect(refsOf(second)).toBe(refsOf(first))
    expect(git(second, 'status', '--porcelain', '--branch')).toBe('## release')
    expect(readFileSync(join(second, 'CHANGELOG.md'), 'utf8')).toBe('first')
  })

  test('leave a checkout that is past them where it is, and give it their tags', async () => {
    const origin = repositoryWith(source)
    const first = cloneOf(origin)
    const { restoreIn } = await attempt(first, () => release(first))
    git(origin, 'pull', '--quiet', '--no-tags', first, 'main')
    const later = commit(origin)
    const second = cloneOf(origin, [])
    await restoreIn(second)
    expect(git(second, 'rev-parse', 'HEAD', 'v1.1.0')).toBe(`${later}\n${git(first, 'rev-parse', 'v1.1.0')}`)
  })

  test('do not come back onto another commit, or without their content', async () => {
    const origin = repositoryWith(source)
    const [first, same] = [cloneOf(origin), cloneOf(origin)]
    const { kept, restoreIn } = await attempt(first, () => release(first))
    commit(origin)
    const others = [cloneOf(origin), cloneOf(origin, []), same]
    const before = others.map(refsOf)
    await restoreIn(others[0])
    await restoreIn(others[1])
    const files = new FolderFileStore(folderWith())
    const workspace = await workspaceIn(same, { files })
    await workspace.restoreRefs(kept)
    await workspace.restoreRefs({
      tags: [],
      commits: { ...kept.commits, digest: await files.put(Buffer.from('x\ny')) },
    })
    expect(others.map(refsOf)).toEqual(before)
    expect(others.map((folder) => git(folder, 'status', '--porcelain'))).toEqual(['', '', ''])
  })

  test('are not kept if one of them held a secret', async () => {
    const folder = repositoryWith()
    const { kept } = await attempt(folder, () => {
      git(folder, 'tag', 'before')
      commit(folder, { settings: TOKEN })
      commit(folder, { settings: '' })
    })
    expect(kept).toEqual({ tags: [expect.objectContaining({ ref: 'refs/tags/before' })] })
  })
})
