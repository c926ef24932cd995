module.exports = {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': 'ts-jest' },
  setupFilesAfterEnv: ['<rootDir>/test/support/setup.ts'],
  // Generous, because no test measures speed: this only stops a hang.
  testTimeout: 120000,
};
