interface DataSet {
  name: string;
  /** The folders of a corpus that hold its pages. */
  sets: string[];
  author: string;
  url: string;
  /** The licence of its labels. A set with none gave only pages. */
  licence?: { name: string; url: string };
}

const MIT = { name: 'MIT', url: 'https://opensource.org/license/mit' };
const APACHE = { name: 'Apache 2.0', url: 'https://www.apache.org/licenses/LICENSE-2.0' };

/** The model is trained on these alone, and the weights and the notices of every build credit them. */
export const TRAINING_DATA: DataSet[] = [
  {
    name: 'the WCXB development set',
    sets: ['mixed'],
    author: 'Murrough Foley',
    url: 'https://github.com/Murrough-Foley/web-content-extraction-benchmark',
    licence: { name: 'CC BY 4.0', url: 'https://creativecommons.org/licenses/by/4.0/' },
  },
  {
    name: 'article-extraction-benchmark',
    sets: ['news'],
    author: 'Scrapinghub, © 2020',
    url: 'https://github.com/scrapinghub/article-extraction-benchmark',
    licence: MIT,
  },
  {
    name: 'the magic-html benchmark',
    sets: ['chinese', 'world'],
    author: 'OpenDataLab',
    url: 'https://github.com/opendatalab/magic-html',
    licence: APACHE,
  },
  {
    name: 'the test pages of Fundus',
    sets: ['press'],
    author: 'Max Dallabetta, Conrad Dobberstein and Aaron Wey, © 2023',
    url: 'https://github.com/flairNLP/fundus',
    licence: MIT,
  },
  {
    name: 'the test pages of recipe-scrapers',
    sets: ['recipes'],
    author: 'its contributors',
    url: 'https://github.com/hhursev/recipe-scrapers',
    licence: MIT,
  },
  {
    name: 'product-extraction-benchmark',
    sets: ['products'],
    author: 'Zyte, © 2021',
    url: 'https://github.com/scrapinghub/product-extraction-benchmark',
    licence: MIT,
  },
  {
    name: 'the evaluation set of trafilatura',
    sets: ['snippets'],
    author: 'Adrien Barbaresi',
    url: 'https://github.com/adbar/trafilatura',
    licence: APACHE,
  },
  {
    name: 'the test pages of GeneralNewsExtractor',
    sets: ['chinese-unlabelled'],
    author: 'its contributors',
    url: 'https://github.com/GeneralNewsExtractor/GeneralNewsExtractor',
  },
];

export const CREDIT = `Trained on ${TRAINING_DATA.map(
  ({ name, author, licence }) => `${name} (${licence ? `${author}, ${licence.name}` : author})`,
).join('; ')}.`;
