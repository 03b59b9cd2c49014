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
      'Se puede hacer una copia mientras las clases juegan. Contiene los apodos y las respuestas del alumnado, así que guárdala bien.',
    download: 'Descargar una copia',
    copying: 'Haciendo la copia…',
    downloaded: 'La copia se ha entregado al navegador, con el nombre {name}.',
    restore:
      'Para restaurarla, ponla en una carpeta vacía con el nombre chalkplay.db e inicia el servidor con --data y esa carpeta.',
  },
};
