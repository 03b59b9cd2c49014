type Note = [hertz: number, startsAt: number, lasts: number, glidesTo?: number];

const run = (pitches: number[], gap: number, lasts = gap * 1.6) =>
  pitches.map<Note>((hertz, index) => [hertz, index * gap, lasts]);

/** Times are in seconds. */
const SOUNDS = {
  roll: { wave: 'square', volume: 0.05, notes: run([210, 330, 180, 290, 160, 240], 0.07, 0.035) },
  step: { wave: 'triangle', volume: 0.16, notes: [[520, 0, 0.07, 380]] },
  glide: { wave: 'sine', volume: 0.2, notes: [[240, 0, 0.09, 420]] },
  question: { wave: 'sine', volume: 0.16, notes: run([587, 784], 0.11) },
  right: { wave: 'triangle', volume: 0.2, notes: run([523, 659, 1047], 0.1) },
  wrong: { wave: 'triangle', volume: 0.2, notes: run([294, 233], 0.18) },
  climb: { wave: 'triangle', volume: 0.18, notes: run([392, 440, 494, 587, 659, 784], 0.13) },
  slide: { wave: 'sine', volume: 0.18, notes: [[880, 0, 0.9, 140]] },
  blast: { wave: 'sawtooth', volume: 0.14, notes: [[150, 0, 0.55, 30]] },
  clash: { wave: 'square', volume: 0.07, notes: run([196, 147, 220, 110], 0.09) },
  bell: { wave: 'sine', volume: 0.2, notes: run([880, 880, 880], 0.25) },
  victory: {
    wave: 'triangle',
    volume: 0.2,
    notes: [...run([392, 523, 659, 784, 659, 784], 0.13), [1047, 0.8, 0.8], [659, 0.8, 0.8]],
  },
} satisfies Record<string, { wave: OscillatorType; volume: number; notes: Note[] }>;

export type SoundName = keyof typeof SOUNDS;

const QUIET_AFTER_MS = 5000;

/** Browsers allow only a few of these, so every game on the page shares one. */
let audio: AudioContext | undefined;
let quietTimer: ReturnType<typeof setTimeout> | undefined;

export function playSound(name: SoundName): void {
  // Before the first press a browser holds sounds back, and would let them all out together.
  if (!('AudioContext' in window) || navigator.userActivation?.hasBeenActive === false) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  const { wave, volume, notes } = SOUNDS[name];
  for (const [hertz, startsAt, lasts, glidesTo] of notes as Note[]) {
    const start = context.currentTime + startsAt;
    const tone = new OscillatorNode(context, { type: wave, frequency: hertz });
    const fade = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, start);
    tone.frequency.exponentialRampToValueAtTime(glidesTo ?? hertz, start + lasts);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + lasts);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
  // A running context keeps the sound hardware awake.
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => void context.suspend(), QUIET_AFTER_MS);
}
