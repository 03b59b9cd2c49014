// A small learning platform. It keeps only what a package commits, and grades as Moodle does.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, afterEach } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { IS_FIREFOX } from '../../scripts/lib/browser.js';
import { ROOT } from '../../scripts/lib/run.js';
import * as site from './site.js';

const SCRIPTS = {
  '/scorm-again.js': 'node_modules/scorm-again/dist/scorm-again.min.js',
  '/lms-page.js': 'tests/helpers/lms-page.js',
  '/lms-edx-page.js': 'tests/helpers/lms-edx-page.js',
};
const NAMES = {
  1.2: {
    name: 'cmi.core.student_name',
    mode: 'cmi.core.lesson_mode',
    status: 'cmi.core.lesson_status',
    raw: 'cmi.core.score.raw',
    exit: 'cmi.core.exit',
    time: 'cmi.core.session_time',
  },
  2004: {
    name: 'cmi.learner_name',
    mode: 'cmi.mode',
    status: 'cmi.completion_status',
    raw: 'cmi.score.raw',
    exit: 'cmi.exit',
    time: 'cmi.session_time',
  },
};

const learners = [];

export class Learner {
  script = '/lms-page.js';
  values = {};
  refused = [];
  finishes = 0;
  visits = 0;
  requests = [];
  /** `unreachable` drops every connection, and a number is the status of every answer. */
  outage;
  turnedAway = 0;
  /** For each closing page, the numbers of the beacons that have come, and that of its finish. */
  #closings = {};

  constructor(activity, name) {
    Object.assign(this, activity, { name, id: learners.push(this) - 1 });
    this.names = NAMES[this.version];
  }

  /** Out of 100, from the raw score alone. */
  get grade() {
    return this.values[this.names.raw] && Number(this.values[this.names.raw]);
  }

  get status() {
    const success = this.values['cmi.success_status'];
    return /passed|failed/.test(success) ? success : this.values[this.names.status];
  }

  get interactions() {
    const found = [];
    for (const [name, value] of Object.entries(this.values)) {
      const [, at, field] = /^cmi\.interactions\.(\d+)\.([\w.]+)$/.exec(name) ?? [];
      if (field) (found[at] ??= {})[field] = value;
    }
    return found;
  }

  take({ values, isFinish, refused, closing, beacon }) {
    for (const [name, value] of Object.entries(values)) this.values[name] = String(value);
    this.refused.push(...refused);
    if (closing) {
      const beacons = (this.#closings[closing] ??= { come: new Set() });
      if (isFinish) beacons.last = beacon;
      if (beacons.come.add(beacon).size !== beacons.last) return;
    } else if (!isFinish) return;
    this.finishes++;
    this.values[this.names.status] ??= 'completed';
  }

  get record() {
    const { [this.names.exit]: exit, [this.names.time]: time, ...kept } = this.values;
    // Without `suspend`, a platform starts afresh.
    if (exit !== 'suspend' && time) delete kept['cmi.suspend_data'];
    const isFinished = /completed|passed|failed/.test(this.values[this.names.status]);
    const mode = this.mode ?? (isFinished ? 'review' : 'normal');
    return { [this.names.name]: this.name, [this.names.mode]: mode, ...kept };
  }

  page() {
    const { record } = this;
    const visit = ++this.visits;
    const launch = { version: this.version, record, visit, launch: `/${this.id}/${this.start}` };
    return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
      <script id="launch" type="application/json">${JSON.stringify(launch).replaceAll('<', '\\u003c')}</script>
      <iframe width="800" height="500" style="border: 0"></iframe>
      <script src="/scorm-again.js"></script><script src="${this.script}"></script>`;
  }

  /** On a computer of their own, unless given the page of one. */
  async launch(page) {
    page ??= await site.newPage();
    await page.goto(`${origin}/${this.id}`);
    const visit = this.visits;
    const frame = await page.waitForFrame((each) => each.url().endsWith(this.start));
    await site.find(frame, 'lms-reporter >>> .frame');
    await site.until(() => frame.$$eval(GAME, (games) => games[0]?.ready?.then(() => true)));
    const leave = async (how = () => page.goto('about:blank')) => {
      const before = this.finishes;
      await how();
      await site.until(() => this.finishes > before);
    };
    const closeTab = async () => {
      const close = () => page.close({ runBeforeUnload: true });
      if (!IS_FIREFOX) return leave(close);
      // Firefox may stop a closing tab's scripts at any line, so only the first commit is sure to come.
      await close();
      await site.until(() => this.#closings[`${visit}.0`]?.come.has(1));
    };
    return { page, frame, leave, closeTab };
  }
}

export const GAME = 'quiz-ladder-board, escape-board, tile-puzzle';

const server = createServer(async (request, response) => {
  const send = (type, body) =>
    response
      .writeHead(body ? 200 : 404, { 'content-type': type, 'cache-control': 'no-store' })
      .end(body);
  const script = SCRIPTS[request.url] ?? (request.url.startsWith('/dist/') && request.url);
  if (script) return send('text/javascript', readFileSync(join(ROOT, script)));
  const [, id, ...path] = request.url.split('/');
  const [learner, file] = [learners[id], path.join('/')];
  if (learner?.outage) learner.turnedAway++;
  if (learner?.outage === 'unreachable') return request.socket.destroy();
  if (learner?.outage)
    return response.writeHead(learner.outage, { 'content-type': 'text/plain' }).end('Unavailable');
  if (request.method === 'POST') {
    learner.take(JSON.parse(await text(request)));
    return send('text/plain', 'Taken');
  }
  if (!file) return send('text/html', learner?.page());
  if (request.method === 'GET') learner.requests.push(file);
  const type = { html: 'text/html', js: 'text/javascript' }[file.split('.').at(-1)];
  send(type ?? 'text/plain', learner.files[file]);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;

after(() => server.close().closeAllConnections());
afterEach(() =>
  assert.deepEqual(
    learners.flatMap(({ refused }) => refused.splice(0)),
    [],
  ),
);

/** Reads the manifest to learn the version and where to start, as a platform does. */
export function upload(zip) {
  const files = unzipSync(zip);
  const manifest = strFromU8(files['imsmanifest.xml']);
  const version = /<schemaversion>(1\.2|2004)/.exec(manifest)[1];
  const start = /<resource [^>]*href="([^"]+)"/.exec(manifest)[1];
  return { enrol: (name = 'Okafor, Ada') => new Learner({ files, version, start }, name) };
}

/** A page written by hand, with the module build. */
export function uploadPage(version, body, Kind = Learner) {
  const page = `<!doctype html><meta charset="utf-8">${site.MODULE}${body}`;
  const activity = { files: { 'page.html': page }, version, start: 'page.html' };
  return { enrol: (name = 'Okafor, Ada') => new Kind(activity, name) };
}
