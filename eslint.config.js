const js = require('@eslint/js');
const ts = require('typescript-eslint');

// What each folder of src/ may import. See docs/architecture.md.
const layers = {
  maze: [],
  generate: ['maze'],
  solve: ['maze'],
  formats: ['maze'],
  trace: ['maze', 'solve', 'formats'],
  game: ['maze', 'generate', 'solve'],
  storage: ['maze', 'generate', 'solve', 'formats', 'game'],
  words: ['maze', 'generate', 'solve', 'formats', 'game', 'storage'],
  book: ['maze', 'generate', 'solve', 'formats', 'game', 'words'],
  classroom: ['maze', 'solve', 'formats', 'trace'],
  tui: ['maze', 'generate', 'solve', 'formats', 'trace', 'game', 'storage', 'words'],
  cli: [
    'maze',
    'generate',
    'solve',
    'formats',
    'trace',
    'game',
    'storage',
    'words',
    'book',
    'classroom',
    'tui',
  ],
};
const packageOwners = {
  blessed: ['tui'],
  chalk: ['tui', 'cli'],
  commander: ['cli'],
  'node:fs': ['storage', 'cli'],
};

function importRule(files, layer, allowed) {
  const folders = Object.keys(layers).filter((name) => name !== layer && !allowed.includes(name));
  const packages = Object.keys(packageOwners).filter(
    (name) => !packageOwners[name].includes(layer),
  );
  const slash = '\\x2F';
  const banned = `^((\\.\\.${slash})+(${[...folders, 'index'].join('|')})|${packages.join('|')})($|${slash})`;
  const message = `${layer} may import only: ${allowed.join(', ') || 'its own files'}.`;
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: banned, message }] }],
      'no-restricted-syntax': [
        'error',
        { selector: `ImportExpression > Literal[value=/${banned}/]`, message },
      ],
    },
  };
}

module.exports = [
  { ignores: ['dist/'] },
  js.configs.recommended,
  ...ts.configs.strict,
  { ignores: ['src/**'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['src/**'], rules: { '@typescript-eslint/explicit-function-return-type': 'error' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['**/*.js', '.ci/browser', '.ci/play'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(
        [
          'process',
          'console',
          '__dirname',
          '__filename',
          'performance',
          'setTimeout',
          'setImmediate',
          'Buffer',
          'TextEncoder',
          'TextDecoder',
        ].map((name) => [name, 'readonly']),
      ),
    },
  },
  ...Object.entries(layers).map(([name, allowed]) => importRule(`src/${name}/**`, name, allowed)),
  importRule('src/index.ts', 'The library', ['maze', 'generate', 'solve', 'formats']),
];
