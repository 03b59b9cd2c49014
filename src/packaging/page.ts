// A game as one HTML page, which is also the form in which a project is kept and opened again.
import { packBank } from '../banks/packed.js';
import { toBase64 } from '../engine/base64.js';
import { GameError } from '../engine/errors.js';
import { fingerprint } from '../engine/hash.js';
import { seal } from '../engine/save.js';
import type { Translator } from '../engine/translator.js';
import { findGame } from '../games/index.js';
import type { Dialect } from '../lms/scorm/dialects.js';
import { contentsOfPackage, langOf } from './contents.js';
import { link, type Library } from './linker.js';
import { attributeText, escaped, scriptElement } from './markup.js';
import {
  attributesOf,
  GRADING_NAMES,
  namesInUse,
  pickSettings,
  titleOf,
  type Project,
} from './project.js';
import { LARGEST_PAGE, readPackage, SEAL_KIND, type Opened } from './read-package.js';
import { PACKING } from './wording.js';

/** The most characters that a teacher's questions may take, which leaves room for the script. */
const LARGEST_BANK = LARGEST_PAGE * 0.8;
/** The same limit in megabytes of files, which base64 makes a third larger. */
const LARGEST_BANK_MEGABYTES = (LARGEST_BANK * 0.75) / 1e6;

const VISUALLY_HIDDEN =
  'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';

/** From 540 px wide the game fills the window, and in a low one, or on a platform, the title is left to the host. */
const STYLES = `
html{color-scheme:light dark;font-family:system-ui,sans-serif}
body{margin:0}
main{box-sizing:border-box;display:flex;flex-direction:column;gap:4px;padding:4px}
h1{margin:.2em .3em;font-size:clamp(1.1rem,3vh,2rem);overflow-wrap:anywhere}
@media (min-width:548px){main{height:max(100vh,330px)}[data-packaged]{flex:1;min-height:0;--chalk-height:100%}}
@media (max-height:620px){h1{${VISUALLY_HIDDEN}}}
h1.unseen{${VISUALLY_HIDDEN}}
`;

/** The project without its questions, for the meta tag from which the builder opens it again. */
function encodeProject({ game, title, settings }: Project): string {
  const kept = {
    game,
    title,
    settings: pickSettings(settings, [...namesInUse({ game, settings }), ...GRADING_NAMES]),
  };
  return toBase64(new TextEncoder().encode(seal<Project>(SEAL_KIND, kept)));
}

/** With a SCORM version, the page reports to a gradebook. */
export function pageOf(
  project: Project,
  library: Library,
  t: Translator,
  scorm?: Dialect['version'],
): string {
  const { game, own, settings } = project;
  if (JSON.stringify(own ?? '').length > LARGEST_BANK) {
    const megabytes = LARGEST_BANK_MEGABYTES;
    throw new GameError('bad-questions', PACKING.tooLarge.with({ megabytes }));
  }
  const title = escaped(titleOf(project, t));
  const encoded = encodeProject(project);
  const bank = own && packBank(own);
  // Some hosts give every pasted page the same address, so the id is what tells their saves apart.
  const id = `game-${fingerprint(encoded + bank)}`;
  // Learners share computers, even on a day when their gradebook will not open.
  const storage = scorm && { storage: 'off' };
  const attributes = { id, ...attributesOf(project, !!scorm), ...storage, 'data-packaged': '' };
  const reporter =
    scorm && attributeText({ ...pickSettings(settings, GRADING_NAMES), 'data-scorm': scorm });
  return `<!doctype html>
<html lang="${escaped(langOf(project))}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="chalkplay-project" content="${encoded}">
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
${scriptElement(link(library, contentsOfPackage(project, !!scorm)))}
</body>
</html>
`;
}

/** Throws unless the package is for a game that this release has. */
export function checkGameOf({ project }: Opened): void {
  if (!findGame(project.game)) throw new GameError('bad-save', PACKING.damaged);
}

/** Reads a page or a zip. It gives nothing for a file that Chalkplay did not make. */
export function packageIn(bytes: Uint8Array): Opened | undefined {
  const opened = readPackage(bytes);
  if (opened) checkGameOf(opened);
  return opened;
}

export const projectIn = (bytes: Uint8Array) => packageIn(bytes)?.project;
