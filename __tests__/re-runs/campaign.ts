import { setTimeout as sleep } from 'node:timers/promises'
import { filesOf } from '../action/files.js'
import { removeFolders } from '../support/bundle.js'
import { Dice } from '../support/dice.js'
import { GitHub } from '../support/github/emulator.js'
import { startHttpServer } from '../support/http-server.js'

const MUTATIONS = ['upload', 'deploy', 'announce']
const MOST_ATTEMPTS = 4

type Form = 'workflow' | 'once'

/** Kills the bundled Action `kills` times, each at a random moment of a new release, and re-runs until it ends. */
export async function runCampaign(
  kills: number,
  seed: number,
  form: Form,
  onProgress?: (tally: object) => void,
) {
  const mutations = form === 'once' ? MUTATIONS.slice(0, 1) : MUTATIONS
  const dice = new Dice(seed)
  const phases = { beforeFirstCheckpoint: 0, beforeSeal: 0, afterSeal: 0 }
  const tally = { kills: 0, phases, duringARequest: 0, repeated: 0, missing: 0, questions: 0, notGreen: 0 }
  let timing = { firstSaveMs: 0, sealMs: 0, endMs: 0 }

  async function trial(isMeasuring: boolean) {
    let inFlight = 0
    const github = await GitHub.start()
    const service = await startHttpServer(async ({ method, url }) => {
      if (method === 'GET') return { status: service.count('POST', url) > 0 ? 200 : 404 }
      // A slow reply leaves room to die after the effect and before its result.
      inFlight++
      await sleep(40)
      inFlight--
      return { status: 201 }
    })
    const run = github.workflowRun(
      form === 'once' ? { inputs: onceInputs(service.url) } : { files: filesOf(releaseTasks(service.url)) },
    )
    const startedMs = performance.now()
    const savesMs: number[] = []
    const firstSave = new Promise(
      (resolve) => (github.cache.onSaved = () => resolve(savesMs.push(performance.now() - startedMs))),
    )
    const first = run.start()
    if (isMeasuring) {
      await first.finished
      timing = { firstSaveMs: savesMs[0], sealMs: savesMs.at(-1), endMs: performance.now() - startedMs }
    } else {
      const aimsAtEffects = dice.chance(70)
      if (aimsAtEffects) await Promise.race([firstSave, first.finished])
      await sleep(
        dice.between(0, Math.round(aimsAtEffects ? timing.sealMs - timing.firstSaveMs : timing.endMs)),
      )
      const phase =
        savesMs.length === 0
          ? 'beforeFirstCheckpoint'
          : savesMs.length > mutations.length
            ? 'afterSeal'
            : 'beforeSeal'
      const wasInFlight = inFlight > 0
      if (first.child.exitCode === null) first.die()
      if ((await first.finished).signal === 'SIGKILL') {
        tally.kills++
        phases[phase]++
        tally.duringARequest += Number(wasInFlight)
        await reRunToTheEnd(run, service)
        onProgress?.(tally)
      }
    }
    await Promise.all([github.close(), service.close()])
    removeFolders()
  }

  async function reRunToTheEnd(run, service) {
    let result
    do {
      result = await run.attempt()
      tally.questions += result.pending.length
    } while (result.status !== 'succeeded' && run.attemptNumber < MOST_ATTEMPTS)
    tally.notGreen += Number(result.status !== 'succeeded')
    for (const count of mutations.map((id) => service.count('POST', `/${id}`))) {
      tally.repeated += Math.max(0, count - 1)
      tally.missing += Number(count === 0)
    }
  }

  // The machine's load drifts, so the timing is taken again now and then.
  for (let trials = 0; tally.kills < kills; trials++) await trial(trials % 25 === 0)
  return tally
}

function onceInputs(address: string) {
  const url = `${address}/${MUTATIONS[0]}`
  return { once: `curl -fsS -X POST ${url}`, probe: `curl -fsS ${url}`, 'not-applied': 'error: 404' }
}

function releaseTasks(address: string) {
  return MUTATIONS.map((id, index) => ({
    id,
    needs: MUTATIONS.slice(index - 1, index),
    uses: 'http.request',
    scope: 'external',
    with: { method: 'POST', url: `${address}/${id}`, status: 201 },
    reconcile: {
      uses: 'http.request',
      with: { url: `${address}/${id}`, status: 200 },
      notApplied: { status: 404 },
    },
  }))
}
