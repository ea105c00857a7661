const setOf = (names: string): ReadonlySet<string> => new Set(names.split(' '));

export const HEADING_TAGS = setOf('h1 h2 h3 h4 h5 h6');

export const BLOCK_TAGS = setOf(
  'address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption ' +
    'figure footer form frame frameset h1 h2 h3 h4 h5 h6 header hgroup hr iframe legend li listing main menu ' +
    'nav ol p plaintext pre search section summary table tbody td textarea tfoot th thead tr ul xmp',
);

export const PREFORMATTED_TAGS = setOf('pre xmp listing plaintext');

/** The content of these elements is never shown as text. */
export const UNRENDERED_TAGS = setOf(
  'script style noscript template head title base datalist noframes noembed desc metadata defs',
);

/** These elements are shown as one object. Their children are fallbacks or sources. */
export const MEDIA_TAGS = setOf('img video audio embed object iframe frame hr');

/** Drawings and controls, whose children are not the page's text. */
export const OPAQUE_TAGS = setOf('svg canvas select input progress meter');

/** These elements have no meaning of their own, so they are the first to be merged when nesting is too deep. */
export const WRAPPER_TAGS = setOf('div span section font center');
