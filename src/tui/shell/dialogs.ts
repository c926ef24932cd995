import { MazeError } from '../../maze/errors';
import type { Frame } from '../draw/frame';
import { drawPanel, panelRoom } from '../draw/panel';
import { padded, shortened } from '../draw/text';
import { onScreen } from '../../maze/escape';
import type { Key } from '../terminal/terminal';

/** A panel that takes every key while it is open. */
export interface Dialog {
  /** Ctrl-C here ends the program even though work is unsaved. */
  readonly asksToQuit?: boolean;
  /** Returns true to be closed. */
  key(key: Key): boolean;
  draw(frame: Frame): void;
}

export function confirmation(question: string, verb: string, yes: () => void): Dialog {
  return {
    key({ name }: Key): boolean {
      if (name === 'y') yes();
      return ['y', 'n', 'escape'].includes(name);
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
}

/**
 * Asks for a line of text. If `submit` throws a MazeError, the prompt stays open and shows it.
 * blessed's own textbox starts to listen a tick late, and would lose keys typed ahead.
 */
export function prompt(
  title: string,
  hint: string,
  suggestion: string,
  submit: (text: string) => void,
): Dialog {
  let text = suggestion;
  /** Typing replaces the suggestion, as it would a selection. */
  let selected = true;
  let problem = '';
  return {
    key({ name, text: typed }: Key): boolean {
      problem = '';
      if (name === 'enter' && text.trim() !== '') {
        try {
          submit(text.trim());
          return true;
        } catch (error) {
          if (!(error instanceof MazeError)) throw error;
          problem = error.message;
        }
      }
      if (name === 'backspace') text = [...text].slice(0, -1).join('');
      else if (name === 'C-u') text = '';
      else if (typed) text = (selected ? '' : text) + typed;
      selected = false;
      return name === 'escape';
    },
    draw(frame: Frame): void {
      const { theme } = frame;
      const width = Math.min(60, panelRoom(frame));
      const shown = shortened(onScreen(text), width - 3, 'end');
      const field = `> ${selected ? theme.badge('accent', shown) : theme.strong('text', shown) + theme.badge('accent', ' ')}`;
      const note = problem ? theme.ink('warning', onScreen(problem)) : theme.ink('dim', hint);
      const buttons = [
        { label: 'Enter', text: 'OK', key: 'enter' },
        { label: 'Esc', text: 'Cancel', key: 'escape' },
      ];
      drawPanel(frame, frame.box, {
        title,
        tone: 'accent',
        lines: [padded(field, width), note],
        buttons,
      });
    },
  };
}
