import type { ReactiveControllerHost } from 'lit';
import type { GameTypes } from '../../engine/game.js';
import type { SoundName } from '../../ui/play/synth.js';
import type { Beat } from '../../ui/scene.js';
import type { Snapshot, Update } from './match-driver.js';

/** How long a new button takes no press: longer than a double tap, and too short to feel like waiting. */
const REST_MS = 300;
/** The same, when the choice passes to another player: longer than a slow double press, and shorter than anyone takes to read that it is their choice. */
const HANDOVER_MS = 700;

const wordsOf = (beats: Beat[]) => beats.flatMap(({ words }) => words ?? []).join(' ');

/** Paces what is shown. The match never waits for it: a newer update cuts the older one short. */
export class Presenter<T extends GameTypes> {
  happenings: T['happening'][] = [];
  /** The happenings are being acted out, over the snapshot from before them. */
  acting = false;
  /** The main button takes no press for a moment, so that a double press acts once. */
  resting = false;
  /** A choice has just passed to another player on this device, and takes no press yet. */
  isHandingOver = false;
  /** The commentary on screen. It changes only once the happenings have been acted out. */
  words = '';
  /** A screen reader is told at once. This is a new object each time, so that a repeat is heard. */
  announcement = { words: '' };
  latest: Snapshot<T>;
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(
    private readonly host: ReactiveControllerHost,
    public shown: Snapshot<T>,
    private readonly sound: (name: SoundName) => void,
  ) {
    this.latest = shown;
  }

  show({ snapshot, happenings }: Update<T>, beats: Beat[]): void {
    this.cut();
    this.latest = snapshot;
    this.happenings = happenings;
    this.announcement = { words: wordsOf(beats) };

    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    let at = 0;
    for (const { sound, ms = 0 } of beats) {
      if (sound && !(isStill && sound === 'step')) this.after(at, () => this.sound(sound));
      if (!isStill) at += ms;
    }
    this.acting = true;
    this.after(at, () => this.showLatest());
  }

  /** Changes what is shown without a word, once anything being acted out has finished. */
  swap(snapshot: Snapshot<T>): void {
    this.latest = snapshot;
    if (!this.acting) this.showLatest();
  }

  rest(ms = REST_MS): void {
    this.resting = true;
    this.host.requestUpdate();
    this.after(ms, () => {
      this.resting = false;
      this.isHandingOver = false;
      this.host.requestUpdate();
    });
  }

  handOver(): void {
    this.isHandingOver = true;
    this.rest(HANDOVER_MS);
  }

  /** Skips to the end of whatever is being shown. */
  cut(): void {
    this.timers.splice(0).forEach(clearTimeout);
    this.resting = false;
    this.isHandingOver = false;
    this.showLatest();
  }

  private showLatest(): void {
    this.acting = false;
    this.shown = this.latest;
    this.words = this.announcement.words;
    this.host.requestUpdate();
  }

  private after(ms: number, act: () => void): void {
    if (ms) this.timers.push(setTimeout(act, ms));
    else act();
  }
}
