import { inflateSync } from 'node:zlib';

/** The size, the operators and the text of each page of a PDF as pdfkit writes it. */
export function pdfPages(pdf: Buffer) {
  const file = pdf.toString('latin1');
  expect(file).toMatch(/^%PDF-[^]*%%EOF\n$/);
  return [...file.matchAll(/\/MediaBox \[0 0 (.*?)\]\n\/Contents (\d+) /g)].map(([, size, id]) => {
    const stream = new RegExp(`\n${id} 0 obj[^]*?stream\n([^]*?)\nendstream`).exec(file)![1];
    const operators = inflateSync(Buffer.from(stream, 'latin1')).toString('latin1');
    const lines = [...operators.matchAll(/\[(.*)\] TJ/g)].map(([, parts]) =>
      Buffer.from(parts.match(/<\w*>/g)!.join('').replace(/[<>]/g, ''), 'hex').toString('latin1'),
    );
    return { size, operators, text: lines.join('\n') };
  });
}
