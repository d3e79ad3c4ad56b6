// Rewrites assets/neo4j/jars.json. Only maintainers run it, so only they need Maven.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join, relative, sep } from 'node:path';

const NEO4J = '5.26.30';
const GDS = '2.13.9';
const GDS_MODULES = ['proc', 'proc-sysinfo', 'opengds-extension', 'open-model-catalog', 'open-write-services'];

const dependency = (group, artifact, version) =>
  `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency>`;
const roots = [
  dependency('org.neo4j', 'neo4j', NEO4J),
  ...GDS_MODULES.map((name) => dependency('org.neo4j.gds', name, GDS)),
];

const repository = join(homedir(), '.m2', 'repository');
const project = mkdtempSync(join(tmpdir(), 'pin-neo4j-'));
writeFileSync(
  join(project, 'pom.xml'),
  `<project><modelVersion>4.0.0</modelVersion><groupId>reverie</groupId><artifactId>jars</artifactId>
  <version>1</version><dependencies>${roots.join('')}</dependencies></project>`,
);
execFileSync(
  'mvn',
  [
    '-q',
    '-B',
    '-C',
    'dependency:build-classpath',
    '-DincludeScope=runtime',
    '-Dmdep.outputFile=jars',
    `-Dmaven.repo.local=${repository}`,
  ],
  { cwd: project, stdio: 'inherit' },
);
const files = readFileSync(join(project, 'jars'), 'utf8').trim().split(delimiter).sort();
rmSync(project, { recursive: true });

const lines = files.map((file) => {
  const bytes = readFileSync(file);
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return JSON.stringify({ path: relative(repository, file).replaceAll(sep, '/'), bytes: bytes.length, sha256 });
});
writeFileSync(new URL('../assets/neo4j/jars.json', import.meta.url), `[\n${lines.join(',\n')}\n]\n`);
