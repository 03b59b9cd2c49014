// All the markup that a teacher's question may keep. Readers apply it, and so does the renderer.
const words = (list: string) => new Set(list.split(' '));

export const HTML_TAGS = words(
  'p div br b strong i em u s del ins mark small sub sup code kbd pre blockquote ul ol li dl dt dd hr table caption thead tbody tfoot tr th td img ruby rt rp',
);

export const MATHML_TAGS = words(
  'math mrow mi mn mo ms mtext mspace mfrac msqrt mroot msub msup msubsup munder mover munderover mmultiscripts mprescripts none mtable mtr mtd mstyle mphantom',
);

const ATTRIBUTES: Record<string, RegExp> = {
  alt: /^/,
  src: /^(bank:|https?:\/\/)/,
  colspan: /^\d\d?$/,
  rowspan: /^\d\d?$/,
  start: /^\d{1,4}$/,
  dir: /^(ltr|rtl)$/,
  lang: /^[\w-]{2,20}$/,
  display: /^block$/,
  mathvariant: /^[a-z-]{1,30}$/,
  linethickness: /^0$/,
};

export const isAllowed = (name: string, value: string) =>
  Object.hasOwn(ATTRIBUTES, name) && ATTRIBUTES[name]!.test(value);

/** Untrusted TeX gets no links, classes or styles of its own, and sizes and macros are bounded. */
export const TEX_OPTIONS = {
  throwOnError: true,
  trust: false,
  maxSize: [10, 200] as [number, number],
  maxExpand: 200,
  wrap: 'none',
} as const;
