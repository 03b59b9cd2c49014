import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'decimals'> = {
  ages: [9, 16],
  families: {
    'compare-decimals': {
      title: { en: 'Comparing decimals', es: 'Comparar decimales' },
      variables:
        'ones = 0..9; tenths = 2..8; hundredths = 5..9; short = ones + tenths/10; bound = short + hundredths/100; extra = 0, 0, 0.01, 0.02, 0.015; larger = short + 0.1 + extra; tail = 0.015..0.045 step 0.01; long = short + tail; small = ones + 0.09',
      prompt: {
        en: 'Which of these numbers is larger than `[[bound]]`?',
        es: '¿Cuál de estos números es mayor que `[[bound]]`?',
      },
      answer: '`[[larger]]`',
      wrong: ['`[[long]]`', '`[[short]]`', '`[[small]]`'],
      mistakes: [
        {
          answer: '`[[long]]`',
          feedback: {
            en: 'More digits do not make a number larger. The tenths match, and this one has fewer hundredths.',
            es: 'Tener más cifras no hace mayor a un número. Las décimas coinciden, y este tiene menos centésimas.',
          },
        },
        {
          answer: '`[[short]]`',
          feedback: {
            en: 'Fewer digits do not make a number larger. This one is the same as `[[fixed(short, 2)]]`.',
            es: 'Tener menos cifras no hace mayor a un número. Este es igual a `[[fixed(short, 2)]]`.',
          },
        },
        {
          answer: '`[[small]]`',
          feedback: {
            en: 'The 9 is in the hundredths place. This number has 0 tenths.',
            es: 'El 9 está en las centésimas. Este número tiene 0 décimas.',
          },
        },
      ],
      explanation: {
        en: 'The ones are all the same, so compare the tenths, just after the point.\n`[[larger]]` has [[tenths + 1]] tenths and `[[bound]]` has only [[tenths]], so `[[larger]]` is larger.',
        es: 'Las unidades son iguales, así que compara las décimas, justo después del punto.\n`[[larger]]` tiene [[tenths + 1]] décimas y `[[bound]]` solo [[tenths]], así que `[[larger]]` es mayor.',
      },
    },
    'add-decimals': {
      title: { en: 'Adding decimals', es: 'Sumar decimales' },
      seconds: 30,
      variables:
        'first = 1.1..6.9; second = 0.11..0.99; where not whole(first) and not whole(10*second)',
      prompt: {
        en: 'What is `[[first]] + [[second]]`?',
        es: '¿Cuánto es `[[first]] + [[second]]`?',
      },
      kind: 'number',
      answer: '[[first + second]]',
      mistakes: [
        {
          answer: '[[first/10 + second]]',
          feedback: {
            en: 'It looks as if you lined up the last digits. Line up the decimal points instead.',
            es: 'Parece que has alineado las últimas cifras. Hay que alinear los puntos decimales.',
          },
        },
        {
          answer: '[[floor(first) + mod(first, 1)/10 + second]]',
          feedback: {
            en: 'It looks as if you added tenths to hundredths. Write [[first]] as [[fixed(first, 2)]] first.',
            es: 'Parece que has sumado décimas con centésimas. Escribe primero [[first]] como [[fixed(first, 2)]].',
          },
        },
        {
          answer: '[[floor(first) + mod(first + second, 1)]]',
          feedback: {
            en: 'You are one whole short. Ten tenths make a whole, which you carry to the ones.',
            es: 'Te falta una unidad. Diez décimas forman una unidad, y hay que llevarla.',
          },
        },
      ],
      explanation: {
        en: 'Write both with two decimal places, and line up the points.\n`[[fixed(first, 2)]] + [[second]] = [[first + second]]`',
        es: 'Escribe los dos con dos cifras decimales y alinea los puntos.\n`[[fixed(first, 2)]] + [[second]] = [[first + second]]`',
      },
    },
    'to-decimal': {
      title: { en: 'Fractions to decimals', es: 'De fracción a decimal' },
      seconds: 30,
      variables:
        'bottom, power = (4, 100), (5, 10), (20, 100), (25, 100), (50, 100); top = 1..bottom-1; scale = power/bottom; where hcf(top, bottom) = 1',
      prompt: {
        en: 'Write `[[top]]/[[bottom]]` as a decimal.',
        es: 'Escribe `[[top]]/[[bottom]]` como número decimal.',
      },
      kind: 'number',
      answer: '[[top/bottom]]',
      form: 'decimal',
      mistakes: [
        {
          answer: '[[top + bottom/if(bottom < 10, 10, 100)]]',
          feedback: {
            en: 'The fraction bar is not a decimal point. It means divide.',
            es: 'La raya de fracción no es un punto decimal. Indica una división.',
          },
        },
        {
          answer: '[[top/power]]',
          feedback: {
            en: 'That is `[[top]]/[[power]]`. When you multiply the bottom by [[scale]], multiply the top too.',
            es: 'Eso es `[[top]]/[[power]]`. Al multiplicar el denominador por [[scale]], multiplica también el numerador.',
          },
        },
      ],
      explanation: {
        en: 'Multiply the top and the bottom by [[scale]], to make the bottom [[power]].\n`[[top]]/[[bottom]] = [[top*scale]]/[[power]] = [[top/bottom]]`',
        es: 'Multiplica arriba y abajo por [[scale]] para que el denominador sea [[power]].\n`[[top]]/[[bottom]] = [[top*scale]]/[[power]] = [[top/bottom]]`',
      },
    },
    'to-fraction': {
      title: { en: 'Decimals to fractions', es: 'De decimal a fracción' },
      seconds: 30,
      variables:
        'hundredths = 2..98; value = hundredths/100; power = if(whole(10*value), 10, 100); top = value*power; where hcf(top, power) > 1',
      prompt: {
        en: 'Write `[[value]]` as a fraction in its simplest form.',
        es: 'Escribe `[[value]]` como fracción irreducible.',
      },
      kind: 'number',
      answer: '[[value]]',
      form: 'simplest',
      mistakes: [
        {
          answer: '[[fraction(1/top)]]',
          feedback: {
            en: 'The digits after the point go on the top of the fraction, over [[power]].',
            es: 'Las cifras decimales van en el numerador, y el denominador es [[power]].',
          },
        },
        {
          answer: '[[fraction(top/if(power = 10, 100, 10))]]',
          feedback: {
            en: 'Check the bottom. One decimal place means tenths, and two mean hundredths.',
            es: 'Revisa el denominador. Una cifra decimal indica décimas, y dos indican centésimas.',
          },
        },
      ],
      explanation: {
        en: 'The last digit is in the [[if(power = 10, "tenths", "hundredths")]] place, so `[[value]] = [[top]]/[[power]]`.\nDivide the top and the bottom by [[hcf(top, power)]] to get `[[fraction(value)]]`.',
        es: 'La última cifra es la de las [[if(power = 10, "décimas", "centésimas")]], así que `[[value]] = [[top]]/[[power]]`.\nDivide arriba y abajo entre [[hcf(top, power)]] y queda `[[fraction(value)]]`.',
      },
    },
    'multiply-decimals': {
      title: { en: 'Multiplying decimals', es: 'Multiplicar decimales' },
      seconds: 30,
      variables:
        'a = 2, 3, 4, 5, 6, 7, 8, 9, 11, 12; b = 2..9; more = 1, 1, 2; first = a/10; second = b/10^more; places = 1 + more',
      prompt: {
        en: 'What is `[[first]] × [[second]]`?',
        es: '¿Cuánto es `[[first]] × [[second]]`?',
      },
      kind: 'number',
      answer: '[[first*second]]',
      mistakes: [
        {
          answer: '[[first*second*10]]',
          feedback: {
            en: 'The digits are right, but that is 10 times too large. Count the decimal places in both numbers.',
            es: 'Las cifras están bien, pero es 10 veces mayor de lo debido. Cuenta los decimales de los dos números.',
          },
        },
        {
          answer: '[[first*second/10]]',
          feedback: {
            en: 'The digits are right, but that is 10 times too small. Start from [[a*b]], and divide by [[10^places]].',
            es: 'Las cifras están bien, pero es 10 veces menor de lo debido. Parte de [[a*b]] y divide entre [[10^places]].',
          },
        },
      ],
      explanation: {
        en: 'Multiply without the points: `[[a]] × [[b]] = [[a*b]]`.\nThe two numbers have [[places]] decimal places between them, so divide by [[10^places]] to get `[[first*second]]`.',
        es: 'Multiplica sin los puntos: `[[a]] × [[b]] = [[a*b]]`.\nEntre los dos números hay [[places]] cifras decimales, así que divide entre [[10^places]] y queda `[[first*second]]`.',
      },
    },
    'divide-decimals': {
      title: { en: 'Dividing by a decimal', es: 'Dividir entre un decimal' },
      seconds: 30,
      variables:
        'digit = 2..9; power = 10, 100; divisor = digit/power; fact = 2..12; size = 1, 10; result = fact*size; start = result*divisor; where start != 1',
      prompt: {
        en: 'What is `[[start]] ÷ [[divisor]]`?',
        es: '¿Cuánto es `[[start]] ÷ [[divisor]]`?',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[result/power]]',
          feedback: {
            en: 'That is `[[start]] ÷ [[digit]]`. Multiply both numbers by [[power]], not just the second.',
            es: 'Eso es `[[start]] ÷ [[digit]]`. Multiplica por [[power]] los dos números, no solo el segundo.',
          },
        },
        {
          answer: '[[result/10]]',
          feedback: {
            en: 'That is 10 times too small. Multiply both numbers by the same amount.',
            es: 'Es 10 veces menor de lo debido. Multiplica los dos números por lo mismo.',
          },
        },
        {
          answer: '[[result*10]]',
          feedback: {
            en: 'That is 10 times too large. Multiply both numbers by the same amount.',
            es: 'Es 10 veces mayor de lo debido. Multiplica los dos números por lo mismo.',
          },
        },
      ],
      explanation: {
        en: 'Multiply both numbers by [[power]], so that you divide by a whole number. The answer stays the same.\n`[[start]] ÷ [[divisor]] = [[start*power]] ÷ [[digit]] = [[result]]`',
        es: 'Multiplica los dos números por [[power]] para dividir entre un entero. El cociente no cambia.\n`[[start]] ÷ [[divisor]] = [[start*power]] ÷ [[digit]] = [[result]]`',
      },
    },
    'recurring-decimal': {
      title: { en: 'Recurring decimals to fractions', es: 'De decimal periódico a fracción' },
      seconds: 60,
      variables: 'block = 3..96 step 3; pair = digits(block, 2); where mod(block, 11) != 0',
      prompt: {
        en: 'In `0.[[pair]][[pair]][[pair]]…` the digits [[pair]] repeat for ever. Write it as a fraction in its simplest form.',
        es: 'En `0.[[pair]][[pair]][[pair]]…` las cifras [[pair]] se repiten sin fin. Escríbelo como fracción irreducible.',
      },
      kind: 'number',
      answer: '[[block/99]]',
      form: 'simplest',
      mistakes: [
        {
          answer: '[[fraction(block/100)]]',
          feedback: {
            en: 'That is exactly `0.[[pair]]`, which stops. Two digits that repeat go over 99, not 100.',
            es: 'Eso es `0.[[pair]]`, un decimal exacto. Con un periodo de dos cifras, el denominador es 99 y no 100.',
          },
        },
        {
          answer: '[[fraction(block/9)]]',
          feedback: {
            en: 'A bottom of 9 is for one digit that repeats. For two digits, use 99.',
            es: 'El denominador 9 es para un periodo de una cifra. Para dos cifras, usa 99.',
          },
        },
      ],
      explanation: {
        en: 'Call the number `x`. Then `100x = [[block]].[[pair]][[pair]]…`\nSubtract `x`, and the repeating part goes: `99x = [[block]]`.\nSo `x = [[block]]/99 = [[block/99]]`.',
        es: 'Llama `x` al número. Entonces `100x = [[block]].[[pair]][[pair]]…`\nResta `x` y desaparece el periodo: `99x = [[block]]`.\nAsí que `x = [[block]]/99 = [[block/99]]`.',
      },
    },
  },
};
