import { css } from 'lit';

/** Styles what an activity's page adds to those of a pupil's list. */
export const activityStyles = css`
  .course {
    overflow-wrap: anywhere;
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

  .bar .full-screen {
    inline-size: 34px;
    padding: 0;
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
`;
