import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'averages'> = {
  ages: [10, 16],
  families: {
    'find-mode': {
      title: { en: 'The mode', es: 'La moda' },
      seconds: 20,
      variables:
        'mode = 4..15; pair = 2..15; low = 1..8; high = 9..18; a, b, c, d, e, f, g = (mode, pair, high, mode, low, pair, mode), (pair, mode, low, high, mode, mode, pair), (high, pair, mode, pair, mode, low, mode), (low, mode, mode, pair, high, mode, pair); where different(mode, pair, low, high)',
      prompt: {
        en: 'What is the mode of these numbers? [[a]], [[b]], [[c]], [[d]], [[e]], [[f]], [[g]]',
        es: '¿Cuál es la moda de estos números? [[a]], [[b]], [[c]], [[d]], [[e]], [[f]], [[g]]',
      },
      kind: 'number',
      answer: '[[mode]]',
      mistakes: [
        {
          answer: '[[pair]]',
          feedback: {
            en: '[[pair]] appears twice, but another number appears more often.',
            es: 'El [[pair]] aparece dos veces, pero otro número aparece más.',
          },
        },
        {
          answer: '3',
          feedback: {
            en: 'That is how many times the mode appears. Give the number itself.',
            es: 'Esas son las veces que aparece la moda. Responde con el propio número.',
          },
        },
        {
          answer: '[[max(mode, pair, high)]]',
          feedback: {
            en: 'That is the largest number. The mode is the most common one.',
            es: 'Ese es el número mayor. La moda es el que más se repite.',
          },
        },
      ],
      explanation: {
        en: 'The mode is the number that appears most often.\n[[mode]] appears three times, which is more than any other.',
        es: 'La moda es el número que más se repite.\nEl [[mode]] aparece tres veces, más que ningún otro.',
      },
    },
    'find-range': {
      title: { en: 'The range', es: 'El rango' },
      seconds: 25,
      variables:
        'a = 2..30; b = 2..30; c = 2..30; d = 2..30; e = 2..30; low = min(a, b, c, d, e); high = max(a, b, c, d, e); where different(a, b, c, d, e, high - low)',
      prompt: {
        en: 'What is the range of these numbers? [[a]], [[b]], [[c]], [[d]], [[e]]',
        es: '¿Cuál es el rango de estos números? [[a]], [[b]], [[c]], [[d]], [[e]]',
      },
      kind: 'number',
      answer: '[[high - low]]',
      mistakes: [
        {
          answer: '[[high]]',
          feedback: {
            en: 'That is the largest number. Now subtract the smallest.',
            es: 'Ese es el número mayor. Falta restar el menor.',
          },
        },
        {
          answer: '[[abs(e - a)]]',
          feedback: {
            en: 'It looks as if you used the first and the last numbers. Use the largest and the smallest.',
            es: 'Parece que has usado el primer número y el último. Usa el mayor y el menor.',
          },
        },
        {
          answer: '[[high + low]]',
          feedback: {
            en: 'It looks as if you added. The range is a difference, so subtract.',
            es: 'Parece que has sumado. El rango es una diferencia, así que resta.',
          },
        },
      ],
      explanation: {
        en: 'The range is the largest number minus the smallest.\n`[[high]] - [[low]] = [[high - low]]`',
        es: 'El rango es el número mayor menos el menor.\n`[[high]] - [[low]] = [[high - low]]`',
      },
    },
    'find-median': {
      title: { en: 'The median', es: 'La mediana' },
      seconds: 30,
      variables:
        'a = 1..25; b = 1..25; c = 1..25; d = 1..25; e = 1..25; median = smallest(3, a, b, c, d, e); where different(a, b, c, d, e) and median != c',
      prompt: {
        en: 'What is the median of these numbers? [[a]], [[b]], [[c]], [[d]], [[e]]',
        es: '¿Cuál es la mediana de estos números? [[a]], [[b]], [[c]], [[d]], [[e]]',
      },
      kind: 'number',
      answer: '[[median]]',
      mistakes: [
        {
          answer: '[[c]]',
          feedback: {
            en: 'That is the middle of the list as it is written. Put the numbers in order first.',
            es: 'Ese es el centro de la lista tal como está escrita. Ordena primero los números.',
          },
        },
        {
          answer: '[[(a + b + c + d + e)/5]]',
          feedback: {
            en: 'That is the mean. The median is the middle number, once they are in order.',
            es: 'Esa es la media. La mediana es el número central, una vez ordenados.',
          },
        },
      ],
      explanation: {
        en: 'Put them in order: [[min(a, b, c, d, e)]], [[smallest(2, a, b, c, d, e)]], [[median]], [[smallest(4, a, b, c, d, e)]], [[max(a, b, c, d, e)]].\nThe median is the one in the middle, which is [[median]].',
        es: 'Ordénalos: [[min(a, b, c, d, e)]], [[smallest(2, a, b, c, d, e)]], [[median]], [[smallest(4, a, b, c, d, e)]], [[max(a, b, c, d, e)]].\nLa mediana es el que queda en el centro: [[median]].',
      },
    },
    'find-mean': {
      title: { en: 'The mean', es: 'La media' },
      seconds: 40,
      variables:
        'mean = 5..12; a = mean-4..mean+5; b = mean-4..mean+5; c = mean-4..mean+5; total = 4*mean; d = total - a - b - c; where d > 0 and different(a, b, c, d) and min(a, b, c, d) + max(a, b, c, d) != 2*mean',
      prompt: {
        en: 'What is the mean of these numbers? [[a]], [[b]], [[c]], [[d]]',
        es: '¿Cuál es la media de estos números? [[a]], [[b]], [[c]], [[d]]',
      },
      kind: 'number',
      answer: '[[mean]]',
      mistakes: [
        {
          answer: '[[total]]',
          feedback: {
            en: 'That is the total. Now divide by how many numbers there are.',
            es: 'Esa es la suma. Falta dividir entre cuántos números hay.',
          },
        },
        {
          answer: '[[total/2]]',
          feedback: {
            en: 'It looks as if you halved the total. There are 4 numbers, so divide by 4.',
            es: 'Parece que has dividido la suma entre 2. Hay 4 números, así que divide entre 4.',
          },
        },
        {
          answer: '[[(smallest(2, a, b, c, d) + smallest(3, a, b, c, d))/2]]',
          feedback: {
            en: 'That is the median. For the mean, add the numbers and divide by 4.',
            es: 'Esa es la mediana. Para la media, suma los números y divide entre 4.',
          },
        },
      ],
      explanation: {
        en: 'Add them up: `[[a]] + [[b]] + [[c]] + [[d]] = [[total]]`.\nDivide by how many there are: `[[total]] ÷ 4 = [[mean]]`.',
        es: 'Súmalos: `[[a]] + [[b]] + [[c]] + [[d]] = [[total]]`.\nDivide entre cuántos hay: `[[total]] ÷ 4 = [[mean]]`.',
      },
    },
    'even-median': {
      title: {
        en: 'The median of an even number of values',
        es: 'La mediana de un número par de datos',
      },
      seconds: 45,
      variables:
        'a = 1..25; b = 1..25; c = 1..25; d = 1..25; e = 1..25; f = 1..25; lower = smallest(3, a, b, c, d, e, f); upper = smallest(4, a, b, c, d, e, f); median = (lower + upper)/2; where different(a, b, c, d, e, f) and median != (c + d)/2',
      prompt: {
        en: 'What is the median of these numbers? [[a]], [[b]], [[c]], [[d]], [[e]], [[f]]',
        es: '¿Cuál es la mediana de estos números? [[a]], [[b]], [[c]], [[d]], [[e]], [[f]]',
      },
      kind: 'number',
      answer: '[[median]]',
      mistakes: [
        {
          answer: '[[lower]]',
          feedback: {
            en: 'There are two middle numbers, [[lower]] and [[upper]]. The median is halfway between them.',
            es: 'Hay dos números centrales, [[lower]] y [[upper]]. La mediana está a medio camino entre ellos.',
          },
        },
        {
          answer: '[[upper]]',
          feedback: {
            en: 'There are two middle numbers, [[lower]] and [[upper]]. The median is halfway between them.',
            es: 'Hay dos números centrales, [[lower]] y [[upper]]. La mediana está a medio camino entre ellos.',
          },
        },
        {
          answer: '[[(c + d)/2]]',
          feedback: {
            en: 'It looks as if you used the middle of the list as it is written. Put the numbers in order first.',
            es: 'Parece que has usado el centro de la lista tal como está escrita. Ordena primero los números.',
          },
        },
      ],
      explanation: {
        en: 'Put them in order: [[min(a, b, c, d, e, f)]], [[smallest(2, a, b, c, d, e, f)]], [[lower]], [[upper]], [[smallest(5, a, b, c, d, e, f)]], [[max(a, b, c, d, e, f)]].\nThe median is halfway between the middle two: `([[lower]] + [[upper]]) ÷ 2 = [[median]]`.',
        es: 'Ordénalos: [[min(a, b, c, d, e, f)]], [[smallest(2, a, b, c, d, e, f)]], [[lower]], [[upper]], [[smallest(5, a, b, c, d, e, f)]], [[max(a, b, c, d, e, f)]].\nLa mediana es la media de los dos centrales: `([[lower]] + [[upper]]) ÷ 2 = [[median]]`.',
      },
    },
    'reverse-mean': {
      title: { en: 'A missing value from the mean', es: 'Hallar un dato a partir de la media' },
      seconds: 45,
      variables:
        'mean = 5..12; a = mean-4..mean+4; b = mean-4..mean+4; c = mean-4..mean+4; known = a + b + c; missing = 4*mean - known; where missing > 0 and different(a, b, c, missing) and missing != mean',
      prompt: {
        en: 'Four numbers have a mean of [[mean]]. Three of them are [[a]], [[b]] and [[c]]. What is the fourth?',
        es: 'La media de cuatro números es [[mean]]. Tres de ellos son [[a]], [[b]] y [[c]]. ¿Cuál es el cuarto?',
      },
      kind: 'number',
      answer: '[[missing]]',
      mistakes: [
        {
          answer: '[[4*mean]]',
          feedback: {
            en: 'That is the total of all four. Now take away the three that you know.',
            es: 'Esa es la suma de los cuatro. Falta restar los tres que conoces.',
          },
        },
        {
          answer: '[[known/3]]',
          feedback: {
            en: 'That is the mean of the three that you know. Start from the total of all four.',
            es: 'Esa es la media de los tres que conoces. Empieza por la suma de los cuatro.',
          },
        },
        {
          answer: '[[(known + mean)/4]]',
          feedback: {
            en: 'It looks as if you counted [[mean]] as one of the numbers. It is their mean, so multiply it by 4 for their total.',
            es: 'Parece que has contado el [[mean]] como uno de los números. Es su media, así que multiplícalo por 4 para hallar su suma.',
          },
        },
      ],
      explanation: {
        en: 'The four numbers add up to `4 × [[mean]] = [[4*mean]]`.\nThe three that you know add up to [[known]], so the fourth is `[[4*mean]] - [[known]] = [[missing]]`.',
        es: 'Los cuatro números suman `4 × [[mean]] = [[4*mean]]`.\nLos tres que conoces suman [[known]], así que el cuarto es `[[4*mean]] - [[known]] = [[missing]]`.',
      },
    },
    'frequency-mean': {
      title: { en: 'The mean from frequencies', es: 'La media con frecuencias' },
      seconds: 60,
      variables:
        'low = 2..7; middle = low + 1; high = middle+1..middle+2; lows = 2..6; middles = 2..8-lows; highs = 10 - lows - middles; total = lows*low + middles*middle + highs*high; where total/10 != (low + middle + high)/3',
      prompt: {
        en: 'In a quiz, [[lows]] pupils score [[low]] points each, [[middles]] pupils score [[middle]] points and [[highs]] pupils score [[high]] points. What is their mean score?',
        es: 'En un concurso, [[lows]] estudiantes sacan [[low]] puntos cada uno, [[middles]] estudiantes sacan [[middle]] puntos y [[highs]] estudiantes sacan [[high]] puntos. ¿Cuál es la puntuación media?',
      },
      kind: 'number',
      answer: '[[total/10]]',
      mistakes: [
        {
          answer: '[[round((low + middle + high)/3, 1)]]',
          feedback: {
            en: 'It looks as if you counted each score once. Multiply each by the number of pupils who got it.',
            es: 'Parece que has contado cada puntuación una vez. Multiplica cada una por el número de estudiantes que la sacan.',
          },
        },
        {
          answer: '[[round(total/3, 1)]]',
          feedback: {
            en: 'It looks as if you divided by 3. Divide by the number of pupils, which is 10.',
            es: 'Parece que has dividido entre 3. Divide entre el número de estudiantes, que es 10.',
          },
        },
        {
          answer: '[[total]]',
          feedback: {
            en: 'That is the total score. Now divide by the number of pupils.',
            es: 'Ese es el total de puntos. Falta dividir entre el número de estudiantes.',
          },
        },
      ],
      explanation: {
        en: 'The total score is `[[lows]] × [[low]] + [[middles]] × [[middle]] + [[highs]] × [[high]] = [[total]]`.\nThere are 10 pupils, so the mean is `[[total]] ÷ 10 = [[total/10]]`.',
        es: 'El total de puntos es `[[lows]] × [[low]] + [[middles]] × [[middle]] + [[highs]] × [[high]] = [[total]]`.\nHay 10 estudiantes, así que la media es `[[total]] ÷ 10 = [[total/10]]`.',
      },
    },
  },
};
