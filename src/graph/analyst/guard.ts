import type { Plan } from 'neo4j-driver';
import { badInput, ReverieError } from '../../domain/errors.ts';

/** A read transaction refuses writes, and none of these. */
const FORBIDDEN_OPERATOR = /^(?:LoadCSV|Show(?!Indexes|Constraints|Procedures|Functions)|Terminate|Administration)/;
const ALLOWED_PROCEDURES = [
  /^db\.(?:labels|relationshipTypes|propertyKeys|schema\.\w+|index\.fulltext\.query(?:Nodes|Relationships))$/,
  /^gds\.(?:version|list|graph\.(?:list|exists))$/,
  /^gds\.(?!graph\.|model\.|pipeline\.|backup|restore)[\w.]+\.(?:stream|stats)(?:\.estimate)?$/,
];
/** A function with no namespace is Cypher's own. Others, such as gds.graph.project, can do anything. */
const ALLOWED_FUNCTIONS = [
  /^(?:date|datetime|localdatetime|time|localtime|duration|point|vector\.similarity)\.\w+$/i,
  /^gds\.(?:version|graph\.exists|util\.\w+|similarity\.\w+)$/,
];
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|'(?:[^'\\]|\\[\s\S])*'|"(?:[^"\\]|\\[\s\S])*"|`(?:[^`]|``)*`/g;
const NAME = String.raw`[\p{ID_Continue}\p{Sc}]+`;
const CALL = new RegExp(String.raw`(?<![.:$\p{ID_Continue}])CALL\s+(${NAME}(?:\.${NAME})+)`, 'giu');
const NAMESPACED = new RegExp(String.raw`(?<![.\p{ID_Continue}\p{Sc}])${NAME}(?:\.${NAME})+(?=\s*\()`, 'gu');

export function forbidden(what: string): ReverieError {
  return new ReverieError(
    'FORBIDDEN',
    `query ${what}, and cypher only reads the graph. Change it, or connect over Bolt.`,
  );
}

/** The query's own words: no comments, no strings, no quoting of names, and no space around a dot. */
function wordsOf(query: string): string {
  // Neo4j reads these escapes before anything else, even outside strings.
  const unescaped = query.replace(/\\\\|\\u([\da-fA-F]{4})/g, (pair, hex) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : pair,
  );
  return unescaped
    .replace(TOKEN, (token) => (token.startsWith('`') ? ` ${token.slice(1, -1).replace(/[^\w.]/g, '_')} ` : ' '))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/ ?\. ?/g, '.');
}

/** The plan doesn't show what stands in a subquery expression, so the text is checked as well. */
export function checkText(query: string): void {
  const words = wordsOf(query);
  if (/^ ?(?:PROFILE|EXPLAIN)\b/i.test(words))
    throw badInput('query asks for a plan, and cypher gives only rows. Connect over Bolt for that.');
  if (/(?<![.:\w])LOAD CSV\b/i.test(words)) throw forbidden('loads a file or a URL');
  const procedures = [...words.matchAll(CALL)].map(([, name]) => name as string);
  for (const name of procedures) checkProcedure(name);
  const named = (words.match(NAMESPACED) ?? []).filter((name) => !procedures.includes(name));
  const unknown = named.find((name) => !ALLOWED_FUNCTIONS.some((allowed) => allowed.test(name)));
  if (unknown) throw forbidden(`uses the function ${unknown}`);
}

function checkProcedure(name: string): void {
  if (!ALLOWED_PROCEDURES.some((allowed) => allowed.test(name))) throw forbidden(`calls ${name}`);
}

export function checkPlan({ operatorType, arguments: { Details = '' }, children }: Plan): void {
  if (FORBIDDEN_OPERATOR.test(operatorType)) throw forbidden(`runs ${operatorType.split('@')[0]}`);
  if (operatorType.startsWith('ProcedureCall')) checkProcedure(Details.split('(')[0] ?? '');
  for (const child of children) checkPlan(child);
}
