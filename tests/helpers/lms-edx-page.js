// Runs in the page of the stand-in for Open edX's SCORM block. Every call succeeds. Values are posted
// as they are set, one batch at a time, and a batch that fails is dropped.
const { version, record, launch } = JSON.parse(document.querySelector('#launch').textContent);

/** The block asks its server for these, and then forgets to return the answer. */
const UNREADABLE = /^cmi\.(core\.)?(\w+_status|score\.(raw|scaled)|mode)$/;

const queue = [];
let isPosting = false;

async function postQueue() {
  isPosting = true;
  while (queue.length) {
    const batch = queue.splice(0);
    Object.assign(record, Object.fromEntries(batch));
    await fetch(location.href, { method: 'POST', body: JSON.stringify(batch) }).catch(() => {});
  }
  isPosting = false;
}

const succeed = () => 'true';
const calls = {
  Initialize: succeed,
  Commit: succeed,
  [version === '1.2' ? 'Finish' : 'Terminate']: succeed,
  GetLastError: () => '0',
  GetValue: (name) => (UNREADABLE.test(name) ? '' : (record[name] ?? '')),
  SetValue(name, value) {
    queue.push([name, value]);
    if (!isPosting) void postQueue();
    return 'true';
  },
};

if (version === '1.2')
  window.API = Object.fromEntries(Object.entries(calls).map(([name, run]) => [`LMS${name}`, run]));
else window.API_1484_11 = calls;

window.lms = { isIdle: () => !isPosting };
document.querySelector('iframe').src = launch;
