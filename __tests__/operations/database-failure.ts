import { expect } from '@jest/globals'

export const failure = (type: string, text = '', detail = {}) => ({
  exitCode: type === 'AssertionError' || type === 'TimeoutError' ? 1 : 2,
  error: { type, message: expect.stringContaining(text), detail },
})
