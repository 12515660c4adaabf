import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals'
import { type Postgres, startPostgres } from '../support/postgres.js'
import { around, type Case, casesOf, evicting, faultsAt, onBothRepositories } from './faults.js'
import { onLoopback, recipe } from './recipes.js'
import { useStage } from './stage.js'

const stage = useStage()
let postgres: Postgres

beforeAll(async () => {
  postgres = await startPostgres()
})
beforeEach(() =>
  postgres.query(`
    drop table if exists prices, live, journal;
    create table prices as select 12 as amount;
    create table live as select 'v1' as version;
    create table journal (position serial, step text)`),
)
afterAll(() => postgres.stop())

/** The database accepts each of these at any time, so only the engine keeps them in order. */
const statements = {
  migrate: 'update prices set amount = amount * 100',
  'undo-migrate': 'update prices set amount = amount / 100',
  deploy: "update live set version = 'v2'",
  'undo-deploy': "update live set version = 'v1'",
}

const stepsDone = async () =>
  (await postgres.query('select step from journal order by position')).map(({ step }) => step as string)

async function isInEffect(task: string): Promise<boolean> {
  const step = task.replace('compensate--', '')
  const last = (await stepsDone()).findLast((done) => done.endsWith(step))
  return last === (step === task ? step : `undo-${step}`)
}

/** `isHealthy` is asked by each smoke test. */
async function expectOrderlyDeployment(fault: Case, isHealthy: () => boolean) {
  const { world } = stage
  world.routes['/smoke'] = (_, response) =>
    stage.moments.pass('in the smoke test', response) ? { status: isHealthy() ? 200 : 500 } : undefined
  const scripts = Object.entries(statements).map(([step, sql]) => [
    `${step}.sh`,
    `${stage.reach(`before ${step}`)}
     psql "$DATABASE_URL" -c "${sql}; insert into journal (step) values ('${step}')"
     ${stage.reach(`after ${step}`)}`,
  ])
  const files = {
    'workflow.yaml': onLoopback(recipe('A deployment with a migration and a rollback'), world.service.url),
    ...Object.fromEntries(scripts),
  }
  await stage.play({ files, env: { DATABASE_URL: postgres.url }, isInEffect }, fault)

  expect((await stepsDone()).join(' ')).toMatch(
    /^migrate (?:deploy undo-deploy |undo-migrate migrate )*deploy$/,
  )
  expect(await postgres.query('select * from prices, live')).toEqual([{ amount: 1200, version: 'v2' }])
}

describe('a deployment ends live, with each step in effect once', () => {
  test.each(
    casesOf(
      [
        { visibility: 'public', mishap: 'it fails', moment: 'in the smoke test' },
        { visibility: 'private', mishap: 'it fails', moment: 'after deploy' },
        { visibility: 'public', mishap: 'the runner dies', moment: 'after migrate' },
      ],
      onBothRepositories([
        ...faultsAt([...around('migrate', 'deploy'), 'in the smoke test']),
        ...evicting(faultsAt(['before deploy', 'after deploy', 'in the smoke test'], ['it fails'])),
      ]),
    ),
  )('%s', async (_, fault) => {
    await expectOrderlyDeployment(fault, () => true)
  })
})

describe('after a failed smoke test, the migration is never undone under the live release', () => {
  test.each(
    casesOf(
      [
        { visibility: 'private', mishap: 'it fails', moment: 'before undo-deploy' },
        { visibility: 'public', mishap: 'the step is killed', moment: 'after undo-deploy' },
        { visibility: 'private', mishap: 'the runner dies', moment: 'after undo-migrate' },
      ],
      onBothRepositories([
        ...faultsAt(around('undo-deploy', 'undo-migrate')),
        ...evicting(faultsAt(around('undo-deploy', 'undo-migrate'), ['it fails'])),
      ]),
    ),
  )('%s', async (_, fault) => {
    await expectOrderlyDeployment(fault, () => stage.world.service.count('GET', '/smoke') > 1)
  })
})
