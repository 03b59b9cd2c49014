const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** On any other device, this address would mean that device. */
export const isOnlyHere = ({ hostname }: URL) => LOOPBACK.test(hostname);

/** A teacher's laptop calls its own server `localhost`, so other devices need its `address`. */
export const outsideOf = (server: URL, address?: string) =>
  address && isOnlyHere(server) ? new URL(address) : server;
