// Made-up pages of videos and podcasts, in the shapes that real sites have.

export const times = (count, write) => Array.from({ length: count }, (_, at) => write(at));
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
const stamp = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 23);

/** Sixty cues of four seconds each, in which every sentence takes two cues. */
export const SPEECH = {
  en: times(60, (at) => (at % 2 ? `and the water rose by ${at} inches.` : `At lock ${at} we opened the upper gates`)),
  de: times(60, (at) => (at % 2 ? `und das Wasser stieg um ${at} Zoll.` : `An Schleuse ${at} öffneten wir die Tore`)),
  zh: times(60, (at) => (at % 2 ? `水位随后上涨了${at}厘米。` : `我们打开第${at}道船闸的闸门之后`)),
};
export const cuesOf = (texts) => texts.map((text, at) => [4 * at, 4 * at + 4, text]);
export const vtt = (cues, header = '') =>
  `WEBVTT\n${header}\n${cues.map(([start, end, text]) => `${stamp(start)} --> ${stamp(end)}\n${text}\n`).join('\n')}`;

export const DESCRIPTION = 'We take a narrowboat through the Fernhollow flight, and see how each lock lifts it.';
export const VIDEO = {
  '@context': 'https://schema.org',
  '@type': 'VideoObject',
  name: 'How a canal lock works',
  description: DESCRIPTION,
  uploadDate: '2025-03-14T09:00:00Z',
  duration: 'PT4M',
  author: { '@type': 'Person', name: 'Slow Water' },
};
export const jsonLd = (thing) => `<script type="application/ld+json">${JSON.stringify(thing)}</script>`;

const RELATED = [
  'Nine kettles compared',
  'A year of walking to work',
  'Why the ferry stopped',
  'Sheds for small gardens',
]
  .map(
    (name, at) =>
      `<div class="card"><a href="/watch?v=${at}"><img src="/${at}.png" width="160" height="90" alt=""><span>${clock(200 + 95 * at)}</span> <h3>${name}</h3></a><div>12K views</div></div>`,
  )
  .join('');

/** A video site's page: the player, the title and the description, with a column of other videos. */
export function watchPage({
  player = '<video controls width="640" src="/film.webm"></video>',
  below = '',
  beside = '',
  head = jsonLd(VIDEO),
} = {}) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${VIDEO.name} - Tube</title>${head}
    <nav><a href="/">Home</a> <a href="/feed">Subscriptions</a> <a href="/login">Sign in</a></nav>
    <div style="display:flex;gap:24px"><div id="primary" style="width:660px"><div id="player">${player}</div>
    <h1>${VIDEO.name}</h1><div><a href="/@slow">Slow Water</a> <button>Subscribe</button></div>
    <div id="description">${DESCRIPTION}</div>${below}</div>
    <div id="secondary" style="width:340px">${beside}<div id="related">${RELATED}</div></div></div>`;
}

export const segment = (text, at) =>
  `<div class="segment" role="button"><div class="start"><div>${clock(4 * at)}</div></div><div class="line">${text}</div></div>`;

/** The words of a note's timed paragraphs, without their times. */
export function spokenIn(note: string, separator = ' '): string {
  return note.match(/(?<=^\[[\d:]+\]\(\S+\) ).*/gm)?.join(separator) ?? '';
}
