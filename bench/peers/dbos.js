// node dbos.js DATABASE_URL STEPS [POST_URL]
import { Agent, request } from 'node:http'
import { DBOS } from '@dbos-inc/dbos-sdk'

const [systemDatabaseUrl, steps, url] = process.argv.slice(2)
const agent = new Agent({ keepAlive: true })
const post = (n) =>
  new Promise((resolve, reject) => {
    request(url, { method: 'POST', agent }, (response) => response.resume().on('end', () => resolve(n)))
      .on('error', reject)
      .end()
  })

const chain = DBOS.registerWorkflow(
  async () => {
    let n = 42
    for (let step = 0; step < Number(steps); step++) {
      n = await DBOS.runStep(async () => (url ? post(n) : n), { name: `t${step}` })
    }
    return n
  },
  { name: 'chain' },
)
DBOS.setConfig({
  name: 'bench',
  systemDatabaseUrl,
  applicationVersion: '1',
  enableOTLP: false,
  runAdminServer: false,
  logLevel: 'error',
})
await DBOS.launch()
console.log(await chain())
// Its own shutdown waits for pollers, which is no part of the work.
process.exit()
