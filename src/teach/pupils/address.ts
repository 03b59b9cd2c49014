const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** On any other device, this address would mean that device. */
export const isOnlyHere = ({ hostname }: URL) => LOOPBACK.test(hostname);

/** The address of the pupils' page. A browser assumes `https`, so only `http` needs typing. */
export const addressToType = (server: URL) =>
  String(new URL('learn', server)).replace(/^https:\/\//, '');
