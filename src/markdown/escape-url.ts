const UNSAFE_IN_DESTINATION = /[\s<>()\\|`"]|%(?=%)|;(?<=&#?\w{1,32};)/g;

/** Escapes an address so that it cannot end its link or table cell early, and nothing in it reads as an entity. */
export function escapeUrl(url: string): string {
  return url.replace(UNSAFE_IN_DESTINATION, (character) => {
    return character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character);
  });
}
