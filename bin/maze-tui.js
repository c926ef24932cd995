#!/usr/bin/env node
require('./load').load().main(process.argv.slice(2));
