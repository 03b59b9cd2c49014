import { css } from 'lit';

export const activityFormStyles = css`
  .activity-form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em 1.4em;
    align-items: start;
    padding-block-end: 1em;
  }
  @container chalk (min-width: 680px) {
    .activity-form.picking {
      grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    }
  }
  .activity-form.editing > .terms {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
    gap: 1em;
  }
  .activity-form > .games {
    gap: 1em;
  }
  .activity-form section.stack {
    gap: 0.45em;
  }
  .activity-form h3 {
    font-size: 1.1em;
  }
  /* The heading above says the same, and only a screen reader needs it again. */
  .activity-form .saved-games .cards > legend {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .activity-form .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13.5em), 1fr));
    gap: 0.5em;
  }
  .activity-form .saved-games .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20em), 1fr));
  }
  .activity-form .cards label > span:last-child,
  .activity-form .summary > div {
    min-inline-size: 0;
    overflow-wrap: anywhere;
  }
  .activity-form .built-in-topics .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9em), 1fr));
    gap: 0.4em;
    margin-block-end: 0.3em;
  }
  .activity-form .built-in-topics .cards > legend {
    grid-column: 1 / -1;
    padding: 0;
    color: var(--soft);
    font-size: 0.9em;
  }
  .built-in-topics .cards label {
    gap: 0.4em;
    padding: 0.35em 0.5em;
    font-size: 0.9em;
    line-height: 1.2;
  }
  .activity-form .cards .cover {
    inline-size: 3.4em;
  }
  .activity-form .summary {
    display: flex;
    gap: 0.8em;
    align-items: center;
  }
  .own-game .cover {
    inline-size: 6em;
  }
  .activity-form .unsaved .panel {
    border: 0.12em dashed var(--soft);
  }
  .activity-form .panels {
    grid-template-columns: minmax(0, 1fr);
  }
  .folded-terms {
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--raised);
  }
  .folded-terms > summary {
    padding: 0.6em 0.8em;
    border-radius: inherit;
  }
  .folded-terms .choice {
    display: block;
    padding-inline-start: 1.15em;
    font-size: 0.9em;
  }
  .folded-terms .panel {
    padding-inline: 0.8em;
    border-width: 1px 0 0;
    border-radius: 0;
    background: none;
  }
  #library-linked {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
  .action-bar {
    position: sticky;
    z-index: 1;
    inset-block-end: var(--hidden-foot, 0);
    pointer-events: none;
  }
  .action-bar > .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1em;
    align-items: center;
    justify-content: end;
    /* It is wide enough to cover the outline of a card that passes beneath it. */
    margin-inline: -0.4em;
    padding: 0.6em 0.4em;
    border-block-start: 1px solid var(--line);
    background: var(--surface);
    pointer-events: auto;
  }
  .action-bar .state {
    flex: 1 1 10em;
    min-inline-size: 0;
  }
  .action-bar .state > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
