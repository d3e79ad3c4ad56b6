import { SetupError } from '../domain/errors.ts';
import { isLoopback } from '../settings/address.ts';
import type { Settings } from '../settings/definitions.ts';
import { readGeneratedKey } from '../settings/generated-key.ts';
import { isOwnListener } from '../settings/socket-owners.ts';

/** The key to send to the server at `url`. This machine's own keys never go to another. */
export async function keyFor(
  url: string,
  settings: Pick<Settings, 'url' | 'key' | 'adminKey' | 'home'>,
): Promise<string | undefined> {
  const given = settings.key ?? (settings.url ? undefined : settings.adminKey);
  const { hostname, port } = new URL(url);
  if (given || !isLoopback(hostname)) return given;
  // With no key it could only refuse the request, after it had been sent the text.
  if (!settings.url && (await isOwnListener(Number(port || 80))) === false)
    throw new SetupError(
      `${url} is another account's, so nothing was sent. Set REVERIE_PORT to run your own server, or give a key for that one.`,
    );
  return readGeneratedKey(settings.home);
}
