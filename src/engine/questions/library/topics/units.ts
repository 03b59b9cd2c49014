import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'units'> = {
  ages: [9, 16],
  families: {
    'smaller-units': {
      title: { en: 'Changing to a smaller unit', es: 'Pasar a una unidad menor' },
      variables: {
        en: 'large, small, factor = (cm, mm, 10), (m, cm, 100), (km, m, 1000), (kg, g, 1000), (litres, ml, 1000); amount = 0.2..9.9; where amount != 1',
        es: 'large, small, factor = (cm, mm, 10), (m, cm, 100), (km, m, 1000), (kg, g, 1000), (litros, ml, 1000); amount = 0.2..9.9; where amount != 1',
      },
      prompt: {
        en: 'Change [[amount]] [[large]] to [[small]].',
        es: 'Pasa [[amount]] [[large]] a [[small]].',
      },
      kind: 'quantity',
      answer: '[[amount*factor]] [[small]]',
      mistakes: [
        {
          answer: '[[amount/factor]] [[small]]',
          feedback: {
            en: 'It looks as if you divided. A smaller unit needs a larger number, so multiply.',
            es: 'Parece que has dividido. Con una unidad menor el número es mayor, así que multiplica.',
          },
        },
        {
          answer: '[[amount*factor/10]] [[small]]',
          feedback: {
            en: 'That is 10 times too small. Multiply by [[factor]].',
            es: 'Es 10 veces menor de lo debido. Multiplica por [[factor]].',
          },
        },
        {
          answer: '[[amount*factor*10]] [[small]]',
          feedback: {
            en: 'That is 10 times too large. Multiply by [[factor]].',
            es: 'Es 10 veces mayor de lo debido. Multiplica por [[factor]].',
          },
        },
      ],
      explanation: {
        en: '1 [[if(small = "ml", "litre", large)]] is [[factor]] [[small]], so multiply by [[factor]].\n`[[amount]] × [[factor]] = [[amount*factor]]`',
        es: '1 [[if(small = "ml", "litro", large)]] son [[factor]] [[small]], así que multiplica por [[factor]].\n`[[amount]] × [[factor]] = [[amount*factor]]`',
      },
    },
    'larger-units': {
      title: { en: 'Changing to a larger unit', es: 'Pasar a una unidad mayor' },
      variables: {
        en: 'small, large, factor, jump = (mm, cm, 10, 3), (cm, m, 100, 5), (m, km, 1000, 50), (g, kg, 1000, 50), (ml, litres, 1000, 50); amount = jump..60*jump step jump; where amount != factor',
        es: 'small, large, factor, jump = (mm, cm, 10, 3), (cm, m, 100, 5), (m, km, 1000, 50), (g, kg, 1000, 50), (ml, litros, 1000, 50); amount = jump..60*jump step jump; where amount != factor',
      },
      prompt: {
        en: 'Change [[amount]] [[small]] to [[large]].',
        es: 'Pasa [[amount]] [[small]] a [[large]].',
      },
      kind: 'quantity',
      answer: '[[amount/factor]] [[large]]',
      mistakes: [
        {
          answer: '[[amount*factor]] [[large]]',
          feedback: {
            en: 'It looks as if you multiplied. A larger unit needs a smaller number, so divide.',
            es: 'Parece que has multiplicado. Con una unidad mayor el número es menor, así que divide.',
          },
        },
        {
          answer: '[[amount/factor*10]] [[large]]',
          feedback: {
            en: 'That is 10 times too large. Divide by [[factor]].',
            es: 'Es 10 veces mayor de lo debido. Divide entre [[factor]].',
          },
        },
        {
          answer: '[[amount/factor/10]] [[large]]',
          feedback: {
            en: 'That is 10 times too small. Divide by [[factor]].',
            es: 'Es 10 veces menor de lo debido. Divide entre [[factor]].',
          },
        },
      ],
      explanation: {
        en: '[[factor]] [[small]] make 1 [[if(small = "ml", "litre", large)]], so divide by [[factor]].\n`[[amount]] ÷ [[factor]] = [[amount/factor]]`',
        es: '[[factor]] [[small]] son 1 [[if(small = "ml", "litro", large)]], así que divide entre [[factor]].\n`[[amount]] ÷ [[factor]] = [[amount/factor]]`',
      },
    },
    'mixed-units': {
      title: { en: 'Problems with two units', es: 'Problemas con dos unidades' },
      seconds: 40,
      variables:
        'litres = 1.5, 2, 2.5, 3; glasses = 2..5; size = 100..300 step 50; poured = glasses*size; left = 1000*litres - poured; where left > 0 and different(left, poured, size)',
      prompt: {
        en: 'A jug holds [[litres]] litres of juice. You pour [[glasses]] glasses of [[size]] ml each. How many ml are left?',
        es: 'Una jarra tiene [[litres]] litros de zumo. Sirves [[glasses]] vasos de [[size]] ml cada uno. ¿Cuántos ml quedan?',
      },
      kind: 'quantity',
      answer: '[[left]] ml',
      mistakes: [
        {
          answer: '[[poured]] ml',
          feedback: {
            en: 'That is how much you poured. Take it away from what was in the jug.',
            es: 'Eso es lo que has servido. Réstalo de lo que había en la jarra.',
          },
        },
        {
          answer: '[[1000*litres - size]] ml',
          feedback: {
            en: 'That takes away only one glass. You poured [[glasses]].',
            es: 'Así restas solo un vaso. Has servido [[glasses]].',
          },
        },
        {
          answer: '[[left/1000]] ml',
          feedback: {
            en: 'That is the amount in litres. Multiply by 1000 for ml.',
            es: 'Esa es la cantidad en litros. Multiplica por 1000 para pasar a ml.',
          },
        },
      ],
      explanation: {
        en: 'Use one unit throughout: [[litres]] litres is [[1000*litres]] ml.\nYou pour `[[glasses]] × [[size]] = [[poured]]` ml, which leaves `[[1000*litres]] - [[poured]] = [[left]]` ml.',
        es: 'Usa una sola unidad: [[litres]] litros son [[1000*litres]] ml.\nSirves `[[glasses]] × [[size]] = [[poured]]` ml, y quedan `[[1000*litres]] - [[poured]] = [[left]]` ml.',
      },
    },
    'average-speed': {
      title: { en: 'Average speed', es: 'Velocidad media' },
      seconds: 40,
      variables:
        'minutes = 5, 6, 10, 12, 15, 20, 30; times = 60/minutes; distance = ceil(30/times)..floor(120/times); speed = distance*times; where speed != 60',
      prompt: {
        en: 'A train travels [[distance]] km in [[minutes]] minutes. What is its average speed, in km/h?',
        es: 'Un tren recorre [[distance]] km en [[minutes]] minutos. ¿Cuál es su velocidad media, en km/h?',
      },
      kind: 'quantity',
      answer: '[[speed]] km/h',
      mistakes: [
        {
          answer: '[[distance/minutes]] km/h',
          feedback: {
            en: 'That is how far it goes in a minute. Multiply by 60 for an hour.',
            es: 'Eso es lo que recorre en un minuto. Multiplica por 60 para una hora.',
          },
        },
        {
          answer: '[[distance*minutes]] km/h',
          feedback: {
            en: 'It looks as if you multiplied the distance by the time. Find how far it goes in 60 minutes.',
            es: 'Parece que has multiplicado la distancia por el tiempo. Halla cuánto recorre en 60 minutos.',
          },
        },
        {
          answer: '[[100*distance/minutes]] km/h',
          feedback: {
            en: 'An hour has 60 minutes, not 100.',
            es: 'Una hora tiene 60 minutos, no 100.',
          },
        },
      ],
      explanation: {
        en: 'The speed in km/h is how far it would go in an hour.\nAn hour is [[times]] lots of [[minutes]] minutes, so the speed is `[[distance]] × [[times]] = [[speed]]` km/h.',
        es: 'La velocidad en km/h es lo que recorrería en una hora.\nUna hora son [[times]] veces [[minutes]] minutos, así que la velocidad es `[[distance]] × [[times]] = [[speed]]` km/h.',
      },
    },
    'area-units': {
      title: { en: 'Units of area and volume', es: 'Unidades de superficie y de volumen' },
      seconds: 40,
      variables:
        'large, small, side, mark, power = (cm, mm, 10, "²", 2), (m, cm, 100, "²", 2), (cm, mm, 10, "³", 3); amount = 0.2..6; factor = side^power; where amount != 1',
      prompt: {
        en: 'Change [[amount]] [[large]][[mark]] to [[small]][[mark]].',
        es: 'Pasa [[amount]] [[large]][[mark]] a [[small]][[mark]].',
      },
      kind: 'quantity',
      answer: '[[grouped(amount*factor)]] [[small]][[mark]]',
      mistakes: [
        {
          answer: '[[amount*side]] [[small]][[mark]]',
          feedback: {
            en: 'Multiplying by [[side]] changes a length. Here there are [[power]] dimensions, and each is multiplied by [[side]].',
            es: 'Multiplicar por [[side]] sirve para una longitud. Aquí hay [[power]] dimensiones, y cada una se multiplica por [[side]].',
          },
        },
        {
          answer: '[[amount/factor]] [[small]][[mark]]',
          feedback: {
            en: 'It looks as if you divided. A smaller unit needs a larger number, so multiply.',
            es: 'Parece que has dividido. Con una unidad menor el número es mayor, así que multiplica.',
          },
        },
      ],
      explanation: {
        en: '1 [[large]] is [[side]] [[small]], so 1 [[large]][[mark]] is `[[side]]^[[power]]` [[small]][[mark]], or [[grouped(factor)]] [[small]][[mark]].\nMultiply [[amount]] by [[grouped(factor)]] to get [[grouped(amount*factor)]] [[small]][[mark]].',
        es: '1 [[large]] son [[side]] [[small]], así que 1 [[large]][[mark]] son `[[side]]^[[power]]` [[small]][[mark]], es decir, [[grouped(factor)]] [[small]][[mark]].\nMultiplica [[amount]] por [[grouped(factor)]] y obtienes [[grouped(amount*factor)]] [[small]][[mark]].',
      },
    },
    'speed-units': {
      title: { en: 'Changing units of speed', es: 'Cambiar unidades de velocidad' },
      seconds: 60,
      variables: {
        en: 'thing, slowest, fastest = (cyclist, 3, 12), (car, 10, 30), (horse, 4, 15); speed = slowest..fastest',
        es: 'thing, slowest, fastest = (ciclista, 3, 12), (coche, 10, 30), (caballo, 4, 15); speed = slowest..fastest',
      },
      prompt: {
        en: 'A [[thing]] is moving at [[speed]] m/s. What is that in km/h?',
        es: 'Un [[thing]] va a [[speed]] m/s. ¿Cuál es su velocidad en km/h?',
      },
      kind: 'quantity',
      answer: '[[speed*3.6]] km/h',
      mistakes: [
        {
          answer: '[[speed*3600]] km/h',
          feedback: {
            en: 'That is metres in an hour. Divide by 1000 for kilometres.',
            es: 'Esos son los metros en una hora. Divide entre 1000 para pasar a kilómetros.',
          },
        },
        {
          answer: '[[speed*60/1000]] km/h',
          feedback: {
            en: 'That is kilometres in a minute. Multiply by 60 again for an hour.',
            es: 'Esos son los kilómetros en un minuto. Multiplica otra vez por 60 para una hora.',
          },
        },
        {
          answer: '[[speed*60]] km/h',
          feedback: {
            en: 'That is metres in a minute. Multiply by 60 again, then divide by 1000.',
            es: 'Esos son los metros en un minuto. Multiplica otra vez por 60 y divide entre 1000.',
          },
        },
      ],
      explanation: {
        en: 'An hour is 3600 seconds, so 1 m/s is 3600 m in an hour, or 3.6 km/h.\n`[[speed]] × 3.6 = [[speed*3.6]]`',
        es: 'Una hora son 3600 segundos, así que 1 m/s son 3600 m en una hora, o 3.6 km/h.\n`[[speed]] × 3.6 = [[speed*3.6]]`',
      },
    },
    density: {
      title: { en: 'Density, mass and volume', es: 'Densidad, masa y volumen' },
      seconds: 45,
      variables: {
        en: 'material, density = (cork, 0.2), (pine, 0.5), (oak, 0.7), (wax, 0.9), (rubber, 1.2), (brick, 2), (glass, 2.5), (basalt, 3), (steel, 8); volume = 20..90 step 10; mass = density*volume',
        es: 'material, density = (corcho, 0.2), (pino, 0.5), (roble, 0.7), (cera, 0.9), (goma, 1.2), (ladrillo, 2), (vidrio, 2.5), (basalto, 3), (acero, 8); volume = 20..90 step 10; mass = density*volume',
      },
      prompt: {
        en: 'A piece of [[material]] has a mass of [[mass]] g and a density of [[density]] g/cm³. What is its volume?',
        es: 'Un trozo de [[material]] tiene una masa de [[mass]] g y una densidad de [[density]] g/cm³. ¿Cuál es su volumen?',
      },
      kind: 'quantity',
      answer: '[[volume]] cm³',
      mistakes: [
        {
          answer: '[[mass*density]] cm³',
          feedback: {
            en: 'It looks as if you multiplied. To find the volume, divide the mass by the density.',
            es: 'Parece que has multiplicado. Para hallar el volumen, divide la masa entre la densidad.',
          },
        },
        {
          answer: '[[density/mass]] cm³',
          feedback: {
            en: 'That division is the wrong way round. Divide the mass by the density.',
            es: 'La división está al revés. Divide la masa entre la densidad.',
          },
        },
      ],
      explanation: {
        en: 'Each cm³ has a mass of [[density]] g, so divide the mass by the density.\n`[[mass]] ÷ [[density]] = [[volume]]`, so the volume is [[volume]] cm³.',
        es: 'Cada cm³ tiene una masa de [[density]] g, así que divide la masa entre la densidad.\n`[[mass]] ÷ [[density]] = [[volume]]`, así que el volumen es [[volume]] cm³.',
      },
    },
  },
};
