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
  .join text {
    fill: #fff;
  }
  ol {
    margin: 2mm 0;
    padding-inline-start: 6mm;
  }
  ol li {
    margin-block: 1.2mm;
  }
  .legend {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 2mm;
    padding: 0;
  }
  .legend li {
    display: flex;
    gap: 2mm;
    align-items: center;
  }
  .legend svg {
    width: 10mm;
  }
  table {
    width: 100%;
    margin-block: 3mm;
    border-collapse: collapse;
  }
  td,
  th {
    padding: 0.8mm 2mm;
    border-block-end: 0.2mm solid #777;
    text-align: start;
  }
  .icon {
    width: 5.5mm;
    fill: none;
    stroke: #000;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  .cut-outs {
    display: grid;
    grid-template-columns: repeat(9, 20mm);
    gap: 6mm 0;
    margin-block-start: 6mm;
  }
  .cut-outs div {
    display: grid;
    place-content: center;
    justify-items: center;
    height: 20mm;
    outline: 0.2mm dashed #000;
    font-size: 7.5pt;
  }
  .cut-outs .icon {
    width: 10mm;
  }
  .token {
    width: 19mm;
    font-size: 38px;
    font-weight: 700;
    text-anchor: middle;
  }
`;
