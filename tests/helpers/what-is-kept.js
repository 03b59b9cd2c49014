/** Runs in a frame, and finds by trying what it is allowed to keep. */
export function whatIsKept() {
  const keepsCookie = (name, more) => {
    document.cookie = `${name}=1; Secure; SameSite=None; ${more}`;
    return document.cookie.includes(`${name}=1`);
  };
  const tries = {
    cookie: () => keepsCookie('plain', ''),
    'partitioned cookie': () => keepsCookie('partitioned', 'Partitioned'),
    'session storage': () => {
      sessionStorage.setItem('tried', '1');
      return sessionStorage.getItem('tried') === '1';
    },
  };
  return Object.keys(tries).filter((name) => {
    try {
      return tries[name]();
    } catch {
      return false;
    }
  });
}
