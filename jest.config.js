module.exports = {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': 'ts-jest' },
  setupFilesAfterEnv: ['<rootDir>/test/support/setup.ts'],
  // Reaching a global from inside jest's sandbox is slow, and the search uses Math at every step.
  sandboxInjectedGlobals: ['Math'],
  // Generous, because no test measures speed: this only stops a hang.
  testTimeout: 120000,
};
