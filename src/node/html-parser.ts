// parse5 takes several calls for each character, and makes a token of each word. These subclasses let it take a run of
// characters that need no decision in one step. They use its protected members, which is why its version is pinned.
import { InsertionMode, Parser, type ParserOptions, Token, Tokenizer } from 'parse5';
import type { NodeTypes } from './adapter.ts';

// Each pattern matches the characters that its state only appends. A null and a carriage return are replaced.
const TEXT = /[^<&\0\r]+/y;
const RAW_TEXT = /[^<\0\r]+/y;
const DOUBLE_QUOTED = /[^"&\0\r]+/y;
const SINGLE_QUOTED = /[^'&\0\r]+/y;
const COMMENT = /[^<\-\0\r]+/y;
const SPACES = /[ \t\n\f]+/y;
/** These modes keep white space and drop other text, so the two must not share a token. */
const DROPS_TEXT = new Set([
  InsertionMode.IN_COLUMN_GROUP,
  InsertionMode.IN_FRAMESET,
  InsertionMode.AFTER_FRAMESET,
  InsertionMode.AFTER_AFTER_FRAMESET,
]);

export class HtmlParser extends Parser<NodeTypes> {
  constructor(options?: ParserOptions<NodeTypes>) {
    super(options);
    this.tokenizer = new RunTokenizer(this.options, this);
  }
}

/** Needs the whole source in one piece, and does not count lines. */
class RunTokenizer extends Tokenizer {
  declare protected handler: HtmlParser;

  protected override _stateData(code: number): void {
    super._stateData(code);
    const type = this.currentCharacterToken?.type;
    if (type === Token.TokenType.WHITESPACE_CHARACTER) this.#appendRun(SPACES);
    else if (!DROPS_TEXT.has(this.handler.insertionMode)) this.#appendRun(TEXT);
  }

  protected override _stateRawtext(code: number): void {
    super._stateRawtext(code);
    this.#appendRun(RAW_TEXT);
  }

  protected override _stateScriptData(code: number): void {
    super._stateScriptData(code);
    this.#appendRun(RAW_TEXT);
  }

  protected override _stateAttributeValueDoubleQuoted(code: number): void {
    super._stateAttributeValueDoubleQuoted(code);
    this.#appendRun(DOUBLE_QUOTED);
  }

  protected override _stateAttributeValueSingleQuoted(code: number): void {
    super._stateAttributeValueSingleQuoted(code);
    this.#appendRun(SINGLE_QUOTED);
  }

  protected override _stateComment(code: number): void {
    super._stateComment(code);
    this.#appendRun(COMMENT);
  }

  /** If the current character starts a run, parse5 has just appended it, and the rest of the run can follow. */
  #appendRun(run: RegExp): void {
    const { preprocessor } = this;
    run.lastIndex = preprocessor.pos;
    if (!run.test(preprocessor.html)) return;
    this.runEnd = run.lastIndex;
    preprocessor.pos = run.lastIndex - 1;
  }
}
