export const computer = {
  teachComputer: {
    title: 'Este equipo',
    question: '¿Pueden entrar los dispositivos de tus estudiantes?',
    questionNote:
      'Cualquiera en tu red podría llegar a Chalkplay. Si un cortafuegos pregunta por «Node», permítelo.',
    allow: 'Permitir que entren',
    decline: 'Solo este equipo',
    joinAt: 'Tus estudiantes entran en',
    closed: 'Tus estudiantes no pueden entrar: solo este equipo llega a Chalkplay.',
    noNetwork: 'Este equipo no está en ninguna red. Conéctalo a la misma wifi que tus estudiantes.',
    notSignedIn:
      'Para abrir las clases de este equipo, o para dejar entrar a tus estudiantes, inicia Chalkplay otra vez.',
    stopped:
      'Chalkplay se ha detenido. Tus clases están a salvo. Para seguir, inicia Chalkplay otra vez.',
    newer:
      'Sigue en marcha un Chalkplay más antiguo. Para usar el que acabas de iniciar, detén este e inicia el nuevo otra vez.',
    port: {
      changed: 'Otro programa usaba el puerto {usual}, así que Chalkplay ha tomado el {port}.',
      staleCards:
        'Las tarjetas que imprimiste antes tienen la dirección antigua. Para usarlas, cierra ese programa, detén Chalkplay e inícialo otra vez. O quédate con el puerto nuevo y vuelve a imprimirlas.',
      keep: 'Quedarme con el puerto {port}',
    },
    address: {
      changed: 'La dirección de este equipo ha cambiado de {old} a {present}.',
      staleCards:
        'Las tarjetas con la dirección antigua no funcionarán al escanearlas. Vuelve a imprimirlas, o pide a tus estudiantes que vayan a la dirección de arriba y escriban los códigos de su tarjeta.',
      dismiss: 'No recordármelo',
    },
    help: {
      title: '¿No pueden conectarse?',
      steps: [
        {
          title: 'Comprueba la dirección.',
          text: 'Deben escribirla entera, con «http://» y el número que sigue a los dos puntos. Puede cambiar cuando este equipo se conecta a otra red.',
        },
        {
          title: 'Usa una sola red.',
          text: 'Sus dispositivos deben estar en la misma wifi que este equipo, y no con datos móviles. Desactiva cualquier VPN y no dejes que este equipo se suspenda.',
        },
        {
          title: 'Deja pasar a Chalkplay por el cortafuegos.',
          text: 'En los ajustes del cortafuegos de este equipo, permite la aplicación «Node» o «Node.js», o el puerto TCP {port}.',
        },
        {
          title: 'Pregunta a quien gestiona la red.',
          text: 'Algunas redes de centros y de invitados aíslan los dispositivos. Pide que los de tus estudiantes puedan llegar a este equipo por el puerto TCP {port}. Mientras tanto, puede servir el punto de acceso de un móvil.',
        },
      ],
      networks: 'O dales otra de las direcciones de este equipo',
    },
    settings: {
      keptIn:
        'Tus clases se guardan en esta carpeta, donde las encontrará una descarga más reciente:',
      close: 'Impedir que entren',
      closeSure: '¿Desconectar todos los demás dispositivos?',
      backUp: 'Guardar una copia de seguridad',
      backedUp:
        'Se ha entregado «{name}» al navegador. Contiene el trabajo de tus estudiantes, así que guárdalo bien.',
      stop: 'Detener Chalkplay',
      stopSure: '¿Detener Chalkplay?',
      stopNote: 'Tus estudiantes no podrán jugar hasta que lo inicies otra vez. No se pierde nada.',
    },
    others: {
      title: 'Otras clases de este equipo',
      note: 'Se crearon en otro navegador o en otro dispositivo. Quien las creó también puede abrirlas.',
      library: 'Una biblioteca sin clases',
    },
    link: {
      notNeeded: 'En este equipo no lo necesitas: al iniciar Chalkplay vuelves a tus clases.',
      replaced:
        'Tu enlace anterior ha dejado de funcionar. Usa el nuevo en tus otros dispositivos.',
      forgetNote:
        'Tus clases siguen en este equipo. Para volver a ellas, inicia Chalkplay otra vez.',
    },
  },
};
