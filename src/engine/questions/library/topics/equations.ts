import type { LibraryTopic } from '../topic.js';

/** For an equation in which `b` is added to the unknown's term. */
const NOT_UNDONE = {
  en: 'You [[if(b > 0, "added", "subtracted")]] [[abs(b)]]. To remove it, do the opposite.',
  es: 'Has [[if(b > 0, "sumado", "restado")]] [[abs(b)]]. Para quitarlo, haz lo contrario.',
};

const PARTLY_DIVIDED = {
  en: 'All of `[[old]] - [[b]]` is divided by [[a]], so put it in brackets.',
  es: 'Hay que dividir todo `[[old]] - [[b]]` entre [[a]], así que ponlo entre paréntesis.',
};

export const topic: LibraryTopic<'equations'> = {
  ages: [10, 16],
  families: {
    'one-step': {
      title: { en: 'One-step equations', es: 'Ecuaciones de un paso' },
      variables:
        'a = 3..12; k = 3..12; where a != k\nop, inverse, n, result, slip = ("+", "-", k, k + a, k + 2a), ("-", "+", k + a, k, abs(k - a)), ("×", "÷", k, k*a, k*a - a), ("÷", "×", k*a, k, k/a)',
      prompt: {
        en: 'If `n [[op]] [[a]] = [[result]]`, what is `n`?',
        es: 'Si `n [[op]] [[a]] = [[result]]`, ¿cuánto vale `n`?',
      },
      kind: 'number',
      answer: 'n = [[n]]',
      mistakes: [
        {
          answer: '[[slip]]',
          feedback: {
            en: 'You used the wrong operation. To undo `[[op]] [[a]]`, use `[[inverse]] [[a]]`.',
            es: 'Has usado otra operación. Para deshacer `[[op]] [[a]]`, usa `[[inverse]] [[a]]`.',
          },
        },
      ],
      explanation: {
        en: 'Do the inverse operation to both sides.\n`n = [[result]] [[inverse]] [[a]] = [[n]]`',
        es: 'Haz la operación inversa en los dos lados.\n`n = [[result]] [[inverse]] [[a]] = [[n]]`',
      },
    },

    'two-step': {
      title: { en: 'Two-step equations', es: 'Ecuaciones de dos pasos' },
      variables: 'a = 2..9; x = 2..9; b = -9..12; c = a*x + b; where b != 0 and c > 0',
      prompt: { en: 'Solve `[[a]]x + [[b]] = [[c]]`.', es: 'Resuelve `[[a]]x + [[b]] = [[c]]`.' },
      kind: 'number',
      answer: 'x = [[x]]',
      mistakes: [
        {
          answer: '[[a*x]]',
          feedback: {
            en: 'That is `[[a]]x`. Divide by [[a]] to finish.',
            es: 'Eso es `[[a]]x`. Divide entre [[a]] para terminar.',
          },
        },
        {
          answer: '[[(c + b)/a]]',
          feedback: NOT_UNDONE,
        },
      ],
      explanation: {
        en: '[[if(b > 0, "Subtract", "Add")]] [[abs(b)]] [[if(b > 0, "from", "to")]] both sides: `[[a]]x = [[a*x]]`\nDivide by [[a]]: `x = [[x]]`',
        es: '[[if(b > 0, "Resta", "Suma")]] [[abs(b)]] en los dos lados: `[[a]]x = [[a*x]]`\nDivide entre [[a]]: `x = [[x]]`',
      },
      seconds: 30,
    },

    'solve-brackets': {
      title: { en: 'Equations with brackets', es: 'Ecuaciones con paréntesis' },
      variables:
        'a = 2..9; inside = 2..10; b = -9..9; x = inside - b; c = a*inside; where b*x != 0',
      prompt: {
        en: 'Solve `[[a]](x + [[b]]) = [[c]]`.',
        es: 'Resuelve `[[a]](x + [[b]]) = [[c]]`.',
      },
      kind: 'number',
      answer: 'x = [[x]]',
      mistakes: [
        {
          answer: '[[inside + b]]',
          feedback: NOT_UNDONE,
        },
        {
          answer: '[[(c - b)/a]]',
          feedback: {
            en: 'The [[a]] multiplies the whole bracket, which makes `[[a]]x + [[a*b]]`.',
            es: 'El [[a]] multiplica todo el paréntesis, y da `[[a]]x + [[a*b]]`.',
          },
        },
      ],
      explanation: {
        en: 'Divide both sides by [[a]]: `x + [[b]] = [[inside]]`\n[[if(b > 0, "Subtract", "Add")]] [[abs(b)]]: `x = [[x]]`',
        es: 'Divide los dos lados entre [[a]]: `x + [[b]] = [[inside]]`\n[[if(b > 0, "Resta", "Suma")]] [[abs(b)]]: `x = [[x]]`',
      },
      seconds: 30,
    },

    'solve-fraction': {
      title: { en: 'Equations with a fraction', es: 'Ecuaciones con una fracción' },
      variables: 'a = 2..9; part = 2..9; b = -6..9; x = a*part; c = part + b; where b != 0',
      prompt: {
        en: 'Solve `x/[[a]] + [[b]] = [[c]]`.',
        es: 'Resuelve `x/[[a]] + [[b]] = [[c]]`.',
      },
      kind: 'number',
      answer: 'x = [[x]]',
      mistakes: [
        {
          answer: '[[part/a]]',
          feedback: {
            en: 'You divided by [[a]]. To undo a division, multiply.',
            es: 'Has dividido entre [[a]]. Para deshacer una división, multiplica.',
          },
        },
        {
          answer: '[[a*c - b]]',
          feedback: {
            en: 'If you multiply by [[a]] first, multiply every term: `x + [[a*b]] = [[a*c]]`',
            es: 'Si empiezas multiplicando por [[a]], multiplica todos los términos: `x + [[a*b]] = [[a*c]]`',
          },
        },
        {
          answer: '[[a*(c + b)]]',
          feedback: NOT_UNDONE,
        },
      ],
      explanation: {
        en: '[[if(b > 0, "Subtract", "Add")]] [[abs(b)]] [[if(b > 0, "from", "to")]] both sides: `x/[[a]] = [[part]]`\nMultiply by [[a]]: `x = [[x]]`',
        es: '[[if(b > 0, "Resta", "Suma")]] [[abs(b)]] en los dos lados: `x/[[a]] = [[part]]`\nMultiplica por [[a]]: `x = [[x]]`',
      },
      seconds: 30,
    },

    'both-sides': {
      title: { en: 'Unknowns on both sides', es: 'La incógnita en los dos lados' },
      variables:
        'c = 1..4; a = c+2..c+5; x = -4..7; b = -9..9; d = (a - c)*x + b; where x*b*d != 0 and abs(d) < 30',
      prompt: {
        en: 'Solve `[[a]]x + [[b]] = [[c]]x + [[d]]`.',
        es: 'Resuelve `[[a]]x + [[b]] = [[c]]x + [[d]]`.',
      },
      kind: 'number',
      answer: 'x = [[x]]',
      mistakes: [
        {
          answer: '[[(d + b)/(a - c)]]',
          feedback: NOT_UNDONE,
        },
        {
          answer: '[[(d - b)/(a + c)]]',
          feedback: {
            en: 'You added the terms in `x`. Subtract `[[c]]x` from both sides instead.',
            es: 'Has sumado los términos con `x`. Hay que restar `[[c]]x` en los dos lados.',
          },
        },
      ],
      explanation: {
        en: 'Subtract `[[c]]x` from both sides: `[[a - c]]x + [[b]] = [[d]]`\n[[if(b > 0, "Subtract", "Add")]] [[abs(b)]]: `[[a - c]]x = [[d - b]]`\nDivide by [[a - c]]: `x = [[x]]`',
        es: 'Resta `[[c]]x` en los dos lados: `[[a - c]]x + [[b]] = [[d]]`\n[[if(b > 0, "Resta", "Suma")]] [[abs(b)]]: `[[a - c]]x = [[d - b]]`\nDivide entre [[a - c]]: `x = [[x]]`',
      },
      seconds: 45,
    },

    'form-equation': {
      title: { en: 'Forming an equation', es: 'Plantear una ecuación' },
      variables:
        'child = 3..9; extra = 2..6; children = 2..5; total = (children + 1)*child + extra; where different(child, extra, children)',
      prompt: {
        en: 'An adult’s ticket costs £[[extra]] more than a child’s. One adult and [[children]] children pay £[[total]] in all. How much is a child’s ticket?',
        es: 'La entrada de adulto cuesta [[extra]] € más que la infantil. Un adulto y [[children]] niños pagan [[total]] € en total. ¿Cuánto cuesta la infantil?',
      },
      kind: 'quantity',
      answer: { en: '£[[child]]', es: '[[child]] €' },
      mistakes: [
        {
          answer: { en: '£[[child + extra]]', es: '[[child + extra]] €' },
          feedback: {
            en: 'That is the adult’s ticket. A child’s is £[[extra]] less.',
            es: 'Esa es la entrada de adulto. La infantil cuesta [[extra]] € menos.',
          },
        },
        {
          answer: {
            en: '£[[round((total - extra)/children, 2)]]',
            es: '[[round((total - extra)/children, 2)]] €',
          },
          feedback: {
            en: 'The adult pays a child’s price as well as the extra, so divide by [[children + 1]].',
            es: 'El adulto paga el precio infantil además del extra, así que divide entre [[children + 1]].',
          },
        },
      ],
      explanation: {
        en: 'A child pays `x` and the adult pays `x + [[extra]]`.\n`[[children]]x + x + [[extra]] = [[total]]`\n`[[children + 1]]x = [[total - extra]]`, so `x = [[child]]`',
        es: 'Un niño paga `x` y el adulto paga `x + [[extra]]`.\n`[[children]]x + x + [[extra]] = [[total]]`\n`[[children + 1]]x = [[total - extra]]`, luego `x = [[child]]`',
      },
      seconds: 60,
    },

    'change-subject': {
      title: { en: 'Changing the subject', es: 'Despejar en una fórmula' },
      variables: 'old, new = (y, x), (v, t), (p, q); a = 2..9; b = -9..9; where hcf(a, b) = 1',
      prompt: {
        en: 'Make `[[new]]` the subject of `[[old]] = [[a]][[new]] + [[b]]`.',
        es: 'Despeja `[[new]]` en la fórmula `[[old]] = [[a]][[new]] + [[b]]`.',
      },
      kind: 'expression',
      form: 'any',
      answer: '[[new]] = ([[old]] - [[b]])/[[a]]',
      mistakes: [
        {
          answer: '[[new]] = ([[old]] + [[b]])/[[a]]',
          feedback: NOT_UNDONE,
        },
        {
          answer: '[[new]] = [[old]]/[[a]] - [[b]]',
          feedback: PARTLY_DIVIDED,
        },
        {
          answer: '[[new]] = [[old]] - [[fraction(b/a)]]',
          feedback: PARTLY_DIVIDED,
        },
      ],
      explanation: {
        en: '[[if(b > 0, "Subtract", "Add")]] [[abs(b)]] [[if(b > 0, "from", "to")]] both sides: `[[old]] - [[b]] = [[a]][[new]]`\nDivide by [[a]]: `[[new]] = ([[old]] - [[b]])/[[a]]`',
        es: '[[if(b > 0, "Resta", "Suma")]] [[abs(b)]] en los dos lados: `[[old]] - [[b]] = [[a]][[new]]`\nDivide entre [[a]]: `[[new]] = ([[old]] - [[b]])/[[a]]`',
      },
      seconds: 45,
    },

    simultaneous: {
      title: { en: 'Simultaneous equations', es: 'Sistemas de ecuaciones' },
      variables:
        'x = 1..6; y = -3..6; c = 1..2; a = c+2..c+3; b = 1..3; d, left = (b, a - c), (-b, a + c); where y != 0 and x != y',
      prompt: {
        en: 'Solve these simultaneous equations.\n`[[a]]x + [[b]]y = [[a*x + b*y]]`\n`[[c]]x + [[d]]y = [[c*x + d*y]]`\n`x =` _____\n`y =` _____',
        es: 'Resuelve el sistema.\n`[[a]]x + [[b]]y = [[a*x + b*y]]`\n`[[c]]x + [[d]]y = [[c*x + d*y]]`\n`x =` _____\n`y =` _____',
      },
      gaps: [
        {
          kind: 'number',
          answer: 'x = [[x]]',
          mistakes: [
            {
              answer: '[[left*x]]',
              feedback: {
                en: 'You found `[[left]]x`. Divide by [[left]] to get `x`.',
                es: 'Has hallado `[[left]]x`. Divide entre [[left]] para obtener `x`.',
              },
            },
          ],
        },
        {
          kind: 'number',
          answer: 'y = [[y]]',
          mistakes: [
            {
              answer: '[[-y]]',
              feedback: {
                en: 'Check the sign of `y`. Your values must fit both equations.',
                es: 'Revisa el signo de `y`. Tus valores deben cumplir las dos ecuaciones.',
              },
            },
            {
              answer: '[[b*y]]',
              feedback: {
                en: 'You found `[[b]]y`. Divide by [[b]] to get `y`.',
                es: 'Has hallado `[[b]]y`. Divide entre [[b]] para obtener `y`.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: '[[if(d = b, "Subtract", "Add")]] the equations to remove `y`: `[[left]]x = [[left*x]]`, so `x = [[x]]`\nPut that in the first: `[[a*x]] + [[b]]y = [[a*x + b*y]]`, so `y = [[y]]`',
        es: '[[if(d = b, "Resta", "Suma")]] las ecuaciones para eliminar `y`: `[[left]]x = [[left*x]]`, luego `x = [[x]]`\nSustituye en la primera: `[[a*x]] + [[b]]y = [[a*x + b*y]]`, luego `y = [[y]]`',
      },
      seconds: 60,
    },
  },
};
