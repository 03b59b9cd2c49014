// The words by which the parts of a typed quiz are known, in the languages that teachers most use.

const pattern = (source: string) => new RegExp(source, 'iu');

export const QUESTION_WORDS =
  'q|qn|ques|question|problem|exercise|pregunta|ejercicio|frage|aufgabe|domanda|questão|pergunta|vraag|pytanie|soru|soal|câu hỏi|câu|вопрос|питання|ερώτηση|سؤال|प्रश्न|问题|問題|문제';

const ANSWER_WORDS =
  'answers?|ans|respuestas?|rta|rpta|r[ée]ponses?|antwort(?:en)?|rispost[ae]|respostas?|gabarito|antwoord|odpowied(?:ź|zi)|cevap|(?:kunci )?jawaban|đáp án|ответы?|відповідь|răspuns|svar|απάντηση|الإجابة|الجواب|उत्तर|答案|正解|答え|정답';
/** These also start lines of a question's own text, as “Solution: 5 g of salt in water” does. */
const LOOSE_ANSWER_WORDS =
  'key|solutions?|correct|correct[ao]|soluci[oó]n|clave|lösung|richtig|soluzione|(?:correct|right) (?:option|choice)s?|opción correcta|alternativa correta';
const RIGHT_BEFORE =
  '(?:the |la |die )?(?:correct |right |best |model |bonnes? |richtige |juiste? |poprawna |prawidłowa |doğru |правильный |правильна |正确|参考)?';
const RIGHT_AFTER = '(?: (?:correc?t[ae]s?|corretta|esatta|certa|đúng|benar|corect)|\\(s\\))?';

export const ANSWER_WORD = pattern(`(?:^|\\P{L})(?:${ANSWER_WORDS})(?!\\p{L})`);

/** With no colon after it, the word is a label only before “is”, or before a lone letter. */
export const ANSWER_LABEL = pattern(
  `^(?:${RIGHT_BEFORE}(?:${ANSWER_WORDS})${RIGHT_AFTER}|answer key(?=: ?\\w$)|(?<loose>${LOOSE_ANSWER_WORDS}))` +
    `(?: ?\\d{1,4}(?= ?:))?` +
    `(?:\\.?[ \\t]{0,9}(?:[:：=]-?|[-–—→]>?(?=\\s))|\\.(?=\\s)|\\.?(?= ?[([]?[a-h][.)\\]]?$)|(?<verb> (?:is|are|es|est|ist)(?::| )))\\s*`,
);

export const LONE_ANSWER_LABEL = pattern(`^${RIGHT_BEFORE}(?:${ANSWER_WORDS})${RIGHT_AFTER}$`);

const KEY_LIST_WORDS =
  'answer ?keys?|answer sheet|answers|keys?|solutions|mark(?:ing)? scheme|(?:clave|hoja) de respuestas|respuestas|soluciones|solucionario|claves?|réponses|corrigé|lösungen|antworten|risposte|soluzioni|respostas|gabarito|antwoorden|odpowiedzi|cevap anahtarı|kunci jawaban|đáp án|ответы|відповіді|答案';

/** Matches the start of a list of answers, such as “Quiz 2: answer key (for teachers)”. */
export const KEY_HEADING = pattern(
  `^[^\\p{L}\\p{N}]{0,6}(?:(?:the|correct|show|teacher['’]?s?|quiz|test|exam|round|part|section|chapter|unit)(?: \\w{1,3})?:?(?: [-–—])? ){0,3}` +
    `(?:${KEY_LIST_WORDS})(?: correctas| (?:and|with|&|y|con) \\p{L}+| (?:to|for|del?) [^:?.]{1,40}| \\([^()]{1,40}\\)| [-–—] [^:?.\\d]{4,40})?` +
    `(?: ?[:：]\\s*|[^\\p{L}\\p{N}]{0,6}$)`,
);

export const EXPLANATION_LABEL = pattern(
  '^(?:explanations?|(?:general |overall )?feedback|rationale|reasoning|justification|why|explicaci[oó]n|justificaci[oó]n|retroalimentaci[oó]n|explication|erklärung|begründung|spiegazione|explicação|justificativa|giải thích|пояснение|解析) ?(?:[:：]\\s*|$)',
);

/** Matches a line that only announces the choices, or was a button on a web page. */
export const SIGNPOST = pattern(
  '^(?:options|(?:answer )?choices|answers|opciones|alternativas|(?:view|show|hide) answer):?$',
);

const FIELDS = {
  type: '(?:question )?type|tipo',
  topic: 'topic|category|tema|categoría',
  level: 'level|difficulty|nivel|dificultad',
  score: 'points?|pts|marks?|score|puntos?|puntuación',
  title: '(?:quiz |text )?title|título|quiz description',
  other:
    "hint|pista|tags?|ref|references?|source|fuente|objective|obj|dif|top|key ?words|msc|nat|bloom['’]?s?|pick|points per question|shuffle answers|show correct answers|one question at a time|can['’]t go back",
};

export type Field = keyof typeof FIELDS;

/** The name of the group that matches is the field. */
export const FIELD_LABEL = pattern(
  `^(?:${Object.entries(FIELDS)
    .map(([name, words]) => `(?<${name}>${words})`)
    .join('|')}) ?:\\s*`,
);

export const SECTION_HEADING = pattern(
  '^(?:(?:section|part|round|chapter|unit|tema|lesson|module|sección|parte|ronda|unidad|partie|teil|phần) (?:\\d{1,2}|[a-h]|[ivx]{1,4}|one|two|three|four|five)(?: ?[-–—:.(]|$)' +
    '|(?:(?:[ivx]{1,4}|[a-h])[.)] )?(?:multiple[- ]choice|essay|true ?(?:or|/) ?false|short[- ]answers?|fill in the (?:blank|gap)s?|opción múltiple|verdadero o falso|questions|preguntas)(?: questions)?(?: \\([^()]*\\))?:?$)',
);

export const INSTRUCTIONS_HEADING = pattern(
  '^(?:instructions?|directions|instrucciones)(?: ?[:.]| to | for |$)',
);

/** Matches what is said to the class about the whole paper. */
export const INSTRUCTION = pattern(
  '^(?:(?:circle|tick|choose|select|underline|mark|pick) (?:the |one )(?:letter|(?:correct |right |best )?(?:answer|option|choice))[^?:]{0,80}$|answer (?:all|each|every|the following questions|the questions)|(?:elige|marca|rodea|selecciona|subraya) la (?:respuesta|opción)[^?:]{0,80}$|(?:responde|contesta) (?:a )?(?:las|todas)|you have \\d+ minutes|time(?: allowed| limit): |total(?: marks| points)?: |good luck|buena suerte|end of (?:the )?(?:quiz|test|exam))',
);

/** Matches a line that a pupil fills in, such as `Name: ______`. */
export const FORM_LINE = pattern(
  '^(?:(?:student |full )?name|date|class|period|score|nombre(?: y apellidos?)?|fecha|curso|nom|datum) ?(?::[ \\t]*(?:$|[_.…]{2}|(?:date|class|fecha|curso):)|_{3})',
);

/** Text that has one of these is about the quiz, and is not something to be asked about. */
export const ABOUT_THE_QUIZ = pattern(
  '\\b(?:quiz|test|exam|examen|worksheet|guide|homework|questions|answers?|marks|prueba|cuestionario|preguntas|respuestas?|domande|fragen)\\b',
);

const TEXTS =
  'passage|text|extract|excerpt|story|poem|paragraph|article|dialogue|texto|fragmento|poema|lectura|párrafo';
const PICTURES =
  'diagram|picture|figure|image|graph|chart|map|photo(?:graph)?|imagen|figura|gráfic[oa]|diagrama|mapa|dibujo';
const MATERIAL = `${TEXTS}|${PICTURES}|table|tabla|information|información|data|scenario|code|source`;

/** Matches a line that introduces something for several questions to ask about. */
export const PASSAGE_CUE = pattern(
  `^(?:\\p{L}+: )?(?:(?:read|study|look at|use|refer to|consider|lee|lea|observa|mira|usa) (?:\\p{L}+ ){0,3}(?:${MATERIAL})s?\\b|read the following(?! questions)` +
    `|(?:for |the next |las )?(?:\\w+ )?(?:questions?|preguntas) [^?]{0,30}(?:refers? to|(?:are|is) (?:based on|about)|relate to|se refieren|se basan|, (?:use|read|refer))|(?:passage|text|texto|lectura)(?: \\w)?(?::|$))`,
);

export const QUESTION_RANGE = pattern(
  '(?:questions?|preguntas?) (\\d+)(?:(?:, ?\\d+){0,9},? ?(?:[-–—]|to|through|and|&|a|y|a la) ?(\\d+))?',
);

export const MENTIONS_MATERIAL = pattern(
  `\\b(?:(?:the|this|el|la|del) (?:${TEXTS}|${PICTURES}|table|tabla|author|writer|narrator|autor)|above|paragraph \\d|line \\d)\\b`,
);

/** These say that a question cannot be answered from its own words. */
export const NEEDS_PICTURE = pattern(
  `\\b(?:(?:${PICTURES}) (?:above|below|shown|anterior|siguiente)|(?:following|above|this|siguiente|esta) (?:${PICTURES})|(?:look at|shown in|labell?ed in|refer to|according to|observa|mira|según) (?:the|el|la) (?:${PICTURES})|(?:in|see) fig(?:ure|\\.) \\d)\\b`,
);
export const NEEDS_PASSAGE = pattern(
  `\\b(?:(?:${TEXTS}|table|tabla) (?:above|anterior)|(?:according to|based on|según) (?:the|el) (?:${TEXTS})|in the (?:passage|extract|excerpt))\\b`,
);

export const ASKS_FOR_SEVERAL = pattern(
  '\\b(?:all that|(?:select|choose|pick|tick|which) (?:all|two|three|[23])|which (?:of (?:these|the following) )?are|cuáles|todas las|elige dos)\\b',
);

export const TRUE_OR_FALSE = pattern(
  '\\b(?:true ?(?:or|/) ?false|t ?/ ?f|verdadero o falso|v ?/ ?f)\\b',
);

/** Matches what a question is worth, such as `(2 marks)`. */
export const WORTH = pattern('[([]\\d{1,3} (?:marks?|points?|pts?|puntos?)[)\\]]');

export const RIGHT_WORDS =
  'correct(?: answer)?|right answer|answer|key|(?:respuesta )?correct[ao]|correcte|bonne réponse|richtig|corretta|correta';
