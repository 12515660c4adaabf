import type { Command } from '../command.js'
import { configCommands } from './config.js'
import { dbCommands } from './db.js'
import { genCommands } from './gen.js'
import { httpCommands } from './http.js'
import { kafkaCommands } from './kafka.js'

export const commands: Command[] = [
  ...httpCommands,
  ...kafkaCommands,
  ...dbCommands,
  ...configCommands,
  ...genCommands,
]

/** Commands of the Python agctl that this one lacks. */
export const notBuilt = ['kafka listen', 'grpc', 'logs', 'mock', 'prime']
