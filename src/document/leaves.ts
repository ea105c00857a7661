import { embedLink } from '../recognize/embed.ts';
import { emojiOf, isOrnament } from '../recognize/figure.ts';
import { imageSource, inPageSource } from '../recognize/image.ts';
import type { ElementNode, Formula } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { descriptionOf } from './description.ts';
import type { Flow } from './flow.ts';
import { Format } from './runs.ts';
import { displayTex } from './tex.ts';

/** Reads a formula, line break, divider, check box, image or embed. */
export function readLeaf(element: ElementNode, builder: Builder): void {
  const { flow } = builder;
  const { tag, block, formula, attributes } = element;
  if (formula) {
    readFormula(formula, block, flow);
  } else if (tag === 'br') {
    flow.lineBreak();
  } else if (tag === 'hr') {
    if (flow.container.children.length > 0) flow.add({ kind: 'divider', blocks: [block] });
  } else if (tag === 'input') {
    readCheckBox(element, flow);
  } else if (attributes.mermaidSource) {
    flow.add({ kind: 'code', text: attributes.mermaidSource, language: 'mermaid', blocks: [block] });
  } else if (tag === 'img') {
    readImage(element, builder);
  } else {
    const link = embedLink(element);
    if (link) flow.text(link.text, block, { formats: Format.link, href: link.url });
  }
}

function readFormula(formula: Formula, block: number, flow: Flow): void {
  const tex = formula.display ? displayTex(formula.tex) : formula.tex;
  if (tex && formula.display) flow.add({ kind: 'formula', tex, blocks: [block] });
  else if (tex) flow.inline({ kind: 'formula', tex }, block);
}

function readCheckBox({ attributes, block }: ElementNode, flow: Flow): void {
  const { container } = flow;
  const isChecked = attributes.checked !== undefined;
  if (container.kind === 'cell') flow.text(isChecked ? '☑' : '☐', block);
  else if (container.children.length === 0) container.checked = isChecked;
}

function readImage(image: ElementNode, builder: Builder): void {
  const { flow, options, heading } = builder;
  const emoji = emojiOf(image);
  const isShown = options.images && !emoji && !(heading && isOrnament(image));
  const src = isShown ? imageSource(image) || (options.inPageImages ? inPageSource(image) : '') : '';
  if (emoji) flow.text(emoji, image.block);
  if (!src || flow.repeatsImage(src)) return;
  const alt = descriptionOf(image, builder);
  // Emphasis does nothing to a picture, and neither does a link to the picture itself.
  const { formats, href } = flow.styling;
  flow.inline({ kind: 'image', alt, src }, image.block, { formats: href === src ? 0 : formats & Format.link, href });
}
