// What a template may give each public tag, worked out from the elements' own types.
import type { LitElement } from 'lit';
import type * as Library from '../index.js';
import type { PlayersSetting } from '../runtime/game-element.js';
import type { GameEventMap } from '../ui/events.js';

type PublicElement = InstanceType<(typeof Library)[keyof typeof Library]>;

/** Each public element, by its tag. */
export type Elements = {
  [
    Tag in keyof HTMLElementTagNameMap as HTMLElementTagNameMap[Tag] extends PublicElement
      ? Tag
      : never
  ]: HTMLElementTagNameMap[Tag];
};

/** Unlike `extends`, this sees `readonly`. */
type IsSame<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** A setting is a member that can be written, is no method, and does not come from Lit or the DOM. */
type IfSetting<E, Name extends keyof E> = Name extends keyof LitElement
  ? never
  : E[Name] extends (...args: never[]) => unknown
    ? never
    : IsSame<Pick<E, Name>, Readonly<Pick<E, Name>>> extends true
      ? never
      : Name;

/** An element's settings, by property name. `players` takes more kinds of value than it gives back. */
export type Settings<E> = {
  [Name in keyof E as IfSetting<E, Name>]?: Name extends 'players'
    ? PlayersSetting
    : E[Name] | undefined;
};

/** A game fires every event. Any other element fires only errors. */
export type Events<E> = E extends { actions: unknown }
  ? GameEventMap
  : Pick<GameEventMap, 'game-error'>;
