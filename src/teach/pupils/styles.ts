import { css } from 'lit';

export const pupilsStyles = css`
  .pupils-screen {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    align-items: start;
  }
  @container chalk (min-width: 760px) {
    .pupils-screen {
      grid-template-columns: minmax(0, 1fr) minmax(18em, 30%);
    }
  }
  @container chalk (max-width: 479.9px) {
    .pupils-screen .panel {
      padding-inline: 0.6em;
    }
    :is(chalk-waiting-list, chalk-pupil-options) .buttons button {
      flex: auto;
      font-size: 0.9em;
    }
  }
  chalk-waiting-list > .panel {
    border-inline-start: 0.35em solid var(--gold);
  }
  .pupil-list > li {
    padding-block: 0.3em;
    border-block-start: 1px solid var(--line);
  }
  .pupil-row {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  .pupil-row b {
    margin-inline-end: 0.4em;
  }
  .pupil-row > button {
    flex: none;
    border-color: transparent;
    color: var(--blue);
    font-size: 0.9em;
  }
  chalk-pupil-options,
  chalk-waiting-list .matching {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    margin-block: 0.3em;
    padding: 0.8em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--surface);
  }
  chalk-pupil-options .fields {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr));
  }
  .pupil-code,
  .class-code {
    font-family: ui-monospace, Consolas, monospace;
    white-space: nowrap;
  }
  .pupil-code {
    font-size: 1.3em;
    font-weight: 700;
  }
  .pupil-code:empty {
    position: absolute;
  }
  chalk-add-pupils .table-scroller {
    max-block-size: 18em;
  }
  chalk-add-pupils .field .code {
    font-family: inherit;
  }
  chalk-class-link .panel > button {
    justify-self: stretch;
  }
  .ways-in {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1.5em;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  .ways-in .qr {
    flex: none;
    inline-size: 10em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  .ways-in :is(dl, dd) {
    min-inline-size: 0;
    margin: 0;
  }
  .ways-in dt {
    color: var(--soft);
    font-size: 0.9em;
  }
  .ways-in dd {
    margin-block-end: 0.3em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .ways-in .class-code {
    font-size: 1.8em;
    line-height: 1.1;
  }
  .class-board {
    inline-size: 100%;
    max-inline-size: none;
    block-size: 100%;
    max-block-size: none;
    border: 0;
    background: var(--surface);
    color: var(--ink);
    font-size: max(1em, min(2.6vw, 4.6vh));
  }
  .class-board form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    place-content: center;
    justify-items: center;
    min-block-size: 100%;
    overflow-wrap: anywhere;
  }
  .class-board h3 {
    font-size: 1.6em;
  }
  .class-board .qr {
    inline-size: 11em;
  }
  .class-board .class-code {
    font-size: 2.6em;
  }
  .class-board button {
    font-size: max(0.5em, 1rem);
  }
`;
