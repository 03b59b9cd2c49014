import { css } from 'lit';

export const progressBarStyles = css`
  progress {
    display: block;
    inline-size: 100%;
    block-size: 0.4em;
    overflow: hidden;
    border: 0;
    border-radius: 0.2em;
    background: var(--line);
    color: var(--right);
    appearance: none;
  }
  @media (forced-colors: active) {
    .class progress {
      outline: 1px solid;
      background: Canvas;
      color: CanvasText;
      forced-color-adjust: none;
    }
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: currentColor;
  }
  progress::-moz-progress-bar {
    background: currentColor;
  }
`;
