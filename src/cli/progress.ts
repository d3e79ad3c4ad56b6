import type { OnProgress, Progress } from '../downloads/download.ts';

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);

/** On a terminal, one line that is rewritten; in a log, a line for each quarter. */
export function progressReporter(stream: NodeJS.WriteStream): OnProgress {
  let shown = '';
  return ({ label, received, total, done }: Progress): void => {
    const amount = total ? `${megabytes(received)} of ${megabytes(total)} MB` : `${megabytes(received)} MB`;
    const line = done ? `Downloaded ${label} (${megabytes(received)} MB)` : `Downloading ${label}: ${amount}`;
    const step =
      stream.isTTY || done ? line : `${label} ${Math.min(Math.floor((4 * received) / (total ?? 1e8)), total ? 3 : 99)}`;
    if (step === shown) return;
    shown = step;
    stream.write(stream.isTTY ? `\r\x1b[K${line}${done ? '\n' : ''}` : `${line}\n`);
  };
}
