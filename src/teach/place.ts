// A place is written after the `#` of the address, so a class's id reaches no server's log.
import type { ClassTab, Place } from './context.js';

export const CLASS_TABS: ClassTab[] = ['homework', 'live', 'reports', 'pupils', 'settings'];

export function hashOf(place: Place): string {
  if (place.screen !== 'class') return `#${place.screen}`;
  const { classId, tab, detail } = place;
  return `#${new URLSearchParams({ class: classId, tab, ...(detail && { detail }) })}`;
}

export function placeIn(hash: string): Place {
  const parts = new URLSearchParams(hash.slice(1));
  const classId = parts.get('class');
  if (!classId) return { screen: parts.has('library') ? 'library' : 'classes' };
  const tab = CLASS_TABS.find((each) => each === parts.get('tab')) ?? 'homework';
  return { screen: 'class', classId, tab, detail: parts.get('detail') ?? undefined };
}

/** Tells places apart, but for the tabs of one class. */
export const subjectOf = (place: Place) =>
  place.screen === 'class' ? `class ${place.classId}` : place.screen;
