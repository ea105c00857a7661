import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { IconButton } from '../ui/button.tsx';
import { ThresholdInput } from '../ui/fields.tsx';

interface Props {
  view: View;
  initial: number;
  disabled: boolean;
  onChange(threshold: number): void;
}

export function Slider({ view: { threshold, histogram }, initial, disabled, onChange }: Props): VNode {
  return (
    <fieldset class="slider" disabled={disabled}>
      <span aria-hidden="true">{t('sliderMore')}</span>
      <div class="track" title={t('chart')}>
        <Chart histogram={histogram} threshold={threshold} />
        <ThresholdInput label={t('thresholdLabel')} value={threshold} onChange={onChange} />
      </div>
      <span aria-hidden="true">{t('sliderLess')}</span>
      <span class="value" aria-hidden="true">
        {threshold.toFixed(2)}
      </span>
      <IconButton name="reset" icon="reset" label={t('resetThreshold')} onClick={() => onChange(initial)} />
    </fieldset>
  );
}

/** Heights are square roots, so that a little text still shows beside the article's tall bar. */
function Chart({ histogram, threshold }: Pick<View, 'histogram' | 'threshold'>): VNode {
  const tallest = Math.max(...histogram);
  return (
    <div class="chart" aria-hidden="true">
      {histogram.map((share, bar) => (
        <i
          key={bar}
          class={(bar + 1) / histogram.length > threshold || bar === histogram.length - 1 ? 'kept' : undefined}
          style={{ height: share > 0 ? `${8 + 92 * Math.sqrt(share / tallest)}%` : 0 }}
        />
      ))}
    </div>
  );
}
