// The plain pages that come before an activity: they load nothing but one small script.
import { html, raw } from 'hono/html';
import type { Translator } from '../../../engine/translator.js';
import type { LoginStep } from '../../../protocol/lti/launch.js';

const STYLES = `
  html {
    --surface: #fffaef; --raised: #fff; --ink: #1e2b30; --soft: #55636a; --line: #ddd2b9;
    background: var(--surface); color: var(--ink); color-scheme: light dark;
    font: 1rem/1.45 ui-rounded, 'Segoe UI', system-ui, sans-serif;
  }
  @media (prefers-color-scheme: dark) {
    html { --surface: #172226; --raised: #233238; --ink: #f3efe3; --soft: #adbcc0; --line: #40545b; }
  }
  body { margin: 0; }
  header { padding: 0.5em 1em; background: #1d4b3e; color: #fff; font-weight: 800; }
  main { max-width: 36em; margin: min(6vh, 3em) auto 1em; padding: 0 1em; overflow-wrap: anywhere; }
  h1 { margin: 0 0 0.4em; font-size: 1.35rem; line-height: 1.2; }
  p { margin: 0.6em 0; }
  ul { margin: 0; padding: 0.6em 1em; list-style: none; font-weight: 700; }
  ul, .reason { border: 1px solid var(--line); border-radius: 0.5em; background: var(--raised); }
  .reason { padding: 0.6em 1em; font-weight: 700; }
  .soft { color: var(--soft); }
  button {
    min-height: 2.75em; padding: 0.4em 1.2em; border: 1px solid transparent; border-radius: 0.5em;
    box-shadow: inset 0 -0.22em #0004; background: #c6411a; color: #fff; font: inherit;
    font-weight: 700; cursor: pointer;
  }
  :focus-visible { outline: 3px solid var(--ink); outline-offset: 2px; }
  h1:focus { outline: none; }`;

export interface Page {
  title: string;
  content: unknown;
  /** What the page's script is to do. */
  step?: LoginStep;
}

export const hiddenFields = (fields: Record<string, string | undefined>) =>
  Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`);

export function drawPage(
  { title, content, step }: Page,
  publicUrl: URL | undefined,
  t: Translator,
) {
  const script =
    step && html`<script src="${new URL('dist/login.js', publicUrl).pathname}"></script>`;
  return html`<!doctype html>
    <html lang="${t.tag}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <style>
          ${raw(STYLES)}
        </style>
      </head>
      <body data-step="${step && JSON.stringify(step)}">
        <header>Chalkplay</header>
        <main>${content}</main>
        ${script}
      </body>
    </html>`;
}
