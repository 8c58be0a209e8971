// Running a workshop, and what its panes need. The runtime bundles QuickJS's loader and an HTML parser.
export { statusText } from '../labs/net/curl/status';
export type { Part } from '../labs/net/http/multipart';
export type { WorkshopRuntime } from '../labs/scene/scene';
export type { CodeFault, Query } from '../labs/server/contract';
export { paneRefusalIn } from '../labs/wording';
export { resending, saving, settingCookie, submitting, visiting } from '../labs/workshop/actions';
export { faultText } from '../labs/workshop/code-fault';
export type {
  Bench,
  Browser,
  CheckResult,
  Form,
  Inspected,
  Mark,
  Page,
  PageElement,
  PageNode,
  Verdict,
} from '../labs/workshop/contract';
export { requestText, responseText } from '../labs/workshop/http-text';
export { markedSql } from '../labs/workshop/inspector';
export { WORKSHOP_LIMITS } from '../labs/workshop/limits';
export { plainSource } from '../labs/workshop/patches';
export { callLine, MARK_MEANINGS, verdictText } from '../labs/workshop/report';
export { loadWorkshopRuntime } from '../labs/workshop/runtime';
export type { RuntimeFiles } from '../labs/workshop/toolkit';
