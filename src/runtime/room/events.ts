/**
 * Tells a page that its game has left a room, or its door, and is about to go back to its own set-up.
 * @internal
 */
export const LEFT_ROOM = 'chalkplay-left-room';
