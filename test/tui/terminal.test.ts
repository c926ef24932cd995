// Only a key that was pressed is a command.
import { PassThrough, Writable } from 'node:stream';
import { Terminal as Emulator } from '@xterm/headless';
import fc from 'fast-check';
import { hasBracketedPaste, InputReader } from '../../src/tui/terminal/sequences';
import { Terminal } from '../../src/tui/terminal/terminal';

const opened: Terminal[] = [];
beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick'] }));
afterEach(() => {
  opened.splice(0).forEach((terminal) => terminal.close());
  jest.useRealTimers();
});

function open(size = { columns: 20, rows: 4 }) {
  const heard: string[] = [];
  const written: string[] = [];
  const input = new PassThrough();
  const write = (chunk, _, done) => done(void written.push(String(chunk)));
  const output = Object.assign(new Writable({ write }), { ...size, isTTY: true });
  const terminal = new Terminal(
    { input, output },
    {
      key: ({ name, text }) => heard.push(text ? `${name}=${text}` : name),
      mouse: ({ action, right, x, y }) => heard.push(`${right ? 'right-' : ''}${action}@${x},${y}`),
      paste: (text) => heard.push(`paste:${text}`),
      focus: (hasFocus) => heard.push(hasFocus ? 'focus' : 'blur'),
      glyphsUnsupported: () => heard.push('unfit'),
      resize() {},
    },
  );
  opened.push(terminal);
  /** Sends reads, with a pause wherever there is a number, and returns what was heard. */
  function send(...steps: (string | Buffer | number)[]) {
    for (const step of steps) {
      if (typeof step === 'number') jest.advanceTimersByTime(step + 1);
      else input.emit('data', Buffer.from(step));
    }
    return heard.splice(0);
  }
  return { terminal, send, written, output };
}

const x10 = (...numbers: number[]) => Buffer.from([27, 91, 77, ...numbers.map((n) => n + 32)]);
const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

const INPUTS: [string | Buffer, ...string[]][] = [
  ['d', 'd=d'],
  ['D', 'd=D'],
  ['[', '[=['],
  ['O', 'o=O'],
  [' ', 'space= '],
  ['É', 'é=É'],
  ['迷', '迷=迷'],
  ['🐭', '🐭=🐭'],
  ['\r', 'enter'],
  ['\n', 'enter'],
  ['\t', 'tab'],
  ['\x7f', 'backspace'],
  ['\b', 'backspace'],
  ['\x03', 'C-c'],
  ['\x1b\0', 'escape'],
  ['\x1b\x1b\0', 'escape', 'escape'],
  ['\x1b\x03', 'escape', 'C-c'],
  ['\x1b\x1b[O', 'escape', 'blur'],
  ['\x1b[A', 'up'],
  ['\x1bOD', 'left'],
  ['\x1b[1;2C', 'S-right'],
  ['\x1b[1;5B', 'C-down'],
  ['\x1b[1;3D', 'M-left'],
  ['\x1b[c', 'S-right'],
  ['\x1b[Z', 'S-tab'],
  ['\x1b\t', 'S-tab'],
  ['２', '2=２'],
  ['Ｗ', 'w=Ｗ'],
  ['\x1bOE', '5'],
  ['\x1b[H', 'home'],
  ['\x1b[4~', 'end'],
  ['\x1b[3~', 'delete'],
  ['\x1b[6;2~', 'S-pagedown'],
  ['\x1bOP', 'f1'],
  ['\x1b[11~', 'f1'],
  ['\x1b[[A', 'f1'],
  ['\x1bb', 'M-b'],
  ['\x1bé', 'M-é'],
  ['\x1b\x7f', 'M-backspace'],
  ['\x1b\r', 'M-enter'],
  ['\x1b_a\r', 'M-_', 'a=a', 'enter'],
  ['\x1bOp', '0=0'],
  ['\x1bOy', '9=9'],
  ['\x1bOk', '+=+'],
  ['\x1bOM', 'enter'],
  ['\x1b[I', 'focus'],
  ['\x1b[O', 'blur'],
  [paste('needs'), 'paste:needs'],
  [paste(''), 'paste:'],
  [paste('迷\r\n\x1b[A\rq'), 'paste:迷\n\x1b[A\nq'],
  ['\x1b[<0;5;3M', 'press@4,2'],
  ['\x1b[<18;300;3M', 'right-press@299,2'],
  ['\x1b[<32;5;3M', 'drag@4,2'],
  ['\x1b[<2;5;3m', 'right-release@4,2'],
  ['\x1b[<64;1;1M', 'wheel-up@0,0'],
  ['\x1b[<65;1;1M', 'wheel-down@0,0'],
  [x10(0, 1, 1), 'press@0,0'],
  [x10(34, 81, 2), 'right-drag@80,1'],
  [x10(3, 163, 137), 'release@162,136'],
  [x10(65, 200, 1), 'wheel-down@199,0'],
  // None of these is heard.
  [x10(1, 1, 1)],
  [x10(35, 1, 1)],
  ...[1, 33, 35, 66, 67, 128].map((code): [string] => [`\x1b[<${code};1;1M`]),
  ['\x1b[<1;1;1m'],
  ['\x1b[<32;-1;4M'],
  ['\x1b[97;5u'],
  ['\x1b[27;5;113~'],
  ['\x1b[?1;2c'],
  ['\x1b[?2004;1$y'],
  ['\x1b[2 q'],
  ['\x1b[2$'],
  ['\x1b[201~'],
  ['\x1b[1;7R'],
  ['\x1b]11;rgb:dddd/0000/aaaa\x07'],
  ['\x1b]11;rgb:dddd/0000/aaaa\x1b\\'],
  ['\x1bP>|XTerm(379)\x1b\\'],
  ['\x1b_Gi=1;OK\x1b\\'],
  [Buffer.from([0xff])],
];

test.each(INPUTS.map(([bytes, ...heard]) => [bytes, heard]))('%j is %j at once', (bytes, heard) => {
  expect(open().send(bytes)).toEqual(heard);
});

test('any inputs mean the same, however they are run together and split', () => {
  const { send } = open();
  const inputs = fc.array(fc.constantFrom(...INPUTS), { maxLength: 20 });
  const reads = fc.infiniteStream(fc.tuple(fc.integer({ min: 1, max: 12 }), fc.nat(90)));
  fc.assert(
    fc.property(inputs, reads, (chosen, cuts) => {
      const steps: (Buffer | number)[] = [];
      let rest = Buffer.concat(chosen.map(([bytes]) => Buffer.from(bytes)));
      while (rest.length > 0) {
        const [length, pause] = cuts.next().value;
        steps.push(rest.subarray(0, length), pause);
        rest = rest.subarray(length);
      }
      expect(send(...steps)).toEqual(chosen.flatMap(([, ...heard]) => heard));
    }),
    { numRuns: 1500 },
  );
});

test('after any noise and a pause, a key is a key', () => {
  const { send } = open();
  const noise = fc.array(fc.constantFrom(...'\x1b\x1b[[O]PM<;0a\\\xe2\x80', '\x1b[200~'));
  fc.assert(
    fc.property(noise, (parts) => {
      send(...parts.map((part) => Buffer.from(part, 'latin1')), 2000);
      expect(send('q')).toEqual(['q=q']);
    }),
    { numRuns: 1000 },
  );
});

test.each<[string, (string | number)[], string[]]>([
  ['Escape is prompt', ['\x1b', 100], ['escape']],
  ['Escape twice', ['\x1b\x1b', 100], ['escape', 'escape']],
  ['Escape, then an arrow', ['\x1b', 40, '\x1b[A'], ['escape', 'up']],
  ['Alt+arrow', ['\x1b\x1b[D'], ['M-left']],
  ['Escape, then a letter', ['\x1b', 150, 'd'], ['escape', 'd=d']],
  ['Escape, then [', ['\x1b', 300, '[', 100, 'd'], ['escape', '[=[', 'd=d']],
  ['Escape, then O and Enter', ['\x1b', 300, 'O\r'], ['escape', 'o=O', 'enter']],
  ['a slow tail', ['\x1b', 90, '[D'], ['left']],
  ['a slower tail while steering', ['\x1bOA', 200, '\x1b', 200, 'OD'], ['up', 'left']],
  ['Escape and a letter while steering', ['\x1bOA\x1b', 150, 'q'], ['up', 'escape', 'q=q']],
  ['a late tail', ['\x1b', 5000, '[D'], ['escape', 'left']],
  ['a late tail in pieces', ['\x1b', 300, '[', 50, '1;', 900, '2D'], ['escape', 'S-left']],
  ['a late paste', ['\x1b', 300, paste('q').slice(1)], ['escape', 'paste:q']],
  [
    'a link known to be slow',
    ['\x1b', 300, '[D', 900, '\x1b', 300, '[C'],
    ['escape', 'left', 'right'],
  ],
  ['a late last letter', ['\x1b[', 1500, 'D'], ['left']],
  ['a lost tail', ['\x1b[1;', 2000, 'q'], ['q=q']],
  ['a reply cut short', ['\x1b]11;rgb:dd', 2000, 'q'], ['q=q']],
  ['Ctrl-C in a sequence', ['\x1b[1;\x03'], ['C-c']],
  ['a paste that stalls', ['\x1b[200~ne', 1500, 'e', 1500, 'ds\x1b[201~'], ['paste:needs']],
  ['a paste with no end', ['\x1b[200~needs', 2000, 'q'], ['paste:needs', 'q=q']],
  [
    'a paste that stalls for long',
    ['\x1b[200~a', 9000, 'needs', 'q\x1b[201~d'],
    ['paste:a', 'paste:needsq', 'd=d'],
  ],
  [
    'typing into a paste with no end',
    ['\x1b[200~', 900, 'a', 900, 'b', 900, 'c'],
    ['paste:ab', 'c=c'],
  ],
  ['Ctrl-C in a paste with no end', ['\x1b[200~needs', '\x03'], ['paste:needs', 'C-c']],
])('%s', (_, steps, heard) => {
  expect(open().send(...steps)).toEqual(heard);
});

test('a huge paste comes whole', () => {
  const piece = 'needs 迷'.repeat(500);
  const heard = open().send('\x1b[200~', ...Array(1000).fill(piece), '\x1b[201~d');
  expect([heard[0] === `paste:${piece.repeat(1000)}`, heard[1]]).toEqual([true, 'd=d']);
});

test('where Windows does not mark a paste, a burst of text is one, and a held key is not', () => {
  const versions = ['20.19.0', '22.16.0', '22.17.0', '23.11.0', '24.1.0', '24.2.0', '25.0.0'];
  expect(versions.filter((version) => hasBracketedPaste('win32', version))).toEqual([
    '22.17.0',
    '24.2.0',
    '25.0.0',
  ]);
  const kinds = (bytes: string) => {
    const heard: string[] = [];
    new InputReader((inputs) => heard.push(...inputs.map(({ kind }) => kind)), false).write(bytes);
    return heard.join();
  };
  expect(['needs\r', 'ddddw', '\x1b[A\x1b[D'].map(kinds)).toEqual([
    'paste',
    'key,key,key,key,key',
    'key,key',
  ]);
});

test('a terminal that reports no size counts as 80×24', () => {
  const { terminal, output } = open({ columns: 0, rows: 0 });
  const resize = (columns: number, rows: number) => {
    Object.assign(output, { columns, rows }).emit('resize');
    return [terminal.width, terminal.height];
  };
  expect([[terminal.width, terminal.height], resize(50, 9), resize(0, 0)]).toEqual([
    [80, 24],
    [50, 9],
    [80, 24],
  ]);
});

test('quitting shows the cursor, and leaves its blinking alone', () => {
  const { terminal, written } = open();
  terminal.release();
  expect(written.join('')).toContain('\x1b[?25h');
  expect(written.join('')).not.toContain('\x1b[?12');
});

test('nothing is heard while the shell has the terminal, nor kept for later', () => {
  const { terminal, send } = open();
  send('\x1b[200~half');
  terminal.release();
  expect(send('d', 3000)).toEqual([]);
  terminal.acquire();
  expect(send('a')).toEqual(['a=a']);
});

test.each([
  ['\x1b[1;7R', []],
  ['\x1b[1;13R', ['unfit']],
  ['\x1b[2;7R', ['unfit']],
])('the probe, answered with %j, gives %j and counts once', (answer, heard) => {
  expect(open().send(answer, '\x1b[1;2R')).toEqual(heard);
});

describe('in an emulator', () => {
  beforeEach(() => jest.useRealTimers());

  function watch() {
    const session = open();
    const emulator = new Emulator({ cols: 20, rows: 4, allowProposedApi: true });
    async function show(more = '') {
      await new Promise<void>((done) =>
        emulator.write(session.written.splice(0).join('') + more, done),
      );
      return [0, 1, 2, 3].map((y) => emulator.buffer.active.getLine(y)!.translateToString().trim());
    }
    return { ...session, emulator, show };
  }

  test('the probe is answered as fit, and leaves no trace', async () => {
    const { emulator, show, send } = watch();
    const answers: string[] = [];
    emulator.onData((answer) => answers.push(answer));
    expect(await show()).toEqual(['', '', '', '']);
    expect([answers, send(...answers)]).toEqual([['\x1b[1;7R'], []]);
  });

  test('once the marks prove unfit, the whole screen is painted again', async () => {
    const { terminal, show, send } = watch();
    terminal.screen.fillRegion(0, '#', 0, 3, 1, 2);
    terminal.render();
    await show('\x1b[Hscr\x1bHambled\r\nall over\r\n\r\nthe screen');
    send('\x1b[1;13R');
    terminal.render();
    expect(await show()).toEqual(['', '###', '', '']);
    expect((await show('\x1b[Ha\tb'))[0]).toBe('a       b');
  });

  test('every mode goes off on release, and on again on take', async () => {
    const { terminal, emulator, show } = watch();
    const before = { ...emulator.modes };
    await show();
    const during = { ...emulator.modes };
    expect(during).toMatchObject({
      bracketedPasteMode: true,
      sendFocusMode: true,
      mouseTrackingMode: 'drag',
    });
    terminal.release();
    await show();
    expect(emulator.modes).toEqual(before);
    terminal.acquire();
    await show();
    expect(emulator.modes).toEqual(during);
  });
});
