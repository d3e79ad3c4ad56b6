/** What a question wants, read from its English wording. It changes only the order of hits. */
export interface Intent {
  /** Advice or a deed, which should suit the asker. */
  request: boolean;
  /** Something that the assistant said. */
  assistantSaid: boolean;
  /** Something about the asker. */
  personal: boolean;
  /** These four say what kind of thing the answer is. */
  time: boolean;
  place: boolean;
  amount: boolean;
  name: boolean;
  /** Something that happened. */
  past: boolean;
  /** The last word on something. */
  latest: boolean;
}

const ASSISTANT_SAID =
  /\b(?:you(?:'ve| have| had)? (?:\w+ly |also )?(?:\w{2,}[^e\W]ed|said|told|gave|wrote|made|sent|came up)|did you|your (?:\w+ )?(?:answer|advice|reply|suggestion|recommendation)|(?:our|the) (?:\w+ )?(?:previous|last|earlier) (?:conversation|chat|discussion)|the assistant|we (?:discussed|talked))\b/i;
const LOOKS_BACK =
  /^(?:\w+ ){1,5}(?:did|was|were|has|had)\b|\b(?:remind me|(?:can|could|may) i ask|(?:can|could) you (?:tell|remember|recall))\b/i;
const SEEKS_ADVICE =
  /\b(?:recommend(?:ations?)?|suggest(?:ions?)?|advi[cs]e|tips?|ideas?|help me|for me|what are some|(?:should|shall|can|could|might) (?:i|we)|(?:can|could|would|will) you|how (?:do|would) (?:i|we)|how to|what to|where to|(?:i'm|i am|we're|we are) (?:looking|planning|thinking|considering|trying|hoping)|(?:i|we) (?:want|need|plan)|(?:i'd|we'd|would) (?:like|love)|(?:the|some|a|any) (?:best|good|top|must))\b/i;
const ORDERS =
  /(?:^|[.!?] )(?:please )?(?:book|plan|find|pick|choose|order|buy|get|make|cook|write|draft|prepare|arrange|organi[sz]e|schedule|reserve|set up|put together|create|build|design|give) (?:me|us|an?|the|some\w*|my|our|dinner|lunch|breakfast)\b/i;
const FIRST_PERSON = /\b(?:i|my|mine|myself|we|our|the user)\b|(?<!\b(?:tell|show|give|remind) )\bme\b/i;
const TIME = /(?:^|[,.?] )(?:when|since when|how long)\b|\b(?:what|which) (?:year|month|day|date|week)\b|\bago\?/i;
const PLACE =
  /\bwhere\b|\b(?:what|which) (?:\w+ )?(?:cit(?:y|ies)|countr(?:y|ies)|states?|towns?|places?|locations?)\b/i;
const AMOUNT = /\bhow (?:many|much|old|often|far|long)\b|\bwhat time\b/i;
const NAME = /\b(?:who|whom|which|names?|named|called|title)\b/i;
const LATEST =
  /\b(?:now|nowadays|current(?:ly)?|these days|at present|at the moment|latest|newest|most recent(?:ly)?|last time|(?:i|we) last)\b/i;
const PAST = /\b(?:did|was|were|has|have|had)\b/i;

export function intentOf(query: string): Intent {
  const text = query.trim().replaceAll('’', "'");
  const assistantSaid = ASSISTANT_SAID.test(text);
  return {
    request: !assistantSaid && !LOOKS_BACK.test(text) && (SEEKS_ADVICE.test(text) || ORDERS.test(text)),
    assistantSaid,
    personal: !assistantSaid && FIRST_PERSON.test(text),
    time: TIME.test(text),
    place: PLACE.test(text),
    amount: AMOUNT.test(text),
    name: NAME.test(text),
    past: PAST.test(text),
    latest: LATEST.test(text),
  };
}
