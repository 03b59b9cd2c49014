import { define } from '../../ui/define.js';
import { GameBuilder } from './game-builder.js';

define('game-builder', GameBuilder);

export { GameBuilder };

declare global {
  interface HTMLElementTagNameMap {
    'game-builder': GameBuilder;
  }
}
