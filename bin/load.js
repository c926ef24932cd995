// Loads the bundled command. Node takes longer to find a hundred small files and to compile them than
// to run them, so the build leaves one file and its compiled code.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const BUNDLE = join(__dirname, '../dist/command.js');
const CACHE = `${BUNDLE}.cache`;

/** Another version of Node ignores the cache, and compiles as usual. */
function compile(cachedData) {
  const source = `(function (module, require) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  return new Script(source, { filename: 'maze-tui/dist/command.js', cachedData });
}

function load(script = compile(readFileSync(CACHE))) {
  const command = {};
  script.runInThisContext()(command, require);
  return command.exports;
}

module.exports = { BUNDLE, CACHE, compile, load };
