import pLimit from 'p-limit';
import robotsParser from 'robots-parser';
import { RequestQueue, refusalOf } from '../../assemble/requests.ts';
import { pause } from '../../shared/pause.ts';
import { checkIsPage } from '../read.ts';
import { describeError } from '../terminal.ts';
import { StatusError, Visit } from '../web/download.ts';
import { downloadInTurn } from '../web/in-turn.ts';
import type { Site, SitePage } from './site.ts';

type Robots = ReturnType<typeof robotsParser>;

const AGENT = 'Pith';
const MAX_CRAWL_DELAY_SECONDS = 60;
const REFUSALS = {
  elsewhere: 'It leads to another site.',
  action: 'Its address looks like an action, such as logging out.',
};

/** All requests share one set of cookies, and the login of the address. */
export async function openWebSite(address: string, encoding: string | undefined): Promise<Site> {
  const visit = new Visit();
  const queue = new RequestQueue(pause);
  const get = (url: string, check?: (url: string) => void): Promise<SitePage> =>
    downloadInTurn(queue, url, { visit, check }) as Promise<SitePage>;

  const start = checkIsPage(await get(address), encoding);
  let robots: Promise<Robots> | undefined;
  const inTurn = pLimit(1);

  function checkAddress(url: string): void {
    const refusal = refusalOf(url, start.url);
    if (refusal) throw new Error(REFUSALS[refusal]);
  }

  return {
    start,
    visit,
    async open(url) {
      checkAddress(url);
      robots ??= readRobots(new URL('/robots.txt', start.url).href, get);
      const rules = await robots;
      const check = (each: string): void => {
        checkAddress(each);
        if (rules.isDisallowed(each, AGENT)) throw new Error("The site's robots.txt does not allow it.");
      };
      check(url);
      const delay = Math.min(rules.getCrawlDelay(AGENT) ?? 0, MAX_CRAWL_DELAY_SECONDS);
      if (delay > 0) await inTurn(() => pause(delay * 1000));
      return checkIsPage(await get(url, check), encoding);
    },
    image: async (url) => (refusalOf(url, start.url) ? undefined : (await get(url, checkAddress)).bytes),
  };
}

/** As RFC 9309 says, a file that does not exist allows all pages, and one that cannot be reached forbids them. */
async function readRobots(url: string, get: (url: string) => Promise<SitePage>): Promise<Robots> {
  const text = await get(url).then(
    ({ bytes }) => new TextDecoder().decode(bytes),
    (error: unknown) => {
      if (error instanceof StatusError && error.status < 500 && error.status !== 429) return '';
      throw new Error(`The site's robots.txt could not be read. ${describeError(error)}`);
    },
  );
  return robotsParser(url, text);
}
