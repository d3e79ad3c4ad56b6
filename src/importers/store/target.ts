import type { Request } from '../../client/client.ts';
import type { Event } from '../report.ts';
import type { Renames } from './renames.ts';

/** The space that an import writes to, and how. */
export interface Target {
  request: Request;
  renames: Renames;
  /** By the key that a file gives, the one that it is stored under, where an erased name was taken out. */
  redactedKeys: Map<string, string>;
  report(event: Event): void;
  dryRun?: boolean;
  evenIfErased?: boolean;
  /** What has gone from the files is destroyed, and not only retired. */
  eraseMissing?: boolean;
  timeZone?: string;
  /** When pruning: whether this import has seen all that there is of a file. Then what it didn't find has gone. */
  covers?(path: string): boolean;
}
