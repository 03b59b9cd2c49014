import type { LibraryTopic } from '../topic.js';

/** An edge that goes into the page is drawn aslant, and shorter, as the eye expects. */
const CUBOID = `point A 0 0; point B [[length]] 0; point C [[length]] [[height]]; point D 0 [[height]]
point F [[0.6*width]] from B at 35; point G [[0.6*width]] from C at 35; point H [[0.6*width]] from D at 35
shape A B C D; shape B F G C; shape D C G H`;

const MARKED_CUBOID = `${CUBOID}
label A B "[[length]] cm"; label B F "[[width]] cm"; label A D "[[height]] cm"`;

const MARKED_CUBOID_ALT = {
  en: 'A cuboid, [[length]] cm long, [[width]] cm wide and [[height]] cm high.',
  es: 'Un ortoedro de [[length]] cm de largo, [[width]] cm de ancho y [[height]] cm de alto.',
};

/** The round base of a cylinder or a cone. Its far half is hidden. */
const ROUND_BASE = `point O 0 0; point A -[[radius]] 0; point B [[radius]] 0; point T 0 [[height]]
arc O [[radius]] [[0.3*radius]] 180 360; dashed arc O [[radius]] [[0.3*radius]] 0 180`;

export const topic: LibraryTopic<'volume'> = {
  ages: [10, 16],
  families: {
    'count-cubes': {
      title: { en: 'Counting cubes', es: 'Contar cubos' },
      variables: 'length = 2..6; width = 2..4; height = 2..4; layer = length*width',
      prompt: {
        en: 'This solid block is made of small cubes. How many are there?',
        es: 'Este bloque macizo está hecho de cubitos. ¿Cuántos hay?',
      },
      diagram: `${CUBOID}
grid A B C [[length]] [[height]]; grid F B C [[width]] [[height]]; grid D C G [[length]] [[width]]`,
      alt: {
        en: 'A block that is [[length]] cubes long, [[width]] cubes wide and [[height]] cubes high.',
        es: 'Un bloque de [[length]] cubitos de largo, [[width]] de ancho y [[height]] de alto.',
      },
      kind: 'number',
      answer: '[[layer*height]]',
      mistakes: [
        {
          answer: '[[layer + (length + width)*height]]',
          feedback: {
            en: 'You counted the squares that you can see. Count whole cubes, with the hidden ones.',
            es: 'Has contado los cuadrados que se ven. Cuenta cubitos enteros, también los ocultos.',
          },
        },
        {
          answer: '[[length*height]]',
          feedback: {
            en: 'That is only the front. There are more cubes behind it.',
            es: 'Esa es solo la parte de delante. Detrás hay más cubitos.',
          },
        },
      ],
      explanation: {
        en: 'The top layer has `[[length]] × [[width]] = [[layer]]` cubes.\nThere are [[height]] layers: `[[layer]] × [[height]] = [[layer*height]]`.',
        es: 'La capa de arriba tiene `[[length]] × [[width]] = [[layer]]` cubitos.\nHay [[height]] capas: `[[layer]] × [[height]] = [[layer*height]]`.',
      },
      seconds: 30,
    },
    'cuboid-volume': {
      title: { en: 'Volume of a cuboid', es: 'Volumen de un ortoedro' },
      variables: `length = 4..10; width = 2..5; height = 2..6; volume = length*width*height
where volume <= 150 or mod(volume, 10) = 0`,
      prompt: {
        en: 'What is the volume of this cuboid?',
        es: '¿Cuál es el volumen de este ortoedro?',
      },
      diagram: MARKED_CUBOID,
      alt: MARKED_CUBOID_ALT,
      kind: 'quantity',
      answer: '[[volume]] cm³',
      mistakes: [
        {
          answer: '[[length + width + height]] cm³',
          feedback: {
            en: 'You added the three lengths. For a volume, multiply them.',
            es: 'Has sumado las tres medidas. Para el volumen, multiplícalas.',
          },
        },
        {
          answer: '[[length*height]] cm³',
          feedback: {
            en: 'That is the area of the front. Multiply it by the distance from front to back.',
            es: 'Esa es el área de la cara de delante. Multiplícala por la distancia hasta el fondo.',
          },
        },
      ],
      explanation: {
        en: 'Multiply the length, the width and the height.\n`[[length]] × [[width]] × [[height]] = [[volume]]` cm³',
        es: 'Multiplica el largo, el ancho y el alto.\n`[[length]] × [[width]] × [[height]] = [[volume]]` cm³',
      },
      seconds: 30,
    },
    'cuboid-height': {
      title: { en: 'A height from the volume', es: 'La altura a partir del volumen' },
      variables: `length = 3..10; width = 2..5; height = 2..min(length + 2, 9); base = length*width
volume = base*height; where length > width and (base <= 15 or mod(base, 10) = 0)`,
      prompt: {
        en: 'The volume of this cuboid is [[volume]] cm³. Work out `x`.',
        es: 'El volumen de este ortoedro es [[volume]] cm³. Calcula `x`.',
      },
      diagram: `${CUBOID}
label A B "[[length]] cm"; label B F "[[width]] cm"; label A D "x"`,
      alt: {
        en: 'A cuboid, [[length]] cm long and [[width]] cm wide. Its height is x.',
        es: 'Un ortoedro de [[length]] cm de largo y [[width]] cm de ancho. Su altura es x.',
      },
      kind: 'quantity',
      answer: '[[height]] cm',
      mistakes: [
        {
          answer: '[[width*height]] cm',
          feedback: {
            en: 'You divided by [[length]]. Now divide by [[width]] as well.',
            es: 'Has dividido entre [[length]]. Ahora divide también entre [[width]].',
          },
        },
        {
          answer: '[[volume - base]] cm',
          feedback: {
            en: 'You took away the area of the base. Divide by it instead.',
            es: 'Has restado el área de la base. Hay que dividir entre ella.',
          },
        },
      ],
      explanation: {
        en: 'The area of the base is `[[length]] × [[width]] = [[base]]` cm².\nDivide the volume by that: `[[volume]] ÷ [[base]] = [[height]]` cm.',
        es: 'El área de la base es `[[length]] × [[width]] = [[base]]` cm².\nDivide el volumen entre ella: `[[volume]] ÷ [[base]] = [[height]]` cm.',
      },
      seconds: 30,
    },
    'prism-volume': {
      title: { en: 'Volume of a prism', es: 'Volumen de un prisma' },
      variables: `base = 3..8; height = 3..6; length = 5..12; face = base*height/2
where whole(face) and (face <= 12 or mod(face*length, 10) = 0)`,
      prompt: {
        en: 'What is the volume of this triangular prism?',
        es: '¿Cuál es el volumen de este prisma triangular?',
      },
      diagram: `point A 0 0; point B [[base]] 0; point C 0 [[height]]
point D [[0.6*length]] from A at 35; point E [[0.6*length]] from B at 35
point F [[0.6*length]] from C at 35
shape A B C; shape B E F C; dashed line E D F; dashed line A D; right-angle B A C
label A B "[[base]] cm"; label A C "[[height]] cm"; label B E "[[length]] cm"`,
      alt: {
        en: 'A prism, [[length]] cm long. Its end is a triangle with a right angle between sides of [[base]] cm and [[height]] cm.',
        es: 'Un prisma de [[length]] cm de largo. Su base es un triángulo con un ángulo recto entre lados de [[base]] cm y [[height]] cm.',
      },
      kind: 'quantity',
      answer: '[[face*length]] cm³',
      mistakes: [
        {
          answer: '[[2*face*length]] cm³',
          feedback: {
            en: 'That would be a cuboid. The end is a triangle, so halve.',
            es: 'Eso sería un ortoedro. La base es un triángulo, así que divide entre 2.',
          },
        },
        {
          answer: '[[face]] cm³',
          feedback: {
            en: 'That is the area of the triangle. Now multiply by the length.',
            es: 'Esa es el área del triángulo. Ahora multiplica por el largo.',
          },
        },
      ],
      explanation: {
        en: 'The area of the triangle is `[[base]] × [[height]] ÷ 2 = [[face]]` cm².\nMultiply by the length: `[[face]] × [[length]] = [[face*length]]` cm³.',
        es: 'El área del triángulo es `[[base]] × [[height]] ÷ 2 = [[face]]` cm².\nMultiplica por el largo: `[[face]] × [[length]] = [[face*length]]` cm³.',
      },
      seconds: 40,
    },
    'surface-area': {
      title: { en: 'Surface area of a cuboid', es: 'Área total de un ortoedro' },
      variables: `length = 4, 5, 6, 7, 8, 10; width = 2..4; height = 2..5
front = length*height; top = length*width; side = width*height; half = front + top + side`,
      prompt: {
        en: 'What is the total surface area of this cuboid?',
        es: '¿Cuál es el área total de este ortoedro?',
      },
      diagram: MARKED_CUBOID,
      alt: MARKED_CUBOID_ALT,
      kind: 'quantity',
      answer: '[[2*half]] cm²',
      mistakes: [
        {
          answer: '[[half]] cm²',
          feedback: {
            en: 'That is three faces. Each has a twin on the other side, so double it.',
            es: 'Eso son tres caras. Cada una tiene otra igual enfrente, así que duplícalo.',
          },
        },
        {
          answer: '[[top*height]] cm²',
          feedback: {
            en: 'That is the volume. Add up the areas of the six faces instead.',
            es: 'Ese es el volumen. Hay que sumar las áreas de las seis caras.',
          },
        },
      ],
      explanation: {
        en: 'The front is `[[length]] × [[height]] = [[front]]`, the top `[[length]] × [[width]] = [[top]]` and the side `[[width]] × [[height]] = [[side]]`.\nThere are two of each: `2 × ([[front]] + [[top]] + [[side]]) = [[2*half]]` cm².',
        es: 'La cara de delante es `[[length]] × [[height]] = [[front]]`; la de arriba, `[[length]] × [[width]] = [[top]]`; y la lateral, `[[width]] × [[height]] = [[side]]`.\nHay dos de cada: `2 × ([[front]] + [[top]] + [[side]]) = [[2*half]]` cm².',
      },
      seconds: 60,
    },
    'cylinder-volume': {
      title: { en: 'Volume of a cylinder', es: 'Volumen de un cilindro' },
      variables: `radius = 2, 3, 4, 5, 6, 10; height = max(3, radius)..min(12, 4*radius)
volume = radius^2*height; where volume <= 200 or mod(volume, 10) = 0`,
      prompt: {
        en: 'The volume of this cylinder is _____ `π` cm³.',
        es: 'El volumen de este cilindro es _____ `π` cm³.',
      },
      diagram: `${ROUND_BASE}
point C [[radius]] [[height]]; point D -[[radius]] [[height]]
ellipse T [[radius]] [[0.3*radius]]; line A D; line B C; label B C "[[height]] cm"
point P [[0.5*radius]] from A at 270; point Q [[0.5*radius]] from B at 270
arrow P Q; label P Q "[[2*radius]] cm"`,
      alt: {
        en: 'A cylinder, [[2*radius]] cm across and [[height]] cm high.',
        es: 'Un cilindro de [[2*radius]] cm de lado a lado y [[height]] cm de alto.',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[volume]]',
          mistakes: [
            {
              answer: '[[4*volume]]',
              feedback: {
                en: 'You squared the diameter. Halve it first, to get the radius.',
                es: 'Has elevado el diámetro al cuadrado. Divídelo antes entre 2 para tener el radio.',
              },
            },
            {
              answer: '[[2*radius*height]]',
              feedback: {
                en: 'That gives the area of the curved side. For the volume, square the radius.',
                es: 'Eso da el área lateral. Para el volumen, eleva el radio al cuadrado.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'The radius is [[radius]] cm, so the area of the base is `π × [[radius]]^2 = [[radius^2]]π` cm².\nMultiply by the height: `[[radius^2]]π × [[height]] = [[volume]]π` cm³.',
        es: 'El radio mide [[radius]] cm, así que el área de la base es `π × [[radius]]^2 = [[radius^2]]π` cm².\nMultiplica por la altura: `[[radius^2]]π × [[height]] = [[volume]]π` cm³.',
      },
      seconds: 45,
    },
    'cone-volume': {
      title: { en: 'Volume of a cone', es: 'Volumen de un cono' },
      variables: `radius = 2, 3, 4, 5, 6, 9, 10; height = ceil(1.3*radius)..min(15, 4*radius)
cylinder = radius^2*height; volume = cylinder/3
where whole(volume) and (volume <= 150 or mod(volume, 10) = 0)`,
      prompt: {
        en: 'The volume of this cone is _____ `π` cm³.',
        es: 'El volumen de este cono es _____ `π` cm³.',
      },
      diagram: `${ROUND_BASE}
line A T B; dot O; dashed line T O B
point P [[0.5*radius]] from O at 270; point Q [[0.5*radius]] from B at 270
arrow P Q; label P Q "[[radius]] cm"
point R [[1.3*radius]] 0; point S [[1.3*radius]] [[height]]
arrow R S; label R S "[[height]] cm"; dashed line T S`,
      alt: {
        en: 'A cone. Its base is [[radius]] cm from centre to edge, and its tip is [[height]] cm above the centre.',
        es: 'Un cono. Su base mide [[radius]] cm del centro al borde, y su vértice está [[height]] cm por encima del centro.',
      },
      gaps: [
        {
          kind: 'number',
          answer: '[[volume]]',
          mistakes: [
            {
              answer: '[[cylinder]]',
              feedback: {
                en: 'That would be a cylinder. A cone holds a third as much.',
                es: 'Eso sería un cilindro. En un cono cabe la tercera parte.',
              },
            },
            {
              answer: '[[cylinder/2]]',
              feedback: {
                en: 'You halved. A cone is a third of its cylinder, so divide by 3.',
                es: 'Has dividido entre 2. Un cono es un tercio de su cilindro: divide entre 3.',
              },
            },
          ],
        },
      ],
      explanation: {
        en: 'A cone is a third of the cylinder with the same base and height.\n`π × [[radius]]^2 × [[height]] ÷ 3 = [[volume]]π` cm³',
        es: 'Un cono es un tercio del cilindro de igual base y altura.\n`π × [[radius]]^2 × [[height]] ÷ 3 = [[volume]]π` cm³',
      },
      seconds: 45,
    },
  },
};
