export const site = {
  site: {
    title: 'Chalkplay: juegos de mesa para el aula',
    headline: 'Juegos de mesa en los que cada jugada se gana con un acierto',
    lead: 'Nadie espera su turno. Usa los {count} temas de matemáticas incluidos, o tus propias preguntas de cualquier asignatura.',
    play: 'Jugar ya',
    playNote: 'Gratis, sin cuenta y sin rastreo.',
    playGame: 'Jugar',
    loading: 'Cargando…',
    loadFailed: 'No se ha podido cargar el juego. Comprueba la conexión y recarga la página.',
    teachers: {
      title: 'Para docentes',
      builder: {
        title: 'Crea tu propio juego',
        about:
          'Marca algunos temas o añade tus propias preguntas. Obtendrás un enlace para enviar, o un archivo para tu libro de calificaciones. No hay que programar.',
        action: 'Abrir el creador de juegos',
        keep: 'Guardar el creador como un archivo',
      },
      download: {
        title: 'Juega con toda la clase',
        about:
          'La descarga funciona en tu portátil. Descomprímela, haz doble clic, y el alumnado se une desde sus dispositivos en la misma red.',
        action: 'Descargar para {system}',
        missing:
          'Este sitio no ofrece la descarga. Pide a quien lleva los equipos de tu centro que la prepare.',
        howToMake: 'Cómo preparar la descarga (en inglés)',
        howToUse: 'Cómo usar la descarga (en inglés)',
        tried: 'Solo se ha probado la descarga para Linux.',
      },
      guide: {
        title: 'Aprende a usarlo',
        about:
          'La guía tiene imágenes y nada de código. Explica los juegos, tus propias preguntas, los deberes y las notas.',
        action: 'Leer la guía (en inglés)',
      },
    },
    developers: {
      title: 'Para desarrollo web',
      about:
        'Cada juego es un Web Component, y comunica las puntuaciones a tu página con eventos del DOM. Pega esto en cualquier página.',
      copy: 'Copiar el fragmento',
      copied: 'Copiado.',
      copyByHand: 'Copia el texto seleccionado.',
      storybook: 'Abrir Storybook',
      manual: 'Manual de desarrollo (en inglés)',
    },
    server: {
      title: 'Para quien administra un servidor',
      about:
        'Los juegos no necesitan servidor. Un centro puede tener uno para guardar clases, deberes e informes, y para conectar Moodle u otra plataforma por LTI.',
      action: 'Montar un servidor (en inglés)',
      data: 'Qué guarda sobre el alumnado (en inglés)',
    },
    footer: 'Chalkplay es software libre. Todavía no se ha probado con una clase real.',
    licence: 'Licencia',
    libraries: 'Licencias de las bibliotecas',
  },
};
