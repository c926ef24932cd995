import stringWidth from 'string-width';

export interface Table {
  head: string[];
  rows: string[][];
  /** The headings of the columns that are aligned to the right. */
  right: string[];
}

/** Columns lined up under their headings, which are the first line. */
export function tableLines({ head, rows, right }: Table): string[] {
  const widths = head.map((title, i) =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[i])), stringWidth(title)),
  );
  return [head, ...rows].map((row) =>
    row
      .map((cell, i) => {
        const padding = ' '.repeat(widths[i] - stringWidth(cell));
        return right.includes(head[i]) ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}

/** A heading, or a fact in a line of its own, and any table under it. */
export interface Section {
  title: string;
  table?: Table;
}
