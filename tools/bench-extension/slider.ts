import { printTimes, type Rig } from './rig.ts';

const BLOCKS = 2000;

/** Runs in the popup. Drags to 0, to 1 and back, a step a frame. */
async function drag(): Promise<{ script: number[]; answered: number[] }> {
  const slider = document.querySelector('[name=threshold]') as HTMLInputElement;
  const starts: number[] = [];
  const script: number[] = [];
  for (let step = 1; step <= 200; step++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.valueAsNumber = (100 - Math.abs(100 - Math.abs(50 - step))) / 100;
    slider.dispatchEvent(new Event('input'));
    starts.push(start);
    script.push(performance.now() - start);
  }
  // Moves made while the page is busy are sent as one, when its answer has come.
  const answers = performance.getEntriesByName('chosen') as PerformanceMark[];
  const answered = starts.flatMap((start) => {
    const answer = answers.find(({ detail: sentAt }) => sentAt >= start);
    return answer ? answer.startTime - start : [];
  });
  return { script, answered };
}

export async function measureSlider(rig: Rig): Promise<void> {
  const page = await rig.openPage(BLOCKS);
  const popup = await rig.openPopup(page);
  let inPopup = { script: [0], answered: [0] };
  const spans = await rig.spansDuring(page, async () => {
    inPopup = await popup.evaluate(drag);
  });
  await rig.closePopup(page, popup);
  await page.close();
  printTimes(`Slider move on ${BLOCKS} blocks`, {
    'script in the page, up to the new shading': spans.choose ?? [],
    'script in the popup': inPopup.script,
    'from the move until the page has answered': inPopup.answered,
  });
}
