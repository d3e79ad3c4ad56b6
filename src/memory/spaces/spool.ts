import { createCipheriv, createDecipheriv, randomBytes, randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const BYTES_AT_ONCE = 256 * 1024;

/**
 * Lets `fill` write at its own pace, however slowly this is read. What lies between them is in a file with no name,
 * under a key that is only in memory, so that it leaves nothing for an erasure to miss.
 */
export async function* spooled(
  fill: (write: (text: string) => Promise<void>) => Promise<void>,
): AsyncGenerator<Buffer> {
  const path = join(tmpdir(), `reverie-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  const secret = ['aes-256-ctr', randomBytes(32), randomBytes(16)] as const;
  const [cipher, decipher] = [createCipheriv(...secret), createDecipheriv(...secret)];
  const news = new EventEmitter();
  let [size, ended, abandoned] = [0, false, false];
  const write = async (text: string): Promise<void> => {
    if (abandoned) throw new Error('The reader has left.');
    const bytes = cipher.update(text, 'utf8');
    await file.writeFile(bytes);
    size += bytes.length;
    news.emit('more');
  };
  const filling = rm(path).then(() => fill(write));
  const settled = Promise.allSettled([filling]).then(() => {
    ended = true;
    news.emit('more');
  });
  try {
    for (let position = 0; position < size || !ended; ) {
      if (position === size) await once(news, 'more');
      const length = Math.min(BYTES_AT_ONCE, size - position);
      const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(length), position });
      position += bytesRead;
      if (bytesRead > 0) yield decipher.update(buffer.subarray(0, bytesRead));
    }
    await filling;
  } finally {
    abandoned = true;
    await settled;
    await file.close();
  }
}
