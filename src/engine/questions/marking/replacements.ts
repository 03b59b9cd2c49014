export type Replacement = [pattern: RegExp, replacement: string];

/** Makes each replacement in turn. */
export const replaceAll = (text: string, rules: Replacement[]) =>
  rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
