// A right response and a wrong one, for a question of any kind.
const FAR_OFF = { number: '777', point: '(77, 77)', line: 'y = 77x', text: 'no idea' };

export function rightResponseTo(key) {
  if (key.kind === 'drag') return key.example;
  if (key.kind === 'choice') return key.several ? key.right : key.right.slice(0, 1);
  return key.kind === 'text' ? key.accepted[0] : key.expected;
}

export function wrongResponseTo(key) {
  if (key.kind === 'drag') return key.handles.map(({ start }) => start);
  if (key.kind === 'choice') return [key.choices.findIndex((_, at) => !key.right.includes(at))];
  return FAR_OFF[key.kind];
}
