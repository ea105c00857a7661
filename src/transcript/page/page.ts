// Gathers all that a snapshot tells of its recordings. None of it depends on the user's choices or on a text track.
import { Zones } from '../../account/zones.ts';
import type { Clipper } from '../../clipper.ts';
import type { Metadata } from '../../metadata/types.ts';
import { isPicture } from '../../recognize/figure.ts';
import { findHeadline } from '../../recognize/headline.ts';
import { hiddenSoundIn, isNativePlayer, isPlayerFrame } from '../../recognize/recording.ts';
import { DEFAULT_THRESHOLD } from '../../score/types.ts';
import { readAttributes } from '../../snapshot/head.ts';
import type { Span } from '../../snapshot/spans.ts';
import type { Block, ElementNode, Kept, Snapshot } from '../../snapshot/types.ts';
import type { Chapter, Cue } from '../cue.ts';
import { findControl, findPlainTranscript, labelBefore } from '../panel/closed.ts';
import { lengthOf } from '../panel/cues.ts';
import { isSpeech, kindOfList } from '../panel/kind.ts';
import { type Line, leadingTime } from '../panel/lines.ts';
import { findTimedLists, type TimedList } from '../panel/lists.ts';
import type { LinkTo } from '../text/write.ts';
import { type DeclaredRecording, declaredRecording } from './declared.ts';
import { isSubject, widthOf } from './subject.ts';
import { timeLinksOf } from './time-links.ts';

/** The parts of one transcript follow each other within this many seconds. */
const MAX_GAP = 180;

export interface Panel extends TimedList {
  blocks: Set<number>;
  /** The page's own heading over the rows, if it has a block to itself. */
  label: Block | undefined;
}

export interface RecordingPage {
  snapshot: Snapshot;
  meta: Metadata;
  declared: DeclaredRecording;
  /** The blocks that the default threshold keeps. */
  kept: Kept;
  /** The players that the body may have, the main one first. */
  players: ElementNode[];
  duration: number | undefined;
  panel: Panel | undefined;
  /** The blocks of a transcript that stays as the page has it, since it has no times or has more than speech. */
  plain: Span | undefined;
  /** The blocks of the transcript's other parts, which stay as the page has them. */
  moreRows: number[];
  /** The blocks of what viewers have written at moments of the recording. */
  chat: number[];
  /** The control that opens a transcript which the snapshot lacks. */
  control: Element | undefined;
  chapters: Chapter[];
  linkTo: LinkTo;
  isSubject(hasTracks: boolean): boolean;
}

export function readRecordingPage(clipper: Clipper): RecordingPage {
  const scores = clipper.scores();
  const { snapshot, meta } = clipper;
  const kept = scores.keptAt(DEFAULT_THRESHOLD);
  const declared = declaredRecording(snapshot, meta.title);
  const headline = findHeadline(snapshot).block;
  const players = playersOf(snapshot, kept, headline?.index ?? kept.indexOf(1));
  const [player] = players;
  const playing = (player?.source as HTMLMediaElement | undefined)?.duration;
  // A player may be showing an advert, so the declared length comes first.
  const duration = declared.duration ?? (playing && Number.isFinite(playing) ? playing : undefined);

  const hasRecording = player !== undefined || declared.isRecording;
  const lists = (hasRecording ? findTimedLists(snapshot) : []).map((list) => ({
    list,
    kind: kindOfList(list, snapshot, duration),
  }));
  const ofKind = (wanted: string): TimedList[] => lists.flatMap(({ list, kind }) => (kind === wanted ? list : []));
  const [rows] = ofKind('transcript').sort((one, other) => lengthOf(other.cues) - lengthOf(one.cues));
  const panel = rows && isOnlySpeech(rows) ? panelOf(rows, snapshot) : undefined;
  const opener = hasRecording && !rows ? findControl(snapshot) : undefined;
  const untimed =
    hasRecording && !rows ? findPlainTranscript(snapshot, opener, [player, headline?.element]) : undefined;
  const plain = rows && !panel ? spanOf(rows) : untimed;
  const [listed] = ofKind('chapters');
  const timed = new Set([rows, listed].flatMap((list) => list?.lines.map(({ block }) => block) ?? []));
  const isInPlain = (block: number): boolean =>
    plain !== undefined && block >= plain.firstBlock && block < plain.endBlock;
  const body = snapshot.blocks.filter((block) => kept[block.index] && !timed.has(block) && !isInPlain(block.index));

  return {
    snapshot,
    meta,
    declared,
    kept,
    players,
    duration,
    panel,
    plain,
    moreRows: lists.flatMap(({ list, kind }) =>
      rows && kind !== 'chapters' && list !== rows && isSpeech(list) && (adjoins(list, rows) || adjoins(rows, list))
        ? blocksOf(list)
        : [],
    ),
    chat: ofKind('chat').flatMap(blocksOf),
    control: plain ? undefined : opener,
    chapters: chaptersOf(declared, listed),
    linkTo: timeLinksOf({ snapshot, pageUrl: meta.url, player, declared, panel: rows?.box }),
    isSubject: (hasTracks) =>
      isSubject({
        declared,
        player,
        players: players.length,
        body,
        headline,
        hasPanel: Boolean(rows ?? plain),
        hasTranscript: hasTracks || opener !== undefined,
      }),
  };
}

/** One time alone is a pointer to a moment, and no chapter. */
function chaptersOf({ clips, description }: DeclaredRecording, listed: TimedList | undefined): Chapter[] {
  const titled = (rows: Cue[]): Chapter[] =>
    rows.flatMap(({ start, speaker = '', text }) =>
      text ? { start, title: `${speaker} ${text.split('\n')[0]}`.trim() } : [],
    );
  const described = description.split('\n').flatMap((line) => leadingTime(line.trim()) ?? []);
  return [clips, titled(listed?.cues ?? []), titled(described)].find(({ length }) => length > 1) ?? [];
}

/** A page's own player may stand outside the body, above its headline or beside it. The widest comes first. */
function playersOf(snapshot: Snapshot, kept: Kept, headline: number): ElementNode[] {
  const zones = new Zones(snapshot, { kept });
  const all = snapshot.elements.filter(
    (element) => element.block >= 0 && (isNativePlayer(element) || isPlayerFrame(element)),
  );
  const distance = ({ block }: ElementNode): number => Math.abs(block - headline);
  const inBody = all.filter((player) => zones.isInBody(player));
  const [main] = (inBody.length > 0 ? inBody : all).toSorted(
    (one, other) => widthOf(other) - widthOf(one) || distance(one) - distance(other),
  );
  if (main) return [main, ...inBody.filter((player) => player !== main)];
  const source = hiddenSoundIn(snapshot.root);
  return source ? [{ ...snapshot.root, tag: 'audio', source, attributes: readAttributes(source) }] : [];
}

/** A cue holds only text, so rows with pictures, formulas or code would lose those. */
function isOnlySpeech({ lines }: TimedList): boolean {
  const isCode = ({ block }: Line): boolean => block.element.tag === 'pre';
  const hasMedia = lines.some(({ block }) =>
    block.media.some((each) => each.formula || (each.tag === 'img' && isPicture(each))),
  );
  return !hasMedia && (lines.every(isCode) || !lines.some(isCode));
}

function blocksOf({ lines }: TimedList): number[] {
  return lines.map(({ block }) => block.index);
}

function spanOf({ lines }: TimedList): Span {
  return { firstBlock: (lines[0] as Line).block.index, endBlock: (lines.at(-1) as Line).block.index + 1 };
}

function panelOf(rows: TimedList, snapshot: Snapshot): Panel {
  const blocks = new Set(blocksOf(rows));
  return { ...rows, blocks, label: labelBefore(spanOf(rows).firstBlock, snapshot) };
}

/** Whether one list goes on where the other ends, as the parts of a transcript do around an advert. */
function adjoins(one: TimedList, other: TimedList): boolean {
  const gap = (one.cues[0]?.start ?? 0) - (other.cues.at(-1)?.start ?? 0);
  return gap >= 0 && gap <= MAX_GAP && one.times[0]?.element.tag === other.times[0]?.element.tag;
}
