// Names and Role Provisioning Services.
import { demand, json, pageOf } from './http.js';
import { CLAIMS, MEDIA, SCOPES } from './names.js';
import { admit } from './tokens.js';

/** A tool is told only the names that it registered for. */
export function nameClaims({ client, settings }, name) {
  if (settings.withholdsNames) return {};
  const [given, ...family] = name.split(' ');
  const names = { name, given_name: given, family_name: family.join(' ') };
  const { claims } = client[CLAIMS.toolConfiguration];
  return Object.fromEntries(Object.entries(names).filter(([claim]) => claims.includes(claim)));
}

export function rosterClaims(platform, { course }) {
  if (!platform.grantedScopes.includes(SCOPES.members)) return {};
  return {
    [CLAIMS.roster]: {
      context_memberships_url: `${platform.servicesUrl}/courses/${course.id}/members?type_id=1`,
      service_versions: ['1.0', '2.0'],
    },
  };
}

export function listMembers(platform, request) {
  const course = admit(platform, request, SCOPES.members);
  demand(request.headers.accept?.includes(MEDIA.members), `Accept must be ${MEDIA.members}`);
  const { role } = request.fields;
  const short = (each) => each.replace(/^.*\/membership#/, '');
  const members = [...course.members]
    .filter(([, { roles }]) => !role || roles.map(short).includes(short(role)))
    .map(([name, { roles, status }]) => ({
      user_id: platform.idOf(name),
      roles: platform.settings.shortensRoles ? roles.map(short) : roles,
      status,
      ...nameClaims(platform, name),
    }));
  const { items, headers } = pageOf(members, request, platform.settings);
  const context = { id: course.id, title: course.title };
  return json({ id: request.url.href, context, members: items }, { type: MEDIA.members, headers });
}
