// A place is written after the `#` of the address, so a class's id reaches no server's log.
import type { ClassTab, Opened, Place } from './context.js';

export const CLASS_TABS: ClassTab[] = ['homework', 'live', 'reports', 'pupils', 'settings'];

/** With this `detail`, the Live game tab offers its games at once, even if it has a room open. */
export const CHOOSING = 'choose';

const PLAIN_SCREENS = ['library', 'play', 'game'] as const;

export function hashOf(place: Place): string {
  if (place.screen !== 'class') return `#${place.screen}`;
  const { classId, tab, detail, opened } = place;
  return `#${new URLSearchParams({ class: classId, tab, ...(detail && { detail }), ...opened })}`;
}

function openedIn(parts: URLSearchParams): Opened | undefined {
  const { item, pupilId, assignmentId } = Object.fromEntries(parts);
  if (item) return { item };
  return pupilId && assignmentId ? { pupilId, assignmentId } : undefined;
}

export function placeIn(hash: string): Place {
  const parts = new URLSearchParams(hash.slice(1));
  const classId = parts.get('class');
  if (!classId) return { screen: PLAIN_SCREENS.find((name) => parts.has(name)) ?? 'classes' };
  const tab = CLASS_TABS.find((each) => each === parts.get('tab')) ?? 'homework';
  const detail = parts.get('detail') ?? undefined;
  return { screen: 'class', classId, tab, detail, opened: openedIn(parts) };
}

/** Tells places apart, but for the tabs of one class. */
export const subjectOf = (place: Place) =>
  place.screen === 'class' ? `class ${place.classId}` : place.screen;
