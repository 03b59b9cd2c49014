import './build.js';

const PARTS = [
  'weight',
  'speed',
  'packages',
  'solver',
  'escape',
  'banks',
  'growth',
  'builder',
  'rooms',
  'sprint',
  'classes',
];

const asked = process.argv.slice(2);
if (asked.some((part) => !PARTS.includes(part))) {
  console.error(`The parts of the benchmark are: ${PARTS.join(', ')}.`);
  process.exit(2);
}
for (const part of asked.length ? asked : PARTS) {
  await import(`./bench/${part}.js`);
  console.log();
}
