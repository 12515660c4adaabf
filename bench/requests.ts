import type { HttpServer } from '../__tests__/support/http-server.js'
import { assertSuccess, type Work } from './measure.js'

/** Also requires that the server saw exactly `count` requests. */
export function counted(service: HttpServer, count: number, work: Work): Work {
  return {
    ...work,
    check(output) {
      ;(work.check ?? assertSuccess)(output)
      const { length } = service.requests.splice(0)
      if (length !== count) throw new Error(`${length} requests came, not ${count}`)
    },
  }
}
