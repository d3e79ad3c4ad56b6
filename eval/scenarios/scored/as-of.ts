// Several passages answer the question, each for another time. The time is in `validAt`, or in the question's words.
import { chooseEntry, monthOf } from '../periods.ts';
import type { Asked, Template } from '../template.ts';

export const asOf: Template[] = [
  {
    name: 'tenant-valid-at',
    form: 'notes',
    write(scene): Asked {
      const [street, otherStreet] = scene.names('street', 2);
      const wordings = scene.random.shuffled([
        `# is the tenant at ${street}.`,
        `# signed the lease for ${street} and has the keys.`,
        `${street} is let to # from today.`,
        `# moved into ${street} this morning.`,
        `New tenant for ${street}: #, starting now.`,
      ]);
      const entries = wordings.map((text, place) => {
        const at = scene.monthsAgo(6 + place * 7);
        scene.note(at.plus({ days: 40 }), 'Lettings', `${scene.fullName()} is the tenant at ${otherStreet}.`);
        return { at, id: scene.note(at, 'Lettings', text.replace('#', scene.fullName())) };
      });
      const [{ at }, labels] = chooseEntry(scene, entries);
      return { text: `Who is renting ${street}?`, validAt: at.plus({ months: 3 }).toFormat('yyyy-MM'), ...labels };
    },
  },
  {
    name: 'lesson-by-week',
    form: 'assistant',
    write(scene): Asked {
      const [[subject, topics]] = scene.inTurn([
        ['Spanish', 'the subjunctive,directions,numbers,idioms,the past tense,ordering food,pronouns,accents'],
        ['driving', 'roundabouts,hill starts,reversing,overtaking,parking,junctions,emergency stops,mirrors'],
        ['guitar', 'barre chords,fingerpicking,scales,strumming,harmonics,slides,tuning by ear,arpeggios'],
        ['swimming', 'tumble turns,breathing,backstroke,treading water,diving,kicking,butterfly,sculling'],
        ['cookery', 'stocks,pastry,filleting,sauces,pickling,knife work,risotto,meringue'],
        ['drawing', 'perspective,hands,shading,charcoal,faces,reflections,trees,drapery'],
        ['sailing', 'tacking,reefing,mooring,capsizing,buoys,anchoring,gybing,the spinnaker'],
        ['riding', 'trotting,grooming,cantering,low jumps,the bridle,posture,mounting,hoof care'],
        ['sewing', 'zips,hems,darts,buttonholes,linings,pleats,collars,pockets'],
      ] as const);
      const entries = scene.random.shuffled(topics.split(',')).map((topic, place) => {
        // Midweek, so that it doesn't matter on which day a week starts.
        const at = scene.during(scene.now.minus({ weeks: place + 1 }).set({ weekday: 3 }));
        return { at, id: scene.tell(at, `Today's ${subject} lesson was all about ${topic}.`), weeks: place + 1 };
      });
      scene.tell(scene.daysAgo(100, 200), `I had to cancel my ${subject} lesson last week.`);
      const [{ weeks }, labels] = chooseEntry(scene, entries.slice(0, 4));
      const when = ['last week', 'two weeks ago', 'three weeks ago', 'four weeks ago'][weeks - 1];
      return { text: `What did my ${subject} lesson cover ${when}?`, ...labels, topic: `my ${subject} lessons` };
    },
  },
  {
    name: 'mishap-told-late',
    form: 'chat',
    write(scene): Asked {
      const [owner, friend] = [scene.name('given'), scene.name('given')];
      const parts = scene.random.shuffled('clutch exhaust battery alternator radiator starter gearbox'.split(' '));
      const entries = parts.map((part, place) => {
        const at = scene.monthsAgo(4 + place);
        const [months, when] = scene.random.pick([
          [2, 'two months ago'],
          [3, `back in ${at.toFormat('MMMM')}`],
          [0, 'this morning'],
        ] as const);
        return { at, id: scene.say(at.plus({ months }), owner, `The van's ${part} failed ${when}.`) };
      });
      scene.say(scene.daysAgo(2, 60), friend, `${owner}, is anything wrong with the van? I need to borrow it.`);
      const [{ at }, labels] = chooseEntry(scene, entries);
      return { text: `What went wrong with ${owner}'s van in ${monthOf(at)}?`, ...labels, topic: 'the van' };
    },
  },
  {
    name: 'shift-by-date',
    form: 'notes',
    write(scene): Asked {
      const post = scene.random.pick(['pharmacy', 'front desk', 'control room', 'loading bay']);
      const start = scene.random.between(20, 300);
      const entries = Array.from({ length: 14 }, (_, place) => {
        // Late enough to be another day in UTC, in the western zones.
        const at = scene.daysAgo(start + place).set({ hour: 22 });
        return { at, id: scene.note(at, 'Shift log', `${scene.fullName()} covered the ${post} tonight.`) };
      });
      const [{ at }, labels] = chooseEntry(scene, entries);
      const date = at.toFormat(scene.random.pick(['d MMMM yyyy', 'MMMM d, yyyy', 'yyyy-MM-dd']));
      return { text: `Who was on duty at the ${post} on ${date}?`, ...labels, topic: `the ${post}` };
    },
  },
  {
    name: 'office-valid-at',
    form: 'chat',
    write(scene): Asked {
      const [office] = scene.inTurn(
        'captain treasurer secretary chair coach librarian steward archivist president'.split(' '),
      );
      const [club, members] = [`the ${scene.name('town')} club`, scene.names('given', 3)];
      const wordings = scene.random.shuffled([
        `# is the ${office} of ${club}.`,
        `We elected # as ${office} tonight.`,
        `# takes over as ${office} today.`,
        `Three cheers for #, our new ${office}!`,
        `The vote is in, and the job of ${office} goes to #.`,
      ]);
      const entries = wordings.map((text, place) => {
        const at = scene.monthsAgo(7 + place * 12);
        const speaker = scene.random.pick(members);
        scene.say(at.plus({ days: 45 }), speaker, `Who has the key to the ${office}'s cupboard at ${club}?`);
        return { at, id: scene.say(at, speaker, text.replace('#', scene.fullName())) };
      });
      const [{ at }, labels] = chooseEntry(scene, entries);
      return {
        text: `Who is the ${office} of ${club}?`,
        validAt: at.plus({ months: 5 }).toFormat('yyyy-MM-dd'),
        ...labels,
      };
    },
  },
  {
    name: 'occasion-by-year',
    form: 'assistant',
    write(scene): Asked {
      const occasions =
        'my birthday,our anniversary,the school reunion,the family picnic,the choir weekend,the works outing,the cycling tour,the fishing trip,the writing retreat';
      const [occasion] = scene.inTurn(occasions.split(','));
      const month = scene.random.between(3, 10);
      const entries = scene.names('town', 12).map((town, place) => {
        const at = scene.during(
          scene.now.minus({ years: place + 1 }).set({ month, day: scene.random.between(10, 16) }),
        );
        const text = scene.random.pick([
          `Just back from ${town}, where we went for ${occasion}.`,
          `This year it was ${town} for ${occasion}.`,
        ]);
        return { at, id: scene.tell(at, text) };
      });
      const [{ at }, labels] = chooseEntry(scene, entries);
      const when = at.year === scene.now.year - 1 ? 'last year' : `in ${at.year}`;
      return { text: `Where did we go for ${occasion} ${when}?`, ...labels, topic: occasion };
    },
  },
];
