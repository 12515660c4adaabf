import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { footprintOf } from '../../src/capabilities/process/footprint.js'
import { readsOfGlobs } from '../../src/workflow/file-globs.js'
import { folderWith } from '../support/bundle.js'

const refs = ['.git/HEAD', '.git/refs/tags/v1']
const archives = ['dist/a.zip', 'dist/b.zip']
const files = ['SUMS', ...archives, 'my notes.md', 'package.json']
const entries = [...refs, ...files, 'tap/.git/HEAD', 'image app:1']
const env = { FILE: 'dist/a.zip', TAG: 'v1', FORCE: '--force', TWO: 'v1 --force' }
const bash = (script: string) => ['bash', '-c', script]

type Command = string | string[]

function footprint(command: Command, cwd = '.', workingDirectory = '/checkout') {
  const words = typeof command === 'string' ? command.split(' ') : command
  return footprintOf({ words, env, cwd: join(workingDirectory, cwd), workingDirectory })
}

function namesOf(...args: Parameters<typeof footprint>) {
  const { reads } = footprint(...args).effect
  return { everything: reads.everything ?? false, names: entries.filter((entry) => reads.names(entry)) }
}

describe('what a command reads', () => {
  test.each<[Command, string[], string?]>([
    ['curl -o SUMS -d {"file":"dist/a.zip"} --data-raw @SUMS https://x.test/SUMS', []],
    ['curl -sSfT dist/a.zip https://x.test', ['dist/a.zip']],
    ['curl -Ta.zip --data-binary @../SUMS https://x.test', ['SUMS', 'dist/a.zip'], 'dist'],
    ['curl --upload-file dist/{a,b}.zip https://x.test', archives],
    [
      'curl -F a=@dist/a.zip;type=application/zip -F b=<SUMS -F c=dist/b.zip https://x.test',
      ['SUMS', 'dist/a.zip'],
    ],
    ['curl --data-urlencode sums@/checkout/SUMS https://x.test', ['SUMS']],
    [bash('curl -T "$FILE" \\\n https://x.test\n'), ['dist/a.zip']],
    ['gh release upload v1 dist/*.zip SUMS#Checksums', ['SUMS', ...archives]],
    [['gh', 'release', 'create', 'v1', '--title', 'dist', '--notes-file=my notes.md'], ['my notes.md']],
    ['gh api repos/a/b/issues -F body=@SUMS', ['SUMS']],
    ['gh release create v1 --notes-from-tag', refs],
    ['git push --force origin SUMS', refs],
    ['git -C tap push', [...refs, 'tap/.git/HEAD']],
    ['docker push app:1', ['image app:1']],
    ['python3 -m twine upload dist/*', archives],
  ])('%j reads only %j', (command, names, cwd = '.') => {
    expect(namesOf(command, cwd)).toEqual({ everything: false, names })
    expect(footprint(command).effect.makesRefs).toBe(false)
  })

  test.each<[Command, string[]]>([
    ['./deploy.sh', []],
    ['constructor', []],
    ['./deploy.sh --from=dist/', archives],
    ['aws s3 sync . s3://bucket', files],
    ['npm publish', ['package.json']],
    ['curl -K settings', []],
    ['gh pr create', []],
    [
      bash('curl -T SUMS https://x.test && upload "my notes.md" $FILE "$unknown"'),
      ['SUMS', 'dist/a.zip', 'my notes.md'],
    ],
    [bash('curl -T "dist/$name.zip" https://x.test'), archives],
    [bash('curl -d "$(cat SUMS)" https://x.test'), ['SUMS']],
    [bash('git tag v1\ngit -C . push --tags'), [...refs, ...files, 'tap/.git/HEAD']],
  ])('%j reads everything, and names %j', (command, names) => {
    expect(namesOf(command)).toEqual({ everything: true, names })
  })

  test('a link is read together with its target, and an image is asked for', () => {
    const folder = folderWith({ 'dist/a.zip': '' })
    symlinkSync('dist/a.zip', join(folder, 'SUMS'))
    expect(namesOf('curl -T SUMS https://x.test', '.', folder).names).toEqual(['SUMS', 'dist/a.zip'])
    expect(footprint('docker image push -q app:1').effect.reads.images).toEqual(['app:1'])
  })

  test.each<[string[], string[]]>([
    [[], []],
    [['./dist/'], archives],
    [
      ['**/*.zip', '!dist/b.*', 'SUMS'],
      ['SUMS', 'dist/a.zip'],
    ],
    [['**'], [...files, 'tap/.git/HEAD']],
    [
      ['.git/refs/tags', 'image app:1'],
      ['.git/refs/tags/v1', 'image app:1'],
    ],
  ])('the globs %j name %j', (globs, names) => {
    const reads = readsOfGlobs(globs)
    expect(entries.filter((entry) => reads.names(entry))).toEqual(names)
  })
})

test('any command may make refs, but publishing a package only through its scripts', () => {
  const makesRefs = (command: string, scripts = {}) =>
    footprint(command, '.', folderWith({ 'package.json': JSON.stringify({ scripts }) })).effect.makesRefs
  for (const command of [
    './release.sh',
    'npm version patch',
    'npm run publish',
    'changeset publish',
    'yarn publish',
  ])
    expect([command, makesRefs(command)]).toEqual([command, true])
  expect(makesRefs('npm -w core publish', { prepack: 'tsc' })).toBe(false)
  expect(makesRefs('npm publish', { postpublish: './tag.sh' })).toBe(true)
})

describe('a repeat', () => {
  test.each<[Command]>([
    ['git push'],
    ['/usr/bin/git -C app -c user.name=x push -u --follow-tags --no-verify origin HEAD:main'],
    [['bash', '-euo', 'pipefail', '-c', 'git push origin "$TAG" ${TAG}']],
  ])('of %j is safe', (command) => {
    expect(footprint(command).isSafeToRepeat).toBe(true)
    expect(footprint(command).effect.skipsExisting).toBeUndefined()
  })

  test.each([
    'pnpm -r publish --no-git-checks',
    'pnpm publish --recursive',
    'twine upload --skip-existing dist/*',
    'poetry publish --skip-existing',
    'yarn workspaces foreach -A npm publish --tolerate-republish',
    'changeset publish --no-git-tag',
  ])('of %s skips what exists', (command) => {
    expect(footprint(command)).toMatchObject({
      isSafeToRepeat: true,
      effect: { skipsExisting: true },
      afterRepeat: undefined,
    })
  })

  test.each<[Command]>([
    ...'-f -uf --force --force-with-lease=main -d --del --mirror --prune +main :old'
      .split(' ')
      .map((word): [Command] => [`git push origin ${word}`]),
    ['git -c remote.origin.mirror=true push'],
    ['git commit -m push'],
    ...[
      '$FORCE',
      '$TWO',
      '"$UNSET"',
      '"${TAG:+-f}"',
      '`cat flags`',
      '{-f,v1}',
      '&& notify',
      '\nnotify',
      '> out',
    ].map((rest): [Command] => [bash(`git push origin ${rest}`)]),
    [bash('GIT_DIR=x git push')],
    [['bash', 'release.sh', '-c', 'git push']],
    ['npm publish'],
    ['pnpm publish'],
    ['pnpm -r run publish'],
    ['pnpm -r -w run publish'],
    ['pnpm -r publish --force'],
    ['twine upload dist/*'],
    ['changeset publish --stage'],
    ['npx other changeset publish'],
  ])('of %j is not known to be safe', (command) => {
    expect(footprint(command).isSafeToRepeat).toBe(false)
  })

  test.each([
    'changeset',
    'node_modules/.bin/changeset',
    'npx --yes @changesets/cli@2.31.1',
    'npx -p @changesets/cli changeset',
    'npm exec -- changeset',
    'npm exec changeset --',
    'pnpm exec changeset',
    'pnpm changeset',
    'yarn changeset',
  ])('of %s publish is followed by its tag', (launcher) => {
    expect(footprint(`${launcher} publish --tag next`).afterRepeat).toEqual([...launcher.split(' '), 'tag'])
  })
})
