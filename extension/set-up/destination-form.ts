import type { VNode } from 'preact';
import type { Destination } from '../destinations/destination.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { Commit } from '../ui/fields.tsx';
import { useAhead } from './use-settings.ts';

export interface FormProps<Settings> {
  destination: Destination<Settings>;
  /** Stores a change of the settings. Call it with none after a change of the secret, so that the menus follow. */
  change(part?: Partial<Settings>): Promise<void>;
  commit: Commit;
  /** A form sends no request until it is shown. */
  isShown: boolean;
}

/** The part of a destination that the options and the task tab show. */
export interface DestinationForm<Settings = object> {
  Fields(props: FormProps<Settings>): VNode;
  /** Asks for the access that a save still lacks. A task tab calls this in the click that starts the save. */
  askForAccess?(destination: Destination<Settings>): Promise<unknown>;
}

/** Provides a destination's form with its state, and stores every change at once. */
export function useDestination(
  stored: Destination,
  commit: Commit,
): Pick<FormProps<object>, 'destination' | 'change' | 'commit'> & { rename(name: string): Promise<void> } {
  const [destination, update] = useAhead(stored as Destination<object>, commit, (_, changed) =>
    callBackground('keepDestination', changed),
  );
  return {
    destination,
    commit,
    change: (part) => update((now) => ({ settings: { ...now.settings, ...part } })),
    rename: (name) => update(() => ({ name })),
  };
}
