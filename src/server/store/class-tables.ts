// The tables of classes. Times are in milliseconds since 1970, and a flag is 0 or 1. Names and titles
// have lost their control characters, and all other text from users is inside JSON.

export interface ClassTables {
  teachers: {
    id: string;
    /** The hash of their token. */
    key: string;
    /** The hash of a second token, which the download gives to whoever can start it. */
    spare_key: string | null;
    created_at: number;
    used_at: number;
  };
  classes: {
    id: string;
    name: string;
    time_zone: string;
    takes_requests: number;
    /** A `ListLayout`, as JSON. */
    list: string | null;
    /** The hash of the secret in a colleague's link. */
    share_key: string | null;
    /** It goes up with each change, which tells every process to look at the class's rooms again. */
    revision: number;
    used_at: number;
  };
  class_teachers: { class: string; teacher: string; is_owner: number };
  pupils: {
    id: string;
    class: string;
    name: string;
    /** It is kept as it is, so that a teacher can print a card again. */
    code: string;
    /** As JSON: their cells in the pasted list, by the headers of its columns. */
    cells: string;
    /** An `ExtraTime`, as JSON. */
    extra_time: string;
    is_waiting: number;
    added_at: number;
  };
  question_sets: {
    teacher: string;
    id: string;
    title: string;
    question_count: number;
    /** See `varietyOf`. It is null in a row from before there were templates. */
    variety: number | null;
    version: number;
    saved_at: number;
    bytes: number;
    /** The `itemOf` each question, with spaces between, by which a correction finds the set. */
    items: string;
    bank: string;
    /** As JSON. */
    draft: string | null;
  };
  saved_games: {
    teacher: string;
    id: string;
    title: string;
    game: string;
    /** As JSON. */
    settings: string;
    set_id: string | null;
    version: number;
    saved_at: number;
  };
  /** The packed questions of homework, by their hash. A row is never changed. */
  banks: { class: string; id: string; packed: string };
  assignments: {
    id: string;
    class: string;
    title: string;
    game: string;
    opens_at: number;
    /** From here on, each is null for a live game. A platform's activity need not be due. */
    due_at: number | null;
    /** A `HomeworkRules`, as JSON. */
    rules: string | null;
    /** A `HomeworkSetUp`, as JSON. */
    set_up: string | null;
    bank: string | null;
  };
  /** A row follows play until the game is over. After that only a correction changes its marks. */
  attempts: {
    id: string;
    class: string;
    assignment: string;
    pupil: string;
    score: number | null;
    /** The score is progress to this goal, or else right first answers out of `out_of`. */
    goal: number | null;
    out_of: number | null;
    right_count: number;
    asked_count: number;
    worked_ms: number;
    started_at: number;
    played_at: number;
    is_finished: number;
    /** It is a platform's activity that was played live. */
    is_live: number;
  };
  /**
   * Each question as it was asked, but with its choices unshuffled, and each template of a teacher's
   * that one was dealt from. No answer names a template's row. A row is never changed.
   */
  class_questions: {
    class: string;
    /** The hash of `question`. That of a template's dealing follows the template's, and a `~`. */
    id: string;
    /** What a report counts as one question: see `itemOf`. */
    item: string;
    /** As JSON. */
    topic: string;
    /** A `Bank[number]`, as JSON. */
    question: string;
  };
  /** The pictures of those questions, as data addresses in JSON. */
  class_pictures: { class: string; name: string; picture: string };
  /** Only a correction changes a row, and only its `is_correct`. */
  class_answers: {
    attempt: string;
    /** How many came before it in the attempt. */
    number: number;
    class: string;
    item: string;
    /** The id of its row in `class_questions`. */
    question: string;
    is_correct: number;
    /** The pupil had been shown the question before in this attempt. */
    is_repeat: number;
    ms: number;
    answered_at: number;
    /** A `Response`, as JSON, which is `null` if time ran out. */
    response: string;
    /** How it was read: a `Prose`, as JSON. */
    said: string | null;
  };
  corrections: {
    class: string;
    /** How many the class had before it. */
    number: number;
    item: string;
    made_at: number;
    /** A `Correction`, as JSON. */
    correction: string;
    gained: number;
    lost: number;
  };
  /** What each correction did to scores. */
  score_changes: {
    attempt: string;
    correction: number;
    score_before: number | null;
    score_after: number | null;
  };
  /** A room with no attempt is the class's live room. */
  class_rooms: { room: string; class: string; attempt: string | null };
  /** What the administrator has chosen. */
  settings: { name: string; value: string };
}
