import { wording } from '../../engine/phrase.js';

export const LAUNCH = wording('ltiLaunch', {
  opening: 'Opening the activity…',
  needsScripts: 'This page needs JavaScript.',
  blocked: 'Open the activity in a new window',
  blockedWhy:
    'This browser lets Chalkplay remember nothing inside another site’s page, so it cannot tell here that it is you.',
  newWindow: 'Open in a new window',
  moved: 'Carry on in the new window',
  movedHint:
    'Leave this page open. If there is no new window, open the activity again from your course.',
  noCookies: 'Allow cookies for this site, and open the activity again from your course.',
  refused: 'The activity could not be opened',
  tryAgain:
    'Open it again from your course. If this keeps happening, show this page to your teacher or to the platform’s administrator.',
  unavailable: 'The server is having trouble just now. Try again in a minute.',
  badField: 'The platform’s message has no usable “{field}”.',
  tooLarge: 'The platform’s message is too large.',
  unknownPlatform: 'This platform is not registered with this server.',
  unknownDeployment:
    'This deployment of the platform is not registered with this server. The server’s administrator can allow it.',
  platformError: 'The platform would not sign you in ({error}).',
  spent: 'This launch has been used already, or is too old.',
  otherBrowser: 'This launch was not started in this browser.',
  badSignature: 'The message does not have the platform’s signature.',
  noKeys: 'The platform’s signature could not be checked. {problem}',
  wrongIssuer: 'The message names another issuer than the platform that you came from.',
  wrongAudience: 'The message is meant for another tool.',
  wrongNonce: 'The message belongs to another launch, as its nonce does not match.',
  wrongTime: 'The message has expired, or the platform’s clock and this server’s disagree.',
  noRole: 'You are neither a pupil nor a teacher of this course.',
  notTeacher: 'Only a teacher can add an activity.',
  noLinks: 'An activity cannot be added in this part of the platform.',
  unnamedPupil: 'Pupil {number}',
});

export const REGISTRATION = wording('ltiRegistration', {
  title: 'Connect this platform to Chalkplay',
  issuer: 'The platform calls itself {issuer}.',
  hosts: 'Chalkplay will call these hosts, and no others:',
  shares:
    'It will be told the names of the people in each course that uses it, and will send their grades back. Go on only if these hosts are your platform’s.',
  confirm: 'Confirm and register',
  done: 'Chalkplay is registered',
  next: 'You can close this page. Turn Chalkplay on in the platform, so that teachers can add it.',
  refused: 'The platform was not registered',
  spent:
    'This address has been used already, or is more than a day old. Make another on the server’s administration page.',
  notPasted:
    'Paste this address into your platform’s page for adding an LTI tool. It has not been used up.',
  insecure: 'The platform’s address must start with https://.',
  otherIssuer: 'The platform’s description does not come from the issuer that it names.',
  changed: 'This address has since been opened for another platform. Paste it into yours again.',
});
