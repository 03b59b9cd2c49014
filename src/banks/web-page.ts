export const isWebPage = (text: string) =>
  /^\s*(<\?xml[^>]*>\s*|<!--[^]{0,500}?-->\s*){0,5}<(!doctype html|html|head|body|meta|script|form)\b/i.test(
    text,
  );
