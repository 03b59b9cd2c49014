/** The words of picking the game of a platform's activity, and of editing it. */
export const picking = {
  activityForm: {
    topics: 'Temas incluidos',
    everyTopic: 'Mezcla los tres de gráficas',
    games: 'Tus juegos',
    noGames:
      'Para usar tus propias preguntas, crea un juego. Puedes traer una hoja de cálculo o un cuestionario.',
    search: 'Buscar un juego',
    editPicked: 'Editar el juego elegido',
    pickFirst: 'Elige un tema o un juego.',
    needsTitle: 'Ponle un título a la actividad.',
    options: 'Opciones',
    hasDue: 'Poner una hora de entrega',
    noDue: 'Sin hora de entrega',
    zone: 'Las horas son las de la zona horaria del curso, {zone}.',
    grades: 'Notas',
    liveCounts: 'Si una partida en directo tiene mejor nota, cuenta en su lugar.',
    sendGrades: 'Enviar las notas al libro de calificaciones',
    graded: 'Las notas van al libro de calificaciones',
    ungraded: 'No se envían notas',
    add: 'Añadir al curso',
    returning: 'Volviendo a tu curso…',
    use: 'Usar este juego',
    isReady: 'La actividad está lista para tus estudiantes.',
    ownGame: 'El juego de esta actividad',
    ownQuestions: '{count} {count|one:pregunta propia|other:preguntas propias}',
    editGame: 'Editar el juego',
    swap: 'Usar otro juego',
    keep: 'Mantener el juego actual',
    marksStay:
      'Al cambiar el juego, los intentos en marcha terminan con el anterior. Las notas ya obtenidas se conservan.',
    replaceSure:
      '¿Sustituir el juego? La copia de {count|one:su pregunta|other:sus preguntas} que tiene esta actividad se borra para siempre, con los cambios hechos aquí.',
    replace: 'Sustituir el juego',
    unsaved: 'Tus cambios aún no están guardados.',
    nothingToSave: 'No hay cambios que guardar.',
    isSaved: 'Se ha guardado la actividad.',
    setUpElsewhere:
      'Esta actividad acaba de recibir un juego en otra pestaña, o de otro docente. El que elegiste está en Editar, aún sin guardar.',
    changedElsewhere:
      'Esta actividad se acaba de cambiar en otra pestaña, o la ha cambiado otro docente. Tus cambios siguen aquí. Revísalos y vuelve a guardar.',
  },
  activityEditor: {
    heading: 'Editar el juego de esta actividad',
    save: 'Guardar en la actividad',
    ownCopy: 'Solo cambia esta actividad. Tu biblioteca se queda como está.',
    corrected: 'Lo que hayas corregido en Informes sigue corregido. Para deshacerlo, ve allí.',
    changedElsewhere:
      'Esta actividad ha cambiado desde que empezaste a editar su juego. Tus cambios siguen aquí. Al guardarlos, sustituyen al juego que tiene ahora.',
    replace: 'Sustituirlo por el mío',
  },
  libraryLink: {
    offer: 'Usar mi biblioteca de la página de Chalkplay',
    label: 'Tu enlace secreto',
    hint: 'Está al pie de Clases en esa página. Solo hay que pegarlo una vez. Los juegos que hayas creado aquí pasan a esa biblioteca.',
    use: 'Usar esta biblioteca',
    notALink: 'Pega tu enlace secreto entero. Contiene «#teacher=».',
    isLinked: 'Estás usando tu biblioteca de la página de Chalkplay.',
  },
};
