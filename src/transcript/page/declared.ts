// Reads what a page's JSON-LD, microdata and meta tags say about its recording.
import { readTimestamp } from '../../recognize/date.ts';
import { declaredBy } from '../../recognize/head/declared.ts';
import { hasType, ofType } from '../../recognize/head/json-ld.ts';
import { comparisonKey, similarity, withoutEntities } from '../../recognize/head/text.ts';
import { isThing, listOf, type Thing, texts } from '../../recognize/head/things.ts';
import { RECORDING_OG_TYPE, RECORDING_TYPE } from '../../recognize/recording.ts';
import { linkUrl } from '../../shared/address/resolve.ts';
import { safeElement } from '../../shared/dom-clobbering.ts';
import type { Snapshot } from '../../snapshot/types.ts';
import { secondsOf } from '../clock.ts';
import type { Chapter } from '../cue.ts';

const MIN_TITLE_SIMILARITY = 0.5;
/** The page of one of these may have a recording of the same name. */
const OTHER_SUBJECT = /^(?:Product|DefinedTerm|SoftwareApplication|Book)/;
const MICRODATA = '[itemtype*=VideoObject],[itemtype*=AudioObject],[itemtype*=PodcastEpisode]';

export interface DeclaredRecording {
  /** Whether the page says that it is a recording's, or an article's. It may say both. */
  isRecording: boolean;
  isArticle: boolean;
  /** An episode's page is the episode's, however long its notes are. */
  isEpisode: boolean;
  /** Whether the page's own `og:type` is a recording's, which outweighs an article in its JSON-LD. */
  isTyped: boolean;
  isSound: boolean;
  channel: string;
  published: string;
  duration: number | undefined;
  /** These two texts keep their line ends. */
  description: string;
  transcript: string;
  /** The address of the media file. */
  file: string;
  clips: (Chapter & { url: string })[];
  /** The address of any moment, with a placeholder in braces for the seconds. */
  seekAddress: string;
}

export function declaredRecording(snapshot: Snapshot, title: string): DeclaredRecording {
  const { metas, linked } = declaredBy(snapshot);
  const meta = (...names: string[]): string => metas.each(names)[0] ?? '';
  const described = ofType(
    linked.things.flatMap((each) => [each, ...partsOf(each)]),
    RECORDING_TYPE,
  );
  const isNamedAlike = (each: Thing): boolean =>
    texts(each.name ?? each.headline).some((name) => isSameTitle(name, title));
  const main =
    described.find(isNamedAlike) ??
    (described.length === 1 || described.some((each) => hasType(each, /Episode/)) ? described[0] : undefined);
  const things = main ? [main, ...partsOf(main)] : [];
  const values = (name: string): unknown[] => things.flatMap((each) => listOf(each[name] ?? []));
  const nameOf = (value: unknown): string[] => {
    if (!isThing(value)) return texts(value).filter((name) => !URL.canParse(name));
    return texts(
      (value.name ? value : linked.things.find((each) => each.name && each['@id'] === (value['@id'] ?? '')))?.name,
    );
  };
  const long = (name: string): string =>
    withoutEntities(values(name).find((value) => typeof value === 'string') ?? '').trim();
  // An app leaves the microdata of its first page in place, in which case the head has lost these tags.
  const scope = meta('uploaddate', 'duration') ? snapshot.root.source.querySelector(MICRODATA) : null;
  const author = scope && safeElement(scope).querySelector('[itemprop=author] [itemprop=name]');
  const type = meta('og:type');
  const seek = values('potentialAction')
    .filter(isThing)
    .find((action) => hasType(action, /SeekToAction/))?.target;
  const isAboutOther = /product/.test(type) || ofType(linked.things, OTHER_SUBJECT).length > 0;
  const { baseUrl } = snapshot.root;

  return {
    isRecording:
      RECORDING_OG_TYPE.test(type) ||
      Boolean(scope ?? meta('og:audio')) ||
      (main !== undefined && (isNamedAlike(main) || (!main.name && !isAboutOther) || hasType(main, /Episode/))),
    isArticle: type === 'article' || linked.post !== undefined || isAboutOther,
    isEpisode: things.some((each) => hasType(each, /Episode/)) || Boolean(meta('og:audio')),
    isTyped: RECORDING_OG_TYPE.test(type),
    isSound: things.some((each) => hasType(each, /Audio|Podcast|Radio/)) || Boolean(meta('og:audio')),
    channel:
      ['partOfSeries', 'author', 'creator'].flatMap(values).flatMap(nameOf)[0] ??
      (author?.getAttribute('content') ?? author?.textContent ?? '').trim(),
    published: readTimestamp(
      [...texts(values('uploadDate')), ...texts(values('datePublished'))][0] ??
        meta('uploaddate', 'video:release_date', 'og:video:release_date'),
    ),
    duration: [
      ...values('duration'),
      ...values('timeRequired'),
      meta('duration', 'video:duration', 'og:video:duration', 'music:duration'),
    ]
      .map(secondsOf)
      .find(Boolean),
    description: long('description') || meta('og:description', 'description'),
    transcript: long('transcript').replace(/^https?:\S+$/, ''),
    file: linkUrl(texts(values('contentUrl'))[0] ?? meta('og:audio'), baseUrl),
    clips: values('hasPart')
      .filter(isThing)
      .flatMap(({ name, startOffset, url }) => {
        const [[clipTitle], start] = [texts(name), secondsOf(startOffset)];
        return clipTitle && start !== undefined
          ? { title: clipTitle, start, url: linkUrl(texts(url)[0], baseUrl) }
          : [];
      }),
    seekAddress: texts(isThing(seek) ? seek.urlTemplate : seek)[0] ?? '',
  };
}

/** An episode or a page wraps the object that describes its file. */
function partsOf(thing: Thing): Thing[] {
  return ['associatedMedia', 'video', 'audio'].flatMap((name) => listOf(thing[name])).filter(isThing);
}

function isSameTitle(one: string, other: string): boolean {
  const [first, second] = [comparisonKey(one), comparisonKey(other)];
  return (
    first !== '' &&
    second !== '' &&
    (first.includes(second) || second.includes(first) || similarity(first, second) >= MIN_TITLE_SIMILARITY)
  );
}
