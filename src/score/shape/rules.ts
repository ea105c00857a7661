import { joinCode } from './attach/code.ts';
import { attachFigures } from './attach/figures.ts';
import { attachFoldTitles } from './attach/fold-titles.ts';
import { attachDatedHeadings, attachHeadings, attachTabLabels, attachWriters } from './attach/headings.ts';
import { attachFootnotes, attachQuotationSources, attachSources } from './attach/references.ts';
import { joinTablesAndLists } from './attach/tables-and-lists.ts';
import { excludeAroundContents, includeContents } from './contents.ts';
import { excludeAdverts, excludePageActions } from './exclude/adverts.ts';
import { excludeAroundColumn } from './exclude/around-column.ts';
import { excludeByline } from './exclude/byline.ts';
import { excludeCarouselControls } from './exclude/carousel-controls.ts';
import { excludeComments } from './exclude/comments.ts';
import { excludeLicenceBox } from './exclude/licence.ts';
import { excludeNextArticles } from './exclude/next-articles.ts';
import { excludeNotices } from './exclude/notices.ts';
import { excludeArticleCards, excludeArticleLinks } from './exclude/other-articles.ts';
import { excludePager } from './exclude/pager.ts';
import { excludeReadAlso } from './exclude/read-also.ts';
import { excludeRepeatedCaptions } from './exclude/repeated-captions.ts';
import { excludeRequests } from './exclude/requests.ts';
import { excludeTableOfContents } from './exclude/table-of-contents.ts';
import { excludeTitle } from './exclude/title.ts';
import { includeColumn } from './include/column.ts';
import { includeDeclared } from './include/declared.ts';
import { includeOperations } from './include/operations.ts';
import { includeParagraphs } from './include/paragraphs.ts';
import { includeRecipe } from './include/recipe.ts';
import { includeStructures } from './include/structures.ts';
import { includeSummary } from './include/summary.ts';
import { includeWholeBody } from './include/whole-body.ts';
import { excludeAroundPosts, excludeCommentPosts, excludeThreadEvents, includePosts } from './posts.ts';
import { excludeOtherProducts, includeProduct } from './product/rules.ts';
import type { Rules } from './resolve.ts';
import { excludeAroundShortPost, includeShortPost } from './short-post.ts';

/** A new rule is a function and a line here. `test/unit/score/rules.test.ts` then asks for a page that needs it. */
export const RULES: Rules = {
  include: {
    'whole-body': includeWholeBody,
    column: includeColumn,
    paragraphs: includeParagraphs,
    structures: includeStructures,
    operations: includeOperations,
    summary: includeSummary,
    declared: includeDeclared,
    recipe: includeRecipe,
    product: includeProduct,
    'short-post': includeShortPost,
    contents: includeContents,
    posts: includePosts,
  },
  exclude: {
    title: excludeTitle,
    adverts: excludeAdverts,
    'page-actions': excludePageActions,
    'carousel-controls': excludeCarouselControls,
    'read-also': excludeReadAlso,
    'article-cards': excludeArticleCards,
    'article-links': excludeArticleLinks,
    'other-products': excludeOtherProducts,
    requests: excludeRequests,
    'repeated-captions': excludeRepeatedCaptions,
    byline: excludeByline,
    'next-articles': excludeNextArticles,
    notices: excludeNotices,
    'comment-boxes': excludeComments,
    'comment-posts': excludeCommentPosts,
    'around-posts': excludeAroundPosts,
    'thread-events': excludeThreadEvents,
    'around-short-post': excludeAroundShortPost,
    'around-column': excludeAroundColumn,
    licence: excludeLicenceBox,
    'table-of-contents': excludeTableOfContents,
    pager: excludePager,
    'around-contents': excludeAroundContents,
  },
  attach: {
    'tables-and-lists': joinTablesAndLists,
    code: joinCode,
    headings: attachHeadings,
    'dated-headings': attachDatedHeadings,
    writers: attachWriters,
    figures: attachFigures,
    footnotes: attachFootnotes,
    sources: attachSources,
    'quotation-sources': attachQuotationSources,
    tabs: attachTabLabels,
    'fold-titles': attachFoldTitles,
  },
};
