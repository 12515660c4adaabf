module.exports = require('./chunks/library.js')
