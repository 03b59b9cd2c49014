// Checks a game that a teacher gives a class, as homework or to play live.
import { ENGLISH } from '../../engine/translator.js';
import { titleOfGame } from '../../games/names.js';
import { createTranslator } from '../../i18n/translator.js';
import type { GameToPlay } from '../../protocol/classes/calls.js';
import type { HomeworkTask, RoomDoor } from '../../protocol/classes/records.js';
import { refuse } from '../refusal.js';
import { ROOM_FORMAT, type OfClass } from '../room/entries.js';
import { tidyName } from '../room/names.js';
import { checkRoomForAssignment, type HomeworkSetUp } from './assignments.js';
import type { Classes } from './classes.js';
import { optionsFor, taskFor } from './homework-options.js';
import { ROOM_KEYS } from './room-access.js';
import { addRoom, deleteRooms } from './room-rows.js';

export const titleOf = ({ title = '', game, language }: GameToPlay) =>
  tidyName(title) || titleOfGame(game, language ? createTranslator(language) : ENGLISH);

const checkGame = ({ options }: Classes, game: GameToPlay, kind: 'table' | 'class') =>
  options.threads.uploads.run('checkGame', [{ ...game, kind }, options.limits], game.bank?.length);

/** Gives as much of the task as the game can be set with, and what each attempt is opened with. */
export async function planHomework(classes: Classes, game: GameToPlay, wanted: HomeworkTask) {
  const { questionCount, variety } = await checkGame(classes, game, 'table');
  const task = taskFor(game, wanted, variety);
  const setUp: HomeworkSetUp = { options: optionsFor(game, task), language: game.language };
  return { task, setUp, questionCount, variety };
}

/** It takes the place of the class's last live room, unless a game is under way there. */
export async function openLiveRoom(
  classes: Classes,
  game: GameToPlay,
  ofClass: Pick<OfClass, 'id' | 'activity'>,
): Promise<RoomDoor> {
  await checkGame(classes, game, 'class');
  if ((await classes.liveRoomOf(ofClass.id))?.room.playing.length) refuse('liveUnderWay');
  const { bank, ...settings } = game;
  const openedAt = Date.now();
  const created = {
    ...settings,
    format: ROOM_FORMAT,
    kind: 'class' as const,
    key: ROOM_KEYS.teacher,
    openedAt,
    deletedAt: Math.round(openedAt + classes.options.keptMs),
    ofClass,
  };
  return classes.change(ofClass.id, async (transaction) => {
    if (!ofClass.activity) await checkRoomForAssignment(transaction, ofClass.id);
    await deleteRooms(transaction, ofClass.id, 'live');
    return addRoom(transaction, { created, bank });
  });
}
