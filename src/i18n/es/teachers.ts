// Spanish, model-translated: no native speaker has checked it.
import { admin } from './admin.js';
import { builderSteps } from './builder-steps.js';
import { builder } from './builder.js';
import { classSprint } from './class-sprint.js';
import { dashboard } from './dashboard.js';
import { designer } from './designer.js';
import { fields } from './fields.js';
import { markingEditor } from './marking-editor.js';
import { imports } from './imports.js';
import pupils from './pupils.js';
import { topicBrowser } from './topic-browser.js';
import { variablesEditor } from './variables-editor.js';

export default {
  ...pupils,
  ...designer,
  ...fields,
  ...imports,
  ...markingEditor,
  ...variablesEditor,
  ...builder,
  ...topicBrowser,
  ...builderSteps,
  ...dashboard,
  ...classSprint,
  ...admin,
};
