import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'place-value'> = {
  ages: [9, 12],
  families: {
    'digit-value': {
      title: { en: 'The value of a digit', es: 'El valor de una cifra' },
      variables: {
        en: 'a = 1..9; b = 1..9; c = 1..9; d = 1..9; e = 0..9; number = 10000a + 1000b + 100c + 10d + e; digit, place, column = (a, 10000, ten thousands), (b, 1000, thousands), (c, 100, hundreds), (d, 10, tens); where different(a, b, c, d) and e != digit and digit > 1',
        es: 'a = 1..9; b = 1..9; c = 1..9; d = 1..9; e = 0..9; number = 10000a + 1000b + 100c + 10d + e; digit, place, column = (a, 10000, decenas de millar), (b, 1000, unidades de millar), (c, 100, centenas), (d, 10, decenas); where different(a, b, c, d) and e != digit and digit > 1',
      },
      prompt: {
        en: 'What is the digit [[digit]] worth in [[grouped(number)]]?',
        es: '¿Cuántas unidades vale la cifra [[digit]] en [[grouped(number)]]?',
      },
      kind: 'number',
      answer: '[[grouped(digit*place)]]',
      mistakes: [
        {
          answer: '[[digit]]',
          feedback: {
            en: 'That is the digit itself. What it is worth depends on its column.',
            es: 'Esa es la cifra. Lo que vale depende de su posición.',
          },
        },
        {
          answer: '[[digit*place/10]]',
          feedback: {
            en: 'That is one column too far right. Count from the right: ones, tens, hundreds, and so on.',
            es: 'Eso sería un lugar más a la derecha. Cuenta desde la derecha: unidades, decenas, centenas…',
          },
        },
        {
          answer: '[[digit*place*10]]',
          feedback: {
            en: 'That is one column too far left. Count from the right: ones, tens, hundreds, and so on.',
            es: 'Eso sería un lugar más a la izquierda. Cuenta desde la derecha: unidades, decenas, centenas…',
          },
        },
      ],
      explanation: {
        en: 'The [[digit]] is in the [[column]] column.\nSo it is worth [[digit]] × [[grouped(place)]] = [[grouped(digit*place)]].',
        es: 'El [[digit]] está en el lugar de las [[column]].\nPor tanto, vale [[digit]] × [[grouped(place)]] = [[grouped(digit*place)]].',
      },
    },
    'build-a-number': {
      title: { en: 'Building a number from its parts', es: 'Componer un número' },
      variables: {
        en: 'a = 2..9; b = 2..9; c = 2..9; placeB, columnB, placeC, columnC, empty = (100, hundreds, 1, ones, tens), (10, tens, 1, ones, hundreds), (100, hundreds, 10, tens, ones); number = 1000a + b*placeB + c*placeC',
        es: 'a = 2..9; b = 2..9; c = 2..9; placeB, columnB, placeC, columnC, empty = (100, centenas, 1, unidades, decenas), (10, decenas, 1, unidades, centenas), (100, centenas, 10, decenas, unidades); number = 1000a + b*placeB + c*placeC',
      },
      prompt: {
        en: 'What number is [[a]] thousands, [[b]] [[columnB]] and [[c]] [[columnC]]?',
        es: '¿Qué número forman [[a]] unidades de millar, [[b]] [[columnB]] y [[c]] [[columnC]]?',
      },
      kind: 'number',
      answer: '[[number]]',
      mistakes: [
        {
          answer: '[[100a+10b+c]]',
          feedback: {
            en: 'The [[empty]] column is empty, so it needs a zero.',
            es: 'El lugar de las [[empty]] queda vacío, así que necesita un cero.',
          },
        },
        {
          answer: '[[1000a+100b+10c]]',
          feedback: {
            en: 'The zero is in the wrong place. It goes in the [[empty]] column.',
            es: 'El cero no va ahí, sino en el lugar de las [[empty]].',
          },
        },
      ],
      explanation: {
        en: 'Put each digit in its column, with a zero in the [[empty]] column.\n`[[1000a]] + [[b*placeB]] + [[c*placeC]] = [[number]]`',
        es: 'Pon cada cifra en su lugar, y un cero en el de las [[empty]].\n`[[1000a]] + [[b*placeB]] + [[c*placeC]] = [[number]]`',
      },
    },
    'more-or-less': {
      title: { en: '10, 100 or 1000 more or less', es: '10, 100 o 1000 más o menos' },
      variables: {
        en: 'jump, column = (10, tens), (100, hundreds), (1000, thousands); direction, word = (1, more), (-1, less); count = 29..199 step 10; rest = 1..jump-1; low = count*jump + rest; start = if(direction > 0, low, low + jump); result = start + direction*jump',
        es: 'jump, column = (10, decenas), (100, centenas), (1000, unidades de millar); direction, word = (1, mayor), (-1, menor); count = 29..199 step 10; rest = 1..jump-1; low = count*jump + rest; start = if(direction > 0, low, low + jump); result = start + direction*jump',
      },
      prompt: {
        en: 'What is [[jump]] [[word]] than [[grouped(start)]]?',
        es: '¿Qué número es [[jump]] unidades [[word]] que [[grouped(start)]]?',
      },
      kind: 'number',
      answer: '[[grouped(result)]]',
      mistakes: [
        {
          answer: '[[result-direction*10*jump]]',
          feedback: {
            en: 'The [[column]] digit goes past [[if(direction > 0, 9, 0)]], so the column to its left changes too.',
            es: 'La cifra de las [[column]] [[if(direction > 0, "pasa de 9", "baja de 0")]], así que también cambia lo que hay a su izquierda.',
          },
        },
        {
          answer: '[[start-direction*jump]]',
          feedback: {
            en: 'You went the wrong way. The question asks for [[jump]] [[word]].',
            es: 'Has ido en sentido contrario. Se pide un número [[word]].',
          },
        },
      ],
      explanation: {
        en: '[[grouped(start)]] is [[floor(start/jump)]] [[column]], and [[rest]] over.\nMake that [[floor(result/jump)]] [[column]], and keep the [[rest]]: [[grouped(result)]].',
        es: '[[grouped(start)]] son [[floor(start/jump)]] [[column]] y [[rest]] más.\nPasa a [[floor(result/jump)]] [[column]] y conserva el [[rest]]: [[grouped(result)]].',
      },
    },
    'move-digits': {
      title: { en: 'Dividing by 10, 100 and 1000', es: 'Dividir entre 10, 100 y 1000' },
      variables: {
        en: 'figures = 12..98; zeros = 0..2; number = figures*10^zeros; places, moves = (1, "1 place"), (2, "2 places"), (3, "3 places"); result = number/10^places; where mod(figures, 10) != 0',
        es: 'figures = 12..98; zeros = 0..2; number = figures*10^zeros; places, moves = (1, "1 lugar"), (2, "2 lugares"), (3, "3 lugares"); result = number/10^places; where mod(figures, 10) != 0',
      },
      prompt: {
        en: 'What is `[[number]] ÷ [[10^places]]`?',
        es: '¿Cuánto es `[[number]] ÷ [[10^places]]`?',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[number*10^places]]',
          feedback: {
            en: 'You multiplied. Dividing by [[10^places]] makes a number smaller.',
            es: 'Has multiplicado. Al dividir entre [[10^places]], el número se hace menor.',
          },
        },
        {
          answer: '[[result*10]]',
          feedback: {
            en: 'That is ten times too big. Move the digits one place for each zero in [[10^places]].',
            es: 'Eso es diez veces más. Mueve las cifras un lugar por cada cero de [[10^places]].',
          },
        },
        {
          answer: '[[result/10]]',
          feedback: {
            en: 'That is ten times too small. Move the digits one place for each zero in [[10^places]].',
            es: 'Eso es diez veces menos. Mueve las cifras un lugar por cada cero de [[10^places]].',
          },
        },
      ],
      explanation: {
        en: 'Dividing by [[10^places]] moves every digit [[moves]] to the right.\n`[[number]] ÷ [[10^places]] = [[result]]`',
        es: 'Al dividir entre [[10^places]], cada cifra se mueve [[moves]] a la derecha.\n`[[number]] ÷ [[10^places]] = [[result]]`',
      },
    },
    'decimal-digit': {
      title: { en: 'The value of a decimal digit', es: 'El valor de una cifra decimal' },
      variables: {
        en: 'a = 1..9; b = 1..9; c = 1..9; d = 1..9; number = a + b/10 + c/100 + d/1000; digit, parts, column = (b, 10, tenths), (c, 100, hundredths), (d, 1000, thousandths); worth = digit/parts; where different(a, b, c, d)',
        es: 'a = 1..9; b = 1..9; c = 1..9; d = 1..9; number = a + b/10 + c/100 + d/1000; digit, parts, column = (b, 10, décimas), (c, 100, centésimas), (d, 1000, milésimas); worth = digit/parts; where different(a, b, c, d)',
      },
      prompt: {
        en: 'What is the digit [[digit]] worth in `[[number]]`? Give a decimal or a fraction.',
        es: '¿Cuánto vale la cifra [[digit]] en el número decimal `[[number]]`? Escribe un decimal o una fracción.',
      },
      kind: 'number',
      answer: '[[worth]]',
      mistakes: [
        {
          answer: '[[digit]]',
          feedback: {
            en: 'A digit after the point is worth less than 1. This one counts [[column]].',
            es: 'Una cifra decimal vale menos de 1. Esta cuenta [[column]].',
          },
        },
        {
          answer: '[[worth*10]]',
          feedback: {
            en: 'That is one column too far left. After the point come tenths, hundredths, then thousandths.',
            es: 'Eso sería un lugar más a la izquierda. Tras el punto van décimas, centésimas y milésimas.',
          },
        },
        {
          answer: '[[worth/10]]',
          feedback: {
            en: 'That is one column too far right. After the point come tenths, hundredths, then thousandths.',
            es: 'Eso sería un lugar más a la derecha. Tras el punto van décimas, centésimas y milésimas.',
          },
        },
      ],
      explanation: {
        en: 'The [[digit]] is in the [[column]] column.\nSo it is worth `[[digit]]/[[parts]] = [[worth]]`.',
        es: 'El [[digit]] está en el lugar de las [[column]].\nPor tanto, vale `[[digit]]/[[parts]] = [[worth]]`.',
      },
    },
    regrouping: {
      title: {
        en: 'How many tens, hundreds or tenths?',
        es: '¿Cuántas decenas, centenas o décimas?',
      },
      variables: {
        en: 'figures = 12..98; scale = 1, 10; count = figures*scale; size, column, method = (100, hundreds, "A hundred is 100 ones, so divide"), (10, tens, "A ten is 10 ones, so divide"), (0.1, tenths, "Each whole is 10 tenths, so multiply"), (0.01, hundredths, "Each whole is 100 hundredths, so multiply"); number = count*size; where mod(figures, 10) != 0',
        es: 'figures = 12..98; scale = 1, 10; count = figures*scale; size, column, method = (100, centenas, "Una centena son 100 unidades, así que divide"), (10, decenas, "Una decena son 10 unidades, así que divide"), (0.1, décimas, "Cada unidad son 10 décimas, así que multiplica"), (0.01, centésimas, "Cada unidad son 100 centésimas, así que multiplica"); number = count*size; where mod(figures, 10) != 0',
      },
      prompt: {
        en: 'How many [[column]] make [[grouped(number)]] altogether?',
        es: '¿A cuántas [[column]] equivale [[grouped(number)]]?',
      },
      kind: 'number',
      answer: '[[count]]',
      mistakes: [
        {
          answer: '[[mod(count, 10)]]',
          feedback: {
            en: 'That is just the digit in the [[column]] column. The digits to its left are made of [[column]] too.',
            es: 'Esa es solo la cifra de las [[column]]. Las cifras de su izquierda también contienen [[column]].',
          },
        },
        {
          answer: '[[count/10]]',
          feedback: {
            en: 'That many [[column]] make only [[grouped(number/10)]].',
            es: 'Con esas [[column]] solo llegas a [[grouped(number/10)]].',
          },
        },
        {
          answer: '[[count*10]]',
          feedback: {
            en: 'That many [[column]] make [[grouped(number*10)]], which is ten times too much.',
            es: 'Con esas [[column]] llegas a [[grouped(number*10)]], que es diez veces más.',
          },
        },
      ],
      explanation:
        '[[method]].\n[[grouped(number)]] [[if(size > 1, "÷", "×")]] [[max(size, 1/size)]] = [[count]]',
    },
    'related-facts': {
      title: { en: 'Using a product that you know', es: 'Usar un producto conocido' },
      variables:
        'a = 13..49; b = 12..29; scaleA, changeA = (0.1, "÷ 10"), (0.01, "÷ 100"), (10, "× 10"); scaleB, changeB = (0.1, "÷ 10"), (10, "× 10"), (100, "× 100"); result = a*b*scaleA*scaleB; where mod(a, 10) != 0 and mod(b, 10) != 0 and scaleA*scaleB != 1 and scaleA*scaleB <= 100',
      prompt: {
        en: 'You know that `[[a]] × [[b]] = [[a*b]]`. What is `[[a*scaleA]] × [[b*scaleB]]`?',
        es: 'Sabes que `[[a]] × [[b]] = [[a*b]]`. ¿Cuánto es `[[a*scaleA]] × [[b*scaleB]]`?',
      },
      kind: 'number',
      answer: '[[grouped(result)]]',
      mistakes: [
        {
          answer: '[[a*b*scaleA]]',
          feedback: {
            en: 'Both numbers have changed. Allow for [[b]] becoming [[b*scaleB]] too.',
            es: 'Han cambiado los dos números. Ten en cuenta también que [[b]] pasa a ser [[b*scaleB]].',
          },
        },
        {
          answer: '[[a*b*scaleB]]',
          feedback: {
            en: 'Both numbers have changed. Allow for [[a]] becoming [[a*scaleA]] too.',
            es: 'Han cambiado los dos números. Ten en cuenta también que [[a]] pasa a ser [[a*scaleA]].',
          },
        },
      ],
      explanation: {
        en: '`[[a*scaleA]] = [[a]] [[changeA]]` and `[[b*scaleB]] = [[b]] [[changeB]]`.\nMake both changes to the product: [[a*b]] [[changeA]] [[changeB]] = [[grouped(result)]].',
        es: '`[[a*scaleA]] = [[a]] [[changeA]]` y `[[b*scaleB]] = [[b]] [[changeB]]`.\nHaz los dos cambios en el producto: [[a*b]] [[changeA]] [[changeB]] = [[grouped(result)]].',
      },
      seconds: 40,
    },
  },
};
