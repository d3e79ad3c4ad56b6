import { createHmac } from 'node:crypto';

/** Recognises erased content without holding it. White space is left out, so other line endings don't bring it back. */
function saltedHash(salt: string, scope: unknown[], text: string): string {
  return createHmac('sha256', salt).update(JSON.stringify(scope)).update(text.replace(/\s+/g, '')).digest('base64url');
}

export function textTombstone(salt: string, documentKey: string, text: string): string {
  return saltedHash(salt, ['text', documentKey], text);
}

export function passageTombstone(salt: string, documentKey: string, turnKey: string | undefined, text: string): string {
  return saltedHash(salt, ['passage', documentKey, turnKey], text);
}
