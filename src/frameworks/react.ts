// `chalkplay/react` adds the tags to React's JSX. It holds only types, and defines no element.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Elements, Events, Settings } from './tags.js';

/** Turns `minQuestions` into `min-questions`. */
type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

/** TypeScript lets any value pass under a hyphenated name that it has not been told of. */
type Attributes<E> = { [Name in keyof Settings<E> as Hyphenated<Name>]: Settings<E>[Name] };

/** On a custom element, React listens for the event whose exact name follows `on`. */
type Listeners<E> = {
  [Name in keyof Events<E> & string as `on${Name}`]?:
    ((event: Events<E>[Name] & { currentTarget: E }) => void) | undefined;
};

type Props<E> = DetailedHTMLProps<HTMLAttributes<E>, E> &
  Settings<E> &
  Attributes<E> &
  Listeners<E>;

type Tags = { [Tag in keyof Elements]: Props<Elements[Tag]> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- merges into React's own
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into React's list
    interface IntrinsicElements extends Tags {}
  }
}
