import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'ratio'> = {
  ages: [10, 16],
  families: {
    'simplify-ratio': {
      title: { en: 'Simplifying a ratio', es: 'Simplificar una razón' },
      seconds: 30,
      variables: 'left = 1..9; right = 2..9; factor = 2..8; where hcf(left, right) = 1',
      prompt: {
        en: 'Write `[[left*factor]] : [[right*factor]]` in its simplest form, with whole numbers.\n_____ : _____',
        es: 'Simplifica al máximo la razón `[[left*factor]] : [[right*factor]]`, con números enteros.\n_____ : _____',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[left]]',
          mistakes: [
            {
              answer: '[[left*factor/if(whole(factor/2), 2, factor)]]',
              feedback: {
                en: 'It looks as if you stopped early. Keep dividing until only 1 goes into both numbers.',
                es: 'Parece que has parado antes de tiempo. Sigue dividiendo hasta que su único divisor común sea 1.',
              },
            },
            {
              answer: '[[right]]',
              feedback: {
                en: 'Check the order. The first number of the ratio stays first.',
                es: 'Revisa el orden. El primer número de la razón sigue siendo el primero.',
              },
            },
          ],
        },
        { kind: 'number', answer: '[[right]]' },
      ],
      explanation: {
        en: 'The largest number that goes into both [[left*factor]] and [[right*factor]] is [[factor]].\nDivide both by [[factor]] to get `[[left]] : [[right]]`.',
        es: 'El mayor número que divide a [[left*factor]] y a [[right*factor]] es [[factor]].\nDivide los dos entre [[factor]] y queda `[[left]] : [[right]]`.',
      },
    },
    'unitary-method': {
      title: { en: 'Direct proportion', es: 'Proporcionalidad directa' },
      seconds: 30,
      variables: 'known = 2..6; wanted = 3..10; each = 2..9; where different(known, wanted, each)',
      prompt: {
        en: '[[known]] tickets cost £[[known*each]]. How much do [[wanted]] of these tickets cost?',
        es: '[[known]] entradas cuestan [[known*each]] €. ¿Cuánto cuestan [[wanted]] entradas iguales?',
      },
      kind: 'quantity',
      answer: { en: '£[[wanted*each]]', es: '[[wanted*each]] €' },
      mistakes: [
        {
          answer: {
            en: '£[[known*each + wanted - known]]',
            es: '[[known*each + wanted - known]] €',
          },
          feedback: {
            en: 'Each ticket changes the cost by more than £1. Find the cost of one ticket first.',
            es: 'Cada entrada cambia el total en más de 1 €. Halla primero el precio de una entrada.',
          },
        },
        {
          answer: { en: '£[[known*each*wanted]]', es: '[[known*each*wanted]] €' },
          feedback: {
            en: '£[[known*each]] is the cost of [[known]] tickets, not of one. Divide by [[known]] first.',
            es: '[[known*each]] € es el precio de [[known]] entradas, no de una. Divide primero entre [[known]].',
          },
        },
        {
          answer: { en: '£[[each]]', es: '[[each]] €' },
          feedback: {
            en: 'That is the cost of one ticket. Now multiply by [[wanted]].',
            es: 'Ese es el precio de una entrada. Falta multiplicar por [[wanted]].',
          },
        },
      ],
      explanation: {
        en: 'Find the cost of one ticket: `[[known*each]] ÷ [[known]] = [[each]]`.\nMultiply by [[wanted]]: `[[each]] × [[wanted]] = [[wanted*each]]`, so they cost £[[wanted*each]].',
        es: 'Halla el precio de una entrada: `[[known*each]] ÷ [[known]] = [[each]]`.\nMultiplica por [[wanted]]: `[[each]] × [[wanted]] = [[wanted*each]]`, así que cuestan [[wanted*each]] €.',
      },
    },
    'ratio-fraction': {
      title: { en: 'Ratios as fractions', es: 'De razón a fracción' },
      seconds: 30,
      variables: {
        en: 'red = 1..9; blue = 1..9; colour, wanted = ("red", red), ("blue", blue); total = red + blue; other = total - wanted; where red != blue and hcf(red, blue) = 1',
        es: 'red = 1..9; blue = 1..9; colour, wanted = ("rojas", red), ("azules", blue); total = red + blue; other = total - wanted; where red != blue and hcf(red, blue) = 1',
      },
      prompt: {
        en: 'A necklace has red and blue beads in the ratio `[[red]] : [[blue]]`. What fraction of the beads are [[colour]]?',
        es: 'Un collar tiene cuentas rojas y azules en la razón `[[red]] : [[blue]]`. ¿Qué fracción de las cuentas son [[colour]]?',
      },
      kind: 'number',
      answer: '[[wanted/total]]',
      form: 'fraction',
      mistakes: [
        {
          answer: '[[fraction(wanted/other)]]',
          feedback: {
            en: 'That compares one colour with the other. The bottom of the fraction counts all the parts.',
            es: 'Así comparas un color con el otro. El denominador cuenta todas las partes.',
          },
        },
        {
          answer: '[[fraction(other/total)]]',
          feedback: {
            en: 'That is the fraction for the other colour. The first number of the ratio is for red.',
            es: 'Esa es la fracción del otro color. El primer número de la razón es el de las rojas.',
          },
        },
      ],
      explanation: {
        en: 'There are `[[red]] + [[blue]] = [[total]]` parts in all.\nThe [[colour]] beads make up [[wanted]] of them, which is `[[wanted]]/[[total]]`.',
        es: 'En total hay `[[red]] + [[blue]] = [[total]]` partes.\nA las cuentas [[colour]] les [[if(wanted = 1, "corresponde", "corresponden")]] [[wanted]], es decir, `[[wanted]]/[[total]]`.',
      },
    },
    'share-in-ratio': {
      title: { en: 'Sharing in a ratio', es: 'Repartos proporcionales' },
      seconds: 40,
      variables: {
        en: 'left = 2..7; right = 2..7; part = 3..12; size, place = (smaller, 1), (larger, 2); parts = left + right; wanted = smallest(place, left, right); amount = parts*part; where hcf(left, right) = 1',
        es: 'left = 2..7; right = 2..7; part = 3..12; size, place = (menor, 1), (mayor, 2); parts = left + right; wanted = smallest(place, left, right); amount = parts*part; where hcf(left, right) = 1',
      },
      prompt: {
        en: '£[[amount]] is shared in the ratio `[[left]] : [[right]]`. How much is the [[size]] share?',
        es: 'Se reparten [[amount]] € en la razón `[[left]] : [[right]]`. ¿Cuál es la cantidad [[size]]?',
      },
      kind: 'quantity',
      answer: { en: '£[[wanted*part]]', es: '[[wanted*part]] €' },
      mistakes: [
        {
          answer: { en: '£[[amount - wanted*part]]', es: '[[amount - wanted*part]] €' },
          feedback: {
            en: 'That is the other share. The question asks for the [[size]] one.',
            es: 'Esa es la otra cantidad. Se pide la [[size]].',
          },
        },
        {
          answer: { en: '£[[part]]', es: '[[part]] €' },
          feedback: {
            en: 'That is one part. The [[size]] share has [[wanted]] parts.',
            es: 'Eso es una parte. La cantidad [[size]] tiene [[wanted]] partes.',
          },
        },
        {
          answer: { en: '£[[round(amount/wanted, 2)]]', es: '[[round(amount/wanted, 2)]] €' },
          feedback: {
            en: 'It looks as if you divided by [[wanted]]. Divide by the total number of parts, [[parts]].',
            es: 'Parece que has dividido entre [[wanted]]. Divide entre el total de partes, [[parts]].',
          },
        },
      ],
      explanation: {
        en: 'There are `[[left]] + [[right]] = [[parts]]` parts, so one part is `[[amount]] ÷ [[parts]] = [[part]]`.\nThe [[size]] share has [[wanted]] parts: `[[wanted]] × [[part]] = [[wanted*part]]`, so it is £[[wanted*part]].',
        es: 'Hay `[[left]] + [[right]] = [[parts]]` partes, así que una parte es `[[amount]] ÷ [[parts]] = [[part]]`.\nLa cantidad [[size]] tiene [[wanted]] partes: `[[wanted]] × [[part]] = [[wanted*part]]`, es decir, [[wanted*part]] €.',
      },
    },
    'ratio-difference': {
      title: { en: 'Ratios from a difference', es: 'Razones a partir de una diferencia' },
      seconds: 45,
      variables:
        'adults = 2..5; gap = 2..5; children = adults + gap; part = 2..9; parts = adults + children; where hcf(adults, children) = 1',
      prompt: {
        en: 'At a party, the ratio of adults to children is `[[adults]] : [[children]]`. There are [[gap*part]] more children than adults. How many people are there in all?',
        es: 'En una fiesta, la razón entre adultos y niños es `[[adults]] : [[children]]`. Hay [[gap*part]] niños más que adultos. ¿Cuántas personas hay en total?',
      },
      kind: 'number',
      answer: '[[parts*part]]',
      mistakes: [
        {
          answer: '[[children*part]]',
          feedback: {
            en: 'That is the number of children. Add the adults too.',
            es: 'Ese es el número de niños. Suma también los adultos.',
          },
        },
        {
          answer: '[[adults*part]]',
          feedback: {
            en: 'That is the number of adults. Add the children too.',
            es: 'Ese es el número de adultos. Suma también los niños.',
          },
        },
        {
          answer: '[[parts*gap*part]]',
          feedback: {
            en: 'The [[gap*part]] extra children are [[gap]] parts, not one. Divide by [[gap]] first.',
            es: 'Los [[gap*part]] niños de más son [[gap]] partes, no una. Divide primero entre [[gap]].',
          },
        },
      ],
      explanation: {
        en: 'The difference is `[[children]] - [[adults]] = [[gap]]` parts, so one part is `[[gap*part]] ÷ [[gap]] = [[part]]` people.\nThere are [[parts]] parts in all: `[[parts]] × [[part]] = [[parts*part]]`.',
        es: 'La diferencia es de `[[children]] - [[adults]] = [[gap]]` partes, así que una parte son `[[gap*part]] ÷ [[gap]] = [[part]]` personas.\nEn total hay [[parts]] partes: `[[parts]] × [[part]] = [[parts*part]]`.',
      },
    },
    'inverse-proportion': {
      title: { en: 'Inverse proportion', es: 'Proporcionalidad inversa' },
      seconds: 45,
      variables:
        'known, wanted = (2, 3), (2, 4), (2, 5), (2, 6), (3, 2), (3, 4), (3, 6), (3, 9), (4, 2), (4, 3), (4, 6), (4, 8), (5, 2), (5, 10), (6, 2), (6, 3), (6, 4), (6, 9), (8, 4), (8, 6); size = 1..5; work = size*lcm(known, wanted); days = work/known; result = work/wanted; where days > 1 and result > 1 and result != known',
      prompt: {
        en: '[[known]] painters take [[days]] days to paint a school. At the same rate, how many days would [[wanted]] painters take?',
        es: '[[known]] pintores tardan [[days]] días en pintar un colegio. Al mismo ritmo, ¿cuántos días tardarían [[wanted]] pintores?',
      },
      kind: 'quantity',
      answer: { en: '[[result]] days', es: '[[result]] días' },
      mistakes: [
        {
          answer: { en: '[[days*wanted/known]] days', es: '[[days*wanted/known]] días' },
          feedback: {
            en: 'That is direct proportion. Here, more painters take less time, and fewer take more.',
            es: 'Eso es proporcionalidad directa. Aquí, más pintores tardan menos, y menos pintores tardan más.',
          },
        },
        {
          answer: { en: '[[work]] days', es: '[[work]] días' },
          feedback: {
            en: 'That is how long one painter would take. Now share the work among [[wanted]].',
            es: 'Eso es lo que tardaría un solo pintor. Reparte ahora el trabajo entre [[wanted]].',
          },
        },
      ],
      explanation: {
        en: 'One painter alone would take `[[days]] × [[known]] = [[work]]` days.\n[[wanted]] painters share that work: `[[work]] ÷ [[wanted]] = [[result]]` days.',
        es: 'Un solo pintor tardaría `[[days]] × [[known]] = [[work]]` días.\n[[wanted]] pintores se reparten ese trabajo: `[[work]] ÷ [[wanted]] = [[result]]` días.',
      },
    },
    'map-scale': {
      title: { en: 'Map scales', es: 'Escalas de mapas' },
      seconds: 60,
      variables:
        'scale = 10000, 20000, 25000, 40000, 50000, 200000, 500000; length = 2..12; metres = scale/100; real = length*metres/1000',
      prompt: {
        en: 'A map has a scale of 1 : [[grouped(scale)]]. A road on it is [[length]] cm long. How long is the real road, in km?',
        es: 'Un mapa tiene escala 1 : [[grouped(scale)]]. En él, una carretera mide [[length]] cm. ¿Cuántos km mide en la realidad?',
      },
      kind: 'quantity',
      answer: '[[real]] km',
      mistakes: [
        {
          answer: '[[real*1000]] km',
          feedback: {
            en: 'That is the length in metres. Divide by 1000 for kilometres.',
            es: 'Esa es la longitud en metros. Divide entre 1000 para pasar a kilómetros.',
          },
        },
        {
          answer: '[[real*100]] km',
          feedback: {
            en: 'It looks as if you took 1000 cm for a kilometre. Change to metres first, then to kilometres.',
            es: 'Parece que has tomado 1000 cm por un kilómetro. Pasa primero a metros y luego a kilómetros.',
          },
        },
        {
          answer: '[[real*10]] km',
          feedback: {
            en: 'That is 10 times too long. A metre is 100 cm, and a kilometre is 1000 m.',
            es: 'Es 10 veces mayor de lo debido. Un metro son 100 cm, y un kilómetro son 1000 m.',
          },
        },
      ],
      explanation: {
        en: '1 cm on the map stands for [[grouped(scale)]] cm, which is [[metres]] m.\nThe road is `[[length]] × [[metres]] = [[length*metres]]` m long, which is [[real]] km.',
        es: '1 cm del mapa representa [[grouped(scale)]] cm, que son [[metres]] m.\nLa carretera mide `[[length]] × [[metres]] = [[length*metres]]` m, es decir, [[real]] km.',
      },
    },
  },
};
