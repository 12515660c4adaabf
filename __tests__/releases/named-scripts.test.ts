// `lost-bump` and `own-tag` show what follows from a push that was found. These are the ways in which people write one.
import { expect, test } from '@jest/globals'
import { footprintOf } from '../../src/capabilities/process/footprint.js'
import { folderWith } from '../support/bundle.js'

const push = '#!/bin/sh\ngit push --follow-tags\n'
const scripts = (named: object) => `\uFEFF${JSON.stringify({ scripts: named })}`

function pushes(command: string, files: Record<string, string | Uint8Array>) {
  const cwd = folderWith(files)
  return footprintOf({
    words: ['bash', '-c', command],
    env: {},
    cwd,
    workingDirectory: cwd,
  }).effect.reads.scriptsPush()
}

test.each([
  ['bash "a b.sh"', { 'a b.sh': '\uFEFFgit -C . \\\r\n push\r\n' }],
  ['./latin.sh', { 'latin.sh': Buffer.from('# caf\xe9\ngit push', 'latin1') }],
  ['bash -e release', { release: 'git push' }],
  ['cd sub && ./x.sh', { 'sub/x.sh': push }],
  ['ci/a', { 'ci/a': '#!/bin/sh\n. "$(dirname "$0")/b.sh"', 'ci/b.sh': '"${DIR}/c.sh"', 'ci/c.sh': push }],
  ['npm run bump:all', { 'package.json': scripts({ 'bump:all': 'run-s a b', b: 'git push' }) }],
  ['npm version patch', { 'package.json': scripts({ postversion: 'git push' }) }],
  [
    'npm run tag',
    { 'package.json': Buffer.from('{"author": "Jos\xe9", "scripts": {"tag": "git push"}}', 'latin1') },
  ],
  ['npm run release -w sub', { 'sub/package.json': scripts({ release: 'release-it' }) }],
  ['make -C sub release', { 'sub/makefile': 'release: a.zip tag\n\ttrue\ntag:\n\ttrue\n\n\t$(GIT) push' }],
  ['node ci/release', { 'ci/release.js': 'require("./git")', 'ci/git.js': 'execSync("git push")' }],
  ['tsx release.ts', { 'release.ts': 'import { a } from "./git.js"', 'git.ts': 'await git.push()' }],
  ['python r.py', { 'r.py': 'subprocess.run([\n  "git",\n  "push",\n])' }],
  ['npx lerna@8 publish', {}],
])('%s pushes', (command, files) => {
  expect(pushes(command, files)).toBe(true)
})

test.each([
  ['make deploy', { Makefile: 'deploy:\n\t./deploy.sh\n\ntag:\n\tgit push --tags' }],
  ['./image.sh', { 'image.sh': 'docker buildx build -t app:$(git rev-parse HEAD) --push .' }],
  ['node x.js', { 'x.js': '/**\n * Runs after git push\n */\nif (config.git) args.push("-v")' }],
  ['npm run build && gh release create v1', { 'package.json': scripts({ release: 'release-it' }) }],
  ['./upload.sh docs/releasing.md', { 'upload.sh': './upload.sh', 'docs/releasing.md': 'git push' }],
  ['npx lerna publish from-package', {}],
])('%s does not', (command, files) => {
  expect(pushes(command, files)).toBe(false)
})
