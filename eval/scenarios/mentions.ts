import type { Form, Scene } from './scene.ts';

// Each names a topic at "#", and says nothing of it that a question could ask.
const SPOKEN = [
  'I had a dream about # last night, which says a lot.',
  'Somebody at the bus stop got me talking about #.',
  'I have a list of questions about #, if I can find it.',
  'Enough about # for one day.',
  'I woke at four thinking about #, of all things.',
  'There was something I meant to say about #, and it has gone.',
  'Half of my messages this week have been about #.',
  'I promised not to bring up # at dinner again.',
  'That reminds me of #, though I could not tell you why.',
  'I started a message about # and then deleted it.',
  'My mother rang, and asked about # twice.',
  'We can come back to # when there is more time.',
  'I never thought I would spend so long discussing #.',
  'Sorry, that last bit was not about # at all.',
  'I wrote something about # on an envelope, and recycled the envelope.',
  'One day I will bore my grandchildren with stories about #.',
];

const WRITTEN = [
  'Start a folder for the papers about #.',
  'Ran out of time before we got to #.',
  'No new post about # this week.',
  'The thread about # has been archived.',
  'Set aside half an hour to read up on #.',
  'Moved the item on # to the bottom of the agenda.',
  'The scan of the page about # is too blurred to read.',
  'Two of the reminders about # were duplicates.',
  'Add an index entry for #.',
  'A question about # came in, with no name on it.',
  'Fixed the spelling in the paragraph about #.',
  'The link to the page on # is broken.',
  'Printed the notes on #, and left them on the train.',
  'Nothing to add about # today.',
  'Merge the two lists that mention #.',
  'Tidy up the labels on everything to do with #.',
];

/** Adds recent passages that share the question's main words: from none, to enough to fill the first ten places. */
export function addMentions(scene: Scene, form: Form, topic: string): void {
  const speakers = scene.speakers.filter((speaker) => speaker !== 'assistant');
  const wordings = scene.random.shuffled(form === 'notes' ? WRITTEN : SPOKEN).slice(0, scene.random.between(0, 14));
  for (const wording of wordings) {
    const [at, text] = [scene.daysAgo(1, 180), wording.replace('#', topic)];
    if (form === 'notes') scene.note(at, scene.random.pick(['To do', 'Odds and ends', 'Weekly review']), text);
    else scene.say(at, scene.random.pick(speakers), text);
  }
}
