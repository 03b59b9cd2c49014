export const classLink = { classLink: { label: 'Abrir la página de tu clase' } };
