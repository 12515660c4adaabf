// The bundle's one entry. Each program is a chunk of its own, so none pays for another's imports.
import { allowV8Flags } from './bundled/v8-flags.js'

export * from './library.js'

const programs = {
  agentctl: () => import('./cli/agentctl/main.js'),
  agctl: () => import('./cli/agctl/main.js'),
  action: () => import('./github/main.js'),
  post: () => import('./github/post.js'),
}

export async function start(program: keyof typeof programs): Promise<void> {
  allowV8Flags()
  const { main } = await programs[program]()
  await main()
}
