import { css } from 'lit';

export const callStyles = css`
  chalk-call {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    padding-block: 0.2em;
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3em;
  }
  .seats button {
    padding-inline: 0.2em;
  }
  .seats span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .paste {
    display: flex;
    gap: 0.3em;
  }
  .paste textarea {
    flex: 1;
    inline-size: 0;
    padding-block-start: 0.5em;
  }
  .paste textarea::placeholder {
    color: var(--soft);
  }
  .report {
    font-weight: 700;
  }
  .report.faulty {
    color: var(--wrong);
  }
  .seated {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: space-between;
    font-size: 0.9em;
  }
  .seated button {
    flex: none;
    min-block-size: 2em;
  }
  .take-back,
  .follow {
    min-block-size: 2em;
    padding-inline: 0.4em;
  }
`;
