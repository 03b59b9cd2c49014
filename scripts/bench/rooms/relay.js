// The least that a room server can be: it passes each move on, and checks and keeps nothing.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { PING } from '../../../dist/lib/server/sockets.js';

const http = createServer().listen({ port: process.argv[2], host: '127.0.0.1', backlog: 4096 });
new Server(http, PING).on('connection', (socket) => {
  let room;
  socket.on('ask', (request, reply) => {
    if (request.type === 'enter') socket.join((room = request.code));
    else socket.to(room).emit('play', { happenings: [request.action] });
    reply({});
  });
});
await once(http, 'listening');
console.log('ready');
