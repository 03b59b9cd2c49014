import * as v from 'valibot';
import { GAME_TAGS } from '../../../games/names.js';
import {
  CLASS_LIMITS,
  type SavedGame,
  type SetSummary,
} from '../../../protocol/classes/records.js';
import { refuse } from '../../refusal.js';
import { count } from '../../schemas/common.js';
import type { Queries } from '../../store/database.js';
import { id, settings, title } from './fields.js';
import type { Handlers, TeacherContext } from './handler.js';

const setsQuery = (queries: Queries, teacher: string) =>
  queries
    .selectFrom('question_sets')
    .select(['id', 'title', 'question_count as questionCount', 'version', 'saved_at as savedAt'])
    .select(({ fn }) => fn.coalesce('variety', 'question_count').as('variety'))
    .where('teacher', '=', teacher);

export const setsOf = (queries: Queries, teacher: string): Promise<SetSummary[]> =>
  setsQuery(queries, teacher).orderBy('saved_at', 'desc').execute();

export async function gamesOf(queries: Queries, teacher: string): Promise<SavedGame[]> {
  const games = queries.selectFrom('saved_games').selectAll().where('teacher', '=', teacher);
  return (await games.orderBy('saved_at', 'desc').execute()).map((row) => ({
    id: row.id,
    title: row.title,
    game: row.game,
    settings: JSON.parse(row.settings),
    setId: row.set_id ?? undefined,
    version: row.version,
    savedAt: row.saved_at,
  }));
}

const refuseMore = () =>
  refuse('manySaved', { max: CLASS_LIMITS.saved, megabytes: CLASS_LIMITS.savedMegabytes });

/** Refuses a save that does not follow the stored version, or that would be one too many. */
function checkSave(saved: { id: string; version: number }[], id: string, version: number): void {
  const stored = saved.find((each) => each.id === id);
  if ((stored?.version ?? 0) !== version) refuse('savedElsewhere');
  if (!stored && saved.length >= CLASS_LIMITS.saved) refuseMore();
}

type Names = 'saveSet' | 'readSet' | 'deleteSet' | 'saveGame' | 'deleteGame';

export const LIBRARY_HANDLERS: Handlers<Names, TeacherContext> = {
  saveSet: {
    isUpload: true,
    fields: { id, title, version: count, bank: v.string(), draft: v.optional(v.string()) },
    async run({ id, title, version, bank, draft }, { classes, service, teacher }) {
      const { items, variety } = await service.threads.uploads.run(
        'checkSet',
        [bank, service.limits],
        bank.length,
      );
      const row = {
        title,
        question_count: items.length,
        variety,
        version: version + 1,
        saved_at: Date.now(),
        bytes: bank.length + (draft?.length ?? 0),
        items: items.join(' '),
        bank: bank.replace(/[^\w-]/g, ''),
        draft: draft === undefined ? null : JSON.stringify(draft),
      };
      return classes.holding('teachers', teacher.id, async (transaction) => {
        const sets = await setsQuery(transaction, teacher.id).select('bytes').execute();
        checkSave(sets, id, version);
        const othersBytes = sets.reduce((sum, set) => sum + (set.id === id ? 0 : set.bytes), 0);
        if (othersBytes + row.bytes > CLASS_LIMITS.savedMegabytes * 1e6) refuseMore();
        await transaction
          .insertInto('question_sets')
          .values({ teacher: teacher.id, id, ...row })
          .onConflict((conflict) => conflict.columns(['teacher', 'id']).doUpdateSet(row))
          .execute();
        return setsQuery(transaction, teacher.id).where('id', '=', id).executeTakeFirstOrThrow();
      });
    },
  },
  readSet: {
    fields: { id },
    async run({ id }, { queries, teacher }) {
      const query = setsQuery(queries, teacher.id).select(['bank', 'draft']).where('id', '=', id);
      const { draft, ...set } = (await query.executeTakeFirst()) ?? refuse('noSet');
      return { ...set, draft: draft === null ? undefined : JSON.parse(draft) };
    },
  },
  deleteSet: {
    fields: { id },
    async run({ id }, { classes, teacher }) {
      await classes.holding('teachers', teacher.id, async (transaction) => {
        const user = (await gamesOf(transaction, teacher.id)).find(({ setId }) => setId === id);
        if (user) refuse('setInUse', { title: user.title });
        const sets = transaction.deleteFrom('question_sets').where('teacher', '=', teacher.id);
        await sets.where('id', '=', id).execute();
      });
      await classes.scrub();
      return {};
    },
  },
  saveGame: {
    fields: {
      id,
      title,
      game: v.picklist(GAME_TAGS),
      settings,
      setId: v.optional(id),
      version: count,
    },
    run: (game, { classes, teacher }) =>
      classes.holding('teachers', teacher.id, async (transaction) => {
        const { id, setId, version } = game;
        checkSave(await gamesOf(transaction, teacher.id), id, version);
        const sets = await setsOf(transaction, teacher.id);
        if (setId && !sets.some((set) => set.id === setId)) refuse('noSet');
        const row = {
          title: game.title,
          game: game.game,
          settings: JSON.stringify(game.settings),
          set_id: setId ?? null,
          version: version + 1,
          saved_at: Date.now(),
        };
        await transaction
          .insertInto('saved_games')
          .values({ teacher: teacher.id, id, ...row })
          .onConflict((conflict) => conflict.columns(['teacher', 'id']).doUpdateSet(row))
          .execute();
        return { ...game, version: row.version, savedAt: row.saved_at };
      }),
  },
  deleteGame: {
    fields: { id },
    async run({ id }, { queries, teacher }) {
      const games = queries.deleteFrom('saved_games').where('teacher', '=', teacher.id);
      await games.where('id', '=', id).execute();
      return {};
    },
  },
};
