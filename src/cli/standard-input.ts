import { buffer } from 'node:stream/consumers';
import { badInput } from '../domain/errors.ts';

export async function readStandardInput(what: string): Promise<string> {
  if (process.stdin.isTTY) throw badInput(`There is no ${what}. Give it as an argument, or pipe it in.`);
  const bytes = await buffer(process.stdin);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw badInput("Standard input isn't UTF-8 text. Save it as UTF-8, and try again.");
  }
}
