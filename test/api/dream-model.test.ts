// Each pass that asks a language model, against a scripted Ollama.
import { expect, test } from 'vitest';
import { stated } from '../support/api.ts';
import { chat, dream, LAUNCH, textsOf, written } from '../support/dream.ts';
import { indexOf, startScripted } from '../support/dream-script.ts';

const REM = '(phases: [REM])';

test('summaries of every form are in the words of the model, unless it invents, and it is asked only once', async () => {
  const reply = (text, title = '') => ({ text, title, keywords: ['launch', 'zeppelin'], importance: 6 });
  const story = 'Legal rejected the consent form for the launch. Sefa hired a press agency.';
  const reverie = await startScripted({
    summarise(asked) {
      if (asked.includes('"March 2024"')) return reply('Sefa flew to Zanzibar with 300 guests.');
      if (asked.includes('this document'))
        return reply('Oriel Vane joined Tarrant Freight in 2021.', 'Oriel at Tarrant Freight');
      if (asked.includes('this group'))
        return reply('Oriel Vane works at Tarrant Freight.', 'Oriel and Tarrant Freight');
      if (asked.includes('this person')) return reply('Sefa bought a violin for a niece.');
      return reply(asked.includes('this theme') ? story : 'Legal rejected the consent form.');
    },
  });
  const { api, asked } = reverie;
  const text =
    'Oriel Vane joined Tarrant Freight in 2021. The depot handles timber, grain and salt. The night shift loads the barges.';
  await api.rememberAll([...LAUNCH, { text, occurredAt: '2022-06-01' }]);
  const { state, passes, tokens } = await dream(reverie);
  expect([state, tokens]).toEqual(['SUCCEEDED', 110 * asked().length]);
  expect(await written(api, 'THEME')).toMatchObject([
    { text: `Launch (2024-03-04 to 2024-03-19)\n${story}`, keywords: ['launch'], author: 'ash' },
  ]);
  expect(await textsOf(api, 'DOCUMENT')).toEqual([
    'Oriel at Tarrant Freight (2022-06-01)\nOriel Vane joined Tarrant Freight in 2021.',
  ]);
  expect(await api.field('{ communities { name } }')).toEqual([{ name: 'Oriel and Tarrant Freight' }]);
  expect(await textsOf(api, 'PORTRAIT')).toEqual(['Portrait of Sefa\nSefa bought a violin for a niece.']);
  expect(await textsOf(api, 'WEEK')).toEqual(['Week of 4 March 2024\nLegal rejected the consent form.']);
  expect(await written(api, 'MONTH')).toMatchObject([{ author: null, text: expect.stringMatching(/^March 2024\n- /) }]);
  expect(passes.digests.reason).toBe('Replies that the checks refused: 1.');

  const calls = asked().length;
  expect([(await dream(reverie)).changed, asked().length]).toEqual([{}, calls]);
});

test('statements and context lines are checked, consolidated, and lead a DEEP recall to their passage', async () => {
  const statements = {
    'keep bees': ['Sefa keeps bees.', 'Sefa owns a yacht in Monaco.'],
    'got bees': ['Sefa is keeping bees.'],
    'six hives': ['Pell keeps goats.'],
    'the chapel': ['Pell keeps goats behind the chapel.'],
    'in Oban': ['Ilvane sings in a choir in Oban.'],
    'no longer': ['Ilvane no longer sings in a choir in Oban.'],
  };
  const reverie = await startScripted({
    restate(asked) {
      const [, texts = []] =
        Object.entries(statements).findLast(([words]) => asked.split('Passage: ')[1].includes(words)) ?? [];
      return { statements: texts.map((text) => ({ text, importance: 4 })) };
    },
    reconcile(asked) {
      const statement = asked.split('New: ')[1];
      const verdict = (action, words, text) => ({ verdict: { action, text, index: indexOf(words, asked) } });
      if (statement.includes('keeping bees')) return verdict('NOOP', 'keeps bees');
      if (statement.includes('the chapel'))
        return verdict('UPDATE', 'keeps goats', 'Pell keeps goats behind the chapel.');
      // A wrong verdict for any other, which the checks must turn down.
      return statement.includes('no longer') ? verdict('DELETE', 'choir') : { verdict: { action: 'DELETE', index: 0 } };
    },
    situate: (asked) => ({
      context: asked.includes('Passage: 2024-05-01')
        ? 'From the lease of the boathouse, about the rent.'
        : 'A voyage to Mars.',
    }),
  });
  const { api } = reverie;
  await api.rememberAll([
    chat(
      'a',
      '2024-03-04',
      'Sefa: I keep bees these days.',
      'Pell: I keep goats, and not six hives.',
      'Ilvane: I sing in a choir in Oban.',
    ),
    chat(
      'b',
      '2024-04-04',
      'Sefa: I have got bees and keep them.',
      'Pell: I keep goats behind the chapel.',
      'Ilvane: I no longer sing in a choir in Oban.',
    ),
    { occurredAt: '2024-05-01', text: '# Lease\nThe lease of the boathouse.\n\n# Rent\nIt is ninety crowns a month.' },
  ]);
  const { changed } = await dream(reverie, REM);
  expect(await textsOf(api, 'STATEMENT')).toEqual([
    'Ilvane no longer sings in a choir in Oban.',
    'Pell keeps goats behind the chapel.',
    'Sefa keeps bees.',
  ]);
  expect(changed.consolidate).toEqual({ 'memories written': 1, 'memories folded': 3 });
  expect(await written(api, 'CONTEXT')).toMatchObject([
    { text: 'From the lease of the boathouse, about the rent.', author: 'ash' },
  ]);
  const contextOf = async (effort) => {
    const { hits } = await api.recall('boathouse', { effort, signals: ['KEYWORD', 'CONTEXT'] });
    return hits.find(({ memory }) => memory.text.includes('ninety'))?.score ?? 0;
  };
  expect(await contextOf('DEEP')).toBeGreaterThan(await contextOf('BALANCED'));
});

test('the model merges the names that it takes for one, and maps a predicate', async () => {
  const reverie = await startScripted({
    pairs: (asked) => ({
      answers: [
        { index: indexOf('Harbour', asked), same: true },
        { index: indexOf('Carolina', asked), same: false },
        { index: 9, same: true },
      ],
    }),
    predicate: (asked) => ({
      name: 'works_at',
      choice: asked.includes('Relation: "toils_for"') ? indexOf('works_at', asked) : 7,
    }),
  });
  const { api } = reverie;
  const facts = [
    'Ada works_at Harbour_Freight_Company',
    'Cleo lives_in North_Carolina',
    'Dov lives_in South_Carolina',
    'Edda toils_for Acme',
    'Edda adores_visiting Oban',
  ];
  await api.remember({ text: 'Bram works at Harbour Freight Corporation.' });
  await api.assert(...facts.map((text) => stated(text)));
  expect((await dream(reverie)).changed.canonicalise).toEqual({
    'facts mapped': 1,
    'pairs judged': 2,
    'entities merged': 1,
  });
  expect((await api.entity('Harbour Freight Corporation', 'merges { rung }')).merges).toEqual([{ rung: 'MODEL' }]);
  expect(await api.lines({ entity: 'Harbour Freight Company' })).toHaveLength(2);
  expect([await api.lines({ entity: 'North Carolina' }), await api.field('{ lookalikes { similarity } }')]).toEqual([
    ['Cleo lives_in North Carolina 2030..'],
    [],
  ]);
  expect((await api.field('{ timeline(predicate: "toils_for") { nodes { canonicalPredicate } } }')).nodes).toEqual([
    { canonicalPredicate: 'works_at' },
  ]);
});

test('likely questions keep only answers that their citations bear out, and stop when none do', async () => {
  const reverie = await startScripted({
    foresee(asked) {
      const cited = [indexOf('kiln', asked) || 0];
      return {
        questions: [
          { cited, question: 'What did Pell repair?', answer: 'Pell repaired the kiln with a new thermostat.' },
          { cited, question: 'When is the launch?', answer: 'The launch is on 3 October in Paris.' },
        ],
      };
    },
  });
  const { api, asked } = reverie;
  await api.rememberAll([
    LAUNCH[0],
    ...Array.from({ length: 6 }, (_, n) => ({ text: `Shelf ${n} is bare.`, occurredAt: '2020' })),
  ]);
  await reverie.drain();
  await api.texts('kiln', { limit: 1, track: true });
  expect((await dream(reverie, REM)).changed.anticipate).toEqual({ 'memories written': 1 });
  const [{ text, sources }] = await written(api, 'ANSWER');
  expect([text, sources[0]]).toEqual([
    'What did Pell repair?\nPell repaired the kiln with a new thermostat.',
    LAUNCH[0].turns[1].text,
  ]);
  expect(asked('foresee')).toHaveLength(4);
});

test('reflection waits for enough of importance, cites its evidence, and happens once', async () => {
  const insight = 'Sefa avoids the ferry and never sails.';
  const reverie = await startScripted({
    wonder: () => ({
      questions: ['Why does Sefa avoid the ferry?', 'What does Sefa never eat?', 'Who is Napoleon Bonaparte?'],
    }),
    insight: (asked) =>
      asked.includes('Question: "Why')
        ? { text: insight, cited: [indexOf('avoid the ferry', asked), indexOf('never sail', asked)], importance: 8 }
        : { text: 'Sefa was knighted in 1999.', cited: [0], importance: 9 },
  });
  const { api, asked } = reverie;
  await api.remember(chat('a', '2024-03-04', 'Sefa: I avoid the ferry.', 'Sefa: I never sail, not even by ferry.'));
  expect((await dream(reverie, REM)).passes.reflect).toMatchObject({
    state: 'SKIPPED',
    reason: expect.stringContaining('importance of 14'),
  });
  await api.rememberAll(Array.from({ length: 20 }, (_, n) => chat(`b${n}`, '2024-03-05', `Sefa: I never eat ${n}.`)));
  expect((await dream(reverie, REM)).changed.reflect).toEqual({ 'memories written': 1 });
  const [{ text, kind, sources }] = await written(api, 'INSIGHT');
  expect([text, kind, sources.slice(0, 2).sort()]).toEqual([
    insight,
    'INSIGHT',
    ['I avoid the ferry.', 'I never sail, not even by ferry.'],
  ]);
  expect([(await dream(reverie, REM)).passes.reflect.state, asked('wonder').length, asked('insight').length]).toEqual([
    'SKIPPED',
    1,
    2,
  ]);
});

test('the model labels a sample, the classifier decides where its label is unusable, and a correction outweighs it', async () => {
  const reverie = await startScripted({
    label: (asked) => ({
      labels: [
        { index: indexOf('Wrenlight', asked), category: 0 },
        { index: indexOf('submarine', asked), category: null },
        { index: indexOf('mooring', asked), category: 5 },
      ],
    }),
  });
  const { api } = reverie;
  const texts = [
    'Wrenlight needs new paint.',
    'I ate a submarine sandwich on the sailing boat.',
    'The sailing boat has a mooring in the harbour.',
  ];
  await api.rememberAll(texts.map((text) => ({ text })));
  await api.mutate('defineCategory', { name: 'Boats', description: 'Sailing boats and harbours' }, 'name');
  expect((await dream(reverie, REM)).changed.categorise).toEqual({ 'passages sorted': 2 });
  expect((await api.texts('paint boat', { filter: { categories: ['Boats'] } })).sort()).toEqual([texts[2], texts[0]]);

  await api.remember({ key: 'twin', text: 'Wrenlight needs some new paint.' });
  const [{ id }] = (await api.field('{ document(key: "twin") { passages { nodes { id } } } }')).passages.nodes;
  await api.mutate('setCategories', { memoryIds: [id], categories: [] }, 'id');
  await dream(reverie, REM);
  expect(await api.texts('paint boat', { filter: { categories: ['Boats'] } })).toEqual([texts[2]]);
});
