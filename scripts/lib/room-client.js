// A device in a live room with no browser, for tests and the benchmark.
import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

export const newToken = () => randomUUID();

export async function post(url, body, headers) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const response = await fetch(`${url}/rooms`, { method: 'POST', body: text, headers });
  return { status: response.status, ...(await response.json()) };
}

const connect = (url, options) =>
  io(url, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });

export class Device {
  /** The latest of each kind of news. */
  news = {};

  /**
   * `known` is the protocol's `KnownViews`, from the source or from the build. Without it, the
   * device is sent whole views, as a page of the first release is.
   */
  constructor(greeting, onNews = () => {}, known = undefined) {
    this.greeting = { type: 'enter', token: newToken(), ...greeting };
    this.onNews = onNews;
    this.known = known;
  }

  #hear(name, data) {
    const { known } = this;
    if (name === 'playChanges') return this.#hear('play', known.changePlay(data));
    if (name === 'classChanges') return this.#hear('class', known.changeOverview(data));
    if (known && name === 'play') known.play = data;
    if (known && name === 'class') known.overview = data;
    this.news[name] = data;
    this.onNews(name, data);
  }

  /** Gives the server's reply to entering, or its reason for not letting the device connect. */
  async enter(url, options) {
    this.socket?.disconnect();
    const auth = { takesChanges: !!this.known };
    this.socket = connect(url, { auth, ...options }).onAny((name, data) => this.#hear(name, data));
    const refusal = await new Promise((resolve) =>
      this.socket
        .on('connect', resolve)
        .on('connect_error', (error) => resolve(error.data ?? { refused: error.message })),
    );
    return refusal ?? this.ask(this.greeting);
  }

  get snapshot() {
    return this.news.play?.snapshot;
  }

  async ask(request) {
    if (!this.socket.connected) return { refused: 'lost' };
    return new Promise((resolve) => {
      this.socket.timeout(60_000).emit('ask', request, (error, { news, ...reply } = {}) => {
        if (news) this.#hear('playChanges', news);
        resolve(error ? { refused: 'lost' } : reply);
      });
    });
  }

  /** As it would be sent now. */
  moveOf(action = this.snapshot.actions[0]) {
    return { type: 'move', matchId: this.snapshot.matchId, number: this.news.play.moves, action };
  }

  /** A move that makes headway, with a guess for any question. */
  get nextMove() {
    const { actions, view } = this.snapshot;
    if (view.map?.length) this.width = view.map[0].length;
    const isHomeward = ({ to }) => to && to[0] * this.width + to[1] === view.reach?.[0].to;
    const action =
      actions.find(isHomeward) ?? actions.find(({ type }) => type === 'decline') ?? actions[0];
    if (action?.type !== 'answer') return action && this.moveOf(action);
    const { kind, handles } = (view.own?.[0] ?? view).question;
    const typed = { number: '1', point: '(1, 1)', line: 'y = x', text: 'guess' }[kind];
    return this.moveOf({ ...action, response: typed ?? handles?.map(({ start }) => start) ?? [0] });
  }

  close() {
    this.socket?.disconnect();
  }
}
