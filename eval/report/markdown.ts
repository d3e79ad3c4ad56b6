import { sum } from 'es-toolkit';
import type { Measure } from '../run/score.ts';
import type { Figure, Figures, Row, Summary } from './summary.ts';

const HEADINGS: Record<Measure, string> = {
  candidates: 'Candidates',
  first: 'First',
  'recall@2': 'Recall@2',
  'recall@5': 'Recall@5',
  'recall@10': 'Recall@10',
  context: 'In context',
  covered: 'Covered',
  aheadOfRivals: 'Ahead of rivals',
  unsureOfAnswerable: 'Unsure: answerable',
  unsureOfUnanswerable: 'Unsure: unanswerable',
  unsureOfForeign: 'Unsure: foreign',
  leaked: 'Leaked',
};
const MEASURES = Object.keys(HEADINGS) as Measure[];
const RANKED: Measure[] = ['recall@2', 'recall@5', 'recall@10', 'aheadOfRivals'];
/** Scenarios are small, so ten places tell rankings apart less well than these. */
const BY_FAMILY: Measure[] = ['recall@2', 'recall@5'];

const signed = (value: number): string => `${value < 0 ? '-' : '+'}${Math.abs(value).toFixed(3)}`;
export const meanOf = (figure?: Figure): string => figure?.mean.toFixed(3) ?? '';

export function differenceOf(figure?: Figure): string {
  if (!figure?.difference) return '';
  const { mean, interval } = figure.difference;
  if (!interval) return signed(mean);
  const [low, high] = interval;
  return `${signed(mean)} [${signed(low)}, ${signed(high)}]${low > 0 || high < 0 ? ' *' : ''}`;
}

/** Columns with nothing in them are left out. */
export function table(title: string, headings: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const kept = [...headings.keys()].filter((column) => rows.some((row) => row[column]));
  const cells = [headings, ...rows].map((row) => kept.map((column) => row[column]?.replaceAll('|', '\\|') ?? ''));
  const widths = kept.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const lines = cells
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
  return [`### ${title}`, '', ...lines, ''];
}

function overallTables(rows: Row[]): string[] {
  const differences = (title: string, some: Row[], measures: Measure[]): string[] =>
    table(
      title,
      ['Configuration', ...measures.map((measure) => HEADINGS[measure])],
      some.map(({ name, overall }) => [name, ...measures.map((measure) => differenceOf(overall[measure]))]),
    );
  const compared = rows.slice(1);
  return [
    ...table(
      'Figures',
      ['Configuration', ...Object.values(HEADINGS)],
      rows.map(({ name, overall }) => [name, ...MEASURES.map((measure) => meanOf(overall[measure]))]),
    ),
    ...differences('Differences in ranking', compared, RANKED),
    ...differences(
      'Other differences',
      compared.filter(({ without }) => !without),
      MEASURES.filter((measure) => !RANKED.includes(measure) && measure !== 'leaked'),
    ),
  ];
}

function familyTables({ questions, rows }: Summary): string[] {
  const means = (figures?: Figures): string[] => MEASURES.map((measure) => meanOf(figures?.[measure]));
  const families = Object.keys(questions);
  const whole = rows.filter(({ without }) => !without);
  return [
    ...table(
      'Figures by family',
      ['Family', 'Questions', 'Configuration', ...Object.values(HEADINGS)],
      families.flatMap((family) =>
        whole.map((row) => [family, String(questions[family]), row.name, ...means(row.families[family])]),
      ),
    ),
    ...BY_FAMILY.flatMap((measure) =>
      table(
        `Differences in ${measure} by family`,
        ['Configuration', ...families],
        rows
          .slice(1)
          .map((row) => [row.name, ...families.map((family) => differenceOf(row.families[family]?.[measure]))]),
      ),
    ),
  ];
}

function availability(rows: Row[]): string[] {
  const gaps = rows.flatMap(({ name, unavailable }) =>
    Object.entries(unavailable).map(([signal, answers]) => [name, signal, String(answers)]),
  );
  if (gaps.length === 0) return ['No scored answer had a signal unavailable.', ''];
  return table('Scored answers with a signal unavailable', ['Configuration', 'Signal', 'Answers'], gaps);
}

export function markdownOf(summary: Summary): string[] {
  const { suite, spaces, questions, ran, rows } = summary;
  const [full, asked] = [rows[0]?.name, sum(Object.values(questions))];
  const signals = Object.entries(ran).map(([signal, times]) => (times < asked ? `${signal} (on ${times})` : signal));
  return [
    `## ${suite}`,
    '',
    `Spaces: ${spaces}. Questions: ${asked}. ${full} ran ${signals.join(', ')}.`,
    `A difference is a row less ${full}. It has its paired 95% interval, and a star if that leaves out zero.`,
    '',
    ...overallTables(rows),
    ...familyTables(summary),
    ...availability(rows),
  ];
}
