// Runs in the page of the test platform: scorm-again, behind the rules in which Moodle is stricter.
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
      [/student_response$/, /^[^]{0,255}$/],
      [/suspend_data$/, /^[^]{0,4096}$/],
    ]
  : [[/interactions\.\d+\.id$/, /^\S{1,4000}$/]];

let runTime;
let unsent = {};
let posts = 0;

/** Called again, it lets a page that has finished open a second visit. */
function renew() {
  runTime = new window[is12 ? 'Scorm12API' : 'Scorm2004API']({ logLevel: 5 });
  runTime.loadFromFlattenedJSON(record);
}

renew();
window.lms = { calls: [], refused: [], isOffline: false, renew };

let isClosing = false;
for (const name of ['beforeunload', 'pagehide', 'pageshow'])
  addEventListener(name, () => (isClosing = name !== 'pageshow'));

function sendAndWait(body) {
  try {
    const request = new XMLHttpRequest();
    request.open('POST', location.href, false);
    request.send(body);
    return true;
  } catch {
    return false;
  }
}

/**
 * Once its page is closing, Moodle sends beacons and waits for nothing. Beacons arrive in any order,
 * so each is numbered, and repeats what the one before it held.
 */
function post(isFinish) {
  if (window.lms.isOffline) return 'false';
  const order = visit * 1e6 + ++posts;
  const body = JSON.stringify({ values: unsent, order, isFinish, refused: window.lms.refused });
  if (!isClosing && sendAndWait(body)) unsent = {};
  else navigator.sendBeacon(location.href, body);
  return 'true';
}

const BEHAVIOUR = {
  SetValue(name, value) {
    const isBroken = RULES.some(([names, form]) => names.test(name) && !form.test(value));
    const isTaken = !isBroken && runTime[call('SetValue')](name, value) === 'true';
    if (isTaken) unsent[name] = value;
    else window.lms.refused.push(`${name} = ${value}`);
    return String(isTaken);
  },
  Commit: () => (runTime[call('Commit')]('') === 'true' ? post(false) : 'false'),
  Terminate: () => (runTime[call('Terminate')]('') === 'true' ? post(true) : 'false'),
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
