// A pass opens a class's dashboard. It is kept in the teacher's browser, and carried in their link.

export interface ClassPass {
  code: string;
  /** The teacher's secret. */
  token: string;
}

const IN_LINK = /(?:^#|&)chalkplay-class=(\w*)\.?([\w-]*)/;
const TOKEN_LENGTH = 24;

export const textOfPass = ({ code, token }: ClassPass) => `${code}.${token}`;

export const isSamePass = (one?: ClassPass, other?: ClassPass) =>
  one?.code === other?.code && one?.token === other?.token;

/** The secret goes after the `#`, which reaches no server's log. */
export const linkWithPass = (page: URL, pass: ClassPass) =>
  `${page}#chalkplay-class=${textOfPass(pass)}`;

/** Reads any pass in the page's address, and removes it, as the address bar may be on a projector. */
export function takePassFromLink(): ClassPass | undefined {
  const [found, code = '', token = ''] = IN_LINK.exec(location.hash) ?? [];
  if (!found) return undefined;
  history.replaceState(history.state, '', location.href.split('#')[0]);
  // A token that was cut short is padded, so that the server refuses it as wrong and not as malformed.
  return { code, token: token.padEnd(TOKEN_LENGTH, '-') };
}
