// The marker's functions, with the converter that the content script would lend them.
import * as clipMarks from '../../extension/marker/clip-marks.ts';
import * as marking from '../../extension/marker/new-mark.ts';
import { CONVERTER } from '../../src/markdown/converter.ts';

export const marksForClip = clipMarks.marksForClip.bind(undefined, CONVERTER);
export const newMark = marking.newMark.bind(undefined, CONVERTER);
