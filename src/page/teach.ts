// The entry of a server's /teach page. It holds nothing else, so that an old browser can parse it.
void import('../teach/teach-page.js');

export {};
