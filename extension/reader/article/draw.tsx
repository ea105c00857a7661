import { type ComponentChild, h } from 'preact';
import type { Html, HtmlElement } from '../../../src/html/tree.ts';
import { CodeBlock } from './code-block.tsx';
import { Picture } from './picture.tsx';

/** Draws the HTML tree. No markup is parsed, so a page's text can only ever be text. */
export function draw(node: Html): ComponentChild {
  if (typeof node === 'string') return node;
  const { tag, attributes, children } = node;
  if (tag === 'img')
    return (
      <Picture
        key={attributes.src}
        src={attributes.src ?? ''}
        alt={attributes.alt ?? ''}
        isInLink={!!attributes.link}
      />
    );
  const drawn = h(tag, attributes, ...children.map(draw));
  return tag === 'pre' ? <CodeBlock text={() => textOf(node)}>{drawn}</CodeBlock> : drawn;
}

function textOf(node: Html): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('');
}

/** Copies an element for a second place in the view, where it must not pass for the first. */
export function withoutNames({ tag, attributes, children }: HtmlElement): HtmlElement {
  return {
    tag,
    attributes: { ...attributes, id: undefined, 'data-blocks': undefined },
    children: children.map((child) => (typeof child === 'string' ? child : withoutNames(child))),
  };
}
