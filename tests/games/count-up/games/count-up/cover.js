export const cover = { draw: () => ({ picture: '1, 2, 3…' }) };
