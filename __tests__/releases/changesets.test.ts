import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { repositoryRoot } from '../support/bundle.js'
import { around, type Case, casesOf, evicting, faultsAt, kills, onBothRepositories } from './faults.js'
import { useNpm } from './npm.js'
import { tagsIn } from './remote.js'
import { example, useStage } from './stage.js'

const stage = useStage()
const npm = useNpm(stage)
const packages = ['@acme/cli', '@acme/core', '@acme/ui']

const workflow = example('changesets/workflow.yaml')
const pushingWith = (command: string) => workflow.replace('git push --tags', command)

function monorepo(workflowText: string): Record<string, string> {
  const manifests = packages.map((name) => [
    `packages/${name.replace('@acme/', '')}/package.json`,
    JSON.stringify({ name, version: '1.1.0', files: ['dist'], publishConfig: { registry: npm.url } }),
  ])
  return {
    ...Object.fromEntries(manifests),
    'workflow.yaml': workflowText,
    'package.json': JSON.stringify({
      private: true,
      workspaces: ['packages/*'],
      scripts: { build: 'sh -e build.sh' },
    }),
    'build.sh': `${stage.reach('in the build')}
      for package in packages/*; do mkdir $package/dist; echo 'export {}' > $package/dist/index.js; done`,
    '.changeset/config.json': JSON.stringify({ access: 'public', baseBranch: 'main' }),
    '.gitignore': 'node_modules\ndist\n',
  }
}

function installChangesets(workspace: string): void {
  const bin = join(workspace, 'node_modules/.bin')
  mkdirSync(bin, { recursive: true })
  symlinkSync(join(repositoryRoot, 'node_modules/@changesets/cli/bin.js'), join(bin, 'changeset'))
}

async function expectWholeRelease(fault: Case, workflowText = workflow) {
  const played = await stage.play(
    {
      files: monorepo(workflowText),
      env: npm.env,
      prepare: installChangesets,
    },
    fault,
  )
  const { remote, attempts } = played
  expect(attempts.flatMap(({ pending }) => pending)).toEqual([])
  expect(npm.uploads.toSorted()).toEqual(packages)
  for (const name of packages) expect(Object.keys(await npm.versionsOf(name))).toEqual(['1.1.0'])
  expect(Object.entries(remote.tags()).map(([tag, { commit }]) => [tag, commit])).toEqual(
    packages.map((name) => [`${name}@1.1.0`, remote.sha]),
  )
  return played
}

describe('a refused push needs no question, and the tags of the first attempt are pushed', () => {
  const refused = { mishap: 'it fails', moment: 'before the push' } as const
  test.each([
    ['private', 'git push --follow-tags'],
    ['public', 'git push --tags'],
  ] as const)('%s: %s', async (visibility, push) => {
    const { remote, attempts } = await expectWholeRelease({ ...refused, visibility }, pushingWith(push))
    expect(attempts).toHaveLength(2)
    expect(remote.tags()).toEqual(tagsIn(attempts[0].workspace))
  })
})

describe('three packages are published once, and all their tags pushed, with no question', () => {
  test.each(
    casesOf(
      [
        { visibility: 'public', mishap: 'it fails', moment: 'before upload 2' },
        { visibility: 'private', mishap: 'it fails', moment: 'after upload 2' },
        { visibility: 'public', mishap: 'the runner dies', moment: 'after upload 2' },
        { visibility: 'private', mishap: 'the step is killed', moment: 'after upload 3' },
        { visibility: 'private', mishap: 'it fails', moment: 'before the push', evicts: true },
      ],
      onBothRepositories([
        ...faultsAt(['in the build', 'before upload 2', 'after upload 2', 'before the push'], ['it fails']),
        ...faultsAt(['before upload 1', 'after upload 2', 'after upload 3', ...around('the push')], kills),
        ...evicting(faultsAt(['after upload 2', 'before the push'], ['it fails'])),
        ...evicting(faultsAt(['after the push'], ['the runner dies'])),
      ]),
    ),
  )('%s', async (_, fault) => {
    await expectWholeRelease(fault)
  })
})

describe('with a task between them too', () => {
  const moment = 'between publish and push'
  test.each(
    casesOf(
      [{ visibility: 'public', mishap: 'the runner dies', moment }],
      onBothRepositories(faultsAt([moment])),
    ),
  )('%s', async (_, fault) => {
    const check = `    - { id: check, needs: [publish], run: '${stage.reach(moment)}' }\n`
    await expectWholeRelease(fault, workflow.replace('needs: [publish]', 'needs: [check]') + check)
  })
})

describe('with --follow-tags too', () => {
  test.each(
    casesOf(
      [{ visibility: 'private', mishap: 'the runner dies', moment: 'after the push' }],
      onBothRepositories(faultsAt(['after upload 2', ...around('the push')], ['the runner dies'])),
    ),
  )('%s', async (_, fault) => {
    await expectWholeRelease(fault, pushingWith('git push --follow-tags'))
  })
})
