import * as argument from '../argument.js'

const { argumentOf, count, jq, json, name, required, seconds, text, timeout, toggle } = argument
const address = (description: string) => text(description, { shown: 'HOST:PORT', only: 'command' })

const stateDir = text('Where started mocks are recorded (default: ./.agctl).', {
  shown: 'DIR',
  only: 'command',
})
const selection = { listen: address('Which mock, if several are running.'), stateDir }

const serving = {
  only: argumentOf<string>('text', { enum: ['http'] })('Serve only this part: http.', { shown: 'PART' }),
  httpListen: address('Where to listen, in place of mocks.http.listen.'),
  failFast: toggle('Stop at the first request that cannot be answered.'),
  duration: timeout('Stop after this many seconds.'),
}

export const run = { ...serving, untilStopped: toggle('Run until SIGINT or SIGTERM, as it does by default.') }
export const start = { ...serving, stateDir }
export const status = selection
export const stop = {
  ...selection,
  pid: count('Which mock, by its process id.'),
  all: toggle('Stop every mock.'),
  timeout: timeout('How long to wait before SIGKILL (default: 10).'),
}

export const assert = {
  stub: required(name('A name under mocks.http.stubs in agctl.yaml.', { help: 'a stub in the config' })),
  contains: json('Count only the calls whose body has this subset.', { secret: 'values' }),
  match: jq('Count only the calls that meet this jq predicate, such as .body.amount > 0.'),
  expectCount: count('Expect exactly this many calls. 0 asserts that there is none.'),
  within: seconds('How long to wait for calls. The default is 5. An exact count must hold until the end.', {
    help: 'how long to wait for calls (default: 5)',
  }),
  timeout: seconds('Another name for within.', { help: 'another name for --within' }),
  lookback: seconds('Open the window this many seconds ago.', {
    help: 'how far back to start (default: when the mock started)',
  }),
  fromBeginning: toggle('Open the window when the mocks started.', { only: 'task' }),
  ...selection,
}

export type RunArguments = argument.Values<typeof run>
export type StartArguments = argument.Values<typeof start>
export type StatusArguments = argument.Values<typeof status>
export type StopArguments = argument.Values<typeof stop>
export type AssertArguments = argument.Values<typeof assert>
