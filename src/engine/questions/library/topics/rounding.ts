import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'rounding'> = {
  ages: [9, 16],
  families: {
    'round-whole': {
      title: {
        en: 'The nearest ten, hundred or thousand',
        es: 'Redondear a decenas, centenas y millares',
      },
      variables: {
        en: 'unit, column, nextColumn = (10, ten, ones), (100, hundred, tens), (1000, thousand, hundreds); count = 3..98; rest = 1..unit-1; low = count*unit; high = low + unit; number = low + rest; next = floor(10*rest/unit); result = if(next >= 5, high, low)',
        es: 'unit, column, nextColumn = (10, decena, unidades), (100, centena, decenas), (1000, unidad de millar, centenas); count = 3..98; rest = 1..unit-1; low = count*unit; high = low + unit; number = low + rest; next = floor(10*rest/unit); result = if(next >= 5, high, low)',
      },
      prompt: {
        en: 'Round [[grouped(number)]] to the nearest [[column]].',
        es: 'Redondea [[grouped(number)]] a la [[column]] más cercana.',
      },
      kind: 'number',
      answer: '[[grouped(result)]]',
      mistakes: [
        {
          answer: '[[low+high-result]]',
          feedback: {
            en: 'That is rounded the wrong way. Round up only if the next digit is 5 or more.',
            es: 'Has redondeado hacia el otro lado. Sube solo si la cifra siguiente es 5 o más.',
          },
        },
        {
          answer: '[[result/unit]]',
          feedback: {
            en: 'Fill the empty columns with zeros, so that the number stays about the same size.',
            es: 'Completa con ceros, para que el número siga siendo de un tamaño parecido.',
          },
        },
        {
          answer: '[[round(number/(unit/10))*unit/10]]',
          feedback: {
            en: 'Look again at which column you need. The answer must be a multiple of [[unit]].',
            es: 'Fíjate en qué posición se pide. El resultado debe ser múltiplo de [[unit]].',
          },
        },
      ],
      explanation: {
        en: '[[grouped(number)]] is between [[grouped(low)]] and [[grouped(high)]].\nThe [[nextColumn]] digit is [[next]]. That is [[if(next >= 5, "5 or more, so round up", "less than 5, so round down")]] to [[grouped(result)]].',
        es: '[[grouped(number)]] está entre [[grouped(low)]] y [[grouped(high)]].\nLa cifra de las [[nextColumn]] es [[next]]. Es [[if(next >= 5, "5 o más, así que redondea hacia arriba", "menor que 5, así que redondea hacia abajo")]]: [[grouped(result)]].',
      },
    },
    'nearest-whole': {
      title: { en: 'The nearest whole number', es: 'Redondear a las unidades' },
      variables:
        'low = 1..39; next = 1..9; last = 0..9; number = low + next/10 + last/100; result = round(number)',
      prompt: {
        en: 'Round `[[number]]` to the nearest whole number.',
        es: 'Redondea `[[number]]` al número entero más cercano.',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[if(next >= 5, low, low + 1)]]',
          feedback: {
            en: 'That is rounded the wrong way. Only the first digit after the point decides.',
            es: 'Has redondeado hacia el otro lado. Solo decide la primera cifra decimal.',
          },
        },
        {
          answer: '[[round(number, 1)]]',
          feedback: {
            en: 'A whole number has no digits after the point.',
            es: 'Un número entero no tiene cifras decimales.',
          },
        },
      ],
      explanation: {
        en: '`[[number]]` is between [[low]] and [[low+1]].\nThe tenths digit is [[next]]. That is [[if(next >= 5, "5 or more, so round up", "less than 5, so round down")]] to [[result]].',
        es: '`[[number]]` está entre [[low]] y [[low+1]].\nLa cifra de las décimas es [[next]]. Es [[if(next >= 5, "5 o más, así que redondea hacia arriba", "menor que 5, así que redondea hacia abajo")]]: [[result]].',
      },
    },
    'decimal-places': {
      title: { en: 'Decimal places', es: 'Redondear decimales' },
      variables: {
        en: 'places, words = (1, decimal place), (2, decimal places); kept = 11..498; next = 0..9; last = 1..9; unit = 1/10^places; number = (kept + next/10 + last/100)*unit; result = round(number, places); where 0 < mod(kept, 10) < 9',
        es: 'places, words = (1, cifra decimal), (2, cifras decimales); kept = 11..498; next = 0..9; last = 1..9; unit = 1/10^places; number = (kept + next/10 + last/100)*unit; result = round(number, places); where 0 < mod(kept, 10) < 9',
      },
      prompt: {
        en: 'Round `[[number]]` to [[places]] [[words]].',
        es: 'Redondea el decimal `[[number]]` a [[places]] [[words]].',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[if(next >= 5, kept, kept + 1)*unit]]',
          feedback: {
            en: 'That is rounded the wrong way. Round up only if the next digit is 5 or more.',
            es: 'Has redondeado hacia el otro lado. Sube solo si la cifra siguiente es 5 o más.',
          },
        },
        {
          answer: '[[round(number, places + 1)]]',
          feedback: {
            en: 'That has too many digits. Keep just [[places]] after the point.',
            es: 'Sobran cifras. Deja solo [[places]] después del punto.',
          },
        },
        {
          answer: '[[number*10^places]]',
          feedback: {
            en: 'Rounding does not move the point. The number stays about the same size.',
            es: 'Al redondear no se mueve el punto. El número casi no cambia.',
          },
        },
      ],
      explanation: {
        en: 'Cut after [[places]] [[words]]: `[[kept*unit]]`.\nThe next digit is [[next]]. That is [[if(next >= 5, "5 or more, so round up", "less than 5, so round down")]] to `[[result]]`.',
        es: 'Corta tras [[places]] [[words]]: `[[kept*unit]]`.\nLa cifra siguiente es [[next]]. Es [[if(next >= 5, "5 o más, así que redondea hacia arriba", "menor que 5, así que redondea hacia abajo")]]: `[[result]]`.',
      },
    },
    'sig-figs': {
      title: { en: 'Significant figures', es: 'Cifras significativas' },
      variables: {
        en: 'figures, words = (1, significant figure), (2, significant figures); kept = 10^(figures-1)..10^figures-2; next = 1..9; last = 1..9; unit = 1000, 100, 0.001, 0.0001; number = (kept + next/10 + last/100)*unit; result = sigfigs(number, figures); where 0 < mod(kept, 10) < 9',
        es: 'figures, words = (1, cifra significativa), (2, cifras significativas); kept = 10^(figures-1)..10^figures-2; next = 1..9; last = 1..9; unit = 1000, 100, 0.001, 0.0001; number = (kept + next/10 + last/100)*unit; result = sigfigs(number, figures); where 0 < mod(kept, 10) < 9',
      },
      prompt: {
        en: 'Round [[grouped(number)]] to [[figures]] [[words]].',
        es: 'Redondea [[grouped(number)]] a [[figures]] [[words]].',
      },
      kind: 'number',
      answer: '[[grouped(result)]]',
      mistakes: [
        {
          answer: '[[if(next >= 5, kept, kept + 1)*unit]]',
          feedback: {
            en: 'That is rounded the wrong way. Round up only if the next digit is 5 or more.',
            es: 'Has redondeado hacia el otro lado. Sube solo si la cifra siguiente es 5 o más.',
          },
        },
        {
          answer: '[[result/unit]]',
          feedback: {
            en: 'Keep the zeros that hold each digit in its column, so that the number stays about the same size.',
            es: 'Conserva los ceros que mantienen cada cifra en su lugar, para que el número casi no cambie.',
          },
        },
        {
          answer: '[[if(number < 1, round(number, figures), result)]]',
          feedback: {
            en: 'Zeros at the start are not significant. Count from the first digit that is not zero.',
            es: 'Los ceros iniciales no son significativos. Cuenta desde la primera cifra distinta de cero.',
          },
        },
      ],
      explanation: {
        en: 'Count from the first digit that is not zero. Cutting after [[figures]] [[words]] gives [[grouped(kept*unit)]].\nThe next digit is [[next]]. That is [[if(next >= 5, "5 or more, so round up", "less than 5, so round down")]] to [[grouped(result)]].',
        es: 'Cuenta desde la primera cifra distinta de cero. Al cortar tras [[figures]] [[words]] queda [[grouped(kept*unit)]].\nLa cifra siguiente es [[next]]. Es [[if(next >= 5, "5 o más, así que redondea hacia arriba", "menor que 5, así que redondea hacia abajo")]]: [[grouped(result)]].',
      },
      seconds: 30,
    },
    'estimate-product': {
      title: { en: 'Estimating a product', es: 'Estimar un producto' },
      variables:
        'nearA = 20..90 step 10; nearB = 200..900 step 100; offA = -3, -2, -1, 1, 2, 3; offB = -29..29; a = nearA + offA; b = nearB + offB; estimate = nearA*nearB; where offB != 0',
      prompt: {
        en: 'Estimate `[[a]] × [[b]]` by rounding each number to 1 significant figure.',
        es: 'Estima `[[a]] × [[b]]` redondeando cada número a 1 cifra significativa.',
      },
      kind: 'number',
      answer: '[[grouped(estimate)]]',
      mistakes: [
        {
          answer: '[[estimate/10]]',
          feedback: {
            en: 'A zero is missing. Work out `[[nearA/10]] × [[nearB/100]]`, then multiply by 1000.',
            es: 'Falta un cero. Calcula `[[nearA/10]] × [[nearB/100]]` y luego multiplica por 1000.',
          },
        },
        {
          answer: '[[floor(a/10)*floor(b/100)*1000]]',
          feedback: {
            en: 'It looks as if you just kept the first digits. Round up when the next digit is 5 or more.',
            es: 'Parece que solo has dejado las primeras cifras. Sube si la cifra siguiente es 5 o más.',
          },
        },
        {
          answer: '[[a*b]]',
          feedback: {
            en: 'That is the exact answer. For an estimate, round first and then multiply.',
            es: 'Ese es el resultado exacto. Para estimar, redondea primero y multiplica después.',
          },
        },
      ],
      explanation: {
        en: '[[a]] rounds to [[nearA]], and [[b]] rounds to [[nearB]].\n[[nearA]] × [[nearB]] = [[grouped(estimate)]]',
        es: '[[a]] se redondea a [[nearA]], y [[b]] se redondea a [[nearB]].\n[[nearA]] × [[nearB]] = [[grouped(estimate)]]',
      },
      seconds: 30,
    },
    bounds: {
      title: { en: 'Upper and lower bounds', es: 'Cotas superior e inferior' },
      variables: {
        en: 'unit, accuracy = (100, "100 g"), (10, "10 g"), (1, gram), (0.1, tenth of a gram); direction, side, symbol = (1, upper, "+"), (-1, lower, "-"); count = 12..98; mass = count*unit; bound = mass + direction*unit/2; where mod(count, 10) != 0',
        es: 'unit, accuracy = (100, "a los 100 g más cercanos"), (10, "a los 10 g más cercanos"), (1, al gramo), (0.1, a la décima de gramo); direction, side, symbol = (1, superior, "+"), (-1, inferior, "-"); count = 12..98; mass = count*unit; bound = mass + direction*unit/2; where mod(count, 10) != 0',
      },
      prompt: {
        en: 'A mass is [[mass]]\u00a0g, to the nearest [[accuracy]]. What is its [[side]] bound?',
        es: 'Una masa, redondeada [[accuracy]], es de [[mass]]\u00a0g. ¿Cuál es la cota [[side]] de su valor real?',
      },
      kind: 'quantity',
      answer: '[[bound]] g',
      mistakes: [
        {
          answer: '[[mass+direction*unit]] g',
          feedback: {
            en: 'Go only half of [[unit]]\u00a0g. Any further, and the mass would round to a different number.',
            es: 'Avanza solo la mitad de [[unit]]\u00a0g. Más allá, la masa se redondearía a otro número.',
          },
        },
        {
          answer: '[[mass-direction*unit/2]] g',
          feedback: {
            en: 'That is the other bound. The [[side]] bound is [[if(direction > 0, "above", "below")]] [[mass]]\u00a0g.',
            es: 'Esa es la otra cota. La [[side]] está por [[if(direction > 0, "encima", "debajo")]] de [[mass]]\u00a0g.',
          },
        },
        {
          answer: '[[bound-direction*min(1, unit/10)]] g',
          feedback: {
            en: 'The mass could be a little [[if(direction > 0, "more", "less")]] than that. A bound is the halfway value itself.',
            es: 'La masa aún podría ser algo [[if(direction > 0, "mayor", "menor")]]. La cota es justo el punto medio.',
          },
        },
      ],
      explanation: {
        en: 'The real mass can be out by half of [[unit]]\u00a0g, which is [[unit/2]]\u00a0g.\nThe [[side]] bound is `[[mass]] [[symbol]] [[unit/2]] = [[bound]]`\u00a0g.',
        es: 'El error puede llegar a la mitad de [[unit]]\u00a0g, que es [[unit/2]]\u00a0g.\nLa cota [[side]] es `[[mass]] [[symbol]] [[unit/2]] = [[bound]]`\u00a0g.',
      },
      seconds: 30,
    },
    'combine-bounds': {
      title: { en: 'Bounds of a sum or a difference', es: 'Cotas de una suma o una resta' },
      variables: {
        en: 'x = 40..90 step 10; y = 6..24; symbol, effect = ("+", 1), ("-", -1); direction, side, otherSide = (1, upper, lower), (-1, lower, upper); boundX = x + direction*5; boundY = y + effect*direction/2; result = boundX + effect*boundY',
        es: 'x = 40..90 step 10; y = 6..24; symbol, effect = ("+", 1), ("-", -1); direction, side, otherSide = (1, superior, inferior), (-1, inferior, superior); boundX = x + direction*5; boundY = y + effect*direction/2; result = boundX + effect*boundY',
      },
      prompt: {
        en: '`x = [[x]]` to the nearest ten, and `y = [[y]]` to the nearest whole number. What is the [[side]] bound of `x [[symbol]] y`?',
        es: '`x = [[x]]` está redondeado a las decenas, e `y = [[y]]`, a las unidades. ¿Cuál es la cota [[side]] de `x [[symbol]] y`?',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[result-direction]]',
          feedback: {
            en: 'It looks as if you used the wrong bound of `y`. The more you [[if(effect > 0, "add, the larger", "take away, the smaller")]] the result.',
            es: 'Parece que has usado la otra cota de `y`. Cuanto más [[if(effect > 0, "sumas, mayor", "restas, menor")]] es el resultado.',
          },
        },
        {
          answer: '[[x+effect*y]]',
          feedback: {
            en: 'That uses the rounded values. Find the bounds of `x` and `y` first.',
            es: 'Has usado los valores redondeados. Halla primero las cotas de `x` y de `y`.',
          },
        },
        {
          answer: '[[x+effect*y+direction]]',
          feedback: {
            en: '`x` is rounded to the nearest ten, so it can be out by 5, not just 0.5.',
            es: '`x` está redondeado a las decenas: su error puede llegar a 5, no solo a 0.5.',
          },
        },
      ],
      explanation: {
        en: 'To make the result as [[if(direction > 0, "large", "small")]] as possible, use the [[side]] bound of `x` and the [[if(effect > 0, side, otherSide)]] bound of `y`.\n`[[boundX]] [[symbol]] [[boundY]] = [[result]]`',
        es: 'Para que el resultado sea lo [[if(direction > 0, "mayor", "menor")]] posible, usa la cota [[side]] de `x` y la [[if(effect > 0, side, otherSide)]] de `y`.\n`[[boundX]] [[symbol]] [[boundY]] = [[result]]`',
      },
      seconds: 60,
    },
  },
};
