/** The few words that Pith adds to an article. They are in the article's language, like the words of a post's byline. */
const ENGLISH = {
  image: 'Image',
  footnotes: 'Footnotes',
  backToText: 'Back to the text',
  contents: 'Contents',
  cover: 'Cover',
  untitled: 'Untitled',
  NOTE: 'Note',
  TIP: 'Tip',
  IMPORTANT: 'Important',
  WARNING: 'Warning',
  CAUTION: 'Caution',
};

export type Labels = typeof ENGLISH;

const SIMPLIFIED: Labels = {
  image: '图片',
  footnotes: '脚注',
  backToText: '返回正文',
  contents: '目录',
  cover: '封面',
  untitled: '无标题',
  NOTE: '说明',
  TIP: '提示',
  IMPORTANT: '重要',
  WARNING: '警告',
  CAUTION: '注意',
};

const TRADITIONAL: Labels = {
  image: '圖片',
  footnotes: '註腳',
  backToText: '返回正文',
  contents: '目錄',
  cover: '封面',
  untitled: '無標題',
  NOTE: '說明',
  TIP: '提示',
  IMPORTANT: '重要',
  WARNING: '警告',
  CAUTION: '注意',
};

export function labelsFor(language: string): Labels {
  if (!/^zh\b/.test(language)) return ENGLISH;
  return new Intl.Locale(language).maximize().script === 'Hant' ? TRADITIONAL : SIMPLIFIED;
}
