export const admin = {
  admin: {
    title: 'Servidor de Chalkplay',
    key: 'Clave de administración',
    keyHint: 'Es el valor de CHALKPLAY_ADMIN_KEY. Esta página la olvida al cerrarse.',
    open: 'Abrir',
    ready: 'Las jugadas se están guardando.',
    notReady:
      'Ahora mismo no se pueden guardar jugadas y los relojes están parados. El registro del servidor dice por qué.',
    load: 'Carga',
    loadNote: 'Es la de un solo proceso, en los últimos segundos.',
    devices: 'Dispositivos conectados',
    roomsInUse: 'Salas en uso',
    moves: 'Jugadas por segundo',
    processor: 'Uso de un núcleo del procesador',
    delay: 'Mayor retraso',
    memory: 'Memoria',
    processes: 'Procesos en marcha',
    storage: 'Almacenamiento',
    noStorage: 'No se puede contactar con la base de datos.',
    kind: 'Se guarda en',
    rooms: 'Salas',
    size: 'Tamaño',
    free: 'Libre en el disco',
    backup: 'Copia de seguridad',
    backupNote:
      'Se puede hacer una copia mientras las clases juegan. Contiene los nombres y las respuestas del alumnado, así que guárdala bien.',
    download: 'Descargar una copia',
    copying: 'Haciendo la copia…',
    downloaded: 'La copia se ha entregado al navegador, con el nombre {name}.',
    restore:
      'Para restaurarla, ponla en una carpeta vacía con el nombre chalkplay.db e inicia el servidor con --data y esa carpeta.',
    classes: 'Clases',
    passphrase: {
      title: 'Quién puede crear una clase',
      needed: 'Para crear una clase hace falta la frase de acceso.',
      notNeeded: 'Cualquiera que llegue a este servidor puede crear una clase.',
      label: 'Nueva frase de acceso',
      hint: 'Al menos {least} caracteres. Dásela a tus docentes, porque no se puede volver a mostrar.',
      set: 'Poner la frase de acceso',
      clear: 'Quitar la frase de acceso',
      wasSet: 'Se ha puesto la frase de acceso.',
      wasCleared: 'Se ha quitado la frase de acceso.',
    },
    teachers: {
      title: 'Docentes',
      about: 'Aquí un docente no tiene nombre: se le conoce por sus clases.',
      none: 'Nadie ha creado todavía una clase.',
      noClasses: 'Sin clases',
      pupilCount: '{count} {count|one:estudiante|other:estudiantes}',
      shared: 'se la comparten',
      dates: 'Entró por primera vez el {first}, y por última el {last}.',
      newLink: 'Dar un enlace nuevo',
      sure: '¿Dar un enlace nuevo a este docente?',
      sureNote:
        'Su enlace anterior dejará de funcionar y sus clases dejarán de estar compartidas. El nuevo abre todos los datos de sus estudiantes, así que asegúrate de quién lo pide.',
      cancel: 'Cancelar',
      link: 'El nuevo enlace del docente',
      once: 'Dáselo ahora. No se puede volver a mostrar.',
      copy: 'Copiar el enlace',
      copied: 'Copiado.',
      notCopied: 'Este navegador no ha querido copiarlo. Cópialo a mano.',
      done: 'Hecho',
    },
  },
  adminLti: {
    title: 'Plataformas de aprendizaje (LTI)',
    about:
      'Registra una vez una plataforma como Moodle o Canvas. Sus docentes podrán poner juegos dentro de sus cursos, con los nombres y las notas de sus estudiantes.',
    off: 'LTI está desactivado. Para activarlo, inicia el servidor con --public-url y la dirección https:// por la que llegan a él tu plataforma y tus estudiantes.',
    noClasses:
      'LTI está desactivado, porque necesita SQLite o PostgreSQL. Para activarlo, inicia el servidor con uno de los dos, y con --public-url y su dirección https://.',
    backup:
      'También contiene la clave de firma de LTI. Quien la tenga puede cambiar notas y leer listas de clase en tus plataformas.',
    copy: 'Copiar',
    invitation: {
      make: 'Crear una dirección de registro',
      label: 'Dirección de registro',
      hint: 'Sirve una sola vez, durante un día. Quien la tenga puede registrar aquí una plataforma.',
      inMoodle: 'En Moodle',
      moodle:
        'Abre Administración del sitio › Extensiones › Módulos de actividad › Herramienta externa › Gestionar herramientas. Pégala y pulsa el botón de añadir LTI Advantage. Después activa la herramienta y, en sus ajustes, muéstrala en el selector de actividades.',
      inCanvas: 'En Canvas',
      canvas:
        'Abre Administrador › Claves de desarrollador › + Clave de desarrollador › Registro de LTI, y pégala. Después activa la clave y añade la aplicación a tu cuenta con su ID de cliente.',
    },
    byHand: {
      title: 'Registrar una plataforma a mano',
      give: '1. Dale estos valores a la plataforma',
      take: '2. Escribe los valores de la plataforma',
      launchUrl: {
        label: 'URL de lanzamiento',
        hint: 'Es la URL de la herramienta, la URI de redirección y la URL de enlace profundo.',
      },
      loginUrl: {
        label: 'URL de inicio de sesión',
        hint: 'La plataforma puede llamarla URL de iniciación.',
      },
      keysUrl: {
        label: 'URL de las claves públicas',
        hint: 'La plataforma puede llamarla URL de JWKS.',
      },
      custom: {
        label: 'Parámetros personalizados',
        hint: 'Permiten que un curso copiado encuentre la última versión de cada actividad.',
      },
      canvasUrl: {
        label: 'Para Canvas: URL del JSON',
        hint: 'En Canvas, crea una clave de LTI con esta dirección o con el JSON. No necesita nada más.',
      },
      canvasJson: { label: 'Para Canvas: JSON' },
    },
    fields: {
      name: { label: 'Nombre', hint: 'Cómo se llamará en esta página.' },
      issuer: { label: 'Emisor', hint: 'Moodle lo llama ID de la plataforma.' },
      clientId: {
        label: 'ID de cliente',
        hint: 'En Canvas es el número de la clave de desarrollador.',
      },
      deploymentId: {
        label: 'ID de despliegue',
        hint: 'Si está vacío, lo da el primer lanzamiento.',
      },
      authUrl: {
        label: 'URL de autenticación',
        hint: 'Donde la plataforma identifica a las personas.',
      },
      tokenUrl: {
        label: 'URL del token de acceso',
        hint: 'Donde este servidor se identifica para enviar notas.',
      },
      keysUrl: {
        label: 'URL de las claves de la plataforma',
        hint: 'Donde la plataforma publica sus claves.',
      },
      audience: {
        label: 'Audiencia del token (opcional)',
        hint: 'Solo si la plataforma da una, como hace Brightspace.',
      },
      hosts: {
        label: 'Otros hosts (opcional)',
        hint: 'Donde están sus notas y listas de clase, si no es con sus tokens o claves. Uno por línea, como https://centro.instructure.com.',
      },
    },
    form: {
      fillCanvas: 'Rellenar para Canvas en la nube',
      canvasHint:
        'Después añade el ID de cliente, y pon la dirección del Canvas de tu centro en Otros hosts.',
      fixed: 'No se puede cambiar, porque identifica a la plataforma.',
      add: 'Añadir la plataforma',
      added: 'Se ha añadido la plataforma.',
      listed:
        'Ya hay en la lista una plataforma con este emisor, ID de cliente e ID de despliegue. Cámbiala allí.',
      save: 'Guardar los cambios',
    },
    platforms: {
      title: 'Plataformas',
      none: 'Todavía no hay ninguna plataforma registrada.',
      arrived: 'Nueva en la lista:',
      noDeployment: 'No se sabe hasta el primer lanzamiento',
      hosts: 'Hosts confirmados',
      courses: 'Cursos',
      unsent: 'Notas sin enviar',
      waiting:
        'Este despliegue es nuevo, y sus lanzamientos se rechazan. Permítelo solo si sabes quién lo ha añadido en la plataforma.',
      allow: 'Permitir este despliegue',
      allowed: 'Se ha permitido el despliegue.',
      wanted:
        'La plataforma ha pedido a este servidor que llame a este host. Las notas o las listas de clase esperan hasta que confirmes que es de la plataforma.',
      confirm: 'Confirmar este host',
      confirmed: 'Se ha confirmado el host.',
      change: 'Cambiar',
      changed: 'Se han guardado los cambios.',
      remove: 'Quitar',
      sure: '¿Quitar esta plataforma?',
      noCourses: 'No tiene cursos aquí, así que no se borra el trabajo de ningún estudiante.',
      losesCourses:
        'Sus actividades dejarán de funcionar, y todo el trabajo de {count} {count|one:curso|other:cursos} se borrará de este servidor para siempre.',
      losesGrades: '{count} {count|one:nota no se enviará|other:notas no se enviarán} nunca.',
      losesLibraries: 'Sus docentes perderán los juegos que solo guardan en sus cuentas de allí.',
      removeNow: 'Quitar la plataforma',
      removed: 'Se ha quitado:',
    },
    keys: {
      title: 'Clave de firma',
      about:
        'Las plataformas reconocen a este servidor por su clave. Una clave nueva se publica al momento y firma a las {hours} horas, así que sustituirla no interrumpe nada.',
      published: 'Claves publicadas',
      signing: 'Firma desde el {time}',
      next: 'Firmará desde el {time}',
      old: 'Ya no firma',
      replace: 'Sustituir la clave',
      replaced: 'La clave nueva está publicada, y firmará dentro de {hours} horas.',
      underWay: 'Ya hay una clave nueva publicada, a la espera de firmar.',
      urgent: 'Sustituir una clave filtrada',
      sure: '¿Sustituir la clave ahora mismo?',
      sureNote:
        'Hazlo si se ha filtrado una copia de seguridad. La clave anterior se retira ya. Una plataforma que la tenga guardada puede rechazar a este servidor hasta que vuelva a pedir las claves.',
      replaceNow: 'Sustituirla ahora mismo',
      replacedNow: 'La clave nueva ya firma, y la anterior se ha retirado.',
    },
  },
};
