// Lays the preview's items out as the template does.
import { useEffect, useState } from 'preact/hooks';
import { abridge, type PreviewItem } from '../messaging/page-api.ts';
import { withoutFrontMatter } from '../save/parse-markdown.ts';
import { CONTENT_PLACEHOLDER, outlineInputs, outlineOf, READS_CONTENT, TRANSCRIPT_PLACEHOLDER } from './composing.ts';
import type { Presenter } from './presenter.ts';

/** The template's own text around the body. */
interface TemplateText {
  before: string;
  /** This is undefined if the template has no content. */
  after: string | undefined;
  /** The text between the content and the transcript, if the template places that itself. */
  between?: string;
  isTranscriptFirst?: boolean;
}

export function useTemplateText(presenter: Presenter): TemplateText {
  const { draft, preview } = presenter.state;
  const [around, setAround] = useState<TemplateText>({ before: '', after: '' });
  useEffect(() => {
    if (!preview || draft.note !== undefined) return;
    outlineOf(presenter).then(({ note, warnings, template }) => {
      presenter.warn(...warnings);
      const usesBody = note.includes(CONTENT_PLACEHOLDER) || READS_CONTENT.test(template?.note ?? '');
      const text = splitAtBody(withoutFrontMatter(note));
      setAround(usesBody ? text : { ...text, after: undefined });
    });
  }, outlineInputs(presenter));
  return around;
}

function splitAtBody(outline: string): TemplateText {
  // A transcript that is only in the content comes just before the placeholder of the rest.
  const text = outline.replace(`${TRANSCRIPT_PLACEHOLDER}\n\n${CONTENT_PLACEHOLDER}`, CONTENT_PLACEHOLDER);
  const [before = '', second = '', third = ''] = text
    .split(new RegExp(`[${CONTENT_PLACEHOLDER}${TRANSCRIPT_PLACEHOLDER}]`))
    .map((part) => abridge(part.trim()).text);
  const at = text.indexOf(TRANSCRIPT_PLACEHOLDER);
  if (at < 0) return { before, after: second };
  return { before, between: second, after: third, isTranscriptFirst: at < text.indexOf(CONTENT_PLACEHOLDER) };
}

export function inTemplateOrder(items: PreviewItem[], { between, isTranscriptFirst }: TemplateText): PreviewItem[] {
  if (between === undefined) return items;
  const spoken = items.filter(({ transcript }) => transcript === 'text');
  const rest = items.filter(({ transcript }) => !transcript);
  const [first, second] = isTranscriptFirst ? [spoken, rest] : [rest, spoken];
  return [...first, { source: between, blocks: [] }, ...second];
}
