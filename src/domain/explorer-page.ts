/** What the explorer's built page has wherever the server puts each response's nonce. */
export const NONCE_MARK = 'REVERIE_NONCE';

/** What comes before a key in a link. It is in the fragment, which a browser sends nowhere. */
export const KEY_IN_LINK = '#key=';

export const explorerLink = (url: string, key?: string): string => `${url}/${key ? KEY_IN_LINK + key : ''}`;
