// The whole library, for a server, a program or the builder. A pupil's page loads only what it asks.
import type { Topics } from './topic.js';
import { topic as angles } from './topics/angles.js';
import { topic as area } from './topics/area.js';
import { topic as arithmetic } from './topics/arithmetic.js';
import { topic as averages } from './topics/averages.js';
import { topic as decimals } from './topics/decimals.js';
import { topic as equations } from './topics/equations.js';
import { topic as expressions } from './topics/expressions.js';
import { topic as factorsAndPrimes } from './topics/factors-and-primes.js';
import { topic as fractions } from './topics/fractions.js';
import { topic as inequalities } from './topics/inequalities.js';
import { topic as negativeNumbers } from './topics/negative-numbers.js';
import { topic as percentages } from './topics/percentages.js';
import { topic as perimeter } from './topics/perimeter.js';
import { topic as placeValue } from './topics/place-value.js';
import { topic as powers } from './topics/powers.js';
import { topic as probability } from './topics/probability.js';
import { topic as pythagoras } from './topics/pythagoras.js';
import { topic as quadratics } from './topics/quadratics.js';
import { topic as ratio } from './topics/ratio.js';
import { topic as rounding } from './topics/rounding.js';
import { topic as sequences } from './topics/sequences.js';
import { topic as standardForm } from './topics/standard-form.js';
import { topic as time } from './topics/time.js';
import { topic as timesTables } from './topics/times-tables.js';
import { topic as trigonometry } from './topics/trigonometry.js';
import { topic as units } from './topics/units.js';
import { topic as volume } from './topics/volume.js';

export const ALL_TOPICS: Required<Topics> = {
  'times-tables': timesTables,
  arithmetic,
  'place-value': placeValue,
  rounding,
  'negative-numbers': negativeNumbers,
  'factors-and-primes': factorsAndPrimes,
  powers,
  'standard-form': standardForm,
  fractions,
  decimals,
  percentages,
  ratio,
  expressions,
  equations,
  inequalities,
  sequences,
  quadratics,
  angles,
  perimeter,
  area,
  volume,
  pythagoras,
  trigonometry,
  units,
  time,
  averages,
  probability,
};
