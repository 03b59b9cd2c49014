// A game loads in two steps. The first brings its first screen, which is the set-up screen or, with
// autostart, the board. The second brings the rest, at the first sign that someone is playing.
import { GameError } from '../engine/errors.js';
import type { Game, GameTypes } from '../engine/game.js';
import { isSprint } from '../engine/pace.js';
import type { QuestionProvider } from '../engine/questions/provider.js';
import type { BrowserRules, BrowserSprint, GameDefinition } from '../games/definition.js';
import type { withOutcome } from '../ui/play/outcome.js';
import type { GameRenderer } from '../ui/scene.js';
import type { Cover } from '../ui/setup/preview.js';
import { WORDING } from '../ui/wording.js';
import type * as MatchCode from './match/index.js';
import type { LocalBoard } from './match/local-match.js';
import type { drawOffer } from './screens/offer.js';
import type { drawSetUp } from './screens/set-up.js';

/** All that is needed to deal a match, draw it, and play it up to its first question. */
export type Board<T extends GameTypes> = typeof MatchCode & {
  game: Game<T>;
  renderer: GameRenderer<T>;
  prepare: BrowserRules<T>['prepare'];
  topics: BrowserRules<T>['topics'];
} & Pick<LocalBoard<T>, 'loadQuestions' | 'loadTopics'>;

const loadFailed = () => new GameError('load-failed', WORDING.loadFailed);

/** Turns any failure to download into an error that is fit to show. */
export const loadCode = <Code>(code: Promise<Code>): Promise<Code> =>
  code.catch((error) => Promise.reject(error instanceof GameError ? error : loadFailed()));

/** Downloads a game's code. Each method rejects with a `load-failed` error. */
export class GameLoader<T extends GameTypes> {
  /** These two are present once the set-up screen has loaded. */
  cover?: Cover<T>;
  drawSetUp?: typeof drawSetUp;
  board?: Board<T>;
  sprint?: BrowserSprint<T>;
  drawOffer?: typeof drawOffer;
  withOutcome?: typeof withOutcome;
  private provider?: QuestionProvider;

  constructor(
    private readonly definition: Pick<GameDefinition<T>, 'load' | 'features'>,
    private readonly onLoad: () => void,
  ) {}

  async loadSetUp(): Promise<void> {
    const { load } = this.definition;
    const [cover, screen] = await loadCode(
      Promise.all([load.cover(), import('./screens/set-up.js')]),
    );
    this.cover = cover;
    this.drawSetUp = screen.drawSetUp;
    this.onLoad();
  }

  async loadBoard(): Promise<void> {
    const { load } = this.definition;
    const [code, rules, renderer] = await loadCode(
      Promise.all([import('./match/index.js'), load.rules(), load.renderer()]),
    );
    this.board ??= {
      ...code,
      renderer,
      prepare: rules.prepare,
      topics: rules.topics,
      game: rules.createGame({
        draw: (...wanted) => this.questions.draw(...wanted),
        mark: (...given) => this.questions.mark(...given),
      }),
      loadQuestions: () => (this.provider ? undefined : this.loadQuestions()),
      loadTopics: (state) => {
        const download = this.topicsFor(state)?.loadAsked(state);
        return download && loadCode(download);
      },
    };
  }

  /** From then on the board plays either pace. A sprint opens on a question, so it brings those. */
  async loadSprint(): Promise<void> {
    const [sprint] = await loadCode(
      Promise.all([this.definition.load.sprint!(), this.loadBoard(), this.loadQuestions()]),
    );
    if (this.sprint) return;
    // The runtime never looks inside a view or a state, so it takes a sprint's for the game's own.
    this.sprint = sprint as BrowserSprint<T>;
    this.board!.game = this.sprint.addTo(this.board!.game);
    this.onLoad();
  }

  /** Only a page that finds a saved game needs this for its first screen. */
  async loadOffer(): Promise<void> {
    this.drawOffer = (await loadCode(import('./screens/offer.js'))).drawOffer;
    this.onLoad();
  }

  /** The second step. The board must have loaded. */
  async loadRest(): Promise<void> {
    const alwaysAsks = this.definition.features.questions === 'always';
    await loadCode(
      Promise.all([
        alwaysAsks && this.loadQuestions(),
        this.board!.renderer.loadRest?.(),
        import('../ui/frame/scroll-to-screen.js'),
        import('../ui/play/more-time.js'),
        import('../ui/results/results.js').then((code) => (this.withOutcome = code.withOutcome)),
        this.loadSetUp(),
        this.loadOffer(),
      ]),
    );
  }

  /** Downloads what only some matches need. */
  async loadFor(view: T['view']): Promise<void> {
    const { loadFor, asksQuestions } = this.board!.renderer;
    await loadCode(Promise.all([loadFor?.(view), asksQuestions?.(view) && this.loadQuestions()]));
  }

  /** The generators, the marking and the question card are a quarter of a game's weight. */
  async loadQuestions(): Promise<void> {
    this.provider = (await loadCode(import('../ui/question/index.js'))).QUESTION_PROVIDER;
  }

  /** Downloads the library's topics that the options name. It gives nothing once they have come. */
  loadTopics(options: object): Promise<unknown> | undefined {
    const download = this.topicsFor(options)?.loadNamed(options);
    return download && loadCode(download);
  }

  loadRooms() {
    return loadCode(import('./room/room-client.js'));
  }

  /** It comes with the rules for the pace, which options and states both name. */
  private topicsFor(holder: object) {
    return (isSprint(holder) ? this.sprint : this.board)?.topics;
  }

  private get questions(): QuestionProvider {
    if (!this.provider) throw loadFailed();
    return this.provider;
  }
}
