import { embedLink } from '../recognize/embed.ts';
import { emojiOf, imageSource } from '../recognize/image.ts';
import type { ElementNode } from '../snapshot/types.ts';
import { CodeReader } from './code-text.ts';
import { escapeUrl } from './escape-url.ts';
import type { Flow } from './flow.ts';
import { displayTex } from './math.ts';
import { CleanNode, Mark } from './tree.ts';
import type { Walker } from './walker.ts';

/** In a heading, a picture this wide or less is a permalink or an ornament. */
const LARGEST_ICON = 32;

function addBlockLeaf(flow: Flow, node: CleanNode, blocks: number[]): void {
  node.blocks = blocks;
  flow.add(node);
}

export function writeCode(element: ElementNode, language: string, walker: Walker): void {
  const reader = new CodeReader(walker);
  const text = reader.read(element);
  if (text) addBlockLeaf(walker.flow, new CleanNode('PRE', text, language), [...reader.blocks]);
}

/** Writes a formula, line break, rule, check box, image or embed. */
export function writeLeaf(element: ElementNode, { flow, style, heading }: Walker): void {
  const { tag, block, formula } = element;
  if (formula) {
    const tex = formula.display ? displayTex(formula.tex) : formula.tex;
    if (tex && formula.display) addBlockLeaf(flow, new CleanNode('MATH', tex), [block]);
    else if (tex) flow.inline('math', tex, block);
  } else if (tag === 'br') {
    flow.lineBreak();
  } else if (tag === 'hr') {
    // At the start of an item, `- ---` would be read as one rule.
    if (flow.container.childNodes.length > 0) addBlockLeaf(flow, new CleanNode('HR'), [block]);
  } else if (tag === 'input') {
    writeCheckBox(element, flow);
  } else if (tag === 'img') {
    writeImage(element, flow, style.images && !(heading && Number(element.attributes.width) <= LARGEST_ICON));
  } else {
    writeEmbed(element, flow);
  }
}

function writeCheckBox({ attributes, block }: ElementNode, flow: Flow): void {
  const { container } = flow;
  const isChecked = attributes.checked !== undefined;
  if (container.nodeName === 'LI' && container.childNodes.length === 0) container.detail = isChecked ? '[x]' : '[ ]';
  else if (container.nodeName === 'TD') flow.text(isChecked ? '☑' : '☐', block);
}

function writeImage(image: ElementNode, flow: Flow, showsImages: boolean): void {
  const emoji = emojiOf(image);
  const src = showsImages && !emoji ? escapeUrl(imageSource(image)) : '';
  if (emoji) flow.text(emoji, image.block);
  if (!src || flow.repeatsImage(src)) return;
  const { marks } = flow;
  // Emphasis does nothing to a picture, and neither does a link to the picture itself.
  flow.marks &= flow.href === src ? 0 : Mark.link;
  // Generators fill in the file's path where the author gave no description.
  const { alt = '' } = image.attributes;
  flow.inline('image', alt === image.attributes.src ? '' : alt.replace(/\s+/g, ' ').trim(), image.block, src);
  flow.marks = marks;
}

function writeEmbed(element: ElementNode, flow: Flow): void {
  const link = embedLink(element);
  if (!link) return;
  const { marks, href } = flow;
  flow.marks = Mark.link;
  flow.href = link.url;
  flow.text(link.text, element.block);
  flow.marks = marks;
  flow.href = href;
}
