/** Puts this site's own address into the front page's snippet, and makes its button copy it. */
export function offerSnippet(box: Element): void {
  const code = box.querySelector('code')!;
  if (location.protocol.startsWith('http'))
    code.querySelector('.address')!.textContent = new URL('dist/', location.href).href;

  const say = (outcome: 'copied' | 'copy-by-hand') => {
    const words = box.querySelector(`.${outcome}`)!.textContent;
    box.querySelector('[role=status]')!.textContent = words;
  };

  box.querySelector('button')!.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent!);
      say('copied');
    } catch {
      getSelection()?.selectAllChildren(code);
      say('copy-by-hand');
    }
  });
}
