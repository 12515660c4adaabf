import { fixtureOf } from './mysql.js'

export const fixture = fixtureOf('mariadb')
