import type { Block, ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { contains, ownElements } from '../markup.ts';
import { findSigns, strongest } from '../names-and-dates/candidates.ts';
import { nameUnmarked } from '../names-and-dates/unmarked-names.ts';
import type { Container } from '../types.ts';
import type { Family, Member } from './member.ts';
import { placeBoxes } from './text-boxes.ts';

/** `others` are the units of other families, so that a post is read without the remarks in it. */
export function readFamily(units: Container[], others: Container[], snapshot: Snapshot): Family {
  const byElement = new Map([...others, ...units].map((unit) => [unit.element, unit]));
  const members = units.map((unit) => memberOf(unit, byElement, snapshot));
  const keys = new Map<Block, string>();
  const copies = new Map<string | undefined, number>();
  for (const { blocks } of members) {
    for (const block of blocks) keys.set(block, block.text.slice(0, 200).replace(/\d+/g, ''));
    for (const key of new Set(blocks.map((block) => keys.get(block)))) copies.set(key, (copies.get(key) ?? 0) + 1);
  }
  const family = { members, copiesOf: (block: Block) => copies.get(keys.get(block)) ?? 0 };
  placeBoxes(family, snapshot);
  signOutsideText(members, snapshot);
  nameUnmarked(family);
  return family;
}

export function memberOf(unit: Container, units: ReadonlyMap<ElementNode, Container>, snapshot: Snapshot): Member {
  const { names, dates } = findSigns(snapshot);
  const own = ownElements(unit, snapshot.elements, units);
  const indexes = new Set<number>();
  for (const element of own) for (const { block } of element.children) if (block >= 0) indexes.add(block);
  const blocks = [...indexes].sort((one, other) => one - other).map((index) => snapshot.blocks[index] as Block);
  return { unit, own, blocks, name: strongest(own, names), date: strongest(own, dates), boxes: [] };
}

/** Where bylines stand outside the text, a name or a date inside it is something that the post says. */
function signOutsideText(members: Member[], snapshot: Snapshot): void {
  const { names, dates } = findSigns(snapshot);
  const isInText = ({ boxes }: Member, element: ElementNode | undefined): boolean =>
    boxes.some((box) => contains(box, element));
  for (const [field, signs] of [
    ['name', names],
    ['date', dates],
  ] as const) {
    const outside = members.map((member) =>
      strongest(
        member.own.filter((element) => signs.has(element) && !isInText(member, element)),
        signs,
      ),
    );
    const inside = members.filter((member) => isInText(member, member[field]?.element));
    if (inside.length > members.length / 2 && outside.filter(Boolean).length < members.length) continue;
    for (const [place, member] of members.entries()) member[field] = outside[place];
  }
}
