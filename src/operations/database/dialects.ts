export { mysql } from './mysql/dialect.js'
export { postgresql } from './postgresql/dialect.js'
export { sqlite } from './sqlite/dialect.js'
