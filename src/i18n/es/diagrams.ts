export const diagrams = {
  diagramFaults: {
    unknownStatement:
      '«{text}», en la figura, no se puede leer. Empieza por una de estas palabras: {words}.',
    badStatement: '«{text}», en la figura, no se puede leer. Escríbelo así: {example}',
    unknownPoint:
      '«{text}», en la figura, usa el punto «{name}». Colócalo antes, como en «point A 0 0».',
    samePlace: '«{text}», en la figura, necesita puntos que estén en lugares distintos.',
    longLabel: '«{text}», en la figura, tiene una etiqueta de más de {max} caracteres.',
    longDiagram:
      'La figura es demasiado larga. Puede tener {statements} instrucciones, en {max} caracteres.',
    emptyDiagram: 'La figura no dibuja nada. Añade una forma, una línea o un círculo.',
  },
};
