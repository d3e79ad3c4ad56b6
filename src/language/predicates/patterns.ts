/**
 * How a built-in predicate may be worded, for checking a language model's facts. It is wider than a grammar could afford,
 * as the model has already read the sentence this way. Patterns are tried on the clause's frame: see `frameOf`.
 */
export interface Patterns {
  states: string;
  /** The subject gave it up, so a date is its end. */
  leaves?: string;
  /** It is told in the past tense, so a date is within it. */
  past?: string;
  /** Stems in some other languages. Without one, a fact can still be kept under the passage's own verb. */
  elsewhere?: RegExp;
}

/** A few words of any kind, such as a job title. */
export const SOME = '(?:[^ ,]+ ){0,4}?';
export const AS_ROLE = `(?:as ${SOME}|\\w+ly |(?:full|part)[ -]time )?`;
export const BE = "(?:is|am|are|was|were|'m|'s|been|became|become|,)";
export const OWN = "S(?:'s)? (?:new |old |current |former |first )?";
export const IS_NAMED = '(?:,| is| was)?(?: called| named)? O';
export const LEAVES = `(?:left|leaving|quit|quitting|(?:resigned|retired|stepped down) ${AS_ROLE}(?:from|at|of)) O`;
export const WAS = '(?:was|were)(?! (?:hired|appointed|promoted|recruited|elected|made|named|taken|admitted|accepted))';
export const MOVED_AWAY = '(?:moved|relocated|emigrated) (?:away from|out of|from) O';
export const MOVED_TO = `(?:moved|moving|relocated|[ei]m+igrated) (?:back |house |over |from ${SOME})?to O`;
