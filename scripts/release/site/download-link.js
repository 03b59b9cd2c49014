/** The systems as a download's name gives them, and as people know them. */
const SYSTEMS = { win32: 'Windows', darwin: 'macOS', linux: 'Linux' };

/** A Mac's owner must know which of the two kinds a download is for. */
const MAC_PROCESSORS = { arm64: 'Apple silicon', x64: 'Intel' };

const ADDRESS = new RegExp(
  `^https?://\\S+/chalkplay-(${Object.keys(SYSTEMS).join('|')})-(\\w+)\\.zip$`,
);

/** Gives a download's `address`, and the `system` that its button is to name. */
export function readDownloadLink(address) {
  const [, system, processor] = ADDRESS.exec(address) ?? [];
  if (!system) {
    const example = 'https://example.org/chalkplay-linux-x64.zip';
    throw new Error(`--download-link takes an address such as ${example}, and not "${address}".`);
  }
  const kind = system === 'darwin' ? MAC_PROCESSORS[processor] : processor !== 'x64' && processor;
  return { address, system: kind ? `${SYSTEMS[system]} (${kind})` : SYSTEMS[system] };
}
