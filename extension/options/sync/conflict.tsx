import { Fragment, type VNode } from 'preact';
import { t } from '../../i18n/translate.ts';
import { callBackground } from '../../messaging/background-api.ts';
import { oncePerDoubleClick } from '../../save/double-click.ts';
import { templatesRecord } from '../../storage/templates.ts';
import { joinClocks } from '../../sync/clock.ts';
import { isDestination, splitName } from '../../sync/items.ts';
import { ABSENT, type Item, unseenVersions } from '../../sync/merge.ts';
import { Button } from '../../ui/button.tsx';
import type { Commit } from '../../ui/fields.tsx';
import { fieldsOf, labelOfItem } from './labels.ts';

interface Props {
  name: string;
  item: Item;
  /** The value that this device has now, which may be later than the item's. */
  own: string;
  commit: Commit;
}

/** Shows where the versions of an item differ, and lets the user pick one. */
export function Conflict({ name, item, own, commit }: Props): VNode | null {
  const others = unseenVersions(item);
  if (others.length === 0) return null;
  const title = labelOfItem(name, item);
  const sides = [own, ...others.map(({ value }) => value)].map((value) => ({ value, fields: fieldsOf(name, value) }));
  const differing = [...new Set(sides.flatMap(({ fields }) => [...fields.keys()]))].filter(
    (label) => new Set(sides.map(({ fields }) => fields.get(label) ?? '')).size > 1,
  );
  const canKeepBoth = splitName(name)[0] === 'template' && sides.every(({ value }) => value !== ABSENT);

  async function choose(value?: string): Promise<void> {
    await callBackground('chooseSynced', { name, shown: joinClocks(others), value });
    // The pressed button goes with its card.
    document.querySelector<HTMLElement>('nav [name=sync]')?.focus();
  }

  /** The copies are stored first, so that a failure loses neither version. */
  async function keepBoth(): Promise<void> {
    const copies = others
      .map(({ value }) => JSON.parse(value))
      .map((template) => ({ ...template, id: crypto.randomUUID(), name: t('syncCopyName', template.name) }));
    await templatesRecord.update((stored) => [...stored, ...copies]);
    await choose();
  }

  return (
    <section class="conflict" aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">{t(isDestination(name) ? 'syncDestinationDiffers' : 'syncDiffers')}</p>
      <div class="versions">
        {sides.map(({ value, fields }, index) => (
          <fieldset key={value} class="sample">
            <legend>{t(index === 0 ? 'syncHere' : 'syncElsewhere')}</legend>
            {value === ABSENT ? (
              <p>{t(index === 0 ? 'syncAbsent' : 'syncDeleted')}</p>
            ) : (
              <dl>
                {differing.map((label) => (
                  <Fragment key={label}>
                    <dt class="muted">{label}</dt>
                    <dd>{fields.get(label) || '—'}</dd>
                  </Fragment>
                ))}
              </dl>
            )}
            <Button
              name={index === 0 ? 'keep-own' : 'use-other'}
              label={t(index === 0 ? 'syncKeep' : value === ABSENT ? 'syncDeleteHere' : 'syncUse')}
              onClick={oncePerDoubleClick(() => commit(() => choose(index === 0 ? undefined : value)))}
            />
          </fieldset>
        ))}
      </div>
      {canKeepBoth && (
        <footer>
          <Button name="keep-both" label={t('keepBoth')} onClick={oncePerDoubleClick(() => commit(keepBoth))} />
        </footer>
      )}
    </section>
  );
}
