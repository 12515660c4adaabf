export type NetworkFault = 'dns' | 'refused' | 'connect-timeout' | 'tls' | 'timeout' | 'lost' | 'too-large'

interface NetworkErrorDetails {
  sent?: boolean
  status?: number
  cause?: unknown
}

export class NetworkError extends Error {
  /** False only when it is certain that no byte of the request left. */
  readonly sent: boolean
  /** The HTTP status, when the fault came after the response's head. */
  readonly status: number | undefined

  constructor(
    readonly reason: NetworkFault,
    message: string,
    { sent = false, status, cause }: NetworkErrorDetails = {},
  ) {
    super(message, { cause })
    this.sent = sent
    this.status = status
  }
}
