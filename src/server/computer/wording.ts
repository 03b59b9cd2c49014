import { wording } from '../../engine/phrase.js';

/** The page that a teacher is shown when the download cannot start. */
export const START_FAILURE = wording('startFailure', {
  title: 'Chalkplay could not start',
  advice: {
    inUse:
      'Another copy of Chalkplay is using your classes. Stop that copy, or restart the computer. Then start Chalkplay again.',
    newer:
      'Your classes were last opened by a newer Chalkplay. Start the newer download instead of this one.',
    port: 'Another program is using the port that Chalkplay was told to use. Close that program, or choose another port. Then start Chalkplay again.',
    folder:
      'Chalkplay cannot use the folder where it keeps your classes. Check that the disk is not full, and that you are allowed to change the folder. Then start Chalkplay again.',
    windowsRuntime:
      'This computer seems to lack the “Microsoft Visual C++ Redistributable (x64)”, which Chalkplay needs. It is free from Microsoft. Install it, or ask whoever looks after your school’s computers. Then start Chalkplay again.',
    other:
      'The download may be damaged, or may not suit this computer. Unzip it again into a new folder, and start Chalkplay from there.',
  },
  details: 'If you ask someone for help, show them this:',
});
