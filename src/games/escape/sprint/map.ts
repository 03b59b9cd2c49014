import { css, html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { EscapeAction } from '../../../engine/escape/state.js';
import type { EscapeTrack } from '../../../engine/escape/track.js';
import { reachAlong } from '../../../engine/escape/view.js';
import { freePaths } from '../../../engine/escape/turn.js';
import type { OwnView, SprintView } from '../../../engine/sprint/view.js';
import { define } from '../../../ui/define.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import type { SprintScene } from '../../../ui/sprint/track-renderer.js';
import { Board, type MapScene } from '../renderer/board.js';
import { spotlightStyles } from '../renderer/spotlight.js';
import { spotOf } from '../renderer/tokens.js';

const STEP_MS = 140;

/** Where the pupil may stop, nearest to safety first. A server sends the squares, but no paths. */
export function reachOf({ track }: SprintView<EscapeTrack>, own: OwnView<EscapeTrack>) {
  const { player, track: earned } = own;
  const paths = freePaths({ ...track, turn: player }, player, earned.steps);
  return reachAlong(track.map, paths, track.survivors[player]!.gear);
}

/** The map's cursor starts on the best square, and stays where it is put while others move. */
class PickingMap extends Board {
  private picking = '';

  protected override willUpdate() {
    const { actor, survivors, phase } = this.scene.view;
    const picking = `${actor} ${survivors[actor]!.at} ${phase.is} ${!this.reach.length}`;
    if (picking !== this.picking) this.cursor = undefined;
    this.picking = picking;
    this.cursor ??= this.reach[0]?.to;
  }
}

define('chalk-picking-map', PickingMap);

/** The classic map, with tokens that all move at once. */
class SprintMap extends LightDomElement {
  static override styles = [
    spotlightStyles,
    css`
      chalk-sprint-map {
        position: relative;
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        min-block-size: 0;
      }
      chalk-picking-map {
        display: grid;
        min-block-size: 0;
        direction: ltr;
      }
      .sprint .zoomers {
        position: absolute;
        inset: auto 0.3em 0.3em auto;
        font-size: 0.8em;
      }
      chalk-sprint-map chalk-holdings {
        position: absolute;
        inset: auto auto 0.3em 0.3em;
        display: flex;
        gap: 0.2em;
      }
      .reward .chance-card,
      .reward .fighter,
      .reward .boost {
        font-size: 0.5em;
      }
      .sprint-card .spotlight {
        padding-block: 0.3em;
      }
      @container chalk (max-width: 539.9px) {
        chalk-sprint-map {
          block-size: clamp(5em, 16vh, 9em);
        }
        .phase-move chalk-sprint-map {
          block-size: min(48vh, 24em);
        }
        .sprint:not(.phase-move) .zoomers,
        .sprint-card .spotlight {
          display: none;
        }
      }
      @container chalk (min-width: 540px) {
        .sprint-card .spotlight {
          font-size: 1.8em;
        }
      }
    `,
  ];

  @property({ attribute: false }) scene!: SprintScene<EscapeTrack>;
  @property({ attribute: false }) own!: OwnView<EscapeTrack>;

  /** It is kept while only other things change, so that the squares in reach are not drawn again. */
  private mapView?: MapScene['view'];

  protected override willUpdate() {
    const { scene, own } = this;
    const { map, survivors } = scene.view.track;
    const view = {
      map,
      survivors: survivors.map((survivor, seat) => ({
        at: survivor.at,
        name: scene.view.runners[seat]!.name,
      })),
      actor: own.player,
      phase: { is: own.phase },
      reach: reachOf(scene.view, own),
    };
    if (JSON.stringify(view) !== JSON.stringify(this.mapView)) this.mapView = view;
  }

  protected override updated(changed: PropertyValues<this>) {
    const before = changed.get('scene')?.view.track.survivors;
    if (!before || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const { map, survivors } = this.scene.view.track;
    for (const [seat, { trail }] of survivors.entries()) {
      if (trail.length < 2 || String(trail) === String(before[seat]?.trail)) continue;
      const frames = trail.map((square) => {
        const [x, y] = spotOf(map, square, seat);
        return { transform: `translate(${x}px, ${y}px)` };
      });
      this.querySelector(`[data-seat="${seat}"]`)?.animate(frames, (trail.length + 1) * STEP_MS);
    }
  }

  protected override render() {
    const { scene, own } = this;
    const view = this.mapView!;
    const mapScene: MapScene = {
      view,
      next: view,
      acting: false,
      happenings: [],
      actions: scene.actions as EscapeAction[],
      send: (action) => scene.send({ ...action, player: own.player }),
    };
    return html`<chalk-picking-map .scene=${mapScene}></chalk-picking-map>
      <chalk-holdings .survivor=${scene.view.track.survivors[own.player]}></chalk-holdings>`;
  }
}

define('chalk-sprint-map', SprintMap);
