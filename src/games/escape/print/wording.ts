import { wording } from '../../../engine/phrase.js';

export const PRINT = wording('escapePrint', {
  title: 'Escape: a kit to print',
  sheet: 'Escape: {name}',
  whole: 'the whole map',
  rows: [[''], ['top', 'bottom'], ['top', 'middle', 'bottom']],
  columns: [[''], ['left', 'right'], ['left', 'middle', 'right']],
  centre: 'centre',
  numbered: 'row {row}, sheet {column}',
  trim: 'Print at full size. Trim to the frame, and match the lettered marks.',
  rules: 'Escape: the rules',
  steps: [
    'Two to four players start in START, the only place that they share. Each draws a Roll slip. The highest goes first, and those tied for it draw again. Then play goes round by player number.',
    'Draw a Roll slip, 1 to 5. Move up to that many steps, straight or diagonally, even diagonally between two obstacles. End on another square if you can. You may pass a rival, but not stop on one. Leaving START, for any square that touches it, is one step, and nobody walks back in.',
    'Battle? If you stop next to rivals, you may pick one to fight. If you do not, each of them in turn may fight you. There is one such battle a turn, and none into or out of START. A player who is missing turns still fights. Each draws a Battle slip, 1 to 10, but if only one has a weapon, that one draws a Weapon slip, 5 to 15. The higher wins, and after a tie both draw again. Both fighters’ weapons are used up.',
    'Won by under 5: the loser takes two Miss a turn markers, and the winner may move up to 4. Won by 5 or more: the loser goes back to START with their other gear, and the winner may move up to 6. The winner’s steps can win the game, but start no battle.',
    'Chance. If you have moved, and stand on a chance spot once any battle is over, draw a Chance slip, 1 to 12. Only the player whose turn it is draws, and only once. An advantage that you hold is not given twice.',
    'The first on a victory spot wins at once. The rest rank by fewest steps left with their gear. Over a call, say each move, such as “two units left and one unit up”.',
  ],
  drawing:
    'To draw, take a slip from its own cup without looking. Put it back and mix before anyone draws again.',
  notes: {
    misses:
      'Missed turns add up. Take a marker for each, and give one back in place of a turn. If they run out, keep a tally.',
    rations:
      'Food and water replace the roll. Take three markers, and give one back each turn that you play. With both, move up to 5 and give back one of each. A horse waits for the next real roll.',
    dehydrated:
      'Dehydrated: go to the nearest square on the shore of a lake or river, or with a raft onto the nearest water. If you are already there, stay.',
    ambush:
      'Ambush: go to the nearest square beside the nearest rival outside START, or stay if you are beside them. Then fight them, even after another battle.',
    forced:
      'Nearest means fewest steps, ignoring obstacles. A tie goes to the first square in reading order, or to the lowest player number. Dehydration and an ambush end only on a free square that you may enter and can escape from, never on a victory spot, and draw no chance. If there is no such square or rival, nothing happens.',
  },
  legend: {
    M: 'Mountain: needs skis',
    F: 'Forest: needs the map',
    L: 'Lake: needs a raft',
    R: 'River: needs a raft',
    '?': 'Chance spot',
    V: 'Victory spot',
  },
  chance: ['No.', 'Chance', 'Effect'],
  credit:
    'Escape was devised by Yazzie Sarkees, Austen Herlihy, Matt Lehoiski and Shreyas Ravichandar.',
  tokens: 'Escape: tokens to cut out',
  tokensNote: 'A row for each player: their token, then markers for what they hold.',
  missesNote: 'Markers for anyone who must miss turns.',
  slipsNote: 'Slips to draw. Each row goes in a cup or envelope of its own.',
  slips: { roll: 'Roll', battle: 'Battle', weapon: 'Weapon', chance: 'Chance' },
  miss: 'Miss a turn',
});
