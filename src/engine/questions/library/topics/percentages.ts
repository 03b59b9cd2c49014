import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'percentages'> = {
  ages: [10, 16],
  families: {
    'to-percentage': {
      title: { en: 'Decimals to percentages', es: 'De decimal a porcentaje' },
      variables:
        'size = 0.01, 0.1; count = 1..1.2/size step 1; value = count*size; where value != 1',
      prompt: {
        en: 'Write `[[value]]` as a percentage.',
        es: 'Escribe `[[value]]` como porcentaje.',
      },
      kind: 'quantity',
      answer: '[[100*value]]%',
      mistakes: [
        {
          answer: '[[10*value]]%',
          feedback: {
            en: 'It looks as if you multiplied by 10. Per cent means out of 100, so multiply by 100.',
            es: 'Parece que has multiplicado por 10. Por ciento significa de cada 100, así que multiplica por 100.',
          },
        },
        {
          answer: '[[1000*value]]%',
          feedback: {
            en: 'That is 10 times too large. Multiplying by 100 moves each digit just two places.',
            es: 'Es 10 veces mayor de lo debido. Al multiplicar por 100, cada cifra se mueve solo dos lugares.',
          },
        },
        {
          answer: '[[value]]%',
          feedback: {
            en: 'Adding the % sign changes the value. Multiply by 100 first.',
            es: 'Añadir el signo % cambia el valor. Multiplica antes por 100.',
          },
        },
      ],
      explanation: {
        en: 'A percentage counts hundredths, so multiply by 100.\n`[[value]] × 100 = [[100*value]]`, so it is [[100*value]]%.',
        es: 'Un porcentaje cuenta centésimas, así que multiplica por 100.\n`[[value]] × 100 = [[100*value]]`, así que es el [[100*value]]%.',
      },
    },
    'percent-of': {
      title: { en: 'A percentage of an amount', es: 'El porcentaje de una cantidad' },
      seconds: 30,
      variables:
        'percent = 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90; amount = 20..200 step 20; top = numerator(percent/100); bottom = denominator(percent/100); result = amount*percent/100; where amount != 100',
      prompt: {
        en: 'What is [[percent]]% of [[amount]]?',
        es: '¿Cuánto es el [[percent]]% de [[amount]]?',
      },
      kind: 'number',
      answer: '[[result]]',
      mistakes: [
        {
          answer: '[[amount/10]]',
          feedback: {
            en: 'That is 10% of [[amount]]. Now use it to find [[percent]]%.',
            es: 'Eso es el 10% de [[amount]]. Úsalo ahora para hallar el [[percent]]%.',
          },
        },
        {
          answer: '[[amount - result]]',
          feedback: {
            en: 'That is what is left when [[percent]]% is taken away. The question asks for the [[percent]]% itself.',
            es: 'Eso es lo que queda al quitar el [[percent]]%. Se pide cuánto es ese [[percent]]%.',
          },
        },
        {
          answer: '[[amount/percent]]',
          feedback: {
            en: 'It looks as if you divided by [[percent]]. But [[percent]]% means [[percent]] out of every 100.',
            es: 'Parece que has dividido entre [[percent]]. Pero el [[percent]]% significa [[percent]] de cada 100.',
          },
        },
      ],
      explanation: {
        en: '[[percent]]% means `[[percent]]/100`, which is `[[top]]/[[bottom]]`.\nDivide by the bottom and multiply by the top: `[[amount]] ÷ [[bottom]] × [[top]] = [[result]]`.',
        es: 'El [[percent]]% es `[[percent]]/100`, es decir, `[[top]]/[[bottom]]`.\nDivide entre el denominador y multiplica por el numerador: `[[amount]] ÷ [[bottom]] × [[top]] = [[result]]`.',
      },
    },
    'percent-score': {
      title: {
        en: 'One number as a percentage of another',
        es: 'Qué porcentaje es un número de otro',
      },
      seconds: 30,
      variables:
        'total = 10, 20, 20, 25, 25, 50; score = ceil(total/4)..total-1; scale = 100/total',
      prompt: {
        en: 'You score [[score]] out of [[total]] in a quiz. What percentage is that?',
        es: 'En un concurso aciertas [[score]] preguntas de [[total]]. ¿Qué porcentaje aciertas?',
      },
      kind: 'quantity',
      answer: '[[score*scale]]%',
      mistakes: [
        {
          answer: '[[score]]%',
          feedback: {
            en: 'That would be [[score]] out of 100, but the quiz is out of [[total]].',
            es: 'Eso serían [[score]] de 100, pero hay [[total]] preguntas.',
          },
        },
        {
          answer: '[[100 - score*scale]]%',
          feedback: {
            en: 'That is the percentage that you did not score.',
            es: 'Ese es el porcentaje que no aciertas.',
          },
        },
        {
          answer: '[[score/total]]%',
          feedback: {
            en: 'That is the score as a decimal. Multiply it by 100.',
            es: 'Ese es el resultado como decimal. Multiplícalo por 100.',
          },
        },
      ],
      explanation: {
        en: 'Write it as a fraction, and multiply the top and the bottom by [[scale]] to make it out of 100.\n`[[score]]/[[total]] = [[score*scale]]/100`, which is [[score*scale]]%.',
        es: 'Escríbelo como fracción y multiplica arriba y abajo por [[scale]] para que el denominador sea 100.\n`[[score]]/[[total]] = [[score*scale]]/100`, que es el [[score*scale]]%.',
      },
    },
    'new-price': {
      title: { en: 'Increasing and decreasing by a percentage', es: 'Aumentos y descuentos' },
      seconds: 40,
      variables: {
        en: 'price = 20..160 step 20; percent = 5, 10, 15, 20, 25, 30, 40; moves, symbol, way = (goes up, "+", 1), (goes down, "-", -1); change = price*percent/100; where price != 100',
        es: 'price = 20..160 step 20; percent = 5, 10, 15, 20, 25, 30, 40; moves, symbol, way = (sube, "+", 1), (baja, "-", -1); change = price*percent/100; where price != 100',
      },
      prompt: {
        en: 'A coat costs £[[price]]. Its price [[moves]] by [[percent]]%. What is the new price?',
        es: 'Un abrigo cuesta [[price]] €. Su precio [[moves]] un [[percent]]%. ¿Cuál es el nuevo precio?',
      },
      kind: 'quantity',
      answer: { en: '£[[price + way*change]]', es: '[[price + way*change]] €' },
      mistakes: [
        {
          answer: { en: '£[[change]]', es: '[[change]] €' },
          feedback: {
            en: 'That is how much the price changes. Now use it to find the new price.',
            es: 'Eso es lo que cambia el precio. Úsalo ahora para hallar el nuevo precio.',
          },
        },
        {
          answer: { en: '£[[price - way*change]]', es: '[[price - way*change]] €' },
          feedback: {
            en: 'The change is right, but it is the wrong way: the price [[moves]].',
            es: 'El cambio está bien, pero va al revés: el precio [[moves]].',
          },
        },
        {
          answer: { en: '£[[abs(price + way*percent)]]', es: '[[abs(price + way*percent)]] €' },
          feedback: {
            en: 'The change is [[percent]]% of the price, not £[[percent]].',
            es: 'El cambio es el [[percent]]% del precio, no [[percent]] €.',
          },
        },
      ],
      explanation: {
        en: 'Find the change: [[percent]]% of £[[price]] is `[[price]] × [[percent]] ÷ 100 = [[change]]`.\nThe price [[moves]]: `[[price]] [[symbol]] [[change]] = [[price + way*change]]`, so it is £[[price + way*change]].',
        es: 'Halla el cambio: el [[percent]]% de [[price]] € es `[[price]] × [[percent]] ÷ 100 = [[change]]`.\nEl precio [[moves]]: `[[price]] [[symbol]] [[change]] = [[price + way*change]]`, así que queda en [[price + way*change]] €.',
      },
    },
    'percent-change': {
      title: { en: 'Finding a percentage change', es: 'Hallar la variación porcentual' },
      seconds: 45,
      variables: {
        en: 'before = 20, 30, 40, 50, 60, 80, 120, 200; percent = 5, 10, 15, 20, 25, 30, 40, 50, 60, 75; noun, way = (increase, 1), (decrease, -1); change = before*percent/100; after = before + way*change; where whole(change)',
        es: 'before = 20, 30, 40, 50, 60, 80, 120, 200; percent = 5, 10, 15, 20, 25, 30, 40, 50, 60, 75; noun, way = (aumento, 1), (disminución, -1); change = before*percent/100; after = before + way*change; where whole(change)',
      },
      prompt: {
        en: 'A club goes from [[before]] members to [[after]]. What is the percentage [[noun]]?',
        es: 'Un club pasa de [[before]] socios a [[after]]. ¿Cuál es el porcentaje de [[noun]]?',
      },
      kind: 'quantity',
      answer: '[[percent]]%',
      mistakes: [
        {
          answer: '[[change]]%',
          feedback: {
            en: 'That is the change in members. Now find what percentage it is of [[before]].',
            es: 'Ese es el cambio en el número de socios. Calcula ahora qué porcentaje es de [[before]].',
          },
        },
        {
          answer: '[[100*after/before]]%',
          feedback: {
            en: 'That compares the new number with the old. The change is how far that is from 100%.',
            es: 'Así comparas el número nuevo con el inicial. La variación es su diferencia con el 100%.',
          },
        },
        {
          answer: '[[round(100*change/after, 1)]]%',
          feedback: {
            en: 'It looks as if you divided by the new number. Divide by the number at the start.',
            es: 'Parece que has dividido entre el número final. Divide entre el inicial.',
          },
        },
      ],
      explanation: {
        en: 'The [[noun]] is `[[max(before, after)]] - [[min(before, after)]] = [[change]]`.\nCompare it with the number at the start: `[[change]]/[[before]] × 100 = [[percent]]`, so it is [[percent]]%.',
        es: 'La diferencia es `[[max(before, after)]] - [[min(before, after)]] = [[change]]`.\nCompárala con el número inicial: `[[change]]/[[before]] × 100 = [[percent]]`, así que es un [[percent]]%.',
      },
    },
    'reverse-percent': {
      title: { en: 'Finding the original amount', es: 'Hallar la cantidad inicial' },
      seconds: 60,
      variables:
        'percent, block = (10, 10), (20, 10), (25, 25), (30, 10), (40, 10), (60, 10); part = 3..15; original = part*100/block; left = 100 - percent; price = original*left/100; where original != 100',
      prompt: {
        en: 'In a sale with [[percent]]% off, a jacket costs £[[price]]. What did it cost before the sale?',
        es: 'Con un [[percent]]% de descuento, una chaqueta cuesta [[price]] €. ¿Cuánto costaba sin el descuento?',
      },
      kind: 'quantity',
      answer: { en: '£[[original]]', es: '[[original]] €' },
      mistakes: [
        {
          answer: { en: '£[[price*(1 + percent/100)]]', es: '[[price*(1 + percent/100)]] €' },
          feedback: {
            en: 'It looks as if you added [[percent]]% of the sale price. The [[percent]]% was taken from the old price, which is larger.',
            es: 'Parece que has sumado el [[percent]]% del precio rebajado. El descuento se calculó sobre el precio inicial, que es mayor.',
          },
        },
        {
          answer: { en: '£[[price*left/100]]', es: '[[price*left/100]] €' },
          feedback: {
            en: 'That takes [[percent]]% off again. The old price must be more than £[[price]].',
            es: 'Así descuentas otra vez el [[percent]]%. El precio inicial tiene que ser mayor que [[price]] €.',
          },
        },
      ],
      explanation: {
        en: 'With [[percent]]% off, £[[price]] is [[left]]% of the old price.\nDivide by [[left/block]] to find [[block]]%: `[[price]] ÷ [[left/block]] = [[part]]`.\nSo 100% is `[[part]] × [[100/block]] = [[original]]`, and it cost £[[original]].',
        es: 'Con un [[percent]]% de descuento, [[price]] € son el [[left]]% del precio inicial.\nDivide entre [[left/block]] para hallar el [[block]]%: `[[price]] ÷ [[left/block]] = [[part]]`.\nEl 100% es `[[part]] × [[100/block]] = [[original]]`, así que costaba [[original]] €.',
      },
    },
    'compound-change': {
      title: { en: 'Repeated percentage change', es: 'Porcentajes encadenados' },
      seconds: 60,
      variables: {
        en: 'start = 200..1200 step 100; percent = 10, 20, 30; moves, symbol, way = (gains, "+", 1), (loses, "-", -1); multiplier = 1 + way*percent/100; middle = start*multiplier; end = middle*multiplier',
        es: 'start = 200..1200 step 100; percent = 10, 20, 30; moves, symbol, way = (gana, "+", 1), (pierde, "-", -1); multiplier = 1 + way*percent/100; middle = start*multiplier; end = middle*multiplier',
      },
      prompt: {
        en: 'A guitar is worth £[[start]]. Each year it [[moves]] [[percent]]% of the value it had at the start of that year. What is it worth after 2 years?',
        es: 'Una guitarra vale [[start]] €. Cada año [[moves]] el [[percent]]% del valor que tenía al empezar ese año. ¿Cuánto vale al cabo de 2 años?',
      },
      kind: 'quantity',
      answer: { en: '£[[end]]', es: '[[end]] €' },
      mistakes: [
        {
          answer: {
            en: '£[[start*(1 + way*2*percent/100)]]',
            es: '[[start*(1 + way*2*percent/100)]] €',
          },
          feedback: {
            en: 'The change is not the same in both years. In the second, it is [[percent]]% of £[[middle]].',
            es: 'El cambio no es igual los dos años. El segundo año es el [[percent]]% de [[middle]] €.',
          },
        },
        {
          answer: { en: '£[[middle]]', es: '[[middle]] €' },
          feedback: {
            en: 'That is its value after one year. There is one more year to go.',
            es: 'Ese es su valor al cabo de un año. Falta otro año.',
          },
        },
      ],
      explanation: {
        en: 'Year 1: [[percent]]% of £[[start]] is £[[start*percent/100]], and `[[start]] [[symbol]] [[start*percent/100]] = [[middle]]`.\nYear 2: [[percent]]% of £[[middle]] is £[[middle*percent/100]], and `[[middle]] [[symbol]] [[middle*percent/100]] = [[end]]`.',
        es: 'Año 1: el [[percent]]% de [[start]] € son [[start*percent/100]] €, y `[[start]] [[symbol]] [[start*percent/100]] = [[middle]]`.\nAño 2: el [[percent]]% de [[middle]] € son [[middle*percent/100]] €, y `[[middle]] [[symbol]] [[middle*percent/100]] = [[end]]`.',
      },
    },
  },
};
