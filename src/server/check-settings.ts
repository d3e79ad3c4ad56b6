import { SetupError } from '../domain/errors.ts';
import { isLoopback } from '../settings/address.ts';
import type { Settings } from '../settings/definitions.ts';

/** Refuses settings that are each valid, but wrong together. */
export function checkSettings({ host, adminKey, neo4jUrl, neo4jPassword, qdrantUrl, qdrantKey }: Settings): void {
  if (!adminKey && !isLoopback(host)) {
    throw new SetupError(
      `On ${host}, other machines could read every memory. Set REVERIE_ADMIN_KEY, or use the host 127.0.0.1.`,
    );
  }
  if (neo4jPassword && !neo4jUrl) {
    throw new SetupError(
      'REVERIE_NEO4J_PASSWORD is set without REVERIE_NEO4J_URL. Set both, or neither to use the local Neo4j.',
    );
  }
  if (qdrantKey && !qdrantUrl) {
    throw new SetupError(
      'REVERIE_QDRANT_KEY is set without REVERIE_QDRANT_URL. Set both, or neither to use the embedded store.',
    );
  }
}
