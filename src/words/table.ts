export interface Table {
  head: string[];
  rows: string[][];
  /** The headings of the columns that are aligned to the right. */
  right: string[];
}

/** Columns lined up under their headings, which are the first line. */
export function tableLines({ head, rows, right }: Table): string[] {
  const widths = head.map((title, i) =>
    rows.reduce((most, row) => Math.max(most, row[i].length), title.length),
  );
  return [head, ...rows].map((row) =>
    row
      .map((cell, i) =>
        right.includes(head[i]) ? cell.padStart(widths[i]) : cell.padEnd(widths[i]),
      )
      .join('  ')
      .trimEnd(),
  );
}

/** A heading, or a fact in a line of its own, and any table under it. */
export interface Section {
  title: string;
  table?: Table;
}
