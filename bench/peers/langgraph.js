// node langgraph.js STEPS
import { entrypoint, task } from '@langchain/langgraph'
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite'

const step = task('step', async (n) => n)
const chain = entrypoint(
  { name: 'chain', checkpointer: SqliteSaver.fromConnString('state.db') },
  async (steps) => {
    let n = 42
    for (let count = 0; count < steps; count++) n = await step(n)
    return n
  },
)
console.log(await chain.invoke(Number(process.argv[2]), { configurable: { thread_id: 'bench' } }))
