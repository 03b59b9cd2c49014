// Writes `imsmanifest.xml`, which tells a platform what a SCORM package holds.
import { fingerprint } from '../engine/hash.js';
import type { Dialect } from '../lms/scorm/dialects.js';
import { escaped } from './markup.js';

/** `packaging` and `extension` are each an XML namespace, followed by the name of its schema file. */
const EDITIONS = {
  '1.2': {
    name: '1.2',
    packaging: ['http://www.imsproject.org/xsd/imscp_rootv1p1p2', 'imscp_rootv1p1p2.xsd'],
    extension: ['http://www.adlnet.org/xsd/adlcp_rootv1p2', 'adlcp_rootv1p2.xsd'],
    typeAttribute: 'scormtype',
  },
  '2004': {
    name: '2004 3rd Edition',
    packaging: ['http://www.imsglobal.org/xsd/imscp_v1p1', 'imscp_v1p1.xsd'],
    extension: ['http://www.adlnet.org/xsd/adlcp_v1p3', 'adlcp_v1p3.xsd'],
    typeAttribute: 'scormType',
  },
};

/**
 * The item's identifier never changes, so that a platform keeps learners' results when the package is
 * replaced. There is no mastery score: with one, Moodle would fail a game that was left half-way, and
 * reopen it for review only.
 */
export function manifestOf(version: Dialect['version'], title: string, page: string): string {
  const { name, packaging, extension, typeAttribute } = EDITIONS[version];
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="chalkplay-${fingerprint(title)}" version="1"
  xmlns="${packaging[0]}"
  xmlns:adlcp="${extension[0]}"
  xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="${[...packaging, ...extension].join(' ')}">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${name}</schemaversion>
  </metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      <title>${escaped(title)}</title>
      <item identifier="game" identifierref="page">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:${typeAttribute}="sco" href="${page}">
      <file href="${page}"/>
    </resource>
  </resources>
</manifest>
`;
}
