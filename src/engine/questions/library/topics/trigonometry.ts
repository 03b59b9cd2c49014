import type { LibraryTopic } from '../topic.js';

/** The angle is at A, and the right angle at C. */
const RIGHT_TRIANGLE = `point C 0 0; point A [[facing*adjacent]] 0; point B 0 [[opposite]]
shape A B C; right-angle A C B`;

const NAMED = `angle = 35, 55; turn = 0..315 step 45
way, askedAt = (1, "B C"), (2, "A C"), (3, "A B")`;

const RATIOS = `short, long, hypotenuse = (3, 4, 5), (6, 8, 10), (5, 12, 13), (8, 15, 17), (20, 21, 29), (28, 45, 53)
opposite, adjacent = (short, long), (long, short); facing = 1, -1
way, top, bottom = (1, opposite, hypotenuse), (2, adjacent, hypotenuse), (3, opposite, adjacent)`;

/** The sine and the cosine of these angles are both close to a number of tenths. */
const SINE_OR_COSINE = `angle, sine, cosine = (24, 0.4, 0.9), (37, 0.6, 0.8), (53, 0.8, 0.6), (66, 0.9, 0.4)
opposite = hypotenuse*sin(angle); adjacent = hypotenuse*cos(angle); facing = 1, -1
way, ratio, other, sideAt = (1, sine, cosine, "B C"), (2, cosine, sine, "A C")
side = hypotenuse*ratio`;

const SINE_OR_COSINE_WORDS = {
  en: `name = choose(way, "sin", "cos"); role = choose(way, "opposite", "adjacent")
place = choose(way, "faces that angle", "joins that angle to the right angle")`,
  es: `name = choose(way, "sen", "cos"); role = choose(way, "opuesto", "contiguo")
place = choose(way, "está frente a ese ángulo", "une ese ángulo con el recto")`,
};

const USE_THE_RATIOS = {
  en: 'Work out `x`. Take sin [[angle]]° as [[sine]] and cos [[angle]]° as [[cosine]].',
  es: 'Calcula `x`. Toma sen [[angle]]° como [[sine]] y cos [[angle]]° como [[cosine]].',
};

const THE_OTHER_RATIO = {
  en: 'You used the other ratio. Sine goes with the opposite side, and cosine with the adjacent.',
  es: 'Has usado la otra razón. El seno va con el cateto opuesto, y el coseno con el contiguo.',
};

const INVERSES = `top = 3..9; bottom = top + 2..2*top; third = sqrt(bottom^2 - top^2); facing = 1, -1
way, opposite, adjacent, topAt, bottomAt = (1, top, third, "B C", "A B"), (2, third, top, "A C", "A B"), (3, top, bottom, "B C", "A C")`;

const OPPOSITE = { en: 'The opposite', es: 'El cateto opuesto' };
const ADJACENT = { en: 'The adjacent', es: 'El cateto contiguo' };
const HYPOTENUSE = { en: 'The hypotenuse', es: 'La hipotenusa' };

const inverse = (name: string) => `\`[[${name}]]^(-1)([[top]]/[[bottom]])\``;

/** It is always a tangent, so that it gives no hint of the right ratio. */
const UPSIDE_DOWN = '`tan^(-1)([[bottom]]/[[top]])`';

const OTHER_SIDES = {
  en: 'That ratio is for another pair of sides. Name the two sides first, starting from `θ`.',
  es: 'Esa razón es para otro par de lados. Nombra primero los dos lados, a partir de `θ`.',
};

export const topic: LibraryTopic<'trigonometry'> = {
  ages: [14, 16],
  families: {
    'name-the-side': {
      title: { en: 'Naming the sides', es: 'Nombrar los lados' },
      variables: {
        en: `${NAMED}
name = choose(way, "The opposite", "The adjacent", "The hypotenuse")
ends = choose(way, "the right angle to the unmarked corner", "the right angle to θ", "θ to the unmarked corner")
reason = choose(way, "faces θ, so it is the opposite", "joins θ to the right angle, so it is the adjacent", "faces the right angle, so it is the hypotenuse")`,
        es: `${NAMED}
name = choose(way, "El cateto opuesto", "El cateto contiguo", "La hipotenusa")
ends = choose(way, "el ángulo recto con el vértice sin marcar", "el ángulo recto con θ", "θ con el vértice sin marcar")
reason = choose(way, "está frente a θ, así que es el cateto opuesto", "une θ con el ángulo recto, así que es el cateto contiguo", "está frente al ángulo recto, así que es la hipotenusa")`,
      },
      prompt: {
        en: 'For the angle `θ`, which side is `x`?',
        es: 'Respecto al ángulo `θ`, ¿qué lado es `x`?',
      },
      diagram: `point A 0 0; point C [[cos(angle)]] from A at [[turn]]; point B 1 from A at [[turn + angle]]
shape A B C; right-angle A C B; angle B A C "θ"; label [[askedAt]] "x"`,
      alt: {
        en: 'A triangle with a right angle, an angle θ and an unmarked corner. Side x joins [[ends]].',
        es: 'Un triángulo con un ángulo recto, un ángulo θ y un vértice sin marcar. El lado x une [[ends]].',
      },
      answer: '[[name]]',
      choices: [OPPOSITE, ADJACENT, HYPOTENUSE],
      ordered: true,
      mistakes: [
        {
          answer: OPPOSITE,
          feedback: {
            en: 'The opposite is the one side that does not touch `θ`.',
            es: 'El cateto opuesto es el único lado que no toca `θ`.',
          },
        },
        {
          answer: ADJACENT,
          feedback: {
            en: 'The adjacent touches both `θ` and the right angle.',
            es: 'El cateto contiguo toca tanto `θ` como el ángulo recto.',
          },
        },
        {
          answer: HYPOTENUSE,
          feedback: {
            en: 'The hypotenuse is the longest side. It does not touch the right angle.',
            es: 'La hipotenusa es el lado más largo. No toca el ángulo recto.',
          },
        },
      ],
      explanation: { en: 'Side `x` [[reason]].', es: 'El lado `x` [[reason]].' },
    },
    'trig-ratio': {
      title: { en: 'Sine, cosine and tangent', es: 'Seno, coseno y tangente' },
      variables: {
        en: `${RATIOS}
name = choose(way, "sin", "cos", "tan")
rule = choose(way, "Sine is opposite over hypotenuse", "Cosine is adjacent over hypotenuse", "Tangent is opposite over adjacent")`,
        es: `${RATIOS}
name = choose(way, "sen", "cos", "tan")
rule = choose(way, "El seno es el cateto opuesto entre la hipotenusa", "El coseno es el cateto contiguo entre la hipotenusa", "La tangente es el cateto opuesto entre el contiguo")`,
      },
      prompt: {
        en: 'Write `[[name]] θ` as a fraction.',
        es: 'Escribe `[[name]] θ` como fracción.',
      },
      diagram: `${RIGHT_TRIANGLE}; angle B A C "θ"
label B C "[[opposite]]"; label A C "[[adjacent]]"; label A B "[[hypotenuse]]"`,
      alt: {
        en: 'A triangle with a right angle between sides of [[opposite]] and [[adjacent]]. Angle θ is between the sides of [[adjacent]] and [[hypotenuse]].',
        es: 'Un triángulo con un ángulo recto entre lados de [[opposite]] y [[adjacent]]. El ángulo θ está entre los lados de [[adjacent]] y [[hypotenuse]].',
      },
      kind: 'number',
      form: 'fraction',
      answer: '[[top]]/[[bottom]]',
      mistakes: [
        {
          answer: '[[bottom]]/[[top]]',
          feedback: {
            en: 'Those are the right sides, but the fraction is upside down.',
            es: 'Son los lados correctos, pero la fracción está al revés.',
          },
        },
        {
          answer: '[[opposite + adjacent - top]]/[[hypotenuse]]',
          feedback: {
            en: 'Check the sides. The opposite faces `θ`, and the adjacent joins `θ` to the right angle.',
            es: 'Revisa los lados. El cateto opuesto está frente a `θ`, y el contiguo une `θ` con el ángulo recto.',
          },
        },
      ],
      explanation: {
        en: '[[rule]].\nSo `[[name]] θ = [[top]]/[[bottom]]`.',
        es: '[[rule]].\nPor tanto, `[[name]] θ = [[top]]/[[bottom]]`.',
      },
      seconds: 25,
    },
    'trig-side': {
      title: { en: 'A side by sine or cosine', es: 'Un cateto con el seno o el coseno' },
      variables: {
        en: `hypotenuse = 5, 6, 7, 8, 9, 12, 15, 20, 30, 40\n${SINE_OR_COSINE}\n${SINE_OR_COSINE_WORDS.en}`,
        es: `hypotenuse = 5, 6, 7, 8, 9, 12, 15, 20, 30, 40\n${SINE_OR_COSINE}\n${SINE_OR_COSINE_WORDS.es}`,
      },
      prompt: USE_THE_RATIOS,
      diagram: `${RIGHT_TRIANGLE}; angle B A C "[[angle]]°"
label A B "[[hypotenuse]] cm"; label [[sideAt]] "x"`,
      alt: {
        en: 'A right-angled triangle with a longest side of [[hypotenuse]] cm and an angle of [[angle]]°. Side x [[place]].',
        es: 'Un triángulo rectángulo con un lado mayor de [[hypotenuse]] cm y un ángulo de [[angle]]°. El lado x [[place]].',
      },
      kind: 'quantity',
      answer: '[[side]] cm',
      mistakes: [
        { answer: '[[hypotenuse*other]] cm', feedback: THE_OTHER_RATIO },
        {
          answer: '[[round(hypotenuse/ratio, 1)]] ± 0.1 cm',
          feedback: {
            en: 'You divided, which makes `x` longer than the hypotenuse. Multiply instead.',
            es: 'Has dividido, y así `x` sale mayor que la hipotenusa. Hay que multiplicar.',
          },
        },
      ],
      explanation: {
        en: '`x` is the [[role]] side and you know the hypotenuse, so use [[name]] [[angle]]°.\n`x = [[hypotenuse]] × [[ratio]] = [[side]]` cm',
        es: '`x` es el cateto [[role]] y conoces la hipotenusa, así que usa [[name]] [[angle]]°.\n`x = [[hypotenuse]] × [[ratio]] = [[side]]` cm',
      },
      seconds: 40,
    },
    'trig-height': {
      title: { en: 'A height by tangent', es: 'Una altura con la tangente' },
      variables: `angle = 27, 31, 35, 39, 42, 50, 56, 58; distance = 20..80 step 10
sine = round(sin(angle), 2); tangent = round(tan(angle), 1); height = distance*tangent`,
      prompt: {
        en: 'How tall is the tower? Take sin [[angle]]° as [[sine]] and tan [[angle]]° as [[tangent]].',
        es: '¿Qué altura tiene la torre? Toma sen [[angle]]° como [[sine]] y tan [[angle]]° como [[tangent]].',
      },
      diagram: `point A 0 0; point C [[distance]] 0; point B [[distance]] [[distance*tan(angle)]]
point D [[height/6]] from C at 0; point E [[height/6]] from B at 0
shape C D E B; grid D C B 2 7; line A C; dashed line A B; right-angle A C B
angle B A C "[[angle]]°"; label A C "[[distance]] m"; label D E "x"`,
      alt: {
        en: 'A tower of height x stands on level ground. From a point [[distance]] m from its foot, the line to its top makes [[angle]]° with the ground.',
        es: 'Una torre de altura x sobre suelo llano. Desde un punto a [[distance]] m de su pie, la línea hasta lo más alto forma [[angle]]° con el suelo.',
      },
      kind: 'quantity',
      answer: '[[height]] m',
      mistakes: [
        {
          answer: '[[distance*sine]] m',
          feedback: {
            en: 'Sine needs the hypotenuse. You know the adjacent side, so use the tangent.',
            es: 'El seno necesita la hipotenusa. Conoces el cateto contiguo, así que usa la tangente.',
          },
        },
        {
          answer: '[[round(distance/tangent, 1)]] ± 0.5 m',
          feedback: {
            en: 'You divided by the tangent. To find the opposite side, multiply by it.',
            es: 'Has dividido entre la tangente. Para hallar el cateto opuesto, multiplica por ella.',
          },
        },
      ],
      explanation: {
        en: 'The tower is the opposite side and the ground is the adjacent, so use tan [[angle]]°.\n`x = [[distance]] × [[tangent]] = [[height]]` m',
        es: 'La torre es el cateto opuesto y el suelo es el contiguo, así que usa tan [[angle]]°.\n`x = [[distance]] × [[tangent]] = [[height]]` m',
      },
      seconds: 40,
    },
    'trig-angle': {
      title: { en: 'Finding an angle', es: 'Hallar un ángulo' },
      variables: {
        en: `${INVERSES}
name = choose(way, "sin", "cos", "tan"); wrong1 = choose(way, "cos", "tan", "sin"); wrong2 = choose(way, "tan", "sin", "cos")
topRole = choose(way, "opposite", "adjacent", "opposite"); bottomRole = if(way = 3, "adjacent", "hypotenuse")
topPlace = if(way = 2, "joins θ to the right angle", "faces θ"); bottomPlace = if(way = 3, "joins θ to the right angle", "faces the right angle")`,
        es: `${INVERSES}
name = choose(way, "sen", "cos", "tan"); wrong1 = choose(way, "cos", "tan", "sen"); wrong2 = choose(way, "tan", "sen", "cos")
topRole = choose(way, "el cateto opuesto", "el cateto contiguo", "el cateto opuesto"); bottomRole = if(way = 3, "el contiguo", "la hipotenusa")
topPlace = if(way = 2, "une θ con el ángulo recto", "está frente a θ"); bottomPlace = if(way = 3, "une θ con el ángulo recto", "está frente al ángulo recto")`,
      },
      prompt: {
        en: 'Which of these gives the angle `θ`?',
        es: '¿Con cuál de estas expresiones se obtiene el ángulo `θ`?',
      },
      diagram: `${RIGHT_TRIANGLE}; angle B A C "θ"
label [[topAt]] "[[top]] cm"; label [[bottomAt]] "[[bottom]] cm"`,
      alt: {
        en: 'A right-angled triangle with an angle θ. A side of [[top]] cm [[topPlace]], and a side of [[bottom]] cm [[bottomPlace]].',
        es: 'Un triángulo rectángulo con un ángulo θ. Un lado de [[top]] cm [[topPlace]], y otro de [[bottom]] cm [[bottomPlace]].',
      },
      answer: inverse('name'),
      wrong: [inverse('wrong1'), inverse('wrong2'), UPSIDE_DOWN],
      mistakes: [
        { answer: inverse('wrong1'), feedback: OTHER_SIDES },
        { answer: inverse('wrong2'), feedback: OTHER_SIDES },
        {
          answer: UPSIDE_DOWN,
          feedback: {
            en: 'Tangent is opposite over adjacent. Name the two sides first, starting from `θ`.',
            es: 'La tangente es el cateto opuesto entre el contiguo. Nombra primero los dos lados, a partir de `θ`.',
          },
        },
      ],
      explanation: {
        en: `You know the [[topRole]] and the [[bottomRole]], so \`[[name]] θ = [[top]]/[[bottom]]\`.\nThe inverse gives the angle: ${inverse('name')}.`,
        es: `Conoces [[topRole]] y [[bottomRole]], así que \`[[name]] θ = [[top]]/[[bottom]]\`.\nLa función inversa da el ángulo: ${inverse('name')}.`,
      },
      seconds: 30,
    },
    'trig-hypotenuse': {
      title: {
        en: 'The hypotenuse by sine or cosine',
        es: 'La hipotenusa con el seno o el coseno',
      },
      variables: {
        en: `hypotenuse = 5, 10, 15, 20, 30, 40, 50, 60\n${SINE_OR_COSINE}\n${SINE_OR_COSINE_WORDS.en}`,
        es: `hypotenuse = 5, 10, 15, 20, 30, 40, 50, 60\n${SINE_OR_COSINE}\n${SINE_OR_COSINE_WORDS.es}`,
      },
      prompt: USE_THE_RATIOS,
      diagram: `${RIGHT_TRIANGLE}; angle B A C "[[angle]]°"
label [[sideAt]] "[[side]] cm"; label A B "x"`,
      alt: {
        en: 'A right-angled triangle with a longest side x and an angle of [[angle]]°. A side of [[side]] cm [[place]].',
        es: 'Un triángulo rectángulo con un lado mayor x y un ángulo de [[angle]]°. Un lado de [[side]] cm [[place]].',
      },
      kind: 'quantity',
      answer: '[[hypotenuse]] cm',
      mistakes: [
        {
          answer: '[[side*ratio]] cm',
          feedback: {
            en: 'You multiplied, but the hypotenuse must be the longest side. Divide instead.',
            es: 'Has multiplicado, pero la hipotenusa debe ser el lado más largo. Hay que dividir.',
          },
        },
        { answer: '[[round(side/other, 1)]] ± 0.1 cm', feedback: THE_OTHER_RATIO },
      ],
      explanation: {
        en: 'You know the [[role]] side, so use [[name]] [[angle]]°: `[[side]]/x = [[ratio]]`.\n`x = [[side]] ÷ [[ratio]] = [[hypotenuse]]` cm',
        es: 'Conoces el cateto [[role]], así que usa [[name]] [[angle]]°: `[[side]]/x = [[ratio]]`.\n`x = [[side]] ÷ [[ratio]] = [[hypotenuse]]` cm',
      },
      seconds: 45,
    },
    'cosine-rule': {
      title: { en: 'The cosine rule', es: 'El teorema del coseno' },
      variables: `a = 4..10; b = ceil(0.6*a)..a - 1; angle, cosine = (60, 0.5), (120, -0.5)
squares = a^2 + b^2; product = 2*a*b*cosine`,
      prompt: {
        en: 'Use the cosine rule to work out `x^2`. Remember that cos [[angle]]° is `[[cosine]]`.',
        es: 'Usa el teorema del coseno para calcular `x^2`. Recuerda que cos [[angle]]° es `[[cosine]]`.',
      },
      diagram: `point C 0 0; point A [[a]] 0; point B [[b]] from C at [[angle]]; shape A B C
angle A C B "[[angle]]°"; label C A "[[a]]"; label C B "[[b]]"; label A B "x"`,
      alt: {
        en: 'A triangle with an angle of [[angle]]° between sides of [[a]] and [[b]]. The third side is x.',
        es: 'Un triángulo con un ángulo de [[angle]]° entre lados de [[a]] y [[b]]. El tercer lado es x.',
      },
      kind: 'number',
      answer: '[[squares - product]]',
      mistakes: [
        {
          answer: '[[squares + product]]',
          feedback: {
            en: 'Check the sign. The last term is subtracted[[if(cosine < 0, ", and subtracting a negative number adds", ", not added")]].',
            es: 'Revisa el signo. El último término se resta[[if(cosine < 0, ", y restar un número negativo es sumar", ", no se suma")]].',
          },
        },
        {
          answer: '[[squares]]',
          feedback: {
            en: 'That is Pythagoras, which needs a right angle. Subtract `2ab cos C` as well.',
            es: 'Eso es Pitágoras, que necesita un ángulo recto. Resta también `2ab cos C`.',
          },
        },
      ],
      explanation: {
        en: 'The rule is `x^2 = a^2 + b^2 - 2ab cos C`.\n`[[a]]^2 + [[b]]^2 = [[squares]]` and `2 × [[a]] × [[b]] × [[cosine]] = [[product]]`.\n`[[squares]] - [[product]] = [[squares - product]]`',
        es: 'El teorema dice: `x^2 = a^2 + b^2 - 2ab cos C`.\n`[[a]]^2 + [[b]]^2 = [[squares]]` y `2 × [[a]] × [[b]] × [[cosine]] = [[product]]`.\n`[[squares]] - [[product]] = [[squares - product]]`',
      },
      seconds: 60,
    },
  },
};
