// `chalkplay/vue` adds the tags to Vue's templates. It holds only types, and defines no element.
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { Elements, Events, Settings } from './tags.js';

/** Vue's checker reads a tag as a component, and finds its props and events under these names. */
type Component<E> = new () => E & {
  /** @deprecated It is only for Vue's checker. The element has no such property. */
  $props: HTMLAttributes & PublicProps & Settings<E>;
  /** @deprecated It is only for Vue's checker. The element has no such method. */
  $emit: EmitFn<{ [Name in keyof Events<E>]: (event: Events<E>[Name]) => void }>;
};

type Tags = { [Tag in keyof Elements]: Component<Elements[Tag]> };

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into Vue's list
  interface GlobalComponents extends Tags {}
}
