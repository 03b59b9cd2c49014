import { css } from 'lit';

export const classesStyles = css`
  #screen > :is(.welcome, .class-list, .link-clash) {
    gap: 1.1em;
  }
  .welcome .lead {
    max-inline-size: 36em;
    font-size: 1.15em;
  }
  .welcome h4 {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-size: 1.15em;
  }
  .welcome > h3 {
    margin-block: 0.4em -0.7em;
  }
  .play-now.panel {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1.2em;
    align-items: center;
  }
  .play-now > .primary {
    font-size: 1.3em;
  }
  .play-now > p {
    flex: 1 1 14em;
  }
  .welcome ol,
  .link-clash .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), 1fr));
    gap: 0.8em;
    list-style: none;
  }
  .other-pages {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5em;
  }
  .other-pages a {
    padding-block: 0.3em;
  }
  chalk-new-class form {
    max-inline-size: 28em;
  }
  .class-card {
    position: relative;
    gap: 0.4em;
    border-block-start: 0.35em solid var(--right);
  }
  .class-card a {
    color: inherit;
  }
  /* The whole card can be pressed. */
  .class-card a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .class-card > button {
    position: relative;
  }
  @media (hover: hover) {
    .class-card:hover {
      box-shadow: 0 0.15em 0.6em #0003;
    }
  }
  .own-link {
    margin-block-start: 1em;
  }
  .own-link > p {
    max-inline-size: 46em;
  }
  #link-reminder {
    --blue: #1c5fc9;
    gap: 0.5em;
    padding-block: 0.7em;
  }
  .class-names {
    padding-inline-start: 1.2em;
    list-style: disc;
    overflow-wrap: anywhere;
  }
`;
