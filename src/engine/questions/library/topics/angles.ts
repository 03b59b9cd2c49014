import type { LibraryTopic } from '../topic.js';

const FIND_X = { en: 'Work out angle `x`.', es: 'Calcula el ángulo `x`.' };

/** By the sine rule, each side is as long as the sine of the angle that faces it. */
const TRIANGLE =
  'point A 0 0; point B [[sin(a + b)]] 0; point C [[sin(b)]] from A at [[a]]; shape A B C';

const ISOSCELES = `base = 32..68; top = 180 - 2*base; where different(base, 45, 60)
way, given, x, givenAt, askedAt = (1, top, base, "A C B", "B A C"), (2, base, top, "B A C", "A C B")`;

const PARALLELS = `a = 48..132; where abs(a - 90) > 11
way, x, askedAt = (1, a, "B P Q"), (2, a, "A P S"), (3, 180 - a, "A P Q"), (4, 180 - a, "B P S")`;

export const topic: LibraryTopic<'angles'> = {
  ages: [10, 16],
  families: {
    'angles-on-a-line': {
      title: { en: 'Angles on a straight line', es: 'Ángulos sobre una recta' },
      variables: 'a = 28..152; x = 180 - a; where abs(a - 90) > 5',
      prompt: {
        en: 'These angles are on a straight line. Work out angle `x`.',
        es: 'Estos ángulos están sobre una recta. Calcula el ángulo `x`.',
      },
      diagram: `point O 0 0; point A -5 0; point B 5 0; point C 5 from O at [[x]]
line A B; line O C
angle A O C "[[a]]°"; angle C O B "x"`,
      alt: {
        en: 'A line meets a straight line, and makes two angles side by side: [[a]]° and x.',
        es: 'Una línea llega a una recta y forma dos ángulos, uno junto al otro: [[a]]° y x.',
      },
      kind: 'quantity',
      answer: '[[x]]°',
      mistakes: [
        {
          answer: '[[360 - a]]°',
          feedback: {
            en: '360° is a full turn. A straight line is half a turn, which is 180°.',
            es: '360° es una vuelta completa. Una recta es media vuelta: 180°.',
          },
        },
        {
          answer: '[[if(a < 90, 90 - a, x)]]°',
          feedback: {
            en: '90° is a right angle. A straight line is two right angles, which is 180°.',
            es: '90° es un ángulo recto. Una recta son dos ángulos rectos: 180°.',
          },
        },
      ],
      explanation: {
        en: 'Angles on a straight line add up to 180°.\n`180 - [[a]] = [[x]]`, so `x` is [[x]]°.',
        es: 'Los ángulos sobre una recta suman 180°.\n`180 - [[a]] = [[x]]`, así que `x` mide [[x]]°.',
      },
    },
    'angles-at-a-point': {
      title: { en: 'Angles round a point', es: 'Ángulos alrededor de un punto' },
      variables: `a = 70..160 step 10; b = 65..165 step 5; x = 360 - a - b
where x < 170 and x > 40 and different(a, b, x, 90)`,
      prompt: FIND_X,
      diagram: `point O 0 0; point A 5 from O at 10
point B 5 from O at [[10 + a]]; point C 5 from O at [[10 + a + b]]
line A O B; line O C
angle A O B "[[a]]°"; angle B O C "[[b]]°"; angle C O A "x"`,
      alt: {
        en: 'Three lines meet at a point. The three angles round it are [[a]]°, [[b]]° and x.',
        es: 'Tres líneas se unen en un punto. Los tres ángulos que lo rodean son [[a]]°, [[b]]° y x.',
      },
      kind: 'quantity',
      answer: '[[x]]°',
      mistakes: [
        {
          answer: '[[a + b]]°',
          feedback: {
            en: 'That is the total of the two angles you know. Now take it from 360°.',
            es: 'Esa es la suma de los dos ángulos conocidos. Ahora réstala de 360°.',
          },
        },
        {
          answer: '[[a + b - 180]]°',
          feedback: {
            en: 'You used 180°. These angles make a full turn, which is 360°.',
            es: 'Has usado 180°. Estos ángulos dan una vuelta completa: 360°.',
          },
        },
      ],
      explanation: {
        en: 'Angles round a point add up to 360°.\n`[[a]] + [[b]] = [[a + b]]`\n`360 - [[a + b]] = [[x]]`, so `x` is [[x]]°.',
        es: 'Los ángulos alrededor de un punto suman 360°.\n`[[a]] + [[b]] = [[a + b]]`\n`360 - [[a + b]] = [[x]]`, así que `x` mide [[x]]°.',
      },
      seconds: 30,
    },
    'triangle-angles': {
      title: { en: 'Angles in a triangle', es: 'Ángulos de un triángulo' },
      variables:
        'a = 35..80 step 5; b = 36..125 - a; x = 180 - a - b; where different(a, b, x, 90)',
      prompt: FIND_X,
      diagram: `${TRIANGLE}
angle B A C "[[a]]°"; angle A B C "[[b]]°"; angle A C B "x"`,
      alt: {
        en: 'A triangle with angles of [[a]]°, [[b]]° and x.',
        es: 'Un triángulo con ángulos de [[a]]°, [[b]]° y x.',
      },
      kind: 'quantity',
      answer: '[[x]]°',
      mistakes: [
        {
          answer: '[[a + b]]°',
          feedback: {
            en: 'That is the total of the two angles you know. Now take it from 180°.',
            es: 'Esa es la suma de los dos ángulos conocidos. Ahora réstala de 180°.',
          },
        },
        {
          answer: '[[360 - a - b]]°',
          feedback: {
            en: 'You used 360°, which is for a shape with four sides. A triangle has 180°.',
            es: 'Has usado 360°, que es para un cuadrilátero. Un triángulo suma 180°.',
          },
        },
      ],
      explanation: {
        en: 'The angles in a triangle add up to 180°.\n`[[a]] + [[b]] = [[a + b]]`\n`180 - [[a + b]] = [[x]]`, so `x` is [[x]]°.',
        es: 'Los ángulos de un triángulo suman 180°.\n`[[a]] + [[b]] = [[a + b]]`\n`180 - [[a + b]] = [[x]]`, así que `x` mide [[x]]°.',
      },
      seconds: 30,
    },
    'isosceles-angles': {
      title: { en: 'Angles in an isosceles triangle', es: 'Ángulos de un triángulo isósceles' },
      variables: {
        en: `${ISOSCELES}
method = choose(way, "Take the top angle from 180°, then halve.", "Double the base angle, then take that from 180°.")
givenPlace = choose(way, "top", "bottom left"); askedPlace = choose(way, "bottom left", "top")`,
        es: `${ISOSCELES}
method = choose(way, "Resta de 180° el ángulo de arriba y divide entre 2.", "Duplica el ángulo de la base y réstalo de 180°.")
givenPlace = choose(way, "superior", "inferior izquierdo"); askedPlace = choose(way, "inferior izquierdo", "superior")`,
      },
      prompt: {
        en: 'This triangle is isosceles. Work out angle `x`.',
        es: 'Este triángulo es isósceles. Calcula el ángulo `x`.',
      },
      diagram: `point A -1 0; point B 1 0; point C 0 [[tan(base)]]; shape A B C
equal A C; equal B C
angle [[givenAt]] "[[given]]°"; angle [[askedAt]] "x"`,
      alt: {
        en: 'A triangle whose two equal sides meet at the top. The [[givenPlace]] angle is [[given]]°, and the [[askedPlace]] angle is x.',
        es: 'Un triángulo cuyos dos lados iguales se unen arriba. El ángulo [[givenPlace]] mide [[given]]° y el [[askedPlace]] es x.',
      },
      kind: 'quantity',
      answer: '[[x]]°',
      mistakes: [
        {
          answer: '[[180 - given]]°',
          feedback: {
            en: 'That is what the other two angles add up to. `x` is only one of them.',
            es: 'Eso es lo que suman los otros dos ángulos. `x` es solo uno de ellos.',
          },
        },
        {
          answer: '[[given]]°',
          feedback: {
            en: 'The equal angles are the two at the base, one under each marked side.',
            es: 'Los ángulos iguales son los dos de la base, uno bajo cada lado marcado.',
          },
        },
      ],
      explanation: {
        en: 'The two base angles are equal. [[method]]\n`[[base]] + [[base]] + [[top]] = 180`, so `x` is [[x]]°.',
        es: 'Los dos ángulos de la base son iguales. [[method]]\n`[[base]] + [[base]] + [[top]] = 180`, así que `x` mide [[x]]°.',
      },
      seconds: 30,
    },
    'parallel-angles': {
      title: { en: 'Angles in parallel lines', es: 'Ángulos entre paralelas' },
      variables: {
        en: `${PARALLELS}
place = choose(way, "above the bottom line, on the right", "below the bottom line, on the left", "above the bottom line, on the left", "below the bottom line, on the right")
reason = choose(way, "These are alternate angles, so they are equal.", "These are corresponding angles, so they are equal.", "These are co-interior angles, so they add up to 180°.", "The angle to the left of x corresponds to the one you know. With x it makes a straight line, which is 180°.")`,
        es: `${PARALLELS}
place = choose(way, "sobre la recta inferior, a la derecha", "bajo la recta inferior, a la izquierda", "sobre la recta inferior, a la izquierda", "bajo la recta inferior, a la derecha")
reason = choose(way, "Son ángulos alternos internos, así que son iguales.", "Son ángulos correspondientes, así que son iguales.", "Son ángulos conjugados internos, así que suman 180°.", "El ángulo a la izquierda de x es el correspondiente del que conoces. Con x forma un ángulo llano: 180°.")`,
      },
      prompt: {
        en: 'The lines with arrows are parallel. Work out angle `x`.',
        es: 'Las rectas con flechas son paralelas. Calcula el ángulo `x`.',
      },
      diagram: `point A -6 0; point B 6 0; point C -6 4; point D 6 4
point P [[-2/tan(a)]] 0; point Q [[2/tan(a)]] 4
point S -2.8 from P at [[a]]; point T 1.5 from Q at [[a]]
line A B; line C D; line S T
point E 4 0; point F 4 4; parallel E B; parallel F D
angle C Q P "[[a]]°"; angle [[askedAt]] "x"`,
      alt: {
        en: 'A line crosses two parallel lines. The angle below the top line, on the left of the crossing line, is [[a]]°. Angle x is [[place]].',
        es: 'Una secante corta dos paralelas. El ángulo bajo la recta superior, a la izquierda de la secante, mide [[a]]°. El ángulo x está [[place]].',
      },
      kind: 'quantity',
      answer: '[[x]]°',
      mistakes: [
        {
          answer: '[[180 - x]]°',
          feedback: {
            en: 'That is the angle next to `x`. Look at whether `x` is acute or obtuse: all the acute angles here are equal, and so are all the obtuse ones.',
            es: 'Ese es el ángulo contiguo a `x`. Fíjate en si `x` es agudo u obtuso: aquí todos los agudos son iguales, y los obtusos también.',
          },
        },
      ],
      explanation: {
        en: '[[reason]]\nSo `x` is [[x]]°.',
        es: '[[reason]]\nPor tanto, `x` mide [[x]]°.',
      },
    },
    'polygon-sides': {
      title: { en: 'Angles of a regular polygon', es: 'Ángulos de un polígono regular' },
      variables: `sides = 5, 6, 8, 9, 10, 12, 15, 18, 20, 24
outside = 360/sides; inside = 180 - outside
given, givenAt, place = (outside, "E C D", exterior), (inside, "B C D", interior)`,
      prompt: {
        en: 'Each [[place]] angle of a regular polygon is [[given]]°. How many sides does it have?',
        es: 'Cada ángulo [[place]] de un polígono regular mide [[given]]°. ¿Cuántos lados tiene?',
      },
      diagram: `point B 0 0; point C 4 0; point E 8 0
point A 1.2 from B at [[inside]]; point D 4 from C at [[outside]]
line A B C D; dashed line C E
angle [[givenAt]] "[[given]]°"`,
      alt: {
        en: 'Part of the polygon, with one side extended. An [[place]] angle is marked [[given]]°.',
        es: 'Parte del polígono, con un lado prolongado. Un ángulo [[place]] está marcado con [[given]]°.',
      },
      kind: 'number',
      answer: '[[sides]]',
      mistakes: [
        {
          answer: '[[sides/2]]',
          feedback: {
            en: 'You used 180°. The exterior angles make a full turn, which is 360°.',
            es: 'Has usado 180°. Los ángulos exteriores dan una vuelta completa: 360°.',
          },
        },
        {
          answer: '[[outside]]',
          feedback: {
            en: 'That is the exterior angle. Now find how many of them make 360°.',
            es: 'Ese es el ángulo exterior. Ahora calcula cuántos hacen falta para sumar 360°.',
          },
        },
      ],
      explanation: {
        en: 'The interior and exterior angles make a straight line: `[[inside]] + [[outside]] = 180`.\nAll the exterior angles add up to 360°, so there are `360 ÷ [[outside]] = [[sides]]` sides.',
        es: 'El ángulo interior y el exterior forman un ángulo llano: `[[inside]] + [[outside]] = 180`.\nTodos los exteriores suman 360°, así que hay `360 ÷ [[outside]] = [[sides]]` lados.',
      },
      seconds: 40,
    },
    'angle-equations': {
      title: { en: 'Angles with algebra', es: 'Ángulos con álgebra' },
      variables: `times = 2, 3; x = 24..42; a = times*x; b = x; known = 180 - a - b
where known >= 50 and known <= 105 and known != 90 and a != 90`,
      prompt: {
        en: 'Use the angles of this triangle to work out `x`.',
        es: 'Usa los ángulos de este triángulo para calcular `x`.',
      },
      diagram: `${TRIANGLE}
angle B A C "[[times]]x"; angle A B C "x"; angle A C B "[[known]]°"`,
      alt: {
        en: 'A triangle with angles of [[times]]x, x and [[known]]°.',
        es: 'Un triángulo con ángulos de [[times]]x, x y [[known]]°.',
      },
      kind: 'quantity',
      answer: '[[x]]°',
      mistakes: [
        {
          answer: '[[if(whole((a + b)/times), (a + b)/times, x)]]°',
          feedback: {
            en: 'Count the `x` that stands alone too: `[[times]]x + x = [[times + 1]]x`.',
            es: 'Cuenta también la `x` que va sola: `[[times]]x + x = [[times + 1]]x`.',
          },
        },
        {
          answer: '[[a + b]]°',
          feedback: {
            en: 'That is `[[times + 1]]x`. Now divide by [[times + 1]].',
            es: 'Eso es `[[times + 1]]x`. Ahora divide entre [[times + 1]].',
          },
        },
      ],
      explanation: {
        en: 'The angles add up to 180°: `[[times]]x + x + [[known]] = 180`.\nSo `[[times + 1]]x = [[a + b]]`, and `x` is [[x]]°.',
        es: 'Los ángulos suman 180°: `[[times]]x + x + [[known]] = 180`.\nEntonces `[[times + 1]]x = [[a + b]]` y `x` mide [[x]]°.',
      },
      seconds: 45,
    },
  },
};
