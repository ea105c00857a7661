// A chat with an assistant has no names or dates. Its markup tells the two sides apart.
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import { memberOf } from './family.ts';
import { unitOf, wordsOf } from './markup.ts';
import { partsOf } from './parts.ts';
import { nameIn } from './signs.ts';
import type { Post } from './types.ts';

type Side = NonNullable<Post['side']>;

const ROLE_ATTRIBUTES = [
  'data-message-author-role',
  'data-role',
  'data-author',
  'data-sender',
  'data-speaker',
  'data-turn',
];
const TURN = '(?:message|msg|turn|bubble|query|prompt|response|reply|chat)';
const SIDE_WORDS = { user: '(?:user|human)', assistant: '(?:assistant|bot|ai|model|agent)' };
const SIDES = Object.entries(SIDE_WORDS).map(([side, words]) => ({
  side: side as Side,
  role: new RegExp(`^${words}$`, 'i'),
  name: new RegExp(`\\b(?:${words} ${TURN}|${TURN} (?:\\w+ )?${words})\\b${side === 'user' ? '' : '|\\w response\\b'}`),
}));
const HINT = /user|human|assistant|bot|ai|model|agent|response/i;
const SAID = /\s(?:said|says|wrote|responded)\b|说[:：]?$/;
const LONGEST_LABEL = 24;

/** Empty unless both sides speak, and take turns. */
export function findChat(snapshot: Snapshot): Post[] {
  const { elements } = snapshot;
  const turns: { element: ElementNode; side?: Side; speaker: string }[] = [];
  for (let at = 0; at < elements.length; at++) {
    const element = elements[at] as ElementNode;
    if (element.firstBlock === element.endBlock) continue;
    const speaker = SAID.test(element.spokenLabel ?? '') ? nameIn(element.spokenLabel?.replace(SAID, '') ?? '') : '';
    const side = speaker ? undefined : sideOf(element);
    if (!speaker && !side) continue;
    turns.push({ element, side, speaker });
    at = element.end - 1;
  }
  const voices = turns.map(({ side, speaker }) => side ?? speaker);
  const changes = voices.filter((voice, place) => place > 0 && voice !== voices[place - 1]).length;
  if (changes === 0 || changes < (turns.length - 1) / 2) return [];

  const members = turns.map(({ element }) => ({
    ...memberOf(unitOf([element]), new Map(), snapshot),
    boxes: [element],
  }));
  const openings = members.map(({ blocks: [first, second] }) =>
    second && first && first.text.length <= LONGEST_LABEL ? nameIn(first.text) : '',
  );
  return members.map((member, place) => {
    const { side, speaker } = turns[place] as (typeof turns)[number];
    const parts = partsOf({ ...member, name: undefined, date: undefined }, { members, copiesOf: () => 1 }, snapshot);
    // A speaker's name opens each of that speaker's turns.
    const label = openings[place] ?? '';
    const isLabel =
      label !== '' && voices.every((voice, other) => voice !== voices[place] || openings[other] === label);
    if (isLabel && parts.body[0] === member.blocks[0]?.index) parts.head = parts.body.splice(0, 1);
    const author = speaker || (isLabel ? label : '');
    return {
      ...parts,
      unit: member.unit,
      side,
      author,
      published: '',
      date: '',
      url: '',
      score: '',
      isAccepted: false,
    };
  });
}

function sideOf(element: ElementNode): Side | undefined {
  const { attributes, tag } = element;
  const role = attributes[ROLE_ATTRIBUTES.find((name) => name in attributes) ?? ''];
  const bySide = role === undefined ? undefined : SIDES.find((side) => side.role.test(role));
  if (bySide || !HINT.test(`${tag} ${attributes.class} ${attributes['data-testid']}`)) return bySide?.side;
  return SIDES.find(({ name }) => name.test(wordsOf(element)))?.side;
}
