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
