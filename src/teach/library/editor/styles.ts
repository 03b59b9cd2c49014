import { css } from 'lit';

export const editorStyles = css`
  /* It is wider than its form, so that a file which is dropped beside the form still lands. */
  .draft-editor {
    display: block;
  }
  .draft-editor > :is(header, .steps) {
    max-inline-size: 46em;
  }
  .draft-editor.dropping {
    outline-offset: 0.4em;
  }
  #editor-heading {
    font-size: 1.3em;
  }
  .draft-editor .steps > .step {
    border: 0;
  }
  .draft-editor .caution {
    --blue: #1c5fc9;
  }
  .shared-set .tick {
    font-weight: 700;
  }
`;
