// This is only compiled. It holds what the types must accept, and what they must refuse.
import type { WinnersBoard } from 'chalkplay';
import { createRef } from 'react';

export const accepted = (
  <>
    <escape-board map={['S.V']} players="Ana, Ben" className="game" lang="es" key="escape">
      <arduino-device id="kit" />
      <lms-reporter maxGames={2} extra-time="off" ongame-error={({ detail }) => detail.code} />
    </escape-board>
    <tile-puzzle
      players={2}
      topics={['fractions']}
      ongame-start={({ currentTarget }) => currentTarget.play({ type: 'answer', response: '2' })}
    />
    <arduino-simulator />
    <winners-board for="game" />
    <class-dashboard server="https://example.org" />
    <game-builder storage="off" />
  </>
);

export const refused = [
  // @ts-expect-error -- there is no such pace
  <quiz-ladder-board pace="fast" />,
  // @ts-expect-error -- a goal is a number
  <escape-board goal="many" />,
  // @ts-expect-error -- so is this, under its hyphenated name too
  <tile-puzzle min-questions="few" />,
  // @ts-expect-error -- only Quiz Ladder has dice
  <tile-puzzle dice={1} />,
  // @ts-expect-error -- it can only be read
  <tile-puzzle actions={[]} />,
  // @ts-expect-error -- a method is no setting
  <tile-puzzle pause={() => {}} />,
  // @ts-expect-error -- extra time is on or off
  <lms-reporter extraTime="double" />,
  // @ts-expect-error -- a score has no standings
  <quiz-ladder-board ongame-score={({ detail }) => detail.standings} />,
  // @ts-expect-error -- the ref is for another element
  <quiz-ladder-board ref={createRef<WinnersBoard>()} />,
];
