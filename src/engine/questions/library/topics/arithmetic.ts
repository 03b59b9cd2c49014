import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'arithmetic'> = {
  ages: [9, 12],
  families: {
    'add-numbers': {
      title: { en: 'Adding with a carry', es: 'Sumas con llevadas' },
      variables:
        'tensA = 20..80 step 10; onesA = 3..9; tensB = 10..70 step 10; onesB = 11-onesA..9; a = tensA + onesA; b = tensB + onesB; tens = tensA + tensB; ones = onesA + onesB',
      prompt: { en: 'What is `[[a]] + [[b]]`?', es: '¿Cuánto es `[[a]] + [[b]]`?' },
      kind: 'number',
      answer: '[[a+b]]',
      mistakes: [
        {
          answer: '[[a+b-10]]',
          feedback: {
            en: 'The ones make [[ones]], so there is a ten to carry.',
            es: 'Las unidades suman [[ones]], así que te llevas una decena.',
          },
        },
        {
          answer: '[[10*tens+ones]]',
          feedback: {
            en: '[[ones]] does not fit in the ones column. Write [[ones-10]], and carry the ten.',
            es: '[[ones]] no cabe en las unidades. Escribe [[ones-10]] y llévate una decena.',
          },
        },
      ],
      explanation: {
        en: 'Add the tens: `[[tensA]] + [[tensB]] = [[tens]]`.\nAdd the ones: `[[onesA]] + [[onesB]] = [[ones]]`.\nPut them together: `[[tens]] + [[ones]] = [[a+b]]`.',
        es: 'Suma las decenas: `[[tensA]] + [[tensB]] = [[tens]]`.\nSuma las unidades: `[[onesA]] + [[onesB]] = [[ones]]`.\nJúntalo todo: `[[tens]] + [[ones]] = [[a+b]]`.',
      },
      seconds: 30,
    },
    'subtract-numbers': {
      title: { en: 'Subtracting with an exchange', es: 'Restas con llevadas' },
      variables:
        'tensA = 40..90 step 10; onesA = 1..7; tensB = 10..tensA-20 step 10; onesB = onesA+1..9; a = tensA + onesA; b = tensB + onesB; where a != 2b',
      prompt: { en: 'What is `[[a]] - [[b]]`?', es: '¿Cuánto es `[[a]] - [[b]]`?' },
      kind: 'number',
      answer: '[[a-b]]',
      mistakes: [
        {
          answer: '[[tensA-tensB+onesB-onesA]]',
          feedback: {
            en: 'It looks as if you swapped the ones round. Exchange a ten, and work out `[[10+onesA]] - [[onesB]]`.',
            es: 'Parece que has restado las unidades al revés. Cambia una decena y calcula `[[10+onesA]] - [[onesB]]`.',
          },
        },
        {
          answer: '[[a-b+10]]',
          feedback: {
            en: 'When you exchange a ten for ones, there is one ten fewer left.',
            es: 'Al cambiar una decena por unidades, queda una decena menos.',
          },
        },
      ],
      explanation: {
        en: 'Take away the tens: `[[a]] - [[tensB]] = [[a-tensB]]`.\nThen take away the ones: `[[a-tensB]] - [[onesB]] = [[a-b]]`.',
        es: 'Resta las decenas: `[[a]] - [[tensB]] = [[a-tensB]]`.\nLuego resta las unidades: `[[a-tensB]] - [[onesB]] = [[a-b]]`.',
      },
      seconds: 30,
    },
    'short-multiply': {
      title: { en: 'Multiplying by one digit', es: 'Multiplicar por una cifra' },
      variables: 'tens = 10..70 step 10; ones = 4..9; a = tens + ones; b = 3..9',
      prompt: { en: 'What is `[[a]] × [[b]]`?', es: '¿Cuánto es `[[a]] × [[b]]`?' },
      kind: 'number',
      answer: '[[a*b]]',
      mistakes: [
        {
          answer: '[[tens*b+mod(ones*b, 10)]]',
          feedback: {
            en: '`[[ones]] × [[b]] = [[ones*b]]`, so remember to carry the [[floor(ones*b/10)]].',
            es: '`[[ones]] × [[b]] = [[ones*b]]`, así que recuerda que te llevas [[floor(ones*b/10)]].',
          },
        },
        {
          answer: '[[tens*b+ones]]',
          feedback: {
            en: 'Multiply the ones by [[b]] too, not just the tens.',
            es: 'Multiplica por [[b]] también las unidades, no solo las decenas.',
          },
        },
      ],
      explanation: {
        en: 'Multiply each part of [[a]]: `[[tens]] × [[b]] = [[tens*b]]` and `[[ones]] × [[b]] = [[ones*b]]`.\nAdd them: `[[tens*b]] + [[ones*b]] = [[a*b]]`.',
        es: 'Multiplica cada parte de [[a]]: `[[tens]] × [[b]] = [[tens*b]]` y `[[ones]] × [[b]] = [[ones*b]]`.\nSúmalas: `[[tens*b]] + [[ones*b]] = [[a*b]]`.',
      },
      seconds: 40,
    },
    'short-divide': {
      title: { en: 'Dividing by one digit', es: 'Dividir entre una cifra' },
      variables:
        'divisor = 3..8; tens = 10, 20, 30; ones = 4..9; total = divisor*(tens + ones); carried = floor(divisor*ones/10)',
      prompt: {
        en: 'What is `[[total]] ÷ [[divisor]]`?',
        es: '¿Cuánto es `[[total]] ÷ [[divisor]]`?',
      },
      kind: 'number',
      answer: '[[tens+ones]]',
      mistakes: [
        {
          answer: '[[tens+floor(mod(total, 10)/divisor)]]',
          feedback: {
            en: 'Dividing the tens leaves [[carried]] over. Carry that to the ones, to make [[divisor*ones]].',
            es: 'Al dividir las decenas queda un resto de [[carried]]. Júntalo con las unidades para formar [[divisor*ones]].',
          },
        },
      ],
      explanation: {
        en: 'Split [[total]] into [[divisor*tens]] and [[divisor*ones]], which are easy to divide.\n`[[divisor*tens]] ÷ [[divisor]] = [[tens]]` and `[[divisor*ones]] ÷ [[divisor]] = [[ones]]`, which make [[tens+ones]].',
        es: 'Separa [[total]] en [[divisor*tens]] y [[divisor*ones]], que son fáciles de dividir.\n`[[divisor*tens]] ÷ [[divisor]] = [[tens]]` y `[[divisor*ones]] ÷ [[divisor]] = [[ones]]`, que suman [[tens+ones]].',
      },
      seconds: 40,
    },
    'operation-order': {
      title: { en: 'Order of operations', es: 'Jerarquía de las operaciones' },
      variables: {
        en: 'b = 2..9; c = 2..6; extra = 2..15; symbol, direction, verb = ("+", 1, add), ("-", -1, subtract); a = if(direction > 0, extra, b*c + extra); result = a + direction*b*c; where different(result, b, c)',
        es: 'b = 2..9; c = 2..6; extra = 2..15; symbol, direction, verb = ("+", 1, suma), ("-", -1, resta); a = if(direction > 0, extra, b*c + extra); result = a + direction*b*c; where different(result, b, c)',
      },
      prompt: {
        en: 'What is `[[a]] [[symbol]] [[b]] × [[c]]`?',
        es: '¿Cuánto es `[[a]] [[symbol]] [[b]] × [[c]]`?',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[(a+direction*b)*c]]',
          feedback: {
            en: 'It looks as if you worked from left to right. Multiply before you add or subtract.',
            es: 'Parece que has ido de izquierda a derecha. Multiplica antes de sumar o restar.',
          },
        },
      ],
      explanation: {
        en: 'Multiply first: `[[b]] × [[c]] = [[b*c]]`.\nThen [[verb]]: `[[a]] [[symbol]] [[b*c]] = [[result]]`.',
        es: 'Primero multiplica: `[[b]] × [[c]] = [[b*c]]`.\nLuego [[verb]]: `[[a]] [[symbol]] [[b*c]] = [[result]]`.',
      },
    },
    'long-multiply': {
      title: { en: 'Multiplying by two digits', es: 'Multiplicar por dos cifras' },
      variables:
        'tensA = 20..50 step 10; onesA = 1..6; a = tensA + onesA; tens = 10, 20; ones = 2..5; b = tens + ones',
      prompt: { en: 'What is `[[a]] × [[b]]`?', es: '¿Cuánto es `[[a]] × [[b]]`?' },
      kind: 'number',
      answer: '[[a*b]]',
      mistakes: [
        {
          answer: '[[a*tens/10+a*ones]]',
          feedback: {
            en: 'The first digit of [[b]] is worth [[tens]], so multiply by [[tens]], not by [[tens/10]].',
            es: 'La primera cifra de [[b]] vale [[tens]]: multiplica por [[tens]], no por [[tens/10]].',
          },
        },
        {
          answer: '[[tensA*tens+onesA*ones]]',
          feedback: {
            en: 'Tens times tens and ones times ones are not enough. Multiply all of [[a]] by each part of [[b]].',
            es: 'No basta con decenas por decenas y unidades por unidades. Multiplica todo el [[a]] por cada parte de [[b]].',
          },
        },
      ],
      explanation: {
        en: 'Multiply by each part of [[b]]: `[[a]] × [[tens]] = [[a*tens]]` and `[[a]] × [[ones]] = [[a*ones]]`.\nAdd them: `[[a*tens]] + [[a*ones]] = [[a*b]]`.',
        es: 'Multiplica por cada parte de [[b]]: `[[a]] × [[tens]] = [[a*tens]]` y `[[a]] × [[ones]] = [[a*ones]]`.\nSúmalas: `[[a*tens]] + [[a*ones]] = [[a*b]]`.',
      },
      seconds: 60,
    },
    'brackets-first': {
      title: { en: 'Brackets and powers first', es: 'Operaciones con paréntesis y potencias' },
      variables:
        'a = 2..12; b = 2..4; inside = 3..5; d = 1..7; c = d + inside; square = inside^2; result = a + b*square',
      prompt: {
        en: 'What is `[[a]] + [[b]] × ([[c]] - [[d]])^2`?',
        es: '¿Cuánto es `[[a]] + [[b]] × ([[c]] - [[d]])^2`?',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[(a+b)*square]]',
          feedback: {
            en: 'It looks as if you added [[a]] and [[b]] first. Multiply before you add.',
            es: 'Parece que has sumado primero [[a]] y [[b]]. Multiplica antes de sumar.',
          },
        },
        {
          answer: '[[a+(b*inside)^2]]',
          feedback: {
            en: 'Only the bracket is squared. Square it before you multiply by [[b]].',
            es: 'Solo el paréntesis va al cuadrado. Elévalo antes de multiplicar por [[b]].',
          },
        },
        {
          answer: '[[a+b*inside*2]]',
          feedback: {
            en: '`[[inside]]^2` means `[[inside]] × [[inside]]`, not `[[inside]] × 2`.',
            es: '`[[inside]]^2` significa `[[inside]] × [[inside]]`, no `[[inside]] × 2`.',
          },
        },
      ],
      explanation: {
        en: 'Brackets first, then the power: `[[c]] - [[d]] = [[inside]]` and `[[inside]]^2 = [[square]]`.\nMultiply next: `[[b]] × [[square]] = [[b*square]]`.\nAdd last: `[[a]] + [[b*square]] = [[result]]`.',
        es: 'Primero el paréntesis y luego la potencia: `[[c]] - [[d]] = [[inside]]` y `[[inside]]^2 = [[square]]`.\nDespués multiplica: `[[b]] × [[square]] = [[b*square]]`.\nPor último, suma: `[[a]] + [[b*square]] = [[result]]`.',
      },
      seconds: 40,
    },
  },
};
