import type { QuizLadderBoard, TilePuzzleBoard } from 'chalkplay';
import { useEffect, useRef, useState } from 'react';
import { questions } from '../questions.js';

/** React would write a list as an attribute's text, on a tag that is not defined yet. */
function giveQuestions(puzzle: TilePuzzleBoard | null) {
  if (puzzle) puzzle.bank = questions;
}

export function Lesson() {
  const game = useRef<QuizLadderBoard>(null);
  const [isShown, setShown] = useState(true);
  const [hasGoal, setHasGoal] = useState(true);
  const [news, setNews] = useState('');

  // StrictMode runs this twice.
  useEffect(() => void (document.title += '!'), []);

  return (
    <>
      <button onClick={() => setNews(`${news}+`)}>Draw again</button>
      <button onClick={() => setHasGoal(!hasGoal)}>Change the settings</button>
      <button onClick={() => setShown(!isShown)}>Show or hide</button>
      <button onClick={() => game.current?.pause()}>Take a break</button>
      <button onClick={() => import('chalkplay/tile-puzzle')}>Load the puzzle</button>
      <output>{news}</output>
      {isShown && (
        <quiz-ladder-board
          ref={game}
          pace="sprint"
          players={['Ana']}
          bank={[...questions]}
          adapt={hasGoal}
          {...(hasGoal && { goal: 2, minQuestions: 2, seed: 'app' })}
          time-scale={hasGoal ? 0.5 : undefined}
          ongame-answer={({ detail }) => setNews(detail.correct ? 'Right' : 'Wrong')}
          ongame-end={({ detail }) => setNews(`${detail.standings[0]?.name} won`)}
        />
      )}
      <tile-puzzle
        ref={giveQuestions}
        pace="sprint"
        players={['Ben']}
        goal={5}
        autostart
        adapt={false}
      />
    </>
  );
}
