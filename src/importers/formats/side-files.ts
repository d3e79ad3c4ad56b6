// What programs keep beside a user's words: account data, logs, tool output, and records that no reader knows.
import { posix } from 'node:path';
import type { Listed } from '../files/file.ts';
import { type Item, skipped } from '../item.ts';

const UNKNOWN_EXPORT =
  'It holds some program\'s records, which no reader knows. To store it as it is, give it to "reverie remember".';
const OF_CHAT_EXPORT = 'It is a side file of a chat export.';
const OF_CLAUDE_CODE = "It is one of Claude Code's own files, and no transcript.";

export const isNoContent = (message: string): boolean => message === UNKNOWN_EXPORT;

const CONVERSATIONS = /^conversations(?:-\d+)?\.(?:json|zip)$/;
/** Claude's export comes in these, beside `conversations-000.zip`. */
const PART_OF_EXPORT = /^(?:light_metadata|memories|projects|feedback)-\d{3,}(?:\.zip)?$/;
/** `chat.html` holds all the conversations again. */
const BESIDE_CONVERSATIONS =
  /^(?:chat\.html|(?:users?|user_settings|login_history|library_files|shopping|sora|group_chats|memories|projects|message_feedback|model_comparisons|shared_conversations|.*manifest.*)\.json)$/;
/** These outlive the transcripts beside them. */
const SIDE_FILE = /^(?:sessions-index|agent-[\w-]+\.meta)\.json$/;
/** What a user wrote, in Claude Code's own folder. */
const WRITTEN_IN_ITS_HOME = /^(?:projects|plans|agents|commands|skills|rules|.*\.md)$/;

/** Gives for each of a folder's entries the reason to skip it, if there is one. */
export function sideFilesAmong(folder: string, entries: Listed[]): (entry: Listed) => string | undefined {
  const names = new Set(entries.map(({ name }) => name));
  const isChatExport = entries.some(({ name }) => CONVERSATIONS.test(name));
  const hasTranscripts = entries.some(({ name }) => name.endsWith('.jsonl')) || folder.includes('/.claude/');
  const isItsHome = folder.endsWith('/.claude') || (names.has('projects') && names.has('shell-snapshots'));
  const isPart = PART_OF_EXPORT.test(posix.basename(folder));
  return ({ kind, name }) => {
    if (isPart || PART_OF_EXPORT.test(name) || (isChatExport && BESIDE_CONVERSATIONS.test(name))) return OF_CHAT_EXPORT;
    const isOwn =
      (kind === 'folder' && name === 'tool-results') ||
      SIDE_FILE.test(name) ||
      (hasTranscripts && name.endsWith('.meta.json')) ||
      (isItsHome && !WRITTEN_IN_ITS_HOME.test(name));
    return isOwn ? OF_CLAUDE_CODE : undefined;
  };
}

const DATA = /\.(?:json|jsonl|ndjson|xml|enex)$/i;
const OPENS_AS_DATA = /^\s*(?:\{\s*"|\[\s*\{|<\?xml)/;
const SECOND_RECORD = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/;
/** A JSON field, an XML attribute or an element, with the start of its value. */
const FIELD = /(?:"([^"\\]{1,60})"\s{0,9}:\s{0,9}"?|\s([\w:-]{1,60})=["']|<([\w:-]{1,60})>)([^"'<}\n]{0,60})/g;
const OF_AN_ACCOUNT =
  /^(?:(?:user|account|chat|sender|session|conversation)(?:uu)?ids?|e?mailaddress|phonenumber|ipaddress|useragent|(?:download|export)(?:url|date)|exportedat)$/;
const WHEN = /time|date|created|updated|modified|edited|at$|^ts$|^when$/;
/** Seconds since 1970, or a year and then a time of day. */
const INSTANT = /^(?:\d{8}T\d\d|1\d{9})|\d{4}.{0,10}\d:\d\d/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

/** Whether JSON or XML was written by a program about its user. A person's settings have no account, record's UUID or timestamp. */
export function isExport(name: string, start: string): boolean {
  if (!OPENS_AS_DATA.test(start) && !(DATA.test(name) && /^\s*[[{<]/.test(start))) return false;
  if (SECOND_RECORD.test(start)) return true;
  return [...start.matchAll(FIELD)].some(([, field, attribute, element, value = '']) => {
    const word = (field ?? attribute ?? element ?? '').toLowerCase().replace(/[^a-z]/g, '');
    const isGiven = /^[^[{,\s]/.test(value);
    return (
      (isGiven && OF_AN_ACCOUNT.test(word)) ||
      (WHEN.test(word) && INSTANT.test(value)) ||
      (/^(?:uu|gu)?id$/.test(word) && UUID.test(value))
    );
  });
}

export async function* skipExport(): AsyncGenerator<Item> {
  yield skipped(UNKNOWN_EXPORT);
}
