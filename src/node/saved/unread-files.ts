const EFFECTS = {
  stylesheet: 'may hold text that the page hides',
  frame: 'may lack some text',
  picture: 'may have broken pictures',
};
const MAX_NAME_LENGTH = 200;

export type FileKind = keyof typeof EFFECTS;

/** Collects the files that a saved page needs and that could not be read, for one warning of each kind. */
export class UnreadFiles {
  readonly #reasons = new Map<FileKind, Map<string, string>>();

  add(kind: FileKind, reference: string, reason: string): void {
    this.#reasons.set(kind, (this.#reasons.get(kind) ?? new Map()).set(reference, reason));
  }

  get warnings(): string[] {
    return [...this.#reasons].map(([kind, reasons]) => {
      const [[reference = '', reason] = []] = reasons;
      const others = reasons.size > 1 ? ` and ${reasons.size - 1} more` : '';
      const subject = `The ${kind} "${reference.slice(0, MAX_NAME_LENGTH)}"${others}`;
      return `${subject} could not be read, so the clip ${EFFECTS[kind]}. ${reason}`;
    });
  }
}
