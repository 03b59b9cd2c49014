import { css } from 'lit';

/** Styles the bar and the tabs. */
export const pageStyles = css`
  :host > .frame {
    min-block-size: calc(100vh - var(--above-page, 0.8rem));
  }
  :host > .frame > .bar {
    flex-wrap: wrap;
    padding-inline: max(0.8em, 50% - 37em);
  }
  h1.title {
    margin: 0;
  }
  .main-links,
  .class-tabs {
    display: flex;
    flex-wrap: wrap;
  }
  :is(.main-links, .class-tabs) > :is(a, button) {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    min-block-size: 2.8em;
    padding: 0.2em 0.9em 0;
    color: inherit;
    font-weight: 700;
    text-decoration: none;
    outline-offset: -0.2em;
  }
  :is(.main-links, .class-tabs) > :is(a, button):not([aria-current]) {
    padding-block-end: 4px;
  }
  :is(.main-links, .class-tabs) > :is(a, button)[aria-current] {
    border-block-end: 4px solid var(--marker);
  }
  .main-links > :is(a, button) {
    --marker: var(--gold);
    outline-color: var(--gold);
  }
  .class-tabs {
    --marker: var(--accent);
    margin-block: -0.4em 1em;
    border-block-end: 1px solid var(--line);
  }
  .class-tabs > a:not([aria-current]) {
    color: var(--soft);
  }
  @media (hover: hover) {
    :is(.main-links, .class-tabs) > :is(a, button):hover {
      background: #8882;
    }
  }
  .teach-page {
    flex: 1;
    padding: 1em max(0.8em, 50% - 37em) 2em;
  }
  .teach-page > .caution,
  .teach-page > [role='alert'] > .caution {
    margin-block-end: 1em;
  }
  #place-title {
    margin-block-end: 0.5em;
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }
  :where(#screen > *) {
    display: block;
  }
  class-dashboard:not(:is(:fullscreen))::part(frame) {
    font-size: inherit;
  }
  /* A quick game's dashboard is the page itself, and not a box within it. */
  #screen > class-dashboard:not(:is(:fullscreen)) {
    margin: -0.4em -0.8em 0;
  }
  #screen > class-dashboard:not(:is(:fullscreen))::part(frame) {
    box-shadow: none;
  }
  #screen > class-dashboard:not(:is(:fullscreen))::part(bar) {
    padding-inline: 0.8em;
    background: none;
    color: inherit;
    --title-size: 1.6em;
  }
  @container chalk (max-width: 559.9px) {
    .main-links > :is(a, button) {
      padding-inline: 0.45em;
    }
    .class-tabs > a {
      flex: auto;
      padding-inline: 0.25em;
      font-size: 0.9em;
    }
  }
`;
