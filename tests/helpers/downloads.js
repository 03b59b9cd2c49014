// Downloads, as the browser reports them. The folder also holds files that are not yet whole.
import { basename, join } from 'node:path';
import { IS_FIREFOX } from '../../scripts/lib/browser.js';

function watchFirefox(browser, folder, report) {
  browser.connection.on('browsingContext.downloadEnd', ({ status, filepath }) => {
    if (status === 'complete') report({ name: basename(filepath), path: filepath });
  });
  const downloadBehavior = { policy: 'allow', downloadPath: folder };
  return () => browser.createBrowserContext({ downloadBehavior });
}

async function watchChromium(browser, folder, report) {
  const devTools = await browser.target().createCDPSession();
  const names = new Map();
  devTools.on('Browser.downloadWillBegin', ({ guid, suggestedFilename }) => {
    names.set(guid, suggestedFilename);
  });
  devTools.on('Browser.downloadProgress', ({ guid, state }) => {
    if (state === 'completed') report({ name: names.get(guid), path: join(folder, guid) });
  });
  return async () => {
    const context = await browser.createBrowserContext();
    await devTools.send('Browser.setDownloadBehavior', {
      browserContextId: context.id,
      behavior: 'allowAndName',
      downloadPath: folder,
      eventsEnabled: true,
    });
    return context;
  };
}

/**
 * Gives a function that makes browser contexts which download into `folder`. `report` gets the
 * `name` and `path` of each file once it is whole.
 */
export const watchDownloads = IS_FIREFOX ? watchFirefox : watchChromium;
