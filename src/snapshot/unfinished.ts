import type { Attributes, Block, ElementNode, TextNode } from './types.ts';

/** The writable form of a snapshot's type, for use while the snapshot is built. No later stage may hold one. */
export type Unfinished<Part> = Part extends Node
  ? Part
  : Part extends readonly (infer Item)[]
    ? Unfinished<Item>[]
    : Part extends object
      ? { -readonly [Key in keyof Part]: Unfinished<Part[Key]> }
      : Part;

export type UnfinishedAttributes = Unfinished<Attributes>;
export type UnfinishedBlock = Unfinished<Block>;
export type UnfinishedElement = Unfinished<ElementNode>;
export type UnfinishedText = Unfinished<TextNode>;
