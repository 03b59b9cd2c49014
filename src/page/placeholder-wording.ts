export const PLACEHOLDER = {
  unknown: 'Chalkplay has no “{tag}”. Its games are {others} and {last}.',
  damaged: 'This game’s data-{name} is damaged or cut short. Paste the whole snippet again.',
};

export const PLAYER = {
  noGame: 'This address names no game. Add {others} or {last} to it.',
  badOrigin:
    'The setting “origin” cannot be “{value}”. It accepts the address of the page around this frame, such as https://example.org',
};
