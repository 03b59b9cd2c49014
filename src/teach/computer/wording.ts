import { wording } from '../../engine/phrase.js';

/** What `/teach` says only when the download has opened it. */
export const COMPUTER = wording('teachComputer', {
  title: 'This computer',
  question: 'May pupils’ devices join?',
  questionNote:
    'Anyone on your network could then reach Chalkplay. If a firewall asks about “Node”, allow it.',
  allow: 'Let pupils join',
  decline: 'Only this computer',
  joinAt: 'Pupils join at',
  closed: 'Only this computer can reach Chalkplay.',
  noNetwork: 'This computer is not on a network. Connect it to the same Wi-Fi as your pupils.',
  notSignedIn:
    'To open the classes on this computer, or to let pupils join, start Chalkplay again.',
  stopped: 'Chalkplay has stopped. Your classes are safe. To go on, start Chalkplay again.',
  newer:
    'An older Chalkplay is still running. To use the one that you have just started, stop this one and start the new one again.',
  port: {
    changed: 'Another program was using port {usual}, so Chalkplay took {port}.',
    staleCards:
      'Cards that you printed earlier have the old address. To use them, close that program, then stop Chalkplay and start it again. Or keep the new port, and print the cards again.',
    keep: 'Keep port {port}',
  },
  address: {
    changed: 'This computer’s address has changed from {old} to {present}.',
    staleCards:
      'Cards with the old address will not scan. Print them again, or have pupils go to the address above and type the codes from their cards.',
    dismiss: 'Do not remind me',
  },
  help: {
    title: 'Pupils cannot connect?',
    steps: [
      {
        title: 'Check the address.',
        text: 'Pupils must type all of it, with “http://” and the number after the colon. It can change when this computer joins another network.',
      },
      {
        title: 'Use one network.',
        text: 'Their devices must be on the same Wi-Fi as this computer, and not on mobile data. Turn off any VPN, and keep this computer awake.',
      },
      {
        title: 'Let Chalkplay through the firewall.',
        text: 'In this computer’s firewall settings, allow the app called “Node” or “Node.js”, or allow TCP port {port}.',
      },
      {
        title: 'Ask whoever runs the network.',
        text: 'Some school and guest networks keep devices apart. Ask for pupils’ devices to be allowed to reach this computer on TCP port {port}. Until then, a phone’s hotspot may do.',
      },
    ],
    networks: 'Or give pupils another of this computer’s addresses',
  },
  settings: {
    keptIn: 'Your classes are kept in this folder, where a newer download will find them:',
    close: 'Stop pupils joining',
    closeSure: 'Disconnect every other device?',
    backUp: 'Save a backup',
    backedUp: '“{name}” has been handed to the browser. It holds pupils’ work, so keep it safe.',
    stop: 'Stop Chalkplay',
    stopSure: 'Stop Chalkplay?',
    stopNote: 'Pupils cannot play until you start it again. Nothing is lost.',
  },
  others: {
    title: 'Other classes on this computer',
    note: 'They were made in another browser, or on another device. Whoever made them can open them too.',
    library: 'A library with no classes',
  },
  link: {
    notNeeded:
      'You do not need it on this computer: starting Chalkplay brings you back to your classes.',
    replaced: 'Your old link has stopped working. Use the new one on your other devices.',
    forgetNote: 'Your classes stay on this computer. To get back to them, start Chalkplay again.',
  },
});
