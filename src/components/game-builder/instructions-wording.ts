import { wording } from '../../engine/phrase.js';
import type { Destination } from './destinations.js';

const TRY = 'Open it as a pupil would, and play a turn.';
const PASTE_OWN = ['Paste it into your page’s HTML, where the game should be.', TRY];

/** What a teacher does with the finished game, by platform and route. */
export const STEPS = wording<Record<Destination, Record<string, string[]>>>('builderSteps', {
  moodle: {
    scorm: [
      'In your course, turn on Edit mode. Choose Add an activity or resource, then SCORM package.',
      'Type a Name. Drop the zip in Package file, without unzipping it.',
      'Under Grade, set Grading method to Highest grade, and Maximum grade to 100.',
      'Under Attempts management, set Attempts grading to {counting|Highest attempt|First attempt|Last completed attempt}, and Force new attempt to “When previous attempt completed, passed or failed”.',
      'Under Appearance, press Show more. Set Disable preview mode to Yes, and Display content structure in player to Disabled. Some versions call that Display course structure in player. Press Save and display.',
    ],
    html: [
      'Turn on Edit mode, choose Add an activity or resource, then File.',
      'Drop the HTML file in. Under Appearance, set Display to Open. Then save.',
    ],
    snippet: [
      'Edit a Page, or a Text and media area. In the editor, choose View, then Source code.',
      'Paste the snippet, and save.',
      'If you see a line of text and no game, your site removes scripts. Use the SCORM package or the HTML file.',
    ],
  },
  canvas: {
    scorm: [
      'Open SCORM in the course’s menu. If it is not there, look under Settings, Navigation, or ask your administrator to turn it on.',
      'Upload the zip, and choose to import it as a graded assignment.',
      'Open the new assignment, set its points, and publish it.',
    ],
    html: ['Upload the HTML file to the course’s Files.', 'Add that file to a module.', TRY],
    frame: [
      'Edit a page, and switch to the HTML editor with the </> button.',
      'Paste the frame, and save.',
    ],
  },
  blackboard: {
    scorm: [
      'In Blackboard: on the Course Content page, press +, then Create, then SCORM package. Upload the zip.',
      'Tick Grade SCORM, and grade by the SCORM score, out of 100. This cannot be changed later.',
      'In Brightspace: in Content, add a new SCORM/xAPI object, upload the zip, and let it create a grade item.',
    ],
    html: ['Upload the HTML file as a file in your course’s content.', TRY],
  },
  edx: {
    scorm: [
      'In Studio, under Settings, Advanced Settings, add "scorm" to the Advanced Module List.',
      'In a unit, add an Advanced component, then Scorm module. Press Edit, and upload the zip.',
      'Set Scored to True and the height to 560, and publish it in a graded subsection.',
      'Open edX would grade a fail as 0, so a score below the pass mark is sent as completed. With SCORM 1.2, it grades only finished games.',
    ],
    snippet: [
      'In a unit, add a Text component, and choose Raw HTML.',
      'Paste the snippet, save, and publish.',
    ],
  },
  sites: {
    html: [
      'Press Copy the HTML. In your site, choose Insert, Embed, then Embed code.',
      'Paste it, press Next and Insert, and drag the box until the game fills it.',
      'Google Sites may forget a half-played game when the page is closed.',
    ],
    link: [
      'In your site, choose Insert, Embed, then By URL, and paste the link.',
      'Choose Whole page, and drag the box until the game fills it.',
    ],
  },
  wordpress: {
    snippet: [
      'Add a Custom HTML block, and paste the snippet in.',
      'If you see a line of text and no game, your account may not add scripts or frames. Ask an administrator to paste it, or use a link.',
    ],
    frame: [
      'Add a Custom HTML block, and paste the frame in.',
      'If it is gone when you save, your account may not add frames. Use a link.',
    ],
    link: ['Add a Button block, or select some text, and paste this as its link.', TRY],
  },
  own: {
    html: [
      'Put the file on your site and link to it, or send it to pupils. A double click opens it.',
    ],
    snippet: PASTE_OWN,
    frame: PASTE_OWN,
    link: ['Put the link on your site, or send it to pupils in a message.', TRY],
  },
});

/** These take the place of a step when the teacher limits the games. */
export const LIMITED_STEPS = wording('builderLimitedSteps', {
  moodleAttempts:
    'Under Attempts management, set Number of attempts to 1 attempt, and Force new attempt to No. Each further attempt would allow all the games again.',
  oneAttempt: 'Allow one attempt, as each further attempt would allow all the games again.',
});
