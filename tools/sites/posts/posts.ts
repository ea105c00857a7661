import type { Language, Post, Site } from '../types.ts';
import { Random } from './random.ts';
import { type Construct, type Piece, Writer } from './writer.ts';

/** A post, with what its note must hold. */
export interface WrittenPost extends Post, Omit<Piece, 'source'> {}

/** The least and the most of something. */
type Range = [number, number];

interface Genre {
  /** The blocks before the first heading. */
  opening: Range;
  sections: Range;
  /** The blocks in each section. */
  blocks: Range;
  /** A construct that is named more often is used more often. */
  constructs: Construct[];
  hasVersions?: boolean;
}

const PROSE: Construct[] = ['paragraph', 'paragraph', 'paragraph', 'line'];
const COMMON: Construct[] = ['bullets', 'numbers', 'quotation', 'code', 'table', 'picture', 'tasks', 'formula'];
const SPECIAL: Construct[] = ['steps', 'callout', 'details', 'tabs', 'namedCode', 'annotatedCode', 'links'];
const EVERYTHING = [...PROSE, ...PROSE, ...COMMON, ...SPECIAL];
/** Parsers join two of these that follow each other. */
const JOINING: Construct[] = ['bullets', 'numbers', 'steps', 'links', 'tasks', 'quotation', 'tabs', 'annotatedCode'];

const GENRES: Record<string, Genre> = {
  status: { opening: [1, 2], sections: [0, 0], blocks: [0, 0], constructs: [...PROSE, 'picture'] },
  brief: { opening: [2, 4], sections: [0, 0], blocks: [0, 0], constructs: EVERYTHING },
  essay: {
    opening: [2, 6],
    sections: [0, 3],
    blocks: [2, 5],
    constructs: [...PROSE, ...PROSE, 'quotation', 'picture'],
  },
  changelog: {
    opening: [0, 1],
    sections: [2, 6],
    blocks: [1, 1],
    constructs: ['bullets', 'bullets', 'line'],
    hasVersions: true,
  },
  howto: { opening: [0, 1], sections: [2, 4], blocks: [1, 3], constructs: [...PROSE, 'code', 'code', ...SPECIAL] },
  notes: { opening: [0, 1], sections: [1, 3], blocks: [1, 2], constructs: EVERYTHING },
  reference: { opening: [0, 1], sections: [3, 8], blocks: [1, 2], constructs: ['line', 'table', 'code', 'bullets'] },
  theory: {
    opening: [1, 3],
    sections: [1, 3],
    blocks: [2, 4],
    constructs: [...PROSE, 'formula', 'formula', 'formula'],
  },
  resources: { opening: [0, 1], sections: [2, 4], blocks: [1, 1], constructs: ['links', 'links', 'tasks', 'line'] },
  guide: { opening: [1, 2], sections: [4, 8], blocks: [1, 4], constructs: EVERYTHING },
  tour: {
    opening: [1, 2],
    sections: [3, 6],
    blocks: [2, 4],
    constructs: [...PROSE, ...COMMON, ...SPECIAL, ...SPECIAL],
  },
  handbook: { opening: [1, 3], sections: [12, 24], blocks: [2, 5], constructs: EVERYTHING },
};

/** Writes one post of each genre. The site's name is the seed, so no two sites have the same text. */
export function postsFor(site: Pick<Site, 'name' | 'language' | 'syntax'>): WrittenPost[] {
  const titles = new Set<string>();
  return Object.entries(GENRES).map(([slug, genre], index) => {
    const random = new Random(`${site.name} ${slug}`);
    const other: Language = site.language === 'zh' ? 'en' : 'zh';
    const language = random.oneIn(4) ? other : site.language;
    const writer = new Writer(random, language, site.syntax);
    const pieces = [...bodyOf(genre, writer, random), ...writer.footnotes];
    let title = '';
    // A wiki names its pages by their titles, so these must differ.
    do title = writer.text.from(writer.text.words.titles);
    while (titles.has(title));
    titles.add(title);
    return {
      slug,
      title,
      date: `2025-${String(index + 1).padStart(2, '0')}-${random.between(10, 28)}`,
      tags: [...new Set(random.some(1, 4, () => writer.text.from(['N'])))],
      language,
      markdown: `${pieces.map(({ source }) => source).join('\n\n')}\n`,
      expected: pieces.map(({ expected }) => expected).join('\n\n'),
      phrases: pieces.flatMap(({ phrases }) => phrases),
    };
  });
}

function bodyOf(genre: Genre, writer: Writer, random: Random): Piece[] {
  const { text } = writer;
  const blocks = (range: Range, constructs: Construct[]): Piece[] => {
    let last: Construct = 'line';
    return random.some(...range, () => {
      const wanted = random.pick(constructs);
      last = JOINING.includes(wanted) && JOINING.includes(last) ? 'line' : wanted;
      return writer.constructs[last]() ?? writer.constructs.paragraph();
    });
  };
  const sections = random.some(...genre.sections, (index) => {
    const { version, headings, phrases } = text.words;
    const title = text.from(genre.hasVersions ? version : random.oneIn(3) ? headings : phrases);
    const level = index > 0 && !genre.hasVersions && random.oneIn(4) ? 3 : 2;
    return [writer.heading(level, title), ...blocks(genre.blocks, genre.constructs)];
  });
  if (sections.length > 0 && !genre.hasVersions && random.oneIn(4))
    sections.push([writer.heading(2, random.pick(text.words.links)), writer.constructs.links()]);
  return [...blocks(genre.opening, sections.length > 0 ? PROSE : genre.constructs), ...sections.flat()];
}
