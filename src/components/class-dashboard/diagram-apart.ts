import type { Prose } from '../../engine/questions/prose.js';
import { drawProse } from '../../ui/question/prose.js';

const isDiagram = (part: Prose[number]) =>
  typeof part === 'object' && 'tag' in part && part.tag === 'diagram';

/** Draws a prompt's words and its diagram apart, as a diagram is no use unless all of it is seen. */
export function drawWithDiagramApart(prompt: Prose) {
  const diagram = prompt.find(isDiagram);
  return {
    words: drawProse(prompt.filter((part) => part !== diagram)),
    diagram: diagram && drawProse([diagram]),
  };
}
