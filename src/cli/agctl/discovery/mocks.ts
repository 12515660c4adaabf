import { mapValues } from '../../../kernel/json.js'
import { shellWord } from '../../../text/shell-word.js'
import type { Category } from './category.js'

export const mockHttpStubs: Category = {
  path: 'mocks.http.stubs',
  listed: ['method', 'path'],
  searched: ['path'],
  items: ({ mocks: { http } = {} }) =>
    mapValues(http?.stubs ?? {}, ({ description = null, method: written, ...stub }) => {
      const method = written.toUpperCase()
      const url = shellWord(`http://${http?.listen ?? ''}${stub.path}`)
      const note = 'It answers after "agctl mock start", and in a run that starts a service.'
      return { description, method, ...stub, example: `curl -gi -X ${method} ${url}`, note }
    }),
}
