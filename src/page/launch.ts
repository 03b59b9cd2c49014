// The entry of the page that a platform launches. It is kept tiny, so that an old browser can parse it.
import { SHIPPED_LANGS } from '../i18n/names.js';
import type { Launch } from '../protocol/lti/launch.js';
import { keepFrameFitted, trackHiddenFoot } from '../runtime/lti/frame-size.js';
import { keepWithPage, keptWithPage } from '../runtime/lti/page-state.js';

const { dataset } = document.body;
// A launch is good once. With its state replaced, a reload asks for the page and posts nothing.
if (dataset.launch) keepWithPage('launch', JSON.parse(dataset.launch), 'launch?open');
delete dataset.launch;

const launch = keptWithPage<Launch>('launch');
const lang = launch?.lang?.replace('_', '-').split('-')[0];
if (lang && SHIPPED_LANGS.includes(lang)) document.documentElement.lang = lang;

// A frame that outgrew its dialog would hide the page's buttons.
if (launch?.isPicking) trackHiddenFoot();
else keepFrameFitted();
const loading =
  launch?.role === 'teacher'
    ? import('../teach/course/index.js')
    : import('../learn/activity/index.js');
void loading.then(({ createPage }) =>
  document.querySelector('main')!.replaceChildren(createPage(launch?.token)),
);
