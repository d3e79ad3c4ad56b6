import { Box, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { uniq } from 'es-toolkit';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { connect, type Request } from '../../client/client.ts';
import { useSession } from '../api/session.ts';
import { type FoundFragment, JudgeDocument } from '../generated.ts';
import { Failure, Notices } from '../parts/loaded.tsx';
import { Marked } from '../parts/marked.tsx';
import { Byline, Quotation, StoredText } from '../parts/memory.tsx';
import { sentenceOf } from '../parts/words.ts';
import { SignalBar } from './signal-bar.tsx';

interface HitProps {
  hit: FoundFragment;
  /** The recall's highest score. */
  best: number;
  track(request: Request): Promise<string>;
}

const VERDICTS = [
  { verdict: 'cited', label: 'Useful', Icon: ThumbsUp },
  { verdict: 'deadEnds', label: 'Misleading', Icon: ThumbsDown },
] as const;

export function Hit({ hit, best, track }: HitProps): ReactNode {
  const { rank, confidence, signals, outdated, memory } = hit;
  const warning = warningFor(hit);
  const { options, canWrite } = useSession();
  // The list isn't read again, or the hit would move under the pointer.
  const judge = useMutation({
    mutationFn: async (verdict: 'cited' | 'deadEnds') => {
      const request = connect(options);
      return request(JudgeDocument, { recallId: await track(request), [verdict]: [memory.id] });
    },
  });
  return (
    <Paper component="article" aria-label={`Hit ${rank}`}>
      <Stack gap={8}>
        <Group justify="space-between" wrap="nowrap" align="start">
          <Byline memory={memory}>
            <Place memory={memory} />
          </Byline>
          <Text
            size="xs"
            c="dimmed"
            flex="none"
            title="The chance that this hit, or one after it, is part of an answer"
          >
            {Math.round(confidence * 100)}% confidence
          </Text>
        </Group>
        <StoredText>
          <Marked text={memory.text} spans={outdated} as="s" />
        </StoredText>
        {warning && (
          <Text size="xs" c="var(--mantine-color-yellow-light-color)" fw={500} className="stored">
            {warning}
          </Text>
        )}
        {memory.sources.length > 0 && (
          <details>
            <Text component="summary" size="xs" c="dimmed">
              Written from
            </Text>
            <Stack gap="xs" mt="xs">
              {memory.sources.map((source) => (
                <Quotation key={source.id} memory={source} />
              ))}
            </Stack>
          </details>
        )}
        <Group justify="space-between" align="end" gap="xs">
          <SignalBar signals={signals} best={best} />
          <Group gap={4}>
            {canWrite &&
              memory.state === 'ACTIVE' &&
              VERDICTS.map(({ verdict, label, Icon }) => {
                const isGiven = judge.isSuccess && judge.variables === verdict;
                return (
                  (isGiven || !judge.isSuccess) && (
                    <Button
                      key={verdict}
                      variant={isGiven ? 'filled' : 'default'}
                      size="compact-xs"
                      fw={500}
                      leftSection={<Icon size={12} />}
                      aria-pressed={isGiven}
                      onClick={() => !isGiven && !judge.isPending && judge.mutate(verdict)}
                    >
                      {label}
                    </Button>
                  )
                );
              })}
          </Group>
        </Group>
        <Failure error={judge.error} />
        <Notices notices={judge.data?.giveFeedback.notices} />
      </Stack>
    </Paper>
  );
}

function warningFor({ outdated, conflicts, memory }: FoundFragment): string {
  const doubts = conflicts
    .filter(({ earlier }) => earlier.memory.id === memory.id)
    .map(({ later }) => `This may be out of date. Said since: “${later.quote}”`);
  return [...(outdated.length > 0 ? sentencesOn(outdated) : []), ...uniq(doubts)].join(' ');
}

function sentencesOn(outdated: FoundFragment['outdated']): string[] {
  const verdicts = uniq(outdated.map(({ reason }) => (reason === 'RETRACTED' ? 'were never true' : 'no longer hold')));
  const now = uniq(
    outdated.flatMap(({ successors, latest }) => {
      const fact = successors.at(-1);
      if (fact) return `${sentenceOf(fact)}, ${fact.period}.`;
      return latest ? `Said since: “${latest.quote}”` : [];
    }),
  );
  return [`The struck words ${verdicts.join(', or ')}.`, ...now];
}

/** Where the passage lies in its document. */
function Place({ memory: { from, to, document } }: Pick<FoundFragment, 'memory'>): ReactNode {
  if (from === null || to === null || !document || to - from > 0.9 * document.length) return null;
  const percent = (length: number): number => (100 * length) / document.length;
  const label = `Characters ${from.toLocaleString('en')} to ${to.toLocaleString('en')} of ${document.length.toLocaleString('en')}`;
  return (
    <Group gap={6} title={label}>
      <Box role="img" aria-label={label} w={48} h={6} bdrs={3} bg="var(--line)">
        <Box
          h="100%"
          bdrs={3}
          bg="var(--accent)"
          miw={3}
          w={`${percent(to - from)}%`}
          ml={`${Math.min(94, percent(from))}%`}
        />
      </Box>
      {from === 0 ? 'at its start' : `${Math.ceil(percent(from))}% in`}
    </Group>
  );
}
