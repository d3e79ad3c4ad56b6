import { ScrubDocument } from '../../client/generated.ts';
import { lastOf } from '../../client/subscribe.ts';
import { command } from '../command.ts';

export const scrubCommand = command({
  name: 'scrub',
  summary: 'take erased text off the disk now; writes wait meanwhile',
  examples: ['scrub'],
  spaceless: true,
  inputs: {},
  // Over the socket, as a large database takes longer than an HTTP client waits.
  run: async (_, client) => (await lastOf(client, ScrubDocument, {})).scrub,
  show: ({ neo4j, qdrant }) => [
    neo4j
      ? "Neo4j's files were written anew, without what was erased."
      : 'Neo4j is your own, so its files may still hold what was erased.',
    ...(qdrant ? ["Qdrant's collection was written anew, without what was erased."] : []),
  ],
});
