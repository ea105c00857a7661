import type { Writer } from '../save/writer.ts';
import type { Destination } from './destination.ts';

const WRITERS = import.meta.glob<Writer>('./*/writer.ts', { eager: true, import: 'default' });

export function writerOf({ kind }: Destination): Writer {
  return WRITERS[`./${kind}/writer.ts`] as Writer;
}
