import type { ComposedNote } from './compose.ts';
import { Cancelled } from './user.ts';

/**
 * Finds each note's place in turn, or the error that stops that note alone. `lead` is the note whose patterns name the
 * folder. For a set it is the index, so that the set stays together.
 */
export async function placeEach<Place>(
  notes: ComposedNote[],
  placeOf: (note: ComposedNote, lead: ComposedNote) => Promise<Place>,
): Promise<(Place | { error: unknown })[]> {
  const places: (Place | { error: unknown })[] = [];
  for (const note of notes) {
    try {
      places.push(await placeOf(note, (note.subfolders.length > 0 && notes[0]) || note));
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      places.push({ error });
    }
  }
  return places;
}
