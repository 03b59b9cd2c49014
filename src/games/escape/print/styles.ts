import { css } from 'lit';

export const printStyles = css`
  @page {
    margin: 9mm;
  }
  body {
    margin: 0;
    color: #000;
    font:
      10pt/1.3 system-ui,
      sans-serif;
  }
  section {
    max-width: 192mm;
  }
  section + section {
    break-before: page;
  }
  h1 {
    margin: 0;
    font-size: 15pt;
  }
  p {
    margin: 1mm 0;
  }
  .sheet > svg {
    display: block;
  }
  .snow {
    fill: #fff;
  }
  .rules {
    stroke: #000;
    stroke-opacity: 0.6;
    stroke-width: 0.6;
  }
  .edge {
    fill: none;
    stroke: #000;
    stroke-width: 0.8;
  }
  .numbers,
  .join text {
    font-size: 6px;
    font-weight: 700;
    text-anchor: middle;
  }
  .numbers {
    font-size: 5.3px;
  }
  .numbers circle,
  .join text {
    fill: #fff;
  }
  .rules-page {
    font-size: 9.5pt;
    line-height: 1.2;
  }
  .notes {
    margin: 2mm 0;
    padding-inline-start: 6mm;
  }
  ol {
    margin: 2mm 0;
    padding-inline-start: 6mm;
  }
  ol li,
  .notes li {
    margin-block: 0.9mm;
  }
  .legend {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 1mm 2mm;
    margin: 0;
    padding: 0;
  }
  .legend li {
    display: flex;
    gap: 2mm;
    align-items: center;
  }
  .legend svg {
    width: 8mm;
  }
  table {
    width: 100%;
    margin-block: 2mm;
    border-collapse: collapse;
  }
  td,
  th {
    padding: 0.3mm 2mm;
    border-block-end: 0.2mm solid #777;
    text-align: start;
  }
  .icon {
    width: 4.6mm;
    fill: none;
    stroke: #000;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  .caption {
    margin-block-start: 3mm;
  }
  .cut-outs {
    display: grid;
    grid: auto-flow 18.5mm / repeat(12, 15.5mm);
    margin: 0 0.5mm 2mm;
  }
  .cut-outs div {
    display: grid;
    place-content: center;
    justify-items: center;
    padding-inline: 0.7mm;
    outline: 0.2mm dashed #000;
    font-size: 7pt;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .cut-outs .icon {
    width: 9mm;
  }
  .slips b {
    font-size: 22pt;
  }
  .token {
    width: 14mm;
    font-size: 38px;
    font-weight: 700;
    text-anchor: middle;
  }
`;
