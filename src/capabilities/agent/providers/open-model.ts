import type { RunContext } from '../../../kernel/capability.js'
import type { ProviderKind } from '../../../kernel/definitions.js'
import type { Assignment, Model, ToolDescription } from '../model.js'
import type { Dialect } from './dialect.js'
import { fakeModel } from './fake.js'

const responses = async () => (await import('./openai.js')).responses

const dialects: Record<Exclude<ProviderKind, 'fake'>, () => Promise<Dialect>> = {
  openai: responses,
  azure_openai: responses,
  openai_chat: async () => (await import('./openai-chat.js')).chatCompletions,
  anthropic: async () => (await import('./anthropic.js')).messages,
  google: async () => (await import('./google.js')).generateContent,
}

/** Reads the key, and loads the code of this one provider. Nothing is sent yet. */
export async function openModel(
  assignment: Assignment,
  tools: ToolDescription[],
  context: RunContext,
): Promise<Model> {
  const { provider } = assignment
  if (provider.kind === 'fake') return fakeModel(assignment, context)
  const [dialect, { remoteModel }] = await Promise.all([
    dialects[provider.kind](),
    import('./remote-model.js'),
  ])
  return remoteModel(assignment, tools, dialect, context)
}
