// The library's own pages take the language of their `?lang=`, or else the browser's.
import { SHIPPED_LANGS } from '../i18n/names.js';

const wanted = new URLSearchParams(location.search).get('lang') ?? navigator.language;

if (SHIPPED_LANGS.some((lang) => wanted.split('-')[0] === lang))
  document.documentElement.lang = wanted;
