import { mkdtempSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { setSecret } from '@actions/core'
import { createHost } from '../capabilities/host.js'
import type { Session } from '../engine/session.js'
import type { Environment } from '../kernel/capability.js'
import { type JsonObject, stringifyJson } from '../kernel/json.js'
import type { Secrets } from '../kernel/secrets.js'
import { progressPrinter } from '../report/progress.js'
import type { Publisher } from '../report/publication.js'
import { Masker } from '../secrets/masker.js'
import { History } from '../store/history.js'
import { type Api, openApi } from './api.js'
import { type CheckTarget, findCheckTarget } from './check-target.js'
import type { CheckedOut } from './checkout.js'
import { identify, type Identity } from './identity.js'
import { type Inputs, readCredentials, readInputs, readStoreInputs } from './inputs.js'
import { Log } from './log.js'
import { ToolkitClient } from './toolkit/client.js'
import type { ToolkitProcess } from './toolkit/process.js'
import { readTrigger, runnerVariable, type Trigger } from './trigger.js'

/**
 * What the post step takes over from the main step. The runner evaluates its inputs anew: after later steps have
 * changed `env`, and in nested composite actions with the wrong context (actions/runner#2030).
 */
export interface Whereabouts {
  inputs: Inputs
  identity: Identity
  /** This step's own, under `RUNNER_TEMP`. */
  folder: string
  handoverFile: string
  /** As it was before any task ran. It is read only on events that do not say what the job tests. */
  checkout?: CheckedOut
}

/** Secrets that the runner masks too, starting with the credentials among the inputs. */
export function maskedSecrets(): Secrets {
  const secrets = new Masker(setSecret)
  for (const credential of readCredentials().all) secrets.add(credential)
  return secrets
}

/** One use of the Action in a job, and its ways of reaching GitHub. */
export class Step implements Whereabouts {
  readonly workspace: string
  readonly inputs: Inputs
  readonly trigger: Trigger
  readonly identity: Identity
  readonly folder: string
  readonly handoverFile: string
  checkout: CheckedOut | undefined
  readonly binFolder: string
  readonly log: Log
  readonly toolkit: ToolkitClient
  /** Between the start of an attempt and its end. */
  isMidAttempt = false
  /** The input `inputs`, and the variables that the plan reads, as far as they are known. */
  readonly request: { inputs?: JsonObject; reads: string[] } = { reads: [] }
  private foundCheckTarget: Promise<CheckTarget> | undefined
  private openedApi: Promise<Api> | undefined

  constructor(
    readonly env: Environment,
    readonly secrets: Secrets,
    toolkit: ToolkitProcess,
    /** In the main step only the file is known yet. */
    known: Whereabouts | Pick<Whereabouts, 'handoverFile'>,
  ) {
    const earlier = 'inputs' in known ? known : undefined
    this.handoverFile = known.handoverFile
    this.workspace = runnerVariable(env, 'GITHUB_WORKSPACE')
    this.inputs = earlier ? { ...earlier.inputs, ...readStoreInputs() } : readInputs(this.workspace)
    this.trigger = readTrigger(env)
    this.identity = earlier?.identity ?? identify(this.inputs, this.trigger, env)
    this.folder = earlier?.folder ?? mkdtempSync(join(runnerVariable(env, 'RUNNER_TEMP'), 'agentctl-'))
    this.checkout = earlier?.checkout
    this.binFolder = join(this.folder, 'bin')
    this.log = new Log(secrets)
    this.toolkit = new ToolkitClient(toolkit)
  }

  api(): Promise<Api> {
    return (this.openedApi ??= openApi(readCredentials().token, this.env))
  }

  checkTarget(): Promise<CheckTarget> {
    return (this.foundCheckTarget ??= findCheckTarget(this))
  }

  /** A matrix leg's values are in the name of its job. */
  publisher(): Publisher {
    const { inputs, reads } = this.request
    const published = [stringifyJson(this.inputs.matrix), this.trigger.headSha]
    return { env: this.workflowEnvironment(), inputs, published, ofAction: { reads } }
  }

  openSession(signal?: AbortSignal): Session {
    const env = this.workflowEnvironment()
    const printProgress = progressPrinter((text) => this.log.printRendered(text), {
      colour: this.log.hasColour,
      live: false,
    })
    return {
      history: new History(join(this.folder, 'state', 'runtime.db'), { env }),
      host: { ...createHost(env, this.secrets), githubToken: readCredentials().token },
      describeFailures: async (...args) =>
        (await import('../report/failure-text.js')).describeFailures(...args, this.publisher()),
      signal,
      diff: this.inputs.command === 'preview',
      onEvent: (event, run) => {
        this.isMidAttempt = run.attempts.length > 0 && !run.attempts.at(-1)?.end
        if (!this.inputs.isOnce) printProgress(event, run)
      },
      log: (taskId, text) => this.log.printTaskOutput(taskId, text),
    }
  }

  /** The workflow cannot read the Action's inputs, and finds the Action's commands on its `PATH`. */
  private workflowEnvironment(): Environment {
    const variables = Object.entries(this.env)
      .filter(([name]) => !name.startsWith('INPUT_'))
      .map(
        ([name, value]) =>
          [name, /^path$/i.test(name) ? [this.binFolder, value].join(delimiter) : value] as const,
      )
    return Object.fromEntries(variables)
  }
}
