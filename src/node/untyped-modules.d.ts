// These entries of css-tree have no types. They avoid the grammar tables that its main entry loads.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}

declare module 'css-tree/utils' {
  export const string: { decode(quoted: string): string };
}
