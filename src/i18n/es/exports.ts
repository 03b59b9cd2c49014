/** What is said while the exports of other platforms are read. */
export const platformExports = {
  fileExports: {
    tooMuchMarkup: 'El archivo de preguntas tiene demasiadas etiquetas para leerlo. Divídelo.',
    tooLong: 'Su texto es demasiado largo para mostrarlo.',
    embedded: 'Lleva incrustado «{text}», que un juego no puede mostrar.',
    linked: 'Enlaza con el archivo «{text}», que un juego no puede abrir.',
    lostInFeedback: 'Se omite una imagen, un sonido o un vídeo de su retroalimentación.',
    pictureInList: 'Sus respuestas son imágenes, que una lista desplegable no puede mostrar.',
    describedInList:
      'Una lista desplegable no puede mostrar sus imágenes, así que solo se ofrece su texto.',
    formulaInList: 'Una lista desplegable muestra sus fórmulas como texto simple.',
    passageAdded:
      'Parece tratar del texto que la precede en el archivo, así que se muestra con ella.',
    passageLeftOut:
      'Puede que necesite el texto, la imagen o el vídeo que la precede en el archivo, que no se muestra con ella.',
    noPassage: 'Su texto de lectura «{text}» no está en el archivo.',
    loneWord:
      'Un hueco solo tenía una palabra para elegir, así que se ofrecen también las de los demás.',
    cutAtEquals:
      'Se ha entendido que un «=» dentro de «{text}» empieza otra respuesta. Si forma parte de la respuesta, pon una barra invertida delante.',
    keptEquals:
      'Se ha entendido que el «=» de «{text}» forma parte de la respuesta, aunque Moodle empezaría otra ahí. Pon una barra invertida delante para asegurarlo.',
    quizBowl:
      'Vale cualquier respuesta que contenga la frase. No hace falta darla en forma de pregunta, como pide Quiz Bowl.',
    slashInAnswer:
      'H5P lee la barra de «{text}» como «o», así que vale cualquiera de los dos números, y no la fracción.',
    soundLeftOut: 'Se omite su sonido. Comprueba que baste con sus palabras.',
    noQuestionsInH5p: 'Esta actividad H5P no contiene preguntas.',
    unknownBase:
      'La respuesta correcta es la posición {text}, y el archivo no indica si las posiciones se cuentan desde 0 o desde 1. Pon el texto o la letra de la respuesta.',
    judgedBase:
      'Las respuestas correctas son posiciones, y el archivo no demuestra cómo se cuentan. Se han contado desde {first}. Comprueba algunas.',
    textOrPlace:
      'La respuesta correcta «{text}» podría ser el lugar de una opción, o la opción que dice eso.',
    takenAsText:
      'Se ha entendido que la respuesta correcta «{text}» es la opción que dice eso, y no una posición.',
    noOptions:
      'La respuesta correcta «{text}» parece nombrar una opción, pero no se ha encontrado la lista de opciones. Llama «options» a la lista.',
    sides: {
      yes_no: { true: 'Sí', false: 'No' },
      agree_disagree: { true: 'De acuerdo', false: 'En desacuerdo' },
      right_wrong: { true: 'Correcto', false: 'Incorrecto' },
    },
  },
};
