import { availableParallelism, cpus } from 'node:os';
import { withOwnServer } from '../eval/own-server.ts';
import { benchAppend } from './append.ts';
import { benchVectorSearch } from './vector-search.ts';

await withOwnServer(async ({ url, engine }) => {
  console.log(
    `${cpus()[0]?.model}, ${availableParallelism()} cores, Node.js ${process.versions.node}; times are medians\n`,
  );
  for (const bench of [() => benchAppend(url), () => benchVectorSearch(engine.graph, engine.vectors.embedder)]) {
    for (const { measure, result, target } of await bench()) {
      console.log(`${measure.padEnd(72)}${result.padEnd(28)}${target.met ? 'meets' : 'MISSES'} "${target.text}"`);
      if (!target.met) process.exitCode = 1;
    }
  }
});
