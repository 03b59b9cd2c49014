// Loaded into the download's Node, to imitate the fault of Windows that WINDOWS_FAULT names.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const FAULTS = {
  /** A virus scanner has the file open that another is to replace. */
  scanner() {
    fs.renameSync = () => {
      throw Object.assign(new Error('operation not permitted, rename'), { code: 'EPERM' });
    };
    syncBuiltinESMExports();
  },
  /** A library that SQLite's driver needs is not installed. */
  runtime() {
    process.dlopen = () => {
      // The driver has been chosen by this time, so it is the one that this download holds.
      Object.defineProperty(process, 'platform', { value: 'win32' });
      const error = new Error('The specified module could not be found.');
      throw Object.assign(error, { code: 'ERR_DLOPEN_FAILED' });
    };
  },
};

FAULTS[process.env.WINDOWS_FAULT]();
