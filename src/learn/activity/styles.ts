import { css } from 'lit';

/** Styles what an activity's page adds to those of a pupil's list. */
export const activityStyles = css`
  .column {
    inline-size: min(100%, 58em);
    /* On a tall screen the activity sits nearer the middle, and in a low frame at the top. */
    padding-block: clamp(0.8em, 25vh - 6em, 10em) 1em;
  }
  .notice {
    padding-inline: max(0.8em, 50% - 28.2em);
  }
  .overview {
    display: grid;
    grid-template: 'cover titles' auto 'work work' 1fr / auto minmax(0, 1fr);
    gap: 0.8em 0;
  }
  .cover {
    display: flex;
    grid-area: cover;
    align-self: start;
    inline-size: 4.5em;
    block-size: 4.5em;
    margin-inline-end: 0.8em;
    overflow: hidden;
    border-radius: 0.7em;
    background: #1d4b3e;
  }
  .cover > * {
    inline-size: 100%;
    block-size: 100%;
  }
  .titles {
    grid-area: titles;
    align-self: center;
    overflow-wrap: anywhere;
  }
  .work {
    display: grid;
    grid-area: work;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
    align-content: start;
  }
  @container chalk (max-width: 479.9px) {
    h1 {
      font-size: 1.3em;
    }
  }
  @container chalk (min-width: 720px) {
    .overview {
      grid-template-areas: 'cover titles' 'cover work';
    }
    .cover {
      inline-size: min(18em, 28cqi, 70vh);
      block-size: min(18em, 28cqi, 70vh);
      margin-inline-end: 1.4em;
    }
  }
  .activity {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    border-block-start: 0.4em solid var(--bar);
  }
  .grade {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
  .activity .grade {
    font-weight: 700;
  }
  .activity .sent {
    color: var(--right);
  }
  .activity .refused {
    color: var(--wrong);
  }

  .brand + .unseen + .full-screen {
    margin-inline-start: auto;
  }
  .bar .full-screen {
    padding-inline: 0.4em;
  }
  @container chalk (max-width: 899.9px) {
    .full-screen span {
      display: none;
    }
  }
  .news {
    display: flex;
    gap: 0.7em;
    align-items: center;
    justify-content: center;
    min-inline-size: 0;
    font-size: min(0.9em, 16px);
    line-height: 1.15;
  }
  .bar .join {
    border-color: transparent;
    background: var(--gold);
    color: #1e2b30;
    font-size: 1em;
  }
  @container chalk (min-width: 540px) {
    .news {
      flex: 1;
    }
    .news + .name {
      max-inline-size: 25%;
    }
  }
  @container chalk (min-width: 540px) and (max-width: 799.9px) {
    .news + .name {
      display: none;
    }
  }
  /* On a phone, the news has a row of its own. */
  @container chalk (max-width: 539.9px) {
    .bar {
      position: relative;
      flex-wrap: wrap;
      gap: 5px 0.6em;
      block-size: auto;
      min-block-size: var(--bar-height);
      padding-block: 5px;
    }
    .bar .brand {
      display: block;
    }
    .notices {
      inset-block-start: 0;
    }
    .name {
      flex: 1;
      text-align: end;
    }
    .news {
      flex: 1 0 100%;
      order: 1;
      justify-content: space-between;
      padding-inline-start: 0.3em;
    }
  }
  /* Moodle's frame on a laptop is wide and very low. There the bar stands beside the game. */
  @media (min-width: 900px) and (max-height: 400px) {
    .playing {
      --bar-height: 0px;
      flex-direction: row;
    }
    .playing .bar {
      flex-direction: column;
      align-items: stretch;
      inline-size: 13em;
      block-size: 100vh;
      padding: 0.4em;
    }
    .playing :is(.news, .grade) {
      flex-direction: column;
      text-align: center;
    }
    .playing .name {
      max-inline-size: none;
      margin: auto 0 0;
      text-align: center;
    }
    .playing .game {
      --chalk-height: max(100vh, 280px);
      flex: 1;
      min-inline-size: 0;
    }
  }
`;
