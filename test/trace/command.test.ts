import { join } from 'node:path';
import { cli, ROOT } from '../support/files';

const run = (args: string, input?: string) => cli(args, { input, cwd: join(ROOT, 'docs/boards') });

/** Each round as `tile G+H=F`: the one taken, and then those added. */
function roundsOf(table: string) {
  const rounds: string[][] = [];
  for (const row of table.matchAll(/(taken|added|improved) +(\S+) +(\S+) +(\S+) +(\S+)/g)) {
    if (row[1] === 'taken') rounds.push([]);
    rounds.at(-1)!.push(`${row[2]} ${row[3]}+${row[4]}=${row[5]}`);
  }
  return rounds.map((tiles) => tiles.join(' | '));
}

test('the classic lesson goes from 2,1 to 3,4 and ends in round 12', () => {
  const { out, err, status } = run(
    'solve classic.txt --ties oldest --stop added --row-first --trace',
  );
  expect([status, err]).toEqual([0, '']);
  expect(out).toMatch(/^A\* from 2,1 to 3,4[^]*\n {3}12 {2}taken[^]*costs 6 in 6 steps\.\n$/);
  expect(roundsOf(out)).toEqual([
    '2,1 0+4=4 | 2,0 1+5=6 | 2,2 1+3=4 | 1,1 1+5=6 | 3,1 1+3=4',
    '2,2 1+3=4 | 1,2 2+4=6 | 3,2 2+2=4',
    '3,1 1+3=4 | 3,0 2+4=6 | 4,1 2+4=6',
    '3,2 2+2=4 | 4,2 3+3=6',
    '2,0 1+5=6 | 1,0 2+6=8',
    '1,1 1+5=6 | 0,1 2+6=8',
    '1,2 2+4=6 | 0,2 3+5=8',
    '3,0 2+4=6 | 4,0 3+5=8',
    '4,1 2+4=6',
    '4,2 3+3=6 | 4,3 4+2=6',
    '4,3 4+2=6 | 4,4 5+1=6',
    '4,4 5+1=6 | 4,5 6+2=8 | 3,4 6+0=6',
  ]);
});

test('four diagonal steps of 1.4 have G 5.6', () => {
  const lesson = 'solve diagonal.txt --step-costs 1,1.4 --heuristic manhattan --trace';
  expect(roundsOf(run(lesson).out).map((round) => round.split(' | ')[0])).toEqual([
    '0,0 0+8=8',
    '1,1 1.4+6=7.4',
    '2,2 2.8+4=6.8',
    '3,3 4.2+2=6.2',
    '4,4 5.6+0=5.6',
  ]);
  const { cost, rounds } = JSON.parse(run(`${lesson} --format json`).out);
  expect([cost, rounds[3].taken]).toEqual([5.6, { x: 3, y: 3, g: 4.2, h: 2, f: 6.2 }]);
});

test('--row-first swaps what is typed and shown, wherever it stands, but not JSON', () => {
  const input = '....\n..#.';
  for (const args of [
    'solve - --start 1,0 --goal 0,3 --row-first',
    'solve - --row-first --start 1,0 --goal 0,3',
    '--start 1,0 solve - --goal 0,3 --row-first',
  ]) {
    const { path } = JSON.parse(run(`${args} --format json`, input).out);
    expect([path[0], path.at(-1)]).toEqual([
      { x: 0, y: 1 },
      { x: 3, y: 0 },
    ]);
  }
  expect(run('solve - --row-first', input).err).toContain('goal 1,3');
  expect(run('solve - --row-first', 'S#G').err).toContain('no path from 0,0 to 0,2');
  expect(run('compare - --row-first --goal 1,2', input).err).toContain('goal 1,2 is in a wall');
  expect(run('solve --seed 1 --row-first --goal 0,5').err).toContain('goal 0,5 is in a wall');
});

test('rules that lose the guarantee are named, with what the best path costs', () => {
  const rules = 'trap.txt --step-costs 10,14 --weight 5';
  expect(run(`solve ${rules}`).err).toMatch(/weight of 5.* This one costs 102, and the best 96/);
  expect(run('solve classic.txt --weight 2').err).toMatch(/not guaranteed.* found all the same/);
  const { out, err } = run(`compare ${rules}`);
  expect(out).toMatch(/astar +102 +no.*\ndijkstra +96 +yes/);
  expect(err).toContain('The best costs 96.');
});

test('--cut-corners, --heuristic chebyshev and --ties lowest-h reach the search', () => {
  const rules = '--cut-corners --step-costs 1,1 --heuristic chebyshev --ties lowest-h';
  expect(run(`solve - ${rules} --trace --format csv`, 'S#.\n#..\n..G').out).toContain(
    '\n2,taken,1,1,1,1,2,0,0\n',
  );
});

test('--nearest goes as near as it can, and still fails', () => {
  expect(run('solve - --nearest', 'S..#G')).toMatchObject({
    status: 1,
    out: 'S**#G\n',
    err: expect.stringMatching(/no path.* nearest tile, 2,0, costs 2/),
  });
  const { out, status } = run('solve --seed 1 --goal 0,1 --nearest --trace --format json');
  expect([status, JSON.parse(out)]).toMatchObject([1, { found: false, path: [{ x: 1, y: 1 }] }]);
});
