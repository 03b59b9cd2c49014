// Assignment and Grade Services. As on Moodle, each address has a query that must be kept.
import { demand, isText, json, jsonIn, pageOf, Refusal } from './http.js';
import { CLAIMS, MEDIA, ROLES, SCOPES } from './names.js';
import { admit } from './tokens.js';

const ACTIVITY_PROGRESS = ['Initialized', 'Started', 'InProgress', 'Submitted', 'Completed'];
const GRADING_PROGRESS = ['FullyGraded', 'Pending', 'PendingManual', 'Failed', 'NotReady'];
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+(Z|[+-]\d\d(:\d\d)?)$/;

const addressOf = (course, path = '') =>
  `${course.platform.servicesUrl}/courses/${course.id}/lineitems${path}?type_id=1`;

function lineItemOf(course, { id, label, scoreMaximum, resourceLinkId, resourceId, tag }) {
  const address = addressOf(course, `/${id}/lineitem`);
  return { id: address, label, scoreMaximum, resourceLinkId, resourceId, tag };
}

export function gradeClaims(platform, { course, link }) {
  const scope = platform.grantedScopes.filter((each) => each.includes('/lti-ags/'));
  if (!scope.length) return {};
  const column = link && platform.settings.namesColumns && course.columnOf(link);
  return {
    [CLAIMS.grades]: {
      scope,
      lineitems: addressOf(course),
      ...(column && { lineitem: lineItemOf(course, column).id }),
    },
  };
}

export function listLineItems(platform, request) {
  const course = admit(platform, request, SCOPES.lineItems, SCOPES.readLineItems);
  demand(request.headers.accept?.includes(MEDIA.lineItems), `Accept must be ${MEDIA.lineItems}`);
  const { resource_link_id: resourceLinkId, resource_id: resourceId, tag } = request.fields;
  const filters = Object.entries({ resourceLinkId, resourceId, tag }).filter(([, value]) => value);
  const lineItems = course.columns
    .filter((column) => filters.every(([name, value]) => column[name] === value))
    .map((column) => lineItemOf(course, column));
  const { items, headers } = pageOf(lineItems, request, platform.settings);
  return json(items, { type: MEDIA.lineItems, headers });
}

export function addLineItem(platform, request) {
  const course = admit(platform, request, SCOPES.lineItems);
  const lineItem = jsonIn(request, MEDIA.lineItem);
  const { label, scoreMaximum, resourceLinkId } = lineItem;
  demand(isText(label?.trim()), 'A line item needs a label');
  demand(typeof scoreMaximum === 'number' && scoreMaximum > 0, 'scoreMaximum must be above 0');
  if (resourceLinkId && !course.links.some(({ id }) => id === resourceLinkId))
    throw new Refusal(404, 'No such resource link');
  const column = course.addColumn(lineItem);
  return json(lineItemOf(course, column), { status: 201, type: MEDIA.lineItem });
}

function checkScore(score) {
  demand(isText(score.userId), 'userId must be text');
  demand(TIMESTAMP.test(score.timestamp), 'A timestamp needs parts of a second, and a zone');
  demand(ACTIVITY_PROGRESS.includes(score.activityProgress), 'Unknown activityProgress');
  demand(GRADING_PROGRESS.includes(score.gradingProgress), 'Unknown gradingProgress');
  if (score.scoreGiven === undefined || score.scoreGiven === null) return;
  const { scoreGiven, scoreMaximum } = score;
  demand(typeof scoreGiven === 'number' && scoreGiven >= 0, 'scoreGiven must not be below 0');
  demand(typeof scoreMaximum === 'number' && scoreMaximum > 0, 'scoreMaximum must be above 0');
}

const secondOf = ({ timestamp }) => Math.floor(Date.parse(timestamp) / 1000);

export function takeScore(platform, request) {
  const course = admit(platform, request, SCOPES.score);
  const score = jsonIn(request, MEDIA.score);
  checkScore(score);
  const column = course.columns.find(({ id }) => id === request.params.column);
  if (!column) throw new Refusal(404, 'No such line item');
  const member = [...course.members].find(([name]) => platform.idOf(name) === score.userId)?.[1];
  if (!member?.roles.includes(ROLES.pupil)) throw new Refusal(400, 'Incorrect score received');

  // Moodle compares whole seconds, and refuses a tie.
  const last = column.scores.findLast(({ userId }) => userId === score.userId);
  if (last && secondOf(score) <= secondOf(last)) {
    demand(last.isByHand, 'Each score must be of a later second than the last', 409);
    throw new Refusal(409, 'Refusing score with an earlier timestamp');
  }
  column.scores.push(score);
  return { status: 204 };
}
