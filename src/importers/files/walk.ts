import { causeOf } from '../cause.ts';
import { sideFilesAmong } from '../formats/side-files.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import { type Folder, type Listed, type Obstacle, type SourceFile, wholeOf } from './file.ts';
import { isIgnored, type Rules, rulesIn } from './ignore-rules.ts';

const SYSTEM_FILE = /^(?:__MACOSX|Thumbs\.db|desktop\.ini|~\$.*|.*~)$/i;
const GENERATED =
  /^(?:node_modules|package-lock\.json|pnpm-lock\.yaml|.*\.lock|.*\.min\.(?:js|css)|.*\.(?:js|css)\.map)$/;
const MAIL_FOLDERS = ['cur', 'new'];
const UNWANTED_MAIL = /^\.(?:INBOX\.)?(?:Trash|Junk|Spam)$/i;

interface Surroundings {
  rules: Rules[];
  isMaildir: boolean;
  sideFileReason(entry: Listed): string | undefined;
}

/** An archive may have lost the empty folders. */
function isMaildir(entries: Listed[]): boolean {
  const folders = entries.flatMap(({ kind, name }) => (kind === 'folder' && !name.startsWith('.') ? name : []));
  return folders.includes('cur') && (folders.includes('new') || folders.every((name) => ['cur', 'tmp'].includes(name)));
}

/** The files under a folder in order of name, and what was passed over. */
export async function* walk(
  folder: Folder,
  inherited: Rules[],
  maildir?: string,
): AsyncGenerator<SourceFile | Obstacle> {
  let entries: Listed[];
  let around: Surroundings;
  try {
    entries = (await folder.list()).sort((a, b) => (a.name < b.name ? -1 : 1));
    around = await surroundingsIn(folder, entries, inherited);
  } catch (error) {
    yield { kind: 'failed', path: folder.path, name: folder.name, message: causeOf(error), maildir };
    return;
  }
  for (const entry of entries) {
    const { path, name } = entry;
    const message = await reasonToSkip(entry, around);
    if (message) yield { kind: 'skipped', path, name, message };
    else if (entry.kind === 'folder')
      yield* walk(entry, around.rules, around.isMaildir && MAIL_FOLDERS.includes(name) ? folder.path : undefined);
    // What can't even be looked at may be one of a Maildir's folders.
    else if (entry.kind === 'failed' && MAIL_FOLDERS.includes(name)) yield { ...entry, maildir: folder.path };
    else yield { ...entry, maildir };
  }
}

async function surroundingsIn({ path }: Folder, entries: Listed[], inherited: Rules[]): Promise<Surroundings> {
  const own = entries.find(({ name }) => name === '.gitignore');
  return {
    rules:
      own?.kind === 'file' ? [...inherited, rulesIn(path, await wholeOf(own, IMPORT_LIMITS.textBytes))] : inherited,
    isMaildir: isMaildir(entries),
    sideFileReason: sideFilesAmong(path, entries),
  };
}

async function reasonToSkip(entry: Listed, around: Surroundings): Promise<string | undefined> {
  const { kind, name, path } = entry;
  if (around.isMaildir && UNWANTED_MAIL.test(name)) return 'It is spam or trash.';
  if (around.isMaildir && (name === 'tmp' || /^(?:dovecot|maildir|courier|subscriptions$)/.test(name)))
    return "It is the Maildir's own bookkeeping.";
  if (name.startsWith('.') && !(around.isMaildir && (await isMailFolder(entry)))) return 'It is hidden.';
  if (SYSTEM_FILE.test(name)) return "It is a system's or an editor's own file.";
  if (isIgnored(around.rules, path, kind === 'folder')) return 'Git ignores it.';
  if (GENERATED.test(name)) return 'It is generated.';
  return around.sideFileReason(entry);
}

/** A Maildir names its subfolders with a leading dot. One that can't be listed is walked, which reports it. */
function isMailFolder(entry: Listed): Promise<boolean> | false {
  return entry.kind === 'folder' && entry.list().then(isMaildir, () => true);
}
