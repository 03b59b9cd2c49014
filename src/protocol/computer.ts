// What the download's server and the browser that it opened say to each other. Each request is
// `POST /computer/NAME`, with its input as JSON and a secret as a bearer token.

/** One of this computer's addresses. */
export interface Network {
  /** The system's name for the connection, such as `Wi-Fi` or `eth0`. */
  name: string;
  address: string;
}

/** A teacher whose work is kept on this computer. Teachers have no names, only classes. */
export interface OtherTeacher {
  id: string;
  /** It is empty for a teacher who has only a library. */
  classes: { id: string; name: string }[];
}

export interface ComputerStatus {
  /** Whether other devices may connect. It is absent until the teacher has answered. */
  mayJoin?: boolean;
  /** A flag has settled `mayJoin`, so the page cannot change it. */
  isFixed: boolean;
  networks: Network[];
  /** The one of `networks` whose address pupils are given. */
  network?: Network;
  port: number;
  /** The usual port, if another program had it at the start. */
  busyPort?: number;
  /** Pupils' cards may have been printed with `busyPort`. */
  areCardsStale: boolean;
  /** An address that cards were printed with, and that is not the one which pupils are given. */
  oldCardsAddress?: string;
  /** A newer download was started while this one was running. */
  hasNewer: boolean;
  /** Where the data is kept. */
  folder: string;
  /** The id of the teacher whom a browser with no teacher should become. */
  usualTeacher?: string;
  otherTeachers: OtherTeacher[];
}

type Nothing = Record<string, never>;

/** All but the first two take the pass that `enter` gives. */
export interface ComputerCalls {
  /** A second start asks this, with the key that it finds in the data folder. */
  ticket(input: { builtAt: number }): { ticket: string };
  /** Takes a ticket, which is good only once. */
  enter(input: Nothing): { pass: string };
  /** `token` is the page's teacher's. `isUsual` says that the whole browser remembers it. */
  status(input: { token?: string; isUsual: boolean }): ComputerStatus;
  teacherToken(input: { id: string }): { token: string };
  letJoin(input: { mayJoin: boolean }): Nothing;
  chooseNetwork(input: { name: string }): Nothing;
  /** Makes the present port the usual one. */
  keepPort(input: Nothing): Nothing;
  /** Cards have been printed with the present address. */
  noteCards(input: Nothing): Nothing;
  /** The teacher needs no more warning of cards that have another address. */
  forgetOldCards(input: Nothing): Nothing;
  stop(input: Nothing): Nothing;
}

/** The address that a start opens. Its ticket is after the `#`, which reaches no log. */
export const ticketLink = (server: string, ticket: string) => `${server}/teach#computer=${ticket}`;
