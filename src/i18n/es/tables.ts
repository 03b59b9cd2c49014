/** What is said while tables and lists of terms are read. */
export const tables = {
  tableRefusals: {
    unknown:
      'Es una tabla, pero no está claro en qué columnas están las preguntas y las respuestas. Indica qué es cada columna en el creador, o añade una fila de encabezado con «Pregunta» y «Respuesta».',
    notEnough:
      'La tabla necesita una columna de preguntas y otra de respuestas u opciones, o bien una de términos y otra de definiciones.',
  },
};
