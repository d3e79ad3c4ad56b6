import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { packageFile } from '../../domain/package-file.ts';
import { downloadMissing, type OnProgress } from '../../downloads/download.ts';

export interface Installation {
  classPath: string;
  plugins: string;
}

const MAVEN_CENTRAL = 'https://repo.maven.apache.org/maven2';

export async function installJars(cache: string, onProgress: OnProgress): Promise<Installation> {
  const list = await readFile(packageFile('assets', 'neo4j', 'jars.json'), 'utf8');
  // Whole folders go on the class path, so each list of jars has its own.
  const folder = join(cache, `neo4j-${createHash('sha256').update(list).digest('hex').slice(0, 12)}`);
  const [lib, plugins] = [join(folder, 'lib'), join(folder, 'plugins')];
  const jars: { path: string; bytes: number; sha256: string }[] = JSON.parse(list);
  const downloads = jars.map(({ path, bytes, sha256 }) => ({
    url: `${MAVEN_CENTRAL}/${path}`,
    file: join(
      path.startsWith('org/neo4j/gds/') ? plugins : lib,
      path.replace(/\/[^/]+\/[^/]+\/(?=[^/]+$)/, '.').replaceAll('/', '.'),
    ),
    bytes,
    sha256,
  }));
  await downloadMissing('Neo4j and OpenGDS', downloads, onProgress);
  return { classPath: [join(lib, '*'), join(plugins, '*')].join(delimiter), plugins };
}
