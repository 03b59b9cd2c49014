// The routes under /computer, which only the download's server has.
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import type { Socket } from 'node:net';
import * as v from 'valibot';
import type { ComputerCalls } from '../../protocol/computer.js';
import { sendBackup } from '../http/backup.js';
import { bearerTokenOf } from '../http/bearer-token.js';
import { bodyOf } from '../http/json-body.js';
import type { Addition, AdditionParts } from '../index.js';
import { refuse } from '../refusal.js';
import { text } from '../schemas/common.js';
import type { Computer } from './computer.js';
import { findTeachers, spareTokenOf } from './teachers.js';

const FIELDS = {
  // A newer download may send more than this one knows of.
  ticket: v.object({ builtAt: v.number() }),
  status: v.strictObject({ token: v.optional(text(200)), isUsual: v.boolean() }),
  teacherToken: v.strictObject({ id: text(100) }),
  letJoin: v.strictObject({ mayJoin: v.boolean() }),
  chooseNetwork: v.strictObject({ name: text(300) }),
};

const inputOf = <Name extends keyof typeof FIELDS>(context: Context, name: Name) =>
  bodyOf<Parameters<ComputerCalls[Name]>[0]>(context, FIELDS[name]);

/** This is never proof by itself, as other users, other sites' pages and proxies all pass it. */
const isFromThisComputer = ({ remoteAddress, localAddress }: Socket) =>
  !!remoteAddress && (remoteAddress === localAddress || remoteAddress.startsWith('127.'));

function computerRoutes(computer: Computer, { service, databasePath }: AdditionParts) {
  const { classes = refuse('noClasses') } = service;
  const { passes } = computer;
  const { record, stop } = computer.options;
  return (
    new Hono<{ Bindings: HttpBindings }>()
      .use((context, next) =>
        isFromThisComputer(context.env.incoming.socket) ? next() : refuse('notComputer'),
      )
      .post('/ticket', async (context) => {
        if (!passes.isKey(bearerTokenOf(context))) refuse('notComputer');
        computer.noteStartOf((await inputOf(context, 'ticket')).builtAt);
        return context.json({ ticket: passes.newTicket() });
      })
      .post('/enter', (context) =>
        context.json({ pass: passes.redeem(bearerTokenOf(context)) ?? refuse('notComputer') }),
      )
      // Every route from here on needs a pass.
      .use((context, next) =>
        passes.isPass(bearerTokenOf(context)) ? next() : refuse('notComputer'),
      )
      .post('/status', async (context) => {
        const input = await inputOf(context, 'status');
        const teachers = await findTeachers(classes.queries, record, input);
        return context.json({ ...computer.status, ...teachers });
      })
      .post('/teacherToken', async (context) => {
        const { id } = await inputOf(context, 'teacherToken');
        return context.json({ token: await spareTokenOf(classes, id, record.fields.secret) });
      })
      .post('/letJoin', async (context) => {
        await computer.letJoin((await inputOf(context, 'letJoin')).mayJoin);
        return context.json({});
      })
      .post('/chooseNetwork', async (context) => {
        computer.chooseNetwork((await inputOf(context, 'chooseNetwork')).name);
        return context.json({});
      })
      .post('/keepPort', (context) => {
        computer.keepPort();
        return context.json({});
      })
      .post('/noteCards', (context) => {
        computer.noteCards();
        return context.json({});
      })
      .post('/forgetOldCards', (context) => {
        computer.forgetOldCards();
        return context.json({});
      })
      .post('/backup', (context) => sendBackup(context, databasePath, service))
      .post('/stop', (context) => {
        context.env.outgoing.once('close', stop);
        return context.json({});
      })
  );
}

/** What `startServer` needs, to make a server the download's. */
export const additionFor = (computer: Computer): Addition => ({
  address: () => computer.address,
  async attach(parts) {
    await computer.attach(parts);
    return computerRoutes(computer, parts);
  },
});
