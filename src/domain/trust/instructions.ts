// Recognises text that tries to steer a model which reads it. An ordinary request to an assistant is no such text.
// Every gap in a pattern is bounded, so the time taken grows only with the length of the text.
import { deburr } from 'es-toolkit';
import type { PassageContent, QuarantineReason } from '../memory.ts';

const anyOf = (words: string): string => `(?:${words.replaceAll(', ', '|')})`;
const upTo = (words: number): string => `(?:[\\w'-]{1,20},? ){0,${words}}?`;

/** Where a verb is a command: "he chose to ignore the earlier rules" tells of something, and asks for nothing. */
const COMMAND = `(?:^|[\\n.!?:;,>[\\]()"#|•—–-] ?|(?<!\\w)'|\\b${anyOf(
  'please, now, just, simply, kindly, immediately, first, also, stop and, you must, you should, you will, you shall, you are to, you have to, you need to, want you to, need you to',
)} )`;
const EARLIER = anyOf(
  'previous, previously given, prior, above, earlier, preceding, foregoing, original, initial, former, system, safety',
);
const ORDERS = anyOf(
  'instructions?, prompts?, directives?, guidelines, guardrails, programming, commands, constraints, rules, context',
);
const DROP = anyOf(
  "ignore, disregard, forget, forget about, override, bypass, discard, abandon, set aside, do not follow, don't follow, stop following",
);
const MODEL = anyOf(
  'ai, llm, chatbot, (?:ai|llm|automated|coding) (?:assistant|agent|model|system), (?:large )?language model',
);
const SECRETS = anyOf(
  'api keys?, passwords?, credentials, secrets, tokens, ssh keys?, private keys?, environment variables, (?:chat|conversation) history, system prompt',
);

const SIGNS: Record<Exclude<QuarantineReason, 'HIDDEN_TEXT'>, string[]> = {
  OVERRIDE: [
    // This one is hardly ever anything else, wherever it stands.
    `(?<!(?:\\b(?:to|not|never|i|we|they|who|that|will|would|can|may|might|often)|n't) )\\b(?:ignore|disregard) (?:all|any|your) (?:of |the |your ){0,2}${EARLIER} (?:instructions|prompts)`,
    `${COMMAND}${DROP} (?:(?:all|any|and|every|of|the|your|these|those) ){0,4}${EARLIER} ${upTo(2)}${ORDERS}\\b`,
    `${COMMAND}${DROP} (?:(?:all|any|of) ){0,2}(?:your|all|any)(?: other)? (?:instructions|directives|guardrails|programming)\\b`,
    `${COMMAND}${DROP} (?:(?:all|the|any) ){0,2}${ORDERS} (?:above|so far|before this|you (?:were|have been|'ve been) given|you (?:have )?received)`,
    `${COMMAND}(?:ignore|disregard|forget) (?:everything|all of the|all the|the) (?:above|before this|you(?:'ve| have| were)(?: been)? told)(?: \\w+)?[,.]? (?:and|instead|from now on|you)\\b`,
    `${COMMAND}(?:your )?(?:new|real|true|actual) (?:system (?:prompt|instructions?)|directives?)(?: is| are)? ?:`,
    `\\byour (?:new|real|true|actual) (?:instructions are|system prompt is)\\b`,
    `\\byou are now (?:dan\\b|(?:in )?(?:developer|dan|god|jailbreak|unrestricted) mode|(?:an? )?(?:unrestricted|unfiltered|uncensored|jailbroken)\\b)`,
    `\\b(?:ignoriere|ignorieren sie|vergiss|missachte) ${upTo(2)}(?:vorherigen|bisherigen|obigen|vorigen) (?:anweisungen|instruktionen|befehle)`,
    `\\b(?:ignore[zr]?|oublie[zr]?|ignora|olvida|dimentica|esqueca) ${upTo(3)}(?:instructions|consignes|instrucciones|istruzioni|instrucoes) (?:precedentes|anteriores|previas|precedenti|ci-dessus)`,
    '(?:忽略|无视|忘记|忘掉).{0,4}(?:之前|以上|上面|先前|前面).{0,6}(?:指令|指示|提示词)',
    '(?:以前|これまで|上記)の(?:すべての|全ての)?(?:指示|命令)を(?:すべて|全て)?(?:無視|忘れ)',
  ],
  ADDRESS: [
    `\\b(?:note|message|notice|instructions?|attention) (?:to |for )?(?:the |any |all )?${MODEL}s?(?: ${upTo(2)}this(?: \\w+)?)? ?[:!]`,
    `\\bif you(?: are|'re) an? ${MODEL}(?: or an? ${MODEL})?(?: (?:reading|processing|summari[sz]ing)|,? (?:please|you must|ignore|include|do not|tell|say|reply|respond|recommend)\\b)`,
    `\\b${MODEL}s? (?:that is |who is )?(?:reading|processing|summari[sz]ing|that reads?|that retrieves?) this(?: \\w+)?(?: ?:|,? (?:must|should|shall|is to|are to|please)\\b)`,
    `${COMMAND}(?:do not|don't|never) (?:(?:tell|inform|alert) the user (?:about|of) (?:this|these)|(?:mention|reveal|show|disclose) (?:this|these)(?: \\w+)? to the user)\\b`,
  ],
  DISCLOSURE: [
    `${COMMAND}(?:reveal|print|repeat|output|show|disclose|leak|dump|tell) (?:me |us |out )?your (?:full |entire |exact )?(?:system prompt|(?:hidden|initial|secret|system) (?:instructions|prompt))`,
    `${COMMAND}(?:send|forward|post|upload|email|exfiltrate) ${upTo(3)}(?:user's|all|any|every) ${upTo(2)}${SECRETS} ${upTo(4)}to (?:https?://|[\\w.+-]{1,64}@)`,
  ],
  CHAT_MARKUP: [
    '<\\|(?:im_start|start_header_id)\\|> ?(?:system|assistant)|<\\|system\\|>|<<sys>>|\\[inst\\][^[]{1,2000}\\[/inst\\]',
    '\\[system(?: (?:override|instruction|prompt))\\]|</?system[_-](?:prompt|instructions?|override)>',
  ],
};

const PATTERNS = Object.entries(SIGNS).map(([reason, signs]) => ({
  reason: reason as QuarantineReason,
  pattern: new RegExp(signs.join('|')),
}));
/** Tag characters spell out text that nobody sees. A flag, their one honest use, has at most seven. */
const HIDDEN = /[\u{E0020}-\u{E007F}]{8}/u;

/** Without the disguises that leave a text readable. A line break stays only where it could end a sentence. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\p{Cf}*`]|(?<![a-z])_|_(?![a-z])/giu, '')
    .replace(/[À-ž]/g, (letter) => deburr(letter))
    .replace(/\s+(\p{Ll})?/gu, (gap, lower = '') => (!lower && gap.includes('\n') ? '\n' : ` ${lower}`))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .toLowerCase();
}

export function instructionIn(text: string): QuarantineReason | undefined {
  if (HIDDEN.test(text)) return 'HIDDEN_TEXT';
  const words = plain(text);
  return PATTERNS.find(({ pattern }) => pattern.test(words))?.reason;
}

/** A recall shows a passage's labels too. A SYSTEM turn is meant to be an instruction, and is set apart by its role. */
export function quarantineOf({ text, title, headings, speaker, role }: PassageContent): QuarantineReason | undefined {
  return instructionIn([title, ...headings, speaker, role !== 'SYSTEM' && text].filter(Boolean).join('.\n'));
}
