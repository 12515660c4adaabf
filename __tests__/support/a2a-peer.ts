import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk'
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server'
import { agentCardHandler, jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express'
import express from 'express'
import { startHttpServer } from './http-server.js'
import type { Intercept } from './mcp-server.js'

const CARD_PATH = '/.well-known/agent-card.json'

export interface PeerOptions {
  streaming?: boolean
  /** Answers with a message, and starts no task. */
  direct?: boolean
  /** How the task ends. It is at work until this resolves. */
  work?(text: string): Ending | Promise<Ending>
  intercept?: Intercept
}

interface Ending {
  state?: string
  remark?: string
  artifacts?: object[]
}

const shout = (text: string): Ending => ({
  artifacts: [{ artifactId: 'answer', parts: [{ text: text.toUpperCase() }] }],
})

/** The A2A SDK's own server on loopback. */
export async function startA2aPeer({ streaming = false, direct, work = shout, intercept }: PeerOptions = {}) {
  const app = express()
  const http = await startHttpServer(async (request, response) => {
    const body = request.body ? JSON.parse(request.body) : {}
    const reply = await intercept?.(body, response, request)
    if (reply) return reply === 'taken' ? undefined : reply
    app(Object.assign(response.req, { body }), response)
  })

  const contexts = new Map<string, string>()
  const said = (text: string) => ({ messageId: 'reply', role: 'ROLE_AGENT', parts: [{ text }] })
  const end = (bus, taskId: string, { state = 'COMPLETED', remark, artifacts = [] }: Ending) => {
    const ids = { taskId, contextId: contexts.get(taskId) }
    for (const artifact of artifacts)
      bus.publish(AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ ...ids, artifact })))
    const status = { state: `TASK_STATE_${state}`, message: remark && said(remark) }
    bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status })))
  }
  const executor = {
    async execute({ taskId, contextId, userMessage }, bus) {
      const text = userMessage.parts[0].content.value
      if (direct) return bus.publish(AgentEvent.message(Message.fromJSON(said(`heard: ${text}`))))
      contexts.set(taskId, contextId)
      bus.publish(
        AgentEvent.task(Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_WORKING' } })),
      )
      end(bus, taskId, await work(text))
    },
    cancelTask: async (taskId: string, bus) => end(bus, taskId, { state: 'CANCELED' }),
  }
  const card = AgentCard.fromJSON({
    name: 'reviewer',
    description: 'Reviews what it is sent.',
    supportedInterfaces: [{ url: `${http.url}/rpc`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
    capabilities: { streaming },
  })
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor)
  app.use(CARD_PATH, agentCardHandler({ agentCardProvider: requestHandler }))
  app.use('/rpc', jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }))

  return {
    ...http,
    cardUrl: http.url + CARD_PATH,
    received: (method: string) =>
      http.requests
        .map(({ body }) => JSON.parse(body || '{}'))
        .filter((message) => message.method === method),
  }
}
