import { describePage } from '../../src/marks/marked-page.ts';
import { isAlive } from '../in-page/lifetime.ts';
import type {} from '../messaging/marker-api.ts';
import { answer } from '../messaging/rpc.ts';
import { marksForClip } from './clip-marks.ts';
import { LIVE_PAGE } from './live-page.ts';
import { Marker } from './marker.ts';

if (!globalThis.pithMarker?.isAlive()) {
  const marker = new Marker(LIVE_PAGE);
  globalThis.pithMarker = {
    isAlive,
    answer: (request) => answer(marker.api, request),
    prepare: (isShown) => marker.prepare(isShown),
    revision: () => marker.page.revision,
    describe: describePage,
    marksIn: (snapshot, converter) => marksForClip(converter, snapshot, marker.page.marks),
  };
}
