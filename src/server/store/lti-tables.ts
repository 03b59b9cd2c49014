// The tables of LTI, which follow the rules of `class-tables.ts`. No id from a platform holds a
// control character.

export interface LtiTables {
  lti_platforms: {
    id: string;
    name: string;
    issuer: string;
    client_id: string;
    /** It is empty until the first launch, if the registration gave none. */
    deployment_id: string;
    auth_url: string;
    token_url: string;
    keys_url: string;
    audience: string | null;
    /** Each of these two is a list of origins, as JSON. */
    hosts: string;
    wanted_hosts: string;
    is_waiting: number;
    /** The platform has asked to be sent no grades before this. */
    paused_until: number;
    added_at: number;
  };
  /** `jwk` holds the private key. */
  lti_keys: { id: string; jwk: string; signs_from: number };
  /** `key` is the hash of its secret. `shown` is the platform that awaits confirmation, as JSON. */
  lti_invitations: { key: string; shown: string | null; expires_at: number };
  /** A login that has yet to be followed by its launch. */
  lti_logins: {
    state: string;
    platform: string;
    nonce: string;
    /** The hash of the secret that only the browser which logged in has. */
    proof_key: string;
    /** If not, a page keeps the proof. */
    uses_cookie: number;
    storage_frame: string | null;
    expires_at: number;
  };
  lti_courses: {
    class: string;
    platform: string;
    context_id: string;
    has_time_zone: number;
    /** The language of its teachers, in which pupils with no name are given one. */
    locale: string | null;
    roster_url: string | null;
    roster_asked_at: number;
    /** When the class list is next to be read. It is null if that has not been asked for. */
    roster_due_at: number | null;
    roster_read_at: number | null;
    /** A `PlatformProblem`, as JSON. */
    roster_problem: string | null;
  };
  lti_pupils: {
    pupil: string;
    class: string;
    user_id: string;
    /** The name that the platform last gave, so that a teacher's own name for them can stand. */
    platform_name: string;
    has_left: number;
    launched_at: number | null;
  };
  /** Someone who has launched from a course as its teacher. */
  lti_staff: { class: string; user_id: string };
  /** A teacher on one platform. `teacher` has their library, which is one from /teach if linked. */
  lti_accounts: {
    id: string;
    platform: string;
    user_id: string;
    teacher: string;
    is_linked: number;
  };
  /** What a teacher picked for the platform to make an activity of. A row is never changed. */
  lti_offers: {
    id: string;
    class: string;
    bank: string | null;
    /** An `ActivityContent` without its bank, as JSON. */
    content: string;
  };
  /** Once it has a game, there is an assignment with the same id. */
  lti_activities: {
    id: string;
    class: string;
    link_id: string;
    title: string;
    /** The id of the offer that it was made from, which a copy of its link names too. */
    offer: string | null;
    /** As JSON. It is null until it has a game. */
    settings: string | null;
    question_count: number;
    /** See `varietyOf`. It is null unless it is more than `question_count`. */
    variety: number | null;
    is_graded: number;
    version: number;
    /** The addresses of its column in the gradebook, and of the course's list of columns. */
    line_item: string | null;
    line_items: string | null;
    /** When a teacher's page last said that it was showing the activity's live game. */
    live_at: number;
    added_at: number;
  };
  /** As JSON. It is apart from its activity, which is read far more often. */
  lti_drafts: { activity: string; draft: string };
  /** A launch that has been accepted. `key` is the hash of its token. */
  lti_sessions: {
    key: string;
    class: string;
    /** It has one of these two. */
    pupil: string | null;
    account: string | null;
    /** It has one of these two. `picking` is a `DeepLinkRequest`, as JSON. */
    activity: string | null;
    picking: string | null;
    expires_at: number;
  };
  /** The outbox. It holds no score to send, as that is read from the attempts at each try. */
  lti_grades: {
    activity: string;
    pupil: string;
    platform: string;
    state: 'waiting' | 'sent' | 'refused';
    /** It goes up whenever the score may have changed. */
    revision: number;
    tries: number;
    next_at: number;
    /** Until then a process is sending it, or has only just done so. */
    held_until: number;
    /** The score that the platform is known to have. */
    sent_score: number | null;
    sent_at: number | null;
    /** A `PlatformProblem`, as JSON. */
    problem: string | null;
  };
}
