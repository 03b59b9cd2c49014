export const problems = {
  platformProblems: {
    unreachable: 'No se ha podido conectar con {host}.',
    slow: '{host} ha tardado demasiado en responder.',
    busy: '{host} tiene mucha carga y ha pedido una pausa.',
    broken: '{host} ha respondido con un error propio ({status}).',
    redirected: '{host} ha enviado la petición a otra dirección, y este servidor no la sigue.',
    tooLarge: 'La respuesta de {host} era demasiado grande.',
    unreadable: 'No se ha podido leer la respuesta de {host}.',
    unconfirmed:
      'Este servidor no puede llamar a {host} hasta que quien lo administra confirme esa dirección.',
    insecure: 'Este servidor no llama a {host}, porque su dirección no es HTTPS.',
    noToken:
      'La plataforma no ha dejado que este servidor se identifique ({detail}). Avisa a quien la administra.',
    newerGrade: 'El libro de calificaciones tiene un cambio posterior en esta nota.',
    gone: 'La plataforma no lo encuentra ({detail}). Puede que se haya borrado.',
    forbidden: 'La plataforma no lo permite ({detail}). Revisa allí los ajustes de Chalkplay.',
    rejected: 'La plataforma lo ha rechazado ({detail}).',
    notGradable:
      'La plataforma la ha rechazado ({detail}). Puede que esta persona no sea estudiante del curso.',
    noColumn:
      'La plataforma no ha dado a esta actividad una columna en su libro de calificaciones.',
    tooManyPupils: 'El curso tiene más de {max} estudiantes, que es el máximo de una clase.',
  },
};
