const CODE_FILE =
  /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|swift|[ch](?:pp)?|cc|cs|php|lua|pl|r|(?:ba|z)?sh|ps1|sql|cypher|graphql|s?css|ya?ml|toml|json|tf|exs?|hs|dart)$/i;
const PROSE_FILE = /\.(?:md|markdown|mdx|txt)$/i;
const STATEMENT =
  /[;{}]$|^(?:def|class|import|from|return|if|elif|for|while) .*[:)]$|^(?:import|return) \S+$|^[\w.]+ = \S/;
const SAMPLE_LENGTH = 4000;
const LEAST_SHARE_OF_STATEMENTS = 0.4;

/** In source code a line that starts with `#` is a comment, and must not be taken for a heading. */
export function isSourceCode(text: string, name: string = ''): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).trimStart();
  if (PROSE_FILE.test(name)) return false;
  if (sample.startsWith('#!')) return true;
  // Neither "Notes on Node.js" nor "https://docs.rs" is a file's name.
  if (CODE_FILE.test(name) && !/(?:\s|:\/\/)[^/\\]*$/.test(name)) return true;
  const lines = sample
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const statements = lines.filter((line) => STATEMENT.test(line));
  return !/^(?:```|~~~)/m.test(sample) && statements.length > lines.length * LEAST_SHARE_OF_STATEMENTS;
}
