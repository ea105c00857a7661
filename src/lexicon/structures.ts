/** The five kinds of callout that GitHub and Obsidian both draw, by the words that pages use for them. */
export const CALLOUT_KINDS = new Map(
  Object.entries({
    NOTE: 'note info seealso todo',
    TIP: 'tip hint success',
    IMPORTANT: 'important attention',
    WARNING: 'warning warn',
    CAUTION: 'caution danger error',
  }).flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind] as const)),
);
const CALLOUT_CLASSES = new Set(
  'admonition theme-admonition admonitionblock callout notion-callout bd-callout kg-callout-card callout-block markdown-alert custom-block starlight-aside notecard alert'.split(
    ' ',
  ),
);
/** These mean a callout only as the first of at most two classes. */
const BARE_CALLOUT_CLASSES = new Set(['note', 'tip', 'important', 'warning', 'caution']);
/** Only a callout has this class, however long it is. */
export const CERTAIN_CALLOUT_CLASS = 'admonition';
export const CALLOUT_TITLE_NAME = /title|heading|header|label/i;

export function hasCalloutClass(names: string[]): boolean {
  for (const name of names) if (CALLOUT_CLASSES.has(name)) return true;
  return names.length <= 2 && BARE_CALLOUT_CLASSES.has(names[0] ?? '');
}

/** Captures the level from a custom element such as `x-h2`, or from a class such as `h2` or `heading-2`. */
export const HEADING_NAME = /(?:^|[\s-])(?:h|head(?:ing|er)[-_]?(?:level[-_]?|h)?)([1-6])(?:-block)?(?:\s|$)/i;

/** Captures the level of an item in a flat list. */
export const ITEM_LEVEL_NAME = /indent-(\d)(?:\s|$)/;

/** `universe` and `reverse` are no verse. */
export const VERSE_NAME =
  /poe(?:m|try)|(?<![a-z])verse(?![a-z])|stanza|lyric|line-?(?:block|group)|(?:^|\s)lg(?:\s|$)/i;
export const VERSE_LINE_NAME = /(?:^|[\s_-])(?:line|verse|l)(?:\s|$)/i;

export const TAB_NAME = /(?<![a-z])tab(?:s|bed|list)?(?![a-z])|[a-z]Tabs?(?![a-z])/;
export const TAB_LABELS_NAME = /tabs|nav|list|label|head/i;
/** A part of the text that the reader can unfold. */
export const FOLD_NAME = /accordi[ao]n|collaps|spoiler|faq|toggle|expand|disclos|(?<![a-z])(?:un)?fold/i;
/** A hidden part of the site's own interface, which stays unread even if a control opens it. */
export const INTERFACE_NAME =
  /(?<![a-z])(?:(?:sub|mega)?menu|nav(?:bar|igation)?|modal|drop-?down|share|cookie|consent|log-?in|search|drawer|filters?)(?![a-z])/i;

/** A task list or one of its items. */
export const TASK_NAME = /(?<![a-z])(?:to[-_]?do|task|check-?list|tli)s?(?![a-z])/i;
export const CHECK_BOX_NAME = /check[-_]?box/i;
/** A task that is done. */
export const CHECKED_NAME = /(?<![a-z]|(?:un|not)[-_])(?:checked|done|completed?|checkbox-on)(?![a-z])/i;
export const CHECKED_ICON_NAME = /check2?-square|square-check|(?:^|\s)check_box(?:\s|$)|octicon-checkbox/i;
export const UNCHECKED_ICON_NAME = /[a-z]-square(?:-o)?(?:\s|$)/;

/** The method and path that start an operation of an API, and the status code of an answer. */
export const API_OPERATION = /^(?:get|post|put|patch|del(?:ete)?|head|options|trace) ?\//i;
export const API_STATUS = /^[1-5](?:\d\d|XX)$/;
