import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { extensionOf, type SourceFile, startOf } from '../files/file.ts';
import type { Reader } from '../item.ts';
import { ENVELOPE } from '../mail/envelope.ts';
import { isExport, skipExport } from './side-files.ts';

interface Format {
  /** Whether a file that starts so is of this format, whatever its name. */
  begins?(start: string): boolean;
  /** For a file whose start says nothing. If it then can't be read, it has failed. */
  named?: RegExp;
  /** Each reader's libraries load only when one of its files comes. */
  reader: 'archive' | (() => Promise<{ read: Reader }>);
}

/** Enough to get past a mail's signatures, and the first fields of an export. */
const START_BYTES = 65_536;
/** No text has a zero byte, and hardly any other file lacks one. */
const ZERO = '\0';
/** They may have no zero byte, but are no prose. */
const UNREADABLE =
  /\.(?:png|jpe?g|gif|webp|heic|mp[34]|bin|svg|rtf|e?ps|canvas|base|excalidraw|drawio|pem|key|crt|emlx)$/i;
/** Comments or a fence before JSON don't change what it is meant as. */
const BEFORE_JSON = /^(?:\s*(?:\/\/|#|```).*[\r\n])+/;

const holds =
  (...patterns: RegExp[]) =>
  (start: string): boolean =>
    patterns.every((pattern) => pattern.test(start));

const JSON_START = /^\s*(?:\[\s*)?\{/;
/** Or a list that was made of them. */
const JSON_LINES = /^\s*(?:\[\s*\{|\{.*[^\s{[,][ \t]*(?:[\r\n]|$))/;

function isTranscript(start: string): boolean {
  const hasOwnField = /"(?:parentUuid|leafUuid)"\s*:|"type"\s*:\s*"(?:file-history-snapshot|queue-operation)"/.test(
    start,
  );
  const hasSpeech = holds(/"sessionId"\s*:/, /"type"\s*:\s*"(?:user|assistant)"/, /"message"\s*:\s*\{/)(start);
  return JSON_LINES.test(start) && /"type"\s*:/.test(start) && (hasOwnField || hasSpeech);
}

function isMail(start: string): boolean {
  const [head = ''] = start.trimStart().split(/\n\r?\n/, 1);
  return holds(/^[\w-]+:/, /^From:.*@/im, /^(?:Message-ID|Received|MIME-Version|Return-Path):/im)(head);
}

const MAIL: Format = { begins: isMail, named: /\.eml$/i, reader: () => import('./eml.ts') };
const PLAIN: Format = { reader: () => import('./plain.ts') };

const UNKNOWN_EXPORT: Format = { reader: async () => ({ read: skipExport }) };

/** The first that fits reads the file. */
const FORMATS: Format[] = [
  // A DOCX is an archive too, and is told apart by what is in it.
  { begins: (start) => start.startsWith('PK\x03\x04'), named: /\.(?:zip|docx)$/i, reader: 'archive' },
  { begins: holds(/^\s*%PDF-/), named: /\.pdf$/i, reader: () => import('./pdf.ts') },
  { begins: (start) => ENVELOPE.test(start.trimStart()), named: /\.(?:mbox|mbx)$/i, reader: () => import('./mbox.ts') },
  MAIL,
  { begins: isTranscript, reader: () => import('./claude-code.ts') },
  {
    begins: holds(JSON_LINES, /"type"\s*:\s*"(?:entity|relation)"/, /"(?:entityType|relationType|observations)"\s*:/),
    reader: () => import('./mcp-memory.ts'),
  },
  {
    begins: (start) =>
      JSON_START.test(start) &&
      (/"chat_messages"\s*:\s*\[/.test(start) ||
        holds(/"mapping"\s*:\s*\{/, /"(?:create_time|current_node)"\s*:/)(start)),
    named: /^conversations(?:-\d+)?\.json$/i,
    reader: () => import('./chat-export.ts'),
  },
  { named: /\.(?:md|markdown|mdx)$/i, reader: () => import('./markdown.ts') },
  {
    begins: holds(/^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html[\s>])/i),
    named: /\.x?html?$/i,
    reader: () => import('./html.ts'),
  },
  {
    begins: holds(/^\s*"?subject"?([,;\t]) ?"?predicate"?\1 ?"?object\b/i),
    named: /\.[ct]sv$/i,
    reader: () => import('./csv.ts'),
  },
];

export const NO_FORMAT = 'It is in no format that can be imported.';

export async function readerOf(file: SourceFile, encoding?: string): Promise<Format['reader'] | undefined> {
  const whole = legacyHookDecode(await startOf(file, START_BYTES), encoding);
  const start = /\.(?:nd)?jsonl?$/i.test(file.name) ? whole.replace(BEFORE_JSON, '') : whole;
  const isText = (!start.includes(ZERO) && !UNREADABLE.test(file.name)) || extensionOf(file.name) === 'txt';
  const format =
    FORMATS.find(({ begins }) => begins?.(start)) ??
    FORMATS.find(({ named }) => named?.test(file.name)) ??
    (file.maildir ? MAIL : undefined) ??
    (isText && isExport(file.name, start) ? UNKNOWN_EXPORT : undefined) ??
    (isText ? PLAIN : undefined);
  return format?.reader;
}
