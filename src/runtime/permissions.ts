/** What a teacher lets pupils do in a graded game. */
export interface PupilPermissions {
  newGame: boolean;
  extraTime: boolean;
}
