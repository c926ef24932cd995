// Makes the two files that load.js reads.
const { readFileSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { build } = require('esbuild');
const { dependencies } = require('../package.json');
const { BUNDLE, CACHE, compile, load } = require('./load');

/** The packages that starting needs. The others stay in node_modules, and load late. */
const BUNDLED = [
  'blessed',
  'chalk',
  'commander',
  'env-paths',
  'seedrandom',
  'whatwg-encoding',
  'wrap-ansi',
];

/** blessed looks for its terminfo files beside its code, and they stay in node_modules. */
const terminfo = {
  name: 'terminfo',
  setup({ onLoad }) {
    const folder = "require('node:path').dirname(require.resolve('blessed/usr/xterm'))";
    onLoad({ filter: /blessed.lib.tput\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('__dirname', folder),
    }));
  },
};

async function bundle() {
  await build({
    entryPoints: [join(__dirname, '../src/cli/main.ts')],
    outfile: BUNDLE,
    bundle: true,
    platform: 'node',
    external: [
      ...Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
      'blessed/usr/*',
      // For a widget of blessed's that we do not use.
      'term.js',
      'pty.js',
    ],
    plugins: [terminfo],
    // Without `strict`, which blessed was not written for.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    minifyWhitespace: true,
    lineLimit: 200,
    logLevel: 'warning',
  });

  // The cache holds the functions that have run, so solve a maze first.
  const script = compile();
  const scratch = `${BUNDLE}.json`;
  await load(script).main([
    'solve',
    join(__dirname, '../docs/examples/handout.txt'),
    '-o',
    scratch,
  ]);
  rmSync(scratch);
  writeFileSync(CACHE, script.createCachedData());
}

bundle();
