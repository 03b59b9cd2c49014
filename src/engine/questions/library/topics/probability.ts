import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'probability'> = {
  ages: [11, 16],
  families: {
    'single-event': {
      title: { en: 'The probability of one event', es: 'La probabilidad de un suceso' },
      seconds: 30,
      variables: {
        en: 'red = 2..7; blue = 2..7; green = 2..7; colour, wanted = ("red", red), ("blue", blue), ("green", green); total = red + blue + green; where different(red, blue, green)',
        es: 'red = 2..7; blue = 2..7; green = 2..7; colour, wanted = ("roja", red), ("azul", blue), ("verde", green); total = red + blue + green; where different(red, blue, green)',
      },
      prompt: {
        en: 'A bag has [[red]] red, [[blue]] blue and [[green]] green counters. You take one at random. What is the probability that it is [[colour]]? Give a fraction.',
        es: 'Una bolsa tiene [[red]] fichas rojas, [[blue]] azules y [[green]] verdes. Sacas una al azar. ¿Cuál es la probabilidad de que sea [[colour]]? Responde con una fracción.',
      },
      kind: 'number',
      answer: '[[wanted]]/[[total]]',
      form: 'fraction',
      mistakes: [
        {
          answer: '[[fraction(wanted/(total - wanted))]]',
          feedback: {
            en: 'The bottom of the fraction counts all the counters, the [[colour]] ones too.',
            es: 'El denominador cuenta todas las fichas, también las del color que buscas.',
          },
        },
        {
          answer: '1/3',
          feedback: {
            en: 'There are three colours, but they are not equally likely. Count the counters.',
            es: 'Hay tres colores, pero no son igual de probables. Cuenta las fichas.',
          },
        },
        {
          answer: '1/[[total]]',
          feedback: {
            en: 'That is the chance of one particular counter, but [[wanted]] of them are [[colour]].',
            es: 'Esa es la probabilidad de una ficha concreta, pero hay [[wanted]] de ese color.',
          },
        },
      ],
      explanation: {
        en: 'There are `[[red]] + [[blue]] + [[green]] = [[total]]` counters, all equally likely.\n[[wanted]] of them are [[colour]], so the probability is `[[wanted]]/[[total]]`.',
        es: 'Hay `[[red]] + [[blue]] + [[green]] = [[total]]` fichas, todas igual de probables.\nDe ese color hay [[wanted]], así que la probabilidad es `[[wanted]]/[[total]]`.',
      },
    },
    'opposite-event': {
      title: { en: 'The probability that something does not happen', es: 'El suceso contrario' },
      seconds: 25,
      variables: {
        en: 'chance = 0.05..0.95; happens, fails = (it rains tomorrow, it does not rain), (your team wins, it does not win), (a seed grows, it does not grow); where chance != 0.5',
        es: 'chance = 0.05..0.95; happens, fails = (llueva mañana, no llueva), (tu equipo gane, no gane), (una semilla germine, no germine); where chance != 0.5',
      },
      prompt: {
        en: 'The probability that [[happens]] is [[chance]]. What is the probability that [[fails]]?',
        es: 'La probabilidad de que [[happens]] es [[chance]]. ¿Cuál es la probabilidad de que [[fails]]?',
      },
      kind: 'number',
      answer: '[[1 - chance]]',
      mistakes: [
        {
          answer: '[[chance]]',
          feedback: {
            en: 'That is the probability that it does happen. Take it away from 1.',
            es: 'Esa es la probabilidad de que sí ocurra. Réstala de 1.',
          },
        },
        {
          answer: '[[1.1 - chance]]',
          feedback: {
            en: 'Check the subtraction. Your answer and [[chance]] add up to 1.1, but should make 1.',
            es: 'Revisa la resta. Tu respuesta y [[chance]] suman 1.1, pero deben sumar 1.',
          },
        },
        {
          answer: '[[100 - 100*chance]]',
          feedback: {
            en: 'That is the percentage. As a number, a probability is from 0 to 1.',
            es: 'Ese es el porcentaje. Como número, una probabilidad va de 0 a 1.',
          },
        },
      ],
      explanation: {
        en: 'Either it happens or it does not, so the two probabilities add up to 1.\n`1 - [[chance]] = [[1 - chance]]`',
        es: 'O bien ocurre o bien no ocurre, así que las dos probabilidades suman 1.\n`1 - [[chance]] = [[1 - chance]]`',
      },
    },
    'expected-times': {
      title: { en: 'How often to expect something', es: 'La frecuencia esperada' },
      seconds: 30,
      variables:
        'sections = 5, 6, 8, 10; red = 2..sections-2; each = 5, 10, 20, 30, 40, 50; spins = sections*each',
      prompt: {
        en: 'A fair spinner has [[sections]] equal sections, and [[red]] are red. In [[spins]] spins, how many times would you expect red?',
        es: 'Una ruleta tiene [[sections]] sectores iguales, y [[red]] son rojos. En [[spins]] tiradas, ¿cuántas veces se espera que salga rojo?',
      },
      kind: 'number',
      answer: '[[red*each]]',
      mistakes: [
        {
          answer: '[[each]]',
          feedback: {
            en: 'That is for one section, but [[red]] sections are red.',
            es: 'Eso es para un sector, pero hay [[red]] sectores rojos.',
          },
        },
        {
          answer: '[[spins - red*each]]',
          feedback: {
            en: 'That is how often you would expect it not to be red.',
            es: 'Esas son las veces que se espera que no salga rojo.',
          },
        },
        {
          answer: '[[red/sections]]',
          feedback: {
            en: 'That is the probability for one spin. Multiply it by the number of spins.',
            es: 'Esa es la probabilidad en una tirada. Multiplícala por el número de tiradas.',
          },
        },
      ],
      explanation: {
        en: 'The probability of red is `[[red]]/[[sections]]`.\nMultiply it by the number of spins: `[[red]]/[[sections]] × [[spins]] = [[red*each]]`.',
        es: 'La probabilidad de rojo es `[[red]]/[[sections]]`.\nMultiplícala por el número de tiradas: `[[red]]/[[sections]] × [[spins]] = [[red*each]]`.',
      },
    },
    'sample-space': {
      title: {
        en: 'Counting the outcomes of two spinners',
        es: 'Contar los resultados de dos ruletas',
      },
      seconds: 60,
      variables:
        'first = 3..6; second = first..8; total = 3..first+second-1; least = max(1, total - second); most = min(first, total - 1); ways = most - least + 1; outcomes = first*second',
      prompt: {
        en: 'Two fair spinners are numbered 1 to [[first]] and 1 to [[second]]. You spin both. What is the probability that the total is [[total]]? Give a fraction.',
        es: 'Dos ruletas de sectores iguales están numeradas del 1 al [[first]] y del 1 al [[second]]. Giras las dos. ¿Cuál es la probabilidad de que sumen [[total]]? Responde con una fracción.',
      },
      kind: 'number',
      answer: '[[ways]]/[[outcomes]]',
      form: 'fraction',
      mistakes: [
        {
          answer: '1/[[outcomes]]',
          feedback: {
            en: 'That is the chance of one pair, but more than one pair adds up to [[total]].',
            es: 'Esa es la probabilidad de una pareja, pero hay más de una que suma [[total]].',
          },
        },
        {
          answer: '[[ways]]/[[first + second]]',
          feedback: {
            en: 'It looks as if you added to count the outcomes. There are `[[first]] × [[second]]` pairs.',
            es: 'Parece que has sumado para contar los casos posibles. Hay `[[first]] × [[second]]` parejas.',
          },
        },
        {
          answer: '1/[[first + second - 1]]',
          feedback: {
            en: 'The totals are not equally likely. Count the pairs of numbers instead.',
            es: 'Las sumas no son igual de probables. Cuenta las parejas de números.',
          },
        },
      ],
      explanation: {
        en: 'There are `[[first]] × [[second]] = [[outcomes]]` equally likely pairs.\n[[ways]] of them make [[total]], from `[[least]] + [[total - least]]` to `[[most]] + [[total - most]]`, so the probability is `[[ways]]/[[outcomes]]`.',
        es: 'Hay `[[first]] × [[second]] = [[outcomes]]` parejas igual de probables.\nDe ellas, [[ways]] suman [[total]], desde `[[least]] + [[total - least]]` hasta `[[most]] + [[total - most]]`, así que la probabilidad es `[[ways]]/[[outcomes]]`.',
      },
    },
    'both-events': {
      title: { en: 'Two independent events', es: 'Dos sucesos independientes' },
      seconds: 40,
      variables: 'bus = 0.1..0.6; train = 0.1..0.6',
      prompt: {
        en: 'The probability that a bus is late is [[bus]]. For a train it is [[train]]. The two are independent. What is the probability that both are late?',
        es: 'La probabilidad de que un autobús se retrase es [[bus]]. La de un tren es [[train]]. Son sucesos independientes. ¿Cuál es la probabilidad de que se retrasen los dos?',
      },
      kind: 'number',
      answer: '[[bus*train]]',
      mistakes: [
        {
          answer: '[[bus + train]]',
          feedback: {
            en: 'It looks as if you added. Both together are less likely than either, so multiply.',
            es: 'Parece que has sumado. Que ocurran los dos es menos probable que cada uno, así que multiplica.',
          },
        },
        {
          answer: '[[10*bus*train]]',
          feedback: {
            en: 'Check the decimal point. Tenths times tenths make hundredths.',
            es: 'Revisa el punto decimal. Décimas por décimas dan centésimas.',
          },
        },
      ],
      explanation: {
        en: 'For two independent events both to happen, multiply their probabilities.\n`[[bus]] × [[train]] = [[bus*train]]`',
        es: 'Para que ocurran dos sucesos independientes, multiplica sus probabilidades.\n`[[bus]] × [[train]] = [[bus*train]]`',
      },
    },
    'no-replacement': {
      title: { en: 'Picking without replacement', es: 'Extracciones sin reemplazamiento' },
      seconds: 60,
      variables: {
        en: 'red = 2..7; blue = 2..11-red; colour, wanted = ("red", red), ("blue", blue); total = red + blue',
        es: 'red = 2..7; blue = 2..11-red; colour, wanted = ("rojas", red), ("azules", blue); total = red + blue',
      },
      prompt: {
        en: 'A bag has [[red]] red and [[blue]] blue counters. You take two at random, without putting the first back. What is the probability that both are [[colour]]? Give a fraction.',
        es: 'Una bolsa tiene [[red]] fichas rojas y [[blue]] azules. Sacas dos al azar, sin devolver la primera. ¿Cuál es la probabilidad de que las dos sean [[colour]]? Responde con una fracción.',
      },
      kind: 'number',
      answer: '[[wanted*(wanted - 1)]]/[[total*(total - 1)]]',
      form: 'fraction',
      mistakes: [
        {
          answer: '[[wanted^2]]/[[total^2]]',
          feedback: {
            en: 'That would be right if the first counter were put back. For the second, there is one fewer.',
            es: 'Eso valdría si devolvieras la primera ficha. Para la segunda hay una menos.',
          },
        },
        {
          answer: '[[wanted*(wanted - 1)]]/[[total^2]]',
          feedback: {
            en: 'The bag has one counter fewer the second time, so the bottom goes down too.',
            es: 'La segunda vez hay una ficha menos en la bolsa, así que el denominador también baja.',
          },
        },
        {
          answer: '[[wanted]]/[[total]]',
          feedback: {
            en: 'That is for the first counter only. Multiply by the probability for the second.',
            es: 'Eso es solo para la primera ficha. Multiplica por la probabilidad de la segunda.',
          },
        },
      ],
      explanation: {
        en: 'For the first counter it is `[[wanted]]/[[total]]`. That leaves [[wanted - 1]] of that colour among [[total - 1]] counters.\nMultiply: `[[wanted]]/[[total]] × [[wanted - 1]]/[[total - 1]] = [[wanted*(wanted - 1)]]/[[total*(total - 1)]]`.',
        es: 'Para la primera ficha es `[[wanted]]/[[total]]`. Después quedan [[total - 1]] fichas, [[wanted - 1]] de ese color.\nMultiplica: `[[wanted]]/[[total]] × [[wanted - 1]]/[[total - 1]] = [[wanted*(wanted - 1)]]/[[total*(total - 1)]]`.',
      },
    },
    'overlapping-sets': {
      title: { en: 'Events that overlap', es: 'Sucesos compatibles' },
      seconds: 60,
      variables:
        'total = 20, 25, 30; both = 2..5; swim = both+3..13; run = both+3..13; either = swim + run - both; neither = total - either; where neither > 1 and swim + run < total',
      prompt: {
        en: 'Of [[total]] pupils, [[swim]] swim and [[run]] run, including [[both]] who do both. One is picked at random. What is the probability that they do neither? Give a fraction.',
        es: 'De [[total]] estudiantes, [[swim]] nadan y [[run]] corren, incluidos [[both]] que hacen las dos cosas. Se elige uno al azar. ¿Cuál es la probabilidad de que no haga ninguna? Responde con una fracción.',
      },
      kind: 'number',
      answer: '[[neither]]/[[total]]',
      form: 'fraction',
      mistakes: [
        {
          answer: '[[fraction((total - swim - run)/total)]]',
          feedback: {
            en: 'It looks as if you counted twice the [[both]] who do both. Count them only once.',
            es: 'Parece que has contado dos veces a los [[both]] que hacen las dos cosas. Cuéntalos solo una vez.',
          },
        },
        {
          answer: '[[either]]/[[total]]',
          feedback: {
            en: 'That is the probability that they do at least one. Take it away from 1.',
            es: 'Esa es la probabilidad de que haga al menos una. Réstala de 1.',
          },
        },
      ],
      explanation: {
        en: 'Count those who do both only once: `[[swim]] + [[run]] - [[both]] = [[either]]` do at least one.\nThat leaves `[[total]] - [[either]] = [[neither]]`, so the probability is `[[neither]]/[[total]]`.',
        es: 'Cuenta solo una vez a quienes hacen las dos cosas: `[[swim]] + [[run]] - [[both]] = [[either]]` hacen al menos una.\nQuedan `[[total]] - [[either]] = [[neither]]`, así que la probabilidad es `[[neither]]/[[total]]`.',
      },
    },
  },
};
