import article from './article.css?raw';
import book from './book.css?raw';
import formula from './formula.css?raw';

/** The style sheet that an EPUB and an HTML file share. */
export const BOOK_STYLES: string = [article, formula, book].join('\n');
