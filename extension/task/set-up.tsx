import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Destination } from '../destinations/destination.ts';
import { formOf } from '../destinations/forms.ts';
import { describeError } from '../i18n/translate.ts';
import { useDestination } from '../set-up/destination-form.ts';
import type { Commit } from '../ui/fields.tsx';

/** Shows a destination's form, if it has one, beside the save that is waiting for it. */
export function SetUp({ destination }: { destination: Destination }): VNode | null {
  const [error, setError] = useState('');

  const commit: Commit = async (change) => {
    const said = await change().then(() => '', describeError);
    setError(said);
    return !said;
  };

  const props = useDestination(destination, commit);
  const form = formOf(destination);
  if (!form) return null;
  return (
    <section>
      <form.Fields {...props} isShown />
      <p class="error" role="alert">
        {error}
      </p>
    </section>
  );
}
