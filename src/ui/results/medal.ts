import { css } from 'lit';

export const medalStyles = css`
  .medal {
    display: inline-grid;
    place-items: center;
    inline-size: 1.8em;
    block-size: 1.8em;
    border-radius: 50%;
    font-weight: 700;
  }
  .rank-1,
  .rank-2,
  .rank-3 {
    box-shadow: inset 0 0 0 0.15em #0002;
    background: var(--gold);
    color: #2a2100;
  }
  .rank-2 {
    background: #d3dade;
  }
  .rank-3 {
    background: #e6b080;
  }
`;
