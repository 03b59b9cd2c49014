const MOVE =
  '{across} {left|a la derecha|a la izquierda} y {along} {down|hacia arriba|hacia abajo}';
const FROM_ORIGIN = `Desde el origen, P está ${MOVE}.`;
const QUADRANT = '{quadrant|primer|segundo|tercer|cuarto} cuadrante';
const SIGNS =
  '`x` es {quadrant|positiva|negativa|negativa|positiva} e `y` es {quadrant|positiva|positiva|negativa|negativa}';
const UNITS = '{units} {units|one:unidad|other:unidades}';
const SLOPE = 'Por cada {run} en horizontal, la recta {falls|sube|baja} {climb}.';
const SUBSTITUTE = 'Cuando `x = {x}`, `y = {product}{plusC} = {y}`.';
const FIND_C = 'Sustituye `{point}` en `y = mx + c`: `{y} = {product} + c`, así que `c = {c}`.';
const PERPENDICULAR =
  'La pendiente dada es `{givenM}`. El producto de las pendientes de dos rectas perpendiculares es `-1`, así que necesitas `{m}`.';
const LEVEL = 'Todos sus puntos tienen `{axis|x|y} = {at}`, valga lo que valga `{axis|y|x}`.';
const ON_AXIS = '`{first}` está en el eje `y`, así que `c = {c}`.';

export const questions = {
  topics: {
    names: {
      coordinates: 'Coordenadas cartesianas',
      functions: 'Funciones lineales y gráficas',
      lines: 'Ecuaciones de rectas',
      'times-tables': 'Tablas de multiplicar',
      arithmetic: 'Cálculo',
      'place-value': 'Valor posicional',
      rounding: 'Redondeo',
      'negative-numbers': 'Números negativos',
      'factors-and-primes': 'Divisores y primos',
      powers: 'Potencias',
      'standard-form': 'Notación científica',
      fractions: 'Fracciones',
      decimals: 'Decimales',
      percentages: 'Porcentajes',
      ratio: 'Razones',
      expressions: 'Expresiones',
      equations: 'Ecuaciones',
      inequalities: 'Inecuaciones',
      sequences: 'Sucesiones',
      quadratics: 'Segundo grado',
      angles: 'Ángulos',
      perimeter: 'Perímetro',
      area: 'Área',
      volume: 'Volumen',
      pythagoras: 'Pitágoras',
      trigonometry: 'Trigonometría',
      units: 'Unidades',
      time: 'Tiempo',
      averages: 'Promedios',
      probability: 'Probabilidad',
    },
    accepted:
      'una lista, con comas, de temas enteros ({topics}) o de familias sueltas ({families})',
    earlier: 'Preguntas anteriores',
  },
  asking: {
    continue: 'Volver al juego',
    nextQuestion: 'Siguiente pregunta',
    asked: 'Pregunta para {name}. {seconds} segundos.',
    answered: '{verdict|Incorrecto|Correcto|Sin tiempo}. La respuesta es {answer}.',
    computerAnswered: '{name} {correct|falla|acierta}.',
    finalRound:
      'La carrera ha terminado. Sigue una ronda final de preguntas, que no mueve ninguna ficha.',
  },
  question: {
    yourAnswer: 'Tu respuesta',
    hints: {
      number: 'un número',
      point: '(x, y)',
      line: 'una ecuación',
      expression: 'una expresión',
      date: 'una fecha',
    },
    inUnit: '{label}, en {unit}',
    gap: 'Hueco {number}',
    gapAfter: 'Hueco {number}, después de «{words}»',
    pickAll: 'Marca todas las correctas.',
    readAs: 'Se lee como',
    waitingFor: 'Esperando a {name}…',
    notReady: 'La corrección aún no se ha cargado. Inténtalo de nuevo o recarga la página.',
    check: 'Comprobar',
    keypad: 'Teclado',
    keyNames: {
      '-': 'menos',
      '/': 'barra de fracción',
      '.': 'punto decimal',
      ',': 'coma',
      '×': 'por',
      '^': 'elevado a',
    },
    erase: 'Borrar',
    space: 'espacio',
    dragHint: 'Arrastra, toca la cuadrícula o usa las flechas.',
    handleRole: 'punto móvil',
    nudge: 'Mover {label} {way|a la izquierda|hacia arriba|hacia abajo|a la derecha}',
    grid: 'Una cuadrícula de −{reach} a {reach} en los dos ejes. Las posiciones se cuentan en casillas desde el origen.',
    along: '{count} {down|hacia arriba|hacia abajo}',
    across: '{count} {left|a la derecha|a la izquierda}',
    place: '{along} y {across}',
    origin: 'en el origen',
    figurePoint: '{label} está {place}.',
    figurePath: 'Estos puntos están unidos en orden: {labels}.',
    figureLine: 'Una recta pasa por estos vértices de la cuadrícula: {places}.',
    right: '¡Correcto!',
    wrong: 'No es correcto',
    timedOut: 'Sin tiempo',
    said: '{name} dijo',
    youSaid: 'Dijiste',
    advice: 'Por qué no',
    answer: 'Respuesta',
    working: 'Resolución',
  },
  answerFaults: {
    simplest: 'El valor es correcto, pero no es una fracción irreducible.',
    fraction: 'El valor es correcto, pero no es una fracción.',
    decimal: 'El valor es correcto, pero no está escrito como número decimal.',
    standard: 'El valor es correcto, pero no está en notación científica.',
    expanded: 'El valor es correcto, pero no está desarrollado y simplificado.',
    factorised: 'El valor es correcto, pero no está factorizado del todo.',
    shape: 'El valor es correcto, pero no tiene la forma que se pedía.',
  },
  marking: {
    undone: 'Haz la operación y escribe solo el resultado.',
    echo: 'Eso es lo que dice la pregunta. Escribe tu respuesta.',
    notADate: 'Escribe una fecha, como 3 de marzo de 1901.',
    whichMonth: 'Podrían ser dos fechas distintas. Escribe el mes con letras.',
    wholeYear: 'Escribe el año completo.',
    justYear: 'Escribe solo el año.',
    noDay: 'Escribe solo el mes y el año.',
    noYear: 'Escribe solo el día y el mes.',
    empty: 'Escribe primero una respuesta.',
    tooLong: 'Es demasiado largo. No pases de {max} caracteres.',
    strangeSign: 'Aquí no se puede leer el signo «{sign}».',
    strangeLetter: 'Aquí no se puede leer la letra «{letter}». Usa solo x e y.',
    justNumbers: 'Escribe solo el número, sin palabras ni unidades.',
    badNumber: '«{text}» no es un número.',
    thousands: '«{text}» podría ser dos números distintos. Quita la coma o usa un punto.',
    unfinished: 'Falta algo al final.',
    missingBefore: 'Falta algo antes de «{sign}».',
    missingSign: 'No hay ningún signo antes de «{text}».',
    unclosed: 'Hay un paréntesis sin cerrar.',
    unopened: 'Se cierra un paréntesis que no se abrió.',
    byZero: 'Eso divide entre cero.',
    tooBig: 'Aquí no se puede calcular esa potencia.',
    oneNumber: 'Escribe un número, como 4, −2 o 1/2.',
    twoNumbers: 'Escribe dos números separados por una coma, como (4, −1).',
    whichComma: 'No está claro qué coma es cuál. Pon un punto y coma entre los dos números.',
    oneEquation: 'Escribe una ecuación con un solo signo igual, como y = 5x − 1.',
    notChosen: 'Elige primero una respuesta.',
    inGap: 'Hueco {number}: {reason}',
    notPlaced: 'Coloca primero cada punto en la cuadrícula.',
    samePlace: 'Los dos puntos están en el mismo sitio. Mueve uno para formar una recta.',
  },
  answers: {
    anyPoint: 'por ejemplo, `{answer}`',
    anyLine: 'por ejemplo, la que pasa por `{answer}` y `{otherPoint}`',
  },
  coordinateQuestions: {
    'read-point': {
      prompt: '¿Cuáles son las coordenadas de P?',
      working: [FROM_ORIGIN, 'La horizontal va primero, así que P es `{answer}`.'],
    },
    'plot-point': {
      prompt: 'Arrastra P hasta `{point}`.',
      working: [
        'El primer número dice cuánto ir en horizontal, y el segundo, cuánto subir o bajar.',
        FROM_ORIGIN,
      ],
    },
    quadrant: {
      prompt: [
        `Arrastra P a cualquier punto del ${QUADRANT}.`,
        `Arrastra P a cualquier punto en el que ${SIGNS}.`,
      ],
      working: [
        `El ${QUADRANT} está {quadrant|arriba a la derecha|arriba a la izquierda|abajo a la izquierda|abajo a la derecha}, y no incluye los ejes.`,
        `Allí ${SIGNS}.`,
      ],
    },
    'point-on-axis': {
      prompt: `Un punto está en el eje \`{axis|x|y}\`, ${UNITS} {way|a la derecha|a la izquierda|por encima|por debajo} del origen. ¿Cuáles son sus coordenadas?`,
      working: [
        'En el eje `{axis|x|y}`, `{axis|y|x} = 0`.',
        'Ir {way|a la derecha|a la izquierda|hacia arriba|hacia abajo} es {way|positivo|negativo|positivo|negativo}, así que el punto es `{answer}`.',
      ],
    },
    'reflect-in-axis': {
      prompt: '¿Cuál es el simétrico del punto `{point}` respecto del eje `{axis|x|y}`?',
      working: [
        'La simetría respecto del eje `{axis|x|y}` conserva `{axis|x|y}` y cambia el signo de `{axis|y|x}`.',
        'Así que el simétrico de `{point}` es `{answer}`.',
      ],
    },
    'move-point': {
      prompt: `Sal de \`{point}\` y ve ${MOVE}. Arrastra P hasta donde llegues.`,
      working: ['En horizontal: `{sumX}`.', 'En vertical: `{sumY}`.'],
    },
    'rectangle-corner': {
      prompt: 'Arrastra D para que ABCD sea un rectángulo.',
      working: [
        'D está justo encima o debajo de A, así que `x = {x}`.',
        'D está a la altura de C, así que `y = {y}`.',
      ],
    },
    distance: {
      prompt: '¿Cuántas unidades hay entre `{A}` y `{B}`?',
      working: ['Solo cambia `{axis|x|y}`: de `{low}` a `{high}`.'],
    },
    midpoint: {
      prompt: '¿Cuál es el punto medio entre `{A}` y `{B}`?',
      working: ['La mitad en horizontal: `{meanX}`.', 'La mitad en vertical: `{meanY}`.'],
    },
    'other-end': {
      prompt: 'Arrastra B para que M sea el punto medio de AB.',
      working: [`De A a M hay ${MOVE}.`, 'El mismo paso desde M lleva a `{answer}`.'],
    },
    'reflect-in-line': {
      prompt: 'Arrastra P al simétrico de A respecto de la recta `{axis|x|y} = {at}`.',
      working: [
        `La recta \`{axis|x|y} = {at}\` es {axis|vertical|horizontal}, y A está a ${UNITS} de ella.`,
        `Avanza ${UNITS} por el otro lado, hasta \`{answer}\`.`,
      ],
    },
    'parallelogram-corner': {
      prompt: 'ABCD es un paralelogramo. ¿Cuáles son las coordenadas de D?',
      working: [`De B a C hay ${MOVE}.`, 'El mismo paso desde A lleva a `{answer}`.'],
    },
  },
  functionQuestions: {
    'function-value': {
      prompt: 'Si `f(x) = {rule}`, ¿cuánto vale `f({x})`?',
      working: ['Pon `{x}` en lugar de `x`.'],
    },
    'gradient-from-equation': {
      prompt: '¿Cuál es la pendiente de `{written}`?',
      working: ['La pendiente es el número que multiplica a `x`, con su signo: `{answer}`.'],
    },
    'intercept-from-equation': {
      prompt: '¿Cuál es la ordenada en el origen de `{written}`?',
      working: ['Una recta corta el eje `y` donde `x = 0`.', 'Queda `y = {answer}`.'],
    },
    'intercept-from-graph': {
      prompt: '¿Cuál es la ordenada en el origen de esta recta?',
      working: [
        'La recta corta el eje `y` en `{first}`, así que su ordenada en el origen es `{answer}`.',
      ],
    },
    'plot-value': {
      prompt: 'Arrastra P al punto de `{line}` en el que `x = {x}`.',
      working: [SUBSTITUTE],
    },
    'gradient-from-graph': {
      prompt: '¿Cuál es la pendiente de esta recta?',
      working: [
        'La recta pasa por `{first}` y `{second}`.',
        SLOPE,
        'La pendiente es el cambio vertical entre el horizontal: `{answer}`.',
      ],
    },
    'which-point': {
      prompt: '¿Qué punto está en `{line}`: `{A}` o `{B}`? Escríbelo.',
      working: [`${SUBSTITUTE} Coincide.`, 'Cuando `x = {otherX}`, `y = {otherY}`, no `{offY}`.'],
    },
    'point-on-line': {
      prompt: 'Arrastra P a cualquier punto de la recta `{line}`.',
      working: ['Elige cualquier `x` y calcula `y`.', SUBSTITUTE],
    },
    'story-value': {
      prompt: [
        'Una planta mide {start} cm y crece {rate} cm por semana. ¿Cuántos centímetros mide al cabo de {count} semanas?',
        'Un depósito tiene {start} litros y recibe {rate} litros por minuto. ¿Cuántos litros tiene al cabo de {count} minutos?',
        'Tienes {start} puntos y ganas {rate} más en cada ronda. ¿Cuántos puntos tienes al cabo de {count} rondas?',
      ],
      working: [
        'La regla es `y = {rate}x + {start}`, donde `x` cuenta {variant|las semanas|los minutos|las rondas}.',
      ],
    },
    'draw-line': {
      prompt: 'Arrastra A y B para dibujar la recta `{line}`.',
      working: ['Corta el eje `y` en `{first}`, y su pendiente es `{m}`.', SLOPE],
    },
    'x-intercept': {
      prompt: '¿En qué valor de `x` corta `{line}` el eje `x`?',
      working: [
        'En el eje `x`, `y = 0`, así que `{rule} = 0`.',
        '`{term} = {mx}`, así que `x = {answer}`.',
      ],
    },
    'story-rate': {
      prompt: [
        'Una planta crece a ritmo constante. Mide {before} cm a las {early} semanas, y {after} cm a las {late}. ¿Cuántos centímetros crece cada semana?',
        'Un depósito se llena a ritmo constante. Tiene {before} litros a los {early} minutos, y {after} a los {late}. ¿Cuántos litros recibe cada minuto?',
        'Un globo sube a ritmo constante. Está a {before} m a los {early} segundos, y a {after} m a los {late}. ¿Cuántos metros sube cada segundo?',
      ],
      working: [
        'El cambio es `{after} - {before} = {gain}`, en {gap} {variant|semanas|minutos|segundos}.',
      ],
    },
    'gradient-between-points': {
      prompt: '¿Cuál es la pendiente de la recta que pasa por `{A}` y `{B}`?',
      working: [
        'El cambio vertical es `{rise}`, y el horizontal, `{run}`.',
        'Su cociente es `{answer}`.',
      ],
    },
  },
  lineQuestions: {
    'gradient-and-intercept': {
      prompt:
        'Una recta tiene pendiente `{m}` y ordenada en el origen `{c}`. ¿Cuál es su ecuación?',
      working: ['Sustituye `m = {m}` y `c = {c}` en `y = mx + c`.'],
    },
    'horizontal-vertical': {
      prompt: '¿Cuál es la ecuación de la recta {axis|vertical|horizontal} que pasa por `{point}`?',
      working: [LEVEL],
    },
    'draw-horizontal-vertical': {
      prompt: 'Arrastra A y B para dibujar la recta `{axis|x|y} = {at}`.',
      working: [LEVEL, 'Así que la recta es {axis|vertical|horizontal}.'],
    },
    'meet-on-graph': {
      prompt: '¿En qué punto se cortan estas dos rectas?',
      working: ['Se cortan donde `x = {x}` e `y = {y}`.'],
    },
    'gradient-and-point': {
      prompt: 'Una recta de pendiente `{m}` pasa por `{point}`. ¿Cuál es su ecuación?',
      working: [FIND_C],
    },
    'line-from-graph': {
      prompt: '¿Cuál es la ecuación de esta recta?',
      working: [
        'Corta el eje `y` en `{first}`, así que `c = {c}`.',
        `${SLOPE} Así que \`m = {m}\`.`,
      ],
    },
    'parallel-line': {
      prompt: '¿Cuál es la ecuación de la recta que pasa por `{first}` y es paralela a `{given}`?',
      working: ['Las rectas paralelas tienen la misma pendiente, así que `m = {m}`.', ON_AXIS],
    },
    'draw-parallel': {
      prompt: 'Arrastra A y B para dibujar otra recta paralela a esta.',
      working: ['Las rectas paralelas tienen la misma pendiente, aquí `{m}`.', SLOPE],
    },
    'two-points': {
      prompt: '¿Cuál es la ecuación de la recta que pasa por `{point}` y `{B}`?',
      working: ['`m = {quotient} = {m}`', FIND_C],
    },
    'perpendicular-line': {
      prompt:
        '¿Cuál es la ecuación de la recta que pasa por `{first}` y es perpendicular a `{given}`?',
      working: [PERPENDICULAR, ON_AXIS],
    },
    'draw-perpendicular': {
      prompt: 'Arrastra A y B para dibujar una recta perpendicular a esta.',
      working: [PERPENDICULAR, SLOPE],
    },
    'lines-meet': {
      prompt: '¿En qué punto se cortan `{line}` e `{other}`?',
      working: [
        'Donde se cortan, `{equation}`, así que `x = {x}`.',
        'Entonces `y = {product}{plusC} = {y}`.',
      ],
    },
    rearrange: {
      prompt: 'Escribe `{given}` en la forma `y = mx + c`.',
      working: [
        'Pasa el término con `x` al otro lado: `{moved}`.',
        'Divide cada término entre {k}: `{answer}`.',
      ],
    },
  },
};
