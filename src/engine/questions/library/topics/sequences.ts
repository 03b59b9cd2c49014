import type { LibraryTopic } from '../topic.js';

/** The first four terms of a sequence that starts at `first` and changes by `d`. */
const LINEAR = '`[[first]], [[first + d]], [[first + 2d]], [[first + 3d]], …`';
const QUADRATIC = '`[[a + c]], [[4a + c]], [[9a + c]], [[16a + c]], …`';

/** A pupil may put the name of the nth term first, and textbooks differ on what that is. */
const withNames = (rule: string) => ['', 'an = ', 'un = ', 'Tn = '].map((name) => name + rule);

export const topic: LibraryTopic<'sequences'> = {
  ages: [9, 16],
  families: {
    'next-term': {
      title: { en: 'The next term', es: 'El término siguiente' },
      variables:
        'd = -9..12; lowest = 1..30; first = if(d > 0, lowest, lowest - 4d); last = first + 3d; where abs(d) > 2',
      prompt: {
        en: `What number comes next? ${LINEAR}`,
        es: `¿Qué número sigue? ${LINEAR}`,
      },
      kind: 'number',
      answer: '[[last + d]]',
      mistakes: [
        {
          answer: '[[abs(d)]]',
          feedback: {
            en: 'That is the size of each step. Take one more step from [[last]].',
            es: 'Ese es el tamaño de cada salto. Da un salto más desde [[last]].',
          },
        },
        {
          answer: '[[last + d - sign(d)]]',
          feedback: {
            en: 'Your step is one too small. Subtract two neighbours to find its size.',
            es: 'A tu salto le falta uno. Resta dos términos seguidos para saber su tamaño.',
          },
        },
      ],
      explanation: {
        en: 'The numbers go [[if(d > 0, "up", "down")]] by [[abs(d)]] each time.\n`[[last]] [[if(d > 0, "+", "-")]] [[abs(d)]] = [[last + d]]`',
        es: 'Los números [[if(d > 0, "suben", "bajan")]] de [[abs(d)]] en [[abs(d)]].\n`[[last]] [[if(d > 0, "+", "-")]] [[abs(d)]] = [[last + d]]`',
      },
    },

    'missing-term': {
      title: { en: 'Missing terms', es: 'Términos que faltan' },
      variables: 'first = 1..20; d = 2..9; last = first + 3d',
      prompt: {
        en: 'These go up in equal steps: `[[first]], □, □, [[last]]`. What goes in the first box?',
        es: 'Estos números suben a saltos iguales: `[[first]], □, □, [[last]]`. ¿Cuál va en la primera casilla?',
      },
      kind: 'number',
      answer: '[[first + d]]',
      mistakes: [
        {
          answer: '[[(first + last)/2]]',
          feedback: {
            en: 'There are two boxes, but three steps. Divide the difference by 3.',
            es: 'Hay dos casillas, pero tres saltos. Divide la diferencia entre 3.',
          },
        },
        {
          answer: '[[d]]',
          feedback: {
            en: 'That is the size of each step. Add it to [[first]].',
            es: 'Ese es el tamaño de cada salto. Súmaselo a [[first]].',
          },
        },
      ],
      explanation: {
        en: 'Three steps make `[[last]] - [[first]] = [[3d]]`, so each is `[[3d]] ÷ 3 = [[d]]`.\n`[[first]], [[first + d]], [[first + 2d]], [[last]]`',
        es: 'Tres saltos suman `[[last]] - [[first]] = [[3d]]`, así que cada uno es `[[3d]] ÷ 3 = [[d]]`.\n`[[first]], [[first + d]], [[first + 2d]], [[last]]`',
      },
      seconds: 30,
    },

    'use-nth-term': {
      title: { en: 'Using the nth term', es: 'Usar el término general' },
      variables:
        'a = 2..9; b = -9..9; n = 6, 7, 8, 9, 10, 20, 50, 100; term = a*n + b; where b != 0',
      prompt: {
        en: 'The `n`th term of a sequence is `[[a]]n + [[b]]`. What is the [[n]]th term?',
        es: 'El término general de una sucesión es `[[a]]n + [[b]]`. ¿Qué término ocupa la posición [[n]]?',
      },
      kind: 'number',
      answer: '[[term]]',
      mistakes: [
        {
          answer: '[[a*n]]',
          feedback: {
            en: 'That is only `[[a]]n`. You still need to [[if(b > 0, "add", "subtract")]] [[abs(b)]].',
            es: 'Eso es solo `[[a]]n`. Todavía tienes que [[if(b > 0, "sumar", "restar")]] [[abs(b)]].',
          },
        },
        {
          answer: '[[(a + b)*n]]',
          feedback: {
            en: 'You multiplied the first term by [[n]]. Put [[n]] in place of `n` instead.',
            es: 'Has multiplicado el primer término por [[n]]. Hay que sustituir `n` por [[n]].',
          },
        },
      ],
      explanation: {
        en: '`n` is the position, so use `n = [[n]]`.\n`[[a]] × [[n]] [[if(b > 0, "+", "-")]] [[abs(b)]] = [[term]]`',
        es: '`n` es la posición, así que usa `n = [[n]]`.\n`[[a]] × [[n]] [[if(b > 0, "+", "-")]] [[abs(b)]] = [[term]]`',
      },
      seconds: 30,
    },

    'nth-term': {
      title: { en: 'Finding the nth term', es: 'Hallar el término general' },
      variables:
        'd = -4..9; start = 1..12; first = if(d > 0, start, start + 10); c = first - d; where abs(d) > 1 and c != 0',
      prompt: {
        en: `Find the \`n\`th term of ${LINEAR}`,
        es: `Escribe, en función de \`n\`, el término general de ${LINEAR}`,
      },
      kind: 'expression',
      form: 'any',
      answer: withNames('[[d]]n + [[c]]'),
      mistakes: [
        {
          answer: 'n + [[d]]',
          feedback: {
            en: 'That is how to get from one term to the next. The difference multiplies `n`.',
            es: 'Así se pasa de un término al siguiente. La diferencia multiplica a `n`.',
          },
        },
        {
          answer: '[[d]]n + [[first]]',
          feedback: {
            en: 'With `n = 1` that gives `[[first + d]]`, which is the second term. Go back one step.',
            es: 'Con `n = 1` eso da `[[first + d]]`, que es el segundo término. Retrocede un salto.',
          },
        },
      ],
      explanation: {
        en: 'The difference is `[[d]]`, so start with `[[d]]n`.\nWhen `n = 1` that is `[[d]]`. [[if(c > 0, "Add", "Subtract")]] [[abs(c)]] to make the first term: `[[d]]n + [[c]]`',
        es: 'La diferencia es `[[d]]`, así que empieza con `[[d]]n`.\nCon `n = 1` vale `[[d]]`. [[if(c > 0, "Suma", "Resta")]] [[abs(c)]] para llegar al primer término: `[[d]]n + [[c]]`',
      },
      seconds: 40,
    },

    'geometric-term': {
      title: { en: 'Geometric sequences', es: 'Progresiones geométricas' },
      variables:
        'ratio = 2, 3, 4, 5, 10, -2, -3, 1/2; k = 2..9; first = if(ratio = 1/2, 8k, k); last = first*ratio^2; where abs(last*ratio) <= 250 or ratio = 10',
      prompt: {
        en: 'What is the next term of this geometric sequence? `[[first]], [[first*ratio]], [[last]], …`',
        es: '¿Qué término sigue en esta progresión geométrica? `[[first]], [[first*ratio]], [[last]], …`',
      },
      kind: 'number',
      answer: '[[last*ratio]]',
      mistakes: [
        {
          answer: '[[2last - first*ratio]]',
          feedback: {
            en: 'You repeated the last difference. Here each term is multiplied by the same number.',
            es: 'Has repetido la última diferencia. Aquí cada término se multiplica por el mismo número.',
          },
        },
        {
          answer: '[[abs(last*ratio)]]',
          feedback: {
            en: 'Check the sign. A positive times a negative is negative.',
            es: 'Revisa el signo. Positivo por negativo da negativo.',
          },
        },
      ],
      explanation: {
        en: 'Each term is multiplied by `[[first*ratio]] ÷ [[first]] = [[ratio]]`.\n`[[last]] × [[ratio]] = [[last*ratio]]`',
        es: 'La razón es `[[first*ratio]] ÷ [[first]] = [[ratio]]`.\n`[[last]] × [[ratio]] = [[last*ratio]]`',
      },
      seconds: 30,
    },

    fibonacci: {
      title: { en: 'Fibonacci-type sequences', es: 'Sucesiones de tipo Fibonacci' },
      variables:
        'first = 1..9; second = 2..12; third = first + second; fourth = second + third; fifth = third + fourth; where first != second',
      prompt: {
        en: 'Each term is the sum of the two before it: `□, □, □, [[fourth]], [[fifth]]`. What is the first term?',
        es: 'Cada término es la suma de los dos anteriores: `□, □, □, [[fourth]], [[fifth]]`. ¿Cuál es el primero?',
      },
      kind: 'number',
      answer: '[[first]]',
      mistakes: [
        {
          answer: '[[second]]',
          feedback: {
            en: 'That is the second term. Go back one more step.',
            es: 'Ese es el segundo término. Retrocede un paso más.',
          },
        },
        {
          answer: '[[third]]',
          feedback: {
            en: 'That is the third term. Go back two more steps.',
            es: 'Ese es el tercer término. Retrocede dos pasos más.',
          },
        },
      ],
      explanation: {
        en: 'Subtract to go back. The third term is `[[fifth]] - [[fourth]] = [[third]]`\nThe second is `[[fourth]] - [[third]] = [[second]]`\nThe first is `[[third]] - [[second]] = [[first]]`',
        es: 'Resta para retroceder. El tercero es `[[fifth]] - [[fourth]] = [[third]]`\nEl segundo es `[[fourth]] - [[third]] = [[second]]`\nEl primero es `[[third]] - [[second]] = [[first]]`',
      },
      seconds: 40,
    },

    'which-term': {
      title: { en: 'The position of a term', es: 'La posición de un término' },
      variables:
        'd = 3..9; first = 1..12; n = 11, 12, 15, 20, 21, 30, 31, 40, 50; c = first - d; term = d*n + c; where c != 0',
      prompt: {
        en: `At what position is [[term]] in this sequence? ${LINEAR}`,
        es: `¿Qué posición ocupa el [[term]] en esta sucesión? ${LINEAR}`,
      },
      kind: 'number',
      answer: '[[n]]',
      mistakes: [
        {
          answer: '[[n - 1]]',
          feedback: {
            en: 'That is the number of steps from the first term. Add 1 for the first term itself.',
            es: 'Esos son los saltos desde el primer término. Suma 1 para contar también el primero.',
          },
        },
        {
          answer: '[[d*term + c]]',
          feedback: {
            en: 'You used [[term]] as the position. It is the term, so solve an equation to find `n`.',
            es: 'Has usado [[term]] como posición. Es el término: resuelve una ecuación para hallar `n`.',
          },
        },
      ],
      explanation: {
        en: 'The `n`th term is `[[d]]n + [[c]]`.\nSolve `[[d]]n + [[c]] = [[term]]`.\n`[[d]]n = [[d*n]]`, so `n = [[n]]`',
        es: 'El término general es `[[d]]n + [[c]]`.\nResuelve `[[d]]n + [[c]] = [[term]]`.\n`[[d]]n = [[d*n]]`, luego `n = [[n]]`',
      },
      seconds: 50,
    },

    'quadratic-term': {
      title: { en: 'Quadratic sequences', es: 'Sucesiones cuadráticas' },
      variables: 'a = 1..4; c = -6..10; where c != 0',
      prompt: {
        en: `Find the \`n\`th term, typing ^ for a power: ${QUADRATIC}`,
        es: `Escribe el término general en función de \`n\`, con ^ para el exponente: ${QUADRATIC}`,
      },
      kind: 'expression',
      form: 'any',
      answer: withNames('[[a]]n^2 + [[c]]'),
      mistakes: [
        {
          answer: '[[2a]]n^2 + [[c - a]]',
          feedback: {
            en: 'The number in front of `n^2` is half of the second difference, not all of it.',
            es: 'El coeficiente de `n^2` es la mitad de la segunda diferencia.',
          },
        },
        {
          answer: '[[3a]]n + [[c - 2a]]',
          feedback: {
            en: 'That fits only two terms. The differences grow, so the rule needs `n^2`.',
            es: 'Eso solo vale para dos términos. Las diferencias crecen, así que hace falta `n^2`.',
          },
        },
      ],
      explanation: {
        en: 'The differences `[[3a]], [[5a]], [[7a]]` go up by [[2a]]. Halve that, and start with `[[a]]n^2`.\nThat gives `[[a]], [[4a]], [[9a]], [[16a]]`. [[if(c > 0, "Add", "Subtract")]] [[abs(c)]] each time: `[[a]]n^2 + [[c]]`',
        es: 'Las diferencias `[[3a]], [[5a]], [[7a]]` suben de [[2a]] en [[2a]]. Toma la mitad y empieza con `[[a]]n^2`.\nEso da `[[a]], [[4a]], [[9a]], [[16a]]`. [[if(c > 0, "Suma", "Resta")]] [[abs(c)]] cada vez: `[[a]]n^2 + [[c]]`',
      },
      seconds: 60,
    },
  },
};
