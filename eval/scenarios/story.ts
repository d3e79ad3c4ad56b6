import type { Asked } from './template.ts';

/** Writes each development in turn. Its gist stands between stars, and is what an overview must hold. */
export function tellStory(
  developments: string[],
  write: (text: string, place: number) => string,
): Pick<Asked, 'gold' | 'expected'> {
  return {
    gold: developments.map((text, place) => write(text.replaceAll('*', ''), place)),
    expected: developments.map((text) => text.split('*')[1] as string),
  };
}
