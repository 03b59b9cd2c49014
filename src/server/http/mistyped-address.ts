import type { MiddlewareHandler } from 'hono';

/** Pupils copy these from the board, and add capitals, a slash, or the sentence's full stop. */
const PUPILS_PAGE = /^\/(join|learn)\.?(\/?)$/i;

/** Sends a near miss on to the pupils' page. The address is relative, as a proxy may add a path. */
export const redirectMistyped: MiddlewareHandler = async (context, next) => {
  const [, page, slash] = PUPILS_PAGE.exec(context.req.path) ?? [];
  if (!page) return next();
  const { search } = new URL(context.req.url);
  return context.redirect(`${slash ? '../' : './'}${page.toLowerCase()}${search}`);
};
