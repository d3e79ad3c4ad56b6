import { wordSet } from './word-set.ts';

/** Nouns that turn up whatever the subject is: those of time, amount and traits, of feeling, and of talk itself. */
export const EMPTY_NOUNS: ReadonlySet<string> = wordSet(`
  thing stuff something anything nothing everything someone anyone everyone one other others way kind sort type part piece
  bit lot ton couple bunch number amount rest half side end top point case fact matter example form level area place spot
  time moment minute hour day night morning afternoon evening week weekend month year today tomorrow yesterday while past
  future start beginning step stage chapter life world people person folk guy man woman buddy bud dude mate friend
  idea thought mind sense reason question answer word news story detail info information note topic subject point view
  thank congrats congratulations luck wish hope fun joy love happiness peace comfort feeling heart spirit soul vibe energy
  passion pleasure excitement inspiration motivation encouragement appreciation gratitude courage strength pride blast
  support help advice tip suggestion recommendation care effort work job deal chance opportunity option choice plan goal
  dream journey experience adventure difference change impact effect result progress success challenge problem issue
  need use look sound try check chat talk conversation touch reminder memory beauty importance power purpose meaning
  picture photo pic image shot kinda sorta gonna wanna yeah yep yup wow hey bye cool lol haha btw awesome sure man
  connection bond outlet source variety range factor aspect approach process situation position role member group name
  right super event emotion understanding awareness learning path fave favorite favourite grace guide best self message first second third fourth fifth sixth seventh eighth ninth tenth list item
`);
