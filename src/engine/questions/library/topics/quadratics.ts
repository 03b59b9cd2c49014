import type { LibraryTopic } from '../topic.js';

const ROOTS = 'small = -8..6; large = small+1..8; where small*large != 0 and small + large != 0';

const ROOT_FIELDS = {
  en: 'Smaller solution: _____\nLarger solution: _____',
  es: 'Solución menor: _____\nSolución mayor: _____',
};

const SIGN_OF_ROOT = {
  en: 'Check your signs. A solution makes its bracket zero, so it has the opposite sign to the number there.',
  es: 'Revisa los signos. Cada solución anula su paréntesis, así que tiene el signo contrario al número que hay en él.',
};

/** Both slips show in the first gap, so the second need not repeat the feedback. */
const ROOT_GAPS = [
  {
    kind: 'number' as const,
    answer: 'x = [[small]]',
    mistakes: [
      {
        answer: '[[large]]',
        feedback: {
          en: 'That is the larger solution. Put the smaller one first.',
          es: 'Esa es la solución mayor. Escribe primero la menor.',
        },
      },
      { answer: '[[-large]]', feedback: SIGN_OF_ROOT },
      { answer: '[[-small]]', feedback: SIGN_OF_ROOT },
    ],
  },
  { kind: 'number' as const, answer: 'x = [[large]]' },
];

export const topic: LibraryTopic<'quadratics'> = {
  ages: [13, 16],
  families: {
    'double-brackets': {
      title: { en: 'Expanding two brackets', es: 'Producto de dos binomios' },
      variables: 'a = -6..9; b = -6..9; where a*b != 0 and a != b',
      prompt: {
        en: 'Expand and simplify `(x + [[a]])(x + [[b]])`. Type ^ for a power.',
        es: 'Desarrolla y simplifica `(x + [[a]])(x + [[b]])`. Escribe ^ para el exponente.',
      },
      kind: 'expression',
      form: 'expanded',
      answer: 'x^2 + [[a + b]]x + [[a*b]]',
      mistakes: [
        {
          answer: 'x^2 + [[a*b]]',
          feedback: {
            en: 'You missed the two terms in `x`. There are four products in all.',
            es: 'Te faltan los dos términos con `x`. En total hay cuatro productos.',
          },
        },
        {
          answer: 'x^2 + [[a + b]]x - [[a*b]]',
          feedback: {
            en: 'Check the last sign: `[[a]] × [[b]] = [[a*b]]`',
            es: 'Revisa el último signo: `[[a]] × [[b]] = [[a*b]]`',
          },
        },
        {
          answer: 'x^2 + [[a + b]]x + [[a + b]]',
          feedback: {
            en: 'For the last term, multiply the two numbers. You added them.',
            es: 'Para el último término, multiplica los dos números. Los has sumado.',
          },
        },
      ],
      explanation: {
        en: 'Multiply each term of one bracket by each of the other.\n`x^2 + [[b]]x + [[a]]x + [[a*b]] = x^2 + [[a + b]]x + [[a*b]]`',
        es: 'Multiplica cada término de un paréntesis por cada uno del otro.\n`x^2 + [[b]]x + [[a]]x + [[a*b]] = x^2 + [[a + b]]x + [[a*b]]`',
      },
      seconds: 45,
    },

    'solve-square': {
      title: { en: 'Solving with a square root', es: 'Resolver con una raíz cuadrada' },
      variables: 'size = 3..12; x = size, -size; b = -12..12; c = x^2 + b; where b != 0',
      prompt: {
        en: 'Find the [[if(x > 0, "positive", "negative")]] solution of `x^2 + [[b]] = [[c]]`.',
        es: 'Halla la solución [[if(x > 0, "positiva", "negativa")]] de `x^2 + [[b]] = [[c]]`.',
      },
      kind: 'number',
      answer: 'x = [[x]]',
      mistakes: [
        {
          answer: '[[x*size]]',
          feedback: {
            en: '[[x^2]] is the value of `x^2`. Take its square root to finish.',
            es: '[[x^2]] es el valor de `x^2`. Calcula su raíz cuadrada para terminar.',
          },
        },
        {
          answer: '[[x*size/2]]',
          feedback: {
            en: 'You halved. To undo a square, take the square root.',
            es: 'Has dividido entre 2. Para deshacer un cuadrado, calcula la raíz cuadrada.',
          },
        },
        {
          answer: '[[-x]]',
          feedback: {
            en: 'That is the other solution. The question asks for the [[if(x > 0, "positive", "negative")]] one.',
            es: 'Esa es la otra solución. Se pide la [[if(x > 0, "positiva", "negativa")]].',
          },
        },
      ],
      explanation: {
        en: '[[if(b > 0, "Subtract", "Add")]] [[abs(b)]] [[if(b > 0, "from", "to")]] both sides: `x^2 = [[x^2]]`\nThere are two solutions: `x = ±√[[x^2]] = ±[[size]]`',
        es: '[[if(b > 0, "Resta", "Suma")]] [[abs(b)]] en los dos lados: `x^2 = [[x^2]]`\nHay dos soluciones: `x = ±√[[x^2]] = ±[[size]]`',
      },
      seconds: 30,
    },

    'read-roots': {
      title: { en: 'Solving from brackets', es: 'Ecuaciones ya factorizadas' },
      variables: `${ROOTS}; p, q = (small, large), (large, small)`,
      prompt: {
        en: `Solve \`(x - [[p]])(x - [[q]]) = 0\`.\n${ROOT_FIELDS.en}`,
        es: `Resuelve \`(x - [[p]])(x - [[q]]) = 0\`.\n${ROOT_FIELDS.es}`,
      },
      gaps: ROOT_GAPS,
      explanation: {
        en: 'One of the brackets must be zero.\n`x - [[small]] = 0` gives `x = [[small]]`\n`x - [[large]] = 0` gives `x = [[large]]`',
        es: 'Uno de los paréntesis debe valer cero.\n`x - [[small]] = 0` da `x = [[small]]`\n`x - [[large]] = 0` da `x = [[large]]`',
      },
      seconds: 30,
    },

    'factorise-quadratic': {
      title: { en: 'Factorising a quadratic', es: 'Factorizar un trinomio' },
      variables: 'a = -7..6; b = a+1..8; where a*b != 0 and a + b != 0',
      prompt: {
        en: 'Factorise `x^2 + [[a + b]]x + [[a*b]]`.',
        es: 'Factoriza `x^2 + [[a + b]]x + [[a*b]]`.',
      },
      kind: 'expression',
      form: 'factorised',
      answer: '(x + [[a]])(x + [[b]])',
      mistakes: [
        {
          answer: '(x - [[a]])(x - [[b]])',
          feedback: {
            en: 'Your numbers add to `[[-a - b]]`, not `[[a + b]]`. Change both signs.',
            es: 'Tus números suman `[[-a - b]]`, no `[[a + b]]`. Cambia los dos signos.',
          },
        },
        {
          answer: '(x + [[abs(a)]])(x + [[abs(b)]])',
          feedback: {
            en: 'Two positive numbers cannot give a minus. Check the sum and the product.',
            es: 'Con dos números positivos no sale un signo menos. Comprueba la suma y el producto.',
          },
        },
      ],
      explanation: {
        en: 'Find two numbers that multiply to `[[a*b]]` and add to `[[a + b]]`.\nThey are `[[a]]` and `[[b]]`, so it is `(x + [[a]])(x + [[b]])`',
        es: 'Busca dos números con producto `[[a*b]]` y suma `[[a + b]]`.\nSon `[[a]]` y `[[b]]`, así que queda `(x + [[a]])(x + [[b]])`',
      },
      seconds: 45,
    },

    'two-squares': {
      title: { en: 'The difference of two squares', es: 'Diferencia de cuadrados' },
      variables: 'a = 1..6; b = 1..12; where hcf(a, b) = 1',
      prompt: {
        en: 'Factorise `[[a^2]]x^2 - [[b^2]]`.',
        es: 'Factoriza `[[a^2]]x^2 - [[b^2]]`.',
      },
      kind: 'expression',
      form: 'factorised',
      answer: '([[a]]x + [[b]])([[a]]x - [[b]])',
      mistakes: [
        {
          answer: '([[a]]x - [[b]])^2',
          feedback: {
            en: 'That expands with a term in `x`. One bracket needs a plus and the other a minus.',
            es: 'Al desarrollar eso sale un término con `x`. Un paréntesis lleva más, y el otro, menos.',
          },
        },
        {
          answer: '([[a^2]]x + [[b]])([[a^2]]x - [[b]])',
          feedback: {
            en: 'Take the square root of the [[a^2]] as well.',
            es: 'Calcula también la raíz cuadrada de [[a^2]].',
          },
        },
      ],
      explanation: {
        en: 'This is the square of `[[a]]x` minus the square of `[[b]]`.\nMultiply their sum by their difference: `([[a]]x + [[b]])([[a]]x - [[b]])`',
        es: 'Es el cuadrado de `[[a]]x` menos el cuadrado de `[[b]]`.\nEs igual a suma por diferencia: `([[a]]x + [[b]])([[a]]x - [[b]])`',
      },
      seconds: 40,
    },

    'solve-quadratic': {
      title: { en: 'Solving by factorising', es: 'Resolver factorizando' },
      variables: `${ROOTS}; b = -small - large; c = small*large`,
      prompt: {
        en: `Solve \`x^2 + [[b]]x + [[c]] = 0\`.\n${ROOT_FIELDS.en}`,
        es: `Resuelve \`x^2 + [[b]]x + [[c]] = 0\`.\n${ROOT_FIELDS.es}`,
      },
      gaps: ROOT_GAPS,
      explanation: {
        en: '`[[-small]]` and `[[-large]]` multiply to `[[c]]` and add to `[[b]]`.\n`(x - [[small]])(x - [[large]]) = 0`\nOne bracket is zero, so `x = [[small]]` or `x = [[large]]`',
        es: '`[[-small]]` y `[[-large]]` tienen producto `[[c]]` y suma `[[b]]`.\n`(x - [[small]])(x - [[large]]) = 0`\nUn paréntesis vale cero, luego `x = [[small]]` o `x = [[large]]`',
      },
      seconds: 60,
    },

    'complete-square': {
      title: { en: 'Completing the square', es: 'Completar el cuadrado' },
      variables: 'p = -6..6; c = -9..20; q = c - p^2; where p*c*q != 0',
      prompt: {
        en: 'Write `x^2 + [[2p]]x + [[c]]` in the form `(x + p)^2 + q`.\n`p =` _____\n`q =` _____',
        es: 'Escribe `x^2 + [[2p]]x + [[c]]` en la forma `(x + p)^2 + q`.\n`p =` _____\n`q =` _____',
      },
      gaps: [
        {
          kind: 'number',
          answer: 'p = [[p]]',
          mistakes: [
            {
              answer: '[[2p]]',
              feedback: {
                en: '`p` is half of the number in front of `x`.',
                es: '`p` es la mitad del coeficiente de `x`.',
              },
            },
            {
              answer: '[[-p]]',
              feedback: {
                en: '`p` has the same sign as the term in `x`.',
                es: '`p` tiene el mismo signo que el término con `x`.',
              },
            },
          ],
        },
        {
          kind: 'number',
          answer: 'q = [[q]]',
          mistakes: [
            {
              answer: '[[c + p^2]]',
              feedback: {
                en: 'The bracket already brings an extra [[p^2]], so subtract it. You added it.',
                es: 'El paréntesis ya aporta [[p^2]] de más, así que réstalo. Lo has sumado.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'Halve `[[2p]]` to get `p = [[p]]`.\n`(x + [[p]])^2 = x^2 + [[2p]]x + [[p^2]]`\nSo `q = [[c]] - [[p^2]] = [[q]]`',
        es: 'La mitad de `[[2p]]` es `p = [[p]]`.\n`(x + [[p]])^2 = x^2 + [[2p]]x + [[p^2]]`\nLuego `q = [[c]] - [[p^2]] = [[q]]`',
      },
      seconds: 60,
    },

    discriminant: {
      title: { en: 'The discriminant', es: 'El discriminante' },
      variables: 'a = 1..3; b = -7..7; c = -5..5; d = b^2 - 4a*c; where abs(b) > 1 and c != 0',
      prompt: {
        en: 'Find the discriminant, `b^2 - 4ac`, of `[[a]]x^2 + [[b]]x + [[c]] = 0`.',
        es: 'Halla el discriminante, `b^2 - 4ac`, de `[[a]]x^2 + [[b]]x + [[c]] = 0`.',
      },
      kind: 'number',
      answer: '[[d]]',
      mistakes: [
        {
          answer: '[[b^2 + 4a*c]]',
          feedback: {
            en: 'Check the signs. Here `4ac = [[4a*c]]`, and it is subtracted.',
            es: 'Revisa los signos. Aquí `4ac = [[4a*c]]`, y hay que restarlo.',
          },
        },
        {
          answer: '[[b*abs(b) - 4a*c]]',
          feedback: {
            en: 'The square of a negative number is positive: `[[b]]^2 = [[b^2]]`',
            es: 'El cuadrado de un número negativo es positivo: `[[b]]^2 = [[b^2]]`',
          },
        },
      ],
      explanation: {
        en: '`a = [[a]]`, `b = [[b]]` and `c = [[c]]`\n`[[b]]^2 - 4 × [[a]] × [[c]] = [[b^2]] - [[4a*c]] = [[d]]`\nIt is [[choose(sign(d) + 2, "negative, so there are no real solutions", "zero, so there is one solution", "positive, so there are two solutions")]].',
        es: '`a = [[a]]`, `b = [[b]]` y `c = [[c]]`\n`[[b]]^2 - 4 × [[a]] × [[c]] = [[b^2]] - [[4a*c]] = [[d]]`\nEs [[choose(sign(d) + 2, "negativo, así que no hay soluciones reales", "cero, así que hay una sola solución", "positivo, así que hay dos soluciones")]].',
      },
      seconds: 45,
    },
  },
};
