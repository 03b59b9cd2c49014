export const minutesAndSeconds = (ms: number) =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;

/** Local time as `2030-01-31 09:05`, which spreadsheets in every country read alike. */
export function localTime(ms: number, to: 'minutes' | 'seconds' = 'minutes'): string {
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000);
  return local
    .toISOString()
    .slice(0, to === 'minutes' ? 16 : 19)
    .replace('T', ' ');
}

/** The date where the device is, such as `2030-01-31`. */
export const today = () => localTime(Date.now()).slice(0, 10);
