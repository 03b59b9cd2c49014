// The names that the LTI specifications give to claims and scopes.

const SPEC = 'https://purl.imsglobal.org/spec';

export const LTI_VERSION = '1.3.0';

export const CLAIMS = {
  messageType: `${SPEC}/lti/claim/message_type`,
  version: `${SPEC}/lti/claim/version`,
  deploymentId: `${SPEC}/lti/claim/deployment_id`,
  targetLinkUri: `${SPEC}/lti/claim/target_link_uri`,
  resourceLink: `${SPEC}/lti/claim/resource_link`,
  context: `${SPEC}/lti/claim/context`,
  roles: `${SPEC}/lti/claim/roles`,
  custom: `${SPEC}/lti/claim/custom`,
  presentation: `${SPEC}/lti/claim/launch_presentation`,
  deepLinking: `${SPEC}/lti-dl/claim/deep_linking_settings`,
  contentItems: `${SPEC}/lti-dl/claim/content_items`,
  deepLinkData: `${SPEC}/lti-dl/claim/data`,
  gradeService: `${SPEC}/lti-ags/claim/endpoint`,
  rosterService: `${SPEC}/lti-nrps/claim/namesroleservice`,
  toolConfiguration: `${SPEC}/lti-tool-configuration`,
  platformConfiguration: `${SPEC}/lti-platform-configuration`,
} as const;

export const SCOPES = {
  score: `${SPEC}/lti-ags/scope/score`,
  lineItem: `${SPEC}/lti-ags/scope/lineitem`,
  roster: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
};

/** Every grade is sent out of this. The platform scales it to its own column. */
export const FULL_MARKS = 100;
