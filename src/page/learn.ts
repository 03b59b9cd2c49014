// The entry of a server's /learn page. It holds nothing else, so that an old browser can parse it.
void import('../learn/learn-page.js');

export {};
