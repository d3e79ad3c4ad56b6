import { Command, InvalidArgumentError } from 'commander';
import { CypherDocument } from '../client/generated.ts';
import { messageOf } from '../domain/errors.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment, wholeNumber } from './options.ts';
import { printAside, printResult, tableOf } from './output.ts';
import { readStandardInput } from './standard-input.ts';

interface Flags extends CommonFlags {
  parameters?: unknown;
  limit: number;
  timeout: number;
}

export function cypherCommand(environment: Environment): Command {
  const command = new Command('cypher')
    .description('run a read-only Cypher query over the whole database')
    .argument('[query]', 'with none, or with "-", it is read from standard input')
    .option('--parameters <json>', 'an object of values; $space is given already', json)
    .option('--limit <count>', 'the most rows to show', wholeNumber, 1_000)
    .option('--timeout <seconds>', 'how long it may run', wholeNumber, 30)
    .addHelpText(
      'after',
      "\nExamples:\n  reverie cypher 'MATCH (e:Entity {space: $space}) RETURN e.type, count(*)'\n  reverie cypher --json < report.cypher",
    );
  return addCommonOptions(command).action(async (given: string | undefined, flags: Flags) => {
    const { request } = clientFor(flags, environment);
    const query = given === undefined || given === '-' ? await readStandardInput('query') : given;
    const { parameters, limit, timeout: timeoutSeconds } = flags;
    const { cypher } = await request(CypherDocument, { query, parameters, limit, timeoutSeconds });
    const cellOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
    printResult(flags.json, cypher, () => tableOf([cypher.columns, ...cypher.rows.map((row) => row.map(cellOf))]));
    if (cypher.truncated && !flags.json) printAside('Note: there are more rows. Raise --limit, or narrow the query.');
  });
}

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidArgumentError(`Give JSON (${messageOf(error)}).`);
  }
}
