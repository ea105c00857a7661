import { USUAL_BLOCKS } from './pages.ts';
import { add, printTimes, type Rig, type Samples } from './rig.ts';

const OPENINGS = 30;
const ENGINE_STEPS = ['snapshot', 'metadata', 'score', 'highlight', 'markdown'];

type Marks = Record<'origin' | 'start' | 'linked' | 'highlight' | 'preview', number>;

function readMarks(): Marks {
  const marks = performance
    .getEntriesByType('mark')
    .map(({ name, startTime }) => [name, performance.timeOrigin + startTime]);
  return { origin: performance.timeOrigin, ...Object.fromEntries(marks) };
}

/** Each is the first click in a fresh tab, so it pays for injecting the content script. */
export async function measureOpening(rig: Rig): Promise<void> {
  const samples: Samples = {};
  for (let opening = 0; opening < OPENINGS; opening++) {
    const page = await rig.openPage(USUAL_BLOCKS);
    const spans = await rig.spansDuring(page, async () => {
      await page.waitForNetworkIdle();
      const click = Date.now();
      const popup = await rig.openPopup(page);
      const { origin, start, linked, highlight, preview } = await popup.evaluate(readMarks);
      add(samples, 'click to highlight', highlight - click);
      add(samples, 'click to preview', preview - click);
      add(samples, '1. the browser creates the popup', origin - click);
      add(samples, '2. the popup loads', start - origin);
      add(samples, '3. injection and storage', linked - start);
      add(samples, '4. reading the page', highlight - linked);
      add(samples, '5. making and drawing the preview', preview - highlight);
      await rig.closePopup(page, popup);
    });
    for (const step of ENGINE_STEPS) add(samples, `within 4 and 5: ${step}`, spans[step]?.[0] ?? Number.NaN);
    await page.close();
  }
  printTimes(`Toolbar click, first in its tab, on ${USUAL_BLOCKS} blocks`, samples);
}
