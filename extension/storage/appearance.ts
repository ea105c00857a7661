import * as v from 'valibot';

/** The sizes of the reading view's text, in pixels. */
export const SIZES = { min: 14, max: 30 };

/** How the reading view looks. */
export const AppearanceSchema = v.object({
  theme: v.picklist(['auto', 'light', 'sepia', 'dark']),
  font: v.picklist(['serif', 'sans']),
  size: v.pipe(v.number(), v.minValue(SIZES.min), v.maxValue(SIZES.max)),
  width: v.picklist(['narrow', 'medium', 'wide']),
});

export type Appearance = v.InferOutput<typeof AppearanceSchema>;

export const DEFAULT_APPEARANCE: Appearance = { theme: 'auto', font: 'serif', size: 19, width: 'medium' };
