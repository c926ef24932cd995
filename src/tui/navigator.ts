// Getting from screen to screen: Esc for the menu, Tab for the next mode, and the other shared keys.
import type { SourcedMaze } from '../game/sourced-maze';
import { nextOf } from '../maze/tables';
import { decodeRoom, looksLikeRoomCode } from '../storage/room-code';
import type { Saveable } from '../storage/save-kinds';
import { THEME_NAMES } from './draw/palettes';
import { Menu } from './menu/menu';
import { MODES } from './modes';
import { asMazeScreen, type MazeScreen } from './play/maze-screen';
import { spoiledMazes } from './play/spoiled-mazes';
import { openRooms } from './puzzle/open';
import { bind, type Command, type Controls } from './shell/commands';
import { HelpPage } from './shell/help';
import { immediateScreen, type Host, type ScreenFactory, type Screen } from './shell/screen';

export const openMenu: ScreenFactory = immediateScreen((host) => new Menu(host, MODES));

export function resumeSave(saved: Saveable): ScreenFactory {
  return MODES[saved.kind].resume?.(saved) ?? openMenu;
}

export class Navigator {
  readonly controls: Controls = bind<Navigator>(this, SHARED_COMMANDS);
  /** The last screen of each mode, as it was left. */
  private readonly tabs = new Map<string, MazeScreen>();
  /** The maze that Tab carries, and whether the player has picked one. */
  private carried: SourcedMaze | undefined;
  private isPlayersChoice = false;
  private spoiledCount = 0;

  constructor(readonly host: Host) {}

  get top(): Screen {
    return this.host.screens[this.host.screens.length - 1];
  }

  /** The top screen, if Tab and `o` work there. */
  get tab(): MazeScreen | undefined {
    return asMazeScreen(this.top);
  }

  update(): void {
    const base = asMazeScreen(this.host.screens[0]);
    if (base && this.tabs.get(base.mode) !== base) {
      // It came from the command line or the menu, and not by Tab.
      this.tabs.set(base.mode, base);
      this.carried = undefined;
      this.isPlayersChoice = false;
    }
    const { count } = spoiledMazes(this.host);
    if (count === this.spoiledCount) return;
    this.spoiledCount = count;
    for (const tab of this.tabs.values()) tab.markSpoiledGames?.();
  }

  /** A puzzle's code opens from the menu, and from the games, which are saved as they are played. */
  paste(text: string): void {
    const { host } = this;
    if (!looksLikeRoomCode(text))
      host.say('Pasted text is ignored here: only keys that you press count.');
    else if (this.tab || this.top instanceof Menu) host.launch(openRooms([decodeRoom(text)]));
    else host.say('To play this code, go to the menu with Esc and paste it there.');
  }

  /** From a game to the menu, and from a page of the menu back to it. */
  escape(): void {
    const { host } = this;
    if (host.screens.length > 1) return host.close(this.top);
    if (this.top instanceof Menu) return;
    // The menu lists saves and records, so write the current game first.
    host.work(
      'Saving',
      host.store.flush().then(() => openMenu(host)),
      (menu) => host.open(menu),
    );
  }

  switchTab(from: MazeScreen, by: number): void {
    const { host } = this;
    if (!from.isPlaceholder) this.carried = from.sourcedMaze ?? this.carried;
    this.isPlayersChoice ||= from.isPlayersChoice;
    const name = nextOf(
      Object.keys(MODES).filter((any) => MODES[any].enter),
      from.mode,
      by,
    );
    const { enter, hasOwnLevels } = MODES[name];
    const sourcedMaze = hasOwnLevels && !this.isPlayersChoice ? undefined : this.carried;
    const known = this.tabs.get(name);
    if (known) {
      host.show(known);
      if (sourcedMaze && sourcedMaze !== known.sourcedMaze) known.receive(sourcedMaze);
    } else if (enter) {
      host.work('Building the maze', enter(sourcedMaze)(host), (screen) => {
        const tab = asMazeScreen(screen);
        if (tab) this.tabs.set(name, tab);
        host.show(screen);
      });
    }
  }
}

const hasMaze = ({ tab }: Navigator): boolean => tab !== undefined;

/** The keys that mean the same on every screen. */
export const SHARED_COMMANDS: Command<Navigator>[] = [
  { keys: ['escape'], label: 'Esc', help: 'the menu', run: (navigator) => navigator.escape() },
  {
    keys: ['tab', 'S-tab'],
    help: 'walk, chase or lab',
    when: hasMaze,
    run: (navigator, key) =>
      navigator.tab && navigator.switchTab(navigator.tab, key === 'tab' ? 1 : -1),
  },
  {
    keys: ['o', 'C-s'],
    help: 'save maze or picture',
    when: hasMaze,
    run: ({ tab }) => tab?.saveAs(),
  },
  {
    keys: ['t'],
    help: 'next theme',
    run({ host }): void {
      host.setTheme(nextOf(THEME_NAMES, host.theme.name));
      host.say(`Theme: ${host.theme.name}`);
    },
  },
  {
    keys: ['?', 'f1'],
    help: 'help',
    run: ({ host, top, controls }) => host.open(new HelpPage(host, [top.controls, controls])),
  },
  { keys: ['q'], help: 'quit (also Ctrl-C)', run: ({ host }) => host.quit(0) },
];
