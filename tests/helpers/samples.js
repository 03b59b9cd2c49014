// A sound input for each of a teacher's calls, for the tests of who may make them.
import { newToken } from '../../scripts/lib/room-client.js';
import { unpackBank } from '../../src/banks/packed.ts';
import { itemOf } from '../../src/server/classes/items.ts';
import { bankOf, QUIZ } from './rooms.js';
import { sprintOn } from './teaching.js';

const DOT = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
export const QUESTIONS = ['one', 'two'].map((answer) => ({
  prompt: `Spell ${answer}`,
  answer,
  image: DOT,
}));
export const BANK = bankOf(QUESTIONS);
const { questions, pictures } = unpackBank(BANK);
export const [PICTURE] = Object.keys(pictures);
const TERMS = { due: '2030-12-20T16:00', attempts: 2, counts: 'best', takesLateWork: true };
export const GAME = { id: 'game', title: 'Treasured', game: QUIZ, settings: {} };
/** Nothing that an outsider is told may hold any of these. */
export const PRIVATE = /Zenobia|xylophone|Treasured|Spell |data:image/;

/** An input that the class's own teacher could send, for each call that needs a token. */
export function samplesOfTeacher(pupils, assignmentId) {
  const pupilId = pupils.Zenobia.id;
  const [{ id: questionId }] = questions;
  const item = itemOf({ id: questionId });
  return {
    readDesk: {},
    saveSet: { id: 'set', title: 'Changed', version: 1, bank: BANK },
    readSet: { id: 'set' },
    deleteSet: { id: 'set' },
    saveGame: { ...GAME, title: 'Changed', version: 1 },
    deleteGame: { id: 'game' },
    readClass: {},
    readReport: { assignmentId },
    readQuestionReports: { items: [item] },
    readPupilAnswers: { pupilId, assignmentId },
    readQuestionAnswers: { item },
    readCorrections: {},
    readPicture: { name: PICTURE },
    correct: { correction: { type: 'accept', questionId, said: ['xylophone'] } },
    changeClass: { name: 'Changed' },
    addPupils: { pupils: [{ name: 'Added', cells: [] }] },
    changePupil: { pupilId, name: 'Changed' },
    approvePupils: { pupilIds: [pupils.Hopeful.id] },
    turnDownPupils: { pupilIds: [pupils.Hopeful.id] },
    resetCodes: { pupilIds: [pupilId] },
    mergePupils: { keptId: pupils.Ben.id, otherId: pupilId },
    deletePupils: { pupilIds: [pupils.Ben.id] },
    setHomework: { requestId: newToken(), game: sprintOn(), ...TERMS, goal: 1, hasReview: true },
    changeHomework: { assignmentId, title: 'Changed', ...TERMS },
    deleteAssignment: { assignmentId },
    playLive: { game: sprintOn() },
    shareClass: { share: newToken() },
    stopSharing: {},
    leaveClass: {},
    deleteClass: {},
    replaceLink: { token: newToken() },
  };
}
