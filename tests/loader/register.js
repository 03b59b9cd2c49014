// Lets Node import the TypeScript in src. Unlike a general loader, it leaves every other module
// alone, which saves about a second in each of the many processes of a whole run.
import { register } from 'node:module';

process.setSourceMapsEnabled(true);
register('./hooks.js', import.meta.url);
