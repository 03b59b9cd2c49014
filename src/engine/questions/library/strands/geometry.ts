export const GEOMETRY = {
  angles: {
    basic: ['angles-on-a-line', 'angles-at-a-point', 'triangle-angles'],
    middling: ['isosceles-angles', 'parallel-angles'],
    hardest: ['polygon-sides', 'angle-equations'],
  },
  perimeter: {
    basic: ['rectangle-perimeter', 'regular-perimeter'],
    middling: ['perimeter-to-side', 'l-shape-perimeter', 'circumference'],
    hardest: ['arc-length', 'arch-perimeter'],
  },
  area: {
    basic: ['rectangle-area', 'area-to-side'],
    middling: ['triangle-area', 'parallelogram', 'l-shape-area'],
    hardest: ['trapezium-area', 'circle-area'],
  },
  volume: {
    basic: ['count-cubes', 'cuboid-volume'],
    middling: ['cuboid-height', 'prism-volume', 'surface-area'],
    hardest: ['cylinder-volume', 'cone-volume'],
  },
  pythagoras: {
    basic: ['three-squares', 'hypotenuse'],
    middling: ['shorter-side', 'right-angle-test', 'point-distance'],
    hardest: ['isosceles-area', 'cuboid-diagonal'],
  },
  trigonometry: {
    basic: ['name-the-side', 'trig-ratio'],
    middling: ['trig-side', 'trig-height', 'trig-angle'],
    hardest: ['trig-hypotenuse', 'cosine-rule'],
  },
} as const;
