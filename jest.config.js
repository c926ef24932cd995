module.exports = {
  roots: ['<rootDir>/test'],
  // Long soaks are named *.slow.test.ts. `npm run test:slow` lifts this.
  testPathIgnorePatterns: ['\\.slow\\.test\\.ts$'],
  transform: {
    '\\.ts$': 'ts-jest',
    '\\.txt$': '<rootDir>/test/support/text-transform.js',
    // This package has only ES modules, and jest runs CommonJS.
    '@exodus.+\\.js$': [
      'ts-jest',
      { tsconfig: { allowJs: true, module: 'commonjs', isolatedModules: true } },
    ],
  },
  transformIgnorePatterns: ['node_modules.(?!@exodus)'],
  setupFilesAfterEnv: ['<rootDir>/test/support/setup.ts'],
  // Reaching a global from inside jest's sandbox is slow, and the search uses Math at every step.
  sandboxInjectedGlobals: ['Math'],
  // By default jest leaves a core idle, which on two cores is half of them.
  maxWorkers: '100%',
  // Generous, because no test measures speed: this only stops a hang.
  testTimeout: 120000,
};
