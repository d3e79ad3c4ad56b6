import { chunk } from 'es-toolkit';
import type { Form, Line, Scene } from './scene.ts';

// None of these may answer a template's question.
const EXCHANGES: [string, string][] = [
  ['How long should a soft-boiled egg take?', 'About six minutes from the moment the water boils.'],
  ['What is the difference between affect and effect?', 'Affect is usually the verb, and effect the noun.'],
  ['I prefer short answers, without any preamble.', 'Understood. I will keep it brief.'],
  ['How do I get candle wax out of a tablecloth?', 'Freeze it, scrape it, then iron it between paper towels.'],
  ['I have always loved old detective novels.', 'The ones from the thirties have aged very well.'],
  ['Why is the sky red at sunset?', 'The light crosses more air, which scatters the blue away.'],
  ['I am trying to get better at chess.', 'Ten minutes of tactics puzzles a day goes a long way.'],
  ['Convert 14 miles to kilometres.', 'That is about 22.5 kilometres.'],
  ['My handwriting has become terrible.', 'Slowing down helps more than any pen does.'],
  ['Give me a synonym for meticulous.', 'Painstaking, thorough or exacting.'],
  ['I never remember to water the fern.', 'Tie it to something that you do every week anyway.'],
  ['How do I freeze the top row of a spreadsheet?', 'Choose View, then Freeze, then one row.'],
  ['I grew up with three brothers, so I talk loudly.', 'That sounds like a useful survival skill.'],
  ['Who painted The Night Watch?', 'Rembrandt, in 1642.'],
  ['I really dislike the sound of ticking clocks.', 'Look for one with a sweeping second hand.'],
  ['What does a semicolon do?', 'It joins two clauses that could each stand alone.'],
  ['I collect postcards of lighthouses.', 'An album with acid-free sleeves will keep them bright.'],
];

const REMARKS: string[] = [
  'Has anyone seen a green umbrella? I had it a minute ago.',
  'That thunderstorm kept me up half the night.',
  'I finally finished the jigsaw, bar one missing piece.',
  'Sorry, I was on mute the whole time.',
  'The crossword today is brutal. Seven down, anyone?',
  'I think my tomatoes have given up.',
  'Roadworks again on the ring road, so leave early.',
  'I laughed so hard at that video you sent.',
  'Does anybody want a spare desk lamp?',
  'My neighbour has taken up the trumpet. Pray for me.',
  'What a sunset this evening.',
  'I have read the same page four times. Time for bed.',
  'The queue at the post office went round the block.',
  'Good luck today, everyone!',
  'I keep meaning to sort out my photos.',
  'There was a fox on the bins this morning.',
  'Who else is watching the final?',
  'I always lose one glove, never both.',
  'Back in ten minutes.',
  'That podcast about shipwrecks is very good.',
  'The printer has jammed again.',
  'I cannot believe how early it gets light.',
  'Thanks, all. That really helped.',
  'Remind me never to assemble a wardrobe alone.',
  'Is the wifi slow for anyone else?',
  'I found a tenner in an old coat.',
];

const NOTES: [string, string][] = [
  ['Reading list', 'A history of salt, the new translation of the Odyssey, and something short about owls.'],
  ['Keyboard shortcuts', 'Control and K inserts a link. Control and backslash clears the formatting.'],
  ['Bread', 'Fold the dough four times, half an hour apart, then leave it somewhere cool overnight.'],
  ['Stargazing', 'Give the eyes twenty minutes to adjust, and use a red torch for the chart.'],
  ['Knots', 'A bowline makes a loop that will not slip. A clove hitch is quick but can work loose.'],
  ['Talk outline', 'Open with the puzzle, show one example in full, and end on the open question.'],
  ['Compost', 'Two parts brown to one part green, turned every fortnight.'],
  ['Stretches', 'Calves, hamstrings and shoulders, thirty seconds on each side.'],
  ['Quotation', 'Plans are of little use, but planning is essential. Source uncertain.'],
  ['Photography', 'Overcast days are best for portraits. Expose for the highlights.'],
  ['Inbox routine', 'Answer whatever takes two minutes, and archive the newsletters unread.'],
  ['Birds seen', 'Two goldfinches, a wren and what may have been a treecreeper.'],
  ['Stain removal', 'Cold water for berries, washing-up liquid for grease, and never rub.'],
  ['Chess openings', 'Develop the knights first, castle early, and leave the queen at home.'],
  ['Writing tips', 'Cut the first paragraph. Read it aloud. Prefer verbs to nouns.'],
  ['Tea', 'Green at eighty degrees for two minutes, black at the boil for four.'],
  ['Story idea', 'A cartographer finds an island on her own map that she does not remember drawing.'],
  ['Houseplants', 'The fig hates draughts. The snake plant thrives on neglect.'],
  ['Card games', 'In cribbage, count the fifteens first, then pairs, then runs.'],
  ['Clouds', 'High wisps often come a day ahead of rain.'],
  ['Sketching', 'Draw the spaces between things, and keep the pencil moving.'],
  ['Decluttering', 'One drawer at a time. Whatever is broken and unmended after a year goes.'],
  ['Etymology', 'Window comes from the Old Norse for wind eye.'],
  ['Sharpening', 'Hold the blade at fifteen degrees, and finish on the fine side of the stone.'],
  ['Tides', 'Springs come just after the new moon and the full moon.'],
  ['Juggling', 'Start with one ball, and throw to the height of the eyes.'],
];

/** Each writes a note, or a conversation of about six turns. */
function writersOf(scene: Scene, form: Form): (() => unknown)[] {
  const { random, speakers } = scene;
  if (form === 'notes') return random.shuffled(NOTES).map((note) => () => scene.note(scene.daysAgo(1, 500), ...note));
  const lines =
    form === 'chat'
      ? random.shuffled(REMARKS).map((text): Line => [random.pick(speakers), text])
      : random.shuffled(EXCHANGES).flatMap(([asked, answered]): Line[] => [
          ['user', asked],
          ['assistant', answered],
        ]);
  return chunk(lines, 6).map((some) => () => scene.chat(scene.daysAgo(1, 500), ...some));
}

/** Adds everyday text that has nothing to do with the question, until the scene has about 40 passages. */
export function addBackground(scene: Scene, form: Form): void {
  const wanted = scene.random.between(33, 43);
  for (const write of writersOf(scene, form)) if (scene.passages < wanted) write();
}
