const TRY = 'Ábrelo como lo haría un estudiante y juega un turno.';
const PASTE_OWN = ['Pégalo en el HTML de tu página, donde deba ir el juego.', TRY];

export const builderSteps = {
  builderSteps: {
    moodle: {
      scorm: [
        'En tu curso, activa el Modo de edición. Elige Añadir una actividad o un recurso y luego Paquete SCORM.',
        'Escribe un Nombre. Suelta el zip en Paquete, sin descomprimirlo.',
        'En Calificación, pon el Método de calificación en Calificación más alta, y la Calificación máxima en 100.',
        'En Gestión de intentos, pon la Calificación de intentos en {counting|Intento más alto|Primer intento|Último intento completado}, y Forzar nuevo intento en «Cuando el intento anterior se haya completado, aprobado o suspendido».',
        'En Apariencia, pulsa Mostrar más. Pon Desactivar modo de previsualización en Sí, y Mostrar la estructura del contenido en el reproductor en Deshabilitado. Algunas versiones dicen «del curso». Pulsa Guardar cambios y mostrar.',
      ],
      html: [
        'Activa el Modo de edición, elige Añadir una actividad o un recurso y luego Archivo.',
        'Suelta el archivo HTML. En Apariencia, pon Mostrar en Abrir. Luego guarda.',
      ],
      snippet: [
        'Edita una Página o un Área de texto y medios. En el editor, elige Ver y luego Código fuente.',
        'Pega el fragmento y guarda.',
        'Si ves una línea de texto y no el juego, tu sitio elimina los scripts. Usa el paquete SCORM o el archivo HTML.',
      ],
    },
    canvas: {
      scorm: [
        'Abre SCORM en el menú del curso. Si no está, mira en Configuraciones, Navegación, o pide a tu administrador que lo active.',
        'Sube el zip y elige importarlo como tarea calificada.',
        'Abre la nueva tarea, fija sus puntos y publícala.',
      ],
      html: [
        'Sube el archivo HTML a los Archivos del curso.',
        'Añade ese archivo a un módulo.',
        TRY,
      ],
      frame: [
        'Edita una página y pasa al editor HTML con el botón </>.',
        'Pega el marco y guarda.',
      ],
    },
    blackboard: {
      scorm: [
        'En Blackboard: en la página Contenido del curso, pulsa +, luego Crear y luego Paquete SCORM. Sube el zip.',
        'Marca Calificar SCORM y califica con la puntuación de SCORM, sobre 100. Esto no se puede cambiar después.',
        'En Brightspace: en Contenido, añade un nuevo objeto SCORM/xAPI, sube el zip y deja que cree un elemento de calificación.',
      ],
      html: ['Sube el archivo HTML como un archivo del contenido de tu curso.', TRY],
    },
    edx: {
      scorm: [
        'En Studio, en Configuración, Configuración avanzada, añade "scorm" a la Lista de módulos avanzados.',
        'En una unidad, añade un componente Avanzado y luego Scorm module. Pulsa Editar y sube el zip.',
        'Pon Scored en True y la altura en 560, y publícalo en una subsección calificada.',
        'Open edX calificaría un suspenso con un 0, así que una nota inferior al aprobado se envía como completada. Con SCORM 1.2 solo califica las partidas terminadas.',
      ],
      snippet: [
        'En una unidad, añade un componente de Texto y elige HTML sin formato.',
        'Pega el fragmento, guarda y publica.',
      ],
    },
    sites: {
      html: [
        'Pulsa Copiar el HTML. En tu sitio, elige Insertar, Incorporar y luego Incorporar código.',
        'Pégalo, pulsa Siguiente e Insertar, y arrastra el cuadro hasta que el juego lo llene.',
        'Google Sites puede olvidar una partida a medias al cerrar la página.',
      ],
      link: [
        'En tu sitio, elige Insertar, Incorporar y luego Mediante URL, y pega el enlace.',
        'Elige Página completa y arrastra el cuadro hasta que el juego lo llene.',
      ],
    },
    wordpress: {
      snippet: [
        'Añade un bloque de HTML personalizado y pega dentro el fragmento.',
        'Si ves una línea de texto y no el juego, tu cuenta no puede añadir scripts ni marcos. Pide a un administrador que lo pegue, o usa un enlace.',
      ],
      frame: [
        'Añade un bloque de HTML personalizado y pega dentro el marco.',
        'Si desaparece al guardar, tu cuenta no puede añadir marcos. Usa un enlace.',
      ],
      link: ['Añade un bloque de Botón, o selecciona un texto, y pega esto como su enlace.', TRY],
    },
    own: {
      html: [
        'Pon el archivo en tu sitio y enlázalo, o envíaselo al alumnado. Se abre con doble clic.',
      ],
      snippet: PASTE_OWN,
      frame: PASTE_OWN,
      link: ['Pon el enlace en tu sitio, o envíaselo al alumnado en un mensaje.', TRY],
    },
  },
  builderLimitedSteps: {
    moodleAttempts:
      'En Gestión de intentos, pon el Número de intentos en 1 intento, y Forzar nuevo intento en No. Cada intento más volvería a permitir todas las partidas.',
    oneAttempt:
      'Permite un solo intento, porque cada intento más volvería a permitir todas las partidas.',
  },
};
