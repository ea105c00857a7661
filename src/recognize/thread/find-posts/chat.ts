// A chat with an assistant has no names or dates. Its markup tells the two sides apart.
import { CHAT_SIDES, CHAT_TURN, SAID } from '../../../lexicon/threads.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { unitOf, wordsOf } from '../markup.ts';
import { nameIn } from '../names-and-dates/names.ts';
import { partsOf } from '../read-post/parts.ts';
import type { Post } from '../types.ts';
import { memberOf } from './group.ts';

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
const SIDES = Object.entries(CHAT_SIDES).map(([side, words]) => ({
  side: side as Side,
  role: new RegExp(`^${words}$`, 'i'),
  name: new RegExp(
    `\\b(?:${words} ${CHAT_TURN}|${CHAT_TURN},? (?:\\w+ )?${words})\\b${side === 'user' ? '' : '|\\w response\\b'}`,
  ),
}));
/** Quick to test. Every chat has a turn of the user's. */
const USER_HINT = new RegExp(CHAT_SIDES.user, 'i');
const LONGEST_LABEL = 24;

/** Empty unless both sides speak, and take turns. */
export function findChat(snapshot: Snapshot): Post[] {
  const { elements } = snapshot;
  if (!elements.some(mayBeUsersTurn)) return [];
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
      container: member.unit,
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

function mayBeUsersTurn(element: ElementNode): boolean {
  const { attributes, tag, spokenLabel, textLength } = element;
  if (textLength === 0) return false;
  if (spokenLabel && SAID.test(spokenLabel)) return true;
  const isHinted = USER_HINT.test(`${tag} ${attributes.class} ${attributes['data-testid']} ${roleOf(element)}`);
  return isHinted && sideOf(element) === 'user';
}

function roleOf({ attributes }: ElementNode): string {
  for (const name of ROLE_ATTRIBUTES) if (attributes[name]) return attributes[name];
  return '';
}

function sideOf(element: ElementNode): Side | undefined {
  return (SIDES.find(({ role }) => role.test(roleOf(element))) ?? SIDES.find(({ name }) => name.test(wordsOf(element))))
    ?.side;
}
