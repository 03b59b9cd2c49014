/** This is all that the page for joining a room needs. */
export const door = {
  titles: {
    'quiz-ladder-board': 'Escalera Quiz',
    'escape-board': 'La huida',
    'tile-puzzle': 'Puzle de fichas',
  },
  join: {
    title: 'Únete a una partida',
    code: 'Código de la sala',
    next: 'Siguiente',
    unreachable: 'No se puede contactar con el servidor. Revisa la conexión y vuelve a intentarlo.',
  },
  roomRefusals: {
    malformed: 'El servidor no ha entendido ese mensaje: {reason}',
    tooLarge:
      'Las preguntas ocupan demasiado para una sala, que admite {megabytes} MB una vez comprimidas. Usa menos imágenes o más pequeñas.',
    longQuestion: 'La pregunta {number} es demasiado larga para una sala. Acórtala o quítala.',
    origin:
      'Este servidor no admite juegos del sitio «{origin}». Quien lo administra puede permitirlo con --origin.',
    unavailable: 'El servidor no puede guardar jugadas ahora mismo. Se volverá a intentar.',
    tooFast: 'Este dispositivo está enviando demasiado. Espera un momento.',
    tooManyConnections: 'Este servidor admite {max} dispositivos de una misma red.',
    tooManyRooms:
      'Se han abierto demasiadas salas desde esta red. Inténtalo dentro de unos minutos.',
    tooManyJoins:
      'Se han unido demasiados jugadores desde este dispositivo. Recarga la página y vuelve a intentarlo.',
    tooManyGuesses:
      'Se han probado demasiados códigos incorrectos desde esta red. Inténtalo dentro de un minuto.',
    serverFull: 'En este servidor no caben más salas. Inténtalo más tarde.',
    noRoom:
      'No existe la sala {code}. Revisa el código; las salas se borran un tiempo después de abrirse.',
    otherGame: 'En la sala {code} se juega a {game}. Únete con su enlace o su código QR.',
    noSeat: 'Este dispositivo no tiene sitio en la sala. Vuelve a unirte.',
    notTeacher: 'Este enlace no abre esa clase. Usa el enlace del docente, completo.',
    notEntered: 'Entra primero en una sala.',
    full: 'Esta sala está llena: caben {max}.',
    started: 'La partida de esta sala ya ha empezado.',
    locked: 'El docente ha cerrado esta clase a nuevos jugadores.',
    nameTaken:
      'Ya hay alguien en la sala que se llama {name}. Añade una letra o un número al nombre.',
    blankName: 'Escribe un nombre que los demás puedan ver.',
    removed: 'Te han sacado de la sala.',
    left: 'Has salido de la sala.',
    closed: 'La sala se ha cerrado.',
    spent: 'En esta sala no caben más partidas. Abre otra.',
    seatSpent: 'Ya has hecho todas las jugadas que un jugador puede hacer en una partida.',
    notHost: 'Solo quien abrió la sala puede hacer eso.',
    noMember: 'Ese jugador ya no está en la sala.',
    nobody: 'No hay nadie esperando para jugar.',
    tableFull: 'Esa mesa está llena: caben {max}.',
    notAway: 'Ese jugador está aquí y puede jugar por su cuenta.',
    notAwaited: 'La partida no está esperando a ese jugador.',
    notPlaying: 'No hay ninguna partida en curso.',
    paused: 'La partida está en pausa.',
    stale: 'Eso ya se ha hecho, o la partida ha avanzado.',
    notOpen: 'Este jugador no puede hacer esa jugada ahora.',
    classOnly:
      'Esta partida es de una clase. Abre la página de tu clase con tu tarjeta, o su actividad en tu curso, y únete desde allí.',
    signedOut: 'Este dispositivo ya no tiene acceso a la clase.',
    overdue: 'El plazo de esta tarea ha terminado y no admite entregas con retraso.',
    notInClass: 'Eso no se puede hacer en la partida de una clase.',
    noPicture: 'La sala no tiene esa imagen.',
    slowDeal:
      'El puzle ha tardado demasiado en repartirse. Vuelve a intentarlo o elige un intervalo más fácil.',
    oldPage:
      'Esta página es demasiado antigua para un esprint. Entra con el enlace de la sala o su código QR.',
    underWay: 'Hay una partida en marcha. Termínala antes.',
    sprinting: 'No puedes salir durante el sprint de la clase. Tu docente puede quitarte.',
    noTeam: 'La clase no tiene ese equipo.',
  },
};
