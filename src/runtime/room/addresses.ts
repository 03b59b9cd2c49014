const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const PRIVATE_NUMBER =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[f[c-e]\w\w:/;
const PRIVATE_NAME = /^[\w-]+$|\.(local|localhost|internal|lan|home\.arpa)$/;

/** On any other device, this address would mean that device. */
export const isOnlyHere = ({ hostname }: URL) => LOOPBACK.test(hostname);

/** This address belongs to a private network, such as a school's, and means nothing outside it. */
export const isOnlyNearby = ({ hostname }: URL) =>
  PRIVATE_NUMBER.test(hostname) || PRIVATE_NAME.test(hostname);

/** A teacher's laptop calls its own server `localhost`, so other devices need its `address`. */
export const outsideOf = (server: URL, address?: string) =>
  address && isOnlyHere(server) ? new URL(address) : server;
