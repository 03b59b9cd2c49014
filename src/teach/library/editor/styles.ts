import { css } from 'lit';

export const editorStyles = css`
  /* It is wider than its form, so that a file which is dropped beside the form still lands. */
  chalk-library-editor {
    display: block;
  }
  chalk-library-editor > :is(header, .steps) {
    max-inline-size: 46em;
  }
  chalk-library-editor.dropping {
    outline-offset: 0.4em;
  }
  #editor-heading {
    font-size: 1.3em;
  }
  chalk-library-editor .steps > .step {
    border: 0;
  }
  chalk-library-editor .caution {
    --blue: #1c5fc9;
  }
  .shared-set .tick {
    font-weight: 700;
  }
`;
