const THEY_CHOOSE = 'Eligen los jugadores';

export const fields = {
  fields: {
    players: {
      label: 'Jugadores',
      hint: 'Un número, o nombres separados por comas.',
      placeholder: 'Escriben sus nombres',
      graded: { hint: 'El estudiante ocupa el primer sitio y es el único que recibe nota.' },
    },
    computers: {
      label: 'Jugadores máquina',
      sprint: { hint: 'Quien juega a solas tiene uno, salvo que indiques los jugadores.' },
    },
    minutes: {
      label: 'Tiempo límite en minutos',
      placeholder: 'Ninguno',
      sprint: { hint: 'En blanco, quien juega a solas sigue hasta alcanzar su meta.' },
    },
    goal: {
      label: 'Meta',
      hint: 'Con tantos aciertos se obtiene la nota máxima.',
      placeholder: 'Ninguna',
    },
    adapt: { label: 'Las preguntas se adaptan a cada estudiante' },
    'min-questions': {
      label: 'Mínimo de preguntas',
      hint: 'Una ronda final hace las que falten.',
      sprint: { hint: 'Sin meta, los aciertos se cuentan sobre al menos tantas.' },
    },
    'time-scale': {
      label: 'Tiempo por pregunta, ×',
      hint: 'Un 2 da a todos el doble de tiempo.',
      sprint: {
        label: 'Tiempo de espera, ×',
        hint: '0,5 reduce a la mitad la espera tras un fallo.',
      },
    },
    lang: {
      label: 'Idioma',
      options: { usual: 'El de esta página', en: 'English', es: 'Español' },
    },
    seed: { label: 'Semilla', hint: 'Cualquier palabra. Así todos tienen la misma partida.' },
    autostart: { label: 'Saltar la pantalla de inicio' },
    muted: { label: 'Empezar sin sonido' },
    board: { label: 'Tablero', options: { usual: 'Normal', random: 'Al azar' } },
    dice: { label: 'Dados', options: { usual: 'Dos', 1: 'Uno' } },
    turns: { label: 'Turnos', options: { usual: 'En orden', manual: 'Elegidos de una lista' } },
    finish: {
      label: 'La carrera acaba',
      options: { usual: 'Con un ganador', all: 'Con todos los puestos' },
    },
    map: {
      label: 'Mapa',
      options: { usual: THEY_CHOOSE, standard: 'Normal', short: 'Corto', random: 'Al azar' },
    },
    difficulty: {
      label: 'Dificultad',
      options: {
        usual: THEY_CHOOSE,
        easy: 'Fácil, 5×5',
        normal: 'Normal, 6×6',
        hard: 'Difícil, 7×7',
      },
    },
    hints: { label: 'Pistas', options: { usual: 'Sí, con coste', off: 'Ninguna' } },
    mode: {
      label: 'Dos jugadores',
      options: { usual: THEY_CHOOSE, turns: 'Por turnos', race: 'A la vez' },
    },
    daily: { label: 'Dar a todos el reparto del día' },
    deal: { label: 'Un reparto fijo', hint: 'El final de un enlace de reto, tras «deal=».' },
    'par-range': { label: 'Mínimo de jugadas necesarias', hint: 'Un intervalo, como 20-25.' },
    'pass-mark': { label: 'Porcentaje para aprobar', placeholder: 'Ninguno' },
    attempt: {
      label: 'La partida que cuenta',
      options: { usual: 'La mejor', first: 'La primera', last: 'La última' },
    },
    'max-games': {
      label: 'Partidas permitidas',
      hint: 'Con 1, no se puede volver a jugar.',
      placeholder: 'Sin límite',
    },
    'extra-time': {
      label: 'Tiempo extra a elección del alumnado',
      options: { usual: 'Permitido', off: 'Desactivado' },
    },
  },
  ownLayout: {
    board: {
      option: 'Uno mío',
      label: 'Tu tablero',
      hint: 'Las casillas van del 1 al 100. Usa ladders para escaleras, snakes para serpientes y mines para minas.',
    },
    map: {
      option: 'Uno mío',
      label: 'Tu mapa',
      hint: 'S salida, V cabaña, ? suerte, M montaña, F bosque, L lago, R río y . para la nieve.',
    },
  },
};
