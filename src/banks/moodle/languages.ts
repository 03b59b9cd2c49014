// Keeps one language of Moodle's multi-language text, which its two filters mark in different ways.

/** One translation, and where it is in its text, marks included. */
interface Version {
  languages: string[];
  start: number;
  end: number;
  content: string;
  /** It is marked in HTML, and not by `{mlang}`. */
  isTag: boolean;
}

const MARKS = /\{\s*mlang(\s[^{}]{0,100})?\}|<(\/?)(span|lang)\b([^<>]*)>/gi;
/** `{mlang other}` is for every language that has no version of its own. */
const FALLBACK = 'other';

const isMultilingual = (text: string) => /mlang|multilang|<lang /i.test(text);

/** Moodle writes `es_mx` for `es-MX`. */
const codeOf = (tag: string) => tag.trim().toLowerCase().replaceAll('-', '_');

function languageOfTag(name: string, attributes: string): string | undefined {
  if (name.toLowerCase() === 'span' && !/\bmultilang\b/i.test(attributes)) return undefined;
  return /\blang ?= ?["']?([\w-]+)/i.exec(attributes)?.[1];
}

function versionsIn(text: string): Version[] {
  const versions: Version[] = [];
  let open: { languages: string; start: number; from: number; isTag: boolean } | undefined;
  /** How many spans of other kinds are open within the version. */
  let depth = 0;
  for (const { 0: mark, 1: listed, 2: slash, 3: name, 4: attributes, index } of text.matchAll(
    MARKS,
  )) {
    const end = index + mark.length;
    const isTag = !!name;
    if (!open) {
      const languages = isTag ? !slash && languageOfTag(name, attributes!) : listed?.trim();
      if (languages) open = { languages, start: index, from: end, isTag };
    } else if (isTag !== open.isTag) continue;
    else if (isTag && (!slash || depth)) depth += slash ? -1 : 1;
    else {
      const languages = open.languages.split(',').map(codeOf);
      const content = text.slice(open.from, index);
      versions.push({ languages, start: open.start, end, content, isTag });
      open = undefined;
    }
  }
  return versions;
}

/** Gives the language itself if a version has it, or else another form of it, such as its parent. */
function closestTo(wanted: string, versions: Version[]): string | undefined {
  const offered = versions.flatMap(({ languages }) => languages);
  const parent = wanted.split('_')[0]!;
  return (
    [wanted, parent].find((language) => offered.includes(language)) ??
    offered.find((language) => language.startsWith(`${parent}_`)) ??
    offered.find((language) => language === FALLBACK)
  );
}

/**
 * Tagged versions that stand side by side are translations of each other, and Moodle always shows one
 * of them. It weighs all of a text's `{mlang}` versions together.
 */
function groupsOf(versions: Version[], text: string): Version[][] {
  const groups = [versions.filter(({ isTag }) => !isTag)];
  let last: Version | undefined;
  for (const version of versions.filter(({ isTag }) => isTag)) {
    if (!last || text.slice(last.end, version.start).trim()) groups.push([]);
    groups.at(-1)!.push(version);
    last = version;
  }
  return groups.filter(({ length }) => length);
}

/**
 * Gives a function that leaves one language in each text of a question: the reader's if the first
 * text with several has it, and otherwise that text's first.
 */
export function languageFilter(readerTag: string): (text: string) => string {
  let chosen: string | undefined;
  return (text) => {
    const versions = isMultilingual(text) ? versionsIn(text) : [];
    if (!versions[0]) return text;
    const languageIn = (group: Version[], wanted: string) =>
      closestTo(wanted, group) ?? group[0]!.languages[0]!;
    const wanted = (chosen ??= languageIn(versions, codeOf(readerTag)));
    const shown = new Set(
      groupsOf(versions, text).flatMap((group) => {
        const language = languageIn(group, wanted);
        return group.filter(({ languages }) => languages.includes(language));
      }),
    );
    const kept = versions.map(
      (version, at) =>
        text.slice(versions[at - 1]?.end ?? 0, version.start) +
        (shown.has(version) ? version.content : ''),
    );
    return kept.join('') + text.slice(versions.at(-1)!.end);
  };
}
