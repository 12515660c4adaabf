#!/usr/bin/env node
require('./chunks/start.js').start('post')
