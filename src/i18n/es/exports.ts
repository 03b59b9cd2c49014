/** What is said while the exports of other platforms are read. */
export const platformExports = {
  fileExports: {
    tooMuchMarkup: 'El archivo de preguntas tiene demasiadas etiquetas para leerlo. Divídelo.',
  },
};
