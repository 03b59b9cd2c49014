import type { LibraryTopic } from '../topic.js';

const SIGNS = 'sign, reversed = ("<", ">"), (">", "<"), ("≤", "≥"), ("≥", "≤")';
const BOTH_ENDS = 'left = "<", "≤"; right = "<", "≤"';

const WRONG_WAY = {
  en: 'That sign points the wrong way. Its wide end faces the larger side.',
  es: 'Ese signo está al revés. Su parte abierta mira al lado mayor.',
};

/** For an inequality in which `b` is added to the unknown's term. */
const NOT_UNDONE = {
  en: 'You [[if(b > 0, "added", "subtracted")]] [[abs(b)]]. To remove it, do the opposite.',
  es: 'Has [[if(b > 0, "sumado", "restado")]] [[abs(b)]]. Para quitarlo, haz lo contrario.',
};

const EVERY_PART = {
  en: 'Do each step to all three parts, so divide both ends by [[a]] too.',
  es: 'Haz cada paso en las tres partes: divide también los dos extremos entre [[a]].',
};

export const topic: LibraryTopic<'inequalities'> = {
  ages: [12, 16],
  families: {
    'write-inequality': {
      title: { en: 'Writing an inequality', es: 'Escribir una desigualdad' },
      variables: {
        en: 'n = 2..20; row = 1..4\nwords = choose(row, "less than", "more than", "at most", "at least")\nsign = choose(row, "<", ">", "≤", "≥"); near = choose(row, "≤", "≥", "<", ">")\nreversed = choose(row, ">", "<", "≥", "≤"); opposite = choose(row, "≥", "≤", ">", "<")',
        es: 'n = 2..20; row = 1..4\nwords = choose(row, "menor que", "mayor que", "como máximo", "como mínimo")\nsign = choose(row, "<", ">", "≤", "≥"); near = choose(row, "≤", "≥", "<", ">")\nreversed = choose(row, ">", "<", "≥", "≤"); opposite = choose(row, "≥", "≤", ">", "<")',
      },
      prompt: {
        en: 'Which of these says that `x` is [[words]] [[n]]?',
        es: '¿Qué desigualdad indica que `x` es [[words]] [[n]]?',
      },
      answer: '`x [[sign]] [[n]]`',
      wrong: ['`x [[near]] [[n]]`', '`x [[reversed]] [[n]]`', '`x [[opposite]] [[n]]`'],
      mistakes: [
        {
          answer: '`x [[near]] [[n]]`',
          feedback: {
            en: 'Ask whether `x` can be [[n]] itself. A line under the sign says that it can.',
            es: 'Piensa si `x` puede valer [[n]]. La raya bajo el signo indica que sí puede.',
          },
        },
        { answer: '`x [[reversed]] [[n]]`', feedback: WRONG_WAY },
        { answer: '`x [[opposite]] [[n]]`', feedback: WRONG_WAY },
      ],
      explanation: {
        en: '`x` can be anything [[choose(row, "below", "above", "below", "above")]] [[n]], [[if(row > 2, "or", "but not")]] [[n]] itself: `x [[sign]] [[n]]`',
        es: '`x` puede ser cualquier número [[choose(row, "menor", "mayor", "menor", "mayor")]] que [[n]], [[if(row > 2, "y también", "pero no")]] el [[n]]: `x [[sign]] [[n]]`',
      },
    },

    'count-integers': {
      title: { en: 'Integers in a range', es: 'Enteros en un intervalo' },
      variables: `low = -5..4; high = low+4..low+8; ${BOTH_ENDS}\nfirst = if(left = "<", low + 1, low); last = if(right = "<", high - 1, high); count = last - first + 1`,
      prompt: {
        en: 'How many integers `n` satisfy `[[low]] [[left]] n [[right]] [[high]]`?',
        es: '¿Cuántos números enteros `n` cumplen `[[low]] [[left]] n [[right]] [[high]]`?',
      },
      kind: 'number',
      answer: '[[count]]',
      mistakes: [
        {
          answer: '[[high - low + 1]]',
          feedback: {
            en: 'You counted both ends. An end beside `<` is left out.',
            es: 'Has contado los dos extremos. El que está junto a `<` no cuenta.',
          },
        },
        {
          answer: '[[count - 1]]',
          feedback: {
            en: 'You are one short. List them all, from `[[first]]` to `[[last]]`, and count.',
            es: 'Te falta uno. Escríbelos todos, de `[[first]]` a `[[last]]`, y cuéntalos.',
          },
        },
      ],
      explanation: {
        en: '`≤` includes its end, and `<` does not.\nThe integers run from `[[first]]` to `[[last]]`, so there are [[count]].',
        es: '`≤` incluye su extremo, y `<` no.\nLos enteros van de `[[first]]` a `[[last]]`, así que hay [[count]].',
      },
      seconds: 30,
    },

    'best-integer': {
      title: { en: 'The smallest or largest integer', es: 'El menor o el mayor entero' },
      variables:
        'a = 3..9; n = 3..10; sign, miss = (">", n - 1), ("<", n + 1); spare = 0..a-1; limit = a*miss + spare*(n - miss); where a != n',
      prompt: {
        en: 'What is the [[if(sign = ">", "smallest", "largest")]] integer `n` for which `[[a]]n [[sign]] [[limit]]`?',
        es: '¿Cuál es el [[if(sign = ">", "menor", "mayor")]] número entero `n` que cumple `[[a]]n [[sign]] [[limit]]`?',
      },
      kind: 'number',
      answer: 'n = [[n]]',
      mistakes: [
        {
          answer: '[[miss]]',
          feedback: {
            en: 'That one just misses. Put it into the inequality to check.',
            es: 'Ese se queda fuera por poco. Sustitúyelo en la desigualdad para comprobarlo.',
          },
        },
      ],
      explanation: {
        en: '`[[a]] × [[n]] = [[a*n]]`, which is [[if(sign = ">", "more", "less")]] than [[limit]].\n`[[a]] × [[miss]] = [[a*miss]]`, which is not.',
        es: '`[[a]] × [[n]] = [[a*n]]`, que es [[if(sign = ">", "mayor", "menor")]] que [[limit]].\n`[[a]] × [[miss]] = [[a*miss]]`, que no lo es.',
      },
      seconds: 30,
    },

    'solve-inequality': {
      title: { en: 'Solving an inequality', es: 'Resolver una inecuación' },
      variables: `a = 2..6; edge = -4..9; shift = -3..3; b = a*shift; c = a*edge + b; slip = edge + 2shift\n${SIGNS}; where shift*edge != 0`,
      prompt: {
        en: 'Solve `[[a]]x + [[b]] [[sign]] [[c]]`.',
        es: 'Resuelve `[[a]]x + [[b]] [[sign]] [[c]]`.',
      },
      answer: '`x [[sign]] [[edge]]`',
      wrong: ['`x [[reversed]] [[edge]]`', '`x [[sign]] [[slip]]`', '`x [[reversed]] [[slip]]`'],
      mistakes: [
        {
          answer: '`x [[reversed]] [[edge]]`',
          feedback: {
            en: 'You divide by [[a]], which is positive, so the sign does not turn round.',
            es: 'Divides entre [[a]], que es positivo, así que el signo no cambia de sentido.',
          },
        },
        { answer: '`x [[sign]] [[slip]]`', feedback: NOT_UNDONE },
        { answer: '`x [[reversed]] [[slip]]`', feedback: NOT_UNDONE },
      ],
      explanation: {
        en: '[[if(b > 0, "Subtract", "Add")]] [[abs(b)]] [[if(b > 0, "from", "to")]] both sides: `[[a]]x [[sign]] [[a*edge]]`\nDivide by [[a]]: `x [[sign]] [[edge]]`',
        es: '[[if(b > 0, "Resta", "Suma")]] [[abs(b)]] en los dos lados: `[[a]]x [[sign]] [[a*edge]]`\nDivide entre [[a]]: `x [[sign]] [[edge]]`',
      },
      seconds: 40,
    },

    'within-budget': {
      title: { en: 'Keeping within a budget', es: 'Sin pasarse del presupuesto' },
      variables:
        'entry = 4..12; price = 2..6; rides = 3..9; change = 1..price-1; money = entry + price*rides + change; where different(entry, price, rides)',
      prompt: {
        en: 'A fair costs £[[entry]] to enter, and each ride costs £[[price]]. With £[[money]], what is the greatest number of rides you can go on?',
        es: 'Entrar en una feria cuesta [[entry]] €, y cada atracción, [[price]] €. Con [[money]] €, ¿en cuántas atracciones puedes montar como máximo?',
      },
      kind: 'number',
      answer: '[[rides]]',
      mistakes: [
        {
          answer: '[[floor(money/price)]]',
          feedback: {
            en: 'Take off the £[[entry]] to enter before you divide.',
            es: 'Resta los [[entry]] € de la entrada antes de dividir.',
          },
        },
        {
          answer: '[[rides + 1]]',
          feedback: {
            en: 'That would cost £[[entry + price*(rides + 1)]] in all, which is too much. Round down.',
            es: 'Eso costaría [[entry + price*(rides + 1)]] € en total, que es demasiado. Redondea hacia abajo.',
          },
        },
      ],
      explanation: {
        en: 'For `n` rides: `[[price]]n + [[entry]] ≤ [[money]]`, so `[[price]]n ≤ [[money - entry]]`\n`[[money - entry]] ÷ [[price]]` is [[rides]], with [[change]] left over. That is [[rides]] rides.',
        es: 'Con `n` atracciones: `[[price]]n + [[entry]] ≤ [[money]]`, luego `[[price]]n ≤ [[money - entry]]`\n`[[money - entry]] ÷ [[price]]` da [[rides]], con resto [[change]]. Son [[rides]] atracciones.',
      },
      seconds: 45,
    },

    'flip-the-sign': {
      title: { en: 'Dividing by a negative', es: 'Dividir entre un negativo' },
      variables: `a = 2..6; edge = -6..6; b = 1..12; c = b - a*edge\n${SIGNS}; where edge != 0`,
      prompt: {
        en: 'Solve `[[b]] - [[a]]x [[sign]] [[c]]`.',
        es: 'Resuelve `[[b]] - [[a]]x [[sign]] [[c]]`.',
      },
      answer: '`x [[reversed]] [[edge]]`',
      wrong: ['`x [[sign]] [[edge]]`', '`x [[sign]] [[-edge]]`', '`x [[reversed]] [[-edge]]`'],
      mistakes: [
        {
          answer: '`x [[sign]] [[edge]]`',
          feedback: {
            en: 'Dividing by a negative number turns the inequality sign round.',
            es: 'Al dividir entre un número negativo, la desigualdad cambia de sentido.',
          },
        },
        {
          answer: '`x [[sign]] [[-edge]]`',
          feedback: {
            en: 'You lost the minus. The term is `[[-a]]x`, so divide by `[[-a]]`.',
            es: 'Has perdido el signo menos. El término es `[[-a]]x`, así que divide entre `[[-a]]`.',
          },
        },
        {
          answer: '`x [[reversed]] [[-edge]]`',
          feedback: {
            en: 'The inequality points the right way, but `[[c - b]] ÷ [[-a]] = [[edge]]`.',
            es: 'El sentido es correcto, pero `[[c - b]] ÷ [[-a]] = [[edge]]`.',
          },
        },
      ],
      explanation: {
        en: 'Subtract [[b]] from both sides: `[[-a]]x [[sign]] [[c - b]]`\nDivide by `[[-a]]` and turn the sign round: `x [[reversed]] [[edge]]`',
        es: 'Resta [[b]] en los dos lados: `[[-a]]x [[sign]] [[c - b]]`\nDivide entre `[[-a]]` y cambia el sentido: `x [[reversed]] [[edge]]`',
      },
      seconds: 45,
    },

    'double-inequality': {
      title: { en: 'Double inequalities', es: 'Inecuaciones dobles' },
      variables: `a = 2..5; b = -7..7; low = -4..3; high = low+2..low+6; ${BOTH_ENDS}; where b != 0`,
      prompt: {
        en: 'Solve `[[a*low + b]] [[left]] [[a]]x + [[b]] [[right]] [[a*high + b]]`, in the form `p [[left]] x [[right]] q`.\n`p =` _____\n`q =` _____',
        es: 'Resuelve `[[a*low + b]] [[left]] [[a]]x + [[b]] [[right]] [[a*high + b]]`, en la forma `p [[left]] x [[right]] q`.\n`p =` _____\n`q =` _____',
      },
      gaps: [
        {
          kind: 'number',
          answer: 'p = [[low]]',
          mistakes: [
            { answer: '[[a*low]]', feedback: EVERY_PART },
            {
              answer: '[[a*low + b]]',
              feedback: {
                en: 'The left end changes too. Do each step to all three parts.',
                es: 'El extremo izquierdo también cambia. Haz cada paso en las tres partes.',
              },
            },
          ],
        },
        {
          kind: 'number',
          answer: 'q = [[high]]',
          mistakes: [{ answer: '[[high + 2b/a]]', feedback: NOT_UNDONE }],
        },
      ],
      explanation: {
        en: '[[if(b > 0, "Subtract", "Add")]] [[abs(b)]] [[if(b > 0, "from", "to")]] all three parts: `[[a*low]] [[left]] [[a]]x [[right]] [[a*high]]`\nDivide them by [[a]]: `[[low]] [[left]] x [[right]] [[high]]`',
        es: '[[if(b > 0, "Resta", "Suma")]] [[abs(b)]] en las tres partes: `[[a*low]] [[left]] [[a]]x [[right]] [[a*high]]`\nDivídelas entre [[a]]: `[[low]] [[left]] x [[right]] [[high]]`',
      },
      seconds: 50,
    },

    'square-inequality': {
      title: { en: 'Inequalities with a square', es: 'Inecuaciones con un cuadrado' },
      variables: 'top = 2..9; limit = top^2+1..(top+1)^2; count = 2top + 1; where count != limit',
      prompt: {
        en: 'How many integers `n` satisfy `n^2 < [[limit]]`?',
        es: '¿Cuántos números enteros `n` cumplen `n^2 < [[limit]]`?',
      },
      kind: 'number',
      answer: '[[count]]',
      mistakes: [
        {
          answer: '[[top]]',
          feedback: {
            en: 'You counted only the positive ones. Zero and some negative integers work too.',
            es: 'Solo has contado los positivos. También valen el cero y algunos negativos.',
          },
        },
        {
          answer: '[[top + 1]]',
          feedback: {
            en: 'Negative integers work too: `[[-top]]^2 = [[top^2]]`',
            es: 'También valen enteros negativos: `[[-top]]^2 = [[top^2]]`',
          },
        },
        {
          answer: '[[2top]]',
          feedback: {
            en: 'You left out zero, which is an integer too.',
            es: 'Te falta el cero, que también es un entero.',
          },
        },
      ],
      explanation: {
        en: '`[[top]]^2 = [[top^2]]` is less than [[limit]], but `[[top + 1]]^2 = [[(top + 1)^2]]` is not.\nSo `n` runs from `[[-top]]` to `[[top]]`. With zero, that is [[count]] integers.',
        es: '`[[top]]^2 = [[top^2]]` es menor que [[limit]], pero `[[top + 1]]^2 = [[(top + 1)^2]]` no.\nAsí que `n` va de `[[-top]]` a `[[top]]`. Con el cero, son [[count]] enteros.',
      },
      seconds: 35,
    },
  },
};
