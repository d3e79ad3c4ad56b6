import { type Context, createContext, use } from 'react';
import type { ClientOptions } from '../../client/client.ts';
import { KEY_IN_LINK } from '../../domain/explorer-page.ts';

export interface Session {
  options: ClientOptions;
  canWrite: boolean;
  /** With none, the key is forgotten. */
  setKey(key?: string): void;
}

export const SERVER_URL: string = new URL('.', location.href).href;
export const SessionContext: Context<Session | undefined> = createContext<Session | undefined>(undefined);

export const useSession = (): Session => use(SessionContext) as Session;

export const STORED_KEY = 'reverie-key';

/** Keeps the key of the link that the server printed, and takes it out of the address. */
export function takeKeyFromLink(): void {
  if (!location.hash.startsWith(KEY_IN_LINK)) return;
  sessionStorage.setItem(STORED_KEY, JSON.stringify(location.hash.slice(KEY_IN_LINK.length)));
  history.replaceState(null, '', location.pathname);
}
