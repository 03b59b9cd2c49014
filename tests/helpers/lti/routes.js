// Takes each request to its route, and keeps a record of it.
import { takePick } from './deep-linking.js';
import { answerWithFault, CUT } from './faults.js';
import { addLineItem, listLineItems, takeScore } from './gradebook.js';
import { json, readRequest, Refusal, Violation } from './http.js';
import { authorise } from './launches.js';
import { listMembers } from './members.js';
import { storagePage } from './pages.js';
import { describePlatform, registerClient } from './registration.js';
import { grantToken } from './tokens.js';

const COURSE = '/courses/(?<course>\\w+)';

const listKeys = ({ keys }) => json({ keys: keys.map(({ jwk }) => jwk) });
const showPage = ({ pages }, { params }) => pages[params.page]();

/** The tool's server calls these. A test names them in `fail` and `requestsTo`. */
const SERVICES = {
  configuration: ['GET /.well-known/openid-configuration', describePlatform],
  registration: ['POST /register', registerClient],
  keys: ['GET /keys', listKeys],
  token: ['POST /token', grantToken],
  members: [`GET ${COURSE}/members`, listMembers],
  lineItems: [`GET ${COURSE}/lineitems`, listLineItems],
  newLineItem: [`POST ${COURSE}/lineitems`, addLineItem],
  score: [`POST ${COURSE}/lineitems/(?<column>\\w+)/lineitem/scores`, takeScore],
};

const ROUTES = {
  ...SERVICES,
  authorisation: ['(GET|POST) /authorise', authorise],
  pick: ['POST /picked', takePick],
  storage: ['GET /storage', storagePage],
  page: ['GET /pages/(?<page>\\d+)', showPage],
  icon: ['GET /favicon.ico', () => ({ status: 204 })],
};

function routeOf({ method, url }) {
  for (const [name, [pattern, answer]] of Object.entries(ROUTES)) {
    const match = new RegExp(`^${pattern}$`).exec(`${method} ${url.pathname}`);
    if (match) return { name, answer, params: match.groups };
  }
  return {
    answer() {
      throw new Violation(404, 'The platform gave out no such address');
    },
  };
}

async function answerStrictly(platform, route, request) {
  try {
    return await route.answer(platform, { ...request, params: route.params });
  } catch (error) {
    const isExpected = error instanceof Refusal;
    if (!isExpected || error instanceof Violation) {
      const what = isExpected ? error.message : error.stack;
      platform.violations.push(`${request.method} ${request.url.pathname}: ${what}`);
    }
    return json({ error: error.message }, { status: error.status ?? 500 });
  }
}

function takeFault({ faults }, name) {
  const found = faults.find(
    ({ route, times }) => times > 0 && (route === name || (route === 'all' && name in SERVICES)),
  );
  if (found) found.times--;
  return found?.fault;
}

export async function handle(platform, incoming, response) {
  // A tool that is killed leaves its request unfinished.
  const request = await readRequest(incoming).catch(() => undefined);
  if (!request) return;
  const route = routeOf(request);
  const record = { ...request, route: route.name, at: platform.now() };
  platform.requests.push(record);

  const work = () => answerStrictly(platform, route, request);
  const fault = takeFault(platform, route.name);
  const answer = await (fault ? answerWithFault(fault, work, request) : work());
  if (answer === CUT) return response.destroy();
  record.status = answer.status;
  response.writeHead(answer.status, answer.headers).end(answer.body);
}
