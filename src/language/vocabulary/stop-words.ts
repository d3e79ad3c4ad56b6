/** English words that shape a question and say nothing of its subject. They are indexed, but seldom searched for. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a an the this that these those some any each
   i me my mine we us our you your he him his she her it its they them their
   am is are was were be been being do does did have has had having would could should shall can will might
   what which who whom whose when where why how
   of in on at to for from by with about as into than
   and or but if so then there also just very not`.split(/\s+/),
);
