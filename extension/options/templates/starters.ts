import { t } from '../../i18n/translate.ts';
import type { MessageKey } from '../../i18n/ui-message.ts';
import type { Template } from '../../storage/templates.ts';

interface Starter {
  id: string;
  name: MessageKey;
  patterns: string[];
  /** Lines of front matter, after the title and the source. */
  fields: string;
  /** Returns the template text that comes before the body. */
  opening(): string;
  /** Returns the front matter's line for tags, in place of the usual one. */
  tags?(): string;
}

/** Adds the page's main image, unless the body has it already. */
const PICTURE = `{% if image %}{% unless content contains image %}
![]({{ image }})
{% endunless %}{% endif %}`;

const TYPED_TAGS = `{%- if tags.size > 0 %}
tags: {{ tags }}
{%- endif %}`;

export const STARTERS: Starter[] = [
  {
    id: 'starter-recipe',
    name: 'starterRecipe',
    patterns: ['schema:Recipe'],
    fields: `author: {{ authors }}
cuisine: [{{ schema.Recipe.recipeCuisine }}]
yield: {{ schema.Recipe.recipeYield.last }}
minutes: {{ schema.Recipe.totalTime | minutes }}
rating: {{ schema.Recipe.aggregateRating.ratingValue | number }}
image: {{ image }}`,
    opening: () => `${PICTURE}
{%- if schema.Recipe.recipeIngredient %}
## ${t('starterIngredients')}
{% for ingredient in schema.Recipe.recipeIngredient %}
- [ ] {{ ingredient }}
{%- endfor %}
{% endif %}
{%- assign steps = schema.Recipe.recipeInstructions | steps %}
{%- if steps.size > 0 %}
## ${t('starterSteps')}
{% for step in steps %}
1. {{ step | strip_html }}
{%- endfor %}

## ${t('starterPage')}
{% endif %}`,
  },
  {
    id: 'starter-paper',
    name: 'starterPaper',
    patterns: ['schema:ScholarlyArticle', 'meta:citation_title'],
    fields: `author: {{ authors }}
published: {{ published }}
journal: {{ meta.citation_journal_title | default: meta.citation_conference_title | default: schema.ScholarlyArticle.isPartOf.name }}
doi: {{ meta.citation_doi | default: meta["prism.doi"] }}
pdf: {{ meta.citation_pdf_url.first }}
keywords: [{{ meta.citation_keywords | default: schema.ScholarlyArticle.keywords }}]`,
    opening:
      () => `{% assign abstract = meta.citation_abstract | default: schema.ScholarlyArticle.abstract | default: description %}
{%- if abstract %}
> [!abstract] ${t('starterAbstract')}
> {{ abstract }}
{% endif %}`,
  },
  {
    id: 'starter-product',
    name: 'starterProduct',
    patterns: ['schema:Product', 'schema:ProductGroup', 'meta:og:type=product'],
    fields: `{% assign product = schema.Product | default: schema.ProductGroup -%}
{% assign offer = product.offers.first | default: product.hasVariant.offers.first -%}
brand: {{ product.brand }}
price: {{ offer.price | default: offer.lowPrice | default: meta["product:price:amount"] | number }}
currency: {{ offer.priceCurrency | default: meta["product:price:currency"] }}
rating: {{ product.aggregateRating.ratingValue | number }}
sku: {{ product.sku }}
image: {{ image }}`,
    opening: () => PICTURE,
  },
  {
    id: 'starter-video',
    name: 'starterVideo',
    patterns: ['schema:VideoObject', 'schema:PodcastEpisode', 'meta:og:type=video', 'meta:og:type=video.other'],
    fields: `channel: {{ schema.VideoObject.author | default: schema.PodcastEpisode.partOfSeries.name | default: author }}
published: {{ schema.VideoObject.uploadDate | default: meta.uploadDate | default: published | date: "%Y-%m-%d" }}
minutes: {{ schema.VideoObject.duration | default: schema.PodcastEpisode.timeRequired | default: meta.duration | minutes }}
image: {{ image }}`,
    opening: () => `{% if image %}
[![]({{ image }})]({{ url }})
{% endif %}
{%- assign about = schema.VideoObject.description | default: description %}
{%- assign start = about | truncate: 20, "" %}
{%- if about %}{% unless content contains start %}
{{ about }}
{% endunless %}{% endif %}`,
  },
  {
    id: 'starter-summary',
    name: 'starterSummary',
    patterns: [],
    fields: `author: {{ author }}
published: {{ published }}`,
    tags: () => `tags: {{ "${t('starterTagsPrompt')}" | prompt_list | concat: tags | uniq }}`,
    opening: () => `{% assign summary = "${t('starterSummaryPrompt')}" | prompt %}
{%- if summary %}
> **${t('starterSummaryTitle')}**
>
> {{ summary }}
{% endif %}`,
  },
];

/** Every starter ends with the whole body, so nothing is lost on a page with little structured data. */
export function starterTemplate({ id, name, patterns, fields, opening, tags }: Starter): Template {
  const note = `---
title: {{ title }}
source: {{ url }}
${fields}
clipped: {{ clipped | date: "%Y-%m-%d" }}
${tags?.() ?? TYPED_TAGS}
---
${opening()}
{{ content }}
`;
  return { id, name: t(name), patterns, note, fileName: '{{ title }}' };
}
