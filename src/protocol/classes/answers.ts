// A class's answers one by one, the record of its corrections, and the export of all its data.

export type AnswerCalls = Record<never, never>;
