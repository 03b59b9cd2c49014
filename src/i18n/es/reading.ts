/** What a game's element says of the reading of a question file, besides its skipped questions. */
export const reading = {
  fileWarnings: {
    summary: '{summary}, {count} {count|one:aviso|other:avisos}',
    item: 'Revisar ({where}): {reason}',
  },
  missingReader: {
    needsScript:
      'Este tipo de archivo de preguntas necesita «{script}». Pon ese archivo en la misma carpeta que el script de Chalkplay, o guarda las preguntas como CSV.',
    mayBeMisread:
      'No se ha podido cargar el lector de otro formato en el que podría estar este archivo. Comprueba que las preguntas sean correctas.',
  },
};
