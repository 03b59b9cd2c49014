import type { LibraryTopic } from '../topic.js';

const RECTANGLE =
  'point A 0 0; point B [[length]] 0; point C [[length]] [[width]]; point D 0 [[width]]; shape A B C D';

/** A sloping side that is a whole number tempts a pupil to use it in place of the height. */
const SLOPES = 'run, height, slope = (3, 4, 5), (4, 3, 5), (6, 8, 10), (8, 6, 10)';

const NOT_THE_SLOPE = {
  en: 'You used the sloping side. Use the height, which is at right angles to the base.',
  es: 'Has usado el lado inclinado. Usa la altura, que es perpendicular a la base.',
};

const CIRCLES = 'radius = 3..12; diameter = 2*radius; unit = cm, m';

export const topic: LibraryTopic<'area'> = {
  ages: [9, 16],
  families: {
    'rectangle-area': {
      title: { en: 'Area of a rectangle', es: 'Área de un rectángulo' },
      variables: 'length = 4..12; width = ceil(length/3)..length - 1; unit = cm, m',
      prompt: {
        en: 'What is the area of this rectangle?',
        es: '¿Cuál es el área de este rectángulo?',
      },
      diagram: `${RECTANGLE}
label A B "[[length]] [[unit]]"; label B C "[[width]] [[unit]]"`,
      alt: {
        en: 'A rectangle, [[length]] [[unit]] long and [[width]] [[unit]] wide.',
        es: 'Un rectángulo de [[length]] [[unit]] de largo y [[width]] [[unit]] de ancho.',
      },
      kind: 'quantity',
      answer: '[[length*width]] [[unit]]²',
      mistakes: [
        {
          answer: '[[2*(length + width)]] [[unit]]²',
          feedback: {
            en: 'That is the perimeter, the distance round the edge. The area is the space inside.',
            es: 'Ese es el perímetro, la longitud del borde. El área es el espacio de dentro.',
          },
        },
        {
          answer: '[[length + width]] [[unit]]²',
          feedback: {
            en: 'You added. Think of [[width]] rows of [[length]] squares, and multiply.',
            es: 'Has sumado. Piensa en [[width]] filas de [[length]] cuadrados y multiplica.',
          },
        },
      ],
      explanation: {
        en: 'Multiply the length by the width.\n`[[length]] × [[width]] = [[length*width]]` [[unit]]²',
        es: 'Multiplica el largo por el ancho.\n`[[length]] × [[width]] = [[length*width]]` [[unit]]²',
      },
    },
    'area-to-side': {
      title: { en: 'A side from the area', es: 'Un lado a partir del área' },
      variables: `length = 4..12; width = ceil(length/3)..length - 1; unit = cm, m
area = length*width`,
      prompt: {
        en: 'The area of this rectangle is [[area]] [[unit]]². Work out `x`.',
        es: 'El área de este rectángulo es [[area]] [[unit]]². Calcula `x`.',
      },
      diagram: `${RECTANGLE}
label A B "x"; label B C "[[width]] [[unit]]"`,
      alt: {
        en: 'A rectangle, [[width]] [[unit]] wide. Its length is x.',
        es: 'Un rectángulo de [[width]] [[unit]] de ancho. Su largo es x.',
      },
      kind: 'quantity',
      answer: '[[length]] [[unit]]',
      mistakes: [
        {
          answer: '[[area - width]] [[unit]]',
          feedback: {
            en: 'You took away. An area comes from multiplying, so divide to go back.',
            es: 'Has restado. El área sale de multiplicar, así que divide para volver atrás.',
          },
        },
        {
          answer: '[[if(area > 2*width, area/2 - width, length)]] [[unit]]',
          feedback: {
            en: 'That would give a perimeter of [[area]]. Here [[area]] is the area.',
            es: 'Eso daría un perímetro de [[area]]. Aquí [[area]] es el área.',
          },
        },
      ],
      explanation: {
        en: 'Length times width is the area: `x × [[width]] = [[area]]`.\nSo `x = [[area]] ÷ [[width]] = [[length]]` [[unit]].',
        es: 'Largo por ancho es el área: `x × [[width]] = [[area]]`.\nEntonces `x = [[area]] ÷ [[width]] = [[length]]` [[unit]].',
      },
      seconds: 20,
    },
    'triangle-area': {
      title: { en: 'Area of a triangle', es: 'Área de un triángulo' },
      variables: `${SLOPES}, (5, 12, 13)
base = run + ceil(0.7*height)..min(run + 2*height, 20); unit = cm, m
area = base*height/2; where whole(area) and (height < 12 or base <= 15 or base = 20)`,
      prompt: {
        en: 'What is the area of this triangle?',
        es: '¿Cuál es el área de este triángulo?',
      },
      diagram: `point A 0 0; point B [[base]] 0; point C [[run]] [[height]]; point H [[run]] 0
shape A B C; dashed line C H; right-angle C H A
label A B "[[base]] [[unit]]"; label C H "[[height]] [[unit]]"; label A C "[[slope]] [[unit]]"`,
      alt: {
        en: 'A triangle with a base of [[base]] [[unit]] and a sloping side of [[slope]] [[unit]]. A line of [[height]] [[unit]] from the top corner meets the base at a right angle.',
        es: 'Un triángulo con una base de [[base]] [[unit]] y un lado inclinado de [[slope]] [[unit]]. Un segmento de [[height]] [[unit]] baja del vértice superior, perpendicular a la base.',
      },
      kind: 'quantity',
      answer: '[[area]] [[unit]]²',
      mistakes: [
        {
          answer: '[[2*area]] [[unit]]²',
          feedback: {
            en: 'That is the area of a rectangle round it. The triangle is half of that.',
            es: 'Esa es el área del rectángulo que lo rodea. El triángulo es la mitad.',
          },
        },
        { answer: '[[base*slope/2]] [[unit]]²', feedback: NOT_THE_SLOPE },
      ],
      explanation: {
        en: 'Multiply the base by the height, then halve.\n`[[base]] × [[height]] ÷ 2 = [[area]]` [[unit]]²',
        es: 'Multiplica la base por la altura y divide entre 2.\n`[[base]] × [[height]] ÷ 2 = [[area]]` [[unit]]²',
      },
      seconds: 30,
    },
    parallelogram: {
      title: { en: 'Area of a parallelogram', es: 'Área de un paralelogramo' },
      variables: `${SLOPES}
base = run + 3..min(3*height + 1, 15); unit = cm, m; where base != slope`,
      prompt: {
        en: 'What is the area of this parallelogram?',
        es: '¿Cuál es el área de este paralelogramo?',
      },
      diagram: `point A 0 0; point B [[base]] 0; point C [[base + run]] [[height]]
point D [[run]] [[height]]; point H [[run]] 0
shape A B C D; dashed line D H; right-angle D H A
label D C "[[base]] [[unit]]"; label D H "[[height]] [[unit]]"; label A D "[[slope]] [[unit]]"`,
      alt: {
        en: 'A parallelogram with a top side of [[base]] [[unit]] and a sloping side of [[slope]] [[unit]]. A line of [[height]] [[unit]] from a top corner meets the base at a right angle.',
        es: 'Un paralelogramo con un lado superior de [[base]] [[unit]] y un lado inclinado de [[slope]] [[unit]]. Un segmento de [[height]] [[unit]] baja de un vértice superior, perpendicular a la base.',
      },
      kind: 'quantity',
      answer: '[[base*height]] [[unit]]²',
      mistakes: [
        { answer: '[[base*slope]] [[unit]]²', feedback: NOT_THE_SLOPE },
        {
          answer: '[[base*height/2]] [[unit]]²',
          feedback: {
            en: 'Halving is for a triangle. A parallelogram is two triangles, so do not halve.',
            es: 'Dividir entre 2 es para el triángulo. Un paralelogramo son dos triángulos: no dividas.',
          },
        },
      ],
      explanation: {
        en: 'The base is as long as the top. Multiply it by the height.\n`[[base]] × [[height]] = [[base*height]]` [[unit]]²',
        es: 'La base mide lo mismo que el lado superior. Multiplícala por la altura.\n`[[base]] × [[height]] = [[base*height]]` [[unit]]²',
      },
      seconds: 30,
    },
    'l-shape-area': {
      title: { en: 'Area of an L-shape', es: 'Área de una figura en L' },
      variables: `bottom = 7..12; left = 6..10; top = 3..bottom - 3; right = 2..left - 3
ledge = bottom - top; tall = top*left; low = ledge*right`,
      prompt: {
        en: 'This shape is made of two rectangles. What is its area?',
        es: 'Esta figura está formada por dos rectángulos. ¿Cuál es su área?',
      },
      diagram: `point A 0 0; point B [[bottom]] 0; point C [[bottom]] [[right]]
point D [[top]] [[right]]; point E [[top]] [[left]]; point F 0 [[left]]
shape A B C D E F
label A B "[[bottom]] m"; label A F "[[left]] m"; label E F "[[top]] m"; label B C "[[right]] m"`,
      alt: {
        en: 'An L-shape. Its bottom is [[bottom]] m, its left side [[left]] m, its top [[top]] m and its far right side [[right]] m.',
        es: 'Una figura en L. Abajo mide [[bottom]] m; a la izquierda, [[left]] m; arriba, [[top]] m; y en el extremo derecho, [[right]] m.',
      },
      kind: 'quantity',
      answer: '[[tall + low]] m²',
      mistakes: [
        {
          answer: '[[tall + bottom*right]] m²',
          feedback: {
            en: 'Your two rectangles overlap, so you counted the corner twice.',
            es: 'Tus dos rectángulos se solapan: has contado la esquina dos veces.',
          },
        },
        {
          answer: '[[bottom*left]] m²',
          feedback: {
            en: 'That is a whole rectangle. Take away the piece that is missing.',
            es: 'Ese es el rectángulo entero. Resta el trozo que falta.',
          },
        },
      ],
      explanation: {
        en: 'Cut straight down from the inner corner. The left part is `[[top]] × [[left]] = [[tall]]`.\nThe right part is `[[bottom]] - [[top]] = [[ledge]]` wide, and `[[ledge]] × [[right]] = [[low]]`.\n`[[tall]] + [[low]] = [[tall + low]]` m²',
        es: 'Corta hacia abajo desde la esquina interior. La parte izquierda es `[[top]] × [[left]] = [[tall]]`.\nLa derecha mide `[[bottom]] - [[top]] = [[ledge]]` de ancho, y `[[ledge]] × [[right]] = [[low]]`.\n`[[tall]] + [[low]] = [[tall + low]]` m²',
      },
      seconds: 45,
    },
    'trapezium-area': {
      title: { en: 'Area of a trapezium', es: 'Área de un trapecio' },
      variables: `top = 4..9; bottom = top + 2..top + 6 step 2; height = 4..8
run = 0.6*(bottom - top); mean = (top + bottom)/2`,
      prompt: {
        en: 'What is the area of this trapezium?',
        es: '¿Cuál es el área de este trapecio?',
      },
      diagram: `point A 0 0; point B [[bottom]] 0; point C [[run + top]] [[height]]
point D [[run]] [[height]]; point H [[run]] 0
shape A B C D; dashed line D H; right-angle D H B
label A B "[[bottom]] cm"; label D C "[[top]] cm"; label D H "[[height]] cm"`,
      alt: {
        en: 'A trapezium whose parallel sides are [[top]] cm and [[bottom]] cm. A line of [[height]] cm joins them at right angles.',
        es: 'Un trapecio cuyos lados paralelos miden [[top]] cm y [[bottom]] cm. Los une un segmento perpendicular de [[height]] cm.',
      },
      kind: 'quantity',
      answer: '[[mean*height]] cm²',
      mistakes: [
        {
          answer: '[[2*mean*height]] cm²',
          feedback: {
            en: 'You forgot to halve the total of the parallel sides.',
            es: 'Te ha faltado dividir entre 2 la suma de las bases.',
          },
        },
        {
          answer: '[[bottom*height]] cm²',
          feedback: {
            en: 'You used only the longer side. Use the mean of the two parallel sides.',
            es: 'Has usado solo la base mayor. Usa la media de las dos bases.',
          },
        },
      ],
      explanation: {
        en: 'Add the parallel sides and halve: `([[top]] + [[bottom]]) ÷ 2 = [[mean]]`.\nMultiply by the height: `[[mean]] × [[height]] = [[mean*height]]` cm².',
        es: 'Suma las bases y divide entre 2: `([[top]] + [[bottom]]) ÷ 2 = [[mean]]`.\nMultiplica por la altura: `[[mean]] × [[height]] = [[mean*height]]` cm².',
      },
      seconds: 40,
    },
    'circle-area': {
      title: { en: 'Area of a circle', es: 'Área de un círculo' },
      variables: {
        en: `${CIRCLES}
given, line, path = (radius, "O B", "from its centre to its edge"), (diameter, "A B", "right across it, through its centre,")`,
        es: `${CIRCLES}
given, line, path = (radius, "O B", "del centro al borde"), (diameter, "A B", "que lo cruza por el centro")`,
      },
      prompt: {
        en: 'The area of this circle is _____ `π` [[unit]]².',
        es: 'El área de este círculo es _____ `π` [[unit]]².',
      },
      diagram: `point O 0 0; point A -[[radius]] 0; point B [[radius]] 0
circle O [[radius]]; dot O; line [[line]]; label [[line]] "[[given]] [[unit]]"`,
      alt: {
        en: 'A circle. A line [[path]] is [[given]] [[unit]] long.',
        es: 'Un círculo. Un segmento [[path]] mide [[given]] [[unit]].',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[radius^2]]',
          mistakes: [
            {
              answer: '[[given^2]]',
              feedback: {
                en: 'You squared the diameter. Halve it first, to get the radius.',
                es: 'Has elevado el diámetro al cuadrado. Divídelo antes entre 2 para tener el radio.',
              },
            },
            {
              answer: '[[diameter]]',
              feedback: {
                en: 'That gives the circumference. For the area, multiply the radius by itself.',
                es: 'Eso da la longitud de la circunferencia. Para el área, multiplica el radio por sí mismo.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'The area is `πr^2`. The radius, from the centre to the edge, is [[radius]] [[unit]].\n`π × [[radius]]^2 = [[radius^2]]π` [[unit]]²',
        es: 'El área es `πr^2`. El radio, del centro al borde, mide [[radius]] [[unit]].\n`π × [[radius]]^2 = [[radius^2]]π` [[unit]]²',
      },
      seconds: 30,
    },
  },
};
