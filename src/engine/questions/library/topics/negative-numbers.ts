import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'negative-numbers'> = {
  ages: [9, 14],
  families: {
    'order-negatives': {
      title: { en: 'Ordering negative numbers', es: 'Ordenar números negativos' },
      variables:
        'high = -12..-3; low = high-6..high-3; between = low+1..high-1; under = low-3..low-1; over = high+1..high+2',
      prompt: {
        en: 'Which number is between `[[low]]` and `[[high]]`?',
        es: '¿Qué número está entre `[[low]]` y `[[high]]`?',
      },
      answer: '`[[between]]`',
      wrong: ['`[[-between]]`', '`[[under]]`', '`[[over]]`'],
      mistakes: [
        {
          answer: '`[[-between]]`',
          feedback: {
            en: 'That is above zero. A number between two negative numbers is negative too.',
            es: 'Ese es mayor que cero. Un número que está entre dos negativos también es negativo.',
          },
        },
        {
          answer: '`[[under]]`',
          feedback: {
            en: '`[[under]]` is further below zero than `[[low]]`, so it is less than both.',
            es: '`[[under]]` está más lejos del cero que `[[low]]`, así que es menor que los dos.',
          },
        },
        {
          answer: '`[[over]]`',
          feedback: {
            en: '`[[over]]` is nearer to zero than `[[high]]`, so it is greater than both.',
            es: '`[[over]]` está más cerca del cero que `[[high]]`, así que es mayor que los dos.',
          },
        },
      ],
      explanation: {
        en: 'Negative numbers get greater as they get nearer to zero.\nFrom least to greatest, the order is `[[low]]`, `[[between]]`, `[[high]]`.',
        es: 'Un número negativo es mayor cuanto más cerca está del cero.\nDe menor a mayor, el orden es `[[low]]`, `[[between]]`, `[[high]]`.',
      },
    },
    'rise-and-fall': {
      title: { en: 'Temperatures that cross zero', es: 'Temperaturas que pasan por cero' },
      variables: {
        en: 'toZero = 2..8; beyond = 1..6; direction, verb, way = (1, rises, up), (-1, falls, down); start = -direction*toZero; change = toZero + beyond; end = direction*beyond',
        es: 'toZero = 2..8; beyond = 1..6; direction, verb, way = (1, sube, Sube), (-1, baja, Baja); start = -direction*toZero; change = toZero + beyond; end = direction*beyond',
      },
      prompt: {
        en: 'The temperature is `[[start]]`\u00a0°C. It [[verb]] by [[change]]\u00a0°C. What is it now?',
        es: 'La temperatura es de `[[start]]`\u00a0°C y [[verb]] [[change]]\u00a0°C. ¿Cuál es ahora?',
      },
      kind: 'quantity',
      answer: '[[end]] °C',
      mistakes: [
        {
          answer: '[[-end]] °C',
          feedback: {
            en: 'The temperature passes zero, so it ends [[if(end > 0, "above zero, with no", "below zero, with a")]] minus sign.',
            es: 'La temperatura pasa por el cero y acaba [[if(end > 0, "sobre cero, sin", "bajo cero, con")]] signo menos.',
          },
        },
        {
          answer: '[[start-direction*change]] °C',
          feedback: {
            en: 'You went the wrong way. The temperature [[verb]], so count [[way]].',
            es: 'Has ido en sentido contrario. La temperatura [[verb]].',
          },
        },
        {
          answer: '[[end+direction]] °C',
          feedback: {
            en: 'You are one out. Zero is a step on the scale too, so count it.',
            es: 'Te has desviado en uno. El cero también está en la escala: cuéntalo.',
          },
        },
      ],
      explanation: {
        en: 'Go [[way]] [[toZero]] to reach zero. That leaves `[[change]] - [[toZero]] = [[beyond]]`.\nGo [[way]] [[beyond]] more, to `[[end]]`\u00a0°C.',
        es: '[[way]] [[toZero]] para llegar a cero. Aún falta `[[change]] - [[toZero]] = [[beyond]]`.\n[[way]] [[beyond]] más, hasta `[[end]]`\u00a0°C.',
      },
      seconds: 30,
    },
    'temperature-gap': {
      title: { en: 'The difference between temperatures', es: 'Diferencia de temperaturas' },
      variables: 'night = -12..-2; noon = night+2..12; rise = noon - night; where noon != 0',
      prompt: {
        en: 'It is `[[night]]`\u00a0°C at night and `[[noon]]`\u00a0°C at noon. How many degrees warmer is it at noon?',
        es: 'Por la noche hace `[[night]]`\u00a0°C, y a mediodía, `[[noon]]`\u00a0°C. ¿Cuántos grados más hace a mediodía?',
      },
      kind: 'quantity',
      answer: '[[rise]] °C',
      mistakes: [
        {
          answer: '[[abs(night+noon)]] °C',
          feedback: {
            en: '[[if(noon > 0, "They are on opposite sides of zero, so add", "Both are below zero, so subtract")]] their distances from zero.',
            es: '[[if(noon > 0, "Están a distinto lado del cero, así que suma", "Las dos están bajo cero, así que resta")]] sus distancias al cero.',
          },
        },
        {
          answer: '[[-rise]] °C',
          feedback: {
            en: 'It is warmer at noon, so the answer is positive.',
            es: 'A mediodía hace más calor, así que el resultado es positivo.',
          },
        },
      ],
      explanation: {
        en: 'The night is [[-night]] below zero, and noon is [[abs(noon)]] [[if(noon > 0, "above", "below")]] zero.\nThe gap is `[[-night]] [[if(noon > 0, "+", "-")]] [[abs(noon)]] = [[rise]]` degrees.',
        es: 'Por la noche hace [[-night]] bajo cero, y a mediodía, [[abs(noon)]] [[if(noon > 0, "sobre", "bajo")]] cero.\nLa diferencia es de `[[-night]] [[if(noon > 0, "+", "-")]] [[abs(noon)]] = [[rise]]` grados.',
      },
      seconds: 30,
    },
    'add-negatives': {
      title: { en: 'Adding a negative number', es: 'Sumar un número negativo' },
      variables: 'a = -12..12; b = -12..-2; where a != 0 and a + b != 0',
      prompt: { en: 'What is `[[a]] + [[b]]`?', es: '¿Cuánto es `[[a]] + [[b]]`?' },
      kind: 'number',
      answer: '[[a+b]]',
      mistakes: [
        {
          answer: '[[a-b]]',
          feedback: {
            en: 'You went up. Adding a negative number takes you down.',
            es: 'Has subido. Al sumar un número negativo, bajas.',
          },
        },
        {
          answer: '[[-(a+b)]]',
          feedback: {
            en: 'Check the sign. Start at `[[a]]` and go down [[-b]]: you end [[if(a + b < 0, "below", "above")]] zero.',
            es: 'Revisa el signo. Parte de `[[a]]` y baja [[-b]]: acabas por [[if(a + b < 0, "debajo", "encima")]] de cero.',
          },
        },
      ],
      explanation: {
        en: 'Adding `[[b]]` is the same as subtracting [[-b]].\n`[[a]] - [[-b]] = [[a+b]]`',
        es: 'Sumar `[[b]]` es lo mismo que restar [[-b]].\n`[[a]] - [[-b]] = [[a+b]]`',
      },
    },
    'subtract-negatives': {
      title: { en: 'Subtracting with negative numbers', es: 'Restar con números negativos' },
      variables:
        'a = -12..12; b = -12..9; where a != 0 and abs(b) > 1 and a != b and (a < 0 or b < 0)',
      prompt: { en: 'What is `[[a]] - [[b]]`?', es: '¿Cuánto es `[[a]] - [[b]]`?' },
      kind: 'number',
      answer: '[[a-b]]',
      mistakes: [
        {
          answer: '[[a+b]]',
          feedback: {
            en: 'You went the wrong way. Subtracting a [[if(b < 0, "negative number takes you up", "positive number takes you down")]].',
            es: 'Has ido en sentido contrario. Al restar un número [[if(b < 0, "negativo, subes", "positivo, bajas")]].',
          },
        },
        {
          answer: '[[b-a]]',
          feedback: {
            en: 'Check the sign. On a number line, you end [[if(a < b, "below", "above")]] zero.',
            es: 'Revisa el signo. En la recta numérica, acabas por [[if(a < b, "debajo", "encima")]] de cero.',
          },
        },
      ],
      explanation: {
        en: 'Subtracting a [[if(b < 0, "negative number is the same as adding, so it takes you up", "positive number takes you down, even from below zero")]].\nStart at `[[a]]` and go [[if(b < 0, "up", "down")]] [[abs(b)]], to `[[a-b]]`.',
        es: 'Al restar un número [[if(b < 0, "negativo subes, porque es como sumar", "positivo bajas, aunque ya estés bajo cero")]].\nParte de `[[a]]` y [[if(b < 0, "sube", "baja")]] [[abs(b)]], hasta `[[a-b]]`.',
      },
    },
    'multiply-negatives': {
      title: {
        en: 'Multiplying and dividing negative numbers',
        es: 'Multiplicar y dividir números negativos',
      },
      variables:
        'm = 2..12; n = 2..9; signA, signB = (-1, 1), (1, -1), (-1, -1), (-1, -1); symbol, first, size = ("×", m, m*n), ("÷", m*n, m); a = signA*first; b = signB*n; result = signA*signB*size; where m != n',
      prompt: {
        en: 'What is `[[a]] [[symbol]] [[b]]`?',
        es: '¿Cuánto es `[[a]] [[symbol]] [[b]]`?',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[-result]]',
          feedback: {
            en: 'Only the sign is wrong. Count the minus signs: one makes a negative, and two make a positive.',
            es: 'Solo falla el signo. Cuenta los signos menos: con uno da negativo, y con dos, positivo.',
          },
        },
      ],
      explanation: {
        en: 'Leave out the signs first: `[[first]] [[symbol]] [[n]] = [[size]]`.\nThe signs are [[if(result > 0, "the same, so the answer is positive", "different, so the answer is negative")]]: `[[result]]`.',
        es: 'Calcula primero sin signos: `[[first]] [[symbol]] [[n]] = [[size]]`.\nLos signos son [[if(result > 0, "iguales, así que el resultado es positivo", "distintos, así que el resultado es negativo")]]: `[[result]]`.',
      },
    },
    'square-negatives': {
      title: {
        en: 'Squares and products of negative numbers',
        es: 'Operaciones combinadas con negativos',
      },
      variables:
        'a = -7..-2; b = 2..5; c = -6..-2; symbol, direction = ("+", 1), ("-", -1); result = a^2 + direction*b*c; where result != 0',
      prompt: {
        en: 'What is `[[a]]^2 [[symbol]] [[b]] × [[c]]`?',
        es: '¿Cuánto es `[[a]]^2 [[symbol]] [[b]] × [[c]]`?',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[direction*b*c-a^2]]',
          feedback: {
            en: '`[[a]]^2` means `([[a]]) × [[a]]`, which is positive.',
            es: '`[[a]]^2` significa `([[a]]) × [[a]]`, que es positivo.',
          },
        },
        {
          answer: '[[a^2-direction*b*c]]',
          feedback: {
            en: '`[[b]] × [[c]]` is negative, and [[if(direction > 0, "adding it takes you down", "subtracting it takes you up")]].',
            es: '`[[b]] × [[c]]` es negativo, y al [[if(direction > 0, "sumarlo bajas", "restarlo subes")]].',
          },
        },
        {
          answer: '[[(a^2+direction*b)*c]]',
          feedback: {
            en: 'It looks as if you worked from left to right. Multiply before you add or subtract.',
            es: 'Parece que has ido de izquierda a derecha. Multiplica antes de sumar o restar.',
          },
        },
      ],
      explanation: {
        en: 'Square and multiply first: `[[a]]^2 = [[a^2]]` and `[[b]] × [[c]] = [[b*c]]`.\nThen `[[a^2]] [[symbol]] [[b*c]] = [[result]]`.',
        es: 'Primero, la potencia y el producto: `[[a]]^2 = [[a^2]]` y `[[b]] × [[c]] = [[b*c]]`.\nDespués, `[[a^2]] [[symbol]] [[b*c]] = [[result]]`.',
      },
      seconds: 40,
    },
  },
};
