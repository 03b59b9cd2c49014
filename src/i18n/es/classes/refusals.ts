export const refusals = {
  classRefusals: {
    noClasses:
      'Este servidor solo guarda salas en directo. Las clases necesitan SQLite o PostgreSQL.',
    wrongLink:
      'Este enlace de docente no funciona. Puede que se haya sustituido. Usa el último enlace o pide uno nuevo a quien administra el servidor.',
    wrongShare: 'Este enlace ya no comparte ninguna clase. Pide uno nuevo a tu colega.',
    wrongCode: 'Ese código no abre esta clase. Compáralo con tu tarjeta o pregunta a tu docente.',
    wrongPassphrase: 'Esa no es la frase de acceso de este servidor. La tiene quien lo administra.',
    noClass: 'Aquí no existe esa clase. Puede que se haya borrado o que el enlace esté incompleto.',
    notOwner: 'Solo puede hacerlo quien creó la clase.',
    isOwner: 'Tú creaste esta clase, así que no puedes dejarla. Puedes borrarla.',
    noPupil: 'Ese estudiante ya no está en la clase.',
    noAssignment: 'Esa tarea no está. Puede que se haya borrado.',
    noQuestion: 'Nadie de la clase ha respondido a esa pregunta.',
    builtInKey:
      'La solución de una pregunta incluida no se puede cambiar, pero sí se puede aceptar una respuesta.',
    dealtKey:
      'Esta pregunta tiene variables, así que su solución no se puede cambiar solo para unos números. Cambia la pregunta en su conjunto. Sí se puede aceptar una respuesta.',
    otherKind: 'La pregunta corregida debe responderse de la misma forma que la anterior.',
    noSet: 'Ese conjunto de preguntas se ha borrado.',
    noTeacher: 'Ese docente ya no está en este servidor.',
    setInUse: 'El juego «{title}» usa este conjunto. Cambia o borra antes ese juego.',
    savedElsewhere: 'Se ha cambiado o borrado en otra pestaña o en otro dispositivo.',
    noRequests: 'Esta clase no admite nuevos estudiantes. Pide tu tarjeta a tu docente.',
    notApproved: 'Tu docente todavía no te ha añadido a la clase.',
    badTimeZone: 'Este servidor no conoce la zona horaria «{timeZone}».',
    skippedTime: 'Ese día no existe la hora {time}, porque se adelanta el reloj. Elige otra hora.',
    dueTooSoon: 'La hora de entrega debe ser posterior a la de apertura.',
    goalOrQuestions: 'Un esprint necesita una meta o un número de preguntas.',
    fullOfClasses: 'Este servidor no admite más clases. Avisa a quien lo administra.',
    noAttemptsLeft: 'Has usado todos tus intentos en esta tarea.',
    liveUnderWay: 'La clase está jugando en directo. Termina antes la partida.',
    shortPassphrase: 'La frase de acceso necesita al menos {least} caracteres.',
    manyClasses: 'Cada docente puede tener {max} clases. Borra alguna que ya no necesites.',
    manyColleagues: 'Una clase se puede compartir con {max} colegas.',
    manyPupils: 'Una clase puede tener {max} estudiantes.',
    manyWaiting: 'Hay demasiados estudiantes esperando a que los añadan. Avisa a tu docente.',
    manyAssignments: 'Una clase puede tener {max} tareas. Exporta y borra algunas antiguas.',
    manySaved:
      'Cada docente puede guardar {max} juegos y otros tantos conjuntos de preguntas, con {megabytes} MB en total. Borra antes algunos.',
    launchOver:
      'Esta página lleva demasiado tiempo abierta. Vuelve a abrir la actividad desde tu curso.',
    notInCourse: 'Eso no se puede hacer desde aquí. Se encarga la plataforma de tu curso.',
    noGame: 'Esta actividad aún no tiene ningún juego.',
    ltiOff: 'LTI está desactivado, porque este servidor se inició sin --public-url.',
    noPlatform: 'Esa plataforma ya no está registrada aquí.',
    badAddress: '«{address}» debe ser una dirección completa que empiece por https://.',
    manyPlatforms: 'Un servidor puede tener {max} plataformas.',
    notComputer: 'Inicia Chalkplay otra vez y usa la página que abre.',
    portTaken:
      'Tus estudiantes no pueden entrar, porque otro programa usa el puerto {port} en la red. Cierra ese programa y vuelve a intentarlo. O detén Chalkplay e inícialo otra vez, y usará otro puerto.',
    manyCorrections: 'Una clase puede tener {max} correcciones.',
    adminOff:
      'Esta página está desactivada. Para activarla, inicia el servidor con CHALKPLAY_ADMIN_KEY igual a un secreto de {least} caracteres o más.',
    notAdmin: 'Esa no es la clave de administración.',
    noBackup: 'Aquí solo se copia SQLite. Para PostgreSQL, usa pg_dump.',
  },
};
