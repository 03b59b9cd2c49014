// What the list says of one platform. Its texts are the platform's own, so each is set apart.
import { html } from 'lit';
import type { Phrase } from '../../../engine/phrase.js';
import type { Translator } from '../../../engine/translator.js';
import type { AdminPlatform } from '../../../protocol/lti/admin.js';
import { ADMIN_LTI } from './wording.js';

const { fields: FIELDS, platforms: PLATFORMS } = ADMIN_LTI;

function confirmedHostsOf({ tokenUrl, keysUrl, hosts }: AdminPlatform): string[] {
  return [...new Set([new URL(tokenUrl).origin, new URL(keysUrl).origin, ...hosts])];
}

export function drawFacts(platform: AdminPlatform, t: Translator) {
  const facts: [label: Phrase, texts: string[]][] = [
    [FIELDS.issuer.label, [platform.issuer]],
    [FIELDS.clientId.label, [platform.clientId]],
    [FIELDS.deploymentId.label, [platform.deploymentId || t(PLATFORMS.noDeployment)]],
    [PLATFORMS.hosts, confirmedHostsOf(platform)],
    [PLATFORMS.courses, [t.number(platform.courseCount)]],
    [PLATFORMS.unsent, [t.number(platform.unsentCount)]],
  ];
  return html`<dl class="facts">
    ${facts.map(
      ([label, texts]) =>
        html`<div>
          <dt>${t(label)}</dt>
          <dd>${texts.map((text) => html`<bdi>${text}</bdi> `)}</dd>
        </div>`,
    )}
  </dl>`;
}

/** Says what is lost if the platform is removed. */
export function describeLoss(platform: AdminPlatform, t: Translator): string {
  const { courseCount, unsentCount, isWaiting } = platform;
  const sentences = [
    t(courseCount ? PLATFORMS.losesCourses : PLATFORMS.noCourses, { count: courseCount }),
  ];
  if (unsentCount) sentences.push(t(PLATFORMS.losesGrades, { count: unsentCount }));
  if (!isWaiting) sentences.push(t(PLATFORMS.losesLibraries));
  return sentences.join(' ');
}
