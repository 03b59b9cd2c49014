// The names that the specifications give to things. They are not taken from the server's source, so
// that a slip there is found.
const SPEC = 'https://purl.imsglobal.org/spec';
const VOCABULARY = 'http://purl.imsglobal.org/vocab/lis/v2';

export const CLAIMS = {
  messageType: `${SPEC}/lti/claim/message_type`,
  version: `${SPEC}/lti/claim/version`,
  deployment: `${SPEC}/lti/claim/deployment_id`,
  target: `${SPEC}/lti/claim/target_link_uri`,
  link: `${SPEC}/lti/claim/resource_link`,
  roles: `${SPEC}/lti/claim/roles`,
  context: `${SPEC}/lti/claim/context`,
  custom: `${SPEC}/lti/claim/custom`,
  presentation: `${SPEC}/lti/claim/launch_presentation`,
  deepLinking: `${SPEC}/lti-dl/claim/deep_linking_settings`,
  items: `${SPEC}/lti-dl/claim/content_items`,
  data: `${SPEC}/lti-dl/claim/data`,
  grades: `${SPEC}/lti-ags/claim/endpoint`,
  roster: `${SPEC}/lti-nrps/claim/namesroleservice`,
  platformConfiguration: `${SPEC}/lti-platform-configuration`,
  toolConfiguration: `${SPEC}/lti-tool-configuration`,
};

export const SCOPES = {
  lineItems: `${SPEC}/lti-ags/scope/lineitem`,
  readLineItems: `${SPEC}/lti-ags/scope/lineitem.readonly`,
  readResults: `${SPEC}/lti-ags/scope/result.readonly`,
  score: `${SPEC}/lti-ags/scope/score`,
  members: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
};

export const ROLES = {
  teacher: `${VOCABULARY}/membership#Instructor`,
  assistant: `${VOCABULARY}/membership/Instructor#TeachingAssistant`,
  pupil: `${VOCABULARY}/membership#Learner`,
  designer: `${VOCABULARY}/membership#ContentDeveloper`,
  mentor: `${VOCABULARY}/membership#Mentor`,
  schoolTeacher: `${VOCABULARY}/institution/person#Instructor`,
  schoolPupil: `${VOCABULARY}/institution/person#Student`,
  schoolAdministrator: `${VOCABULARY}/institution/person#Administrator`,
  systemAdministrator: `${VOCABULARY}/system/person#Administrator`,
};

export const MEDIA = {
  form: 'application/x-www-form-urlencoded',
  score: 'application/vnd.ims.lis.v1.score+json',
  lineItem: 'application/vnd.ims.lis.v2.lineitem+json',
  lineItems: 'application/vnd.ims.lis.v2.lineitemcontainer+json',
  members: 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json',
};
