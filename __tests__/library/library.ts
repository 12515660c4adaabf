import { join } from 'node:path'
import { distFolder } from '../support/bundle.js'

export const library = await import(join(distFolder, 'library.js'))
