import type { Mark } from '../../src/marks/types.ts';
import { t } from './translate.ts';

const FILE_NAME = /!\[[^\]]*\]\((?!data:)[^)\s?#]*\/([^/)\s?#]+)/;

/** A mark's text. A picture with no description goes by its file's name, or else by the words beside it. */
export function labelOf({ text, markdown = '', fragment }: Mark): string {
  if (text) return text;
  const name = FILE_NAME.exec(markdown)?.[1] ?? fragment.split(',').find((term) => !term.endsWith('-'));
  // Unlike `decodeURIComponent`, this takes a name that is not in UTF-8.
  return name
    ? t('imageNamed', new URLSearchParams(`name=${name.replaceAll('&', '%26')}`).get('name') ?? '')
    : t('image');
}
