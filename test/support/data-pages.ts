const BODY =
  '<p>The tide rises twice a day along most coasts, because the Moon pulls the near side of the sea harder.</p>'.repeat(
    4,
  );

export const jsonLd = (data) =>
  `<script type="application/ld+json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;

export const pageWith = (title, head, body = '') =>
  `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head><body><article><h1>${title}</h1>${BODY}${body}</article></body></html>`;

export const RECIPE = pageWith(
  'Mapo tofu',
  `<meta name="description" content="Hot &amp; numbing"><meta property="og:image" content="/tofu.png">
  <meta property="article:tag" content="tofu"><meta property="article:tag" content="川菜">
  <link rel="shortcut icon" href="icon.png">${jsonLd({
    '@context': 'https://schema.org',
    '@graph': [
      { '@type': 'Organization', '@id': '#kitchen', name: 'Kitchen, Inc.', logo: { '@id': '#logo' } },
      { '@type': 'ImageObject', '@id': '#logo', url: '/logo.png' },
      { '@type': 'Person', '@id': '#li', name: '李明', worksFor: { '@id': '#kitchen' }, knows: { '@id': '#li' } },
      {
        '@type': ['Recipe', 'NewsArticle'],
        name: 'Mapo tofu',
        author: [{ '@id': '#li' }, { '@type': 'Person', name: 'Ada King, Jr.' }],
        publisher: { '@id': '#kitchen' },
        datePublished: '2024-03-01',
        image: '/small.png',
        recipeCuisine: 'Sichuan',
        recipeYield: ['4', '4 servings'],
        totalTime: 'PT1H5M',
        recipeIngredient: ['400 g tofu [soft]', 'Salt &amp; *pepper*'],
        recipeInstructions: [
          { '@type': 'HowToStep', name: 'Cut', text: 'Cut the tofu.' },
          {
            '@type': 'HowToSection',
            name: 'Sauce',
            itemListElement: [{ '@type': 'HowToStep', text: 'Fry.\n\n  Wait.' }],
          },
        ],
        nutrition: { '@type': 'NutritionInformation', calories: '240 kcal', fatContent: '9.5 g' },
        aggregateRating: { ratingValue: 4.5, ratingCount: '1,204' },
      },
    ],
  })}`,
  `<p>It costs <span class="price">about <b>¥1,299.50</b></span> for a year.</p>
  <ul class="cast"><li><a href="/ada">Ada</a></li><li><a href="javascript:run()">Bo</a></li></ul>
  <div class="notes"><h2>Notes</h2><p>Serve it <em>hot</em>.<span style="display:none"> Unseen.</span></p><p class="ad">Buy now</p></div>
  <p class="folded" hidden>A <a href="more">hidden</a> line</p><img class="lazy" src="data:," data-src="/real.png" alt="">`,
);

/** A template as Obsidian Web Clipper exports it. Each property is `[name, type, value]`. */
export function obsidianTemplate(noteContentFormat, properties = [], fields = {}) {
  return {
    schemaVersion: '0.1.0',
    name: 'Imported',
    behavior: 'create',
    noteContentFormat,
    properties: properties.map(([name, type, value]) => ({ name, type, value: value.replaceAll('"', '\\"') })),
    triggers: [],
    noteNameFormat: '{{title}}',
    path: 'Clippings',
    ...fields,
  };
}
