const ON_SCREEN = 'Se puede jugar en pantalla sin él.';

/** The Arduino kit's words. A line of its LCD holds sixteen letters, and shows no accents. */
export const kit = {
  device: {
    title: 'Kit de Arduino',
    connect: 'Conectar',
    disconnect: 'Desconectar',
    otherBoard: 'Otra placa…',
    install: 'Instalar firmware',
    confirm: 'Esto sustituye el programa que hay ahora en la placa. ¿Instalar el de Chalkplay?',
    goAhead: 'Instalar',
    cancel: 'Cancelar',
    progress: 'Instalando',
  },
  deviceStatus: {
    idle: 'Sin conectar. Enchufa el kit y pulsa Conectar.',
    calling: 'Conectando…',
    connected: 'Conectado.',
    installing: 'Instalando el firmware. No desenchufes el kit.',
    installed: 'El firmware está instalado y verificado. Conectando…',
  },
  deviceTroubles: {
    unsupported: `Este navegador no puede usar un Arduino. Usa Chrome o Edge en un equipo de escritorio o portátil. ${ON_SCREEN}`,
    insecure: `El kit necesita una página segura. Abre esta con https o en localhost. ${ON_SCREEN}`,
    forbidden: `Este marco no puede usar puertos serie. Abre el juego en su propia pestaña o pide allow="serial" en el marco. ${ON_SCREEN}`,
    cancelled:
      'No se ha elegido ninguna placa. Pulsa Conectar para reintentarlo, u Otra placa si la tuya no aparecía.',
    busy: 'El puerto está en uso. Cierra el monitor serie del IDE de Arduino, o cualquier otra pestaña que use el kit, y pulsa Conectar.',
    unplugged:
      'Se ha desenchufado el kit. Juega en pantalla, o vuelve a enchufarlo y se reconectará.',
    'other-sketch': 'La placa no tiene el programa de Chalkplay. Pulsa Instalar firmware.',
    'other-version':
      'La placa tiene otra versión del programa de Chalkplay. Pulsa Instalar firmware.',
    noisy:
      'Algunos mensajes del kit llegan dañados y se están reenviando. Si sigue así, prueba otro cable USB.',
    quiet:
      'El kit ha dejado de responder. Pulsa su botón RESET, o desenchúfalo y vuelve a enchufarlo.',
    'no-bootloader':
      'La placa no ha respondido y no se ha escrito nada. Comprueba que es una Uno o una RedBoard y reinténtalo pulsando RESET a la vez.',
    'wrong-chip':
      'El chip de esta placa no es un ATmega328P, así que no se ha escrito nada. Usa una Uno R3 o una RedBoard.',
    interrupted:
      'La instalación se ha interrumpido. La placa no ha sufrido daños: revisa el cable y vuelve a instalar.',
    'not-verified':
      'El firmware leído no coincide con el escrito. Vuelve a instalarlo o prueba otra placa.',
  },
  simulator: {
    title: 'Kit simulado',
    buttons: { red: 'Rojo', green: 'Verde', reset: 'RESET' },
    meanings: { red: 'no', green: 'sí', reset: 'tirar' },
    noWorker: `Esta página prohíbe los workers, así que no se puede simular el kit. ${ON_SCREEN}`,
  },
  kit: {
    noGame: 'No hay juego',
    start: 'Verde: empezar',
    resume: 'Verde: continuar',
    paused: 'En pausa',
    wins: 'Gana {name}',
    over: 'Fin del juego',
    seat: 'J{number}',
    wait: 'Espera',
    useScreen: 'Usa la pantalla',
    ask: 'Verde: pregunta',
    continue: 'Verde: seguir',
    answer: 'Usa la pantalla',
    secondsLeft: 'Quedan {seconds} s',
    verdicts: ['No es correcto', '¡Correcto!'],
    lcd: 'Pantalla LCD',
  },
  quizKit: {
    at: '{name} en {square}',
    roll: 'Verde/RESET:tira',
    move: 'Verde: avanzar',
    pick: 'Verde: me toca',
    nobody: '¿A quién toca?',
    squares: {
      ladder: '¡Una escalera!',
      snake: '¡Una serpiente!',
      mine: '¡Una mina!',
      none: 'Ronda final',
    },
    square: 'Cas {square}',
  },
  escapeKit: {
    roll: 'Verde/RESET:tira',
    turn: 'Juega {name}',
    rolls: '{name} saca {value}',
    moves: '{name} anda {steps}',
    move: 'Avanza hasta {steps}',
    battle: '¿Retar {name}?',
    yesOrNo: 'Verde=Sí Rojo=No',
    draws: '{one} {first} - {other} {second}',
    spoils: 'Anda {steps}. Rojo=no',
    chance: '¡Suerte!',
    draw: 'Verde: ver carta',
    fight: 'Verde: luchar',
    nextRoll: '{name}: Verde=tira',
    waitFor: 'Espera a {name}',
    stepsLeft: 'A {steps}',
  },
  tileKit: {
    count: 'Mov. {moves} {time}',
    pause: 'Rojo: pausa',
    turn: 'Juega {name}',
    finished: 'Terminado',
    spare: '{moves} jug',
  },
};
