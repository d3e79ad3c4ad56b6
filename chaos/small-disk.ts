import { spawnSync } from 'node:child_process';
import { appendFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';

const MB = 1_000_000;

/** Runs a command with a disk of its own at `folder`. It needs Linux's user namespaces, and no root. */
export const onSmallDisk = (folder: string): string[] => [
  ...['unshare', '--map-root-user', '--mount', 'sh', '-c'],
  ...['mount -t tmpfs -o size=400m tmpfs "$0" && exec "$@"', folder],
];

export function canMountSmallDisk(folder: string): boolean {
  const [program = '', ...args] = onSmallDisk(folder);
  return spawnSync(program, [...args, 'true']).status === 0;
}

/** The disk that such a process sees. */
export class SmallDisk {
  readonly path: string;
  readonly #ballast: string;

  constructor(pid: number | undefined, folder: string) {
    this.path = `/proc/${pid}/root${folder}`;
    this.#ballast = join(this.path, 'ballast');
  }

  /** To the last byte, and so fast that writes are caught in hand. */
  fill(): void {
    const block = Buffer.alloc(16 * MB);
    try {
      for (;;) appendFileSync(this.#ballast, block);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    }
  }

  /** Less than a server keeps in reserve. */
  freeALittle(): void {
    truncateSync(this.#ballast, statSync(this.#ballast).size - 25 * MB);
  }

  free(): void {
    rmSync(this.#ballast);
  }
}
