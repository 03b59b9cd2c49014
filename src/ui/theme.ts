import { css } from 'lit';

/** One palette and one type scale for every element. */
export const theme = css`
  :host {
    display: block;
    container: chalk / inline-size;
  }
  :host([hidden]) {
    display: none;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  .frame {
    /* The page's inherited text styles stop here. */
    all: initial;
    visibility: inherit;
    --surface: var(--chalk-surface, #fffaef);
    --raised: var(--chalk-raised, #fff);
    --ink: var(--chalk-ink, #1e2b30);
    --soft: var(--chalk-soft-ink, #55636a);
    --line: var(--chalk-line, #ddd2b9);
    --bar: var(--chalk-bar, #1d4b3e);
    --accent: var(--chalk-accent, #c6411a);
    --right: #17753f;
    --wrong: #b72435;
    --blue: #1c5fc9;
    --gold: #ffd23f;
    /* A hundredth of the height that the element may count on. */
    --vh: 1vh;
    position: relative;
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    overflow: hidden;
    overflow: clip;
    border-radius: var(--chalk-radius, 0.8em);
    box-shadow: 0 0 0 1px var(--line);
    background: var(--surface);
    color: var(--ink);
    color-scheme: light;
    font: 1rem/1.35 var(--chalk-font, ui-rounded, 'Segoe UI', system-ui, sans-serif);
    /* Prefer 0.8, 0.9, 1, 1.15 or 1.3 of this, plain or bold: each new font is slow to load. */
    font-size: clamp(15px, min(2cqi, 3.2 * var(--vh)), 34px);
    overflow-wrap: break-word;
    touch-action: manipulation;
  }
  /* In a right-to-left page, these would have their stops and numbers at the wrong end. */
  .frame:is(:lang(en), :lang(es)) {
    direction: ltr;
  }
  @media (prefers-color-scheme: dark) {
    .frame {
      --surface: var(--chalk-surface, #172226);
      --raised: var(--chalk-raised, #233238);
      --ink: var(--chalk-ink, #f3efe3);
      --soft: var(--chalk-soft-ink, #adbcc0);
      --line: var(--chalk-line, #40545b);
      --right: #6bd696;
      --wrong: #ff949c;
      --blue: #86b9ff;
      color-scheme: dark;
    }
  }
  :where(h2, h3, h4, p, ul, ol) {
    margin: 0;
    padding: 0;
  }
  h2 {
    font-size: 1.3em;
    line-height: 1.15;
  }
  ul {
    list-style: none;
  }
  .soft {
    color: var(--soft);
  }
  .unseen {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  :focus-visible {
    outline: 0.18em solid var(--blue);
    outline-offset: 0.1em;
  }
  [tabindex='-1']:focus {
    outline: none;
  }
  button,
  input,
  select,
  textarea {
    min-inline-size: 0;
    min-block-size: 2.4em;
    padding: 0 0.7em;
    border: 0.08em solid var(--soft);
    border-radius: 0.55em;
    background: var(--raised);
    color: var(--ink);
    font: inherit;
  }
  /* Under 16 px, a phone zooms in on a field when it is tapped. */
  input,
  select {
    font-size: max(1em, 16px);
  }
  textarea {
    padding: 0.2em 0.5em;
    font-size: max(0.8em, 16px);
    line-height: 1.2;
    resize: none;
  }
  button {
    display: inline-flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    font-weight: 700;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  summary {
    padding-block: 0.3em;
    cursor: pointer;
  }
  .primary {
    flex: none;
    min-block-size: 2.5em;
    padding: 0 1.1em 0.12em;
    border-color: transparent;
    box-shadow: inset 0 -0.22em #0004;
    background: var(--accent);
    color: #fff;
    font-size: 1.15em;
    font-weight: 700;
  }
  .primary:active {
    padding-block-end: 0;
    box-shadow: none;
  }
  @media (hover: hover) {
    button:hover {
      filter: brightness(0.94);
    }
  }
  button[aria-disabled] {
    opacity: 0.5;
    cursor: default;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .buttons > * {
    flex: auto;
  }
  .icon {
    flex: none;
    inline-size: 1.4em;
    block-size: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    min-block-size: 2.6em;
    padding-inline: 0.8em 0.3em;
    background: var(--bar);
    color: #fff;
  }
  .title {
    flex: 1;
    overflow: hidden;
    font-size: 1.15em;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .seat-mark {
    flex: none;
    inline-size: 1.9em;
    block-size: 1.9em;
  }
  .diamond {
    forced-color-adjust: none;
    --label: #fff;
    fill: var(--shade);
    stroke: #fff;
    stroke-width: 5;
    stroke-linejoin: round;
  }
  .diamond .facet {
    fill: #fff3;
    stroke: none;
  }
  .diamond text {
    fill: var(--label);
    stroke: none;
    font-size: 40px;
    font-weight: 700;
    text-anchor: middle;
  }
  .seat-0 {
    --shade: #1560e0;
  }
  .seat-1 {
    --shade: #0c2363;
  }
  .seat-2 {
    --shade: #3db0f5;
    --label: #07173f;
  }
  .seat-3 {
    --shade: #bde2ff;
    --label: #07173f;
    stroke: #0c2363;
  }
  @media (prefers-contrast: more) {
    .frame {
      --soft: var(--ink);
      --line: var(--ink);
    }
  }
  /* Drawings keep their own colours, but for those that they take from here. */
  @media (forced-colors: active) {
    .frame {
      --raised: Canvas;
      --ink: CanvasText;
    }
    .frame,
    .bar {
      outline: 1px solid;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;
