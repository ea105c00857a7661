import { textsOf } from '../../../snapshot/text.ts';
import type { Family, Member } from '../find-posts/member.ts';
import { contains, upFrom } from '../markup.ts';
import type { Sign } from '../types.ts';
import { nameIn } from './names.ts';

const MOST_WORDS = 4;

/** Names each post whose markup does not: by the first short text outside its own that not every post has. */
export function nameUnmarked({ members }: Family): void {
  const candidates = members.map((member) => (member.name?.strength ? [] : shortTexts(member)));
  const counts = new Map<string, number>();
  for (const signs of candidates)
    for (const value of new Set(signs.map((sign) => sign.value))) counts.set(value, (counts.get(value) ?? 0) + 1);
  members.forEach((member, place) => {
    const own = candidates[place]?.filter(({ value }) => members.length === 1 || counts.get(value) !== members.length);
    member.name ??= own?.find(standsOut) ?? own?.[0];
  });
}

function standsOut({ element }: Sign): boolean {
  return (
    Boolean(textsOf(element)[0]?.font.bold) ||
    upFrom(element, 2).some(({ tag }) => /^(?:a|b|strong|cite|h\d)$/.test(tag))
  );
}

function shortTexts({ blocks, boxes, date }: Member): Sign[] {
  const [box] = boxes;
  const isShared = box !== undefined && contains(box, date?.node);
  // A name comes before the text, or shares a line with the date.
  const lines = blocks.filter(
    ({ index }, place) => index === date?.block || index < (box?.firstBlock ?? 0) || (isShared && place === 0),
  );
  return lines.flatMap(({ index, texts }) =>
    texts.flatMap((node) => {
      const { parent, text } = node;
      const value = parent.tag === 'button' || text.length > 80 ? '' : nameIn(text);
      const isInitial = value.length === 1 && value < '\u0800';
      if (!value || isInitial || value.split(' ').length > MOST_WORDS || /[a-z]{3}\.$/.test(value)) return [];
      const isWhole = !parent.isBlock && parent.textLength === text.length;
      return [{ node: isWhole ? parent : node, element: parent, block: index, value, strength: 0 }];
    }),
  );
}
