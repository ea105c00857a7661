import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { callOwnDocument } from './own-document.ts';

/** Hands a file to the browser, and resolves to a sentence that says no more than that. */
export async function download(fileName: string, content: string | Blob): Promise<UiMessage> {
  await callOwnDocument('download', fileName, content);
  return uiMessage('fileSent', fileName);
}
