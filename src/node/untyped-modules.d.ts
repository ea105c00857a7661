// These entries of css-tree have no types. They avoid the grammar tables that its main entry loads.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}

declare module 'css-tree/utils' {
  export const string: { decode(quoted: string): string };
}

// The package has types, but its exports do not lead to them.
declare module 'mhtml-to-html' {
  export interface Resource {
    /** The resource's address, or else its content id. */
    id: string;
    contentType?: string;
    transferEncoding?: string;
    /** Text is decoded, and any other content is base64. */
    data: string;
  }

  export interface MHTML {
    headers: Record<string, string>;
    resources: Record<string, Resource>;
    /** The frames are keyed by content id. */
    frames: Record<string, Resource>;
    /** The id of the page itself. */
    index: string;
  }

  export function parse(bytes: Uint8Array): MHTML;
}
