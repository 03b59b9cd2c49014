import 'chalkplay/quiz-ladder-board';
import 'chalkplay/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Lesson } from './lesson.js';

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <Lesson />
  </StrictMode>,
);
