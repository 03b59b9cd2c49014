// Loaded into a download's Node, this gives it the networks that a file in its home folder lists.
import { existsSync, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { join } from 'node:path';

const file = join(os.homedir(), 'networks.json');
const { networkInterfaces } = os;

os.networkInterfaces = () =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : networkInterfaces();
syncBuiltinESMExports();
