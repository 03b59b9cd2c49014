// The pages that the platform shows to a browser.

/** Canvas gives this name to the frame that keeps a tool's values. */
export const STORAGE_FRAME = 'post_message_forwarding';

const escaped = (text) => String(text).replace(/[&<>"']/g, (each) => `&#${each.charCodeAt(0)};`);

const running = (script, ...values) =>
  `<script>(${script})(...${JSON.stringify(values).replaceAll('<', '\\u003c')})</script>`;

const page = (title, body) => ({
  status: 200,
  headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' },
  body: `<!doctype html><html lang="en"><head><title>${escaped(title)}</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <style>
      html { color-scheme: light dark; font-family: sans-serif }
      body { margin: 0 }
      h1, p { margin: 8px; font-size: 1em }
      iframe:not([hidden]) { display: block; width: 100%; border: 0 }
    </style></head><body><main>${body}</main></body></html>`,
});

export function postingPage({ action, fields }) {
  const inputs = Object.entries(fields).map(
    ([name, value]) => `<input type="hidden" name="${name}" value="${escaped(value)}">`,
  );
  return page(
    'One moment',
    `<form method="post" action="${escaped(action)}">${inputs.join('')}</form>
    <script>document.forms[0].submit()</script>`,
  );
}

/** Runs in the page. It keeps values for each origin apart, as LTI postMessage Storage asks. */
function answerMessages({ keepsValues, frame }) {
  const values = (window.storedValues = new Map());
  addEventListener('message', ({ data, origin, source }) => {
    const { subject, message_id, key, value } = data ?? {};
    const reply = (answer) =>
      source.postMessage({ subject: `${subject}.response`, message_id, ...answer }, origin);
    const refuse = (code) => reply({ error: { code, message: code } });
    const subjects = ['lti.put_data', 'lti.get_data'];

    if (subject === 'lti.capabilities') {
      const offered = keepsValues || frame ? subjects.map((subject) => ({ subject, frame })) : [];
      return reply({ supported_messages: [{ subject }, ...offered] });
    }
    if (!subjects.includes(subject)) return;
    if (!keepsValues) return refuse('unsupported_subject');
    if (typeof message_id !== 'string' || typeof key !== 'string') return refuse('bad_request');
    const place = `${origin} ${key}`;
    if (subject === 'lti.get_data')
      return values.has(place) ? reply({ key, value: values.get(place) }) : refuse('key_not_found');
    if (value) values.set(place, String(value));
    else values.delete(place);
    reply({ key, value });
  });
}

/** Runs in the page. */
function followFrame({ resizes }) {
  addEventListener('message', ({ data, source }) => {
    const frame = document.querySelector('#tool');
    const news = document.querySelector('#news');
    if (source !== frame.contentWindow) return;
    if (data?.subject === 'lti.frameResize' && resizes) frame.height = data.height;
    if (data?.subject === 'org.imsglobal.lti.close') news.textContent = 'Registration closed.';
    if (data?.subject === 'platform.news') news.textContent = data.news;
  });
}

export const storagePage = () => page('Storage', running(answerMessages, { keepsValues: true }));

/** A page of the platform's with the tool in the frame `#tool`. */
export function framingPage(platform, title, src, options = {}) {
  const { storage, sandbox, height = 500, resizes = true } = options;
  const frame = storage === 'frame' ? STORAGE_FRAME : undefined;
  const load = (src) => addEventListener('load', () => (document.querySelector('#tool').src = src));
  return page(
    title,
    `<h1>${escaped(title)}</h1><p id="news" role="status"></p>
    ${running(answerMessages, { keepsValues: storage === 'parent', frame })}
    ${running(followFrame, { resizes })}
    ${frame ? `<iframe name="${frame}" src="${platform.url}/storage" hidden></iframe>` : ''}
    <iframe id="tool" name="tool" title="Tool" height="${height}" allow="fullscreen *"
      ${sandbox ? `sandbox="${sandbox}"` : ''} ${frame ? '' : `src="${escaped(src)}"`}></iframe>
    ${frame ? running(load, src) : ''}`,
  );
}

/** It also has the page around it say so. */
export function newsPage(news) {
  const tell = (news) => parent.postMessage({ subject: 'platform.news', news }, '*');
  return page(news, `<p id="news">${escaped(news)}</p>${running(tell, news)}`);
}
