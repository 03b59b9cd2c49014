import { wording } from '../engine/phrase.js';

export const PACKING = wording('packing', {
  noSuchSetting: '{game} has no setting “{name}” that a package can use. It has: {names}.',
  noQuestionsHere: '{game} asks no questions.',
  smallBank:
    'This is a small bank for a sprint: {count} {count|one:question|other:questions}, where a pupil answers about 40. They will repeat, and only the first try at each counts toward accuracy.',
  nothingToAsk: 'There is nothing to ask. Tick a built-in question, or add one of your own.',
  longTitle: 'The title can have up to {max} characters.',
  tooLarge:
    'The questions and pictures come to over {megabytes} MB. Use fewer or smaller pictures.',
  badHost:
    'Give the full address of the folder that holds Chalkplay’s files, such as https://example.org/chalkplay/',
  tooLong:
    'These questions are too much to put in {route|a snippet|a frame or a link}, which can have {max} characters. Use fewer or smaller pictures, or the HTML file.',
  damaged: 'This Chalkplay file is damaged, and cannot be opened.',
  newer: 'This file was made by a newer version of Chalkplay.',
  needsScript: 'This game needs JavaScript.',
  placeholder: '{title}: if this text stays, the page has removed or blocked the game’s script.',
});
