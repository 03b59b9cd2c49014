import type { LibraryTopic } from '../topic.js';

const TRIPLES =
  'short, long, c = (3, 4, 5), (6, 8, 10), (5, 12, 13), (9, 12, 15), (8, 15, 17), (12, 16, 20), (15, 20, 25), (30, 40, 50)';
const EITHER_WAY = 'a, b = (short, long), (long, short)';

const TWO_SIDES = `${TRIPLES}, (10, 24, 26), (18, 24, 30), (60, 80, 100)
${EITHER_WAY}; facing = 1, -1; unit = cm, m`;

const RIGHT_TRIANGLE = `point C 0 0; point A [[facing*a]] 0; point B 0 [[b]]
shape A B C; right-angle A C B`;

const SQUARES = `p = 10..40; q = ceil(0.6*p)..floor(1.5*p); where p != q
a = sqrt(p); b = sqrt(q)
way, given, x, givenAt, askedAt = (1, q, p + q, "Q", "R"), (2, p + q, q, "R", "Q")
sign = choose(way, "+", "-")`;

const TESTED = `${TRIPLES}, (10, 24, 26)
change = -1, 0, 1; a = short + change; sum = a^2 + long^2`;

const WORK_OUT_X = { en: 'Work out the length `x`.', es: 'Calcula la longitud `x`.' };

const TAKE_THE_ROOT = {
  en: 'That is the square of the length. Now take its square root.',
  es: 'Ese es el cuadrado de la longitud. Ahora halla su raíz cuadrada.',
};

const ADD_THE_SQUARES = {
  en: 'You added the lengths. Add their squares, then take the square root.',
  es: 'Has sumado las longitudes. Suma sus cuadrados y halla la raíz cuadrada.',
};

const ACUTE = { en: 'Acute', es: 'Agudo' };
const RIGHT = { en: 'A right angle', es: 'Recto' };
const OBTUSE = { en: 'Obtuse', es: 'Obtuso' };

export const topic: LibraryTopic<'pythagoras'> = {
  ages: [13, 16],
  families: {
    'three-squares': {
      title: { en: 'Squares on a right-angled triangle', es: 'Cuadrados sobre los lados' },
      variables: {
        en: `${SQUARES}
givenSide = choose(way, "other short side", "longest side"); askedSide = choose(way, "longest side", "other short side")`,
        es: `${SQUARES}
givenSide = choose(way, "otro cateto", "lado mayor"); askedSide = choose(way, "lado mayor", "otro cateto")`,
      },
      prompt: {
        en: 'Each square shows its area in cm². Work out the area `x`.',
        es: 'Cada cuadrado muestra su área en cm². Calcula el área `x`.',
      },
      diagram: `point C 0 0; point A [[a]] 0; point B 0 [[b]]
regular A C 4; regular C B 4; regular B A 4; right-angle A C B
point P [[a/2]] -[[a/2]]; point Q -[[b/2]] [[b/2]]; point R [[(a + b)/2]] [[(a + b)/2]]
text P "[[p]]"; text [[givenAt]] "[[given]]"; text [[askedAt]] "x"`,
      alt: {
        en: 'A right-angled triangle with a square on each side. The square on one short side shows [[p]], on the [[givenSide]] [[given]], and on the [[askedSide]] x.',
        es: 'Un triángulo rectángulo con un cuadrado sobre cada lado. El de un cateto muestra [[p]]; el del [[givenSide]], [[given]]; y el del [[askedSide]], x.',
      },
      kind: 'quantity',
      answer: '[[x]] cm²',
      mistakes: [
        {
          answer: '[[choose(way, abs(p - q), given + p)]] cm²',
          feedback: {
            en: 'Find the largest square, which faces the right angle. The other two add up to it.',
            es: 'Busca el cuadrado mayor, frente al ángulo recto. Es la suma de los otros dos.',
          },
        },
      ],
      explanation: {
        en: 'The two smaller squares add up to the largest one.\n`x = [[given]] [[sign]] [[p]] = [[x]]` cm²',
        es: 'Los dos cuadrados menores suman lo mismo que el mayor.\n`x = [[given]] [[sign]] [[p]] = [[x]]` cm²',
      },
      seconds: 25,
    },
    hypotenuse: {
      title: { en: 'Finding the hypotenuse', es: 'Hallar la hipotenusa' },
      variables: TWO_SIDES,
      prompt: WORK_OUT_X,
      diagram: `${RIGHT_TRIANGLE}
label C A "[[a]] [[unit]]"; label C B "[[b]] [[unit]]"; label A B "x"`,
      alt: {
        en: 'A triangle with a right angle between sides of [[a]] [[unit]] and [[b]] [[unit]]. The third side is x.',
        es: 'Un triángulo con un ángulo recto entre lados de [[a]] [[unit]] y [[b]] [[unit]]. El tercer lado es x.',
      },
      kind: 'quantity',
      answer: '[[c]] [[unit]]',
      mistakes: [
        { answer: '[[a + b]] [[unit]]', feedback: ADD_THE_SQUARES },
        { answer: '[[c^2]] [[unit]]', feedback: TAKE_THE_ROOT },
      ],
      explanation: {
        en: '`x` is the hypotenuse, so add the squares of the other sides.\n`[[a]]^2 + [[b]]^2 = [[a^2]] + [[b^2]] = [[c^2]]`\n`x = √[[c^2]] = [[c]]` [[unit]]',
        es: '`x` es la hipotenusa, así que suma los cuadrados de los catetos.\n`[[a]]^2 + [[b]]^2 = [[a^2]] + [[b^2]] = [[c^2]]`\n`x = √[[c^2]] = [[c]]` [[unit]]',
      },
      seconds: 40,
    },
    'shorter-side': {
      title: { en: 'Finding a shorter side', es: 'Hallar un cateto' },
      variables: TWO_SIDES,
      prompt: WORK_OUT_X,
      diagram: `${RIGHT_TRIANGLE}
label C A "[[a]] [[unit]]"; label A B "[[c]] [[unit]]"; label C B "x"`,
      alt: {
        en: 'A triangle with a right angle between side x and a side of [[a]] [[unit]]. The third side is [[c]] [[unit]].',
        es: 'Un triángulo con un ángulo recto entre el lado x y un lado de [[a]] [[unit]]. El tercer lado mide [[c]] [[unit]].',
      },
      kind: 'quantity',
      answer: '[[b]] [[unit]]',
      mistakes: [
        {
          answer: '[[c - a]] [[unit]]',
          feedback: {
            en: 'You subtracted the lengths. Subtract their squares, then take the square root.',
            es: 'Has restado las longitudes. Resta sus cuadrados y halla la raíz cuadrada.',
          },
        },
        { answer: '[[b^2]] [[unit]]', feedback: TAKE_THE_ROOT },
        {
          answer: '[[round(sqrt(c^2 + a^2), 1)]] ± 0.5 [[unit]]',
          feedback: {
            en: 'You may have added the squares. `x` is shorter than the hypotenuse, so subtract.',
            es: 'Puede que hayas sumado los cuadrados. `x` es menor que la hipotenusa, así que resta.',
          },
        },
      ],
      explanation: {
        en: 'The hypotenuse is [[c]] [[unit]], so subtract from its square.\n`[[c]]^2 - [[a]]^2 = [[c^2]] - [[a^2]] = [[b^2]]`\n`x = √[[b^2]] = [[b]]` [[unit]]',
        es: 'La hipotenusa mide [[c]] [[unit]], así que resta de su cuadrado.\n`[[c]]^2 - [[a]]^2 = [[c^2]] - [[a^2]] = [[b^2]]`\n`x = √[[b^2]] = [[b]]` [[unit]]',
      },
      seconds: 45,
    },
    // A figure that was true to its numbers would give the answer away.
    'right-angle-test': {
      title: { en: 'Is it right-angled?', es: '¿Es rectángulo?' },
      variables: {
        en: `${TESTED}
type = choose(change + 2, "Obtuse", "A right angle", "Acute")
finding = choose(change + 2, "That is more, so the angle is obtuse.", "They are equal, so it is a right angle.", "That is less, so the angle is acute.")`,
        es: `${TESTED}
type = choose(change + 2, "Obtuso", "Recto", "Agudo")
finding = choose(change + 2, "Es mayor, así que el ángulo es obtuso.", "Son iguales, así que el ángulo es recto.", "Es menor, así que el ángulo es agudo.")`,
      },
      prompt: {
        en: 'A triangle has sides of [[a]] cm, [[long]] cm and [[c]] cm. What type is its largest angle?',
        es: 'Un triángulo tiene lados de [[a]] cm, [[long]] cm y [[c]] cm. ¿Cómo es su ángulo mayor?',
      },
      answer: '[[type]]',
      choices: [ACUTE, RIGHT, OBTUSE],
      ordered: true,
      mistakes: [
        {
          answer: ACUTE,
          feedback: {
            en: 'It is acute only if `[[c]]^2` is less than `[[a]]^2 + [[long]]^2`.',
            es: 'Solo es agudo si `[[c]]^2` es menor que `[[a]]^2 + [[long]]^2`.',
          },
        },
        {
          answer: RIGHT,
          feedback: {
            en: 'It is a right angle only if `[[c]]^2` is exactly `[[a]]^2 + [[long]]^2`.',
            es: 'Solo es recto si `[[c]]^2` es exactamente `[[a]]^2 + [[long]]^2`.',
          },
        },
        {
          answer: OBTUSE,
          feedback: {
            en: 'It is obtuse only if `[[c]]^2` is more than `[[a]]^2 + [[long]]^2`.',
            es: 'Solo es obtuso si `[[c]]^2` es mayor que `[[a]]^2 + [[long]]^2`.',
          },
        },
      ],
      explanation: {
        en: 'The two shorter sides give `[[a]]^2 + [[long]]^2 = [[sum]]`.\nThe longest gives `[[c]]^2 = [[c^2]]`. [[finding]]',
        es: 'Los dos lados menores dan `[[a]]^2 + [[long]]^2 = [[sum]]`.\nEl mayor da `[[c]]^2 = [[c^2]]`. [[finding]]',
      },
      seconds: 45,
    },
    'point-distance': {
      title: { en: 'Distance between two points', es: 'Distancia entre dos puntos' },
      variables: `short, long, c = (3, 4, 5), (6, 8, 10), (5, 12, 13), (9, 12, 15)
${EITHER_WAY}
x1 = -4..5; y1 = 1..6; x2 = x1 + a; y2 = y1 + b`,
      prompt: {
        en: 'What is the distance between these two points?',
        es: '¿Cuál es la distancia entre estos dos puntos?',
      },
      diagram: `point A [[x1]] [[y1]]; point B [[x2]] [[y2]]; point C [[x2]] [[y1]]
line A B; dashed line A C B; right-angle A C B; dot A; dot B
label A "([[x1]], [[y1]])"; label B "([[x2]], [[y2]])"`,
      alt: {
        en: 'A line joins the points ([[x1]], [[y1]]) and ([[x2]], [[y2]]). Dashed lines go across and up from one to the other, at a right angle.',
        es: 'Un segmento une los puntos ([[x1]], [[y1]]) y ([[x2]], [[y2]]). Dos líneas discontinuas van de uno a otro, en ángulo recto.',
      },
      kind: 'number',
      answer: '[[c]]',
      mistakes: [
        { answer: '[[a + b]]', feedback: ADD_THE_SQUARES },
        { answer: '[[c^2]]', feedback: TAKE_THE_ROOT },
      ],
      explanation: {
        en: 'It is `[[x2]] - [[x1]] = [[a]]` across and `[[y2]] - [[y1]] = [[b]]` up.\n`[[a]]^2 + [[b]]^2 = [[c^2]]`, so the distance is `√[[c^2]] = [[c]]`.',
        es: 'Avanza `[[x2]] - [[x1]] = [[a]]` y sube `[[y2]] - [[y1]] = [[b]]`.\n`[[a]]^2 + [[b]]^2 = [[c^2]]`, así que la distancia es `√[[c^2]] = [[c]]`.',
      },
      seconds: 45,
    },
    'isosceles-area': {
      title: { en: 'Area of an isosceles triangle', es: 'Área de un triángulo isósceles' },
      variables: `${TRIPLES}
half, height = (short, long), (long, short); unit = cm, m`,
      prompt: {
        en: 'What is the area of this isosceles triangle?',
        es: '¿Cuál es el área de este triángulo isósceles?',
      },
      diagram: `point A -[[half]] 0; point B [[half]] 0; point C 0 [[height]]; point H 0 0
shape A B C; dashed line C H; right-angle C H B
label A B "[[2*half]] [[unit]]"; label A C "[[c]] [[unit]]"; label B C "[[c]] [[unit]]"`,
      alt: {
        en: 'A triangle with a base of [[2*half]] [[unit]] and two sides of [[c]] [[unit]]. A dashed line from the top corner meets the base at a right angle.',
        es: 'Un triángulo con una base de [[2*half]] [[unit]] y dos lados de [[c]] [[unit]]. Una línea discontinua baja del vértice superior, perpendicular a la base.',
      },
      kind: 'quantity',
      answer: '[[half*height]] [[unit]]²',
      mistakes: [
        {
          answer: '[[half*c]] [[unit]]²',
          feedback: {
            en: 'You used the sloping side as the height. Find the height first, with Pythagoras.',
            es: 'Has usado el lado inclinado como altura. Halla antes la altura con Pitágoras.',
          },
        },
        {
          answer: '[[height]] [[unit]]²',
          feedback: {
            en: 'That is the height. Now use it to find the area.',
            es: 'Esa es la altura. Ahora úsala para hallar el área.',
          },
        },
        {
          answer: '[[2*half*height]] [[unit]]²',
          feedback: {
            en: 'That is base times height. For a triangle, halve it.',
            es: 'Eso es base por altura. En un triángulo hay que dividir entre 2.',
          },
        },
      ],
      explanation: {
        en: 'Half of the base is [[half]] [[unit]], and `[[c]]^2 - [[half]]^2 = [[height^2]]`, so the height is [[height]] [[unit]].\nThe area is `[[2*half]] × [[height]] ÷ 2 = [[half*height]]` [[unit]]².',
        es: 'Media base mide [[half]] [[unit]], y `[[c]]^2 - [[half]]^2 = [[height^2]]`, así que la altura es [[height]] [[unit]].\nEl área es `[[2*half]] × [[height]] ÷ 2 = [[half*height]]` [[unit]]².',
      },
      seconds: 60,
    },
    'cuboid-diagonal': {
      title: { en: 'Pythagoras in three dimensions', es: 'Pitágoras en el espacio' },
      variables: `length, p, q, x = (4, 4, 2, 6), (6, 3, 2, 7), (7, 4, 4, 9), (6, 6, 3, 9), (7, 6, 6, 11), (8, 8, 4, 12), (12, 4, 3, 13), (12, 6, 4, 14), (10, 10, 5, 15), (12, 9, 8, 17)
width, height = (p, q), (q, p); unit = cm, m`,
      prompt: {
        en: 'How long is `x`, the diagonal through this cuboid?',
        es: '¿Cuánto mide `x`, la diagonal de este ortoedro?',
      },
      diagram: `point A 0 0; point B [[length]] 0; point C [[length]] [[height]]; point D 0 [[height]]
point E [[0.6*width]] from A at 35; point F [[0.6*width]] from B at 35
point G [[0.6*width]] from C at 35; point H [[0.6*width]] from D at 35
line D A B F G H D C G; line B C; dashed line A E F; dashed line E H
line B H; dot B; dot H; label B H "x"
label A B "[[length]] [[unit]]"; label B F "[[width]] [[unit]]"; label A D "[[height]] [[unit]]"`,
      alt: {
        en: 'A cuboid, [[length]] [[unit]] long, [[width]] [[unit]] wide and [[height]] [[unit]] high. Line x goes from a bottom corner to the furthest top corner.',
        es: 'Un ortoedro de [[length]] [[unit]] de largo, [[width]] [[unit]] de ancho y [[height]] [[unit]] de alto. El segmento x va de un vértice inferior al vértice superior más lejano.',
      },
      kind: 'quantity',
      answer: '[[x]] [[unit]]',
      mistakes: [
        { answer: '[[length + width + height]] [[unit]]', feedback: ADD_THE_SQUARES },
        { answer: '[[x^2]] [[unit]]', feedback: TAKE_THE_ROOT },
      ],
      explanation: {
        en: 'In three dimensions, add the squares of all three edges.\n`[[length]]^2 + [[width]]^2 + [[height]]^2 = [[x^2]]`\n`x = √[[x^2]] = [[x]]` [[unit]]',
        es: 'En el espacio, suma los cuadrados de las tres aristas.\n`[[length]]^2 + [[width]]^2 + [[height]]^2 = [[x^2]]`\n`x = √[[x^2]] = [[x]]` [[unit]]',
      },
      seconds: 60,
    },
  },
};
