export const quizLadder = {
  quiz: {
    tagline: 'Corre hasta el 100. Las preguntas deciden escaleras, serpientes y minas.',
    howToPlay: [
      'Tira los dados y avanza con tu ficha el total.',
      'Al pie de una escalera, acierta para subirla.',
      'En la cabeza de una serpiente, acierta o bajarás hasta su cola.',
      'En una mina, acierta o volverás a la salida.',
      'Da tu respuesta y pulsa Comprobar antes de que se acabe el tiempo. Tienes un intento.',
      'Gana quien caiga primero justo en el 100; si te pasas, rebotas. Si se acaba el tiempo, gana quien esté más cerca.',
    ],
  },
  quizBoard: {
    start: 'SALIDA',
    described:
      'Un tablero de 100 casillas. Escaleras: {ladders}. Serpientes: {snakes}. Minas: {mines}.',
    jump: 'de {from} a {to}',
    none: 'ninguna',
  },
  quizStage: {
    turn: 'Turno',
    pickName: 'Elige tu nombre',
    roll: 'Tirar los dados',
    move: 'Avanzar',
    ask: {
      ladder: 'Pregunta de escalera',
      snake: 'Pregunta de serpiente',
      mine: 'Pregunta de mina',
    },
    finalHeading: 'Ronda final: {number} de {of}',
    atStart: 'Salida',
    square: 'Casilla',
    home: 'Meta',
    tally: '{right} de {asked} bien',
    stakes: {
      ladder: 'Si aciertas, subes al {to}',
      snake: 'Si fallas, bajas al {to}',
      mine: 'Si fallas, vuelves a empezar',
    },
  },
  quizTold: {
    turn: 'Le toca a {name}.',
    pick: 'Elige al siguiente jugador en la lista Turno.',
    rolls: '{name} saca {total}.',
    rollsTwo: '{name} saca {first} y {second}: en total, {total}.',
    walks: '{name} {bounced|avanza|rebota} hasta el {to}.',
    lands: {
      ladder: '¡Una escalera! Acierta para subir al {to}.',
      snake: '¡Una serpiente! Acierta o bajarás al {to}.',
      mine: '¡Una mina! Acierta o volverás a la salida.',
    },
    jump: {
      ladder: '¡{name} sube al {to}!',
      snake: '{name} baja al {to}.',
      mine: '{name} vuelve a la salida.',
    },
    stay: {
      ladder: '{name} no sube la escalera y se queda en el {to}.',
      snake: '{name} esquiva la serpiente y se queda en el {to}.',
      mine: '{name} desactiva la mina y se queda en el {to}.',
    },
    finish: '¡{name} llega a la meta en {index|primer|segundo|tercer|cuarto} lugar!',
    timeUp: 'Se acabó el tiempo.',
    lastTurn: 'Este es el último turno.',
  },
  quizErrors: {
    badBoard:
      'El ajuste «board» tiene un problema: {problem}. Admite «random» o una lista como «ladders: 4-14, 9-31; snakes: 17-7; mines: 5, 12».',
    problems: {
      tooLong: 'tiene más de {max} caracteres',
      notJson: 'empieza como JSON, pero no es JSON válido',
      strayText: '«{text}» no es ladders, snakes ni mines',
      notList: 'tras «{name}» no hay una lista',
      notJump: '«{text}», en {name}, no son dos casillas, como 4-14',
      notSquare: '«{text}», en {name}, no es una casilla del 1 al 100',
      ladders: 'la escalera {from}-{to} no sube',
      snakes: 'la serpiente {from}-{to} no baja; la cabeza va primero',
      onFinish: 'la casilla 100 debe estar libre',
      twoRoles: 'la casilla {square} tiene dos funciones',
      chained:
        'en la casilla {square} acaba una escalera o una serpiente, así que debe estar libre',
    },
    manualWithComputers: 'solo «auto» cuando juegan máquinas, que no pueden elegir su turno',
  },
};
