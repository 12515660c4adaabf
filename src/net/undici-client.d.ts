// undici's index loads fetch, WebSocket and mocks too, which costs more than a whole request.
declare module 'undici/lib/dispatcher/client.js' {
  export { Client as default } from 'undici'
}
