import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
const executablePath = process.env.REVERIE_CHROMIUM ?? onPath.find(existsSync);
export const noBrowser = !executablePath;
const NO_BROWSER = "Chromium isn't on the PATH, and REVERIE_CHROMIUM isn't set.";
if (noBrowser && process.env.CI === 'true') throw new Error(NO_BROWSER);
if (noBrowser) console.warn(`\nSKIPPING the explorer's tests: ${NO_BROWSER}\n`);

export const PHONE = { width: 375, height: 740 };
/** More presses than a view has places to stop at. */
const MOST_TABS = 80;
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

let launched;
export async function closeBrowser() {
  await (await launched)?.close();
  launched = undefined;
}

/** A tab that fails its test on a script's error, a dialog, a breach of the page's policy, or a request to elsewhere. */
export async function openTab(url, options = {}) {
  launched ??= chromium.launch({ executablePath, args: QUIET });
  const context = await (await launched).newContext({ reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  const settled = async () => {
    await page.getByRole('heading', { level: 1 }).waitFor();
    await page.waitForFunction(() => !document.querySelector('[aria-label=Loading], [aria-busy=true]'));
  };
  const byRole =
    (role) =>
    (name, within = page) =>
      within.getByRole(role, { name, exact: true });
  return {
    page,
    button: byRole('button'),
    link: byRole('link'),
    field: (name) => page.getByRole('textbox', { name }).or(page.getByRole('combobox', { name })),
    /** Waits until the page shows this text. */
    shown: (text) => page.getByText(text).first().waitFor(),
    /** Moves the focus there as someone with no pointer would. */
    tabTo: async (target, key = 'Tab') => {
      await target.waitFor();
      for (let presses = 0; presses < MOST_TABS; presses++) {
        if (await target.evaluate((element) => element === document.activeElement)) return;
        await page.keyboard.press(key);
      }
      throw new Error(`${key} never reaches ${target}.`);
    },
    /** Keeps the requests for an operation from the server until `release`. */
    hold: async (operation) => {
      let isHeld = false;
      let letGo;
      const released = new Promise((resolve) => {
        letGo = resolve;
      });
      await page.route('**/graphql', async (route) => {
        if (new RegExp(`(?:query|mutation) ${operation}\\b`).test(route.request().postData())) {
          isHeld = true;
          await released;
        }
        await route.continue();
      });
      return {
        isHeld: () => isHeld,
        release: () => {
          letGo();
          return page.unrouteAll({ behavior: 'wait' });
        },
      };
    },
    params: () => Object.fromEntries(new URLSearchParams(page.url().split('?')[1])),
    /** Loads a view afresh, as from a bookmark. */
    visit: async (view, params = {}) => {
      await page.goto('about:blank');
      await page.goto(`${url}/#/${view}?${new URLSearchParams({ space: 'test', ...params })}`);
      await settled();
    },
    /** What axe finds serious or worse, and any sideways scrolling. */
    barriers: async () => {
      await settled();
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      return page.evaluate(async () => {
        await Promise.all(
          document
            .getAnimations()
            .filter((one) => one.effect.getTiming().iterations === 1)
            .map(({ finished }) => finished.catch(String)),
        );
        const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'] });
        return [
          ...violations
            .filter(({ impact }) => ['serious', 'critical'].includes(impact))
            .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
          ...(document.documentElement.scrollWidth > window.innerWidth ? ['It scrolls sideways.'] : []),
        ];
      });
    },
  };
}
