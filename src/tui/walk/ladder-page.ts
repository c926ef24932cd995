import { LADDER_WON, LADDER, rungMaze, type Rung } from '../../game/ladder';
import type { Maze } from '../../maze/maze';
import type { Work } from '../../maze/work';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { Preview } from '../play/preview';
import type { Stat } from '../shell/chrome';
import type { FormPage, FormRow } from '../shell/form';
import type { Host, View } from '../shell/screen';
import { openRung } from './open';

function describe({ maze: { width, height, difficulty, shape, mud }, fog }: Rung): string {
  return [difficulty, `${width}×${height}`, shape, mud && 'mud', fog && 'in fog']
    .filter(Boolean)
    .join(', ');
}

function* sampleOf(rung: number): Work<Maze> {
  return (yield* rungMaze(rung)).maze;
}

export class LadderPage implements FormPage {
  readonly title = 'Ladder';
  readonly firstRow: number;
  private readonly won: number;
  private readonly preview: Preview;

  constructor(private readonly host: Host) {
    this.won = host.store.settings.count(LADDER_WON, LADDER.length);
    this.firstRow = Math.min(LADDER.length - 1, this.won);
    this.preview = new Preview(host);
  }

  status(): Stat[] {
    return [['Climbed', `${this.won} of ${LADDER.length}`]];
  }

  update({ active }: View, selected: number): void {
    this.preview.update(active, String(selected), () => sampleOf(selected + 1));
  }

  rows(): FormRow[] {
    const { host, won } = this;
    return LADDER.map((rung, i) => ({
      label: `${i < won ? '★' : i === won ? '☆' : '·'} ${String(i + 1).padStart(2)} ${rung.name}`,
      about: `${describe(rung)}. ${i > won ? 'Win the rung before it first.' : 'The maze is new each time.'}`,
      isDim: i > won,
      choose: () =>
        i <= won
          ? host.launch(openRung(i + 1))
          : host.say(`Rung ${won + 1} comes first.`, 'warning'),
    }));
  }

  drawPicture(frame: Frame, box: Box): void {
    this.preview.draw(frame, box);
  }
}
