import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, newFolder } from '../support/files';

test("-o's extension chooses the format of a trace", () => {
  const cwd = newFolder();
  const starts = {
    md: '| Round |',
    csv: 'round,',
    svg: '<svg',
    png: 'PNG',
    pdf: '%PDF',
    GIF: 'GIF89a',
  };
  for (const [extension, start] of Object.entries(starts)) {
    const { status, out, err } = cli(`solve - --trace --round 9 -o a.${extension}`, {
      input: 'S.G',
      cwd,
    });
    expect([status, out, err]).toEqual([0, '', expect.stringContaining('ends in round 3')]);
    expect(readFileSync(join(cwd, `a.${extension}`), 'latin1').slice(0, 400)).toContain(start);
  }
});

test.each([
  ['--round 3', /--round.*Add --trace/],
  ['--format csv', /Add --trace, or use --format matrix/],
  ['-o a.gif', /\.gif\. Add --trace/],
  ['--trace --format matrix', /trace cannot be a matrix/],
  ['--trace -o a.jpg', /".jpg".*\.gif/],
  ['--trace --round -1', /round cannot be "-1"/],
  ['--step-costs 14,10', /diagonal step cost cannot be "10"/],
  ['--wall o', /--wall says how to read a file/],
  ['--weight much', /weight cannot be "much"/],
  ['--start 1 --row-first', /start cannot be "1"/],
])('solve %s is refused', (flags, message) => {
  const cwd = newFolder();
  const { status, out, err } = cli(`solve --seed 1 ${flags}`, { cwd });
  expect([status, out, err, readdirSync(cwd)]).toEqual([2, '', expect.stringMatching(message), []]);
});
