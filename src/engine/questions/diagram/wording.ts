import { wording } from '../../phrase.js';

/** What can be wrong with a question's diagram. Only its teacher is told. */
export const DIAGRAM_FAULTS = wording('diagramFaults', {
  unknownStatement: '“{text}” in the diagram cannot be read. Start it with one of: {words}.',
  badStatement: '“{text}” in the diagram cannot be read. Write it like this: {example}',
  unknownPoint:
    '“{text}” in the diagram uses the point “{name}”. Place it first, as in “point A 0 0”.',
  samePlace: '“{text}” in the diagram needs points that are in different places.',
  longLabel: '“{text}” in the diagram has a label of over {max} characters.',
  longDiagram: 'The diagram is too long. It may have {statements} statements, in {max} characters.',
  emptyDiagram: 'The diagram draws nothing. Add a shape, a line or a circle.',
});
