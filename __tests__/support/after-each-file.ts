import { afterAll } from '@jest/globals'
import { removeFolders } from './bundle.js'

afterAll(removeFolders)
