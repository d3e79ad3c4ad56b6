// Rewrites assets/thesaurus.txt.gz: for each stem in the default embedder's vocabulary, those that it places nearest.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chunk, uniqBy } from 'es-toolkit';
import { addScaled, dot, toUnitLength } from '../dist/src/domain/vector.js';
import { indexTerms } from '../dist/src/language/terms.js';
import { STOP_WORDS } from '../dist/src/language/vocabulary/stop-words.js';
import { EMBEDDER, locateModel } from '../dist/src/models/onnx/model-files.js';
import { OnnxEmbedder } from '../dist/src/models/onnx/onnx-embedder.js';
import { readSettings } from '../dist/src/settings/read.js';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const LEAST_COSINE = 0.35;
const MOST_NEIGHBOURS = 32;

const { cache } = readSettings(['cache'], { flags: {}, environment: process.env });
const files = await locateModel(MODEL, EMBEDDER, { cache, onProgress() {} });
const { vocab } = JSON.parse(await readFile(join(files.folder, 'tokenizer.json'), 'utf8')).model;
// The vocabulary is in order of frequency, so a stem's commonest word stands for it.
const words = uniqBy(
  Object.keys(vocab).filter((word) => /^[a-z]{3,}$/.test(word) && !STOP_WORDS.has(word)),
  (word) => indexTerms(word)[0],
);
const stems = words.map((word) => indexTerms(word)[0]);

const embedder = await OnnxEmbedder.load(MODEL, files);
const embedded = [];
for (const some of chunk(words, 256)) embedded.push(...(await embedder.embed(some)));
await embedder.close();

// Lone words are all somewhat alike, until their mean is taken away.
const mean = new Float32Array(embedded[0].length);
for (const vector of embedded) addScaled(mean, vector, 1 / embedded.length);
for (const vector of embedded) addScaled(vector, mean, -1);
const vectors = embedded.map(toUnitLength);

const neighbours = words.map(() => []);
for (let a = 0; a < words.length; a++) {
  for (let b = 0; b < a; b++) {
    const cosine = dot(vectors[a], vectors[b]);
    if (cosine <= LEAST_COSINE) continue;
    neighbours[a].push({ stem: stems[b], cosine });
    neighbours[b].push({ stem: stems[a], cosine });
  }
}

const lines = neighbours.map((near, at) => {
  const nearest = near.sort((a, b) => b.cosine - a.cosine).slice(0, MOST_NEIGHBOURS);
  return `${stems[at]}\t${nearest.map(({ stem, cosine }) => `${stem}:${Math.round(cosine * 100)}`).join(' ')}`;
});
await writeFile(
  new URL('../assets/thesaurus.txt.gz', import.meta.url),
  gzipSync(lines.sort().join('\n'), { level: 9 }),
);
