import type { Snapshot } from '../../../snapshot/types.ts';
import type { Family, Member } from '../find-posts/member.ts';
import type { Post } from '../types.ts';
import { bylineOf } from './byline.ts';
import { partsOf } from './parts.ts';

const PROFILE_FOLDER = /^(?:\w+:\/\/[^/]+)?\W*?(?:[~@]|\w+\W)/;

export function postOf(member: Member, family: Family, snapshot: Snapshot): Post {
  const parts = partsOf(member, family, snapshot);
  const profileFolder = member.name?.link?.match(PROFILE_FOLDER)?.[0];
  return { container: member.unit, profileFolder, ...parts, ...bylineOf(member, parts.body, snapshot) };
}

/** Whether its author has a profile where the authors of the other posts have theirs. */
export function isByMember({ profileFolder }: Post, others: Post[]): boolean {
  return profileFolder !== undefined && others.some((other) => other.profileFolder === profileFolder);
}
