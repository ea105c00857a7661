// Edits a page as a site might between two visits. Comments stay where they are, since they pin the marks' true places.

type Edit = (paragraphs: Element[], random: () => number) => void;

const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });
const PROBABILITIES = { boilerplateGone: 0.5, wordEdited: 0.03, paragraphAdded: 0.1, paragraphDeleted: 0.2 };

/** Each edit is made on top of those before it. */
export const EDITS: Record<string, Edit> = {
  reload: () => {},

  redesign(paragraphs, random): void {
    const body = new Set(paragraphs.flatMap(textsIn));
    for (const text of textsIn(document.body)) {
      if (!body.has(text) && random() < PROBABILITIES.boilerplateGone) text.data = ' ';
      const wrapper = document.createElement('span');
      text.replaceWith(wrapper);
      wrapper.append(text);
    }
    document.body.prepend(paragraphOf(wordsIn(paragraphs), random));
  },

  'small edits'(paragraphs, random): void {
    const words = wordsIn(paragraphs);
    const other = (): string => words[Math.floor(random() * words.length)] ?? '';
    for (const text of new Set(paragraphs.flatMap(textsIn))) {
      const edited = Array.from(WORDS.segment(text.data), ({ segment, isWordLike }) =>
        isWordLike && random() < PROBABILITIES.wordEdited
          ? [other(), '', `${segment} ${other()}`][Math.floor(random() * 3)]
          : segment,
      );
      text.data = edited.join('');
    }
    for (const paragraph of paragraphs)
      if (random() < PROBABILITIES.paragraphAdded) paragraph.before(paragraphOf(words, random));
  },

  deletions(paragraphs, random): void {
    for (const paragraph of paragraphs.filter(() => random() < PROBABILITIES.paragraphDeleted)) {
      for (const text of textsIn(paragraph)) text.data = '';
      for (const picture of paragraph.querySelectorAll('img, noscript')) picture.remove();
    }
  },
};

function textsIn(element: Element): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts.filter(
    (text) => text.data.trim() && !text.parentElement?.closest('style, script, noscript, textarea, svg, math'),
  );
}

function wordsIn(paragraphs: Element[]): string[] {
  const all = [...new Set(paragraphs.flatMap(textsIn))].map(({ data }) => data).join(' ');
  return [...WORDS.segment(all)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

/** The new text is made of the page's own words, so that it offers false matches. */
function paragraphOf(words: string[], random: () => number): Element {
  const textContent = Array.from({ length: 30 }, () => words[Math.floor(random() * words.length)]).join(' ');
  return Object.assign(document.createElement('p'), { textContent });
}

/** Numbers from 0 to 1, the same for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 2654435761);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
