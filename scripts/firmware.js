// Builds the kit's image with Debian's AVR tools. With --check, it only compares.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installIfMissing, ROOT, run } from './lib/run.js';

const HARDWARE = '/usr/share/arduino/hardware';
const isCheck = process.argv.includes('--check');

if (!existsSync(HARDWARE)) {
  console.error(
    'This needs Debian’s AVR tools: apt-get install gcc-avr avr-libc arduino-core-avr arduino-builder',
  );
  process.exit(1);
}
installIfMissing();
await import('../tests/loader/register.js');

function put(path, text) {
  if (!isCheck) return writeFileSync(join(ROOT, path), text);
  if (readFileSync(join(ROOT, path), 'utf8') === text) return;
  console.error(`${path} differs from a fresh build. Run: npm run firmware`);
  process.exitCode = 1;
}

put('firmware/chalkplay/tables.h', (await import('./lib/firmware-tables.js')).TABLES);

const build = mkdtempSync(join(tmpdir(), 'chalkplay-'));
run('arduino-builder', [
  ...['-hardware', HARDWARE, '-hardware', '/usr/share/arduino-builder', '-tools', '/usr/bin'],
  ...['-fqbn', 'arduino:avr:uno', '-build-path', build],
  // Debian's core uses a macro that its compiler's C++ headers lack.
  ...['-prefs', 'compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__'],
  join(ROOT, 'firmware/chalkplay/chalkplay.ino'),
]);
const [hex, binary] = ['chalkplay.ino.hex', 'image.bin'].map((name) => join(build, name));
run('avr-objcopy', ['-I', 'ihex', '-O', 'binary', hex, binary]);

put('firmware/chalkplay.hex', readFileSync(hex, 'utf8').replaceAll('\r\n', '\n'));
put(
  'src/hardware/image.ts',
  `// Written by \`npm run firmware\`: firmware/chalkplay.hex, in a form that can be bundled.
const BASE64 =
  '${readFileSync(binary, 'base64')}';

export const IMAGE = Uint8Array.from(atob(BASE64), (byte) => byte.charCodeAt(0));
`,
);
rmSync(build, { recursive: true });
