/** A comma separates patterns, except inside a path, where neither a space nor a host with a path follows it. */
const SEPARATOR = /\s*[，；、]\s*|[,;]\s+|[,;](?=(?:\w+:\/\/|[\w*-]+(?:\.[\w-]+)+\/))|[,;]$/;
const PARTS = /^(?:[\w*]+:\/\/)?(\[[^\]]*\]|[^/:?#]*)(?::(\d+|\*))?(.*)$/s;

/** Matches a host and the start of a path, where `*` is a wildcard. The scheme and `www.` are ignored. */
export class UrlPattern {
  readonly text: string;
  readonly #host: string;
  readonly #port: string;
  readonly #path: string;

  constructor(text: string) {
    const [, host = '', port = '*', path = ''] = PARTS.exec(text.toLowerCase()) ?? [];
    // A word between stars is no host name, so it is looked for in the whole address.
    const isWord = /^\*[^.]+\*$/.test(host) && !path;
    this.text = text;
    this.#host = isWord ? '' : withoutWww(host.split('.').map(toAscii).join('.'));
    this.#port = port;
    this.#path = encodePath(isWord ? host : host === '*' && path ? `*${path}` : path);
  }

  /** The number of literal characters, by which more specific patterns rank higher. */
  get length(): number {
    return `${this.#host}${this.#port}${this.#path.replace(/^\/$/, '')}`.replaceAll('*', '').length;
  }

  /** Whether any address could match it. */
  get isValid(): boolean {
    const isHost = /^[\w*.-]+$|^\[.+\]$/.test(this.#host) && !this.#host.startsWith('.');
    return (isHost || /^file:|^\*/i.test(this.text)) && /^$|^[/?#*]/.test(this.#path);
  }

  matches({ hostname, port, protocol, pathname, search, hash }: URL): boolean {
    const bare = withoutWww(hostname);
    if (!fits(this.#port, port || (protocol === 'https:' ? '443' : '80'))) return false;
    const rest = encodePath(pathname + search + hash);
    // The query is ignored unless the pattern has one, because it may hold other pages' addresses.
    const path = /[?#=]/.test(this.#path) ? rest : encodePath(pathname + (/^#[/!]/.test(hash) ? hash : ''));
    if (!this.#host && this.#path.startsWith('*')) return fits(this.#path, bare + path);
    const start = /^[?#]/.test(this.#path) ? `/${this.#path}` : this.#path;
    return [hostname, bare].some((host) => fits(this.#host, host)) && fits(`${start}*`, path);
  }
}

/** A line may hold several patterns. */
export function readPatterns(lines: string[]): UrlPattern[] {
  return lines
    .flatMap((line) => line.split(SEPARATOR))
    .flatMap((piece) => piece.split(/(?<=^(?:[\w*]+:\/\/)?[^/]*)[\s,;]+/))
    .map((text) => text.trim())
    .filter(Boolean)
    .map((text) => new UrlPattern(text));
}

/** Matches the whole text against a glob. It searches piece by piece, since a regular expression could be very slow. */
function fits(glob: string, text: string): boolean {
  const [first = '', ...pieces] = glob.split('*');
  const last = pieces.pop();
  if (last === undefined || !text.startsWith(first)) return text === glob;
  let position = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.slice(position).endsWith(last);
}

function withoutWww(host: string): string {
  return host.replace(/^www\./, '');
}

function toAscii(label: string): string {
  return /[^ -~]/.test(label) && URL.canParse(`http://${label}`) ? new URL(`http://${label}`).hostname : label;
}

function encodePath(path: string): string {
  return path.replace(/[^!-~]+/g, (text) => encodeURI(text.replace(/\p{Cs}/gu, ''))).toLowerCase();
}
