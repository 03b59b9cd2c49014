import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'fractions'> = {
  ages: [9, 14],
  families: {
    'equal-fractions': {
      title: { en: 'Equivalent fractions', es: 'Fracciones equivalentes' },
      variables:
        'bottom = 3..10; top = 1..bottom-1; scale = 2..6; where hcf(top, bottom) = 1 and top*scale != bottom',
      prompt: {
        en: 'What number goes in the box? `[[top]]/[[bottom]] = □/[[bottom*scale]]`',
        es: '¿Qué número va en la casilla? `[[top]]/[[bottom]] = □/[[bottom*scale]]`',
      },
      kind: 'number',
      answer: '[[top*scale]]',
      mistakes: [
        {
          answer: '[[top + bottom*scale - bottom]]',
          feedback: {
            en: 'It looks as if you added the same number to the top and the bottom. Multiply both by the same number instead.',
            es: 'Parece que has sumado el mismo número arriba y abajo. Hay que multiplicar los dos por el mismo número.',
          },
        },
        {
          answer: '[[top]]',
          feedback: {
            en: 'The bottom has changed, so the top must change too.',
            es: 'El denominador ha cambiado, así que el numerador también debe cambiar.',
          },
        },
        {
          answer: '[[scale]]',
          feedback: {
            en: 'That is what the bottom was multiplied by. Now multiply the top by it.',
            es: 'Ese es el número que multiplica al denominador. Ahora multiplica por él el numerador.',
          },
        },
      ],
      explanation: {
        en: 'The bottom is multiplied by [[scale]]: `[[bottom]] × [[scale]] = [[bottom*scale]]`.\nDo the same to the top: `[[top]] × [[scale]] = [[top*scale]]`.',
        es: 'El denominador se multiplica por [[scale]]: `[[bottom]] × [[scale]] = [[bottom*scale]]`.\nHaz lo mismo con el numerador: `[[top]] × [[scale]] = [[top*scale]]`.',
      },
    },
    'cancel-fraction': {
      title: { en: 'Simplifying a fraction', es: 'Simplificar una fracción' },
      seconds: 30,
      variables: 'bottom = 3..10; top = 1..bottom-1; factor = 2..6; where hcf(top, bottom) = 1',
      prompt: {
        en: 'Write `[[top*factor]]/[[bottom*factor]]` in its simplest form.',
        es: 'Escribe `[[top*factor]]/[[bottom*factor]]` como fracción irreducible.',
      },
      kind: 'number',
      answer: '[[top/bottom]]',
      form: 'simplest',
      mistakes: [
        {
          answer: '[[fraction(top/(bottom*factor))]]',
          feedback: {
            en: 'It looks as if you divided only the top. Divide the bottom by the same number.',
            es: 'Parece que solo has dividido el numerador. Divide el denominador entre el mismo número.',
          },
        },
        {
          answer: '[[fraction(bottom/top)]]',
          feedback: {
            en: 'That is upside down. The top stays on top.',
            es: 'Está al revés. El numerador sigue arriba.',
          },
        },
      ],
      explanation: {
        en: 'The largest number that goes into both [[top*factor]] and [[bottom*factor]] is [[factor]].\nDivide the top and the bottom by [[factor]]: `[[top*factor]]/[[bottom*factor]] = [[top]]/[[bottom]]`.',
        es: 'El mayor número que divide a [[top*factor]] y a [[bottom*factor]] es [[factor]].\nDivide el numerador y el denominador entre [[factor]]: `[[top*factor]]/[[bottom*factor]] = [[top]]/[[bottom]]`.',
      },
    },
    'fraction-of': {
      title: { en: 'A fraction of an amount', es: 'La fracción de una cantidad' },
      seconds: 30,
      variables:
        'bottom = 3..10; top = 2..bottom-1; part = 2..10; amount = bottom*part; where hcf(top, bottom) = 1',
      prompt: {
        en: 'What is `[[top]]/[[bottom]]` of [[amount]]?',
        es: '¿Cuánto es `[[top]]/[[bottom]]` de [[amount]]?',
      },
      kind: 'number',
      answer: '[[top*part]]',
      mistakes: [
        {
          answer: '[[part]]',
          feedback: {
            en: 'That is only `1/[[bottom]]` of [[amount]]. Now multiply by [[top]].',
            es: 'Eso es solo `1/[[bottom]]` de [[amount]]. Falta multiplicar por [[top]].',
          },
        },
        {
          answer: '[[amount/top*bottom]]',
          feedback: {
            en: 'It looks as if you divided by the top. Divide by the bottom, then multiply by the top.',
            es: 'Parece que has dividido entre el numerador. Divide entre el denominador y multiplica por el numerador.',
          },
        },
      ],
      explanation: {
        en: 'Divide by the bottom to find one part: `[[amount]] ÷ [[bottom]] = [[part]]`.\nMultiply by the top: `[[part]] × [[top]] = [[top*part]]`.',
        es: 'Divide entre el denominador para hallar una parte: `[[amount]] ÷ [[bottom]] = [[part]]`.\nMultiplica por el numerador: `[[part]] × [[top]] = [[top*part]]`.',
      },
    },
    'mixed-numbers': {
      title: {
        en: 'Mixed numbers to improper fractions',
        es: 'De número mixto a fracción impropia',
      },
      variables: 'wholes = 2..6; bottom = 2..9; top = 1..bottom-1; where hcf(top, bottom) = 1',
      prompt: {
        en: 'What number goes in the box? `[[wholes]] [[top]]/[[bottom]] = □/[[bottom]]`',
        es: '¿Qué número va en la casilla? `[[wholes]] [[top]]/[[bottom]] = □/[[bottom]]`',
      },
      kind: 'number',
      answer: '[[wholes*bottom + top]]',
      mistakes: [
        {
          answer: '[[wholes + top]]',
          feedback: {
            en: 'It looks as if you added [[wholes]] and [[top]]. Each whole is worth [[bottom]] parts, so multiply first.',
            es: 'Parece que has sumado [[wholes]] y [[top]]. Cada unidad tiene [[bottom]] partes, así que multiplica primero.',
          },
        },
        {
          answer: '[[wholes*bottom]]',
          feedback: {
            en: 'That counts only the wholes. Add the top of the fraction too.',
            es: 'Así solo cuentas las unidades enteras. Suma también el numerador.',
          },
        },
        {
          answer: '[[wholes*top + bottom]]',
          feedback: {
            en: 'Multiply the whole number by the bottom, not the top. Then add the top.',
            es: 'Multiplica la parte entera por el denominador, no por el numerador. Luego suma el numerador.',
          },
        },
      ],
      explanation: {
        en: 'Each whole is `[[bottom]]/[[bottom]]`, so [[wholes]] wholes are `[[wholes*bottom]]/[[bottom]]`.\nAdd the fraction: `[[wholes*bottom]]/[[bottom]] + [[top]]/[[bottom]] = [[wholes*bottom + top]]/[[bottom]]`.',
        es: 'Cada unidad es `[[bottom]]/[[bottom]]`, así que [[wholes]] unidades son `[[wholes*bottom]]/[[bottom]]`.\nSuma la fracción: `[[wholes*bottom]]/[[bottom]] + [[top]]/[[bottom]] = [[wholes*bottom + top]]/[[bottom]]`.',
      },
    },
    'add-fractions': {
      title: { en: 'Adding and subtracting fractions', es: 'Sumar y restar fracciones' },
      seconds: 45,
      variables:
        'first = 1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 3/5, 4/5, 5/6, 5/8, 7/8, 7/10; second = 1/2, 1/3, 2/3, 1/4, 1/5, 2/5, 1/6, 1/8, 3/8, 3/10; symbol, way = ("+", 1), ("-", -1); result = first + way*second; common = lcm(denominator(first), denominator(second)); where denominator(first) != denominator(second) and common <= 24 and result > 0 and denominator(result) = common',
      prompt: {
        en: 'Work out `[[first]] [[symbol]] [[second]]`. Give a fraction.',
        es: 'Calcula `[[first]] [[symbol]] [[second]]`. Responde con una fracción.',
      },
      kind: 'number',
      answer: '[[result]]',
      form: 'fraction',
      mistakes: [
        {
          answer:
            '[[(numerator(first) + way*numerator(second))/(denominator(first) + way*denominator(second))]]',
          feedback: {
            en: 'It looks as if you worked out the tops and the bottoms separately. Make the bottoms the same first.',
            es: 'Parece que has operado los numeradores y los denominadores por separado. Primero reduce a común denominador.',
          },
        },
        {
          answer: '[[fraction((numerator(first) + way*numerator(second))/common)]]',
          feedback: {
            en: 'The bottom is right. When you multiply a bottom, multiply its top by the same number.',
            es: 'El denominador está bien. Al multiplicar un denominador, multiplica su numerador por el mismo número.',
          },
        },
      ],
      explanation: {
        en: 'Make the bottoms the same: [[denominator(first)]] and [[denominator(second)]] both go into [[common]].\n`[[first]] [[symbol]] [[second]] = [[first*common]]/[[common]] [[symbol]] [[second*common]]/[[common]] = [[result]]`',
        es: 'Reduce a común denominador: el m.c.m. de [[denominator(first)]] y [[denominator(second)]] es [[common]].\n`[[first]] [[symbol]] [[second]] = [[first*common]]/[[common]] [[symbol]] [[second*common]]/[[common]] = [[result]]`',
      },
    },
    'multiply-fractions': {
      title: { en: 'Multiplying fractions', es: 'Multiplicar fracciones' },
      seconds: 40,
      variables:
        'first = 2/3, 3/4, 2/5, 3/5, 4/5, 5/6, 4/7, 6/7, 3/8, 5/8, 4/9, 9/10; second = 1/2, 2/3, 3/4, 2/5, 1/6, 5/6, 3/8, 2/9, 5/9, 3/10, 7/10; top = numerator(first)*numerator(second); bottom = denominator(first)*denominator(second); where hcf(top, bottom) > 1',
      prompt: {
        en: 'Work out `[[first]] × [[second]]`. Give a fraction in its simplest form.',
        es: 'Calcula `[[first]] × [[second]]`. Responde con una fracción irreducible.',
      },
      kind: 'number',
      answer: '[[first*second]]',
      form: 'simplest',
      mistakes: [
        {
          answer: '[[first/second]]',
          feedback: {
            en: 'It looks as if you multiplied crosswise, which divides. Multiply top by top and bottom by bottom.',
            es: 'Parece que has multiplicado en cruz, y eso es dividir. Multiplica numerador por numerador y denominador por denominador.',
          },
        },
        {
          answer: '[[first + second]]',
          feedback: {
            en: 'That is their sum. To multiply, you need no common denominator.',
            es: 'Esa es su suma. Para multiplicar no hace falta un denominador común.',
          },
        },
      ],
      explanation: {
        en: 'Multiply the tops, and multiply the bottoms: `[[first]] × [[second]] = [[top]]/[[bottom]]`.\nDivide both by [[hcf(top, bottom)]] to get `[[first*second]]`.',
        es: 'Multiplica los numeradores y multiplica los denominadores: `[[first]] × [[second]] = [[top]]/[[bottom]]`.\nDivide los dos entre [[hcf(top, bottom)]] y queda `[[first*second]]`.',
      },
    },
    'divide-fractions': {
      title: { en: 'Dividing fractions', es: 'Dividir fracciones' },
      seconds: 45,
      variables:
        'first = 1/2, 2/3, 1/4, 3/4, 2/5, 4/5, 1/6, 5/6, 3/8, 5/8, 4/9, 3/10; second = 2/3, 3/4, 2/5, 3/5, 5/6, 3/8, 7/8, 2/9, 8/9, 9/10; top = numerator(first)*denominator(second); bottom = denominator(first)*numerator(second); where hcf(top, bottom) > 1 and not whole(first/second)',
      prompt: {
        en: 'Work out `[[first]] ÷ [[numerator(second)]]/[[denominator(second)]]`. Give a fraction in its simplest form.',
        es: 'Calcula `[[first]] ÷ [[numerator(second)]]/[[denominator(second)]]`. Responde con una fracción irreducible.',
      },
      kind: 'number',
      answer: '[[first/second]]',
      form: 'simplest',
      mistakes: [
        {
          answer: '[[first*second]]',
          feedback: {
            en: 'It looks as if you just multiplied. Turn the second fraction upside down first.',
            es: 'Parece que solo has multiplicado. Antes hay que invertir la segunda fracción.',
          },
        },
        {
          answer: '[[second/first]]',
          feedback: {
            en: 'It looks as if you turned the first fraction upside down. Turn only the second.',
            es: 'Parece que has invertido la primera fracción. Invierte solo la segunda.',
          },
        },
      ],
      explanation: {
        en: 'Turn the second fraction upside down, and multiply: `[[first]] × [[1/second]] = [[top]]/[[bottom]]`.\nDivide the top and the bottom by [[hcf(top, bottom)]] to get `[[first/second]]`.',
        es: 'Invierte la segunda fracción y multiplica: `[[first]] × [[1/second]] = [[top]]/[[bottom]]`.\nDivide el numerador y el denominador entre [[hcf(top, bottom)]] y queda `[[first/second]]`.',
      },
    },
  },
};
