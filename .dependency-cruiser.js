// ESLint looks at one file at a time. These rules are about the graph of imports, types included.
module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'the-shell-knows-no-screen',
      severity: 'error',
      from: { path: '^src/tui/(shell|draw|terminal|play)/' },
      to: { path: '^src/tui/', pathNot: '^src/tui/(shell|draw|terminal|play)/' },
    },
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true },
};
