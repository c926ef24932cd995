import type { Mode } from '../mode';
import { editorOpener } from './editor-screen';
import { RoomsPage } from './rooms-page';

export const EDITOR: Mode = {
  about: () => 'Make a puzzle with the solver at your elbow, and send it in a line.',
  page: (host) => new RoomsPage(host, editorOpener(host)),
};
