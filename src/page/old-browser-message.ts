import { OLDEST_BROWSERS as oldest } from './oldest-browsers.js';

/** Both languages are here, as an old browser cannot run the code that fetches a translation. */
export const TOO_OLD = {
  en: `This browser is too old for Chalkplay. Update it, or open this page in another browser: Chrome ${oldest.chrome}, Edge ${oldest.edge}, Firefox ${oldest.firefox}, Safari ${oldest.safari} or newer. An iPad or iPhone needs iOS ${oldest.safari_ios} or newer.`,
  es: `Este navegador es demasiado antiguo para Chalkplay. Actualízalo o abre esta página en otro navegador: Chrome ${oldest.chrome}, Edge ${oldest.edge}, Firefox ${oldest.firefox}, Safari ${oldest.safari} o posterior. Un iPad o iPhone necesita iOS ${oldest.safari_ios} o posterior.`,
};
