import type { DestinationForm } from '../set-up/destination-form.ts';
import type { Destination } from './destination.ts';

const FORMS = import.meta.glob<DestinationForm>('./*/form.tsx', { eager: true, import: 'default' });

/** A kind that needs no set-up has no form. */
export function formOf({ kind }: Destination): DestinationForm | undefined {
  return FORMS[`./${kind}/form.tsx`];
}
