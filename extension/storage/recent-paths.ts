import * as v from 'valibot';
import { StoredRecord } from './record.ts';

export const MAX_PATHS = 100;

/** The folders and notes that the user has chosen for single clips, each after its target's name, newest first. */
export const recentPathsRecord = new StoredRecord<[string, string][]>(
  'paths',
  v.array(v.tuple([v.string(), v.string()])),
  [],
);

export async function recentPaths(targetName: string): Promise<string[]> {
  return (await recentPathsRecord.read()).value.flatMap(([name, path]) => (name === targetName ? path : []));
}

export async function addRecentPath(targetName: string, path: string): Promise<void> {
  await recentPathsRecord.update((earlier): [string, string][] => {
    const others = earlier.filter(([name, known]) => name !== targetName || known !== path);
    return [[targetName, path], ...others.slice(0, MAX_PATHS - 1)];
  });
}
