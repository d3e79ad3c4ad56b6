/** Enough that two of a million ids seldom begin alike, and a fifth of a UUID's tokens. */
export const SHORT_ID_LENGTH = 8;

export const citationOf = (id: string): string => `[${id.slice(0, SHORT_ID_LENGTH)}]`;

/** A citation within a text, as the source of a regular expression. */
export const CITATION = String.raw`\[[\da-f]{${SHORT_ID_LENGTH}}\]`;

const GIVEN = new RegExp(String.raw`^\[?([\da-f]{${SHORT_ID_LENGTH}})\]?$`);

/** The start of an id, if this is a citation, with or without its brackets. */
export const prefixIn = (text: string): string | undefined => GIVEN.exec(text)?.[1];
