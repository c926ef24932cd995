#!/usr/bin/env node
// One bundled file, because Node takes longer to find a hundred small ones than to run them.
require('../dist/command').main(process.argv.slice(2));
