/** A URL without its place on the page. A fragment that starts with `/` or `!` names a page of an app, and stays. */
export function pageAddress(url: string): string {
  return url.replace(/#(?![/!]).*$/, '');
}
