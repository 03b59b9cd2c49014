import type { LibraryTopic } from '../topic.js';

const RECTANGLE =
  'point A 0 0; point B [[length]] 0; point C [[length]] [[width]]; point D 0 [[width]]; shape A B C D';

const CIRCLES = `diameter = 4, 6, 8, 10, 20, 30, 40, 50, 60, 100, 200; radius = diameter/2; unit = cm, m`;

export const topic: LibraryTopic<'perimeter'> = {
  ages: [9, 16],
  families: {
    'rectangle-perimeter': {
      title: { en: 'Perimeter of a rectangle', es: 'Perímetro de un rectángulo' },
      variables: `length = 5..15; width = ceil(length/3)..length - 1; unit = cm, m
perimeter = 2*(length + width)`,
      prompt: {
        en: 'What is the perimeter of this rectangle?',
        es: '¿Cuál es el perímetro de este rectángulo?',
      },
      diagram: `${RECTANGLE}
label A B "[[length]] [[unit]]"; label B C "[[width]] [[unit]]"`,
      alt: {
        en: 'A rectangle, [[length]] [[unit]] long and [[width]] [[unit]] wide.',
        es: 'Un rectángulo de [[length]] [[unit]] de largo y [[width]] [[unit]] de ancho.',
      },
      kind: 'quantity',
      answer: '[[perimeter]] [[unit]]',
      mistakes: [
        {
          answer: '[[length + width]] [[unit]]',
          feedback: {
            en: 'That is only two sides. Go all the way round: there are four.',
            es: 'Eso son solo dos lados. Da la vuelta entera: hay cuatro.',
          },
        },
        {
          answer: '[[length*width]] [[unit]]',
          feedback: {
            en: 'Multiplying gives the area. For the perimeter, add up the sides.',
            es: 'Al multiplicar sale el área. Para el perímetro, suma los lados.',
          },
        },
      ],
      explanation: {
        en: 'The perimeter is the distance all the way round.\n`[[length]] + [[width]] + [[length]] + [[width]] = [[perimeter]]` [[unit]]',
        es: 'El perímetro es la longitud de todo el borde.\n`[[length]] + [[width]] + [[length]] + [[width]] = [[perimeter]]` [[unit]]',
      },
      seconds: 20,
    },
    'regular-perimeter': {
      title: { en: 'Perimeter of a regular polygon', es: 'Perímetro de un polígono regular' },
      variables: 'sides = 3..8; side = 3..12; unit = cm, m',
      prompt: {
        en: 'All the sides of this shape are equal. What is its perimeter?',
        es: 'Todos los lados de esta figura son iguales. ¿Cuál es su perímetro?',
      },
      diagram: `point A 0 0; point B [[side]] 0; regular A B [[sides]]
label A B "[[side]] [[unit]]"`,
      alt: {
        en: 'A shape with [[sides]] sides. One is marked [[side]] [[unit]].',
        es: 'Una figura de [[sides]] lados. Uno mide [[side]] [[unit]].',
      },
      kind: 'quantity',
      answer: '[[sides*side]] [[unit]]',
      mistakes: [
        {
          answer: '[[(sides - 1)*side]] [[unit]]',
          feedback: {
            en: 'You are one side short. Start at the side with the number, and count it too.',
            es: 'Te falta un lado. Empieza por el lado del número y cuéntalo también.',
          },
        },
        {
          answer: '[[(sides + 1)*side]] [[unit]]',
          feedback: {
            en: 'You have one side too many. Stop counting when you are back at the start.',
            es: 'Te sobra un lado. Deja de contar cuando vuelvas al principio.',
          },
        },
      ],
      explanation: {
        en: 'There are [[sides]] sides, and each is [[side]] [[unit]].\n`[[sides]] × [[side]] = [[sides*side]]` [[unit]]',
        es: 'Hay [[sides]] lados y cada uno mide [[side]] [[unit]].\n`[[sides]] × [[side]] = [[sides*side]]` [[unit]]',
      },
      seconds: 20,
    },
    'perimeter-to-side': {
      title: { en: 'A side from the perimeter', es: 'Un lado a partir del perímetro' },
      variables: `length = 6..15; width = ceil(length/3)..length - 1; unit = cm, m
perimeter = 2*(length + width)`,
      prompt: {
        en: 'The perimeter of this rectangle is [[perimeter]] [[unit]]. Work out `x`.',
        es: 'El perímetro de este rectángulo es [[perimeter]] [[unit]]. Calcula `x`.',
      },
      diagram: `${RECTANGLE}
label A B "[[length]] [[unit]]"; label B C "x"`,
      alt: {
        en: 'A rectangle, [[length]] [[unit]] long. Its width is x.',
        es: 'Un rectángulo de [[length]] [[unit]] de largo. Su ancho es x.',
      },
      kind: 'quantity',
      answer: '[[width]] [[unit]]',
      mistakes: [
        {
          answer: '[[2*width]] [[unit]]',
          feedback: {
            en: 'That is both short sides together. Halve it to find one.',
            es: 'Eso son los dos lados cortos juntos. Divide entre 2 para hallar uno.',
          },
        },
        {
          answer: '[[perimeter - length]] [[unit]]',
          feedback: {
            en: 'You took away one side, so three are left. Take away both long sides, then halve.',
            es: 'Has restado un lado y quedan tres. Resta los dos lados largos y divide entre 2.',
          },
        },
      ],
      explanation: {
        en: 'Take away both long sides: `[[perimeter]] - [[length]] - [[length]] = [[2*width]]`.\nThe two short sides share that: `[[2*width]] ÷ 2 = [[width]]` [[unit]].',
        es: 'Resta los dos lados largos: `[[perimeter]] - [[length]] - [[length]] = [[2*width]]`.\nRepártelo entre los dos cortos: `[[2*width]] ÷ 2 = [[width]]` [[unit]].',
      },
      seconds: 30,
    },
    'l-shape-perimeter': {
      title: { en: 'Perimeter of an L-shape', es: 'Perímetro de una figura en L' },
      variables: `bottom = 7..12; left = 6..10; top = 3..bottom - 3; right = 2..left - 3
ledge = bottom - top; rise = left - right; perimeter = 2*(bottom + left)`,
      prompt: {
        en: 'What is the perimeter of this L-shape?',
        es: '¿Cuál es el perímetro de esta figura en L?',
      },
      diagram: `point A 0 0; point B [[bottom]] 0; point C [[bottom]] [[right]]
point D [[top]] [[right]]; point E [[top]] [[left]]; point F 0 [[left]]
shape A B C D E F
right-angle F A B; right-angle A B C; right-angle E F A; right-angle B C D; right-angle D E F
label A B "[[bottom]] cm"; label A F "[[left]] cm"; label E F "[[top]] cm"; label B C "[[right]] cm"`,
      alt: {
        en: 'An L-shape with square corners. Its bottom is [[bottom]] cm, its left side [[left]] cm, its top [[top]] cm and its far right side [[right]] cm. The two sides of the inner corner are not marked.',
        es: 'Una figura en L con ángulos rectos. Abajo mide [[bottom]] cm; a la izquierda, [[left]] cm; arriba, [[top]] cm; y en el extremo derecho, [[right]] cm. Los dos lados de la esquina interior no tienen medida.',
      },
      kind: 'quantity',
      answer: '[[perimeter]] cm',
      mistakes: [
        {
          answer: '[[bottom + left + top + right]] cm',
          feedback: {
            en: 'You added the four sides that have numbers. The shape has six.',
            es: 'Has sumado los cuatro lados que tienen número. La figura tiene seis.',
          },
        },
      ],
      explanation: {
        en: 'The missing sides are `[[bottom]] - [[top]] = [[ledge]]` and `[[left]] - [[right]] = [[rise]]`.\nAdd all six: `[[bottom]] + [[right]] + [[ledge]] + [[rise]] + [[top]] + [[left]] = [[perimeter]]` cm.',
        es: 'Los lados que faltan son `[[bottom]] - [[top]] = [[ledge]]` y `[[left]] - [[right]] = [[rise]]`.\nSuma los seis: `[[bottom]] + [[right]] + [[ledge]] + [[rise]] + [[top]] + [[left]] = [[perimeter]]` cm.',
      },
      seconds: 45,
    },
    circumference: {
      title: { en: 'Circumference of a circle', es: 'Longitud de la circunferencia' },
      variables: {
        en: `${CIRCLES}
given, line, path = (radius, "O B", "from its centre to its edge"), (diameter, "A B", "right across it, through its centre,")`,
        es: `${CIRCLES}
given, line, path = (radius, "O B", "del centro al borde"), (diameter, "A B", "que la cruza por el centro")`,
      },
      prompt: {
        en: 'What is the circumference of this circle? Take `π` as 3.14.',
        es: '¿Cuál es la longitud de esta circunferencia? Toma `π` como 3.14.',
      },
      diagram: `point O 0 0; point A -[[radius]] 0; point B [[radius]] 0
circle O [[radius]]; dot O; line [[line]]; label [[line]] "[[given]] [[unit]]"`,
      alt: {
        en: 'A circle. A line [[path]] is [[given]] [[unit]] long.',
        es: 'Una circunferencia. Un segmento [[path]] mide [[given]] [[unit]].',
      },
      kind: 'quantity',
      answer: '[[3.14*diameter]] [[unit]]',
      mistakes: [
        {
          answer: '[[3.14*radius]] [[unit]]',
          feedback: {
            en: 'You multiplied `π` by the radius. Use the diameter, which is twice as long.',
            es: 'Has multiplicado `π` por el radio. Usa el diámetro, que mide el doble.',
          },
        },
        {
          answer: '[[6.28*given]] [[unit]]',
          feedback: {
            en: 'The line goes right across, so it is the diameter already. Do not double it.',
            es: 'El segmento va de lado a lado: ya es el diámetro. No lo dupliques.',
          },
        },
        {
          answer: '[[3.14*radius^2]] [[unit]]',
          feedback: {
            en: '`πr^2` gives the area. The circumference is `π` times the diameter.',
            es: '`πr^2` da el área. La longitud es `π` por el diámetro.',
          },
        },
      ],
      explanation: {
        en: 'The circumference is `π` times the diameter, which is [[diameter]] [[unit]] here.\n`3.14 × [[diameter]] = [[3.14*diameter]]` [[unit]]',
        es: 'La longitud es `π` por el diámetro, que aquí mide [[diameter]] [[unit]].\n`3.14 × [[diameter]] = [[3.14*diameter]]` [[unit]]',
      },
      seconds: 40,
    },
    'arc-length': {
      title: { en: 'Length of an arc', es: 'Longitud de un arco' },
      variables: `angle = 40, 45, 60, 72, 90, 120, 135, 150; share = fraction(angle/360)
least = denominator(2*share); radius = least..24 step least
arc = decimal(2*radius*share); where arc > 1`,
      prompt: {
        en: 'The length of this sector’s arc is _____ `π` cm.',
        es: 'La longitud del arco de este sector es _____ `π` cm.',
      },
      diagram: `point O 0 0; point A [[radius]] 0; point B [[radius]] from O at [[angle]]
sector O [[radius]] 0 [[angle]]
angle A O B "[[angle]]°"; label O A "[[radius]] cm"`,
      alt: {
        en: 'A sector of a circle, with a radius of [[radius]] cm and an angle of [[angle]]°.',
        es: 'Un sector circular de [[radius]] cm de radio, con un ángulo de [[angle]]°.',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[arc]]',
          mistakes: [
            {
              answer: '[[arc/2]]',
              feedback: {
                en: 'The whole circumference is `2πr`. You left out the 2.',
                es: 'La circunferencia entera mide `2πr`. Te falta el 2.',
              },
            },
            {
              answer: '[[2*radius]]',
              feedback: {
                en: 'That is the whole circle. The arc is only `[[share]]` of it.',
                es: 'Esa es la circunferencia entera. El arco es solo `[[share]]` de ella.',
              },
            },
            {
              answer: '[[arc*radius/2]]',
              feedback: {
                en: '`πr^2` is for the area. For a length, start from `2πr`.',
                es: '`πr^2` es para el área. Para una longitud, parte de `2πr`.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'The whole circumference is `2 × π × [[radius]] = [[2*radius]]π` cm.\nThe arc is `[[angle]]/360 = [[share]]` of that, which is `[[arc]]π` cm.',
        es: 'La circunferencia entera mide `2 × π × [[radius]] = [[2*radius]]π` cm.\nEl arco es `[[angle]]/360 = [[share]]` de ella: `[[arc]]π` cm.',
      },
      seconds: 45,
    },
    'arch-perimeter': {
      title: { en: 'Perimeter with a semicircle', es: 'Perímetro con un semicírculo' },
      variables: `width = 7, 14, 21, 28; height = ceil(width/3)..width - 1; radius = width/2
curve = 11*width/7; straight = width + 2*height`,
      prompt: {
        en: 'This shape is a semicircle on a rectangle. What is its perimeter? Take `π` as `22/7`.',
        es: 'Esta figura es un semicírculo sobre un rectángulo. ¿Cuál es su perímetro? Toma `π` como `22/7`.',
      },
      diagram: `point A 0 0; point B [[width]] 0; point C [[width]] [[height]]; point D 0 [[height]]
point O between C D; line D A B C; arc O [[radius]] 0 180; dashed line C D
label A B "[[width]] cm"; label B C "[[height]] cm"`,
      alt: {
        en: 'An arch. Its base is [[width]] cm, and its upright sides are [[height]] cm. A semicircle joins their tops.',
        es: 'Un arco. Su base mide [[width]] cm y sus lados verticales, [[height]] cm. Una semicircunferencia los une por arriba.',
      },
      kind: 'quantity',
      answer: '[[curve + straight]] cm',
      mistakes: [
        {
          answer: '[[2*curve + straight]] cm',
          feedback: {
            en: 'You used a whole circle. The curve is only half of one.',
            es: 'Has usado una circunferencia entera. La curva es solo la mitad.',
          },
        },
        {
          answer: '[[curve + straight + width]] cm',
          feedback: {
            en: 'The top of the rectangle is inside the shape, so it is not part of the perimeter.',
            es: 'El lado superior del rectángulo queda dentro, así que no forma parte del perímetro.',
          },
        },
        {
          answer: '[[curve + 2*height]] cm',
          feedback: { en: 'You left out the base.', es: 'Te falta la base.' },
        },
      ],
      explanation: {
        en: 'The curve is half a circumference: `22/7 × [[width]] ÷ 2 = [[curve]]`.\nAdd the three straight sides: `[[curve]] + [[height]] + [[width]] + [[height]] = [[curve + straight]]` cm.',
        es: 'La curva es media circunferencia: `22/7 × [[width]] ÷ 2 = [[curve]]`.\nSuma los tres lados rectos: `[[curve]] + [[height]] + [[width]] + [[height]] = [[curve + straight]]` cm.',
      },
      seconds: 60,
    },
  },
};
