import type { Chase } from '../../game/chase/chase';
import { lastWinnableTurn } from '../../game/chase/undo';
import type { Turn } from '../../game/engine/turn';
import type { Host } from '../shell/screen';
import { Task } from '../shell/timers';

/** After a catch, looks for the last turn from which a win is known, without holding up any key. */
export class RewindOffer {
  /** Set once the search has found one. */
  turn: number | undefined;
  private search: { after: Turn; task: Task<number | undefined> } | undefined;

  constructor(private readonly host: Host) {}

  /** Pass the chase while its last turn is a catch that may be taken back, and otherwise nothing. */
  update(caught: Chase | undefined): void {
    if (caught?.last === this.search?.after) return;
    this.search?.task.cancel();
    this.search = this.turn = undefined;
    if (!caught) return;
    const task = new Task(this.host, lastWinnableTurn(caught), (result) => (this.turn = result()));
    this.search = { after: caught.last, task };
    task.runSoon();
  }
}
