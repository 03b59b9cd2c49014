import { css } from 'lit';
import { figureStyles } from '../ui/question/figure.js';
import { mathsStyles } from '../ui/question/maths.js';
import { proseStyles } from '../ui/question/prose.js';
import { controlStyles } from './control-styles.js';
import { importStyles } from './import-styles.js';
import { variablesStyles } from './variables/styles.js';

const styles = css`
  .frame {
    font-size: clamp(15px, 1.1cqi, 19px);
  }
  .bar > .title {
    font-size: var(--title-size, 1.15em);
  }
  .frame * {
    scroll-margin-block: 5em;
  }
  .step,
  .editor,
  .drop,
  chalk-own-questions {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  :is(.drop, chalk-own-questions) > button {
    justify-self: start;
  }
  .step {
    padding-block: 1em;
    border-block-end: 1px solid var(--line);
  }
  :last-child > .step:last-child {
    border: 0;
  }
  h3 {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-size: 1.2em;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    inline-size: 1.6em;
    block-size: 1.6em;
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--bar);
    color: #fff;
    font-size: 0.9em;
  }
  .listing > li {
    padding-block: 0.4em;
    border-block-start: 1px solid var(--line);
  }
  .listing.rows > li {
    display: flex;
    gap: 0.3em;
    align-items: start;
  }
  .listing :is(.about, .editor) {
    flex: 1;
    min-inline-size: 0;
    overflow-wrap: anywhere;
  }
  .listing.rows button,
  header button {
    flex: none;
  }
  .listing .about img {
    max-block-size: 5em;
  }
  .skipped b,
  .reason b {
    color: var(--wrong);
  }
  .thumbnail {
    inline-size: 11em;
  }
  .drop,
  .editor {
    padding: 0.8em;
    border: 0.12em dashed var(--soft);
    border-radius: 0.7em;
  }
  .drop .hint {
    margin-block-start: -0.4em;
  }
  .editor {
    border: 0.12em solid var(--blue);
  }
  .reason {
    overflow-wrap: anywhere;
  }
  .deleted-gaps:empty {
    position: absolute;
  }
  .editor img {
    flex: none;
    max-inline-size: 6em;
    max-block-size: 4em;
    background: #fff;
  }
  .answers li {
    display: flex;
    gap: 0.4em;
    align-items: center;
    margin-block-end: 0.3em;
  }
  .answers li > input {
    flex: 1;
    inline-size: 0;
  }
  .typed-mistake {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2em 0.4em;
    align-items: end;
    margin-block-start: 0.6em;
    padding-inline-start: 0.7em;
    border-inline-start: 0.2em solid var(--line);
    font-size: 0.9em;
  }
  chalk-own-questions :is(header, .heading) {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
  }
  .dropping {
    outline: 0.25em dashed var(--blue);
    outline-offset: -0.25em;
  }
  .message-bar {
    position: sticky;
    z-index: 2;
    inset-block-end: var(--hidden-foot, 0);
    display: flex;
    flex-direction: column;
    pointer-events: none;
  }
  .message-bar > :not(.unseen) {
    display: flex;
    gap: 0.5em;
    align-items: center;
    align-self: center;
    max-inline-size: min(100% - 1em, 44em);
    margin-block-end: 0.5em;
    padding: 0.3em 0.3em 0.3em 0.9em;
    border: 1px solid #fff8;
    border-radius: 0.7em;
    box-shadow: 0 0.2em 0.8em #0005;
    background: var(--bar);
    color: #fff;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .message-bar > .message.bad {
    --blue: #1c5fc9;
    background: #ffeaa3;
    color: #3d2f00;
  }
  @container chalk (max-width: 479.9px) {
    .message-bar > .message.undoable {
      flex-wrap: wrap;
      justify-content: end;
      row-gap: 0.2em;
    }
    .message.undoable > div {
      flex-basis: 100%;
    }
  }
  .message button {
    flex: none;
  }
  .message:not(.bad) button {
    outline-color: var(--gold);
  }
`;

/** Styles all that the builder and the dashboard share. */
export const authoringStyles = [
  controlStyles,
  styles,
  importStyles,
  proseStyles,
  mathsStyles,
  figureStyles,
  variablesStyles,
];
