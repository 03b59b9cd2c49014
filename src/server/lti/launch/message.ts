// Reads what this server uses of a launch's message, once its signature has been checked.
import * as v from 'valibot';
import { LONGEST_TITLE } from '../../../engine/settings.js';
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import { id } from '../../classes/calls/fields.js';
import { fullNameOf, ifUsable, PERSON, platformId, secureUrl, shortened, url } from '../fields.js';
import { CLAIMS, LTI_VERSION, SCOPES } from '../names.js';
import { PageRefusal, readOrRefuse } from '../page-refusal.js';
import { LAUNCH } from '../wording.js';
import { roleAmong, type Role } from './roles.js';

const words = ifUsable(v.string());
const locale = ifUsable(v.pipe(v.string(), v.regex(/^[\w-]{1,35}$/)));

const COMMON = v.object({
  [CLAIMS.version]: v.literal(LTI_VERSION),
  [CLAIMS.messageType]: v.picklist(['LtiResourceLinkRequest', 'LtiDeepLinkingRequest']),
  [CLAIMS.deploymentId]: platformId,
  sub: platformId,
  ...PERSON,
  locale,
  [CLAIMS.roles]: v.array(v.string()),
  [CLAIMS.context]: v.object({ id: platformId, title: words, label: words }),
  [CLAIMS.presentation]: ifUsable(v.object({ locale })),
  [CLAIMS.rosterService]: ifUsable(v.object({ context_memberships_url: url })),
});

const RESOURCE_LINK = v.object({
  [CLAIMS.targetLinkUri]: v.string(),
  [CLAIMS.resourceLink]: v.object({ id: platformId, title: words }),
  [CLAIMS.custom]: ifUsable(v.object({ activity: ifUsable(id), course_history: words })),
  [CLAIMS.gradeService]: ifUsable(
    v.object({ scope: v.array(v.string()), lineitem: ifUsable(url), lineitems: ifUsable(url) }),
  ),
});

const DEEP_LINKING = v.object({
  [CLAIMS.deepLinking]: v.object({
    deep_link_return_url: secureUrl,
    accept_types: v.array(v.string()),
    accept_lineitem: ifUsable(v.boolean()),
    data: v.optional(v.unknown()),
  }),
});

export interface ResourceLink {
  id: string;
  title: string;
  /** The id of the offer that the platform made the link from. */
  offer?: string;
  /** The ids of the courses that this one was copied from, with the nearest first. */
  history: string[];
  lineItem?: string;
  lineItems?: string;
}

export interface DeepLinkRequest {
  returnUrl: string;
  takesLineItem: boolean;
  /** The platform's own value, which goes back to it unchanged. */
  data?: unknown;
}

export interface LaunchMessage {
  deploymentId: string;
  /** The name is empty if the platform withholds it. */
  person: { id: string; name: string; role?: Role; locale?: string };
  course: { id: string; title: string; rosterUrl?: string };
  /** It has one of these two. */
  link?: ResourceLink;
  picking?: DeepLinkRequest;
}

function linkIn(payload: unknown): ResourceLink {
  const claims = readOrRefuse(RESOURCE_LINK, payload);
  const { id, title } = claims[CLAIMS.resourceLink];
  const { activity, course_history: history = '' } = claims[CLAIMS.custom] ?? {};
  const { scope = [] as string[], lineitem, lineitems } = claims[CLAIMS.gradeService] ?? {};
  const takesScores = scope.includes(SCOPES.score);
  return {
    id,
    title: shortened(title, LONGEST_TITLE),
    offer: activity,
    history: history.split(',').map((each) => each.trim()),
    lineItem: takesScores ? lineitem : undefined,
    lineItems: takesScores && scope.includes(SCOPES.lineItem) ? lineitems : undefined,
  };
}

function pickingIn(payload: unknown): DeepLinkRequest {
  const settings = readOrRefuse(DEEP_LINKING, payload)[CLAIMS.deepLinking];
  if (!settings.accept_types.includes('ltiResourceLink'))
    throw new PageRefusal(400, LAUNCH.noLinks);
  return {
    returnUrl: settings.deep_link_return_url,
    takesLineItem: settings.accept_lineitem ?? true,
    data: settings.data,
  };
}

export function readMessage(payload: unknown): LaunchMessage {
  const claims = readOrRefuse(COMMON, payload);
  const context = claims[CLAIMS.context];
  const isPicking = claims[CLAIMS.messageType] === 'LtiDeepLinkingRequest';
  return {
    deploymentId: claims[CLAIMS.deploymentId],
    person: {
      id: claims.sub,
      name: shortened(fullNameOf(claims), CLASS_LIMITS.name),
      role: roleAmong(claims[CLAIMS.roles]),
      locale: claims[CLAIMS.presentation]?.locale ?? claims.locale,
    },
    course: {
      id: context.id,
      title: shortened(context.title || context.label, CLASS_LIMITS.name),
      rosterUrl: claims[CLAIMS.rosterService]?.context_memberships_url,
    },
    ...(isPicking ? { picking: pickingIn(payload) } : { link: linkIn(payload) }),
  };
}
