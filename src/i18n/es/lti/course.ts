export const course = {
  coursePage: {
    tabsLabel: 'Esta actividad',
    tabs: { reports: 'Informes', grades: 'Notas', pupils: 'Estudiantes', edit: 'Editar' },
    pick: 'Elige un juego',
    troubled: '{count} sin enviar',
    over: 'Esta página ha caducado',
  },
  inCourse: {
    id: 'ID {id}',
    platformId: 'ID en la plataforma',
    left: 'Dejó el curso',
    live: 'En directo',
    noDueTime: 'Sin fecha de entrega',
    noPupils:
      'Los informes aparecerán aquí cuando se haya leído la lista de clase o alguien haya abierto una actividad.',
    goToPupils: 'Ver la lista de clase',
    noWork: 'En ese tiempo no hubo ninguna actividad abierta.',
    gradebook:
      'Una actividad con nota envía sus notas por sí sola, como muestra la pestaña Notas. Este archivo es para ti, y lleva los nombres y los ID de la plataforma.',
    made: '«{title}» está entre tus juegos, para elegirlo al añadir una actividad. Tiene {count} {count|one:pregunta|other:preguntas}.',
    delete: 'Borrar sus datos',
    deleteSure: '¿Borrar para siempre los datos de {name}?',
    deleteNote:
      'Se borran sus respuestas y sus notas en todas las actividades de este curso. Las notas que ya están en el libro de calificaciones se quedan allí. Si sigue en el curso, volverá a esta lista sin ningún trabajo.',
    deleted: 'Se han borrado los datos de {name}.',
  },
  courseLive: {
    wayIn:
      'Tus estudiantes entran abriendo esta misma actividad en el curso, mientras tengas abierta esta pantalla.',
    graded:
      'El resultado pasa a ser su nota, salvo que ya tengan una mejor. No gasta ninguno de sus intentos.',
    ungraded: 'La partida pasa a sus informes y no gasta ninguno de sus intentos.',
    opening: 'Abriendo el juego en directo…',
    start: 'Abrir un nuevo juego en directo',
    stillOpen: 'Esta actividad tiene abierto un juego en directo',
    stillOpenNote:
      'Vuelve a él o abre otro con el juego actual de la actividad. En ambos casos se conservan los resultados obtenidos.',
    resume: 'Volver a él',
    elsewhere: 'La clase está jugando a «{title}» en directo',
    elsewhereNote:
      'Un curso solo puede tener un juego en directo a la vez. Para terminar ese, abre su actividad, pulsa «Jugar en directo» y vuelve al juego.',
    edited: 'La actividad se ha editado después de abrir este juego en directo.',
  },
  courseGrades: {
    title: 'Notas para el libro de calificaciones',
    about:
      'La nota es la del intento terminado que cuenta, o la de una partida en directo si es mejor. Se envía sola cada vez que cambia.',
    grade: 'Nota',
    state: 'En el libro',
    states: { sent: 'Enviada', waiting: 'En espera', refused: 'Rechazada' },
    counts: {
      sent: '{count} {count|one:enviada|other:enviadas}',
      waiting: '{count} en espera',
      refused: '{count} {count|one:rechazada|other:rechazadas}',
    },
    noGrade: 'Ningún intento terminado',
    nextTry: 'Próximo envío: {when}.',
    tryingSoon: 'Se volverá a intentar en un momento.',
    untilResent: 'Se vuelve a intentar cuando cambie o cuando pulses «Volver a enviar».',
    resend: 'Volver a enviar',
    resending: 'Se están intentando enviar de nuevo las notas que faltaban.',
    none: 'Todavía no hay notas',
    noneNote:
      'La nota de cada estudiante se envía al libro de calificaciones en cuanto termina un intento.',
    ungraded: 'Esta actividad no lleva nota',
    ungradedNote:
      'No se envía nada al libro de calificaciones. Los resultados están en Informes, y puedes hacer que lleve nota en Editar.',
  },
  courseRoster: {
    refresh: 'Actualizar',
    reading: 'Leyendo la lista de clase de la plataforma…',
    read: 'Lista leída de la plataforma: {when}.',
    unread: 'Todavía no se ha leído la lista de clase.',
    failed: 'No se ha podido leer la lista de clase.',
    notOffered:
      'La plataforma no da la lista de clase, así que cada estudiante aparece aquí al abrir una actividad por primera vez.',
    names:
      'Si la plataforma no da los nombres, cada estudiante lleva un número. Su ID te dice quién es, y puedes cambiarle el nombre en Opciones.',
    export: 'Exportar los datos del curso',
  },
};
