// What a launched page needs to come back from a reload. A frame may be refused all storage, but it
// always has its entry in the history. It adds no other, as Back is for leaving the activity.

export const keptWithPage = <Value>(key: string): Value | undefined => history.state?.[key];

/** `address` takes the place of the page's own. */
export function keepWithPage(key: string, value: unknown, address?: string): void {
  try {
    history.replaceState({ ...history.state, [key]: value }, '', address);
  } catch {
    // Safari and Firefox refuse a flood of changes. The value is only lost if the page is reloaded.
  }
}
