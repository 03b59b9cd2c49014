const HOSTED = 'Sin notas. Los archivos de Chalkplay deben estar en un servidor web.';
const SCORM = {
  note: 'Las notas van al libro de calificaciones, y se puede continuar en cualquier equipo.',
  action: 'Descargar el zip SCORM',
};

export const builder = {
  builder: {
    title: 'Crea un juego',
    preview: 'Pruébalo',
    excerpt:
      'Para ir rápido, la vista previa tiene las primeras {count} de tus {of} preguntas. Tu juego las tiene todas.',
    restart: 'Reiniciar',
    share: 'Llévalo a tu curso',
    destination: '¿Adónde va?',
    onServer: {
      play: 'Jugar ya con este juego',
      keep: 'Añadirlo a mi biblioteca',
      notPassed:
        'Este navegador no ha podido pasar el juego. Descárgalo y suelta allí ese archivo.',
    },
    lti: {
      title: 'Recomendado: una actividad de Chalkplay (LTI)',
      about:
        'Este servidor puede poner un juego dentro de tu curso, con los nombres y las notas de tus estudiantes. Allí puedes editarlo y jugarlo en directo.',
      steps: [
        'Descarga este juego con el botón de abajo.',
        'En tu curso, añade una actividad de Chalkplay. Si no aparece, pide a quien administra la plataforma que registre este servidor.',
        'Allí, pulsa «Crear un juego nuevo» y suelta el archivo sobre el formulario.',
      ],
      action: 'Descargarlo para la actividad',
    },
    route: '¿En qué forma?',
    then: 'Qué hacer con él',
    notYet: 'El juego aún no está listo.',
    leftOut:
      '{count} {count|one:pregunta queda|other:preguntas quedan} fuera por falta de una imagen.',
    stillOpen: 'Arriba sigue abierta una pregunta. Guárdala antes de copiar esto.',
    making: 'Creando el archivo…',
    fileName: 'juego',
    saved:
      'Se ha descargado {name} ({size} KB). Para cambiarlo más adelante, suelta ese archivo en esta página.',
    copyPage: 'Copiar el HTML',
    copiedPage: 'Se ha copiado la página entera.',
    notCopied:
      'El navegador no ha dejado copiarlo. Descarga el archivo, ábrelo en un editor de texto y cópialo desde ahí.',
    host: {
      label: 'Dirección de la carpeta con los archivos de Chalkplay',
      hint: 'Alguien de tu centro sube los archivos a un servidor web una vez, y después sirven para todos los juegos.',
      placeholder: 'https://example.org/chalkplay/',
    },
    ownHost: {
      route: 'Sin notas, y sin nada que subir. El juego se carga desde este sitio.',
      inUse: 'La dirección de este sitio ya está puesta. No hace falta cambiarla.',
      replaced: 'Para volver a usar la dirección de este sitio, vacía esta casilla.',
      onlyHere:
        'Esta dirección solo funciona en este equipo, así que el alumnado no puede abrirla. Dale el juego como un archivo.',
      onlyNearby:
        'Esta dirección solo funciona en esta red, así que el alumnado no puede abrirla desde casa. Para los deberes, dale el juego como un archivo.',
    },
    getHosted: 'Descargar los archivos para alojar',
    hostedName: 'chalkplay-archivos.zip',
    keepCopy: 'Descargar una copia para editarla después',
    longLink:
      'Este enlace tiene {length} caracteres, y algunos sitios los cortan a los 2000. Pruébalo después de pegarlo.',
    practice:
      'El juego funciona por completo en el navegador del estudiante, donde alguien con empeño puede encontrar las respuestas. Sirve para practicar, no para examinar.',
  },
  builderPlatforms: {
    moodle: 'Moodle',
    canvas: 'Canvas',
    blackboard: 'Blackboard o Brightspace',
    edx: 'Open edX',
    sites: 'Google Sites',
    wordpress: 'WordPress',
    own: 'Mi propio sitio',
  },
  builderRoutes: {
    scorm12: { ...SCORM, name: 'Paquete SCORM 1.2' },
    scorm2004: { ...SCORM, name: 'Paquete SCORM 2004' },
    html: {
      name: 'Un archivo HTML',
      note: 'Sin notas. Lo incluye todo y funciona también sin conexión.',
      action: 'Descargar el archivo HTML',
    },
    snippet: { name: 'Un fragmento en la página', note: HOSTED, action: 'Copiar el fragmento' },
    frame: { name: 'Un marco en la página', note: HOSTED, action: 'Copiar el marco' },
    link: { name: 'Un enlace', note: HOSTED, action: 'Copiar el enlace' },
  },
};
