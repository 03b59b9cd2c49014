// The library is data. Each family is one question in the JSON form that a teacher may write, with
// both languages wherever a text has words.
import type { FamilyName } from '../catalogue.js';
import type { AnswerForm, TypedInKey } from '../question.js';
import type { LibraryTopicName } from './strands.js';

export const LIBRARY_LANGUAGES = ['en', 'es'] as const;
export type LibraryLanguage = (typeof LIBRARY_LANGUAGES)[number];

export type Bilingual = Record<LibraryLanguage, string>;

export interface WrittenAnswer<Text = string> {
  answer: Text | Text[];
  /** It is needed for an answer that is typed. */
  kind?: TypedInKey['kind'];
  form?: AnswerForm;
  wrong?: Text[];
  /** Every possibility, among which the answer is found when it is dealt. */
  choices?: Text[];
  ordered?: boolean;
  /** Where there are choices, each names one of the wrong ones. */
  mistakes?: { answer: Text; feedback: Text }[];
}

export interface WrittenQuestion<Text = string> extends Partial<WrittenAnswer<Text>> {
  prompt: Text;
  variables: Text;
  gaps?: WrittenAnswer<Text>[];
  diagram?: Text;
  alt?: Text;
  explanation: Text;
  seconds?: number;
}

export interface LibraryFamily extends WrittenQuestion<string | Bilingual> {
  title: Bilingual;
}

export interface LibraryTopic<Name extends LibraryTopicName = never> {
  /** The youngest and the oldest pupils that it is for. */
  ages: [from: number, to: number];
  families: Record<FamilyName<Name>, LibraryFamily>;
}

/** The topics that have been loaded. */
export type Topics = { [Name in LibraryTopicName]?: LibraryTopic<Name> };

/** Any language but Spanish gets the English. */
export const libraryLanguageOf = (tag: string): LibraryLanguage =>
  /^es\b/i.test(tag) ? 'es' : 'en';

function inLanguage(data: unknown, language: LibraryLanguage): unknown {
  if (typeof data !== 'object' || !data) return data;
  if (Array.isArray(data)) return data.map((item) => inLanguage(item, language));
  if (language in data) return (data as Bilingual)[language];
  return Object.fromEntries(
    Object.entries(data).map(([name, item]) => [name, inLanguage(item, language)]),
  );
}

/** Gives a family of a topic that has been loaded, in the JSON form and in one language. */
export function writtenQuestionOf(
  topics: Topics,
  { topic, name }: { topic: string; name: string },
  language: LibraryLanguage,
): WrittenQuestion & { title: string } {
  const families: Record<string, LibraryFamily> = topics[topic as LibraryTopicName]!.families;
  return inLanguage(families[name], language) as WrittenQuestion & { title: string };
}
