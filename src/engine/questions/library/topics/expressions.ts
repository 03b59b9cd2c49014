import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'expressions'> = {
  ages: [10, 15],
  families: {
    substitute: {
      title: { en: 'Substituting a number', es: 'Valor numérico' },
      variables:
        'a = 2..9; n = 2..9; b = -9..9; op = if(b < 0, "-", "+"); value = a*n + b; where b != 0 and value > 9',
      prompt: {
        en: 'When `n = [[n]]`, what is the value of `[[a]]n + [[b]]`?',
        es: 'Si `n = [[n]]`, ¿cuánto vale `[[a]]n + [[b]]`?',
      },
      kind: 'number',
      answer: '[[value]]',
      mistakes: [
        {
          answer: '[[10a + n + b]]',
          feedback: {
            en: 'You read `[[a]]n` as [[10a + n]]. A number beside a letter multiplies it.',
            es: 'Has leído `[[a]]n` como [[10a + n]]. Un número junto a una letra la multiplica.',
          },
        },
        {
          answer: '[[a + n + b]]',
          feedback: {
            en: 'You added [[a]] and [[n]]. A number beside a letter multiplies it.',
            es: 'Has sumado [[a]] y [[n]]. Un número junto a una letra la multiplica.',
          },
        },
      ],
      explanation: {
        en: '`[[a]]n` means `[[a]] × n`.\n`[[a]] × [[n]] [[op]] [[abs(b)]] = [[a*n]] [[op]] [[abs(b)]] = [[value]]`',
        es: '`[[a]]n` significa `[[a]] × n`.\n`[[a]] × [[n]] [[op]] [[abs(b)]] = [[a*n]] [[op]] [[abs(b)]] = [[value]]`',
      },
    },

    'like-terms': {
      title: { en: 'Collecting like terms', es: 'Términos semejantes' },
      variables:
        'p = 2..9; q = 1..9; r = -4..6; s = -5..5; where r*s != 0 and p + r > 0 and q + s != 0',
      prompt: {
        en: 'Simplify `[[p]]a + [[q]]b + [[r]]a + [[s]]b`.',
        es: 'Simplifica `[[p]]a + [[q]]b + [[r]]a + [[s]]b`.',
      },
      kind: 'expression',
      form: 'expanded',
      answer: '[[p + r]]a + [[q + s]]b',
      mistakes: [
        {
          answer: '[[p + q + r + s]]ab',
          feedback: {
            en: 'Terms in `a` and terms in `b` are not alike, so they stay apart.',
            es: 'Los términos con `a` y los términos con `b` no son semejantes: no se juntan.',
          },
        },
        {
          answer: '[[p + abs(r)]]a + [[q + abs(s)]]b',
          feedback: {
            en: 'You missed a minus. Each term keeps the sign in front of it.',
            es: 'Se te ha escapado un signo menos. Cada término lleva el signo que tiene delante.',
          },
        },
      ],
      explanation: {
        en: 'Collect each letter separately.\n`[[p]]a + [[r]]a = [[p + r]]a`\n`[[q]]b + [[s]]b = [[q + s]]b`',
        es: 'Agrupa cada letra por separado.\n`[[p]]a + [[r]]a = [[p + r]]a`\n`[[q]]b + [[s]]b = [[q + s]]b`',
      },
      seconds: 30,
    },

    'write-expression': {
      title: { en: 'Writing an expression', es: 'Lenguaje algebraico' },
      variables: {
        en: 'a = 2..9; b = 2..9; where a != b\nfirst, p, second, q, open, close = ("Add", b, "multiply by", a, "(", ")"), ("Multiply by", a, "add", b, "", "")',
        es: 'a = 2..9; b = 2..9; where a != b\nfirst, p, second, q, open, close = ("Suma", b, "multiplica por", a, "(", ")"), ("Multiplica por", a, "suma", b, "", "")',
      },
      prompt: {
        en: 'Start with `n`. [[first]] [[p]], then [[second]] [[q]]. Write an expression for the result.',
        es: 'Empieza con `n`. [[first]] [[p]] y después [[second]] [[q]]. Escribe la expresión del resultado.',
      },
      kind: 'expression',
      form: 'any',
      answer: '[[a]][[open]]n + [[b]][[close]]',
      mistakes: [
        {
          answer: '[[a]]n + [[b]]',
          feedback: {
            en: 'That multiplies only `n`. Use brackets to multiply the whole sum.',
            es: 'Así solo multiplicas `n`. Usa paréntesis para multiplicar toda la suma.',
          },
        },
        {
          answer: '[[a]](n + [[b]])',
          feedback: {
            en: 'That adds first. Here only `n` is multiplied, so there are no brackets.',
            es: 'Así sumas primero. Aquí solo se multiplica `n`, y no hay paréntesis.',
          },
        },
        {
          answer: 'n + [[a*b]]',
          feedback: {
            en: 'That multiplies only the [[b]]. The `n` must be multiplied by [[a]].',
            es: 'Así solo multiplicas el [[b]]. Hay que multiplicar `n` por [[a]].',
          },
        },
      ],
      explanation: {
        en: 'The first step gives `[[if(p = a, a, 1)]]n + [[if(p = b, b, 0)]]`.\nTake all of that and [[second]] [[q]]: `[[a]][[open]]n + [[b]][[close]]`',
        es: 'El primer paso da `[[if(p = a, a, 1)]]n + [[if(p = b, b, 0)]]`.\nToma todo eso y [[second]] [[q]]: `[[a]][[open]]n + [[b]][[close]]`',
      },
      seconds: 30,
    },

    'expand-bracket': {
      title: { en: 'Expanding a bracket', es: 'Quitar un paréntesis' },
      variables: 'a = -4..9; b = 1..5; c = -9..9; where abs(a) > 1 and c != 0',
      prompt: {
        en: 'Expand `[[a]]([[b]]x + [[c]])`.',
        es: 'Desarrolla `[[a]]([[b]]x + [[c]])`.',
      },
      kind: 'expression',
      form: 'expanded',
      answer: '[[a*b]]x + [[a*c]]',
      mistakes: [
        {
          answer: '[[a*b]]x + [[c]]',
          feedback: {
            en: 'You multiplied only the first term. Multiply the second as well.',
            es: 'Solo has multiplicado el primer término. Multiplica también el segundo.',
          },
        },
        {
          answer: '[[a*b]]x - [[a*c]]',
          feedback: {
            en: 'Check the last sign. Multiplying like signs gives plus, and unlike signs minus.',
            es: 'Revisa el último signo. Al multiplicar, signos iguales dan más, y distintos, menos.',
          },
        },
      ],
      explanation: {
        en: 'Multiply each term inside by `[[a]]`.\n`[[a]] × [[b]]x = [[a*b]]x`\n`[[a]] × [[c]] = [[a*c]]`',
        es: 'Multiplica cada término de dentro por `[[a]]`.\n`[[a]] × [[b]]x = [[a*b]]x`\n`[[a]] × [[c]] = [[a*c]]`',
      },
      seconds: 30,
    },

    'multiply-terms': {
      title: { en: 'Multiplying terms', es: 'Producto de monomios' },
      variables: 'a = 2..9; b = 3..9; m = 2..6; n = 3..5',
      prompt: {
        en: 'Simplify `[[a]]x^[[m]] × [[b]]x^[[n]]`. Type ^ for a power.',
        es: 'Simplifica `[[a]]x^[[m]] × [[b]]x^[[n]]`. Escribe ^ para el exponente.',
      },
      kind: 'expression',
      form: 'expanded',
      answer: '[[a*b]]x^[[m + n]]',
      mistakes: [
        {
          answer: '[[a*b]]x^[[m*n]]',
          feedback: {
            en: 'You multiplied the powers. To multiply powers of the same letter, add them.',
            es: 'Has multiplicado los exponentes. Con la misma base, se suman.',
          },
        },
        {
          answer: '[[a + b]]x^[[m + n]]',
          feedback: {
            en: 'You added the numbers in front. Only the powers are added.',
            es: 'Has sumado los coeficientes. Solo se suman los exponentes.',
          },
        },
      ],
      explanation: {
        en: 'Multiply the numbers: `[[a]] × [[b]] = [[a*b]]`\nAdd the powers: `x^[[m]] × x^[[n]] = x^[[m + n]]`',
        es: 'Multiplica los coeficientes: `[[a]] × [[b]] = [[a*b]]`\nSuma los exponentes: `x^[[m]] × x^[[n]] = x^[[m + n]]`',
      },
      seconds: 30,
    },

    factorise: {
      title: { en: 'Taking out a common factor', es: 'Sacar factor común' },
      variables:
        'k = 2..7; a = 1..5; b = -7..7; power, letter = (1, ""), (2, "x"); where b != 0 and hcf(a, b) = 1',
      prompt: {
        en: 'Factorise `[[k*a]]x^[[power]] + [[k*b]][[letter]]` fully.',
        es: 'Saca todo el factor común de `[[k*a]]x^[[power]] + [[k*b]][[letter]]`.',
      },
      kind: 'expression',
      form: 'factorised',
      answer: '[[k]][[letter]]([[a]]x + [[b]])',
      mistakes: [
        {
          answer: '[[k]][[letter]]([[a]]x + [[k*b]])',
          feedback: {
            en: 'Divide the second term by the common factor too. Expand your answer to check it.',
            es: 'Divide también el segundo término entre el factor común. Desarrolla para comprobarlo.',
          },
        },
        {
          answer: '[[k]][[letter]]([[a]]x - [[b]])',
          feedback: {
            en: 'The sign between the terms stays the same inside the bracket.',
            es: 'El signo entre los términos se mantiene dentro del paréntesis.',
          },
        },
      ],
      explanation: {
        en: 'The highest common factor is `[[k]][[letter]]`, so it goes outside the bracket.\nDivide each term by it to get `[[a]]x + [[b]]` inside.',
        es: 'El mayor factor común es `[[k]][[letter]]`, y va fuera del paréntesis.\nDivide cada término entre él: dentro queda `[[a]]x + [[b]]`.',
      },
      seconds: 35,
    },

    'expand-simplify': {
      title: { en: 'Expanding and simplifying', es: 'Desarrollar y reducir' },
      variables: 'a = 3..7; b = -5..5; c = 2..a-1; d = -5..5; where b*d != 0 and b != d',
      prompt: {
        en: 'Expand and simplify `[[a]](x + [[b]]) - [[c]](x + [[d]])`.',
        es: 'Desarrolla y simplifica `[[a]](x + [[b]]) - [[c]](x + [[d]])`.',
      },
      kind: 'expression',
      form: 'expanded',
      answer: '[[a - c]]x + [[a*b - c*d]]',
      mistakes: [
        {
          answer: '[[a - c]]x + [[a*b + c*d]]',
          feedback: {
            en: 'The minus applies to the whole second bracket: `[[-c]] × [[d]] = [[-c*d]]`',
            es: 'El menos afecta a todo el segundo paréntesis: `[[-c]] × [[d]] = [[-c*d]]`',
          },
        },
        {
          answer: '[[a - c]]x + [[b + d]]',
          feedback: {
            en: 'Multiply both terms in each bracket, not just the `x`.',
            es: 'Multiplica los dos términos de cada paréntesis, no solo la `x`.',
          },
        },
      ],
      explanation: {
        en: 'Multiply the first bracket by `[[a]]` and the second by `[[-c]]`.\n`[[a]]x + [[a*b]] - [[c]]x + [[-c*d]] = [[a - c]]x + [[a*b - c*d]]`',
        es: 'Multiplica el primer paréntesis por `[[a]]` y el segundo por `[[-c]]`.\n`[[a]]x + [[a*b]] - [[c]]x + [[-c*d]] = [[a - c]]x + [[a*b - c*d]]`',
      },
      seconds: 45,
    },

    'negative-values': {
      title: { en: 'Substituting a negative number', es: 'Valor numérico con negativos' },
      variables: 'a = 2..4; b = -6..6; x = -5..-2; value = a*x^2 + b*x; where abs(b) > 1',
      prompt: {
        en: 'When `x = [[x]]`, what is the value of `[[a]]x^2 + [[b]]x`?',
        es: 'Si `x = [[x]]`, ¿cuánto vale `[[a]]x^2 + [[b]]x`?',
      },
      kind: 'number',
      answer: '[[value]]',
      mistakes: [
        {
          answer: '[[b*x - a*x^2]]',
          feedback: {
            en: 'The square of a negative number is positive: `[[x]]^2 = [[x^2]]`',
            es: 'El cuadrado de un número negativo es positivo: `[[x]]^2 = [[x^2]]`',
          },
        },
        {
          answer: '[[(a*x)^2 + b*x]]',
          feedback: {
            en: 'Only the `x` is squared. Square it first, then multiply by [[a]].',
            es: 'Solo la `x` está al cuadrado. Elévala primero y luego multiplica por [[a]].',
          },
        },
        {
          answer: '[[a*x^2 - b*x]]',
          feedback: {
            en: 'Check the sign of the second term: `[[b]] × [[x]] = [[b*x]]`',
            es: 'Revisa el signo del segundo término: `[[b]] × [[x]] = [[b*x]]`',
          },
        },
      ],
      explanation: {
        en: 'Square first: `[[a]] × [[x]]^2 = [[a]] × [[x^2]] = [[a*x^2]]`\nThe second term: `[[b]] × [[x]] = [[b*x]]`\nAdd them: `[[a*x^2]] + [[b*x]] = [[value]]`',
        es: 'Primero el cuadrado: `[[a]] × [[x]]^2 = [[a]] × [[x^2]] = [[a*x^2]]`\nEl segundo término: `[[b]] × [[x]] = [[b*x]]`\nSúmalos: `[[a*x^2]] + [[b*x]] = [[value]]`',
      },
      seconds: 40,
    },
  },
};
