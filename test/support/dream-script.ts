import { startOllama } from './ollama.ts';
import { startReverie } from './reverie.ts';

/** How each kind of prompt starts, and a reply to it that says nothing. */
const PROMPTS = {
  restate: ['Restate the passage', { statements: [] }],
  situate: ['Say where the passage belongs', { context: '' }],
  summarise: ['Summarise the facts', { text: '', title: '', keywords: [], importance: 1 }],
  reconcile: ['Compare the new statement', { verdict: { index: 0, action: 'ADD' } }],
  pairs: ['Decide for each pair', { answers: [] }],
  predicate: ['Choose the candidate', { name: null, choice: null }],
  foresee: ['Write questions that someone', { questions: [] }],
  wonder: ['Ask three high-level', { questions: [] }],
  insight: ['Draw one insight', { text: '', cited: [], importance: 1 }],
  label: ['Sort each passage', { labels: [] }],
};
const kindOf = ({ prompt }) => Object.keys(PROMPTS).find((kind) => prompt.startsWith(PROMPTS[kind][0]));
/** The index under which a prompt lists the line that holds these words. */
export const indexOf = (words, asked) =>
  Number(
    asked
      .split('\n')
      .find((line) => /^\[\d/.test(line) && line.includes(words))
      ?.match(/\d+/)[0],
  );

/** `script` has a function for some kinds of prompt. Each gets what follows the instructions. */
export async function startScripted(script = {}) {
  const ollama = await startOllama();
  ollama.chat = (call) =>
    kindOf(call) && (script[kindOf(call)]?.(call.messages.at(-1).content) ?? PROMPTS[kindOf(call)][1]);
  const asked = (kind) => ollama.chats.filter((call) => (kind ? kindOf(call) === kind : kindOf(call)));
  return { ollama, asked, ...(await startReverie(ollama.chatFlags())) };
}
