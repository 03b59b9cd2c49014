// What the page's own thread did, by Chromium's trace of it.
const TASKS = 'disabled-by-default-devtools.timeline';
const DETAILS = 'devtools.timeline';

const SCRIPTS = ['TimerFire', 'FireAnimationFrame', 'FireIdleCallback', 'FunctionCall'];
const DRAWING = ['UpdateLayoutTree', 'Layout', 'Paint'];

async function traced(page, categories, during) {
  await page.tracing.start({ categories: ['-*', ...categories] });
  await during();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const { frames } = traceEvents.find(({ name }) => name === 'TracingStartedInBrowser').args.data;
  const { tid } = traceEvents.find(
    ({ pid, args }) => pid === frames[0].processId && args?.name === 'CrRendererMain',
  );
  const events = traceEvents.filter((each) => each.pid === frames[0].processId && each.tid === tid);
  return { events, tasks: events.filter(({ name, dur }) => name === 'RunTask' && dur) };
}

/** In milliseconds. */
export async function taskLengths(page, during) {
  const { tasks } = await traced(page, [TASKS], during);
  return tasks.map(({ dur }) => dur / 1000);
}

/** How many tasks ran a script, and how many styled, laid out or painted. */
export async function workDone(page, during) {
  const { events, tasks } = await traced(page, [TASKS, DETAILS], during);
  const count = (names) => {
    const times = events.filter(({ name }) => names.includes(name)).map(({ ts }) => ts);
    return tasks.filter(({ ts, dur }) => times.some((at) => at >= ts && at <= ts + dur)).length;
  };
  return { scripts: count(SCRIPTS), frames: count(DRAWING) };
}
