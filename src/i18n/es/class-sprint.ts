/** What a teacher sees of a sprint. */
export const classSprint = {
  presets: {
    legend: '¿Para qué es?',
    practice: {
      title: 'Práctica',
      note: 'Un esprint: todos responden todo el tiempo. Las preguntas se adaptan a cada estudiante, y la nota es el avance hacia una meta.',
    },
    check: {
      title: 'Control',
      note: 'Un esprint en el que todos reciben la misma mezcla de preguntas. La nota es el porcentaje de aciertos.',
    },
    classic: { title: 'Clásico', note: 'El juego de mesa en sí, con pocas preguntas o ninguna.' },
    needsGoal:
      'Las preguntas que se adaptan dejan a todos cerca de cuatro aciertos de cada cinco, así que ese porcentaje no es una nota justa. Pon una meta para calificar.',
  },
  classTeams: {
    title: 'Equipos',
    none: 'Sin equipos',
    count: '{count} equipos, al azar',
    shuffle: 'Mezclar los equipos',
    team: 'Equipo',
    byMean: 'Equipos, por media de puntos',
  },
  classMissed: {
    now: 'Lo que se falla ahora',
    most: 'Preguntas más falladas',
    goOver: 'Repasarlas en el proyector',
    goOverHere: 'Repasar las más falladas',
    readAnswers: 'Leer {count} {count|one:respuesta errónea|other:respuestas erróneas}',
    example: 'Un ejemplo: cada estudiante tiene sus números',
    toExample: 'Son las que se dieron a este ejemplo.',
    tickNote: 'Ahora que las has leído, las marcadas saldrán en el proyector, sin nombres.',
    times: '{count} {count|one:vez|other:veces}',
    numbered: 'Más falladas: {number} de {of}',
    showAnswer: 'Mostrar la respuesta',
    weSaid: 'Nuestras respuestas erróneas',
    previous: 'Anterior',
    next: 'Siguiente pregunta',
    finish: 'Volver al podio',
  },
  classProjector: {
    leaders: 'En cabeza',
    podium: 'El podio',
    points: '{points} puntos',
    total: '¡Entre todos, {right} {right|one:acierto|other:aciertos}!',
  },
};
