export const activity = {
  learnActivity: {
    opening: 'Abriendo la actividad…',
    openFromCourse: 'Abre esta actividad desde tu curso',
    noLaunch: 'Esta página no funciona por sí sola. Ve a tu curso y pulsa allí la actividad.',
    launchOver: 'Tu sesión aquí ha terminado. Ve a tu curso y vuelve a pulsar la actividad.',
    notReady: 'Esta actividad aún no está lista',
    notReadyHint: 'Cuando tu docente elija un juego, aparecerá aquí.',
    noAttemptsLeft: 'Has usado todos tus intentos.',
    pastDue: 'El plazo ha terminado y no se admiten entregas con retraso.',
    liveStopped: 'Tu docente ha salido de la partida en directo. Pulsa Volver para ir a tu tarea.',
    earlier: 'Es de una partida anterior.',
    grade: {
      sent: 'Tu nota de {score} se ha enviado al libro de calificaciones.',
      waiting:
        'Tu nota de {score} está guardada aquí, a la espera de ir al libro de calificaciones.',
      refused:
        'Tu nota de {score} está guardada aquí, pero el libro de calificaciones no la ha aceptado. Tu docente puede ver por qué.',
    },
  },
};
