import * as argument from '../argument.js'

const { count, jq, name, seconds, text, timeout, toggle } = argument

const source = {
  source: name('A name under logs.sources in agctl.yaml.', { help: 'a log source in the config' }),
  file: text('The path of a log file, in place of source.', {
    shown: 'PATH',
    help: 'a log file, in place of --source',
  }),
  service: name('A service that the run starts, whose output is read in place of a file.', { only: 'task' }),
}

const filter = {
  level: text('The level, in any case. It is no threshold.', {
    shown: 'LEVEL',
    help: 'the level, in any case',
  }),
  logger: text("A glob for the logger's name.", { shown: 'GLOB' }),
  message: text('Text that the message holds.'),
  match: jq('A jq predicate on an entry, such as .fields.orderId == "ord-1".', {
    help: 'a jq predicate on an entry',
  }),
  params: { ...argument.params, only: 'command' as const },
}

const opening = {
  since: text('Open the window at this time: 30s, 5m or 2h ago, or ISO 8601.', { shown: 'TIME' }),
  lookback: seconds('Open the window this many seconds ago.', {
    schema: { type: 'number', minimum: 0 },
    only: 'task',
  }),
  fromBeginning: toggle('Open the window at the first line of the file.'),
}

export const query = {
  ...source,
  ...filter,
  ...opening,
  until: text('Close the window at this time.', { shown: 'TIME' }),
  limit: count('How many entries to return. The default is logs.defaults.limit, else 50.', {
    help: 'how many entries to return',
  }),
  within: { ...argument.within, only: 'task' as const },
}

export const assert = {
  ...source,
  ...filter,
  ...opening,
  not: toggle('Assert that no entry in the whole window matches.'),
  timeout: timeout('How long to wait. The default is logs.defaults.timeout_seconds, else 10.', {
    type: 'seconds',
    help: 'how long to wait (default: look once)',
  }),
  within: seconds('The same as timeout. 0 reads only what is there.', { help: 'the same as --timeout' }),
}

export const tail = {
  ...source,
  ...filter,
  duration: seconds('Stop after this long.'),
  untilStopped: toggle('Run until SIGINT or SIGTERM, which is the default.'),
}

export const filterKeys = ['level', 'logger', 'message', 'match'] as const

export type SourceArguments = argument.Values<typeof source>
export type FilterArguments = argument.Values<typeof filter>
export type QueryArguments = argument.Values<typeof query>
export type AssertArguments = argument.Values<typeof assert>
export type TailArguments = argument.Values<typeof tail>
