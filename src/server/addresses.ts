// The addresses that a server listens on.

export const LOOPBACK = '127.0.0.1';
export const EVERY_INTERFACE = '0.0.0.0';

/** How many connections may wait to be accepted, as when a whole school arrives at once. */
export const LISTEN_BACKLOG = 4096;

export const isEveryInterface = (host?: string) => host === EVERY_INTERFACE || host === '::';

export const urlOf = (host: string, port: number) =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
