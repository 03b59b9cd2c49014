/** What is said while typed quizzes and Word files are read. */
export const typedQuizzes = {
  typedQuizzes: {
    tooLong: 'El cuestionario es demasiado largo para leerlo. Divídelo.',
    countsDiffer:
      'La lista de respuestas no casa con las preguntas: tiene {answers}, para {questions}. Numéralas igual.',
    spareAnswer:
      'La lista de respuestas tiene un número {number}, pero ninguna pregunta lo tiene. Comprueba que se corresponden.',
    disagree: 'La letra y las palabras de la respuesta «{text}» no coinciden.',
    letterTaken:
      'Las palabras de la respuesta «{text}» no son las de su opción, así que solo se ha usado la letra.',
    numberOrText: 'La respuesta «{text}» podría ser el número de una opción o el texto de otra.',
    twoKeys: 'Su respuesta correcta se indica de dos maneras, que no coinciden.',
    styleTaken:
      'Lo que está en negrita, subrayado o en color se ha tomado como su respuesta correcta.',
    noChoices: 'Su respuesta «{text}» nombra una opción, pero no se han encontrado opciones.',
    tooLongToType:
      'Su respuesta es demasiado larga para escribirla exactamente. Acórtala o añade opciones incorrectas.',
    longToType:
      'Su respuesta es larga para escribirla exactamente. Acórtala o añade opciones incorrectas.',
    remarkLeftOut: 'Se ha tomado «{text}» como su respuesta, y el resto como una explicación.',
    answerRunsOn:
      'Solo hay que escribir la primera línea de su respuesta. El resto se ha tomado como una explicación.',
    pictureAnswer: 'Su respuesta es una imagen, que no se puede escribir.',
    ordering:
      'Su respuesta «{text}» ordena las opciones en vez de elegir entre ellas. Escribe encima «Tipo: ORD» y pon las opciones en el orden correcto.',
    answersGuessed:
      'Lo que sigue a cada signo de interrogación se ha tomado como la respuesta. Para asegurarlo, escribe «Respuesta:» antes de cada una.',
    explanationLeftOut: 'Se ha omitido su explicación, que tiene algo que no se puede mostrar.',
    shapeless:
      'No está claro dónde empieza y termina. Numera las preguntas, pon letras a las opciones y deja una línea en blanco tras cada respuesta.',
    typedWhole:
      'Hay que escribir «{text}» entero. Si son respuestas distintas, sepáralas con « | ».',
    unclearStart: 'Su primer párrafo podría no ser suyo. Numera las preguntas.',
    noPassage: 'Habla de un texto o una tabla que no se ha encontrado con ella.',
    noPicture: 'Habla de una imagen que no se ha encontrado con ella.',
    passageGuessed:
      'La imagen, la tabla o el código que tiene justo encima se ha tomado como parte de ella.',
    passageShared:
      'El texto «{text}» se muestra con cada pregunta que le sigue. Para elegir con cuáles, escribe encima «Las preguntas 1 a 3 se refieren a este texto».',
    textLeftOut:
      'Se ha omitido el texto «{text}». Si alguna pregunta lo necesita, escribe encima «Las preguntas 1 a 3 se refieren a este texto».',
    explanationsGuessed:
      'El texto entre preguntas, como este, se ha tomado como explicación de la respuesta anterior. Si es una lectura, escribe encima «Las preguntas 1 a 3 se refieren a este texto».',
    blockLeftOut:
      'Se ha omitido una imagen, una tabla o un código que no está en ninguna pregunta.',
    strayQuestion: 'Se ha omitido la línea «{text}», que no tiene número, opciones ni respuesta.',
  },
  wordFiles: {
    noQuestions:
      'No se han encontrado preguntas en el archivo de Word. Numera cada pregunta, pon letras a sus opciones y escribe debajo una línea como «Respuesta: B».',
    equation:
      'Tiene una ecuación que no se puede leer. Vuelve a escribirla, más sencilla o en TeX.',
    drawing:
      'Tiene un dibujo, un gráfico o un objeto que no se puede mostrar. Sustitúyelo por una imagen PNG o JPEG.',
    symbol: 'Tiene un carácter de la fuente «{font}», que no se puede mostrar.',
    rowLeftOut:
      'Se ha omitido la fila que empieza por «{text}», porque tiene una imagen o un objeto.',
  },
};
