// A made-up discussion, and the ways in which sites build one.
import { ENGLISH } from './site.ts';

export interface Said {
  author: string;
  text: string;
  /** The place of the post in its thread, from 1. */
  n: number;
  day: string;
}

const saidBy = (turns: [string, string][]): Said[] =>
  turns.map(([author, text], place) => ({ author, text, n: place + 1, day: `2024-05-1${place + 3}` }));

export const TALK = saidBy([
  [
    'marlin',
    'My outboard stalls whenever it idles for more than a minute, though it runs well at full speed. Where should I look first?',
  ],
  [
    'Ada Keel',
    'Clean the pilot jet. It is the smallest hole in the carburettor, and old fuel blocks it before anything else.',
  ],
  ['bosun_7', 'Same here too'],
  [
    'marlin',
    'That was it, thank you. A bristle from a wire brush went through it, and the engine now ticks over for hours.',
  ],
]);

export const CHINESE_TALK = saidBy([
  ['海边老陈', '我的舷外机怠速超过一分钟就熄火，全速的时候却很正常，请问应该先检查哪里？'],
  ['修船的阿明', '先清洗怠速量孔，那是化油器里最小的孔，放久的汽油最先堵住的就是它。'],
  ['小舟', '同问'],
  ['海边老陈', '果然是这个问题，用一根细钢丝通了一下，现在怠速几个小时都没事，谢谢。'],
]);

export function threadPage(body: string, title = 'Outboard stalls at idle', head = '') {
  const links = (names: string[]) => names.map((name, at) => `<li><a href="/page/${at}">${name}</a></li>`).join('');
  return `<!doctype html><title>${title}</title>${head}<nav><ul>${links(ENGLISH.menu)}</ul></nav>
    <div><h1>${title}</h1>${body}</div><aside><ul>${links(ENGLISH.teasers)}</ul></aside><footer>${ENGLISH.footer}</footer>`;
}

const profile = ({ author }: Said) => `<a href="/users/${encodeURIComponent(author)}">${author}</a>`;
const ago = ({ day }: Said) => `<time datetime="${day}T09:30:00Z">3 hours ago</time>`;
const each =
  (post: (said: Said) => string, open = '<div>', close = '</div>') =>
  (talk: Said[]) =>
    open + talk.map(post).join('\n') + close;

/** `inner` goes inside the post, after its text. */
export const plainPost = (said: Said, inner = '', name = 'post') =>
  `<div class="${name}" id="p${said.n}"><div class="by">${profile(said)} ${ago(said)}</div>
   <div class="text"><p>${said.text}</p></div><div class="tools"><a href="#">Reply</a></div>${inner}</div>`;

/** Text around a post, which no note should hold, starts with NOISE. */
export const BUILDS: Record<string, (talk: Said[]) => string> = {
  'plain boxes': each((said) => plainPost(said)),
  'a side panel and a signature': each(
    (said) => `<article class="entry"><aside><img class="avatar" src="/a/${said.n}.png" width="96" height="96">
      <h4>${profile(said)}</h4><p>NOISE member</p><dl><dt>Joined</dt><dd>Mar ${said.n}, 2011</dd><dt>NOISE posts</dt><dd>${said.n}7</dd></dl></aside>
      <div><header><a href="/t/9/${said.n}"><span title="${said.day} 09:30">Tuesday at 9:30</span></a></header><div class="words">${said.text}</div>
      <div class="signature">NOISE of ${said.author}: a ship in harbour is safe, but that is not what ships are built for, as my grandfather used to say.</div></div></article>`,
  ),
  'classes that say nothing': each(
    (
      said,
    ) => `<div class="x7Fq"><div class="k2Lp"><b class="zz9">${said.author}</b> <span class="q1w">${said.day} 09:30</span></div>
      <div class="m8Nb">${said.text}</div><div class="r5T"><span>NOISE like</span></div></div>`,
  ),
  'utility classes': each(
    (
      said,
    ) => `<div class="flex gap-3 py-4"><img class="rounded-full" src="/a/${said.n}.png" width="40" height="40"><div class="flex flex-col">
      <div class="flex gap-2"><a class="font-bold" href="/${said.n}x">${said.author}</a>${ago(said)}</div>
      <div class="text-sm"><p>${said.text}</p></div><div class="flex gap-1"><button>NOISE reply</button></div></div></div>`,
  ),
  'a row for the head and a row for the text': each(
    (said) => `<tr><td>${profile(said)}</td><td>${said.day} 09:30</td></tr><tr><td colspan="2">${said.text}</td></tr>`,
    '<table>',
    '</table>',
  ),
  'a row for each post': each(
    (said) =>
      `<tr><td>${profile(said)}<br>NOISE rank</td><td><div>${said.day} 09:30</div><div>${said.text}</div></td></tr>`,
    '<table><tr><th>Author</th><th>Message</th></tr>',
    '</table>',
  ),
  'terms and descriptions': each(
    (said) => `<dt>${profile(said)} wrote on ${said.day} 09:30</dt><dd><p>${said.text}</p></dd>`,
    '<dl>',
    '</dl>',
  ),
  'paragraphs beside the byline': each(
    (said) => `<li class="${said.n % 2 ? 'odd' : 'even'} reply"><cite class="fn">${said.author}</cite> says:<br>
      <small><a href="#r${said.n}">${said.day} 09:30</a></small><p>${said.text}</p></li>`,
    '<ol>',
    '</ol>',
  ),
  'a byline after the text': each(
    (said) =>
      `<div class="msg"><div class="txt">${said.text}</div><div class="foot">— ${profile(said)}, ${ago(said)}</div></div>`,
  ),
  'one line for each post': each(
    (said) => `<li class="reply">${profile(said)}: <span>${said.text}</span> ${ago(said)}</li>`,
    '<ul>',
    '</ul>',
  ),
  'a quotation tag around each text': each(
    (said) =>
      `<div class="message">${profile(said)} ${ago(said)}<blockquote class="messageText">${said.text}</blockquote></div>`,
  ),
  microdata: each(
    (
      said,
    ) => `<section itemscope itemtype="https://schema.org/Comment"><meta itemprop="dateCreated" content="${said.day}">
      <div itemprop="author"><span itemprop="name">${said.author}</span></div><div itemprop="text">${said.text}</div></section>`,
  ),
  'an opening post of its own build': ([first, ...replies]) =>
    `<div class="topic"><small>${profile(first)} · <span title="${first.day} 08:00:00">2 days ago</span></small><div class="topic_content">${first.text}</div></div>
    ${each(
      (
        said,
      ) => `<div class="cell"><table><tr><td><img class="avatar" src="/a.png"></td><td><div class="fr"><span class="no">${said.n}</span></div>
      <strong>${profile(said)}</strong> <span class="ago" title="${said.day} 09:30:00 +08:00">1 day ago</span><div class="reply_content">${said.text}</div></td></tr></table></div>`,
    )(replies)}`,
  'a timeline with events': each(
    (
      said,
    ) => `<div class="TimelineItem"><div class="timeline-comment" id="issuecomment-${said.n}"><div class="timeline-comment-header"><h3>
      <strong><a class="author" href="/${said.n}x">${said.author}</a></strong> commented <a href="#issuecomment-${said.n}"><relative-time datetime="${said.day}T09:30:00Z">last week</relative-time></a></h3>
      <span class="Label">NOISE contributor</span></div><table><tr><td class="comment-body"><p>${said.text}</p></td></tr></table></div></div>
      <div class="TimelineItem"><div class="TimelineItem-body"><a class="author" href="/bot">tagbot</a> added a label ${ago(said)}</div></div>`,
  ),
};
