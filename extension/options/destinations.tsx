import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Descriptor } from '../destinations/descriptor.ts';
import type { Destination } from '../destinations/destination.ts';
import { formOf } from '../destinations/forms.ts';
import { blankDestination, isSameDestination, KINDS_WITH_SET_UP } from '../destinations/kinds.ts';
import { titleOf } from '../destinations/labels.ts';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { oncePerDoubleClick } from '../save/double-click.ts';
import { useDestination } from '../set-up/destination-form.ts';
import { Button } from '../ui/button.tsx';
import { type Commit, TextField } from '../ui/fields.tsx';

interface Props {
  commit: Commit;
  isShown: boolean;
}

export function Destinations({ destinations, ...props }: Props & { destinations: Destination[] }): VNode {
  const [added, setAdded] = useState<Destination>();

  function add(descriptor: Descriptor): Promise<boolean> {
    const destination = newDestination(descriptor, destinations);
    setAdded(destination);
    return props.commit(() => callBackground('keepDestination', destination));
  }

  return (
    <>
      {destinations.map((each) => (
        <Card
          key={`${each.kind} ${each.id}`}
          {...props}
          stored={each}
          isNew={added !== undefined && isSameDestination(each, added)}
        />
      ))}
      <section>
        <h2>{t('addDestination')}</h2>
        {KINDS_WITH_SET_UP.map((descriptor) => (
          <p key={descriptor.kind} class="row entry">
            <span>
              <b>{t(descriptor.setUp.title)}</b> <small class="muted">{t(descriptor.setUp.intro)}</small>
            </span>
            <button type="button" name={`add-${descriptor.kind}`} onClick={oncePerDoubleClick(() => add(descriptor))}>
              {t('add')}
              <span class="unseen">{t(descriptor.setUp.title)}</span>
            </button>
          </p>
        ))}
      </section>
    </>
  );
}

/** A further destination of a kind gets a numbered name, so that the two can be told apart at once. */
function newDestination(descriptor: Descriptor, all: Destination[]): Destination {
  const blank = blankDestination(descriptor);
  if (!all.some(({ kind }) => kind === blank.kind)) return blank;
  let number = 2;
  while (all.some(({ name }) => name === `${titleOf(blank)} ${number}`)) number++;
  return { ...blank, id: crypto.randomUUID().slice(0, 8), name: `${titleOf(blank)} ${number}` };
}

function Card({ stored, isNew, commit, isShown }: Props & { stored: Destination; isNew: boolean }): VNode {
  const { rename, ...props } = useDestination(stored, commit);
  const { destination } = props;
  const form = formOf(destination);
  const card = useRef<HTMLElement>(null);
  useEffect(() => void (isNew && card.current?.querySelector('input')?.focus()), [isNew]);

  const title = titleOf(destination);
  const kindTitle = titleOf({ ...destination, name: '' });
  const remove = (): unknown =>
    confirm(t('confirmRemove', title)) && commit(() => callBackground('removeDestination', destination));
  return (
    <section ref={card} class={destination.kind} aria-label={title}>
      <div class="row">
        <h2>
          {title} {!title.includes(kindTitle) && <small class="muted">{kindTitle}</small>}
        </h2>
        <Button name="remove" label={t('removeDestination')} onClick={remove} />
      </div>
      <TextField
        label={t('destinationName')}
        name="destination-name"
        placeholder={kindTitle}
        value={destination.name}
        onChange={rename}
      />
      {form && <form.Fields {...props} isShown={isShown} />}
    </section>
  );
}
