import type { SelectOption } from '../../authoring/controls.js';

/** Lists the browser's time zones, and the class's own, which it may know by another name. */
export function timeZoneOptions(current: string): SelectOption[] {
  const zones = new Set([current, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].sort().map((zone) => [zone, zone.replace(/_/g, ' ')]);
}
