import { add, type Rig, type Samples } from './rig.ts';

/** Opens the list of clips several times, and searches it. Each opening starts with another query. */
export async function timeList(rig: Rig, queries: string[], openings: number): Promise<Samples> {
  const samples: Samples = {};
  for (let opening = 0; opening < openings; opening++) {
    const page = await rig.openOwnPage('clips');
    await page.waitForSelector('section');
    add(samples, 'opening the list, to its first entries', await page.evaluate(() => performance.now()));
    add(samples, 'the first search, to the new list', await page.evaluate(timeQuery, queries[opening] as string));
    for (const query of opening === 0 ? queries : []) {
      await page.evaluate(timeQuery, '');
      add(samples, 'a later search, to the new list', await page.evaluate(timeQuery, query));
    }
    await page.close();
  }
  return samples;
}

/** The line with the counts changes along with the list, whenever a search starts or ends. */
function timeQuery(query: string): Promise<number> {
  const field = document.querySelector('input') as HTMLInputElement;
  const count = document.querySelector('.count') as HTMLElement;
  const start = performance.now();
  field.value = query;
  field.dispatchEvent(new Event('input'));
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      // Reading a size lays the list out.
      resolve(document.body.offsetHeight && performance.now() - start);
    });
    observer.observe(count, { subtree: true, characterData: true, childList: true });
  });
}
