import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sortBy, uniqBy } from 'es-toolkit';
import { generateScenarios } from '../eval/scenarios/generate.ts';
import { digestOf, rivalsOf, type Space, type Suite, type SuiteDocument } from '../eval/suite/format.ts';
import { parseSuite, readSuite } from '../eval/suite/read.ts';
import { SetupError } from '../src/domain/errors.ts';
import { packageFile } from '../src/domain/package-file.ts';

const CASES = packageFile('train', 'cases');
const SCENARIOS = 252;
/** A small space keeps the documents that answer its first few questions. */
const MOST_KEPT = 4;

/** As the evaluation names it, so that one database serves both. */
export const spaceNameOf = ({ digest }: { digest: string }): string => `eval-${digest}`;

export function digestsOf(suites: Suite[]): Record<string, string> {
  return Object.fromEntries(suites.map(({ name, spaces }) => [name, digestOf(spaces.map(spaceNameOf).join())]));
}

/** In order of name, so that the order of the arguments changes nothing. */
export function withOwnSuites(given: Suite[]): Suite[] {
  const cases = readdirSync(CASES)
    .sort()
    .map((file) => readSuite(join(CASES, file)));
  const scenarios = { ...generateScenarios({ seed: 1, split: 'tuning', spaces: SCENARIOS }), name: 'scenarios' };
  const suites = [...given, ...cases.map(withSmallSpaces), scenarios];
  const repeated = suites.find((suite) => !uniqBy(suites, ({ name }) => name).includes(suite));
  if (repeated) throw new SetupError(`Two suites are called ${repeated.name}. Rename or leave out a file.`);
  return sortBy(suites, ['name']);
}

/** A newcomer's space holds a few memories, and there a match by chance is far less likely. */
function withSmallSpaces({ name, spaces }: Suite): Suite {
  const small = spaces.flatMap((space, at) => cutDown(space, 1 + (at % MOST_KEPT)) ?? []);
  const lines = small.map((space) => JSON.stringify(space)).join('\n');
  return { name, spaces: [...spaces, ...(lines ? parseSuite(name, lines).spaces : [])] };
}

const idsIn = ({ id, turns = [] }: SuiteDocument): string[] => [id, ...turns.map((turn) => turn.id)];

/** A question whose evidence is all gone has no answer there, unless what is left comes close to one. */
function cutDown({ space, documents: all, questions: asked, steps }: Space, kept: number): Space | undefined {
  const needed = asked.slice(0, kept).flatMap(({ gold }) => gold);
  const documents = all.filter((document) => idsIn(document).some((id) => needed.includes(id)));
  if (steps || documents.length === 0 || documents.length > all.length / 2) return undefined;
  const isHeld = (id: string): boolean => documents.flatMap(idsIn).includes(id);
  const questions = asked.flatMap((question) => {
    const [gold, rivals] = [question.gold.filter(isHeld), rivalsOf(question).filter(isHeld)];
    return gold.length === 0 && rivals.length > 0
      ? []
      : { ...question, gold, rivals, stale: undefined, holds: undefined };
  });
  return { space: `${space}, cut down`, documents, questions };
}
