// The games' sounds. They are made with Web Audio, so there are no sound files to download.

type Note = [hertz: number, startsAt: number, lasts: number, glidesTo?: number];

/** Plays pitches one after another, starting `gap` seconds apart. */
const sequence = (pitches: number[], gap: number, lasts = gap * 1.6) =>
  pitches.map<Note>((hertz, index) => [hertz, index * gap, lasts]);

const after = (seconds: number, notes: Note[]) =>
  notes.map<Note>(([hertz, startsAt, lasts]) => [hertz, seconds + startsAt, lasts]);

/** Times are in seconds. */
const SOUNDS = {
  roll: {
    wave: 'square',
    volume: 0.05,
    notes: sequence([210, 330, 180, 290, 160, 240], 0.07, 0.035),
  },
  step: { wave: 'triangle', volume: 0.16, notes: [[520, 0, 0.07, 380]] },
  glide: { wave: 'sine', volume: 0.2, notes: [[240, 0, 0.09, 420]] },
  question: { wave: 'sine', volume: 0.16, notes: sequence([587, 784], 0.11) },
  right: { wave: 'triangle', volume: 0.2, notes: sequence([523, 659, 1047], 0.1) },
  wrong: { wave: 'triangle', volume: 0.2, notes: sequence([294, 233], 0.18) },
  climb: { wave: 'triangle', volume: 0.18, notes: sequence([392, 440, 494, 587, 659, 784], 0.13) },
  slide: { wave: 'sine', volume: 0.18, notes: [[880, 0, 0.9, 140]] },
  blast: { wave: 'sawtooth', volume: 0.14, notes: [[150, 0, 0.55, 30]] },
  clash: { wave: 'square', volume: 0.07, notes: sequence([196, 147, 220, 110], 0.09) },
  // These three start late, as they follow the sound of a right answer.
  streak: { wave: 'sine', volume: 0.16, notes: after(0.32, sequence([1175, 1397, 1568], 0.07)) },
  overtake: { wave: 'sine', volume: 0.16, notes: [[330, 0.6, 0.35, 1320]] },
  fanfare: {
    wave: 'triangle',
    volume: 0.2,
    notes: after(0.4, [...sequence([523, 523, 784], 0.12), [1047, 0.36, 0.6], [659, 0.36, 0.6]]),
  },
  bell: { wave: 'sine', volume: 0.2, notes: sequence([880, 880, 880], 0.25) },
  victory: {
    wave: 'triangle',
    volume: 0.2,
    notes: [...sequence([392, 523, 659, 784, 659, 784], 0.13), [1047, 0.8, 0.8], [659, 0.8, 0.8]],
  },
} satisfies Record<string, { wave: OscillatorType; volume: number; notes: Note[] }>;

export type SoundName = keyof typeof SOUNDS;

const SUSPEND_AFTER_MS = 5000;

/** Browsers allow only a few of these, so every game on the page shares one. */
let audio: AudioContext | undefined;
let suspendTimer: ReturnType<typeof setTimeout> | undefined;

export function playSound(name: SoundName): void {
  // Before the first press a browser holds sounds back, and would let them all out together.
  if (!('AudioContext' in window) || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const context = audio;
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
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => void context.suspend(), SUSPEND_AFTER_MS);
}
