import { operations } from '../../../operations/operations.js'
import type { Command } from '../command.js'
import { configCommands } from './config.js'
import { genCommands } from './gen.js'
import { commandOf } from './operations.js'

export const commands: Command[] = [...operations.map(commandOf), ...configCommands, ...genCommands]

/** Commands of the Python agctl that this one lacks. */
export const notBuilt = ['kafka listen', 'prime']
