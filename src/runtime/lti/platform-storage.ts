// Keeps a value in the platform's own page, by LTI's client-side messages.
import { unpredictableText } from '../../engine/random.js';
import type { PlatformStorage } from '../../protocol/lti/launch.js';

const PATIENCE_MS = 2000;
/** The frame that keeps values may itself still be loading, so a message is sent until it answers. */
const REPEAT_MS = 250;

interface Reply {
  value?: string | null;
  error?: unknown;
}

/** Naming a frame that another site's page does not have throws. */
function windowNamed(frame: string): Window | undefined {
  const platform: Window | null = window.parent === window ? window.opener : window.parent;
  if (frame === '_parent') return platform ?? undefined;
  try {
    return (platform?.frames as unknown as Record<string, Window> | undefined)?.[frame];
  } catch {
    return undefined;
  }
}

/** Gives nothing if the platform does not answer in time. Only its own origin is told, or believed. */
function ask({ frame, origin }: PlatformStorage, subject: string, fields: object) {
  const message = { subject, message_id: unpredictableText(), ...fields };
  const send = () => windowNamed(frame)?.postMessage(message, origin);
  return new Promise<Reply | undefined>((resolve) => {
    const repeating = setInterval(send, REPEAT_MS);
    const finish = (reply?: Reply) => {
      clearInterval(repeating);
      resolve(reply);
    };
    setTimeout(finish, PATIENCE_MS);
    addEventListener('message', ({ origin: from, data }) => {
      const isReply =
        data?.subject === `${subject}.response` && data.message_id === message.message_id;
      if (from === origin && isReply) finish(data);
    });
    send();
  });
}

/** Says whether the platform has kept it. */
export async function keepOnPlatform(storage: PlatformStorage, key: string, value: string) {
  const reply = await ask(storage, 'lti.put_data', { key, value });
  return !!reply && !reply.error;
}

/** The platform is then asked to forget it, as it has room for only a few. */
export async function takeFromPlatform(storage: PlatformStorage, key: string) {
  const { value } = (await ask(storage, 'lti.get_data', { key })) ?? {};
  void ask(storage, 'lti.put_data', { key, value: null });
  return value ?? undefined;
}
