import { MANUAL, manualPage } from '../../support/paged.ts';

/** Adds the manual under a folder of its own. `answer` may answer for a page itself, and then returns true. */
export function addManual(site, answer = (..._) => false) {
  const folder = `/${crypto.randomUUID()}/`;
  const traffic = { open: 0, most: 0 };
  for (const path of Object.keys(MANUAL))
    site.add(folder + path, async (_, response) => {
      traffic.most = Math.max(traffic.most, ++traffic.open);
      await new Promise((resolve) => setTimeout(resolve, 20));
      traffic.open--;
      if (answer(path, response)) return;
      response.writeHead(200, { 'content-type': 'text/html' }).end(manualPage(path, '', '<script>1</script>'));
    });
  return { url: (path: string) => site.url(folder + path), traffic };
}
