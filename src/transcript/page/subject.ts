// Decides whether a page is about its recording, or is an article that embeds one. Either keeps all of its text.
import { PROSE_PUNCTUATION, weightedLength } from '../../lexicon/characters.ts';
import type { Block, ElementNode } from '../../snapshot/types.ts';
import { boxOf } from '../../snapshot/unread/layout.ts';
import { lengthOf } from '../panel/cues.ts';
import type { DeclaredRecording } from './declared.ts';
import { playableAddress } from './time-links.ts';

/** The most prose that a recording's page has beside it, by what the page says that it is, and if it leads with it. */
const MAX_PROSE = { article: 400, unknown: 600, recording: 1500, leading: 4000 };
/** A subtitle or a summary may stand between the headline and the page's own player. */
const MAX_PROSE_BEFORE = 100;
const MAX_PARAGRAPHS = { article: 2, unknown: 3 };
const MIN_PROSE_LENGTH = 50;
/** A smaller video is a teaser or an advert. */
const MIN_VIDEO_PX = 300;

export interface Evidence {
  declared: DeclaredRecording;
  /** The main player, and the number of players in the body. */
  player: ElementNode | undefined;
  players: number;
  /** The kept blocks, without those of a transcript or of chapters. */
  body: Block[];
  headline: Block | undefined;
  hasPanel: boolean;
  hasTranscript: boolean;
}

export function isSubject({ declared, player, players, body, headline, hasPanel, hasTranscript }: Evidence): boolean {
  const { isRecording, isArticle, isEpisode, isTyped } = declared;
  const prose = body.filter(
    (block) =>
      block !== headline && weightedLength(block.text) >= MIN_PROSE_LENGTH && PROSE_PUNCTUATION.test(block.text),
  );
  const length = lengthOf(prose);
  const before = prose.filter(({ index }) => index < (player?.block ?? 0));
  const isLeading = player !== undefined && lengthOf(before) <= MAX_PROSE_BEFORE;
  if (isRecording && isEpisode) return true;
  if (isRecording && !isArticle)
    return length <= MAX_PROSE.recording || (isLeading && (isTyped || length <= MAX_PROSE.leading));
  if (isTyped && isLeading && length <= MAX_PROSE.recording) return true;
  if (!player || (player.tag === 'video' && widthOf(player) < MIN_VIDEO_PX)) return false;
  if (hasPanel && isLeading && length <= MAX_PROSE.leading) return true;
  // A page that says nothing of a recording, and has no transcript, must plainly be made for its one player.
  const isPlain =
    players === 1 &&
    !isArticle &&
    playableAddress(player) !== '' &&
    player.tag !== 'iframe' &&
    headline !== undefined &&
    lengthOf(body) <= 2 * MAX_PROSE.unknown;
  const kind = isArticle ? 'article' : 'unknown';
  const isAmidText = !isLeading && before.length < prose.length;
  if (
    isAmidText ||
    prose.length > MAX_PARAGRAPHS[kind] ||
    lengthOf(body) > MAX_PROSE.recording ||
    !(isRecording || hasTranscript || isPlain)
  )
    return false;
  return length <= MAX_PROSE[kind];
}

/** The width is `NaN` if it is unknown. */
export function widthOf(player: ElementNode): number {
  return boxOf(player)?.width ?? Number(player.attributes.width || Number.NaN);
}
