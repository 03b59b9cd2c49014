/** Makes a click listener that ignores all but the first click of a double click. A key always acts. */
export const onFirstClick =
  (act: () => unknown) =>
  ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) act();
  };
