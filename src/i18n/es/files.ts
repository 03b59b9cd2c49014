/** What is said while a teacher's question files are read. */
export const files = {
  filePicker: { choose: 'Usar tus propias preguntas…', forget: 'Dejar de usar este archivo' },
  missingTopic: {
    needsScript:
      'Estas preguntas necesitan «{script}», que no se ha podido cargar. Revisa la conexión y que el archivo esté en la misma carpeta que el script de Chalkplay.',
  },
  fileReport: {
    missing:
      'No se ha encontrado el archivo de preguntas «{url}». Revisa su dirección y que se haya subido.',
    signIn:
      'La dirección «{url}» ha devuelto una página web, quizá de inicio de sesión, y no el archivo de preguntas. Ponlo donde se abra sin iniciar sesión.',
    failed:
      'No se ha podido descargar el archivo de preguntas «{url}»: el servidor ha respondido {status}.',
    blocked:
      'El navegador ha bloqueado el archivo de preguntas «{url}», que está en otro sitio o no responde. Ponlo en el mismo sitio que esta página, o haz que ese sitio lo permita (CORS).',
    unreachable:
      'No se ha podido descargar el archivo de preguntas «{url}». Revisa la conexión y recarga la página.',
    fromDisk:
      'Una página abierta desde un disco no puede descargar «{url}». Pon las preguntas en un elemento script dentro del juego.',
    summary:
      '{read} {read|one:pregunta leída|other:preguntas leídas}, {skipped} {skipped|one:omitida|other:omitidas}',
    counted: '{summary} ({count} preguntas distintas en total)',
    countless: '{summary} (más de {count} preguntas distintas en total)',
    notKept:
      'Este navegador no puede recordar ese archivo. Al recargar, el juego usaría sus propias preguntas.',
    keptDamaged:
      'El archivo de preguntas que recordaba este navegador está dañado. Vuelve a elegirlo.',
    none: 'No se puede jugar con ninguna de las preguntas.',
    more: 'Y {count} más.',
  },
  packedQuestions: {
    damaged: 'Las preguntas de este juego están dañadas o cortadas. Vuelve a crear el juego.',
    newer: 'Las preguntas de este juego se prepararon con una versión más reciente de Chalkplay.',
  },
  fileRefusals: {
    tooLarge:
      'El archivo de preguntas supera los {megabytes} MB, tal cual o descomprimido. Divídelo o reduce sus imágenes.',
    tooMany: 'El archivo tiene más de {questions} preguntas. Divídelo.',
    tooIntricate: 'El archivo de preguntas tiene demasiadas opciones u otras partes. Divídelo.',
    tooDeep: 'Las etiquetas están anidadas a más de {depth} niveles.',
    empty: 'El archivo de preguntas está vacío.',
    webPage: 'Esto es una página web, no un archivo de preguntas.',
    oldExcel:
      'Es un archivo de Office antiguo o con contraseña. Guárdalo como .xlsx o .docx, sin contraseña.',
    binary:
      'Este tipo de archivo de preguntas no se puede leer. Copia su texto y pégalo, o guárdalo como documento de Word o como hoja de cálculo.',
    notAPicture: 'Esto no es una imagen PNG, JPEG, GIF, WebP ni SVG.',
    badZip: 'El archivo zip está dañado o cortado.',
    nothingInZip:
      'El archivo zip no contiene una hoja de cálculo ni un documento de Word, ni preguntas H5P, QTI o de Moodle.',
    otherXml: 'Este XML no es de Moodle ni QTI.',
    badJson: 'El archivo empieza como JSON, pero no es válido: {reason}.',
    noList: 'El JSON necesita una lista de preguntas, cada una con su respuesta o sus opciones.',
    noHeader:
      'No se han encontrado preguntas. Un cuestionario escrito necesita preguntas numeradas con sus respuestas; una hoja de cálculo, una fila de encabezado con «Pregunta» y «Respuesta»; y una lista de términos, el mismo separador en cada línea.',
  },
  fileSkips: {
    noPrompt: 'No tiene enunciado.',
    noAnswer: 'No tiene respuesta correcta.',
    unsupported: 'Su tipo, «{kind}», no se puede corregir en un juego.',
    notAQuestion: 'Es un texto sin respuesta.',
    header: 'Parece una fila de encabezados.',
    oneChoice: 'Solo tiene una opción.',
    sameChoice: '«{text}» es a la vez una opción correcta e incorrecta.',
    tooLong: 'Tiene más de {max} caracteres.',
    tooMany: 'Tiene más de {max} opciones o huecos.',
    notANumber: '«{text}» no es un número.',
    twoNumbers: '«{text}» podría ser dos números distintos. Quita la coma o usa un punto.',
    unreadable: '«{text}» no se puede leer como del tipo «{kind}».',
    badKey: 'La respuesta correcta «{text}» no está entre las opciones.',
    eitherKey:
      'La respuesta correcta «{text}» podría ser la opción número {text}, «{positional}», o la opción que dice «{text}». Usa mejor columnas para las respuestas correctas y las incorrectas.',
    date: '«{text}» parece una fracción que la hoja de cálculo convirtió en fecha. Da formato de texto a la celda y vuelve a escribirla.',
    cellError: 'Una celda muestra el error {text}. Dale formato de texto y vuelve a escribirla.',
    extraCells:
      'Tiene más celdas que el encabezado, así que hay una coma o unas comillas fuera de lugar.',
    badLevel: 'El nivel «{text}» no es 1, 2 ni 3, ni fácil, medio o difícil.',
    badSeconds: 'El tiempo «{text}» no está entre 1 y 3600 segundos.',
    noPicture: 'Su imagen «{text}» no está en el archivo.',
    noBank: 'Toma preguntas de un banco que no está en el archivo. Exporta el curso entero.',
    media: 'Necesita sonido o vídeo.',
    unclosed: 'Está cortada, o tiene algo sin cerrar.',
    lostGap: 'Un hueco no tiene sitio en el enunciado.',
    noSeparator: 'No es un término y una definición separados por «{separator}».',
    noOthers: 'No hay otras definiciones que ofrecer como opciones.',
    badField: '«{field}» debería ser {wanted}.',
    badPlacing: 'Sus puntos deben ser distintos, con números enteros de −6 a 6.',
    fromZero:
      'Las respuestas correctas del archivo parecen contar las opciones desde 0. Cuenta desde 1 o usa letras.',
    fault: 'Chalkplay ha fallado al leerla. Por favor, avisa del error e incluye la pregunta.',
    malformed: 'No está escrita como exige su formato.',
  },
  fileDoubts: {
    readAs: '{doubt} Se lee como {text}.',
    rewrittenDate:
      '«{text}» parece una fecha que la hoja de cálculo ha cambiado. Revísala y escríbela completa.',
    twoDates:
      '«{text}» podría ser dos fechas distintas, así que hay que escribirla tal cual. Escribe el mes con letras.',
    untypable:
      'La respuesta «{text}» no se puede teclear. Escríbela sin TeX o añade opciones incorrectas.',
    unknownForm:
      'La forma «{text}» no es cualquiera, irreducible, fracción, decimal, desarrollada, factorizada ni científica, así que se omite.',
    unsuitedForm: 'La forma «{text}» no sirve para este tipo de respuesta, así que se omite.',
    notInForm: 'Su propia respuesta no tiene la forma «{text}».',
    gapInFormula:
      'Hay un hueco dentro de una fórmula, que así no se puede componer. Cierra la fórmula antes del hueco y abre otra después.',
    strayTex: '«{text}» se mostrará tal como está escrito. Pon cada fórmula entre \\( y \\).',
    brokenTex: 'La fórmula «{text}» no se puede componer y se mostrará tal como está escrita.',
  },
  filePlaces: {
    file: 'todo el archivo',
    line: 'línea {number}',
    row: 'fila {number}',
    question: 'pregunta {number}',
  },
  fileWords: {
    tab: 'un tabulador',
    true: 'Verdadero',
    false: 'Falso',
    topic: 'General',
    or: ' o ',
    textOrNumber: 'texto o un número',
    kinds: {
      essay: 'ensayo',
      calculated: 'calculada',
      pattern: 'expresión regular',
      manyChoices: 'varias opciones en un hueco',
      manyQuestions: 'varias preguntas en un ítem',
    },
    range: '{answer} (de {least} a {most})',
  },
};
