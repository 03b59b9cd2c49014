// Spanish, model-translated: no native speaker has checked it.

export const topBar = {
  topBar: {
    label: 'Páginas del profesorado',
    play: 'Jugar ya',
    classes: 'Clases',
    library: 'Biblioteca',
    builder: 'Creador',
    home: 'Inicio',
    guide: 'Guía',
  },
};
