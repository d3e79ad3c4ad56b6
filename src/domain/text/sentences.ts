const AFTER_SENTENCE_OR_LINE = /(?<=[.!?…]["'”’)\]]{0,3}\s|[。！？\r\n])/;

/** Sentences and lines, with their white space, so that they add up to the text. */
export function sentencesOf(text: string): string[] {
  return text.split(AFTER_SENTENCE_OR_LINE);
}

/** For comparing words whatever their line endings and wrapping. */
export function withoutSpace(text: string): string {
  return text.replace(/\s+/g, '');
}
