/** A longer cell pushes its own row along, and pads no other. */
const WIDEST_COLUMN = 80;

/** Stored text must not steer the terminal, so its control characters are shown and not sent. */
function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function printResult(json: boolean | undefined, result: unknown, lines: () => string[]): void {
  process.stdout.write(`${json ? JSON.stringify(result) : printable(lines().join('\n'))}\n`);
}

/** For what isn't the result, so that it stays out of a pipe. */
export function printAside(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** A line for each row, with the columns aligned. */
export function tableOf(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => cell.replace(/\s*[\r\n\t]\s*/g, ' ')));
  const widthOf = (column: number): number => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = (cells[0] ?? []).map((_, column) => Math.min(widthOf(column), WIDEST_COLUMN));
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
