import type { Attributes, Block, ElementNode, TextNode } from './types.ts';

/** A part of a snapshot that is still being made. No later stage may hold one. */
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
