import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PreviewPacer } from '../../../extension/popup/preview-pacer.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function drag(cost: number) {
  const load = vi.fn();
  const pacer = new PreviewPacer(load);
  for (let frame = 0; frame < 60; frame++) {
    pacer.sliderMoved();
    pacer.request(cost);
    vi.advanceTimersByTime(16);
  }
  const during = load.mock.calls.length;
  vi.runAllTimers();
  return { during, after: load.mock.calls.length - during };
}

test('a cheap preview follows a drag', () => {
  expect(drag(10).during).toBeGreaterThan(10);
});

test('a costly preview waits until the slider rests', () => {
  expect(drag(200)).toEqual({ during: 0, after: 1 });
});
