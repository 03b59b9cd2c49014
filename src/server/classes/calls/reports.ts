import type { ReportCalls } from '../../../protocol/classes/reports.js';
import type { ClassContext, Handlers } from './handler.js';

export const REPORT_HANDLERS: Handlers<keyof ReportCalls, ClassContext> = {};
