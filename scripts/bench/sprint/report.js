/** Prints a figure, and fails the command if it is outside its aim. */
export function report(what, figure, { least = -Infinity, most = Infinity, unit = '' } = {}) {
  const isMet = figure >= least && figure <= most;
  if (!isMet) process.exitCode = 1;
  const rounded = Number(figure.toPrecision(3));
  console.log(`  ${what.padEnd(52)}${rounded}${unit}${isMet ? '' : ' (misses its aim)'}`);
}
