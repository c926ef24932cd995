// Builds what tsc does not: the command as one file, and the library as ES modules.
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { build } = require('esbuild');

const root = join(__dirname, '..');
const common = {
  absWorkingDir: root,
  loader: { '.txt': 'text' },
  // Without tsconfig's `strict`, which blessed was not written for.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  target: 'node20',
  logLevel: 'warning',
};

/** A package that is loaded with `await import()` is large or native, so it stays in node_modules. */
const leaveLatePackages = {
  name: 'leave-late-packages',
  setup({ onResolve }) {
    onResolve({ filter: /^[^.]/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    );
  },
};

/** blessed looks for its terminfo files beside its code, and they stay in node_modules. */
const findTerminfo = {
  name: 'find-terminfo',
  setup({ onLoad }) {
    const folder = "require('node:path').dirname(require.resolve('blessed/usr/xterm'))";
    onLoad({ filter: /blessed.lib.tput\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('__dirname', folder),
    }));
  },
};

/** Node takes longer to find hundreds of small files than to run them. */
function buildCommand() {
  return build({
    ...common,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/command.js',
    bundle: true,
    platform: 'node',
    // The last two are for a widget of blessed's that we do not use.
    external: ['blessed/usr/*', 'term.js', 'pty.js'],
    plugins: [leaveLatePackages, findTerminfo],
    // import() becomes require(), as it does in tsc's output and in the tests.
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    lineLimit: 200,
  });
}

/** Keeps each import as an import, with the file extension that Node asks for. */
const keepImports = {
  name: 'keep-imports',
  setup({ onResolve }) {
    onResolve({ filter: /^\.\.?\// }, ({ kind, path }) =>
      kind === 'entry-point' ? undefined : { path: `${path}.mjs`, external: true },
    );
  },
};

/** A module for each source file, so that a game's bundler can leave out the files it does not use. */
async function buildModules() {
  const options = { ...common, bundle: true, packages: 'external', format: 'esm' };
  const { metafile } = await build({
    ...options,
    entryPoints: ['src/index.ts'],
    metafile: true,
    write: false,
  });
  await build({
    ...options,
    entryPoints: Object.keys(metafile.inputs),
    outbase: 'src',
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    plugins: [keepImports],
  });
  writeFileSync(join(root, 'dist/index.d.mts'), "export * from './index.js';\n");
}

/** tsc leaves an import of `name.txt` as it is, and Node then finds `name.txt.js`. */
function buildTexts() {
  return build({
    ...common,
    entryPoints: ['src/**/*.txt'],
    outbase: 'src',
    outdir: 'dist',
    outExtension: { '.js': '.txt.js' },
    format: 'cjs',
    logOverride: { 'empty-glob': 'silent' },
  });
}

// esbuild has already printed its errors.
Promise.all([buildCommand(), buildModules(), buildTexts()]).catch((error) => {
  if (!error.errors) throw error;
  process.exitCode = 1;
});
