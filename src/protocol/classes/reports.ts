// The reports of a class, and the calls that give them.

export type ReportCalls = Record<never, never>;
