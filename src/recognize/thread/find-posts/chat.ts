// A chat with an assistant has no names or dates. Its markup tells the two sides apart.
import { CHAT_SIDES, CHAT_TURN, SAID } from '../../../lexicon/threads.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { containerOf, markupWords } from '../markup.ts';
import { nameIn } from '../names-and-dates/names.ts';
import { partsOf } from '../read-post/parts.ts';
import type { Post } from '../types.ts';
import { readCandidate } from './group.ts';

type Side = NonNullable<Post['side']>;

interface Turn {
  element: ElementNode;
  side: Side | undefined;
  /** The speaker's name, as the page gives it to screen readers. */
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
/** Every chat has a turn by the user, so this quick test rules out most pages. */
const USER_HINT = new RegExp(CHAT_SIDES.user, 'i');
const MAX_LABEL_LENGTH = 24;
const EMPTY_BYLINE = { published: '', date: '', url: '', score: '', isAccepted: false };

/** Returns the turns of a chat, or none unless at least two speakers alternate. */
export function findChat(snapshot: Snapshot): Post[] {
  const { elements } = snapshot;
  if (!mayBeChat(snapshot)) return [];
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
  const speakers = turns.map(({ side, speaker }) => side ?? speaker);
  const changes = speakers.filter((current, place) => place > 0 && current !== speakers[place - 1]).length;
  if (changes === 0 || changes < (turns.length - 1) / 2) return [];

  const candidates = turns.map(({ element }) => ({
    ...readCandidate(containerOf([element]), new Map(), snapshot),
    name: undefined,
    date: undefined,
    textRoots: [element],
  }));
  // A speaker's name opens each of that speaker's turns.
  const labels = new Map<string | undefined, string>();
  for (const [place, { blocks }] of candidates.entries()) {
    const [first, second] = blocks;
    const label = second && first && first.text.length <= MAX_LABEL_LENGTH ? nameIn(first.text) : '';
    labels.set(speakers[place], (labels.get(speakers[place]) ?? label) === label ? label : '');
  }
  const isLabelled = ![...labels.values()].includes('');
  return candidates.map((candidate, place) => {
    const { side, speaker } = turns[place] as Turn;
    const parts = partsOf(candidate, { posts: candidates, copiesOf: () => 1 }, snapshot);
    const label = isLabelled || turns.length > 3 ? (labels.get(speakers[place]) ?? '') : '';
    if (label && parts.body[0] === candidate.blocks[0]?.index) parts.head = parts.body.splice(0, 1);
    return { ...parts, container: candidate.container, side, author: speaker || label, ...EMPTY_BYLINE };
  });
}

export function mayBeChat({ elements }: Snapshot): boolean {
  return elements.some(mayBeUsersTurn);
}

function mayBeUsersTurn(element: ElementNode): boolean {
  const { attributes, tag, spokenLabel, textLength } = element;
  if (textLength === 0) return false;
  if (spokenLabel && SAID.test(spokenLabel)) return true;
  const isHinted =
    hasUserHint(tag) ||
    hasUserHint(attributes.class) ||
    hasUserHint(attributes['data-testid']) ||
    hasUserHint(roleOf(element));
  return isHinted && sideOf(element) === 'user';
}

function hasUserHint(name = ''): boolean {
  return name.length > 3 && USER_HINT.test(name);
}

function roleOf({ attributes }: ElementNode): string {
  for (const name of ROLE_ATTRIBUTES) if (attributes[name]) return attributes[name];
  return '';
}

function sideOf(element: ElementNode): Side | undefined {
  const byRole = SIDES.find(({ role }) => role.test(roleOf(element)));
  return (byRole ?? SIDES.find(({ name }) => name.test(markupWords(element))))?.side;
}
