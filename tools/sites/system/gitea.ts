// The wiki of a repository on Gitea.
import { join } from 'node:path';
import { addPicture, run, SITES_FOLDER, write } from '../files.ts';
import type { Post, Site } from '../types.ts';
import { installConda } from './install.ts';
import { ALL_EXTENSIONS, gitHubAlert, htmlDetails } from './markup.ts';
import { freeAddress, savePages, withServer } from './server.ts';

const USER = 'mara';
const REPOSITORY = `${USER}/lantern`;

const settings = (address: string): string => `[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${address.split(':')[1]}
ROOT_URL = https://example.com/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
`;

/** Writes the pages through the API, and returns their paths. */
async function writePages(posts: Post[], address: string, password: string): Promise<Record<string, string>> {
  const send = async (path: string, body: object): Promise<{ sub_url: string }> => {
    const response = await fetch(`http://${address}/api/v1/${path}`, {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`${USER}:${password}`)}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as { sub_url: string };
  };
  const writePage = (title: string, markdown: string): Promise<{ sub_url: string }> =>
    send(`repos/${REPOSITORY}/wiki/new`, { title, content_base64: Buffer.from(markdown).toString('base64') });
  await send('user/repos', { name: 'lantern', auto_init: true });
  const paths: Record<string, string> = {};
  for (const { slug, title, markdown } of posts) {
    paths[slug] = `/${REPOSITORY}/wiki/${(await writePage(title, markdown)).sub_url}`;
  }
  await writePage(
    '_Sidebar',
    posts.map(({ slug, title }) => `- [${title}](https://example.com${paths[slug]})`).join('\n'),
  );
  await writePage('_Footer', 'Anyone with an account may edit this wiki.');
  return paths;
}

export const GITEA: Site = {
  name: 'gitea-wiki',
  kind: 'wiki',
  language: 'en',
  syntax: { extensions: ALL_EXTENSIONS, callout: gitHubAlert, details: htmlDetails },
  async build(posts, folder) {
    await installConda('gitea', ['gitea=1.25.5']);
    const [home, root] = [join(folder, 'gitea'), join(folder, 'saved')];
    const [address, password] = [await freeAddress(), crypto.randomUUID()];
    write(join(home, 'custom/conf/app.ini'), settings(address));
    // Gitea must not run as root.
    const isRoot = process.getuid?.() === 0;
    if (isRoot) await run(folder, ['chown', '-R', 'nobody', home]);
    const gitea = [
      ...(isRoot ? ['setpriv', '--reuid=nobody', '--regid=nogroup', '--clear-groups', 'env', 'USER=nobody'] : ['env']),
      ...[`HOME=${home}`, join(SITES_FOLDER, 'programs/gitea/bin/gitea'), '--work-path', home],
    ];
    await run(home, [...gitea, 'migrate']);
    await run(home, [
      ...[...gitea, 'admin', 'user', 'create', '--must-change-password=false'],
      ...[`--username=${USER}`, `--password=${password}`, `--email=${USER}@example.org`],
    ]);
    addPicture(join(root, REPOSITORY, 'wiki/raw'));
    return withServer([...gitea, 'web'], address, async () => {
      const paths = await writePages(posts, address, password);
      await savePages(address, Object.values(paths), root, 'en-US');
      return { root, paths };
    });
  },
};
