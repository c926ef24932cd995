import type { Game } from '../../game/game';
import { visibleFrom } from '../../game/sight';
import type { Grid } from '../../maze/maze';
import type { Look, Theme } from './theme';

/** What the hero knows of a maze. With fog off, that is everything. */
export class Fog {
  private readonly visible: Set<number> | undefined;

  constructor(
    private readonly game: Game,
    grid: Grid,
    hero: number,
    isLifted: boolean,
  ) {
    this.visible = game.fog && !isLifted ? visibleFrom(grid, hero) : undefined;
  }

  sees(tile: number): boolean {
    return this.visible?.has(tile) ?? true;
  }

  knows(tile: number): boolean {
    return !this.visible || this.game.seen.has(tile);
  }

  /** The ground of a tile as the hero sees or remembers it. */
  apply({ looks }: Theme, ground: Look, tile: number): Look {
    if (!this.visible) return ground;
    if (this.visible.has(tile)) return ground === looks.floor ? looks.litFloor : ground;
    if (!this.knows(tile)) return looks.unseen;
    return ground === looks.wall ? looks.faintWall : ground;
  }
}
