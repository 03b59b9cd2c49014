export const launch = {
  ltiLaunch: {
    opening: 'Abriendo la actividad…',
    needsScripts: 'Esta página necesita JavaScript.',
    blocked: 'Abre la actividad en una ventana nueva',
    blockedWhy:
      'Este navegador no deja que Chalkplay recuerde nada dentro de la página de otro sitio, así que aquí no puede saber que eres tú.',
    newWindow: 'Abrir en una ventana nueva',
    moved: 'Sigue en la ventana nueva',
    movedHint:
      'Deja esta página abierta. Si no hay ninguna ventana nueva, vuelve a abrir la actividad desde tu curso.',
    noCookies: 'Permite las cookies de este sitio y vuelve a abrir la actividad desde tu curso.',
    refused: 'No se ha podido abrir la actividad',
    tryAgain:
      'Vuelve a abrirla desde tu curso. Si sigue pasando, enseña esta página a tu docente o a quien administra la plataforma.',
    unavailable: 'El servidor tiene problemas ahora mismo. Vuelve a intentarlo en un minuto.',
    badField: 'El mensaje de la plataforma no tiene un «{field}» válido.',
    tooLarge: 'El mensaje de la plataforma es demasiado grande.',
    unknownPlatform: 'Esta plataforma no está registrada en este servidor.',
    unknownDeployment:
      'Este despliegue de la plataforma no está registrado en este servidor. Quien administra el servidor puede permitirlo.',
    platformError: 'La plataforma no ha querido identificarte ({error}).',
    spent: 'Este acceso ya se ha usado o es demasiado antiguo.',
    otherBrowser: 'Este acceso no se inició en este navegador.',
    badSignature: 'El mensaje no lleva la firma de la plataforma.',
    noKeys: 'No se ha podido comprobar la firma de la plataforma. {problem}',
    wrongIssuer: 'El mensaje nombra a un emisor que no es la plataforma de la que vienes.',
    wrongAudience: 'El mensaje es para otra herramienta.',
    wrongNonce: 'El mensaje es de otro acceso, porque su «nonce» no coincide.',
    wrongTime:
      'El mensaje ha caducado, o los relojes de la plataforma y de este servidor no coinciden.',
    noRole: 'No eres estudiante ni docente de este curso.',
    notTeacher: 'Solo un docente puede añadir una actividad.',
    noLinks: 'En esta parte de la plataforma no se puede añadir una actividad.',
    unnamedPupil: 'Estudiante {number}',
  },
  ltiRegistration: {
    title: 'Conectar esta plataforma con Chalkplay',
    issuer: 'La plataforma se presenta como {issuer}.',
    hosts: 'Chalkplay llamará a estas direcciones y a ninguna otra:',
    shares:
      'Recibirá los nombres de las personas de cada curso que lo use y devolverá sus notas. Continúa solo si estas direcciones son de tu plataforma.',
    confirm: 'Confirmar y registrar',
    done: 'Chalkplay está registrado',
    next: 'Puedes cerrar esta página. Activa Chalkplay en la plataforma para que el profesorado pueda añadirlo.',
    refused: 'No se ha registrado la plataforma',
    spent:
      'Esta dirección ya se ha usado o tiene más de un día. Crea otra en la página de administración del servidor.',
    notPasted:
      'Pega esta dirección en la página de tu plataforma para añadir una herramienta LTI. Aún no se ha gastado.',
    insecure: 'La dirección de la plataforma debe empezar por https://.',
    otherIssuer: 'La descripción de la plataforma no viene del emisor que nombra.',
    changed:
      'Esta dirección se ha abierto después para otra plataforma. Vuelve a pegarla en la tuya.',
  },
};
