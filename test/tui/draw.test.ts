import { drawPanel } from '../../src/tui/draw/panel';
import { NO_CONTROLS } from '../../src/tui/shell/commands';
import { immediateScreen } from '../../src/tui/shell/screen';
import { show } from '../support/screen';

const drawn = (draw) =>
  show(
    immediateScreen(() => ({ controls: NO_CONTROLS, draw })),
    { size: [30, 8], theme: 'classic' },
  );

test('a panel with wide characters has straight sides', async () => {
  const screen = await drawn((frame) =>
    drawPanel(frame, frame.box, { title: '迷宫之路', tone: 'accent', lines: ['张三', 'e\u0301'] }),
  );
  expect(screen.lines.map((line) => line.trim()).filter(Boolean)).toEqual([
    '╭─ 迷宫之路 ───╮',
    '│ 张三         │',
    '│ e\u0301            │',
    '╰──────────────╯',
  ]);
});

test('the canvas never leaves half of a wide character', async () => {
  const screen = await drawn((frame) => {
    const canvas = frame.canvas(frame.box);
    frame.fill(frame.box, 'background');
    for (const y of [0, 1, 2]) canvas.put(0, y, '张三李e\u0301|', 0);
    canvas.put(1, 1, 'ab', 0);
    frame.canvas({ x: 0, y: 2, width: 3, height: 1 }).put(0, 2, '王五', 0);
  });
  expect(screen.lines.slice(0, 3).map((line) => line.trimEnd())).toEqual([
    '张三李e\u0301|',
    ' ab 李e\u0301|',
    '王三李e\u0301|',
  ]);
});
