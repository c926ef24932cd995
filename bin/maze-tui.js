#!/usr/bin/env node
const { version } = require('../package.json');
require('../dist/command.js').main(process.argv.slice(2), version);
