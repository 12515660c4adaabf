// The least that an A2A agent needs: a card, and tasks that end after a moment.
import { randomUUID } from 'node:crypto'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const tasks = new Map()

const methods = {
  SendMessage({ message }) {
    const task = { id: randomUUID(), status: { state: 'TASK_STATE_WORKING' } }
    const artifacts = [{ artifactId: 'headline', parts: [{ text: message.parts[0].text.toUpperCase() }] }]
    setTimeout(() => Object.assign(task, { status: { state: 'TASK_STATE_COMPLETED' }, artifacts }), 500)
    tasks.set(task.id, task)
    return { task }
  },
  GetTask: ({ id }) => tasks.get(id),
}

async function replyTo(request) {
  if (request.method === 'GET') {
    const offer = {
      url: `http://${request.headers.host}/`,
      protocolBinding: 'JSONRPC',
      protocolVersion: '1.0',
    }
    return { name: 'editor', description: 'Writes headlines.', supportedInterfaces: [offer] }
  }
  const { id, method, params } = await json(request)
  const result = methods[method]?.(params)
  return {
    jsonrpc: '2.0',
    id,
    ...(result ? { result } : { error: { code: -32001, message: 'Task not found' } }),
  }
}

const server = createServer(async (request, response) => {
  response.setHeader('content-type', 'application/json')
  response.end(JSON.stringify(await replyTo(request)))
})
server.listen(Number(process.env.PORT ?? 8766), '127.0.0.1', () =>
  console.log(`port ${server.address().port}`),
)
