import browser from 'webextension-polyfill';

/**
 * Running work puts off an alarm this often. The calls keep the browser from stopping an idle background, even during
 * a fetch. If it is stopped anyway, the alarm starts it again, which Chrome may delay to 30 seconds.
 */
const PUT_OFF_MS = 2000;

export async function keepAwake(work: () => Promise<void>): Promise<void> {
  putOffAlarm();
  const timer = setInterval(putOffAlarm, PUT_OFF_MS);
  await work().finally(() => clearInterval(timer));
}

function putOffAlarm(): void {
  void browser.alarms.create('saving', { when: Date.now() + 2 * PUT_OFF_MS });
}
