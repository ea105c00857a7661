// A chat with an assistant has no names or dates. Its markup tells the two sides apart.
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import { memberOf } from './family.ts';
import { unitOf, wordsOf } from './markup.ts';
import { partsOf } from './parts.ts';
import { nameIn } from './signs.ts';
import type { Post } from './types.ts';

type Side = NonNullable<Post['side']>;

interface Turn {
  element: ElementNode;
  side: Side | undefined;
  /** As the page tells screen readers. */
  speaker: string;
}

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
  name: new RegExp(
    `\\b(?:${words} ${TURN}|${TURN},? (?:\\w+ )?${words})\\b${side === 'user' ? '' : '|\\w response\\b'}`,
  ),
}));
const HINT = /user|human|assistant|bot|ai|model|agent|response/i;
const SAID = /\s(?:said|says|wrote|responded)\b|说[:：]?$/;
const LONGEST_LABEL = 24;

/** Empty unless both sides speak, and take turns. */
export function findChat(snapshot: Snapshot): Post[] {
  const { elements } = snapshot;
  const turns: Turn[] = [];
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
  // A speaker's name opens each of that speaker's turns.
  const labels = new Map<string | undefined, string>();
  for (const [
    place,
    {
      blocks: [first, second],
    },
  ] of members.entries()) {
    const label = second && first && first.text.length <= LONGEST_LABEL ? nameIn(first.text) : '';
    labels.set(voices[place], (labels.get(voices[place]) ?? label) === label ? label : '');
  }
  const isLabelled = ![...labels.values()].includes('');
  return members.map((member, place) => {
    const { side, speaker } = turns[place] as Turn;
    const parts = partsOf({ ...member, name: undefined, date: undefined }, { members, copiesOf: () => 1 }, snapshot);
    const label = isLabelled || turns.length > 3 ? (labels.get(voices[place]) ?? '') : '';
    if (label && parts.body[0] === member.blocks[0]?.index) parts.head = parts.body.splice(0, 1);
    const author = speaker || label;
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
