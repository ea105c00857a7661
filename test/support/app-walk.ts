// This module runs in a page. It simulates a single-page app of a given kind, and a user who moves through it.
import { UserChoices } from '../../extension/content/choices.ts';
import { mayFollow } from '../../extension/content/freshness.ts';
import { Memories } from '../../extension/content/memory.ts';
import { Rendering } from '../../extension/content/rendering.ts';
import { contentOf } from '../../extension/save/content.ts';
import { comparePages } from '../../src/identity/identity.ts';
import { DEFAULT_STYLE } from '../../src/markdown/types.ts';
import { pageTextOf } from '../../src/marks/page-text.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { marksForClip, newMark } from './new-marks.ts';

/** Every word that is a page's own, or that the user wrote on it, has the page's name in it. */
export const NAMES = ['Alder', 'Birch', 'Cedar', 'Dogwood'];

const ADDRESSES = {
  path: (name) => `/${name}`,
  query: (name) => `/app?pk_id=${name}`,
  fragment: (name) => `/app#${name}`,
  route: (name) => `/app#inbox/${name}`,
  none: () => '/app',
};
const NOISE = ['', 'sessionid=7', 'scene=21', 'access_token=secret', 'utm_source=mail'];
const STANDARD = [
  'We are an equal employer, and we welcome applications from people of every background and age.',
  '我们提供有竞争力的薪酬、带薪年假和完善的培训，欢迎有经验的同行加入我们的团队，一起把事情做好。',
  'Send your letter to the office by the end of the month, and we will answer within a fortnight.',
];
const SETUP = { defaults: { method: 'smart', threshold: 0.5 }, style: DEFAULT_STYLE, site: '', isPrivate: false };

const dayOf = (name) => `2024-0${NAMES.indexOf(name) + 1}-15`;

function draw(name, app, noise, isFirst) {
  const [path, fragment] = ADDRESSES[app.address](name).split('#');
  const query = noise && (path.includes('?') ? '&' : '?') + noise;
  history.pushState(null, '', path + query + (fragment ? `#${fragment}` : ''));
  const tags = {
    'og:title': `The ${name} post`,
    author: `Ann ${name}`,
    'article:published_time': dayOf(name),
  };
  for (const [key, content] of Object.entries(tags)) {
    if (!isFirst && !app.renewed.includes(key)) continue;
    document.querySelector(`meta[name="${key}"]`)?.remove();
    document.head.append(Object.assign(document.createElement('meta'), { name: key, content }));
  }
  if (isFirst || app.renewed.includes('title')) document.title = `The ${name} post`;
  const own = Array.from(
    { length: app.ownParagraphs },
    (_, place) => `This is part ${place} of what only ${name} has to say, and it says it at some length for a reader.`,
  );
  document.body.innerHTML = `<nav><a href="/">Home</a></nav><main><article><h1>The ${name} post</h1>
    <p>By Ann ${name} · <time datetime="${dayOf(name)}">${dayOf(name)}</time></p>
    ${[...own, ...STANDARD.slice(0, app.standardParagraphs)].map((text) => `<p>${text}</p>`).join('')}</article></main>`;
}

/** Gives the note after each step, with what the user has made for its page so far. */
export function walk(app, steps) {
  const memories = new Memories();
  const marks = [];
  const clipped = [];
  const made = Object.fromEntries(NAMES.map((name) => [name, { comments: [] }]));
  const choicesOf = (memoryOf) => new UserChoices({ document, snapshot: takeSnapshot(document) }, SETUP, memoryOf);
  globalThis.pithMarker = { revision: () => 0, marksIn: (snapshot) => marksForClip(snapshot, marks) };
  let open: UserChoices | undefined;
  draw(NAMES[0], app, '', true);

  return steps.map(({ page, noise, action, place, keepsPopupOpen }, step) => {
    const name = NAMES[page];
    draw(name, app, NOISE[noise], false);
    // An open popup follows the page where it may. Otherwise the user has the page read again.
    const followed = open && keepsPopupOpen && choicesOf(() => open.memory);
    const follows =
      followed && mayFollow(open.page, followed.page, open.memory, memories.find(followed.page.identified));
    const memory = follows ? memories.follow(open.memory, followed.page.identified) : undefined;
    const choices = choicesOf((identified) => memory ?? memories.of(identified));
    const { draft } = choices.memory;
    const own = made[name];
    const typed = { rename: { title: `My ${name}` }, edit: { note: `Edited ${name}` }, tag: { tags: name } }[action];
    draft.value = { ...draft.value, ...typed };
    Object.assign(own, typed);
    if (action === 'save') own.isClipped = clipped.push(choices.page.identified.identity) > 0;
    if (action === 'mark') {
      const { snapshot } = choices.page;
      const { leaves } = pageTextOf(snapshot);
      own.comments.push(`On ${name} ${step}`);
      marks.push({ ...newMark(snapshot, leaves.at(-1 - (place % 3)), 'blue'), comment: own.comments.at(-1) });
    }
    open = choicesOf(() => choices.memory);
    const { meta, draft: saved, pageUrl, ...body } = new Rendering(open, SETUP).capture(draft.value);
    const isClipped = clipped.some((identity) => comparePages(identity, open.page.identified) === 'same');
    return {
      name,
      day: dayOf(name),
      made: structuredClone(own),
      note: { meta, content: contentOf(body), draft: saved, pageUrl },
      isClipped,
    };
  });
}
