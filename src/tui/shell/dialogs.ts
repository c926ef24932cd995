import { homedir } from 'node:os';
import { MazeError } from '../../maze/errors';
import { onScreen } from '../../maze/escape';
import type { Work } from '../../maze/work';
import { tryStat } from '../../storage/files';
import type { Frame } from '../draw/frame';
import { drawPanel, maxPanelLineWidth } from '../draw/panel';
import { padded, truncated } from '../draw/text';
import type { Key } from '../terminal/terminal';
import { NO_CONTROLS } from './commands';
import type { Host, Screen } from './screen';

/** No name, seed or code is longer than this. */
const MAX_TYPED = 20_000;

export function confirm(host: Host, question: string, verb: string, yes: () => void): void {
  const dialog: Screen = {
    controls: NO_CONTROLS,
    isOverlay: true,
    key({ name }: Key): boolean {
      if (['y', 'n', 'escape'].includes(name)) host.close(dialog);
      if (name === 'y') yes();
      if (name === 'q') host.quit(0);
      return true;
    },
    draw(frame: Frame): void {
      const buttons = [
        { label: 'y', text: verb, key: 'y' },
        { label: 'n', text: 'Cancel', key: 'n' },
      ];
      drawPanel(frame, frame.box, {
        title: 'Are you sure?',
        tone: 'warning',
        lines: [onScreen(question)],
        buttons,
      });
    },
  };
  host.open(dialog);
}

export interface PromptOptions {
  title: string;
  hint: string;
  suggestion?: string;
  /** Whether an empty answer is accepted. */
  mayBeEmpty?: boolean;
  /** An error to show, when the suggestion is an earlier answer that was refused. */
  problem?: string;
  /** The possible completions of the text. They are shown, and Tab types their common prefix. */
  completions?(text: string): string[];
}

/**
 * Asks for a line of text. If `submit` throws a MazeError, the prompt stays open and shows it.
 * blessed's own textbox starts to listen a tick late, and would lose keys typed ahead.
 */
export function prompt(host: Host, question: PromptOptions, submit: (text: string) => void): void {
  let text = question.suggestion ?? '';
  /** Typing replaces the suggestion, as it would a selection. */
  let selected = text !== '' && !question.problem;
  let problem = question.problem ?? '';
  let completions = question.completions?.(text) ?? [];
  const dialog: Screen = {
    controls: NO_CONTROLS,
    isOverlay: true,
    key({ name, text: typed }: Key): boolean {
      problem = '';
      if (name === 'enter' && (question.mayBeEmpty || text.trim() !== '')) {
        try {
          submit(text.trim());
          host.close(dialog);
        } catch (error) {
          if (!(error instanceof MazeError)) throw error;
          problem = error.message;
        }
      }
      if (name === 'escape') host.close(dialog);
      else if (name === 'backspace') text = [...text].slice(0, -1).join('');
      else if (name === 'M-backspace' || name === 'C-w')
        text = text.replace(/[^\s/.]*[\s/.]*$/, '');
      else if (name === 'C-u') text = '';
      else if (name === 'tab') text = completions.reduce(commonPrefix, completions[0] ?? text);
      else if (typed)
        text = ((selected ? '' : text) + typed.replace(/[\r\n]+/g, '')).slice(0, MAX_TYPED);
      selected = false;
      completions = question.completions?.(text) ?? [];
      return true;
    },
    draw(frame: Frame): void {
      const { theme } = frame;
      const width = Math.min(60, maxPanelLineWidth(frame.box));
      const shown = truncated(onScreen(text), width - 3, 'end');
      const field = `> ${selected ? theme.badge('accent', shown) : theme.strong('text', shown) + theme.badge('accent', ' ')}`;
      const note = problem
        ? theme.ink('warning', onScreen(problem))
        : theme.ink('dim', question.hint);
      const names = completions.slice(0, width).map((name) => name.replace(/.*\/(?=.)/, ''));
      const offered = question.completions ? [truncated(onScreen(names.join('  ')), width)] : [];
      const buttons = [
        { label: 'Enter', text: 'OK', key: 'enter' },
        ...(question.completions ? [{ label: 'Tab', text: 'Complete', key: 'tab' }] : []),
        { label: 'Esc', text: 'Cancel', key: 'escape' },
      ];
      drawPanel(frame, frame.box, {
        title: question.title,
        tone: 'accent',
        lines: [padded(field, width), note, ...offered],
        buttons,
      });
    },
  };
  host.open(dialog);
}

function commonPrefix(one: string, other: string): string {
  const characters = [...other];
  const end = [...one].findIndex((character, i) => character !== characters[i]);
  return end < 0 ? one : characters.slice(0, end).join('');
}

/** A prompt whose answer takes work to check. If that fails, the prompt opens again with the error. */
export function promptForWork<T>(
  host: Host,
  question: PromptOptions,
  begin: (text: string) => Work<T> | Promise<Work<T>>,
  then: (result: T, text: string) => void,
): void {
  prompt(host, question, (text) => {
    function* guarded(work: () => Work<T>): Work<() => void> {
      try {
        const result = yield* work();
        return () => then(result, text);
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
        const where = error.message.includes(' --') ? ' Flags go on the command line.' : '';
        const again = { ...question, suggestion: text, problem: error.message + where };
        return () => promptForWork(host, again, begin, then);
      }
    }
    const reading = Promise.resolve(begin(text)).then(
      (work) => guarded(() => work),
      (error) =>
        guarded(() => {
          throw error;
        }),
    );
    host.work('Reading', reading, (next) => next());
  });
}

/** The path that was typed or pasted, or that a terminal typed for a file dropped on it. */
export function pathFrom(typed: string): string {
  if (tryStat(typed)) return typed;
  return unquoted(typed).replace(/^~(?=\/)/, () => homedir());
}

/** macOS drops `my\ maze.txt`, Linux `'my maze.txt'` and Windows `"C:\my maze.txt"`. */
function unquoted(text: string): string {
  const isQuoted = /^(['"]).*\1$/.test(text);
  if (isQuoted) return text.slice(1, -1).replaceAll("'\\''", "'");
  return process.platform === 'win32' ? text : text.replace(/\\(.)/gsu, '$1');
}
