import type { Socket } from 'node:net';
import { release } from 'node:os';
import { ensureGeneratedKey } from '../../settings/generated-key.ts';
import { isOwnListener, isOwnPeer } from '../../settings/socket-owners.ts';

/** How a server with no admin key knows the account that runs it. */
export interface OwnAccount {
  /** Present where some of that account's sockets can't be told. */
  key?: string;
  owns(socket: Socket): Promise<boolean>;
}

/** The server's own listener shows whether this system tells who owns a socket. */
export async function recogniseOwnAccount(home: string, port: number): Promise<OwnAccount> {
  if (!(await isOwnListener(port))) return { key: ensureGeneratedKey(home), owns: async () => false };
  const known = new WeakMap<Socket, Promise<boolean>>();
  return {
    // Under WSL, a browser on Windows comes through a relay that isn't the user's.
    key: /microsoft/i.test(release()) ? ensureGeneratedKey(home) : undefined,
    owns: (socket) => {
      const owned = known.get(socket) ?? isOwnPeer(socket);
      known.set(socket, owned);
      return owned;
    },
  };
}
