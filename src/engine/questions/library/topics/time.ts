import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'time'> = {
  ages: [9, 14],
  families: {
    'to-minutes': {
      title: { en: 'Hours to minutes', es: 'De horas a minutos' },
      seconds: 25,
      variables: 'hours = 2..6; minutes = 5..55 step 5',
      prompt: {
        en: 'How many minutes are there in [[hours]] hours and [[minutes]] minutes?',
        es: '¿Cuántos minutos hay en [[hours]] horas y [[minutes]] minutos?',
      },
      kind: 'quantity',
      answer: '[[60*hours + minutes]] min',
      mistakes: [
        {
          answer: '[[100*hours + minutes]] min',
          feedback: {
            en: 'An hour has 60 minutes, not 100.',
            es: 'Una hora tiene 60 minutos, no 100.',
          },
        },
        {
          answer: '[[60*hours]] min',
          feedback: {
            en: 'That is just the hours. Add the other [[minutes]] minutes.',
            es: 'Eso son solo las horas. Suma los otros [[minutes]] minutos.',
          },
        },
      ],
      explanation: {
        en: 'An hour is 60 minutes, so [[hours]] hours are `[[hours]] × 60 = [[60*hours]]` minutes.\nAdd the rest: `[[60*hours]] + [[minutes]] = [[60*hours + minutes]]`.',
        es: 'Una hora son 60 minutos, así que [[hours]] horas son `[[hours]] × 60 = [[60*hours]]` minutos.\nSuma el resto: `[[60*hours]] + [[minutes]] = [[60*hours + minutes]]`.',
      },
    },
    'clock-times': {
      title: { en: 'The 24-hour clock', es: 'El reloj de 24 horas' },
      variables: 'hour = 1..11; past = 5..55 step 5; minutes = digits(past, 2)',
      prompt: {
        en: 'Write [[hour]]:[[minutes]] pm in 24-hour time.\n_____ : [[minutes]]',
        es: 'Escribe la hora [[hour]]:[[minutes]] p. m. en el formato de 24 horas.\n_____ : [[minutes]]',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[hour + 12]]',
          mistakes: [
            {
              answer: '[[hour + 10]]',
              feedback: {
                en: 'It looks as if you added 10. Midday is 12:00, so add 12.',
                es: 'Parece que has sumado 10. El mediodía son las 12:00, así que suma 12.',
              },
            },
            {
              answer: '[[hour]]',
              feedback: {
                en: 'That is before midday. For a time after midday, add 12 to the hour.',
                es: 'Esa hora es antes del mediodía. Después del mediodía, suma 12 a la hora.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'The letters pm mean after midday, and the 24-hour clock counts on from 12.\n`12 + [[hour]] = [[hour + 12]]`, so the time is [[hour + 12]]:[[minutes]].',
        es: 'Las letras p. m. indican después del mediodía, y el reloj de 24 horas sigue contando desde 12.\n`12 + [[hour]] = [[hour + 12]]`, así que son las [[hour + 12]]:[[minutes]].',
      },
    },
    'time-between': {
      title: { en: 'How long something lasts', es: 'Cuánto dura algo' },
      seconds: 40,
      variables:
        'hour = 8..20; start = 25..55 step 5; end = 5..start-5 step 5; first = 60 - start; length = first + end; where length != start',
      prompt: {
        en: 'A bus leaves at [[digits(hour, 2)]]:[[start]] and arrives at [[digits(hour + 1, 2)]]:[[digits(end, 2)]]. How many minutes does the journey take?',
        es: 'Un autobús sale a las [[digits(hour, 2)]]:[[start]] y llega a las [[digits(hour + 1, 2)]]:[[digits(end, 2)]]. ¿Cuántos minutos dura el viaje?',
      },
      kind: 'quantity',
      answer: '[[length]] min',
      mistakes: [
        {
          answer: '[[length + 40]] min',
          feedback: {
            en: 'It looks as if you subtracted the times like ordinary numbers. An hour has 60 minutes, not 100.',
            es: 'Parece que has restado las horas como números normales. Una hora tiene 60 minutos, no 100.',
          },
        },
        {
          answer: '[[60 + start - end]] min',
          feedback: {
            en: 'The journey is shorter than an hour. Count on to the next hour, then add the rest.',
            es: 'El viaje dura menos de una hora. Cuenta hasta la hora en punto y suma el resto.',
          },
        },
        {
          answer: '[[start - end]] min',
          feedback: {
            en: 'It looks as if you subtracted the minutes the wrong way round. Count on to the next hour first.',
            es: 'Parece que has restado los minutos al revés. Cuenta primero hasta la hora en punto.',
          },
        },
      ],
      explanation: {
        en: 'Count on: it is [[first]] minutes to [[digits(hour + 1, 2)]]:00, and then [[end]] minutes more.\n`[[first]] + [[end]] = [[length]]`',
        es: 'Pasan [[first]] minutos hasta las [[digits(hour + 1, 2)]]:00, y luego [[end]] minutos más.\n`[[first]] + [[end]] = [[length]]`',
      },
    },
    'finish-time': {
      title: { en: 'When something ends', es: 'A qué hora termina' },
      seconds: 45,
      variables:
        'hour = 13..20; start = 20..55 step 5; minutes = 65-start..55 step 5; past = start + minutes - 60',
      prompt: {
        en: 'A film starts at [[hour]]:[[start]] and lasts 1 hour [[minutes]] minutes. When does it end, in 24-hour time?\n_____ : _____',
        es: 'Una película empieza a las [[hour]]:[[start]] y dura 1 hora y [[minutes]] minutos. ¿A qué hora termina, en el formato de 24 horas?\n_____ : _____',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[hour + 2]]',
          mistakes: [
            {
              answer: '[[hour + 1]]',
              feedback: {
                en: 'The minutes add up to more than 60, which makes one more hour.',
                es: 'Los minutos suman más de 60, y eso da una hora más.',
              },
            },
            {
              answer: '[[hour - 10]]',
              feedback: {
                en: 'That is the hour on a 12-hour clock. Add 12 for 24-hour time.',
                es: 'Esa es la hora en un reloj de 12 horas. Suma 12 para el formato de 24 horas.',
              },
            },
          ],
        },
        {
          kind: 'number',
          answer: '[[digits(past, 2)]]',
          mistakes: [
            {
              answer: '[[start + minutes]]',
              feedback: {
                en: 'A clock shows no more than 59 minutes. Change 60 of them into an hour.',
                es: 'Un reloj no marca más de 59 minutos. Convierte 60 de ellos en una hora.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'After 1 hour it is [[hour + 1]]:[[start]].\nOf the [[minutes]] minutes, [[60 - start]] take you to [[hour + 2]]:00, and the other [[past]] to [[hour + 2]]:[[digits(past, 2)]].',
        es: 'Al cabo de 1 hora son las [[hour + 1]]:[[start]].\nDe los [[minutes]] minutos, con [[60 - start]] llegas a las [[hour + 2]]:00, y con los otros [[past]], a las [[hour + 2]]:[[digits(past, 2)]].',
      },
    },
    'days-between': {
      title: { en: 'Days between dates', es: 'Días entre dos fechas' },
      seconds: 40,
      variables: {
        en: 'month, next, length = (March, April, 31), (April, May, 30), (May, June, 31), (June, July, 30), (July, August, 31), (September, October, 30), (October, November, 31), (November, December, 30); today = 15..28; day = 2..14; rest = length - today; where rest + day != today',
        es: 'month, next, length = (marzo, abril, 31), (abril, mayo, 30), (mayo, junio, 31), (junio, julio, 30), (julio, agosto, 31), (septiembre, octubre, 30), (octubre, noviembre, 31), (noviembre, diciembre, 30); today = 15..28; day = 2..14; rest = length - today; where rest + day != today',
      },
      prompt: {
        en: 'Today is [[today]] [[month]]. In how many days will it be [[day]] [[next]]?',
        es: 'Hoy es [[today]] de [[month]]. ¿Dentro de cuántos días será [[day]] de [[next]]?',
      },
      kind: 'quantity',
      answer: { en: '[[rest + day]] days', es: '[[rest + day]] días' },
      mistakes: [
        {
          answer: { en: '[[rest + day + 1]] days', es: '[[rest + day + 1]] días' },
          feedback: {
            en: 'That is one too many. Do not count today, and remember that [[month]] has [[length]] days.',
            es: 'Te sobra uno. No cuentes el día de hoy, y recuerda que [[month]] tiene [[length]] días.',
          },
        },
        {
          answer: { en: '[[rest + day - 1]] days', es: '[[rest + day - 1]] días' },
          feedback: {
            en: 'That is one too few. Count the last day, and remember that [[month]] has [[length]] days.',
            es: 'Te falta uno. Cuenta el último día, y recuerda que [[month]] tiene [[length]] días.',
          },
        },
      ],
      explanation: {
        en: '[[month]] has [[length]] days, so it ends in `[[length]] - [[today]] = [[rest]]` days.\nAdd [[day]] days of [[next]]: `[[rest]] + [[day]] = [[rest + day]]`.',
        es: 'Como [[month]] tiene [[length]] días, termina dentro de `[[length]] - [[today]] = [[rest]]` días.\nSuma [[day]] días de [[next]]: `[[rest]] + [[day]] = [[rest + day]]`.',
      },
    },
    'decimal-hours': {
      title: { en: 'Decimal hours', es: 'Horas con decimales' },
      seconds: 30,
      variables:
        'hours = 1..6; part = 0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9; minutes = 60*part',
      prompt: {
        en: 'Write [[hours + part]] hours in hours and minutes.\n_____ h _____ min',
        es: 'Escribe [[hours + part]] horas en horas y minutos.\n_____ h _____ min',
      },
      gaps: [
        { kind: 'number', answer: '[[hours]]' },
        {
          kind: 'number',
          answer: '[[minutes]]',
          mistakes: [
            {
              answer: '[[100*part]]',
              feedback: {
                en: 'An hour has 60 minutes, not 100. Multiply the decimal part by 60.',
                es: 'Una hora tiene 60 minutos, no 100. Multiplica la parte decimal por 60.',
              },
            },
            {
              answer: '[[10*part]]',
              feedback: {
                en: 'What follows the point is a part of an hour, not a number of minutes. Multiply [[part]] by 60.',
                es: 'Lo que sigue al punto es una parte de una hora, no un número de minutos. Multiplica [[part]] por 60.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'The whole number gives the hours. The other [[part]] of an hour is `[[part]] × 60 = [[minutes]]` minutes.\nSo it is [[hours]] h [[minutes]] min.',
        es: 'La parte entera da las horas. La parte decimal son `[[part]] × 60 = [[minutes]]` minutos.\nEn total, [[hours]] h [[minutes]] min.',
      },
    },
    'time-zones': {
      title: { en: 'Time zones', es: 'Husos horarios' },
      seconds: 60,
      variables: {
        en: 'leaves = 13..23; flight = 7..12; shift = 2..flight-4; side, symbol, way = (ahead, "+", 1), (behind, "-", -1); total = leaves + flight + way*shift; lands = total - 24; where lands > 0',
        es: 'leaves = 13..23; flight = 7..12; shift = 2..flight-4; side, symbol, way = (más, "+", 1), (menos, "-", -1); total = leaves + flight + way*shift; lands = total - 24; where lands > 0',
      },
      prompt: {
        en: 'A plane leaves at [[leaves]]:00 and flies for [[flight]] hours. Clocks at its destination are [[shift]] hours [[side]]. What do they show when it lands, in 24-hour time?\n_____ : 00',
        es: 'Un avión sale a las [[leaves]]:00 y vuela [[flight]] horas. En su destino son [[shift]] horas [[side]]. ¿Qué hora es allí cuando aterriza, en el formato de 24 horas?\n_____ : 00',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[digits(lands, 2)]]',
          mistakes: [
            {
              answer: '[[mod(leaves + flight, 24)]]',
              feedback: {
                en: 'That is the time where the plane set off. Now allow for the time difference.',
                es: 'Esa es la hora en el lugar de salida. Falta tener en cuenta la diferencia horaria.',
              },
            },
            {
              answer: '[[mod(leaves + flight - way*shift, 24)]]',
              feedback: {
                en: 'The time difference went the wrong way. Add if clocks are ahead, and subtract if they are behind.',
                es: 'Has aplicado la diferencia horaria al revés. Suma si allí son más horas, y resta si son menos.',
              },
            },
            {
              answer: '[[total]]',
              feedback: {
                en: 'The clock starts again at midnight, so take away 24.',
                es: 'El reloj vuelve a empezar a medianoche, así que resta 24.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'Add the flight, then allow for the time difference: `[[leaves]] + [[flight]] [[symbol]] [[shift]] = [[total]]`.\nThat is past midnight, so take away 24: the time is [[digits(lands, 2)]]:00.',
        es: 'Suma el vuelo y aplica la diferencia horaria: `[[leaves]] + [[flight]] [[symbol]] [[shift]] = [[total]]`.\nEso pasa de la medianoche, así que resta 24: el reloj marca [[digits(lands, 2)]]:00.',
      },
    },
  },
};
