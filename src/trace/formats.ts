import { formatByExtension } from '../formats/write/write';

export const TRACE_FORMATS = [
  'text',
  'markdown',
  'csv',
  'json',
  'svg',
  'png',
  'pdf',
  'gif',
] as const;
export type TraceFormat = (typeof TRACE_FORMATS)[number];

const EXTENSIONS: Record<string, TraceFormat> = {
  '': 'text',
  '.txt': 'text',
  '.text': 'text',
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.csv': 'csv',
  '.json': 'json',
  '.svg': 'svg',
  '.png': 'png',
  '.pdf': 'pdf',
  '.gif': 'gif',
};

export function traceFormatOfFile(name: string): TraceFormat {
  return formatByExtension(name, EXTENSIONS, '.txt, .md, .csv, .json, .svg, .png, .pdf or .gif');
}
