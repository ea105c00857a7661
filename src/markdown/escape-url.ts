const UNSAFE_IN_DESTINATION = /[\s<>()\\|`"]|%(?=%)|;(?<=&#?\w{1,32};)/g;

/** An address that cannot end its link or its table cell early, and in which nothing reads as an entity. */
export function escapeUrl(url: string): string {
  return url.replace(UNSAFE_IN_DESTINATION, (character) => {
    return character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character);
  });
}
