export const teach = {
  teach: {
    cancel: 'Cancelar',
    tabs: {
      homework: 'Tareas',
      live: 'Juego en directo',
      reports: 'Informes',
      pupils: 'Estudiantes',
      settings: 'Ajustes',
    },
  },
};
