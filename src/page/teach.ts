// The entry of a server's /teach page. It is kept tiny, so that an old browser can parse it, and so
// that a secret leaves the address bar before the rest has loaded.
import { takeSecrets, type Secrets } from '../teach/address-secrets.js';

function open(secrets: Secrets | undefined): void {
  void import('../teach/teach-page.js').then(({ openPage }) => openPage(secrets));
}

open(takeSecrets());

// A link that is pasted into a tab which already has this page does not load it again.
addEventListener('hashchange', () => {
  const secrets = takeSecrets();
  if (secrets) open(secrets);
});
