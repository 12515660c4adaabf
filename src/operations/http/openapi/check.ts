import { resolve } from 'node:path'
import type { Execution } from '../../../kernel/capability.js'
import { AgentctlError } from '../../../kernel/errors.js'
import type { Finding } from '../../../kernel/failure.js'
import { configError } from '../../../kernel/operation-error.js'
import { displayPath } from '../../../text/files.js'
import type { Task } from '../../context.js'
import type { Hop } from '../exchange.js'
import type { Service } from '../service.js'
import { isUnder } from '../url.js'
import { type Contract, readContract } from './contract.js'
import { responseFindings } from './response.js'
import { operationFor } from './routes.js'

/** How the responses of one try depart from the contract. It also notes which operations they came from. */
export type ContractCheck = (hops: Hop[], execution: Execution | undefined) => Finding[]

interface Loaded {
  contract: Contract
  /** The operations that the ledger has been told of. Undefined until it has their list. */
  called?: Set<string>
}

const createContracts = () => new Map<string, Loaded>()

/** It reads the contract, once for all files, so that a broken one fails the task before its request is sent. */
export function contractCheckOf(
  service: Service,
  path: string,
  task: Task,
  isJudged: boolean,
): ContractCheck {
  const { workingDirectory } = task.place
  const file = displayPath(workingDirectory, resolve(workingDirectory, path))
  const contracts = task.sharedByAllFiles(createContracts)
  const loaded = contracts.get(file) ?? { contract: read(file, workingDirectory, service) }
  contracts.set(file, loaded)
  const { contract } = loaded

  return (hops, execution) =>
    hops.flatMap(({ sent: { method, url }, response, text = '' }) => {
      if (!response || !isUnder(service.baseUrl, url)) return []
      const operation = operationFor(contract, method, url, service.baseUrl)
      noteCoverage(loaded, file, operation?.name, execution)
      if (!isJudged) return []
      if (operation) return responseFindings(contract, operation, response, text, task.secrets)
      const others = new Set(contract.operations.map((each) => each.method))
      const known = [...others].filter((other) => operationFor(contract, other, url, service.baseUrl))
      const only = known.length > 0 ? `, only ${known.join(' and ')}` : ''
      return {
        message: `the contract ${file} has no operation ${method.toUpperCase()} ${url.pathname}${only}`,
      }
    })
}

function read(file: string, workingDirectory: string, { origin }: Service): Contract {
  try {
    return readContract(file, workingDirectory)
  } catch (error) {
    if (!(error instanceof AgentctlError)) throw error
    const { message, diagnostics } = error
    const findings = diagnostics.map(({ message, span }): Finding => ({ message, span }))
    throw configError(message, {
      findings: findings.length === 0 && origin ? [{ message, origin, at: ['openapi'] }] : findings,
    })
  }
}

function noteCoverage(
  loaded: Loaded,
  file: string,
  called: string | undefined,
  execution: Execution | undefined,
): void {
  if (!loaded.called)
    execution?.noteContract({ file, operations: loaded.contract.operations.map(({ name }) => name) })
  loaded.called ??= new Set()
  if (called === undefined || loaded.called.has(called)) return
  loaded.called.add(called)
  execution?.noteContract({ file, called })
}
