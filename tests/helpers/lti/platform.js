// A platform: its settings, what it remembers, and how it comes to know a tool.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, afterEach } from 'node:test';
import { Browser, formIn, textIn } from './browser.js';
import { Course } from './course.js';
import { demand } from './http.js';
import { newKey } from './keys.js';
import { SCOPES } from './names.js';
import { framingPage } from './pages.js';
import { clientByHand } from './registration.js';
import { handle } from './routes.js';
import { serveTool } from './tool.js';

/** A test can give these to `startPlatform`, or change them later in `platform.settings`. */
const SETTINGS = {
  /** It is the platform's own address unless it is given. */
  issuer: undefined,
  clientId: 'client-1',
  deploymentId: '1',
  /** Whom a request for a token must be addressed to, where that is not the token's address. */
  audience: undefined,
  /** The services that it offers. */
  scopes: Object.values(SCOPES),
  /** Its gradebook and class lists are at `otherUrl`, of which registration says nothing. */
  hasServicesElsewhere: false,
  /** Its answer to a registration names the deployment. */
  namesDeployment: true,
  namesClientAtLogin: true,
  /** A graded link gets a column as it is added, and a launch names the column that it has. */
  makesColumns: true,
  namesColumns: true,
  givesHistory: true,
  withholdsNames: false,
  /** Its class list says `Learner` for the role's whole name, as Moodle's does. */
  shortensRoles: false,
  pageSize: 50,
  tokenSeconds: 3600,
  /** For this long it does not fetch the tool's keys again, even for a key that it does not know. */
  keyCacheMs: 0,
  /** These two change in place the claims of each id token, and the OpenID configuration. */
  alter() {},
  alterConfiguration() {},
  alterNextPage: (address) => address,
};

const platforms = [];
/** A key is slow to make, so the tests of a file share them. No two platforms of a test do. */
const firstKeys = [];

function stopAll() {
  const stopped = platforms.splice(0);
  for (const server of stopped.flatMap(({ servers }) => servers))
    server.close().closeAllConnections();
  assert.deepEqual(
    stopped.flatMap(({ violations }) => violations),
    [],
    'The tool broke the specifications',
  );
}

afterEach(stopAll);
after(stopAll);

class Platform {
  servers = [];
  courses = [];
  /** The first one signs. */
  keys = [];
  /** What the tool did against the specifications. */
  violations = [];
  requests = [];
  /** The id of the key of each token that the tool has signed. */
  signedWith = [];
  faults = [];
  pages = [];
  hints = new Map();
  pickings = new Map();
  tokens = new Map();
  registrationTokens = new Map();
  #used = new Set();
  #counts = {};
  #ids = new Map();

  constructor(settings) {
    this.settings = { ...SETTINGS, ...settings };
  }

  async listen() {
    const server = createServer((request, response) => handle(this, request, response));
    this.servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return `http://localhost:${server.address().port}`;
  }

  get servicesUrl() {
    return this.settings.hasServicesElsewhere ? this.otherUrl : this.url;
  }

  /** What an administrator copies into the tool. */
  get values() {
    const { issuer = this.url, clientId, deploymentId, audience } = this.settings;
    return {
      name: 'Test platform',
      issuer,
      clientId,
      deploymentId,
      audience,
      authUrl: `${this.url}/authorise`,
      tokenUrl: `${this.url}/token`,
      keysUrl: `${this.url}/keys`,
      hosts: [],
    };
  }

  get grantedScopes() {
    return this.client.scope.split(' ').filter((scope) => this.settings.scopes.includes(scope));
  }

  now() {
    return this.tool?.now() ?? Date.now();
  }

  /** Each platform counts from 1, so that two of them have ids in common, as two Moodles do. */
  nextId(kind) {
    this.#counts[kind] = (this.#counts[kind] ?? 0) + 1;
    return String(this.#counts[kind]);
  }

  idOf(person) {
    if (!this.#ids.has(person)) this.#ids.set(person, this.nextId('person'));
    return this.#ids.get(person);
  }

  useOnce(name, value) {
    demand(!this.#used.has(`${name} ${value}`), `A ${name} must be used only once`);
    this.#used.add(`${name} ${value}`);
  }

  /** Gives the address of the page that `draw` makes. */
  publish(draw, origin = this.url) {
    return `${origin}/pages/${this.pages.push(draw) - 1}`;
  }

  addCourse(title, people) {
    this.courses.push(new Course(this, title, people));
    return this.courses.at(-1);
  }

  /** The address that the platform opens, once an `invitation` has been pasted into it. */
  async beginRegistration(tool, invitation) {
    this.tool = tool;
    const url = new URL(invitation ?? (await tool.admin('POST', '/invitations')).url);
    const token = randomUUID();
    this.registrationTokens.set(token, { isUsed: false });
    url.searchParams.set('openid_configuration', `${this.url}/.well-known/openid-configuration`);
    url.searchParams.set('registration_token', token);
    return url.href;
  }

  /** The address of a page that has that in a frame. */
  async registrationUrlFor(tool, invitation) {
    const src = await this.beginRegistration(tool, invitation);
    return this.publish(() => framingPage(this, 'Register a tool', src));
  }

  /** Gives the page that it ends on, with its `status` and `text`. */
  async tryRegister(tool, invitation) {
    const browser = new Browser();
    let page = await browser.open(await this.beginRegistration(tool, invitation));
    if (page.status === 200) page = await browser.submit(formIn(page));
    return { ...page, text: textIn(page) };
  }

  async register(tool, invitation) {
    const { status, text } = await this.tryRegister(tool, invitation);
    assert.equal(status, 200, text);
  }

  /** `changes` take the place of the platform's own `values`. */
  async registerByHand(tool, changes) {
    this.tool = tool;
    this.client = clientByHand((await tool.admin()).tool, this.settings.scopes);
    await tool.admin('PUT', '/platforms', { ...this.values, ...changes });
  }

  /** Makes a route of routes.js fail, or `all` that a server calls, until `mend` or for some `times`. */
  fail(route, fault, times = Infinity) {
    this.faults.push({ route, fault, times });
  }

  mend() {
    this.faults = [];
  }

  requestsTo(route) {
    return this.requests.filter((request) => request.route === route);
  }

  /** Ends every access token before its time. */
  expireTokens() {
    for (const token of this.tokens.values()) token.expiresAt = 0;
  }

  /** From now on it signs with a new key, and publishes no other. */
  async rotateKey() {
    this.keys = [await newKey()];
  }
}

export async function startPlatform(settings) {
  const platform = new Platform(settings);
  const key = (firstKeys[platforms.length] ??= newKey());
  platforms.push(platform);
  platform.url = await platform.listen();
  // The same routes, at another origin.
  platform.otherUrl = await platform.listen();
  platform.keys = [await key];
  return platform;
}

/** A tool, a platform that has registered it, and a course that Ms Ito teaches to `pupils`. */
export async function openCourse({ pupils = ['Ada', 'Bo'], flags = [], ...settings } = {}) {
  const [tool, platform] = await Promise.all([serveTool(...flags), startPlatform(settings)]);
  await platform.register(tool);
  const course = platform.addCourse('7B', { teachers: ['Ms Ito'], pupils });
  return { tool, platform, course };
}
