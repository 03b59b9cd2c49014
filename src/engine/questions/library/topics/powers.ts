import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'powers'> = {
  ages: [11, 16],
  families: {
    'power-value': {
      title: { en: 'Squares, cubes and other powers', es: 'Cuadrados, cubos y otras potencias' },
      variables:
        'base, power, product = (3, 2, "3 × 3"), (4, 2, "4 × 4"), (5, 2, "5 × 5"), (6, 2, "6 × 6"), (7, 2, "7 × 7"), (8, 2, "8 × 8"), (9, 2, "9 × 9"), (10, 2, "10 × 10"), (11, 2, "11 × 11"), (12, 2, "12 × 12"), (13, 2, "13 × 13"), (14, 2, "14 × 14"), (15, 2, "15 × 15"), (2, 3, "2 × 2 × 2"), (3, 3, "3 × 3 × 3"), (4, 3, "4 × 4 × 4"), (5, 3, "5 × 5 × 5"), (6, 3, "6 × 6 × 6"), (10, 3, "10 × 10 × 10"), (2, 4, "2 × 2 × 2 × 2"), (3, 4, "3 × 3 × 3 × 3"), (4, 4, "4 × 4 × 4 × 4"), (5, 4, "5 × 5 × 5 × 5"), (2, 5, "2 × 2 × 2 × 2 × 2")',
      prompt: { en: 'What is `[[base]]^[[power]]`?', es: '¿Cuánto es `[[base]]^[[power]]`?' },
      kind: 'number',
      answer: '[[base^power]]',
      mistakes: [
        {
          answer: '[[base*power]]',
          feedback: {
            en: 'That is `[[base]] × [[power]]`. The power says how many copies of [[base]] to multiply together.',
            es: 'Eso es `[[base]] × [[power]]`. El exponente dice cuántas veces aparece [[base]] como factor.',
          },
        },
        {
          answer: '[[base^(power+1)]]',
          feedback: {
            en: 'That is `[[base]]^[[power+1]]`. You multiplied once too often.',
            es: 'Eso es `[[base]]^[[power+1]]`. Has multiplicado una vez de más.',
          },
        },
      ],
      explanation: {
        en: 'Multiply [[power]] copies of [[base]] together.\n`[[base]]^[[power]] = [[product]] = [[base^power]]`',
        es: 'Multiplica [[power]] factores iguales a [[base]].\n`[[base]]^[[power]] = [[product]] = [[base^power]]`',
      },
    },
    'square-roots': {
      title: { en: 'Square roots', es: 'Raíces cuadradas' },
      variables:
        'scale, highest = (1, 15), (1, 15), (10, 9); figures = 2..highest; side = figures*scale; square = side^2',
      prompt: { en: 'What is `√[[square]]`?', es: '¿Cuánto es `√[[square]]`?' },
      kind: 'number',
      answer: '[[side]]',
      mistakes: [
        {
          answer: '[[square/2]]',
          feedback: {
            en: 'You halved it. Look for the number that makes [[square]] when it is multiplied by itself.',
            es: 'Has calculado la mitad. Busca el número que da [[square]] al multiplicarlo por sí mismo.',
          },
        },
        {
          answer: '[[side*scale]]',
          feedback: {
            en: 'That has a zero too many. Square your answer to check it.',
            es: 'Sobra un cero. Eleva tu respuesta al cuadrado para comprobarla.',
          },
        },
      ],
      explanation: {
        en: 'A square root undoes squaring.\n`[[side]] × [[side]] = [[square]]`, so `√[[square]] = [[side]]`.',
        es: 'La raíz cuadrada deshace el cuadrado.\n`[[side]] × [[side]] = [[square]]`, así que `√[[square]] = [[side]]`.',
      },
    },
    'estimate-root': {
      title: { en: 'Estimating a square root', es: 'Estimar una raíz cuadrada' },
      variables:
        'nearest = 3..11; direction = 1, -1; gap = 1..min(5, nearest - 1); number = nearest^2 + direction*gap; other = nearest + direction; low = min(nearest, other)',
      prompt: {
        en: 'Which whole number is nearest to `√[[number]]`?',
        es: '¿Qué número entero está más cerca de `√[[number]]`?',
      },
      kind: 'number',
      answer: '[[nearest]]',
      mistakes: [
        {
          answer: '[[other]]',
          feedback: {
            en: '`[[other]]^2 = [[other^2]]`, but another square is nearer to [[number]].',
            es: '`[[other]]^2 = [[other^2]]`, pero hay otro cuadrado más cerca de [[number]].',
          },
        },
        {
          answer: '[[nearest^2]]',
          feedback: {
            en: 'That is the nearest square number. Now take its square root.',
            es: 'Ese es el cuadrado más cercano. Ahora calcula su raíz.',
          },
        },
        {
          answer: '[[round(number/2)]]',
          feedback: {
            en: 'It looks as if you halved it. Look for a number whose square is close to [[number]].',
            es: 'Parece que has calculado la mitad. Busca un número cuyo cuadrado se acerque a [[number]].',
          },
        },
      ],
      explanation: {
        en: '[[number]] is between the squares `[[low]]^2 = [[low^2]]` and `[[low+1]]^2 = [[(low+1)^2]]`.\nIt is nearer to [[nearest^2]], so its root is nearer to [[nearest]].',
        es: '[[number]] está entre los cuadrados `[[low]]^2 = [[low^2]]` y `[[low+1]]^2 = [[(low+1)^2]]`.\nEstá más cerca de [[nearest^2]], así que su raíz está más cerca de [[nearest]].',
      },
      seconds: 30,
    },
    'index-laws': {
      title: { en: 'Multiplying and dividing powers', es: 'Producto y cociente de potencias' },
      variables:
        'base = 2..9; a = 2..9; b = 2..7; symbol, rule, first, result, slip = ("×", "+", a, a + b, a*b), ("÷", "-", a + b, a, (a + b)/b); where different(a, b) and result != base',
      prompt: {
        en: '`[[base]]^[[first]] [[symbol]] [[base]]^[[b]] = [[base]]^n`. What is `n`?',
        es: '`[[base]]^[[first]] [[symbol]] [[base]]^[[b]] = [[base]]^n`. ¿Cuánto vale `n`?',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[slip]]',
          feedback: {
            en: 'It looks as if you [[if(rule = "+", "multiplied the indices. Add", "divided the indices. Subtract")]] them instead.',
            es: 'Parece que has [[if(rule = "+", "multiplicado los exponentes. Hay que sumarlos", "dividido los exponentes. Hay que restarlos")]].',
          },
        },
        {
          answer: '[[2*first-result]]',
          feedback: {
            en: 'Add the indices when you multiply, and subtract them when you divide.',
            es: 'Los exponentes se suman al multiplicar y se restan al dividir.',
          },
        },
        {
          answer: '[[base^result]]',
          feedback: {
            en: 'That is the value of the whole power. `n` is only its index.',
            es: 'Ese es el valor de toda la potencia. `n` es solo el exponente.',
          },
        },
      ],
      explanation: {
        en: 'To [[if(rule = "+", "multiply", "divide")]] powers of the same number, [[if(rule = "+", "add", "subtract")]] the indices.\n`n = [[first]] [[rule]] [[b]] = [[result]]`',
        es: 'Para [[if(rule = "+", "multiplicar", "dividir")]] potencias de la misma base, [[if(rule = "+", "suma", "resta")]] los exponentes.\n`n = [[first]] [[rule]] [[b]] = [[result]]`',
      },
    },
    'power-of-power': {
      title: { en: 'A power of a power', es: 'Potencia de una potencia' },
      variables:
        'base = 2..9; inner = 2..9; outer = 2..5; where inner*outer > 4 and inner*outer != base',
      prompt: {
        en: '`([[base]]^[[inner]])^[[outer]] = [[base]]^n`. What is `n`?',
        es: '`([[base]]^[[inner]])^[[outer]] = [[base]]^n`. ¿Cuánto vale `n`?',
      },
      kind: 'number',
      answer: '[[inner*outer]]',
      mistakes: [
        {
          answer: '[[inner+outer]]',
          feedback: {
            en: 'Adding the indices is for `[[base]]^[[inner]] × [[base]]^[[outer]]`. For a power of a power, multiply them.',
            es: 'Los exponentes se suman en `[[base]]^[[inner]] × [[base]]^[[outer]]`. En una potencia de una potencia, se multiplican.',
          },
        },
        {
          answer: '[[inner^outer]]',
          feedback: {
            en: 'That is `[[inner]]^[[outer]]`. Multiply the two indices instead.',
            es: 'Eso es `[[inner]]^[[outer]]`. Hay que multiplicar los dos exponentes.',
          },
        },
      ],
      explanation: {
        en: 'This is [[outer]] copies of `[[base]]^[[inner]]` multiplied together, so multiply the indices.\n`n = [[inner]] × [[outer]] = [[inner*outer]]`',
        es: 'Son [[outer]] factores iguales a `[[base]]^[[inner]]`, así que multiplica los exponentes.\n`n = [[inner]] × [[outer]] = [[inner*outer]]`',
      },
    },
    'negative-powers': {
      title: { en: 'Negative powers', es: 'Exponentes negativos' },
      variables:
        'bottom = 1, 1, 1, 2, 3, 4, 5; top = 1..if(bottom = 1, 12, 7); base = fraction(top/bottom); power = 2..if(max(top, bottom) <= 5, 3, 2); result = 1/base^power; where hcf(top, bottom) = 1 and base != 1',
      prompt: {
        en: 'What is `[[base]]^[[-power]]`? Give a fraction or a whole number.',
        es: '¿Cuánto es `[[base]]^[[-power]]`? Escribe una fracción o un número entero.',
      },
      kind: 'number',
      form: 'fraction',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[-(base^power)]]',
          feedback: {
            en: 'A negative power does not make the answer negative. It means the reciprocal.',
            es: 'Un exponente negativo no hace negativo el resultado. Indica el inverso.',
          },
        },
        {
          answer: '[[base^power]]',
          feedback: {
            en: 'That is `[[base]]^[[power]]`. The minus sign means that you need its reciprocal.',
            es: 'Eso es `[[base]]^[[power]]`. El signo menos indica que necesitas su inverso.',
          },
        },
        {
          answer: '[[-power*base]]',
          feedback: {
            en: 'It looks as if you multiplied by `[[-power]]`. Take the reciprocal, then raise it to the power [[power]].',
            es: 'Parece que has multiplicado por `[[-power]]`. Halla el inverso y elévalo a [[power]].',
          },
        },
      ],
      explanation: {
        en: 'For a negative power, take the reciprocal and make the power positive.\n`[[base]]^[[-power]] = [[1/base]]^[[power]] = [[result]]`',
        es: 'Con un exponente negativo, toma el inverso de la base y cambia el signo del exponente.\n`[[base]]^[[-power]] = [[1/base]]^[[power]] = [[result]]`',
      },
      seconds: 30,
    },
    'fractional-powers': {
      title: { en: 'Fractional powers', es: 'Exponentes fraccionarios' },
      variables: {
        en: 'bottom, top, highest = (2, 1, 12), (2, 3, 5), (3, 1, 5), (3, 2, 5), (3, 4, 3), (4, 1, 3), (4, 3, 3), (5, 2, 2), (5, 3, 2); side = 2..highest; base = side^bottom; name = choose(bottom - 1, "square", "cube", "fourth", "fifth"); where side^top != base*top/bottom',
        es: 'bottom, top, highest = (2, 1, 12), (2, 3, 5), (3, 1, 5), (3, 2, 5), (3, 4, 3), (4, 1, 3), (4, 3, 3), (5, 2, 2), (5, 3, 2); side = 2..highest; base = side^bottom; name = choose(bottom - 1, "cuadrada", "cúbica", "cuarta", "quinta"); where side^top != base*top/bottom',
      },
      prompt: {
        en: 'What is `[[base]]^([[top]]/[[bottom]])`?',
        es: '¿Cuánto es `[[base]]^([[top]]/[[bottom]])`?',
      },
      kind: 'number',
      answer: '[[side^top]]',
      mistakes: [
        {
          answer: '[[base*top/bottom]]',
          feedback: {
            en: 'That is `[[base]] × [[top]]/[[bottom]]`. The [[bottom]] in the power means the [[name]] root.',
            es: 'Eso es `[[base]] × [[top]]/[[bottom]]`. El [[bottom]] del exponente indica la raíz [[name]].',
          },
        },
        {
          answer: '[[side]]',
          feedback: {
            en: 'That is the [[name]] root. Now raise it to the power [[top]].',
            es: 'Esa es la raíz [[name]]. Ahora elévala a [[top]].',
          },
        },
        {
          answer: '[[side*top]]',
          feedback: {
            en: 'After taking the root, raise it to the power [[top]]. Do not multiply by [[top]].',
            es: 'Después de hallar la raíz, elévala a [[top]]. No la multipliques por [[top]].',
          },
        },
      ],
      explanation: {
        en: 'The bottom of the fraction gives the root: the [[name]] root of [[base]] is [[side]].\nThe top gives the power: [[side]] to the power [[top]] is [[side^top]].',
        es: 'El denominador indica la raíz: la raíz [[name]] de [[base]] es [[side]].\nEl numerador indica la potencia: [[side]] elevado a [[top]] es [[side^top]].',
      },
      seconds: 30,
    },
  },
};
