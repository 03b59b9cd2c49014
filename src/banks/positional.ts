// Knows a choice that speaks of the others by their place, so that they must not be shuffled.

const LONGEST = 120;

/** Each is matched against a choice in lower case, without its accents or its closing stop. */
const PATTERNS = [
  /\b(all|none|both|neither|any|either) (of )?(the )?(above|these|them|foregoing|preceding|previous)\b|\b(above|below)$/,
  /^(all|none|both|neither)( of)?( the)?( (answers|options|choices|statements))?( (are|is))? (correct|true|right|wrong|false|incorrect)$/,
  // Spanish, Portuguese, Catalan and Italian.
  /\b(tod[ao]s?|ningun[ao]?|ambas|ambos|nenhuma?|tot[ea]?s|cap|tutt[ei]|nessun[ao]|entramb[ei]|las dos)\b.*\b(anterior(es|s)?|acima|arriba|precedent[ei]s?|sopra|corr?ec?t+[aeio]s?|ciertas?|verdadei?ras?|falsas?|incorrec?tas?|estas|ellas|queste)\b/,
  // French.
  /\b(tou(te)?s|aucune?)\b.*\b(ci-dessus|precedente?s?|(ces|les|des) (reponses|propositions|choix))/,
  // German and Dutch.
  /\b(alle[s]?|keine?[rs]?|nichts|beide|geen)\b.*\b(oben\w*|obige\w*|genannte\w*|vorherige\w*|antworten|davon|bovenstaande?|antwoorden)\b/,
  // Polish, Turkish, Indonesian and Vietnamese.
  /powyzsz|yukar.dakiler|^(hepsi|hicbiri)$|\bsemua (jawaban )?(di atas|benar|salah)|\btat ca .*(tren|.ung|sai)$/,
  // Russian, Ukrainian, Greek, Arabic, Hindi, Chinese and Japanese.
  /(вс[еі]|ни|жод).*(перечисл|перелич|перерах|выше|вище|ответ|вариант)|παραπανω|ما سبق|ما ذكر|उपरोक्त|उपर्युक्त|इनमें से|^以上|^上述|^上記/,
];

const JOINERS = /[,&]|\b(?:and|or|nor|y|o|ni|et|ou|und|oder|en|of|i|ve|dan|va)\b|[иі和与]/;
const AROUND_LETTERS =
  /\b(both|neither|either|only|answers?|options?|choices?|are|correct|true|solo|las?|son|respuestas|opciones|correctas|ciertas|ambas|apenas|somente|sao|estao|corretas|les|reponses|sont|correctes|nur|sind|richtig|antworten)\b|[()]/g;

/** Matches “A and B”, “a), b) y c)” and “Both 1 and 2”. Bare numbers are taken for quantities. */
function namesOtherChoices(text: string): boolean {
  const label = /\b(both|answers?|options?|choices?|opciones|respuestas)\b/.test(text)
    ? /^[a-e1-5]$/
    : /^[a-eа-д]$/;
  // The Portuguese and Italian for “and” is also a label.
  const labels = text
    .replace(AROUND_LETTERS, ' ')
    .split(JOINERS)
    .flatMap((part) => part.trim().split(' e '))
    .map((part) => part.trim())
    .filter(Boolean);
  return labels.length > 1 && labels.every((each) => label.test(each));
}

export function isPositional(choice: string): boolean {
  if (choice.length > LONGEST) return PATTERNS[0]!.test(choice.toLowerCase());
  const text = choice
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|[.!。]$/g, '')
    .toLowerCase();
  return PATTERNS.some((pattern) => pattern.test(text)) || namesOtherChoices(text);
}
