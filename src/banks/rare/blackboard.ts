export const claim = () => undefined;
