/**
 * What to keep of a setting, to tell later with `===` whether it has changed. A framework makes an
 * inline list or object afresh each time that it draws, so those are known by their JSON.
 */
export function contentOf(value: unknown): unknown {
  try {
    const isData = Array.isArray(value) || value?.constructor === Object;
    return isData ? JSON.stringify(value) : value;
  } catch {
    // It cannot be written as JSON. Whatever reads the setting says what is wrong with it.
    return value;
  }
}
