// The names that people give the fields of a question, once case, accents and separators are gone.
import { isScalar, type Fields } from './values.js';

const names = (list: string) => new RegExp(`^(${list.trim().split(/\s+/).join('|')})$`);

const OPTION = '(options?|opts?|choices?|answers?|ans|alternatives?|responses?|variants?)';
const RIGHT = '(correct|right|good|true|valid)';

export const NAMES = {
  prompt:
    names(`prompt (question|ques|quest|q)(text|title|stem|body|content|statement|string)? stem mcq
    pregunta enunciado pergunta questao frage domanda vraag pytanie soru pertanyaan soal fraga sporsmal
    cauhoi вопрос 问题 题目 問題`),
  /** These name a question's text only where it has options or an answer. */
  loosePrompt: names('text title statement query content body label description name texto titulo'),
  options:
    names(`(possible|all|question|answer|multiple)?${OPTION}(list|array)? propositions opciones
    respuestas alternativas opcoes respostas choix reponses antworten optionen opzioni risposte antwoorden
    odpowiedzi secenekler pilihan ответы варианты 选项 選択肢`),
  /** The first group is the letter or number of a field such as `optionA` or `answer_1`. */
  oneOption:
    /^(?:(?:option|opt|op|o|choice|answer|ans|a|alternative|response|opcion|respuesta|reponse)(\d\d?|[a-h])|([a-h]))$/,
  key: names(`${RIGHT}${OPTION}?(index|indexes|indices|idx|ids?|key|letter|number|num|no|position|text|value)?
    (expected|accepted|acceptable)?(answers?|ans|solutions?)(index|indexes|indices|idx|ids?|key|letter|number|num|no|position|text|value|correct)?
    respuesta(correcta)? (opcion)?correcta solucion resposta(correta|certa)? correta gabarito (bonne)?reponse(correcte)?
    (richtige)?antwort richtig losung risposta(corretta|esatta)? corretta antwoord cevap dogrucevap jawaban svar
    (правильный)?ответ 答案 正解`),
  wrong:
    names(`(incorrect|wrong|false|bad|other)${OPTION}\\d? (incorrect|wrong)\\d? distractors?\\d?
    (respuestas)?incorrectas`),
  optionText:
    names(`text html (option|answer|choice)(text|value|content)? content value label title name body
    description statement caption texto respuesta opcion resposta reponse`),
  optionLabel: names('key letter label (a|option|answer|choice)?id option value'),
  flag: names(
    `(is)?${RIGHT}(answer|option|choice)? isanswer (es)?correct[ao] corret+[ao] correcte richtig`,
  ),
  feedback: names('feedback explanation rationale'),
  explanation:
    names(`explanation explain rationale feedback reason justification explicacion explication
    explicacao erklarung spiegazione`),
  topic: names('topic category(name)? subject theme tema categoria categorie kategorie'),
  groupName: names('(quiz|section|chapter|topic)?(title|name)'),
  level: names('level difficulty(level)? nivel dificultad'),
  seconds: names('seconds timelimit'),
  picture: names(
    '(question)?(image|img|picture|photo|imagen|imagem|bild)(url|src|path|link|file)?',
  ),
  media: names('(question)?(audio|sound|video)(url|src|path|link|file)?'),
  passage: names('passage context paragraph reading stimulus scenario'),
  code: names('(question)?code(snippet|block)? snippet'),
  /** These lists are not options, even if they hold the answer. */
  otherList:
    /tag|hint|keyword|accept|synonym|alias|categor|topic|ref|source|link|region|step|example/,
  /** These hold questions, and are no topic's name. */
  wrapper:
    names(`\\d* q?\\d+ (quiz|question)\\d+ (all|quiz)?(questions?|data)(list|bank)? results? items? quiz(zes)? list
    entries records rows content response payload bank mcqs? tests? exam trivia categories topics sections rounds
    levels preguntas perguntas fragen`),
};

const LONGEST_NAME = 60;
/** An object with more fields than this is a map of questions, and not one of them. */
const MOST_FIELDS = 300;

export const plainName = (name: string) =>
  name
    .slice(0, LONGEST_NAME)
    .normalize('NFD')
    .replace(/([a-z])[\u0300-\u036f]+/gi, '$1')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ø', 'o')
    .replace(/[\s_.-]/g, '');

export type Field = [name: string, value: unknown];

/** Lists the fields that hold something, under their plain names. */
export const filledFields = (fields: Fields): Field[] =>
  Object.keys(fields)
    .slice(0, MOST_FIELDS)
    .map((name): Field => [name, fields[name]])
    .filter(([, value]) => value !== null && value !== undefined && value !== '')
    .map(([name, value]) => [plainName(name), value]);

export const fieldNamed = (fields: Field[], pattern: RegExp, fits: (value: unknown) => boolean) =>
  fields.find(([name, value]) => pattern.test(name) && fits(value));

export const textNamed = (fields: Field[], pattern: RegExp) =>
  String(fieldNamed(fields, pattern, (value) => isScalar(value) && value !== false)?.[1] ?? '');
