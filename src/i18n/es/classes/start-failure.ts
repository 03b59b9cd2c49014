export const startFailure = {
  startFailure: {
    title: 'Chalkplay no ha podido iniciarse',
    advice: {
      inUse:
        'Otra copia de Chalkplay está usando tus clases. Detén esa copia o reinicia el equipo. Después, inicia Chalkplay otra vez.',
      newer:
        'Tus clases se abrieron por última vez con un Chalkplay más reciente. Inicia la descarga más reciente en lugar de esta.',
      port: 'Otro programa usa el puerto que se le ha indicado a Chalkplay. Cierra ese programa o elige otro puerto. Después, inicia Chalkplay otra vez.',
      folder:
        'Chalkplay no puede usar la carpeta donde guarda tus clases. Comprueba que el disco no está lleno y que tienes permiso para cambiar la carpeta. Después, inicia Chalkplay otra vez.',
      windowsRuntime:
        'Parece que a este equipo le falta «Microsoft Visual C++ Redistributable (x64)», que Chalkplay necesita. Microsoft lo ofrece gratis. Instálalo, o pídeselo a quien lleva los equipos de tu centro. Después, inicia Chalkplay otra vez.',
      other:
        'Puede que la descarga esté dañada o no sirva para este equipo. Descomprímela otra vez en una carpeta nueva e inicia Chalkplay desde ahí.',
    },
    details: 'Si pides ayuda a alguien, enséñale esto:',
  },
};
