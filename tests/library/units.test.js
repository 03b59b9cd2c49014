import { checkTopic } from './check-topic.js';
import { isClose, onlyNumber, upTo } from './search.js';

/** In metres, grams or litres. */
const SIZES = { mm: 0.001, cm: 0.01, m: 1, km: 1000, g: 1, kg: 1000, ml: 0.001, litres: 1 };
const POWERS = { '': 1, '²': 2, '³': 3 };

function convert({ text, numbers: [amount] }) {
  const [, from, mark, to] = /\d ([a-z]+)([²³]?) to ([a-z]+)\2\./.exec(text);
  const converted = amount * (SIZES[from] / SIZES[to]) ** POWERS[mark];
  return `${Number(converted.toPrecision(10))} ${to}${mark}`;
}

checkTopic('units', {
  'smaller-units': convert,
  'larger-units': convert,
  'mixed-units': ({ numbers: [litres, glasses, size] }) =>
    upTo(glasses).reduce((left) => left - size, litres / SIZES.ml),
  'average-speed': ({ numbers: [distance, minutes] }) =>
    `${onlyNumber((speed) => isClose((speed * minutes) / 60, distance))} km/h`,
  'area-units': convert,
  'speed-units': ({ numbers: [speed] }) =>
    onlyNumber((kmPerHour) => isClose((kmPerHour * 1000) / 60 / 60, speed), {
      most: 150,
      places: 1,
    }),
  density: ({ numbers: [mass, density] }) =>
    `${onlyNumber((volume) => isClose(mass / volume, density))} cm3`,
});
