import { DEFAULT_SPACE_SETTINGS, type SpaceSettings } from '../domain/space.ts';
import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

export async function settingsOf(runner: Runner, space: string): Promise<SpaceSettings> {
  const [row] = await runner.run<{ settings: Partial<SpaceSettings> }>('spaces/settings', { space });
  return { ...DEFAULT_SPACE_SETTINGS, ...row?.settings };
}

export async function saveSettings({ tx, space }: SpaceWrite, settings: SpaceSettings): Promise<void> {
  await tx.run('spaces/configure', { space, settings });
}

/** Those that erase by age, and haven't been looked at after `since`. */
export async function spacesDueForAgeCheck(runner: Runner, since: number): Promise<string[]> {
  return only(await runner.run<{ spaces: string[] }>('spaces/due-for-age-check', { since })).spaces;
}

export async function claimAgeCheck(runner: Runner, space: string, now: number): Promise<void> {
  await runner.run('spaces/claim-age-check', { space, now });
}
