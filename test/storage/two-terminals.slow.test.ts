// The same test, for much longer.
process.env.SAVE_EVENTS ??= '1000';
jest.requireActual('./two-terminals.test');
