// Installs and builds whatever is missing or outdated. It runs before anything is installed, so it uses only Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function fail(message) {
  console.error(`reverie: ${message}`);
  process.exit(1);
}

function runNode(...command) {
  // Its output goes to standard error, which leaves standard output to `reverie serve --json`.
  const { status } = spawnSync(process.execPath, command, { stdio: ['ignore', 2, 2] });
  if (status !== 0) fail('Set-up failed, for the reason above.');
}

/** Does a step unless its stamp shows that it was finished for these very files. */
function refresh(stamp, files, step) {
  const digest = files
    .reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash('sha256'))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  step();
  writeFileSync(stamp, digest);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Node.js ${process.versions.node} is too old. Install 20.19 or later.`);

refresh('node_modules/.installed', ['package-lock.json'], () => {
  // As the `prepare` script, this runs at the end of npm's own install.
  if (process.env.npm_lifecycle_event === 'prepare' && existsSync('node_modules/typescript')) return;
  if (!process.env.npm_execpath) fail('Packages are missing or outdated. Run "npm install".');
  console.error('Installing packages');
  runNode(
    process.env.npm_execpath,
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    '--dry-run=false',
  );
});

const filesIn = (...folders) =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => extname(file))
    .sort();
const explorer = filesIn('src/explorer');
const sources = filesIn('src', 'jobs', 'resolvers', 'bench', 'eval', 'chaos', 'train').filter(
  (file) => file.endsWith('.ts') && !explorer.includes(file),
);
refresh('dist/.built', ['tsconfig.json', 'tsconfig.client.json', 'package-lock.json', ...sources], () => {
  console.error('Building');
  rmSync('dist', { recursive: true, force: true });
  runNode('node_modules/typescript/bin/tsc', '--noCheck');
  runNode('node_modules/typescript/bin/tsc', '--noCheck', '--project', 'tsconfig.client.json');
});
// Building the rest takes this stamp away, so a change to the client is seen too.
refresh('dist/explorer/.built', explorer, () => runNode('node_modules/vite/bin/vite.js', 'build', 'src/explorer'));
