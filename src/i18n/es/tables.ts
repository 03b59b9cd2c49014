/** What is said while tables and lists of terms are read. */
export const tables = {
  tableRefusals: {
    unknown:
      'Es una tabla, pero no está claro en qué columnas están las preguntas y las respuestas. Indica qué es cada columna en «Crea un juego», o añade una fila de encabezado con «Pregunta» y «Respuesta».',
    notEnough:
      'La tabla necesita una columna de preguntas y otra de respuestas u opciones, o bien una de términos y otra de definiciones.',
    tooManyCells:
      'La tabla tiene más de {max} celdas. Borra sus filas y columnas vacías, o divídela.',
    tooManyQuotes: 'La tabla tiene más de {max} comillas. Divídela.',
    tooMuchText:
      'El archivo tiene más de {megabytes} MB de texto, contando todo lo que repite. Divídelo.',
  },
  tableSkips: {
    longCell: 'Una celda tiene más de {max} caracteres.',
    uncalculated:
      'Una celda tiene una fórmula que nunca se ha calculado. Abre el archivo en una hoja de cálculo y guárdalo de nuevo.',
    pictureInAnswer:
      'Hay una imagen sobre sus respuestas. Si es de la pregunta, muévela a la celda de la pregunta.',
    unreadablePicture:
      'Tiene un gráfico o una imagen que no se puede mostrar. Pon en su lugar una imagen PNG o JPEG.',
  },
  tableDoubts: {
    fromZero:
      'Una respuesta correcta es 0, así que las opciones se han contado desde 0. Comprueba las respuestas.',
    fromOne:
      'Las respuestas correctas son números, y nada indica si la primera opción es la 0 o la 1. Se ha tomado como la 1. Comprueba las respuestas.',
    likeOtherKeys:
      'La respuesta correcta «{text}» puede ser el número de una opción o su texto. Se ha leído como las demás, y resulta «{choice}».',
    shortenedDate: 'La opción «{text}» parece algo que una hoja de cálculo convirtió en fecha.',
    shape: 'En su fila hay una forma, un gráfico o una ecuación, que se omite.',
    astride: 'Su imagen ocupa varias filas. Comprueba que es de esta pregunta.',
    strayPicture: 'Hay una imagen en una fila sin pregunta, y se omite.',
    loosePictures:
      'Las imágenes ancladas a la página se omiten. Ancla cada una a la celda de su pregunta.',
    pattern: 'Se omite una respuesta que es una expresión regular, así que solo valen las demás.',
    noExplanation: 'Su explicación se omite. {reason}',
    unreadSheet:
      'Esta hoja no se ha leído. Si tiene preguntas, añade una fila de encabezado con «Pregunta» y «Respuesta».',
    repeatedRow: 'Ocupa {count} filas iguales, y se pregunta una sola vez.',
    tooWide:
      'Solo se han leído las primeras {max} columnas. Mueve a la izquierda las demás que hagan falta.',
    hiddenSheet: 'Esta hoja está oculta, así que sus preguntas no se han leído.',
  },
  cardDoubts: {
    header:
      '«{term}» y «{definition}» se han tomado como los nombres de las columnas, y no se preguntan.',
    joined: 'La línea siguiente se ha tomado como el resto de su definición.',
    separators: 'Tiene «{separator}» más de una vez. Comprueba dónde termina el término.',
    fields:
      'Las notas tienen más de dos campos. Se pregunta la columna {term}, y la columna {definition} es su respuesta. Puedes cambiarlo en «Crea un juego».',
    media:
      'Algunas tarjetas se preguntan sin los sonidos o las imágenes que acompañan a sus palabras.',
  },
};
