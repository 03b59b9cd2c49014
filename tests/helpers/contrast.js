// axe judges the contrast of text alone. WCAG asks 3:1 of focus rings and meaningful drawings too.
import { expect } from 'chai';

const channelsOf = (colour) => colour.match(/[\d.]+/g).map(Number);

function luminanceOf(colour) {
  const [red, green, blue] = channelsOf(colour)
    .map((value) => value / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function expectContrast(one, other, what) {
  const [dark, light] = [one, other].map(luminanceOf).sort((a, b) => a - b);
  expect((light + 0.05) / (dark + 0.05), `${what}: ${one} on ${other}`).to.be.at.least(3);
}

export function backgroundOf(element) {
  const { backgroundColor } = getComputedStyle(element);
  const [, , , opacity = 1] = channelsOf(backgroundColor);
  return opacity === 1 ? backgroundColor : backgroundOf(element.parentElement);
}

/** A graph's handles draw rings of their own, and a file input's label draws its. */
const CONTROLS = `:is(button, input, select, summary, [tabindex='0']):not(.handle, .unseen)`;

export function expectVisibleFocusRings({ shadowRoot }) {
  const before = shadowRoot.activeElement;
  const rings = [...shadowRoot.querySelectorAll(CONTROLS)].filter((control) => {
    control.blur();
    control.focus({ focusVisible: true, preventScroll: true });
    if (shadowRoot.activeElement !== control) return false;
    const { outlineStyle, outlineColor, outlineOffset } = getComputedStyle(control);
    const what = control.cloneNode().outerHTML;
    expect(outlineStyle, what).to.equal('solid');
    const under = parseFloat(outlineOffset) < 0 ? control : control.parentElement;
    expectContrast(outlineColor, backgroundOf(under), what);
    return true;
  });
  expect(rings).not.to.eql([]);
  shadowRoot.activeElement?.blur();
  before?.focus({ preventScroll: true });
}
