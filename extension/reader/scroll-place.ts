// The browser gives up on restoring the scroll position before the text has arrived, so the view does that itself.

interface Place {
  /** The index of the first part in view, and how far its top was from the window's. */
  index: number;
  top: number;
}

function parts(): Element[] {
  return [...(document.querySelector('.article')?.children ?? [])];
}

/** Returns to where the user was before a reload, and notes that place from then on. */
export function keepScrollPlace(): void {
  const place: Place | null = history.state;
  const part = place && parts()[place.index];
  if (part) scrollBy(0, part.getBoundingClientRect().top - place.top);
  addEventListener('scrollend', () => {
    const tops = parts().map((each) => each.getBoundingClientRect().top);
    const index = tops.findIndex((top) => top > 0);
    const at = index < 0 ? tops.findLastIndex(Boolean) : index;
    history.replaceState({ index: at, top: tops[at] ?? 0 } satisfies Place, '');
  });
}
