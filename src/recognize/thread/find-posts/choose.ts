// Of the candidates, which overlap in many ways, takes those that make each post once.
import { roleBits } from '../../../lexicon/roles.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { rolesOf } from '../../roles.ts';
import { kindOf, unitOf, upFrom } from '../markup.ts';
import type { Container } from '../types.ts';
import { candidateFamilies } from './containers.ts';
import { readFamily } from './group.ts';
import type { Family, Member } from './member.ts';
import { areTeasers, isDiscussion, kindOfPosts } from './resemblance.ts';

const REMARK_ROLES = roleBits('comments', 'reply');
const SAMPLE = 4;
const LEAST_REMARKS = 0.8;

export function chooseFamilies(snapshot: Snapshot): Family[] {
  const families: Family[] = [];
  const taken = new TakenPosts();
  for (const candidate of candidateFamilies(snapshot)) {
    const free = candidate.filter((unit) => taken.leavesFree(unit));
    if (free.length < candidate.length / 2) continue;
    // Most candidates are teasers, which a few of them show.
    if (free.length > 2 * SAMPLE && areTeasers(readFamily(free.slice(-SAMPLE), free, snapshot), snapshot)) continue;
    const family = readFilled(
      withUnsigned(free, snapshot).filter((unit) => taken.leavesFree(unit)),
      taken.units,
      snapshot,
    );
    if (!family || taken.explains(family, snapshot) || !isDiscussion(family, snapshot)) continue;
    families.push(family);
    taken.add(family);
  }
  // Remarks of another build were not known yet when the posts around them were read.
  return families.length > 1
    ? families.map(({ members }) =>
        readFamily(
          members.map(({ unit }) => unit),
          taken.units,
          snapshot,
        ),
      )
    : families;
}

/** What is of the posts' kind and has no text is a part of one, an empty place, or the box around them all. */
function readFilled(units: Container[], known: Container[], snapshot: Snapshot): Family | undefined {
  const family = readFamily(units, known, snapshot);
  // A post's text comes before its replies.
  const hasText = ({ boxes: [box] }: Member, place: number): boolean =>
    box !== undefined && box.index < (units[place + 1]?.element.index ?? Number.POSITIVE_INFINITY);
  const filled = family.members.filter(hasText).map(({ unit }) => unit);
  if (filled.length <= units.length / 3) return undefined;
  return filled.length < units.length ? readFamily(filled, known, snapshot) : family;
}

/** A guest's or a deleted member's post has no marked name, but stands among the others and is built like them. */
function withUnsigned(units: Container[], { elements }: Snapshot): Container[] {
  const { element: first, roots } = units[0] as Container;
  const kind = kindOf(first);
  if (roots.length > 1 || kind.endsWith('.')) return units;
  const parentKind = ({ parent }: ElementNode): string => (parent ? kindOf(parent) : '');
  const parentKinds = new Set(units.map(({ element }) => parentKind(element)));
  const known = new Map(units.map((unit) => [unit.element, unit]));
  const isAlike = (element: ElementNode): boolean =>
    element.tag === first.tag && kindOf(element) === kind && parentKinds.has(parentKind(element));
  return elements
    .filter((element) => known.has(element) || isAlike(element))
    .map((element) => known.get(element) ?? unitOf([element]));
}

class TakenPosts {
  readonly units: Container[] = [];
  /** The elements from each name and text up to its unit. */
  readonly #spent = new Set<ElementNode>();
  readonly #around = new Set<ElementNode>();
  readonly #members = new Map<ElementNode, Member>();

  add({ members }: Family): void {
    for (const member of members) {
      const { unit, name, boxes } = member;
      this.units.push(unit);
      for (const root of unit.roots) this.#members.set(root, member);
      for (const start of [name?.element, boxes[0]])
        for (const element of start ? upFrom(start, start.depth - unit.element.depth) : []) this.#spent.add(element);
      for (let at = unit.element.parent; at && !this.#around.has(at); at = at.parent) this.#around.add(at);
    }
  }

  leavesFree({ roots }: Container): boolean {
    return !roots.some((root) => this.#spent.has(root));
  }

  /**
   * Whether the family is only the boxes around these posts, or parts of their frames.
   * Remarks on a post follow its text, have authors and dates of their own, and the markup calls them so.
   */
  explains(family: Family, snapshot: Snapshot): boolean {
    const { members } = family;
    if (members.some(({ unit }) => this.#around.has(unit.element)) && kindOfPosts(family, snapshot) === 'unnamed')
      return true;
    const inside = members.flatMap(({ unit, name, date }) => {
      const outer = upFrom(unit.element)
        .map((element) => this.#members.get(element))
        .find(Boolean);
      if (!outer) return [];
      const isCalledRemark = upFrom(unit.element, 1).some((element) => rolesOf(element, snapshot) & REMARK_ROLES);
      const followsText = unit.element.index > (outer.boxes[0]?.index ?? 0);
      return [
        {
          isRemark: name?.strength && date && isCalledRemark && followsText,
          isByOther: name?.value !== outer.name?.value,
        },
      ];
    });
    const remarks = inside.filter(({ isRemark }) => isRemark);
    return (
      inside.length > 0 &&
      (remarks.length < LEAST_REMARKS * inside.length || !remarks.some(({ isByOther }) => isByOther))
    );
  }
}
