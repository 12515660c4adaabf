export { postgresql } from './postgresql/dialect.js'
export { sqlite } from './sqlite/dialect.js'
