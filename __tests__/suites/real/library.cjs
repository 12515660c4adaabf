// json-server-auth needs Express 4 but does not declare it, so it would find the Express 5 of another package.
// This gives it json-server's, and then runs its command line.
const expressFor = (name) => require('node:module').createRequire(require.resolve(name)).resolve('express')
const express4 = expressFor('json-server')
require(express4)
require.cache[expressFor('json-server-auth')] = require.cache[express4]
require('json-server-auth/dist/bin.js')
