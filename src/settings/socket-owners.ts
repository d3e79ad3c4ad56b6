// Linux lists every TCP socket with the account that owns it. Other systems offer Node no way to tell.
import { readFile } from 'node:fs/promises';
import { BlockList, isIPv6, type Socket } from 'node:net';
import { endianness } from 'node:os';

interface Row {
  local: string;
  remote: string;
  state: string;
  uid: number;
}

const TABLES = ['/proc/net/tcp', '/proc/net/tcp6'];
const LISTENING = '0A';
/** A table is read in pieces, and can skip a row while other sockets come and go. */
const ATTEMPTS = 3;

const suffixOf = (port: number): string => `:${port.toString(16).toUpperCase().padStart(4, '0')}`;

/** A socket that its program has closed is listed as root's, with no inode, and is left out. */
async function rowsAt(table: string, port: number): Promise<Row[]> {
  const text = await readFile(table, 'latin1').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'EACCES') return '';
    throw error;
  });
  const suffix = suffixOf(port);
  return text.split('\n').flatMap((line) => {
    if (!line.includes(suffix)) return [];
    const [, local = '', remote = '', state = '', , , , uid, , inode] = line.trim().split(/ +/);
    return local.endsWith(suffix) && inode !== '0' ? { local, remote, state, uid: Number(uid) } : [];
  });
}

/** An IPv6 socket may hold an IPv4 address, which `BlockList` takes for the same. */
function isAt(listed: string, address: string, port: number): boolean {
  const bytes = Buffer.from(listed.slice(0, -5), 'hex');
  if (endianness() === 'LE') bytes.swap32();
  const text = bytes.length === 4 ? bytes.join('.') : bytes.toString('hex').replace(/(.{4})(?!$)/g, '$1:');
  const only = new BlockList();
  only.addAddress(address, isIPv6(address) ? 'ipv6' : 'ipv4');
  return listed.endsWith(suffixOf(port)) && only.check(text, bytes.length === 4 ? 'ipv4' : 'ipv6');
}

/** Whether the other end of a connection is a program of the account that runs this one. */
export async function isOwnPeer({ localAddress, localPort, remoteAddress, remotePort }: Socket): Promise<boolean> {
  if (process.platform !== 'linux' || !localAddress || !localPort || !remoteAddress || !remotePort) return false;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    for (const table of TABLES) {
      const peer = (await rowsAt(table, remotePort)).find(
        ({ local, remote }) => isAt(local, remoteAddress, remotePort) && isAt(remote, localAddress, localPort),
      );
      if (peer) return peer.uid === process.geteuid?.();
    }
  }
  return false;
}

/** Undefined if nothing listens on the port, or if the system doesn't tell. */
export async function isOwnListener(port: number): Promise<boolean | undefined> {
  if (process.platform !== 'linux') return undefined;
  const rows = (await Promise.all(TABLES.map((table) => rowsAt(table, port)))).flat();
  const listeners = rows.filter(({ state }) => state === LISTENING);
  return listeners.length === 0 ? undefined : listeners.some(({ uid }) => uid === process.geteuid?.());
}
