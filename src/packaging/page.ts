// A game as one HTML page, which is also the form in which a project is kept and opened again.
import { decode } from '../banks/decode.js';
import { packBank, PACKED_BANK, unpackBank } from '../banks/packed.js';
import { unzip } from '../banks/zip.js';
import { fromBase64, toBase64 } from '../engine/base64.js';
import { GameError } from '../engine/errors.js';
import { fingerprint } from '../engine/hash.js';
import { hasTex } from '../engine/questions/prose.js';
import { seal, unseal } from '../engine/save.js';
import type { Translator } from '../engine/translator.js';
import { findGame, gameOf, GAMES } from '../games/index.js';
import type { Dialect } from '../lms/scorm/dialects.js';
import { link, type Library } from './linker.js';
import { attributeText, escaped, scriptElement } from './markup.js';
import { among, attributesOf, GRADING, settingNamesOf, titleOf, type Project } from './project.js';
import { PACKING } from './wording.js';

export const START_PAGE = 'index.html';
export const LARGEST_PAGE = 50_000_000;

const HOLDS = 'project';
const PROJECT = /<meta\s+name="chalkplay-project"\s+content="([^"$]*)"/;

const UNSEEN = 'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';

/** From 540 px wide the game fills the window, and in a low one, or on a platform, the title is left to the host. */
const STYLES = `
html{color-scheme:light dark;font-family:system-ui,sans-serif}
body{margin:0}
main{box-sizing:border-box;display:flex;flex-direction:column;gap:4px;padding:4px}
h1{margin:.2em .3em;font-size:clamp(1.1rem,3vh,2rem);overflow-wrap:anywhere}
@media (min-width:548px){main{height:max(100vh,330px)}[data-packaged]{flex:1;min-height:0;--chalk-height:100%}}
@media (max-height:620px){h1{${UNSEEN}}}
h1.unseen{${UNSEEN}}
`;

const langOf = ({ settings }: Project) => escaped(settings.lang?.trim().toLowerCase() || 'en');

function scriptFor(project: Project, isGraded: boolean, library: Library): string {
  const { game, own } = project;
  const unused = [
    /bank\/read$|\/kit\/script$|room\/room-client$|prediction$/,
    langOf(project) === 'en' && /^i18n\/es\/|page-language$/,
    !own && /bank\/load$/,
    !own && gameOf(game).features.questions !== 'always' && /question\/index$/,
    /\/form$|server-rules$/,
    ...GAMES.filter(({ tag }) => tag !== game).map(
      ({ tag }) => new RegExp(`^(games|engine)/${tag.replace(/-board$/, '')}/`),
    ),
    !hasTex(own?.questions ?? []) && /question\/tex$/,
    (own || isGraded) && /call\/call$/,
    !isGraded && /lms-reporter|compaction$/,
  ];
  const entries = [game, ...(isGraded ? ['lms-reporter'] : [])];
  return link(
    library,
    entries.map((tag) => `components/${tag}/index`),
    unused.filter((each) => !!each),
  );
}

function noteOn({ game, title, settings }: Project): string {
  const kept = { game, title, settings: among(settings, [...settingNamesOf(game), ...GRADING]) };
  return toBase64(new TextEncoder().encode(seal<Project>(HOLDS, kept)));
}

/** With a SCORM version, it reports to a gradebook. */
export function pageOf(
  project: Project,
  library: Library,
  t: Translator,
  scorm?: Dialect['version'],
): string {
  const { game, own, settings } = project;
  if (JSON.stringify(own ?? '').length > LARGEST_PAGE * 0.8) {
    const megabytes = (LARGEST_PAGE * 0.6) / 1e6;
    throw new GameError('bad-questions', PACKING.tooLarge.with({ megabytes }));
  }
  const [title, note, bank] = [escaped(titleOf(project, t)), noteOn(project), own && packBank(own)];
  // Some hosts give every pasted page the same address, so the id is what tells their saves apart.
  const id = `game-${fingerprint(note + bank)}`;
  // Learners share computers, even on a day when their gradebook will not open.
  const storage = scorm && { storage: 'off' };
  const attributes = { id, ...attributesOf(project, !!scorm), ...storage, 'data-packaged': '' };
  const reporter = scorm && attributeText({ ...among(settings, GRADING), 'data-scorm': scorm });
  return `<!doctype html>
<html lang="${langOf(project)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="chalkplay-project" content="${note}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
</head>
<body>
<main>
<h1 dir="auto"${scorm ? ' class="unseen"' : ''}>${title}</h1>
<noscript>${t(PACKING.needsScript)}</noscript>${reporter ? `\n<lms-reporter${reporter}></lms-reporter>` : ''}
<${game}${attributeText(attributes)}>${bank ? `<script type="text/plain">${bank}</script>` : ''}</${game}>
</main>
${scriptElement(`${library.browserCheck}(true)`)}
${scriptElement(scriptFor(project, !!scorm, library))}
</body>
</html>
`;
}

function pageIn(bytes: Uint8Array): string {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  // A Mac zips a package again inside a folder.
  const isPage = (name: string) => `/${name}`.endsWith(`/${START_PAGE}`);
  const page = isZip ? [...unzip(bytes, LARGEST_PAGE, isPage).values()][0] : bytes;
  return page ? decode(page) : '';
}

export interface Opened {
  project: Project;
  /** Absent for a page that reports to no gradebook. */
  scorm?: string;
}

/** None for a file that Chalkplay did not make. */
export function packageIn(bytes: Uint8Array): Opened | undefined {
  const page = pageIn(bytes);
  const [, note] = PROJECT.exec(page) ?? [];
  if (note === undefined) return undefined;
  const [markup = ''] = page.split('</main>');
  const [, bank] = /<script type="text\/plain">([^<]*)/.exec(markup) ?? [];
  const [, scorm] = /<lms-reporter[^<>]*\sdata-scorm="([^"]*)"/.exec(markup) ?? [];
  try {
    const text = new TextDecoder().decode(fromBase64(note));
    const { game, title, settings } = unseal<Project>(HOLDS, text);
    const isWhole = page.includes('</main>') && (bank === undefined || PACKED_BANK.test(bank));
    const areTexts = [title, ...Object.values(settings)].every((each) => typeof each === 'string');
    if (findGame(game) && isWhole && areTexts)
      return {
        project: { game, title, settings, own: bank ? unpackBank(bank) : undefined },
        scorm,
      };
  } catch (error) {
    if (error instanceof GameError && error.code === 'newer-save')
      throw new GameError('newer-save', PACKING.newer);
  }
  throw new GameError('bad-save', PACKING.damaged);
}

export const projectIn = (bytes: Uint8Array) => packageIn(bytes)?.project;
