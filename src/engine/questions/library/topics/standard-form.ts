import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'standard-form'> = {
  ages: [13, 16],
  families: {
    'from-standard': {
      title: {
        en: 'From standard form to an ordinary number',
        es: 'De notación científica a decimal',
      },
      variables:
        'first = 1.1..9.9; power = 2, 3, 4, 5, 6, -2, -3, -4; number = first*10^power; where not whole(first)',
      prompt: {
        en: 'Write `[[first]] × 10^[[power]]` as an ordinary number.',
        es: 'Escribe `[[first]] × 10^[[power]]` con todas sus cifras.',
      },
      kind: 'number',
      form: 'decimal',
      answer: '[[grouped(number)]]',
      mistakes: [
        {
          answer: '[[number*10^sign(power)]]',
          feedback: {
            en: 'That has a zero too many. The power counts the places that the digits move, not the zeros to add.',
            es: 'Sobra un cero. El exponente cuenta los lugares que se mueve el punto, no los ceros que se añaden.',
          },
        },
        {
          answer: '[[first/10^power]]',
          feedback: {
            en: 'You went the wrong way. A [[if(power > 0, "positive power makes the number larger", "negative power makes the number smaller")]].',
            es: 'Has ido en sentido contrario. Un exponente [[if(power > 0, "positivo hace el número mayor", "negativo hace el número menor")]].',
          },
        },
      ],
      explanation: {
        en: 'The power is `[[power]]`, so move the digits [[abs(power)]] places to the [[if(power > 0, "left", "right")]].\n[[first]] [[if(power > 0, "×", "÷")]] [[grouped(10^abs(power))]] = [[grouped(number)]]',
        es: 'El exponente es `[[power]]`, así que mueve el punto [[abs(power)]] lugares a la [[if(power > 0, "derecha", "izquierda")]].\n[[first]] [[if(power > 0, "×", "÷")]] [[grouped(10^abs(power))]] = [[grouped(number)]]',
      },
      seconds: 30,
    },
    'large-standard': {
      title: { en: 'Large numbers in standard form', es: 'Números grandes en notación científica' },
      variables: 'first = 1.1..9.9; power = 3..8; number = first*10^power; where not whole(first)',
      prompt: {
        en: 'Write [[grouped(number)]] in standard form.',
        es: 'Escribe [[grouped(number)]] en notación científica.',
      },
      kind: 'number',
      form: 'standard',
      answer: '[[first]] × 10^[[power]]',
      mistakes: [
        {
          answer: '[[first]] × 10^[[power-1]]',
          feedback: {
            en: 'It looks as if you counted the zeros. Count every digit after the first.',
            es: 'Parece que has contado los ceros. Cuenta todas las cifras que siguen a la primera.',
          },
        },
        {
          answer: '[[first]] × 10^[[power+1]]',
          feedback: {
            en: 'It looks as if you counted all the digits. Count only those after the first.',
            es: 'Parece que has contado todas las cifras. Cuenta solo las que siguen a la primera.',
          },
        },
      ],
      explanation: {
        en: 'Put the point after the first digit: `[[first]]`.\nTo get back to [[grouped(number)]], the digits move [[power]] places to the left. So it is `[[standard(number)]]`.',
        es: 'Pon el punto tras la primera cifra: `[[first]]`.\nPara volver a [[grouped(number)]], el punto se mueve [[power]] lugares a la derecha: `[[standard(number)]]`.',
      },
      seconds: 30,
    },
    'small-standard': {
      title: {
        en: 'Small numbers in standard form',
        es: 'Números pequeños en notación científica',
      },
      variables: 'first = 1.1..9.9; places = 2..5; number = first/10^places',
      prompt: {
        en: 'Write [[grouped(number)]] in standard form.',
        es: 'Escribe [[grouped(number)]] en notación científica.',
      },
      kind: 'number',
      form: 'standard',
      answer: '[[first]] × 10^[[-places]]',
      mistakes: [
        {
          answer: '[[first]] × 10^[[places]]',
          feedback: {
            en: 'That is a large number. A number between 0 and 1 has a negative power.',
            es: 'Ese es un número grande. Un número entre 0 y 1 lleva exponente negativo.',
          },
        },
        {
          answer: '[[first]] × 10^[[1-places]]',
          feedback: {
            en: 'It looks as if you counted the zeros after the point. Count the place of the [[floor(first)]] as well.',
            es: 'Parece que has contado los ceros tras el punto. Cuenta también el lugar del [[floor(first)]].',
          },
        },
        {
          answer: '[[first]] × 10^[[-places-1]]',
          feedback: {
            en: 'That is one place too many. Stop counting at the first digit that is not zero.',
            es: 'Has contado un lugar de más. Detente en la primera cifra distinta de cero.',
          },
        },
      ],
      explanation: {
        en: 'Put the point after the first digit that is not zero: `[[first]]`.\nThat digit was [[places]] places after the point, so the power is `[[-places]]`: `[[standard(number)]]`.',
        es: 'Pon el punto tras la primera cifra distinta de cero: `[[first]]`.\nEsa cifra estaba [[places]] lugares después del punto, así que el exponente es `[[-places]]`: `[[standard(number)]]`.',
      },
      seconds: 30,
    },
    'compare-standard': {
      title: { en: 'Comparing numbers in standard form', es: 'Comparar en notación científica' },
      variables:
        'power = -5, -4, -3, -2, 4, 5, 6, 7; first = 4.1..5.9; least = 1.1..2.5; less = 2.6..3.9; more = 6.1..7.9; most = 8.1..9.9',
      prompt: {
        en: 'Which number is greater than `[[first]] × 10^[[power]]`?',
        es: '¿Qué número es mayor que `[[first]] × 10^[[power]]`?',
      },
      answer: '`[[least]] × 10^[[power+1]]`',
      wrong: [
        '`[[less]] × 10^[[power]]`',
        '`[[more]] × 10^[[power-1]]`',
        '`[[most]] × 10^[[power-2]]`',
      ],
      mistakes: [
        {
          answer: '`[[less]] × 10^[[power]]`',
          feedback: {
            en: 'The powers are the same, so compare the first parts: `[[less]]` is less than `[[first]]`.',
            es: 'Los exponentes son iguales, así que compara lo que va delante: `[[less]]` es menor que `[[first]]`.',
          },
        },
        {
          answer: '`[[more]] × 10^[[power-1]]`',
          feedback: {
            en: 'Compare the powers first: `[[power-1]]` is less than `[[power]]`.',
            es: 'Compara primero los exponentes: `[[power-1]]` es menor que `[[power]]`.',
          },
        },
        {
          answer: '`[[most]] × 10^[[power-2]]`',
          feedback: {
            en: '`[[most]]` looks large, but the power matters more, and `[[power-2]]` is less than `[[power]]`.',
            es: '`[[most]]` parece grande, pero importa más el exponente, y `[[power-2]]` es menor que `[[power]]`.',
          },
        },
      ],
      explanation: {
        en: 'In standard form, the higher power of ten makes the greater number.\n`[[power+1]]` is greater than `[[power]]`, so `[[least]] × 10^[[power+1]]` is greater than `[[first]] × 10^[[power]]`.',
        es: 'En notación científica, es mayor el número que tiene mayor exponente.\n`[[power+1]]` es mayor que `[[power]]`, así que `[[least]] × 10^[[power+1]]` es mayor que `[[first]] × 10^[[power]]`.',
      },
    },
    'multiply-standard': {
      title: { en: 'Multiplying in standard form', es: 'Multiplicar en notación científica' },
      variables:
        'a = 2..9; b = 2..6; m = 3..8; n = 2..6; carry = if(a*b >= 10, 1, 0); first = a*b/10^carry; power = m + n + carry',
      prompt: {
        en: 'Work out `([[a]] × 10^[[m]]) × ([[b]] × 10^[[n]])`. Give your answer in standard form.',
        es: 'Calcula `([[a]] × 10^[[m]]) × ([[b]] × 10^[[n]])`. Da el resultado en notación científica.',
      },
      kind: 'number',
      form: 'standard',
      answer: '[[first]] × 10^[[power]]',
      mistakes: [
        {
          answer: '[[first]] × 10^[[m+n]]',
          feedback: {
            en: '[[a*b]] became `[[first]]`, which is ten times smaller, so the power must go up by 1.',
            es: '[[a*b]] ha pasado a ser `[[first]]`, diez veces menos, así que el exponente debe subir en 1.',
          },
        },
        {
          answer: '[[first]] × 10^[[m*n+carry]]',
          feedback: {
            en: 'It looks as if you multiplied the powers. Add them instead.',
            es: 'Parece que has multiplicado los exponentes. Hay que sumarlos.',
          },
        },
      ],
      explanation: {
        en: 'Multiply the numbers and add the powers: `[[a]] × [[b]] = [[a*b]]` and `[[m]] + [[n]] = [[m+n]]`.\n[[a*b]] is [[if(carry = 1, "not below 10, so divide it by 10 and add 1 to the power", "already below 10")]]: `[[first]] × 10^[[power]]`.',
        es: 'Multiplica los números y suma los exponentes: `[[a]] × [[b]] = [[a*b]]` y `[[m]] + [[n]] = [[m+n]]`.\n[[a*b]] [[if(carry = 1, "no es menor que 10, así que divídelo entre 10 y suma 1 al exponente", "ya es menor que 10")]]: `[[first]] × 10^[[power]]`.',
      },
      seconds: 45,
    },
    'divide-standard': {
      title: { en: 'Dividing in standard form', es: 'Dividir en notación científica' },
      variables:
        'a, b = (6, 2), (8, 2), (6, 3), (9, 3), (8, 4), (7, 2), (9, 2), (6, 4), (2, 4), (3, 6), (4, 8), (2, 5), (3, 5), (4, 5); n = 2..5; m = n+3..n+7; borrow = if(a < b, 1, 0); first = a/b*10^borrow; power = m - n - borrow',
      prompt: {
        en: 'Work out `([[a]] × 10^[[m]]) ÷ ([[b]] × 10^[[n]])`. Give your answer in standard form.',
        es: 'Calcula `([[a]] × 10^[[m]]) ÷ ([[b]] × 10^[[n]])`. Da el resultado en notación científica.',
      },
      kind: 'number',
      form: 'standard',
      answer: '[[first]] × 10^[[power]]',
      mistakes: [
        {
          answer: '[[first]] × 10^[[m-n]]',
          feedback: {
            en: '`[[a/b]]` became [[first]], which is ten times larger, so the power must go down by 1.',
            es: '`[[a/b]]` ha pasado a ser [[first]], diez veces más, así que el exponente debe bajar en 1.',
          },
        },
        {
          answer: '[[first]] × 10^[[m+n-borrow]]',
          feedback: {
            en: 'It looks as if you added the powers. When you divide, subtract them.',
            es: 'Parece que has sumado los exponentes. Al dividir, se restan.',
          },
        },
        {
          answer: '[[first]] × 10^[[if(whole(m/n), m/n - borrow, power)]]',
          feedback: {
            en: 'It looks as if you divided the powers. Subtract them instead.',
            es: 'Parece que has dividido los exponentes. Hay que restarlos.',
          },
        },
      ],
      explanation: {
        en: 'Divide the numbers and subtract the powers: `[[a]] ÷ [[b]] = [[a/b]]` and `[[m]] - [[n]] = [[m-n]]`.\n`[[a/b]]` is [[if(borrow = 1, "below 1, so multiply it by 10 and take 1 from the power", "already between 1 and 10")]]: `[[first]] × 10^[[power]]`.',
        es: 'Divide los números y resta los exponentes: `[[a]] ÷ [[b]] = [[a/b]]` y `[[m]] - [[n]] = [[m-n]]`.\n`[[a/b]]` [[if(borrow = 1, "es menor que 1, así que multiplícalo por 10 y resta 1 al exponente", "ya está entre 1 y 10")]]: `[[first]] × 10^[[power]]`.',
      },
      seconds: 45,
    },
    'add-standard': {
      title: { en: 'Adding in standard form', es: 'Sumar en notación científica' },
      variables: 'a = 1.1..8.9; b = 2..9; power = 3..8; first = a + b/10',
      prompt: {
        en: 'Work out `[[a]] × 10^[[power]] + [[b]] × 10^[[power-1]]`. Give your answer in standard form.',
        es: 'Calcula `[[a]] × 10^[[power]] + [[b]] × 10^[[power-1]]`. Da el resultado en notación científica.',
      },
      kind: 'number',
      form: 'standard',
      answer: '[[first]] × 10^[[power]]',
      mistakes: [
        {
          answer: '[[standard((a+b)*10^power)]]',
          feedback: {
            en: 'You cannot add `[[a]]` and `[[b]]` yet, as their powers differ. Make the powers the same first.',
            es: 'Aún no puedes sumar `[[a]]` y `[[b]]`, porque los exponentes son distintos. Iguálalos primero.',
          },
        },
        {
          answer: '[[standard((a+b)*10^(2*power-1))]]',
          feedback: {
            en: 'Adding the powers is for multiplying. To add, make the powers the same first.',
            es: 'Los exponentes se suman al multiplicar. Para sumar, iguálalos primero.',
          },
        },
      ],
      explanation: {
        en: 'Make the powers the same: `[[b]] × 10^[[power-1]] = [[b/10]] × 10^[[power]]`.\nThen `[[a]] + [[b/10]] = [[first]]`, so the sum is `[[first]] × 10^[[power]]`.',
        es: 'Iguala los exponentes: `[[b]] × 10^[[power-1]] = [[b/10]] × 10^[[power]]`.\nComo `[[a]] + [[b/10]] = [[first]]`, la suma es `[[first]] × 10^[[power]]`.',
      },
      seconds: 45,
    },
  },
};
