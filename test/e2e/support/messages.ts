import { pageAt } from '../../unit/extension/samples.ts';

/** The popup sends this message to the background once it has saved the page at `pageUrl`. */
export const saveMessage = (pageUrl) => ({
  method: 'recordSave',
  args: [{ pageUrl, identity: pageAt(pageUrl).identity, isPrivate: false, outcome: 'copied', tags: [] }],
});
