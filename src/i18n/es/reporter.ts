export const reporter = {
  reporter: {
    title: 'Libro de calificaciones',
    noPlatform: 'Solo práctica: no hay libro de calificaciones, así que tu nota no se registra.',
    refused:
      'El libro de calificaciones no se ha abierto, así que tu nota no se está registrando. Cierra esta actividad y vuelve a abrirla.',
    taken: 'Este juego no se califica, porque una página solo puede enviar la nota de uno.',
    noGame: 'Aquí no hay ningún juego que calificar.',
    readOnly:
      'Solo repaso: no se registra nada. Para obtener nota, empieza un nuevo intento si te queda alguno.',
    kept: 'Tu nota se queda en {score} %.',
    waiting: 'Tu nota se registra mientras juegas.',
    recorded:
      '{finished|Registrado hasta ahora|Nota registrada}: {score} %{finished| en este intento|}.',
    thisAttempt: 'Corresponde a este intento.',
    atTheEnd: 'Tu nota se registra cuando terminas la partida.',
    notPassed: 'No aprobado.',
    verdict: '{passed|Aún sin aprobar|Aprobado}.',
    passMark: 'Se aprueba con un {mark} %.',
    counts: {
      best: 'Cuenta tu mejor partida.',
      first: 'Cuenta tu primera partida.',
      last: 'Cuenta tu última partida.',
    },
    gamesLeft: 'Te {count|one:queda|other:quedan} {count} {count|one:partida|other:partidas}.',
    gamesAfterThis:
      'Después de esta te {count|one:queda|other:quedan} {count} {count|one:partida|other:partidas}.',
    lastGame: 'Después de esta no te quedan más partidas.',
    noGamesLeft: 'No te quedan partidas.',
    notCounted: 'Esta partida no se califica, porque no te quedan partidas.',
    playBeforeLeaving: 'Si sales, puede que no puedas volver a jugar.',
    finishBeforeLeaving: 'Termina esta partida antes de salir, porque puede que no se reanude.',
    otherTab:
      'Esta actividad también está abierta en otra pestaña, así que aquí no se registra nada. Cierra esta y usa la otra.',
    failed: 'Tu última nota aún no está registrada. Deja esta página abierta mientras se reenvía.',
    tryNow: 'Reintentar',
    tooLarge: 'Esta partida ocupa demasiado para continuarla más tarde, así que termínala ahora.',
    lostPlace: 'No se ha podido abrir tu última partida, pero su nota se conserva. {reason}',
  },
};
