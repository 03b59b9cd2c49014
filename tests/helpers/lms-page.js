// Runs in the page of the test platform. It checks values with scorm-again, behind the rules in
// which Moodle is stricter, and sends them as Moodle 4.5 does, faults included.
const { version, record, launch, visit } = JSON.parse(
  document.querySelector('#launch').textContent,
);
const is12 = version === '1.2';
const call = (name) => (is12 ? `LMS${name === 'Terminate' ? 'Finish' : name}` : name);

const TIMESPAN = /^\d{2,4}:\d\d:\d\d(\.\d\d?)?$/;
const RULES = is12
  ? [
      [/interactions\.\d+\.id$/, /^[!-~]{1,255}$/],
      [/interactions\.\d+\.result$/, /^(correct|wrong|unanticipated|neutral|\d+(\.\d+)?)$/],
      [/latency$|session_time$/, TIMESPAN],
      [/student_response$|pattern$/, /^[^]{0,255}$/],
      [/suspend_data$/, /^[^]{0,4096}$/],
    ]
  : [[/interactions\.\d+\.id$/, /^\S{1,4000}$/]];

let runTime;
const values = {};
/** Only what differs from this is sent. Under 2004 it stays as it was at the launch. */
const believedSent = { ...record };

/** Called again, it lets a page that has finished open a second visit. */
function renew() {
  runTime = new window[is12 ? 'Scorm12API' : 'Scorm2004API']({ logLevel: 5 });
  runTime.loadFromFlattenedJSON(record);
}

renew();
window.lms = { calls: [], refused: [], renew };

/** From the first sign that the page may be closing, every commit is a beacon. */
let isClosing = false;
/** Beacons arrive in any order, so they are numbered for the server to know when it has all. */
let beacons = 0;
let closings = 0;

function setClosing(to) {
  if (isClosing && !to) [beacons, closings] = [0, closings + 1];
  isClosing = to;
}

for (const name of ['beforeunload', 'pagehide', 'pageshow'])
  addEventListener(name, () => setClosing(name !== 'pageshow'));
addEventListener('visibilitychange', () => setClosing(document.hidden));

function takeChanges() {
  const changes = Object.fromEntries(
    Object.entries(values).filter(([name, value]) => believedSent[name] !== value),
  );
  // Under 1.2 they count as sent before the request is made, whatever becomes of it.
  if (is12) Object.assign(believedSent, changes);
  return changes;
}

function post(isFinish) {
  const message = { values: takeChanges(), isFinish, refused: window.lms.refused };
  const sendBeacon = (more) =>
    navigator.sendBeacon(location.href, JSON.stringify({ ...message, ...more }));
  if (isClosing) {
    // Firefox may stop a closing tab's scripts at any line, so a beacon is counted once it has gone.
    const isQueued = sendBeacon({ closing: `${visit}.${closings}`, beacon: beacons + 1 });
    beacons++;
    return isQueued;
  }
  const request = new XMLHttpRequest();
  request.open('POST', location.href, false);
  try {
    request.send(JSON.stringify(message));
  } catch {
    // The browser takes a beacon even when it is offline, and so the commit "succeeds".
    return sendBeacon();
  }
  return request.status === 200;
}

const BEHAVIOUR = {
  SetValue(name, value) {
    const isBroken = RULES.some(([names, form]) => names.test(name) && !form.test(value));
    const isTaken = !isBroken && runTime[call('SetValue')](name, value) === 'true';
    // Scores are held as numbers, so another spelling of one is no change.
    if (isTaken) values[name] = /\.score\./.test(name) ? Number(value) : value;
    else window.lms.refused.push(`${name} = ${value}`);
    return String(isTaken);
  },
  Commit: () => String(runTime[call('Commit')]('') === 'true' && post(false)),
  Terminate: () => String(runTime[call('Terminate')]('') === 'true' && post(true)),
};

const names = ['Initialize', 'GetValue', 'SetValue', 'Commit', 'Terminate', 'GetLastError'];
window[is12 ? 'API' : 'API_1484_11'] = Object.fromEntries(
  names.map((name) => [
    call(name),
    (...values) => {
      window.lms.calls.push(name);
      return (BEHAVIOUR[name] ?? runTime[call(name)].bind(runTime))(...values);
    },
  ]),
);

document.querySelector('iframe').src = launch;
