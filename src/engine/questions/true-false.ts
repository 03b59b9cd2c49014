import { plainText, type Prose } from './prose.js';

/** Which of two choices is True, if they are True and False. */
export function indexOfTrue(choices: Prose[] = []): number | undefined {
  const texts = choices.length === 2 ? choices.map(plainText).join() : '';
  if (/^(true,false|verdadero,falso)$/i.test(texts)) return 0;
  return /^(false,true|falso,verdadero)$/i.test(texts) ? 1 : undefined;
}
