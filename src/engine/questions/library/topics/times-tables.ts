import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'times-tables'> = {
  ages: [9, 11],
  families: {
    'multiply-facts': {
      title: { en: 'Multiplication facts', es: 'Tablas de multiplicar' },
      variables:
        'a = 2..12; b = 2..12; split = if(max(a, b) = 10, min(a, b), max(a, b)); other = a*b/split; part = if(split > 10, 10, if(split > 5, 5, ceil(split/2))); rest = split - part',
      prompt: { en: 'What is `[[a]] × [[b]]`?', es: '¿Cuánto es `[[a]] × [[b]]`?' },
      kind: 'number',
      answer: '[[a*b]]',
      mistakes: [
        {
          answer: '[[a+b]]',
          feedback: {
            en: 'It looks as if you added. The sign × means multiply.',
            es: 'Parece que has sumado. El signo × indica multiplicar.',
          },
        },
        {
          answer: '[[a*(b-1)]]',
          feedback: {
            en: 'That is `[[a]] × [[b-1]]`. You need one more [[a]].',
            es: 'Eso es `[[a]] × [[b-1]]`. Te falta sumar [[a]] una vez más.',
          },
        },
        {
          answer: '[[a*(b+1)]]',
          feedback: {
            en: 'That is `[[a]] × [[b+1]]`. You went one step too far.',
            es: 'Eso es `[[a]] × [[b+1]]`. Te has pasado un paso en la tabla.',
          },
        },
      ],
      explanation: {
        en: 'Split [[split]] into [[part]] and [[rest]]: `[[other]] × [[part]] = [[other*part]]` and `[[other]] × [[rest]] = [[other*rest]]`.\nAdd the two parts: `[[other*part]] + [[other*rest]] = [[a*b]]`.',
        es: 'Separa [[split]] en [[part]] y [[rest]]: `[[other]] × [[part]] = [[other*part]]` y `[[other]] × [[rest]] = [[other*rest]]`.\nSuma las dos partes: `[[other*part]] + [[other*rest]] = [[a*b]]`.',
      },
    },
    'divide-facts': {
      title: { en: 'Division facts', es: 'Dividir con las tablas' },
      variables:
        'divisor = 3..12; quotient = 3..12; total = divisor*quotient; where divisor != quotient',
      prompt: {
        en: 'What is `[[total]] ÷ [[divisor]]`?',
        es: '¿Cuánto es `[[total]] ÷ [[divisor]]`?',
      },
      kind: 'number',
      answer: '[[quotient]]',
      mistakes: [
        {
          answer: '[[total-divisor]]',
          feedback: {
            en: 'It looks as if you subtracted. The sign ÷ means divide.',
            es: 'Parece que has restado. El signo ÷ indica dividir.',
          },
        },
        {
          answer: '[[quotient-1]]',
          feedback: {
            en: 'Check by multiplying: `[[divisor]] × [[quotient-1]]` is only [[total-divisor]].',
            es: 'Compruébalo multiplicando: `[[divisor]] × [[quotient-1]]` es solo [[total-divisor]].',
          },
        },
        {
          answer: '[[quotient+1]]',
          feedback: {
            en: 'Check by multiplying: `[[divisor]] × [[quotient+1]]` is [[total+divisor]], which is too much.',
            es: 'Compruébalo multiplicando: `[[divisor]] × [[quotient+1]]` es [[total+divisor]], y te pasas.',
          },
        },
      ],
      explanation: {
        en: 'Find [[total]] in the [[divisor]] times table: `[[divisor]] × [[quotient]] = [[total]]`.\nSo `[[total]] ÷ [[divisor]] = [[quotient]]`.',
        es: 'Busca [[total]] en la tabla del [[divisor]]: `[[divisor]] × [[quotient]] = [[total]]`.\nPor tanto, `[[total]] ÷ [[divisor]] = [[quotient]]`.',
      },
    },
    'missing-dividend': {
      title: { en: 'Undoing a division', es: 'El dividendo que falta' },
      variables: 'divisor = 3..9; quotient = 3..12; total = divisor*quotient',
      prompt: {
        en: 'Fill in the missing number.\n_____ ÷ [[divisor]] = [[quotient]]',
        es: 'Escribe el número que falta.\n_____ ÷ [[divisor]] = [[quotient]]',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[total]]',
          mistakes: [
            {
              answer: '[[max(divisor, quotient)/min(divisor, quotient)]]',
              feedback: {
                en: 'It looks as if you divided. To undo a division, multiply.',
                es: 'Parece que has dividido. Para deshacer una división, multiplica.',
              },
            },
            {
              answer: '[[divisor+quotient]]',
              feedback: {
                en: 'It looks as if you added. To undo a division, multiply.',
                es: 'Parece que has sumado. Para deshacer una división, multiplica.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'Multiplying undoes dividing: `[[quotient]] × [[divisor]] = [[total]]`.\nCheck: `[[total]] ÷ [[divisor]] = [[quotient]]`.',
        es: 'Multiplicar deshace la división: `[[quotient]] × [[divisor]] = [[total]]`.\nComprueba: `[[total]] ÷ [[divisor]] = [[quotient]]`.',
      },
    },
    'multiply-tens': {
      title: { en: 'Multiplying tens and hundreds', es: 'Multiplicar decenas y centenas' },
      variables:
        'a = 3..9; b = 3..9; scaleA, scaleB = (10, 1), (100, 1), (10, 10); scale = scaleA*scaleB; product = a*b*scale',
      prompt: {
        en: 'What is `[[a*scaleA]] × [[b*scaleB]]`?',
        es: '¿Cuánto es `[[a*scaleA]] × [[b*scaleB]]`?',
      },
      kind: 'number',
      answer: '[[product]]',
      mistakes: [
        {
          answer: '[[product/10]]',
          feedback: {
            en: 'That is ten times too small. Work out `[[a]] × [[b]]`, then multiply by [[scale]].',
            es: 'Eso es diez veces menos. Calcula `[[a]] × [[b]]` y luego multiplica por [[scale]].',
          },
        },
        {
          answer: '[[product*10]]',
          feedback: {
            en: 'That is ten times too big. Work out `[[a]] × [[b]]`, then multiply by [[scale]].',
            es: 'Eso es diez veces más. Calcula `[[a]] × [[b]]` y luego multiplica por [[scale]].',
          },
        },
      ],
      explanation: {
        en: 'Start from the times table: `[[a]] × [[b]] = [[a*b]]`.\nThe answer is [[scale]] times as big: `[[a*b]] × [[scale]] = [[product]]`.',
        es: 'Empieza por la tabla: `[[a]] × [[b]] = [[a*b]]`.\nEl resultado es [[scale]] veces mayor: `[[a*b]] × [[scale]] = [[product]]`.',
      },
    },
    remainders: {
      title: { en: 'Dividing with a remainder', es: 'Divisiones con resto' },
      variables:
        'divisor = 3..9; quotient = 3..9; left = 1..divisor-1; multiple = divisor*quotient; total = multiple + left',
      prompt: {
        en: 'Work out `[[total]] ÷ [[divisor]]`.\n_____ remainder _____',
        es: 'Calcula `[[total]] ÷ [[divisor]]`.\nCociente _____ y resto _____',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[quotient]]',
          mistakes: [
            {
              answer: '[[quotient+1]]',
              feedback: {
                en: '`[[divisor]] × [[quotient+1]]` is more than [[total]]. Stop one step sooner.',
                es: '`[[divisor]] × [[quotient+1]]` se pasa de [[total]]. Detente un paso antes.',
              },
            },
            {
              answer: '[[quotient-1]]',
              feedback: {
                en: 'Another [[divisor]] fits in. The remainder must be less than [[divisor]].',
                es: 'Cabe otro [[divisor]]. El resto debe ser menor que [[divisor]].',
              },
            },
          ],
        },
        {
          kind: 'number',
          answer: '[[left]]',
          mistakes: [
            {
              answer: '[[divisor-left]]',
              feedback: {
                en: 'The remainder is what is left after [[multiple]], not the gap up to [[multiple+divisor]].',
                es: 'El resto es lo que sobra después de [[multiple]], no lo que falta hasta [[multiple+divisor]].',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'Get as close as you can without passing [[total]]: `[[divisor]] × [[quotient]] = [[multiple]]`.\nThe remainder is what is left: `[[total]] - [[multiple]] = [[left]]`.',
        es: 'Acércate todo lo posible a [[total]] sin pasarte: `[[divisor]] × [[quotient]] = [[multiple]]`.\nEl resto es lo que sobra: `[[total]] - [[multiple]] = [[left]]`.',
      },
      seconds: 30,
    },
    'equal-products': {
      title: { en: 'Making two products equal', es: 'Igualar dos productos' },
      variables:
        'c = 2..6; times = 2..floor(12/c); a = c*times; b = 3..9; missing = b*times; where missing <= 24 and different(a, b, c, missing)',
      prompt: {
        en: 'Fill in the missing number.\n[[a]] × [[b]] = [[c]] × _____',
        es: 'Escribe el número que falta.\n[[a]] × [[b]] = [[c]] × _____',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[missing]]',
          mistakes: [
            {
              answer: '[[a*b]]',
              feedback: {
                en: 'That is the whole left side. Now find what [[c]] is multiplied by to make it.',
                es: 'Eso es todo el lado izquierdo. Ahora busca qué número, multiplicado por [[c]], da eso.',
              },
            },
            {
              answer: '[[b+a-c]]',
              feedback: {
                en: 'Moving [[a-c]] from one number to the other works for adding, but not for multiplying.',
                es: 'Pasar [[a-c]] de un número al otro sirve en una suma, pero no en un producto.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'Both sides must be equal, and `[[a]] × [[b]] = [[a*b]]`.\nSo the missing number is `[[a*b]] ÷ [[c]] = [[missing]]`.',
        es: 'Los dos lados deben ser iguales, y `[[a]] × [[b]] = [[a*b]]`.\nEl número que falta es `[[a*b]] ÷ [[c]] = [[missing]]`.',
      },
      seconds: 30,
    },
    'remainder-story': {
      title: { en: 'Remainders in real life', es: 'Problemas con resto' },
      variables: {
        en: 'size = 4..9; full = 3..11; left = 1..size-1; people = size*full + left; thing, things = (boat, boats), (tent, tents), (cabin, cabins); where full + 1 != size',
        es: 'size = 4..9; full = 3..11; left = 1..size-1; people = size*full + left; thing, things = (barca, barcas), ("tienda de campaña", "tiendas de campaña"), (cabaña, cabañas); where full + 1 != size',
      },
      prompt: {
        en: 'Each [[thing]] holds [[size]] people. How many [[things]] are needed for [[people]] people?',
        es: 'En cada [[thing]] caben [[size]] personas. ¿Cuántas [[things]] hacen falta para [[people]] personas?',
      },
      kind: 'number',
      answer: '[[full+1]]',
      mistakes: [
        {
          answer: '[[full]]',
          feedback: {
            en: 'That is only room for [[size*full]] people. Everyone needs a place.',
            es: 'Así solo caben [[size*full]] personas, y tienen que caber todas.',
          },
        },
        {
          answer: '[[people/size]]',
          feedback: {
            en: 'You cannot have part of a [[thing]]. Round up to a whole number.',
            es: 'No se puede usar un trozo de [[thing]]. Redondea hacia arriba.',
          },
        },
      ],
      explanation: {
        en: '`[[people]] ÷ [[size]]` is [[full]] remainder [[left]], so [[full]] [[things]] are full.\nOne more is needed for the [[left]] left over, which makes [[full+1]].',
        es: '`[[people]] ÷ [[size]]` da [[full]] y resto [[left]], así que se llenan [[full]] [[things]].\nHace falta una más para el resto: [[full+1]] en total.',
      },
      seconds: 40,
    },
  },
};
