import type { streamHttp } from './http.js'

/** The body for a library that expects `fetch`. Cancelling it hangs up. */
export function webStreamOf(response: Awaited<ReturnType<typeof streamHttp>>): ReadableStream<Uint8Array> {
  return new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const next = await response.body.next()
        if (next.done) controller.close()
        else controller.enqueue(next.value)
      },
      cancel: () => response.discard(),
    },
    { highWaterMark: 0 },
  )
}
