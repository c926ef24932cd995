import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';

// The same cases on every run, unless TEST_SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });

// No test may reach the user's own saved data, or depend on their colour settings.
const scratch = mkdtempSync(join(tmpdir(), 'maze-tui-test-'));
process.env.TEST_SCRATCH = scratch;
process.env.MAZE_TUI_HOME = join(scratch, 'home');
delete process.env.NO_COLOR;
delete process.env.FORCE_COLOR;
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

// Node reads these certificates at every start, which triples the time of a short command.
delete process.env.NODE_EXTRA_CA_CERTS;
