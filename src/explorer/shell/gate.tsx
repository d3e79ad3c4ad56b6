import { Center } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { connect } from '../../client/client.ts';
import { DEFAULT_SPACE, SPACE_NAME } from '../../domain/space.ts';
import { SERVER_URL, SessionContext, STORED_KEY } from '../api/session.ts';
import { EntranceDocument, type EntranceQuery } from '../generated.ts';
import { codeOf, Loaded } from '../parts/loaded.tsx';
import { KeyPrompt } from './key-prompt.tsx';
import { Shell } from './shell.tsx';

const RETRY_MS = 3_000;

function firstSpace({ caller, spaces, usual }: EntranceQuery): string {
  return usual[0]?.name === DEFAULT_SPACE ? DEFAULT_SPACE : (spaces[0]?.name ?? caller.spaces[0] ?? DEFAULT_SPACE);
}

/** Settles the key and the space. The key is kept only as long as the tab. */
export function Gate(): ReactNode {
  const [key, setKey] = useSessionStorage({ key: STORED_KEY, defaultValue: '', getInitialValueInEffect: false });
  const [search] = useSearchParams();
  const space = search.get('space') ?? '';
  const entrance = useQuery({
    queryKey: ['entrance', key],
    queryFn: () => connect({ url: SERVER_URL, space: DEFAULT_SPACE, key })(EntranceDocument, {}),
    refetchInterval: ({ state }) => state.error !== null && codeOf(state.error) === 'UNAVAILABLE' && RETRY_MS,
  });
  const rights = entrance.data?.caller.rights;
  const session = useMemo(
    () => ({
      options: { url: SERVER_URL, space, key },
      canWrite: rights === 'WRITE' || rights === 'OPERATOR',
      setKey: (given?: string) => setKey(given ?? ''),
    }),
    [space, key, rights, setKey],
  );

  if (codeOf(entrance.error) === 'UNAUTHENTICATED') return <KeyPrompt refused={key !== ''} onKey={setKey} />;
  if (!entrance.data)
    return (
      <Center component="main" h="100dvh" p="md">
        <Loaded read={entrance}>{() => null}</Loaded>
      </Center>
    );
  if (!SPACE_NAME.test(space)) {
    const values = { ...Object.fromEntries(search), space: firstSpace(entrance.data) };
    return <Navigate to={{ search: `?${new URLSearchParams(values)}` }} replace />;
  }
  return (
    <SessionContext value={session}>
      <Shell caller={entrance.data.caller} />
    </SessionContext>
  );
}
