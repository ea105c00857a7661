// Site generators and their themes rewrite what the author wrote in these ways.
import { describe } from 'vitest';
import { testConversions } from './support.ts';

const A = 'https://example.com/a.png';
const CITING = '<p>We pruned<sup><a href="#fn1">1</a></sup> in winter.</p>';
const NOTES = '<ol><li id=fn1>In January.</li></ol>';
const CITED = 'We pruned[^1] in winter.';

describe('parts that open', () => {
  testConversions([
    [
      'tabs and panels that take turns',
      '<div class=my-tabs><button>Saw</button><div>Cut.</div><button>Axe</button><div style="visibility:hidden;position:absolute;height:0">Chop.</div><button>File</button><div hidden>Rub.</div></div>',
      '**Saw**\n\nCut.\n\n**Axe**\n\nChop.\n\n**File**\n\nRub.',
    ],
    [
      'a hidden box after a lone button',
      '<div class=tabs><p>Cut.</p><button>Go</button><div hidden>Draft.</div></div>',
      'Cut.\n\nGo',
    ],
    [
      'the body of a details that a script hides',
      '<details><summary>Tools</summary><div style="display:none"><p>A saw.</p></div></details>',
      '**Tools**\n\nA saw.',
    ],
    [
      'a hidden box beside the body of a details',
      '<details><summary>Tools</summary><div hidden>Draft.</div><p>A saw.</p></details>',
      '**Tools**\n\nA saw.',
    ],
    [
      'a summary above code that is styled as a button',
      '<details><summary class=fold-button>Set up</summary><div><pre>make</pre></div></details>',
      '**Set up**\n\n```\nmake\n```',
    ],
  ]);
});

describe('footnotes', () => {
  testConversions([
    [
      'an empty anchor that is a box in a sentence',
      `<p>We pruned<sup><a href="#fn1">1</a><a id=back1 style="display:block"></a></sup> in winter.</p>${NOTES}`,
      `${CITED}\n\n[^1]: In January.`,
    ],
    [
      'the heading in a box of footnotes',
      `${CITING}<section role=doc-endnotes><h2>脚注</h2>${NOTES}</section>`,
      `${CITED}\n\n[^1]: In January.`,
    ],
    [
      "the author's heading over footnotes",
      `${CITING}<h2>Sources</h2>${NOTES}`,
      `${CITED}\n\n## Sources\n\n[^1]: In January.`,
    ],
  ]);
});

describe('pictures', () => {
  testConversions([
    ['a placeholder in srcset', `<img src="${A}" srcset="/img/loading.gif" alt=Oak>`, `![Oak](${A})`],
    ['a placeholder in a link to its picture', `<a href="${A}"><img src="/loading.gif" alt=Oak></a>`, `![Oak](${A})`],
    [
      'a caption as the description',
      `<figure><div><p><img src="${A}"></p></div><figcaption>An old oak</figcaption></figure>`,
      `![An old oak](${A})\n\nAn old oak`,
    ],
    [
      'a named caption',
      `<div><img src="${A}" alt=""><p class=img-caption>老橡树</p></div>`,
      `![老橡树](${A})\n\n老橡树`,
    ],
    ['a title as the description', `<img src="${A}" title="An old oak">`, `![An old oak](${A})`],
    ['a file name as the title', `<img src="${A}" title="image.png">`, `![](${A})`],
    [
      'one caption for two pictures',
      `<figure><p><img src="${A}"></p><p><img src="${A}?2"></p><figcaption>Oaks</figcaption></figure>`,
      `![](${A})\n\n![](${A}?2)\n\nOaks`,
    ],
  ]);
});
