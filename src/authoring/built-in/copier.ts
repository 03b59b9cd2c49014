import { formOf } from '../../banks/editing.js';
import type { Family, Topic } from '../../engine/questions/catalogue.js';
import { titleOf } from '../../engine/questions/contents.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { BankQuestion } from '../draft.js';
import { languageOf } from '../game-language.js';
import { IMPORTING, QUESTIONS } from '../wording.js';
import type { Workbench } from '../workbench.js';
import { copyOf, findCopy, findUnedited, withCopies } from './copies.js';
import { familiesOf } from './strands.js';
import { tickedIn, withTicks } from './ticks.js';
import { COPYING } from './wording.js';

export type CopierContext = Pick<Workbench, 't' | 'draft' | 'messages' | 'editor' | 'focus'>;

/** Copies families to the draft's own questions, says what came of it, and opens a copy to edit. */
export class Copier {
  /** Each family as it was last read, by which its copy is found among the draft's questions. */
  private readonly copies = new Map<Family, BankQuestion>();
  private isBusy = false;

  constructor(private readonly host: { readonly context: CopierContext }) {}

  /** The teacher's question that was made from a family, for as long as the draft has it. */
  questionFrom(family: Family): BankQuestion | undefined {
    const copy = this.copies.get(family);
    return copy && findCopy(this.host.context.draft.questionSet, copy);
  }

  /** A family whose copy has been edited can be copied again, to make a second question of it. */
  copyFamily(family: Family): Promise<void> {
    return this.readThen([family], () => {
      const { t, draft, messages } = this.host.context;
      const title = titleOf(family, t);
      if (findUnedited(draft.questionSet, this.copies.get(family)!))
        return messages.inform(t(COPYING.already, { title }));
      const report = this.questionFrom(family) ? COPYING.copiedAgain : COPYING.copied;
      this.add([family], [t(report, { title })]);
    });
  }

  /** Only the families that have no copy are added, so an edited one stays as the teacher has it. */
  copyTopic(topic: Topic): Promise<void> {
    const families = familiesOf(topic);
    return this.readThen(families, () => {
      const { t, messages } = this.host.context;
      const title = topicName(topic, t);
      const missing = families.filter((family) => !this.questionFrom(family));
      if (!missing.length) return messages.inform(t(COPYING.already, { title }));
      const present = families.length - missing.length;
      this.add(missing, [
        t(COPYING.copiedTopic, { title, count: missing.length }),
        ...(present ? [t(IMPORTING.same, { count: present })] : []),
      ]);
    });
  }

  edit(family: Family): void {
    const { editor, focus } = this.host.context;
    // Saving the open question may change this very one, so it is looked for afterwards.
    const question = editor.save() && this.questionFrom(family);
    if (!question) return;
    editor.edit({ id: question.id, form: formOf(question) });
    void focus.moveTo('#prompt');
  }

  /** A press while families are being read is ignored, as its message would replace the Undo. */
  private async readThen(families: Family[], use: () => void): Promise<void> {
    if (this.isBusy) return;
    const { t, draft, messages } = this.host.context;
    this.isBusy = true;
    try {
      await messages.reportErrors(async () => {
        const language = await languageOf(draft.project, t);
        for (const family of families) this.copies.set(family, await copyOf(family, language));
        use();
      });
    } finally {
      this.isBusy = false;
    }
  }

  /** A copy takes its family's place, or pupils would still be asked what the teacher has changed. */
  private add(families: Family[], report: string[]): void {
    const { t, draft } = this.host.context;
    const { design, questionSet, project } = draft;
    const count = tickedIn(design.settings).filter((family) => families.includes(family)).length;
    const settings = withTicks(design.settings, families, false);
    const sentences = [...report];
    if (count) sentences.push(t(COPYING.unticked, { count }));
    if (!project.own) sentences.push(t(settings.topics ? QUESTIONS.mixed : COPYING.onlyOwn));
    const copies = families.map((family) => this.copies.get(family)!);
    draft.changeUndoably(sentences.join(' '), { settings }, withCopies(questionSet, copies));
  }
}
