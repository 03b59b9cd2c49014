import { countUpDefinition } from '../../games/count-up/definition.js';
import { propertiesFor } from '../../runtime/attributes.js';
import { GameElement } from '../../runtime/game-element.js';
import { define } from '../../ui/define.js';
import { loadReporter } from '../lms-reporter/load.js';

class CountUp extends GameElement {
  static properties = propertiesFor(countUpDefinition.options);

  constructor() {
    super(countUpDefinition, loadReporter);
  }
}

define('count-up', CountUp);
